#include "game/solve/deadline.h"

#include "game/solve/clock.h"
#include "game/solve/compass.h"
#include "game/solve/replay.h"

#include <glib/gi18n.h>

enum { MOST_STOPS = 12, MOST_TESTED = 64, HORIZON_LIMITS = 3 };

typedef struct {
    int32_t thing; /* for an exit, any exit will do */
    guint after;   /* a bit for each stop that must come before it */
    double from_start, to[MOST_STOPS];
} Stop;

typedef struct {
    TsStudy *study;
    const TsWorld *world;
    TsClock *clock;
    double horizon;
    bool *open; /* by region */
    Stop stops[MOST_STOPS];
    int count;
} Tour;

static TsProgress *best_without(TsStudy *study, int32_t thing)
{
    TsProgress *best = ts_progress_copy(study->logic, study->outset);
    if (thing != TS_NONE)
        ts_progress_shun(study->logic, best, thing);
    ts_progress_spread(study->logic, best, TS_SPREAD_FREELY);
    return best;
}

static int64_t distance_from_stops(const Tour *tour, const TsThing *thing)
{
    int64_t least = ts_cost_to(tour->world->start.corner, thing->box);
    for (int i = 0; i < tour->count; i++)
        least = MIN(least, ts_cost_to(ts_area_centre(tour->world->things[tour->stops[i].thing].box),
                                      thing->box));
    return least;
}

static void add_stop(Tour *tour, int32_t thing)
{
    tour->stops[tour->count++] = (Stop){thing};
}

/* The exit, what no win can do without, and then the goal's things, spread as widely as can be. */
static void choose_stops(Tour *tour)
{
    const TsWorld *world = tour->world;
    g_autoptr(GArray) counted = ts_index_list_new();
    for (int32_t thing = 0; thing < world->thing_count && tour->count == 0; thing++) {
        if (world->things[thing].kind == TS_CLASS_EXIT && world->has_exit)
            add_stop(tour, thing);
    }
    for (int32_t thing = 0, tested = 0; thing < world->thing_count; thing++) {
        if (!tour->study->logic->matters[thing] || world->things[thing].kind == TS_CLASS_EXIT ||
            ts_progress_is_done(tour->study->outset, thing))
            continue;
        if (world->things[thing].flags & TS_THING_COUNTED) {
            g_array_append_val(counted, thing);
        } else if (tested++ < MOST_TESTED && tour->count < MOST_STOPS * 2 / 3) {
            g_autofree TsProgress *without = best_without(tour->study, thing);
            if (!without->won)
                add_stop(tour, thing);
        }
    }
    while (tour->count < MOST_STOPS && counted->len) {
        guint best = 0;
        for (guint i = 1; i < counted->len; i++) {
            if (distance_from_stops(tour, &world->things[ts_index_at(counted, i)]) >
                distance_from_stops(tour, &world->things[ts_index_at(counted, best)]))
                best = i;
        }
        add_stop(tour, ts_index_at(counted, best));
        g_array_remove_index_fast(counted, best);
    }
}

static bool is_exit(const Tour *tour, int stop)
{
    return tour->world->things[tour->stops[stop].thing].kind == TS_CLASS_EXIT;
}

static void order_stops(Tour *tour)
{
    for (int first = 0; first < tour->count; first++) {
        g_autofree TsProgress *without = best_without(tour->study, tour->stops[first].thing);
        for (int then = 0; then < tour->count && !is_exit(tour, first); then++) {
            if (then != first &&
                (is_exit(tour, then) || !ts_progress_is_done(without, tour->stops[then].thing)))
                tour->stops[then].after |= 1U << first;
        }
    }
}

/* Fills `places`, and returns the corners from which he can get at the thing wherever it is. */
static TsArea find_contact(const Tour *tour, int32_t index, GArray *places)
{
    const TsThing *thing = &tour->world->things[index];
    const TsArea box =
        ts_haunt_bounds(tour->study->haunts, ts_haunt_of(tour->study->haunts, index));
    const TsWay way = ts_has_way(tour->world, thing, TS_BY_BLADE) ? TS_BY_BLADE : TS_BY_TOUCH;
    const TsArea corners = ts_reach_for(tour->world, thing, box, way);
    ts_survey_within(tour->study->survey, thing->room, corners, g_array_set_size(places, 0));
    return corners;
}

static double time_to_thing(const Tour *tour, int32_t thing)
{
    g_autoptr(GArray) places = ts_index_list_new();
    const TsArea corners = find_contact(tour, thing, places);
    double time = tour->horizon;
    for (guint i = 0; i < places->len; i++) {
        const int32_t place = ts_index_at(places, i);
        time = fmin(time, ts_clock_earliest(tour->clock, place,
                                            ts_survey_part(tour->study->survey, place, corners)));
    }
    return time;
}

static double time_to_stop(const Tour *tour, int stop)
{
    double time = time_to_thing(tour, tour->stops[stop].thing);
    for (int32_t thing = 0; is_exit(tour, stop) && thing < tour->world->thing_count; thing++) {
        if (tour->world->things[thing].kind == TS_CLASS_EXIT)
            time = fmin(time, time_to_thing(tour, thing));
    }
    return time;
}

/* On a later leg he may already have touched any checkpoint. */
static void flood(const Tour *tour, bool from_start)
{
    const TsSurvey *survey = tour->study->survey;
    do {
        for (int32_t place; ts_clock_next(tour->clock, &place);) {
            TS_EACH_LINK (next, &survey->onward, place) {
                if (tour->open[tour->study->regions->of_place[*next]])
                    ts_clock_pass(tour->clock, place, *next);
            }
        }
        for (guint i = 0; i < survey->checkpoints->len; i++) {
            const TsLink checkpoint = g_array_index(survey->checkpoints, TsLink, i);
            ts_clock_start(tour->clock, checkpoint.to,
                           ts_area_of_point(tour->world->things[checkpoint.from].to.corner),
                           from_start ? time_to_thing(tour, checkpoint.from) : 0);
        }
    } while (ts_clock_is_running(tour->clock) && ts_budget_is_left(tour->study->budget));
}

static void time_legs(Tour *tour)
{
    const TsArea start = ts_area_of_point(tour->world->start.corner);
    ts_clock_reset(tour->clock, tour->horizon);
    ts_clock_start(tour->clock, 0, start, 0);
    flood(tour, true);
    for (int stop = 0; stop < tour->count; stop++)
        tour->stops[stop].from_start = time_to_stop(tour, stop);

    g_autoptr(GArray) places = ts_index_list_new();
    for (int stop = 0; stop < tour->count; stop++) {
        if (is_exit(tour, stop))
            continue;
        ts_clock_reset(tour->clock, tour->horizon);
        const TsArea corners = find_contact(tour, tour->stops[stop].thing, places);
        for (guint i = 0; i < places->len; i++) {
            const int32_t place = ts_index_at(places, i);
            ts_clock_start(tour->clock, place, ts_survey_part(tour->study->survey, place, corners),
                           0);
        }
        if (ts_world_has(tour->world, TS_CLASS_CRITTER))
            ts_clock_start(tour->clock, 0, start, 0);
        flood(tour, false);
        for (int next = 0; next < tour->count; next++)
            tour->stops[stop].to[next] = time_to_stop(tour, next);
    }
}

/* The least time for each set of the `chosen` stops and each last one of them, smallest first. */
static double quickest_tour(const Tour *tour, guint chosen, double *times)
{
    double quickest = INFINITY;
    for (guint set = chosen & -chosen; set; set = (set - chosen) & chosen) {
        for (int last = -1; (last = g_bit_nth_lsf(set, last)) >= 0;) {
            const Stop *stop = &tour->stops[last];
            const guint before = set & ~(1U << last);
            const bool is_due = !(stop->after & chosen & ~before);
            double time = is_due && !before ? 0 : INFINITY;
            for (int other = -1; is_due && (other = g_bit_nth_lsf(before, other)) >= 0;)
                time = fmin(time, times[before * MOST_STOPS + other] + tour->stops[other].to[last]);
            times[set * MOST_STOPS + last] = fmax(time, stop->from_start);
            quickest = set == chosen ? fmin(quickest, times[set * MOST_STOPS + last]) : quickest;
        }
    }
    return isinf(quickest) ? 0 : quickest;
}

/* A tour may arrive at one side of a stop and leave from the other at no cost, so a stop that lies
 * on the way only weakens the bound. They are left out one by one, and the best bound is kept. */
static double best_bound(const Tour *tour, guint *best_set)
{
    g_autofree double *times = g_new(double, (size_t)MOST_STOPS << tour->count);
    guint set = *best_set = (1U << tour->count) - 1;
    double best = quickest_tour(tour, set, times);
    while (set & (set - 1)) {
        guint fewer = 0;
        double longest = -1;
        for (int stop = -1; (stop = g_bit_nth_lsf(set, stop)) >= 0;) {
            const double time = quickest_tour(tour, set & ~(1U << stop), times);
            fewer = time >= longest ? set & ~(1U << stop) : fewer;
            longest = fmax(longest, time);
        }
        set = fewer;
        *best_set = longest >= best ? set : *best_set;
        best = fmax(best, longest);
    }
    return best;
}

static char *describe(const Tour *tour, guint set, double least)
{
    g_autofree char *limit = ts_steps_to_text(tour->world->time_limit);
    g_autofree char *needed = ts_steps_to_text((guint)ceil(least));
    g_autofree char *name = ts_name_thing(tour->study, tour->stops[g_bit_nth_lsf(set, -1)].thing);
    if (!(set & (set - 1)))
        return g_strdup_printf(_("the time limit is %s, and getting to %s takes at least %s"),
                               limit, name, needed);
    return g_strdup_printf(_("the time limit is %s, and getting to %s and the rest of what is "
                             "needed takes at least %s"),
                           limit, name, needed);
}

TsRemark ts_deadline_refute(TsStudy *study)
{
    const TsWorld *world = study->world;
    g_autoptr(TsClock) clock = ts_clock_new(study->survey, study->budget);
    g_autofree bool *open = g_new(bool, study->regions->count);
    g_free(best_without(study, TS_NONE));
    for (int32_t region = 0; region < study->regions->count; region++)
        open[region] = ts_logic_is_ahead(study->logic, region);

    Tour tour = {study, world, clock,
                 (double)world->time_limit * HORIZON_LIMITS + TS_STEPS_PER_SECOND, open};
    choose_stops(&tour);
    order_stops(&tour);
    time_legs(&tour);
    guint set;
    const double least = best_bound(&tour, &set);
    if (least <= world->time_limit || !ts_budget_is_left(study->budget))
        return (TsRemark){0};
    return ts_remark_on_thing(study, tour.stops[g_bit_nth_lsf(set, -1)].thing,
                              describe(&tour, set, least));
}
