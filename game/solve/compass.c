#include "game/solve/compass.h"

#include "game/solve/heap.h"

#include <stdlib.h>

enum {
    WALK_RATE = TS_CELL_COST / TS_CELL,
    AIR_RATE = WALK_RATE + 1,
    HURT_RATE = 8 * WALK_RATE,
    FATAL_RATE = 100 * WALK_RATE,
    BOUNCE_CELLS = 24,
    INTO_WARP_CELLS = 1000,
    SHORTFALL_CELLS = 5,
    DISTRUST_CELLS = 24,
    DISTRUSTED_PLACES = 8,
    HORIZON_CELLS = 40,
};

typedef struct {
    int64_t cost;
    TsVec anchor;    /* the corner at which the way leaves the place, or for a scan enters it */
    uint32_t stamp;  /* the aim or scan that the rest belongs to */
    int32_t next;    /* the place after it on the way */
    int32_t landing; /* the first place on the way that is not in the air */
    int32_t summit;  /* the row to which he must rise before that */
} Bearing;

struct TsCompass {
    TsStudy *study;
    const TsSurvey *survey;
    TsLinks back;
    Bearing *bearings;
    uint8_t *tolls;        /* by place */
    GHashTable *crossings; /* from a pair of groups to its toll */
    TsHeap heap;
    uint32_t stamp;
    TsState *state;
    TsArea heart;
    int64_t horizon;
    GArray *here;
};

TsCompass *ts_compass_new(TsStudy *study)
{
    const int32_t count = ts_survey_count(study->survey);
    TsCompass *compass = g_new(TsCompass, 1);
    *compass = (TsCompass){
        .study = study,
        .survey = study->survey,
        .back = ts_links_reversed(&study->survey->onward, count),
        .bearings = g_new0(Bearing, count + 1),
        .tolls = g_new0(uint8_t, count + 1),
        .crossings = g_hash_table_new(NULL, NULL),
        .state = g_malloc(study->state_size),
        .here = ts_index_list_new(),
    };
    return compass;
}

void ts_compass_free(TsCompass *compass)
{
    ts_links_clear(&compass->back);
    g_free(compass->bearings);
    g_free(compass->tolls);
    g_hash_table_unref(compass->crossings);
    ts_heap_clear(&compass->heap);
    g_free(compass->state);
    g_array_unref(compass->here);
    g_free(compass);
}

static int64_t distance(TsVec a, TsVec b)
{
    return (int64_t)abs(a.x - b.x) + abs(a.y - b.y);
}

int64_t ts_cost_to(TsVec from, TsArea to)
{
    return WALK_RATE * distance(from, ts_area_nearest(to, from));
}

static int64_t rate_at(const TsCompass *compass, int32_t place)
{
    const int32_t flags = ts_survey_zone(compass->survey, place)->flags;
    const int64_t toll = (int64_t)compass->tolls[place] * WALK_RATE;
    if (flags & TS_ZONE_HURTS)
        return toll + (flags & TS_ZONE_FATAL ? FATAL_RATE : HURT_RATE);
    return toll +
           (ts_survey_site(compass->survey, place)->kind == TS_SITE_AIR ? AIR_RATE : WALK_RATE);
}

static gpointer crossing_of(const TsSite *from, const TsSite *to)
{
    return GUINT_TO_POINTER((guint)from->group * 0x9e3779b1U + (guint)to->group);
}

static bool enters_a_warp(const TsCompass *compass, const TsZone *from, const TsZone *to)
{
    const TsSpace *space = compass->survey->space;
    for (int32_t i = 0; i < to->marks.count; i++) {
        const int32_t thing = ts_space_mark(space, to, i);
        if (compass->study->world->things[thing].kind == TS_CLASS_WARP &&
            !ts_space_has_mark(space, from, thing))
            return true;
    }
    return false;
}

/* What a link costs beside its length, or -1 if a real run cannot take it. */
static int64_t toll_between(const TsCompass *compass, int32_t from, int32_t to)
{
    const TsSite *start = ts_survey_site(compass->survey, from);
    const TsSite *end = ts_survey_site(compass->survey, to);
    int64_t cells = 0;
    if (start->group != end->group && g_hash_table_size(compass->crossings))
        cells = GPOINTER_TO_INT(g_hash_table_lookup(compass->crossings, crossing_of(start, end)));
    if (end->kind == TS_SITE_BOUNCE) {
        if (!ts_thing_present(compass->study->world, compass->state, end->group))
            return -1;
        cells += BOUNCE_CELLS;
    } else if (end->kind != TS_SITE_WARP && start->kind != TS_SITE_WARP &&
               enters_a_warp(compass, ts_survey_zone(compass->survey, from),
                             ts_survey_zone(compass->survey, to))) {
        /* Only worth it for what lies on the warp, which is touched in the same step. */
        cells += INTO_WARP_CELLS;
    }
    return cells * TS_CELL_COST;
}

static void offer(TsCompass *compass, int32_t place, Bearing bearing)
{
    Bearing *known = &compass->bearings[place];
    if ((known->stamp == compass->stamp && known->cost <= bearing.cost) ||
        !ts_study_is_open(compass->study, compass->state, place))
        return;
    *known = bearing;
    known->stamp = compass->stamp;
    ts_heap_push(&compass->heap, bearing.cost, place);
}

static void begin(TsCompass *compass, const TsState *state)
{
    memcpy(compass->state, state, compass->study->state_size);
    compass->heap.count = 0;
    compass->stamp++;
}

static bool pop(TsCompass *compass, int32_t *place)
{
    TsHeapEntry entry;
    while (ts_heap_pop(&compass->heap, &entry)) {
        *place = entry.item;
        if (compass->bearings[entry.item].cost == entry.key)
            return ts_budget_spend(compass->study->budget, 2);
    }
    return false;
}

void ts_compass_scan(TsCompass *compass, const TsState *state)
{
    begin(compass, state);
    ts_survey_locate(compass->survey, state, compass->here);
    for (guint i = 0; i < compass->here->len; i++)
        offer(compass, ts_index_at(compass->here, i), (Bearing){0, state->hero.corner});
}

bool ts_compass_next(TsCompass *compass, int32_t *place, int64_t *cost)
{
    if (!pop(compass, place))
        return false;
    const Bearing own = compass->bearings[*place];
    const bool warps = ts_survey_site(compass->survey, *place)->kind == TS_SITE_WARP;
    const int64_t rate = warps ? 0 : rate_at(compass, *place);
    TS_EACH_LINK (next, &compass->survey->onward, *place) {
        const int64_t toll = toll_between(compass, *place, *next);
        const TsVec anchor =
            ts_area_nearest(ts_survey_site(compass->survey, *next)->corners, own.anchor);
        if (toll >= 0)
            offer(compass, *next,
                  (Bearing){own.cost + toll + rate * distance(anchor, own.anchor), anchor});
    }
    *cost = own.cost;
    return true;
}

bool ts_compass_has_scanned(const TsCompass *compass, int32_t place)
{
    return compass->bearings[place].stamp == compass->stamp;
}

void ts_compass_aim(TsCompass *compass, const TsState *state, const GArray *places, TsArea corners,
                    TsArea heart)
{
    begin(compass, state);
    compass->heart = heart;
    compass->horizon = TS_NO_WAY;
    for (guint i = 0; i < places->len; i++) {
        const int32_t place = ts_index_at(places, i);
        const TsArea part = ts_survey_part(compass->survey, place, corners);
        const TsVec anchor = ts_area_nearest(part, ts_area_nearest(heart, ts_area_centre(part)));
        offer(compass, place,
              (Bearing){ts_cost_to(anchor, heart), anchor, 0, TS_NONE, place, part.bottom - 1});
    }
    compass->horizon = ts_compass_estimate(compass, state, 0) + HORIZON_CELLS * TS_CELL_COST;
}

static void reach_back_from(TsCompass *compass, int32_t place)
{
    const Bearing own = compass->bearings[place];
    const int64_t rate = rate_at(compass, place);
    TS_EACH_LINK (before, &compass->back, place) {
        const int64_t toll = toll_between(compass, *before, place);
        if (toll < 0)
            continue;
        const TsSite *site = ts_survey_site(compass->survey, *before);
        Bearing bearing = {own.cost + toll, .next = place, .landing = *before,
                           .summit = site->corners.bottom - 1};
        if (site->kind == TS_SITE_WARP) {
            const TsArea warp = compass->study->world->things[site->group].box;
            const TsArea middle =
                ts_area_around(ts_area_centre(warp), compass->study->world->hero_size);
            bearing.anchor = ts_area_nearest(site->corners, ts_area_corner(middle));
        } else {
            bearing.anchor = ts_area_nearest(site->corners, own.anchor);
            bearing.cost += rate * distance(bearing.anchor, own.anchor);
        }
        if (site->kind == TS_SITE_AIR) {
            bearing.landing = own.landing;
            bearing.summit = ts_min(bearing.summit, own.summit);
        }
        offer(compass, *before, bearing);
    }
}

/* The survey's flight stands for the best of many jumps. This one may fall short. */
static bool falls_short(const TsCompass *compass, const TsState *state, const Bearing *bearing)
{
    const TsRules *rules = &compass->study->world->rooms[state->room].rules;
    const TsHero *hero = &state->hero;
    const bool can_jump = hero->grace || hero->footing != TS_IN_AIR;
    const int64_t speed = can_jump ? rules->jump_speed : abs(hero->fall);
    const int64_t steps = (speed + rules->gravity - 1) / rules->gravity;
    const int64_t apex =
        hero->corner.y - (steps * speed - rules->gravity * steps * (steps - 1) / 2);
    const bool rises = can_jump || hero->fall < 0;
    if ((rises ? apex : hero->corner.y) > bearing->summit)
        return true;

    const TsSite *site = ts_survey_site(compass->survey, bearing->landing);
    if (site->kind == TS_SITE_BOUNCE &&
        !ts_thing_present(compass->study->world, state, site->group))
        return true;
    const TsArea landing = site->corners;
    const int64_t left = ts_steps_to_drop(rules, MAX(landing.bottom - 1 - apex, 0)) +
                         (rises ? steps : -steps) + hero->grace + 1;
    return left * rules->speed < abs(ts_area_nearest(landing, hero->corner).x - hero->corner.x);
}

typedef struct {
    int64_t cost;
    int32_t place;
    bool falls_short;
} Way;

/* The cheapest that he can still make, or else the cheapest. */
static Way best_here(const TsCompass *compass, const TsState *state)
{
    Way best = {TS_NO_WAY, TS_NONE, true};
    for (guint i = 0; i < compass->here->len; i++) {
        const int32_t place = ts_index_at(compass->here, i);
        const Bearing *bearing = &compass->bearings[place];
        if (bearing->stamp != compass->stamp)
            continue;
        Way way = {bearing->cost +
                       rate_at(compass, place) * distance(state->hero.corner, bearing->anchor),
                   place};
        if (!best.falls_short && way.cost >= best.cost)
            continue;
        way.falls_short = ts_survey_site(compass->survey, place)->kind == TS_SITE_AIR &&
                          falls_short(compass, state, bearing);
        if (way.falls_short == best.falls_short ? way.cost < best.cost : best.falls_short)
            best = way;
    }
    return best;
}

/* Extends the distances just far enough to be sure of the hero's. */
static Way find_way(TsCompass *compass, const TsState *state)
{
    enum { BATCH = 16 };
    ts_survey_locate(compass->survey, state, compass->here);
    Way way = best_here(compass, state);
    const TsHeap *heap = &compass->heap;
    while (compass->here->len && heap->count && ts_budget_is_left(compass->study->budget) &&
           heap->entries[0].key <
               MIN(way.cost + way.falls_short * SHORTFALL_CELLS * TS_CELL_COST, compass->horizon)) {
        int32_t place;
        for (int i = 0; i < BATCH && pop(compass, &place); i++)
            reach_back_from(compass, place);
        way = best_here(compass, state);
    }
    return way;
}

int64_t ts_compass_estimate(TsCompass *compass, const TsState *state, int64_t before)
{
    const Way way = find_way(compass, state);
    if (way.place == TS_NONE)
        return TS_NO_WAY + ts_cost_to(state->hero.corner, compass->heart);
    return way.falls_short
               ? MAX(way.cost + SHORTFALL_CELLS * TS_CELL_COST, before + 2 * TS_CELL_COST)
               : way.cost;
}

void ts_compass_distrust(TsCompass *compass, const TsState *state)
{
    int32_t place = find_way(compass, state).place;
    for (int walked = 0; place != TS_NONE && walked < DISTRUSTED_PLACES;) {
        const TsSite *site = ts_survey_site(compass->survey, place);
        compass->tolls[place] = (uint8_t)MIN(compass->tolls[place] + 2, UINT8_MAX);
        walked += site->kind != TS_SITE_AIR;
        place = compass->bearings[place].next;
        if (place == TS_NONE || ts_survey_site(compass->survey, place)->group == site->group)
            continue;
        gpointer key = crossing_of(site, ts_survey_site(compass->survey, place));
        const int cells = GPOINTER_TO_INT(g_hash_table_lookup(compass->crossings, key));
        g_hash_table_insert(compass->crossings, key,
                            GINT_TO_POINTER(MIN(2 * cells + DISTRUST_CELLS, 1 << 20)));
        return;
    }
}
