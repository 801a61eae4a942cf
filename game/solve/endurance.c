#include "game/solve/endurance.h"

#include "game/solve/clock.h"
#include "game/solve/fixtures.h"
#include "game/solve/regions.h"

typedef struct {
    TsSurvey *survey;
    const TsHaunts *haunts;
    TsBudget *budget;
    TsClock *clock;
    bool *reached;   /* by place: alive */
    GArray *fresh;   /* places that are reached but not yet left */
    GArray *brinks;  /* of TsLink: from a reached place into a hazard */
    GArray *covered; /* places in hazards whose times have changed since the last hit */
    bool *helped;    /* by thing: a heart or a checkpoint that has been counted */
    int64_t life;    /* that he can still lose */
} Ordeal;

static bool is_pierced(const Ordeal *ordeal, int32_t place)
{
    return ts_survey_zone(ordeal->survey, place)->flags & TS_ZONE_PIERCED &&
           ts_survey_site(ordeal->survey, place)->kind != TS_SITE_WARP;
}

static bool is_deadly(const Ordeal *ordeal, int32_t place)
{
    return is_pierced(ordeal, place) &&
           ts_survey_zone(ordeal->survey, place)->flags & TS_ZONE_KILLS;
}

static void reach(Ordeal *ordeal, int32_t place)
{
    if (!ordeal->reached[place])
        g_array_append_val(ordeal->fresh, place);
    ordeal->reached[place] = true;
}

/* Goes wherever no hit is needed. */
static void roam(Ordeal *ordeal)
{
    for (guint i = 0; i < ordeal->fresh->len; i++) {
        const int32_t place = ts_index_at(ordeal->fresh, i);
        TS_EACH_LINK (next, &ordeal->survey->onward, place) {
            if (is_pierced(ordeal, place))
                break;
            if (is_pierced(ordeal, *next))
                ts_link_list_add(ordeal->brinks, place, *next);
            else
                reach(ordeal, *next);
        }
    }
    ts_budget_spend(ordeal->budget, ordeal->fresh->len / 2);
    g_array_set_size(ordeal->fresh, 0);
}

static void run_while_safe(Ordeal *ordeal)
{
    for (int32_t place; ts_clock_next(ordeal->clock, &place);) {
        if (is_deadly(ordeal, place))
            continue;
        reach(ordeal, place);
        if (is_pierced(ordeal, place))
            g_array_append_val(ordeal->covered, place);
        TS_EACH_LINK (next, &ordeal->survey->onward, place)
            ts_clock_pass(ordeal->clock, place, *next);
    }
    roam(ordeal);
}

typedef struct {
    int32_t place;
    TsArea corners;
} Hit;

/* Where the next hit can come, at its latest: on entering a hazard, or as safety ends within one.
 * A hit from anything else, a little earlier, would get him no further. */
static GArray *find_hits(const Ordeal *ordeal, guint first_brink, guint first_covered)
{
    GArray *hits = g_array_new(FALSE, FALSE, sizeof(Hit));
    for (guint i = first_brink; i < ordeal->brinks->len; i++) {
        const TsLink brink = g_array_index(ordeal->brinks, TsLink, i);
        g_array_append_vals(
            hits, &(Hit){brink.to, ts_survey_threshold(ordeal->survey, brink.from, brink.to)}, 1);
    }
    for (guint i = first_covered; i < ordeal->covered->len; i++) {
        const int32_t place = ts_index_at(ordeal->covered, i);
        const Hit hit = {place, ts_clock_range(ordeal->clock, place)};
        if (!ts_area_is_empty(hit.corners))
            g_array_append_val(hits, hit);
    }
    return hits;
}

static void start_from(TsClock *clock, const GArray *hits)
{
    for (guint i = 0; i < hits->len; i++)
        ts_clock_start(clock, g_array_index(hits, Hit, i).place,
                       g_array_index(hits, Hit, i).corners, 0);
}

static bool can_touch(const Ordeal *ordeal, int32_t thing, const bool *places_reached)
{
    const TsWorld *world = ordeal->survey->world;
    const TsArea box = ts_haunt_bounds(ordeal->haunts, ts_haunt_of(ordeal->haunts, thing));
    g_autoptr(GArray) places = ts_index_list_new();
    ts_survey_within(ordeal->survey, world->things[thing].room,
                     ts_reach_for(world, &world->things[thing], box, TS_BY_TOUCH), places);
    return ts_indices_any(places, places_reached);
}

/* The very step that would kill him may still take a heart or touch a checkpoint. */
static void count_help(Ordeal *ordeal, const bool *touched)
{
    const TsWorld *world = ordeal->survey->world;
    int64_t healing = 0;
    for (int32_t thing = 0; thing < world->thing_count; thing++) {
        if (world->things[thing].kind != TS_CLASS_HEART)
            continue;
        const int64_t hearts = ts_haunts_is_endless(ordeal->haunts, thing) ? INT32_MAX : 1;
        if (!ordeal->helped[thing] && can_touch(ordeal, thing, touched)) {
            ordeal->helped[thing] = true;
            ordeal->life += hearts;
        }
        healing += ordeal->helped[thing] ? hearts : 0;
    }
    const GArray *checkpoints = ordeal->survey->checkpoints;
    for (guint i = 0; i < checkpoints->len; i++) {
        const TsLink checkpoint = g_array_index(checkpoints, TsLink, i);
        if (ordeal->helped[checkpoint.from] || !can_touch(ordeal, checkpoint.from, touched))
            continue;
        ordeal->helped[checkpoint.from] = true;
        ordeal->life = MAX(ordeal->life, world->life + healing);
        ts_clock_start(ordeal->clock, checkpoint.to,
                       ts_area_of_point(world->things[checkpoint.from].to.corner), 0);
    }
    ts_budget_spend(ordeal->budget, world->thing_count / 16);
}

/* Follows the step in which he dies, and marks all that he gets to, dead or alive. A warp takes him
 * away before a hazard hurts. */
static void follow_last_step(Ordeal *ordeal, TsClock *dying, bool *touched)
{
    g_autoptr(GArray) hits = find_hits(ordeal, 0, 0);
    ts_clock_reset(dying, 0);
    start_from(dying, hits);
    memcpy(touched, ordeal->reached, ts_survey_count(ordeal->survey));
    for (int32_t place; ts_clock_next(dying, &place);) {
        touched[place] = true;
        if (ts_survey_site(ordeal->survey, place)->kind == TS_SITE_WARP)
            reach(ordeal, place);
        TS_EACH_LINK (next, &ordeal->survey->onward, place) {
            if (ts_survey_zone(ordeal->survey, *next)->flags & TS_ZONE_HAZARD ||
                ts_survey_site(ordeal->survey, *next)->kind == TS_SITE_WARP)
                ts_clock_pass(dying, place, *next);
        }
    }
}

static int32_t least_damage(const TsSurvey *survey)
{
    int32_t least = survey->world->life;
    for (guint zone = 0; zone < survey->space->zones->len; zone++) {
        const TsZone *own = ts_space_zone(survey->space, (int32_t)zone);
        least = own->flags & TS_ZONE_HAZARD ? ts_min(least, own->damage) : least;
    }
    for (int32_t thing = 0; thing < survey->world->thing_count; thing++) {
        if (ts_thing_harms(&survey->world->things[thing]))
            least = ts_min(least, survey->world->things[thing].amount);
    }
    return least;
}

/* Takes hits for as long as they leave him a heart and get him further. */
static void endure(Ordeal *ordeal, TsClock *dying, bool *touched)
{
    const int32_t damage = least_damage(ordeal->survey);
    guint brinks = 0, covered = 0;
    for (bool changed = true; changed && ts_budget_is_left(ordeal->budget);) {
        run_while_safe(ordeal);
        const guint known = ordeal->brinks->len + ordeal->covered->len;
        follow_last_step(ordeal, dying, touched);
        count_help(ordeal, touched);
        changed = ordeal->fresh->len || ts_clock_is_running(ordeal->clock);
        if (!changed && ordeal->life > damage && known > brinks + covered) {
            g_autoptr(GArray) hits = find_hits(ordeal, brinks, covered);
            brinks = ordeal->brinks->len;
            covered = ordeal->covered->len;
            start_from(ordeal->clock, hits);
            ordeal->life -= damage;
            changed = true;
        }
    }
}

static void cut_links(const Ordeal *ordeal, const TsClock *dying, const bool *touched)
{
    TsSurvey *survey = ordeal->survey;
    g_autoptr(GArray) kept = ts_link_list_new();
    for (int32_t place = 0; place < ts_survey_count(survey); place++) {
        TS_EACH_LINK (next, &survey->onward, place) {
            const bool goes_on = ordeal->reached[place] || !ordeal->reached[*next] ||
                                 ts_survey_site(survey, *next)->kind == TS_SITE_WARP;
            if (touched[place] && touched[*next] && goes_on)
                ts_link_list_add(kept, place, *next);
        }
    }
    for (int32_t place = 0; place < ts_survey_count(survey); place++) {
        const TsArea range = ts_clock_range(dying, place);
        if (touched[place] && (is_pierced(ordeal, place) || !ordeal->reached[place]) &&
            !ts_area_is_empty(range))
            g_array_index(survey->places, TsSite, place).corners = range;
    }
    survey->painless = survey->onward;
    survey->onward = ts_links_make(kept, ts_survey_count(survey), ts_survey_count(survey));
}

void ts_endurance_trim(TsSurvey *survey, const TsHaunts *haunts, TsBudget *budget)
{
    g_autoptr(TsClock) clock = ts_clock_new(survey, budget);
    g_autoptr(TsClock) dying = ts_clock_new(survey, budget);
    g_autofree bool *reached = g_new0(bool, ts_survey_count(survey));
    g_autofree bool *touched = g_new0(bool, ts_survey_count(survey));
    g_autofree bool *helped = g_new0(bool, survey->world->thing_count + 1);
    g_autoptr(GArray) fresh = ts_index_list_new();
    g_autoptr(GArray) brinks = ts_link_list_new();
    g_autoptr(GArray) covered = ts_index_list_new();
    Ordeal ordeal = {survey, haunts, budget,  clock,  reached,
                     fresh,  brinks, covered, helped, survey->world->life};

    ts_clock_reset(clock, TS_SAFE_STEPS);
    /* The first step is free, wherever he starts. */
    ts_clock_start(clock, 0, ts_area_of_point(survey->world->start.corner), TS_SAFE_STEPS);
    endure(&ordeal, dying, touched);
    if (ts_budget_is_left(budget))
        cut_links(&ordeal, dying, touched);
}
