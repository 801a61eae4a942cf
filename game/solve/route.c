#include "game/solve/route.h"

#include "game/solve/errand.h"
#include "game/solve/plan.h"
#include "game/solve/replay.h"

enum {
    PATIENCE = 15000,
    SETBACK_WORK = 2000,
    UNHURT_TRIES = 5, /* before a leg that costs a heart is put up with */
    MOST_WAYPOINT_BYTES = 32 << 20,
    LEGS_TO_RECOVER = 3, /* past the furthest failure, after which the usual style is back */
    LONGEST_PURSUIT = 100,
};

typedef struct {
    TsStyle style;
    TsPlanKind plan;
} Tactic;

/* The first is the usual one. The number of the others is odd, so that each meets every depth of
 * going back. */
static const Tactic tactics[] = {
    {{.hurt_cells = 8, .haste = 1}, TS_PLAN_LEAN},
    {{.hurt_cells = 8, .haste = 1, .fineness = 1}, TS_PLAN_LEAN},
    {{.hurt_cells = 24, .haste = 2}, TS_PLAN_WARY},
    {{.hurt_cells = 2, .heedless = true}, TS_PLAN_LEAN},
    {{.hurt_cells = 60, .haste = 1, .peaceful = true}, TS_PLAN_GREEDY},
    {{.hurt_cells = 12, .haste = 4, .fineness = 2}, TS_PLAN_LEAN},
    {{.hurt_cells = 24, .fineness = 1, .heedless = true}, TS_PLAN_GREEDY},
    {{.hurt_cells = 1, .haste = 2, .peaceful = true}, TS_PLAN_WARY},
};

typedef struct {
    TsStudy *study;
    TsCompass *compass;
    TsRoute *route;
    TsState *state;
    guint legs;
    TsProgress *plan;
    uint8_t *grudges;
    GRand *luck;
    guint failures; /* since it last got further than ever */
    guint furthest; /* the most legs before a failure */
    int32_t missed; /* the thing that the last failed leg was for */
    int32_t urgent;
    guint pursuit; /* legs since an errand was last done */
} Driver;

static const Tactic *tactic_of(const Driver *driver)
{
    return &tactics[driver->failures ? 1 + (driver->failures - 1) % (G_N_ELEMENTS(tactics) - 1)
                                     : 0];
}

static void clear_waypoint(gpointer data)
{
    g_free(((TsWaypoint *)data)->state);
}

/* When they take too much memory, every second one goes. */
static void add_waypoint(Driver *driver)
{
    GArray *waypoints = driver->route->waypoints;
    const size_t size = driver->study->state_size;
    if (waypoints->len * size > MOST_WAYPOINT_BYTES) {
        TsWaypoint *all = (TsWaypoint *)waypoints->data;
        for (guint i = 1; 2 * i < waypoints->len; i++) {
            const TsWaypoint dropped = all[i];
            all[i] = all[2 * i];
            all[2 * i] = dropped;
        }
        g_array_set_size(waypoints, (waypoints->len + 1) / 2);
    }
    g_array_append_vals(waypoints, &(TsWaypoint){g_memdup2(driver->state, size), driver->legs}, 1);
}

static void make_plan(Driver *driver)
{
    g_free(driver->plan);
    driver->plan =
        ts_plan_make(driver->study, driver->state, tactic_of(driver)->plan, driver->grudges);
}

/* Every second failure goes back one leg, every fourth four, every eighth sixteen. */
static void go_back(Driver *driver)
{
    GArray *waypoints = driver->route->waypoints;
    driver->failures++;
    driver->furthest = MAX(driver->furthest, driver->legs);
    const int rarity = MIN(g_bit_nth_lsf(driver->failures, -1), 15);
    const guint back = rarity ? 1U << 2 * (rarity - 1) : 0;
    g_array_set_size(waypoints, waypoints->len - MIN(back, waypoints->len - 1));

    const TsWaypoint *last = &g_array_index(waypoints, TsWaypoint, waypoints->len - 1);
    memcpy(driver->state, last->state, driver->study->state_size);
    g_array_set_size(driver->route->inputs, last->state->steps);
    driver->legs = last->legs;
    driver->pursuit = 0;
    /* What could not be got later may have been there for the taking earlier. */
    driver->urgent = back && g_rand_boolean(driver->luck) ? driver->missed : TS_NONE;
    ts_budget_spend(driver->study->budget, SETBACK_WORK);
    make_plan(driver);
}

static bool choose_errand(Driver *driver, TsErrand *errand)
{
    const TsWishes wishes = {driver->plan, driver->grudges, driver->urgent,
                             tactic_of(driver)->plan == TS_PLAN_LEAN,
                             driver->failures > 1 ? driver->luck : NULL};
    return driver->plan &&
           ts_errand_choose(driver->study, driver->compass, driver->state, &wishes, errand);
}

/* Most setbacks are put right by going back a little, but some need one long search. */
static guint64 patience_of(const Driver *driver)
{
    return (guint64)PATIENCE * (driver->failures % 3 == 1 ? 3 + driver->failures / 2 : 1);
}

/* Hearts are needed to the very end, so one is given up only when it does not seem avoidable. */
static bool is_too_dear(const Driver *driver, TsErrand errand)
{
    const GArray *waypoints = driver->route->waypoints;
    const TsState *before = g_array_index(waypoints, TsWaypoint, waypoints->len - 1).state;
    return driver->state->hearts < before->hearts && driver->failures < UNHURT_TRIES &&
           driver->state->outcome != TS_WON && errand.kind != TS_ERRAND_DEATH;
}

static TsLegEnd walk(Driver *driver, TsErrand errand)
{
    TsLegOrder order = {errand, tactic_of(driver)->style, patience_of(driver), driver->plan,
                        driver->failures ? driver->luck : NULL};
    if (driver->study->world->time_limit)
        order.style.haste = (uint8_t)(2 * order.style.haste + 8);
    const TsLegEnd end =
        ts_leg_walk(driver->study, driver->compass, &order, driver->state, driver->route->inputs);
    driver->pursuit = end == TS_LEG_DONE ? 0 : driver->pursuit + errand.moving;
    const bool is_stuck = end == TS_LEG_FAILED || driver->pursuit > LONGEST_PURSUIT;
    if (is_stuck && errand.kind == TS_ERRAND_THING) {
        driver->missed = errand.target;
        driver->grudges[errand.target] =
            (uint8_t)MIN(driver->grudges[errand.target] + 1, UINT8_MAX);
    }
    if (is_stuck || is_too_dear(driver, errand) || driver->state->steps > TS_REPLAY_MOST_STEPS)
        return TS_LEG_FAILED;
    driver->legs++;
    add_waypoint(driver);
    if (driver->legs > driver->furthest + LEGS_TO_RECOVER)
        driver->failures = 0;
    return end;
}

static bool run_errand(Driver *driver)
{
    /* What he has picked up by chance, or power that has run out, can spoil a plan. */
    TsErrand errand;
    if (!choose_errand(driver, &errand) || errand.kind == TS_ERRAND_DEATH) {
        make_plan(driver);
        if (!choose_errand(driver, &errand))
            return false;
    }
    const bool had_met_goal = driver->state->goal_left == 0;
    TsLegEnd end;
    do
        end = walk(driver, errand);
    while (end == TS_LEG_ON_THE_WAY && !errand.moving);

    if (end != TS_LEG_FAILED && !had_met_goal && driver->state->goal_left == 0)
        make_plan(driver);
    return end != TS_LEG_FAILED;
}

/* A goal that is met from the start is judged at the end of the first step. */
static void win_at_once(Driver *driver)
{
    const TsWorld *world = driver->study->world;
    if (world->has_exit || !ts_state_goal_met(world, driver->state))
        return;
    const TsInput nothing = {0};
    g_array_append_val(driver->route->inputs, nothing);
    ts_step(world, driver->state, nothing, NULL);
}

static int32_t worst_grudge(const Driver *driver)
{
    int32_t worst = TS_NONE;
    for (int32_t thing = 0; thing < driver->study->world->thing_count; thing++) {
        if (driver->grudges[thing] > (worst == TS_NONE ? 0 : driver->grudges[worst]))
            worst = thing;
    }
    return worst;
}

TsRoute *ts_route_find(TsStudy *study, TsCompass *compass, bool (*is_in_vain)(TsStudy *, void *),
                       void *data)
{
    TsRoute *route = g_new0(TsRoute, 1);
    route->inputs = g_array_new(FALSE, FALSE, sizeof(TsInput));
    route->waypoints = g_array_new(FALSE, FALSE, sizeof(TsWaypoint));
    g_array_set_clear_func(route->waypoints, clear_waypoint);

    g_autofree TsState *state = g_memdup2(study->beginning, study->state_size);
    g_autofree uint8_t *grudges = g_new0(uint8_t, study->world->thing_count + 1);
    g_autoptr(GRand) luck = g_rand_new_with_seed(1);
    Driver driver = {study,
                     compass,
                     route,
                     state,
                     .grudges = grudges,
                     .luck = luck,
                     .missed = TS_NONE,
                     .urgent = TS_NONE};
    add_waypoint(&driver);
    make_plan(&driver);
    win_at_once(&driver);
    for (guint setbacks = 0; state->outcome != TS_WON && ts_budget_is_left(study->budget);) {
        if (run_errand(&driver))
            continue;
        if (setbacks++ == 0 && is_in_vain(study, data))
            break;
        go_back(&driver);
    }
    g_free(driver.plan);
    route->won = state->outcome == TS_WON;
    route->obstacle = worst_grudge(&driver);
    return route;
}

void ts_route_free(TsRoute *route)
{
    g_array_unref(route->inputs);
    g_array_unref(route->waypoints);
    g_free(route);
}
