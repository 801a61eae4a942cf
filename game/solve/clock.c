#include "game/solve/clock.h"

#include "game/solve/heap.h"

/* Bounds are rounded down to a part of a step, so that they stop improving. */
enum { DIRECTIONS = 9, GRAIN = 4 };

typedef struct {
    double x, y;
} Slope;

/* How fast the hero is in one room. Along each slope he gains at most 1 in a step. */
typedef struct {
    TsVec stride;
    Slope slopes[DIRECTIONS];
} Pace;

/* He is at a corner no sooner than its product with each slope, plus that slope's offset. */
typedef struct {
    double offsets[DIRECTIONS];
    bool waiting;
} Times;

struct TsClock {
    const TsSurvey *survey;
    TsBudget *budget;
    Pace *paces;
    GArray *times;
    int32_t *slots; /* for each place, an index into `times` */
    TsHeap heap;
    double horizon;
};

static Pace pace_of(const TsRules *rules)
{
    /* Directions are rounded to whole units, which may add one or two. */
    const int32_t speed = rules->speed + 2;
    const bool platform = rules->mode == TS_MODE_PLATFORM;
    const int32_t down = platform ? ts_max(rules->fall_speed, 3 * speed + TS_STEP_UP) : speed;
    const double x = 1.0 / speed, y = 1.0 / down, both = platform ? 0 : G_SQRT2 / 2 / speed;
    return (Pace){
        {speed, down},
        {{0, 0},
         {x, 0},
         {-x, 0},
         {0, y},
         {0, -y},
         {both, both},
         {both, -both},
         {-both, both},
         {-both, -both}},
    };
}

TsClock *ts_clock_new(const TsSurvey *survey, TsBudget *budget)
{
    TsClock *clock = g_new(TsClock, 1);
    *clock = (TsClock){survey, budget, g_new(Pace, survey->world->room_count),
                       g_array_new(FALSE, FALSE, sizeof(Times))};
    for (int32_t room = 0; room < survey->world->room_count; room++)
        clock->paces[room] = pace_of(&survey->world->rooms[room].rules);
    return clock;
}

void ts_clock_free(TsClock *clock)
{
    g_free(clock->paces);
    g_array_unref(clock->times);
    g_free(clock->slots);
    ts_heap_clear(&clock->heap);
    g_free(clock);
}

void ts_clock_reset(TsClock *clock, double horizon)
{
    g_free(clock->slots);
    clock->slots = ts_indices_new(ts_survey_count(clock->survey));
    g_array_set_size(clock->times, 0);
    clock->heap.count = 0;
    clock->horizon = horizon;
}

static const Pace *pace_at(const TsClock *clock, int32_t place)
{
    return &clock->paces[ts_survey_zone(clock->survey, place)->room];
}

static Times *times_at(const TsClock *clock, int32_t place)
{
    const int32_t slot = clock->slots[place];
    return slot == TS_NONE ? NULL : &g_array_index(clock->times, Times, slot);
}

/* Times are those of the ends of steps. Having been somewhere, he ends the step near it. */
static TsArea step_ends_near(const Pace *pace, TsArea corners)
{
    return (TsArea){corners.left - pace->stride.x, corners.top - pace->stride.y,
                    corners.right + pace->stride.x, corners.bottom + pace->stride.y};
}

static double least_over(TsArea area, double x, double y)
{
    return x * (x > 0 ? area.left : area.right) + y * (y > 0 ? area.top : area.bottom);
}

/* The offset for `slope` of all that goes on from somewhere in `area`. */
static double offset_from(const Pace *pace, const Times *times, TsArea area, Slope slope)
{
    double offset = -INFINITY;
    for (int i = 0; i < DIRECTIONS; i++) {
        const Slope own = pace->slopes[i];
        const double bound = times->offsets[i] + least_over(area, own.x - slope.x, own.y - slope.y);
        offset = MAX(offset, bound);
    }
    return offset;
}

static void offer(TsClock *clock, int32_t place, const Times *offered)
{
    if (offered->offsets[0] > clock->horizon)
        return;
    Times *times = times_at(clock, place);
    if (!times) {
        clock->slots[place] = (int32_t)clock->times->len;
        g_array_append_vals(clock->times, offered, 1);
        times = times_at(clock, place);
        for (int i = 0; i < DIRECTIONS; i++)
            times->offsets[i] = INFINITY;
    }
    bool improved = false;
    for (int i = 0; i < DIRECTIONS; i++) {
        const double offset = floor(offered->offsets[i] * GRAIN) / GRAIN;
        improved |= offset < times->offsets[i];
        times->offsets[i] = MIN(times->offsets[i], offset);
    }
    if (improved && !times->waiting) {
        times->waiting = true;
        ts_heap_push(&clock->heap, (int64_t)(times->offsets[0] * GRAIN), place);
    }
}

void ts_clock_start(TsClock *clock, int32_t place, TsArea corners, double time)
{
    const Pace *pace = pace_at(clock, place);
    const TsArea area = step_ends_near(pace, corners);
    Times times = {0};
    for (int i = 0; i < DIRECTIONS; i++)
        times.offsets[i] = time + least_over(area, -pace->slopes[i].x, -pace->slopes[i].y);
    offer(clock, place, &times);
}

bool ts_clock_next(TsClock *clock, int32_t *place)
{
    TsHeapEntry entry;
    if (!ts_heap_pop(&clock->heap, &entry))
        return false;
    *place = entry.item;
    times_at(clock, *place)->waiting = false;
    return ts_budget_spend(clock->budget, 1);
}

bool ts_clock_is_running(const TsClock *clock)
{
    return clock->heap.count > 0;
}

TsArea ts_survey_threshold(const TsSurvey *survey, int32_t from, int32_t to)
{
    const TsSite *start = ts_survey_site(survey, from), *end = ts_survey_site(survey, to);
    if (start->kind == TS_SITE_WARP)
        return ts_area_of_point(survey->world->things[start->group].to.corner);
    const TsArea shared = ts_area_shared(ts_area_grown(start->corners, 1), end->corners);
    return ts_area_is_empty(shared) ? end->corners : shared;
}

void ts_clock_pass(TsClock *clock, int32_t from, int32_t to)
{
    const TsSite *site = ts_survey_site(clock->survey, from);
    const TsArea threshold = ts_survey_threshold(clock->survey, from, to);
    ts_budget_spend(clock->budget, 2);
    if (site->kind == TS_SITE_WARP) {
        ts_clock_start(clock, to, threshold, times_at(clock, from)->offsets[0]);
        return;
    }
    const Pace *pace = pace_at(clock, to);
    const TsArea area = step_ends_near(pace, threshold);
    Times times = {0};
    for (int i = 0; i < DIRECTIONS; i++)
        times.offsets[i] = offset_from(pace, times_at(clock, from), area, pace->slopes[i]);
    offer(clock, to, &times);
}

double ts_clock_earliest(const TsClock *clock, int32_t place, TsArea corners)
{
    const Pace *pace = pace_at(clock, place);
    const Times *times = times_at(clock, place);
    return times ? offset_from(pace, times, step_ends_near(pace, corners), pace->slopes[0])
                 : INFINITY;
}

TsArea ts_clock_range(const TsClock *clock, int32_t place)
{
    const Times *times = times_at(clock, place);
    if (!times)
        return (TsArea){0};
    const TsVec stride = pace_at(clock, place)->stride;
    const TsArea all = ts_survey_site(clock->survey, place)->corners;
    const double *offsets = times->offsets, end = clock->horizon + 1;
    return (TsArea){
        (int32_t)CLAMP((offsets[2] - end) * stride.x - 1, all.left, all.right),
        (int32_t)CLAMP((offsets[4] - end) * stride.y - 1, all.top, all.bottom),
        (int32_t)CLAMP((end - offsets[1]) * stride.x + 2, all.left, all.right),
        (int32_t)CLAMP((end - offsets[3]) * stride.y + 2, all.top, all.bottom),
    };
}
