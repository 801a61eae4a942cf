/* Why the hero cannot get somewhere even with every door open. It surveys again for a hero with
 * one more gift each time, and names the first gift that helps. */
#include "game/solve/explain.h"

#include "game/solve/heap.h"

#include <glib/gi18n.h>
#include <stdlib.h>

enum { MOST_PLACES = 200000, CLIMB_WEIGHT = 2, GRAIN = TS_CELL / 16 };

/* Appends the places from which a body of that size could touch the thing. */
static void find_touching(const TsStudy *study, const TsSurvey *survey, int32_t thing,
                          GArray *places)
{
    const TsHaunt *haunt = ts_haunt_of(study->haunts, thing);
    const TsArea probe = ts_probe(survey->traveller.body.size, TS_TOUCH_MARGIN);
    const TsArea box = ts_thing_box(study->world, study->beginning, thing);
    ts_survey_within(survey, haunt->room, ts_corners_touching(ts_area_grown(box, -1), probe),
                     places);
}

/* Warps that he may take or pass as he likes. */
static GArray *optional_warps(const TsWorld *world, TsVec size)
{
    GArray *fixtures = g_array_new(FALSE, FALSE, sizeof(TsFixture));
    for (int32_t index = 0; index < world->thing_count; index++) {
        const TsThing *thing = &world->things[index];
        const TsFixture warp = {ts_corners_touching(thing->box, ts_probe(size, 0)), TS_FIXTURE_MARK,
                                thing->room, index};
        if (thing->kind == TS_CLASS_WARP && thing->to.room != TS_NONE)
            g_array_append_val(fixtures, warp);
    }
    return fixtures;
}

static bool gets_to(const TsStudy *study, int32_t thing, TsVec size)
{
    const TsTraveller ghost = {{study->beginning, size, .stays_low = true},
                               study->world->start,
                               .weightless = true,
                               .most_places = MOST_PLACES};
    g_autoptr(TsSurvey) survey =
        ts_survey_new(study->world, &ghost, optional_warps(study->world, size), study->budget);
    g_autoptr(GArray) places = ts_index_list_new();
    find_touching(study, survey, thing, places);
    return places->len > 0;
}

/* The floating hero's way back from the thing to ground that the real one can stand on. */
typedef struct {
    const TsStudy *study;
    const TsSurvey *floating;
    const bool
        *reached; /* by place of the real survey, which also holds the checkpoints' surroundings */
    int32_t *towards; /* for each place, the next one on the way to the thing */
    int64_t *costs;
    int64_t *leaps; /* how far it is through the air to the next ground on the way */
} Trail;

static bool is_ground(const Trail *trail, int32_t place)
{
    const int32_t flags = ts_survey_zone(trail->floating, place)->flags;
    return flags & (TS_ZONE_FLOOR | TS_ZONE_SLOPE | TS_ZONE_LADDER) && !(flags & TS_ZONE_KILLS);
}

static TsSpot foot_of(const Trail *trail, int32_t place)
{
    const TsZone *zone = ts_survey_zone(trail->floating, place);
    return (TsSpot){zone->room, {ts_area_centre(zone->corners).x, zone->corners.bottom - 1}};
}

static bool is_stood_on(const Trail *trail, int32_t place)
{
    const TsSurvey *real = trail->study->survey;
    int32_t own = ts_survey_first_place(real, ts_space_find(real->space, foot_of(trail, place)));
    while (own != TS_NONE && ts_survey_site(real, own)->kind != TS_SITE_STAND)
        own = ts_survey_site(real, own)->next;
    return own != TS_NONE && trail->reached[own];
}

/* A leap costs its square, so that the way goes by every ledge that it can. */
static void step_back(const Trail *trail, TsHeap *heap, int32_t place, int32_t before)
{
    const TsVec way = ts_vec_between(foot_of(trail, before).corner, foot_of(trail, place).corner);
    const bool walks = is_ground(trail, before) && is_ground(trail, place);
    const bool warps = ts_survey_site(trail->floating, before)->kind == TS_SITE_WARP;
    const int64_t so_far = is_ground(trail, place) ? 0 : trail->leaps[place];
    const int64_t leap =
        walks || warps ? 0 : so_far + (abs(way.x) + CLIMB_WEIGHT * ts_max(-way.y, 0)) / GRAIN;
    const int64_t cost = trail->costs[place] + 1 + MAX(leap * leap - so_far * so_far, 0);
    if (trail->costs[before] == 0 || cost < trail->costs[before]) {
        trail->costs[before] = cost;
        trail->leaps[before] = leap;
        trail->towards[before] = place;
        ts_heap_push(heap, cost, before);
    }
}

static int32_t find_last_ground(const Trail *trail, const GArray *ends)
{
    g_auto(TsLinks) back =
        ts_links_reversed(&trail->floating->onward, ts_survey_count(trail->floating));
    g_auto(TsHeap) heap = {0};
    for (guint i = 0; i < ends->len; i++) {
        trail->costs[ts_index_at(ends, i)] = 1;
        ts_heap_push(&heap, 1, ts_index_at(ends, i));
    }
    TsHeapEntry entry;
    while (ts_heap_pop(&heap, &entry) && ts_budget_spend(trail->study->budget, 2)) {
        if (is_ground(trail, entry.item) && is_stood_on(trail, entry.item))
            return entry.item;
        TS_EACH_LINK (before, &back, entry.item)
            step_back(trail, &heap, entry.item, *before);
    }
    return TS_NONE;
}

static char *describe_leap(const Trail *trail, int32_t from, const char *name)
{
    const TsStudy *study = trail->study;
    const TsSpot start = foot_of(trail, from);
    int32_t to = from, summit = start.corner.y;
    while (trail->towards[to] != TS_NONE && (to == from || !is_ground(trail, to))) {
        to = trail->towards[to];
        summit = ts_min(summit, foot_of(trail, to).corner.y);
    }
    const TsRules *rules = &study->world->rooms[start.room].rules;
    g_autofree char *cell = ts_name_spot(study, start);
    if (start.corner.y - summit > rules->jump_height) {
        g_autofree char *rise = ts_name_length(start.corner.y - summit);
        g_autofree char *jump = ts_name_length(rules->jump_height);
        return g_strdup_printf(
            _("the way to %s climbs %s cells from the ground at %s, and a jump rises %s"), name,
            rise, cell, jump);
    }
    const TsArea a = ts_survey_zone(trail->floating, from)->corners,
                 b = ts_survey_zone(trail->floating, to)->corners;
    g_autofree char *gap =
        ts_name_length(ts_max(b.left - a.right, a.left - b.right) + study->world->hero_size.x);
    return g_strdup_printf(_("the way to %s crosses a gap of %s cells from the ground at %s, which "
                             "is too far to jump"),
                           name, gap, cell);
}

static TsRemark explain_jump(TsStudy *study, int32_t thing, const char *name)
{
    g_autoptr(TsSurvey) floating = ts_study_survey_weightless(study);
    g_autoptr(GArray) ends = ts_index_list_new();
    find_touching(study, floating, thing, ends);
    g_autofree int32_t *towards = ts_indices_new(ts_survey_count(floating));
    g_autofree int64_t *costs = g_new0(int64_t, ts_survey_count(floating) + 1);
    g_autofree int64_t *leaps = g_new0(int64_t, ts_survey_count(floating) + 1);
    g_autofree bool *reached = ts_links_flood(&study->survey->onward, 0);
    const Trail trail = {study, floating, reached, towards, costs, leaps};
    const int32_t from = find_last_ground(&trail, ends);
    if (from != TS_NONE)
        return ts_remark_on_spot(study, foot_of(&trail, from), describe_leap(&trail, from, name));
    return ends->len
               ? ts_remark_on_thing(study, thing, g_strdup_printf(_("no jump gets to %s"), name))
               : (TsRemark){0};
}

static char *describe_walls(const TsStudy *study, int32_t thing, const char *name)
{
    if (ts_world_has(study->world, TS_CLASS_WARP) && gets_to(study, thing, study->world->hero_size))
        return g_strdup_printf(_("every way to %s runs into a warp"), name);
    if (gets_to(study, thing, (TsVec){TS_CELL / 4, TS_CELL / 4}))
        return g_strdup_printf(_("every gap on the way to %s is too narrow for the hero"), name);
    return g_strdup_printf(_("%s is walled off from the hero"), name);
}

static bool is_beyond_hazards(const TsStudy *study, int32_t thing)
{
    if (study->survey->painless.count == 0)
        return false;
    g_autofree bool *reached = ts_links_flood(&study->survey->painless, 0);
    g_autoptr(GArray) places = ts_index_list_new();
    find_touching(study, study->survey, thing, places);
    return ts_indices_any(places, reached);
}

TsRemark ts_explain_terrain(TsStudy *study, int32_t thing)
{
    g_autofree char *name = ts_name_thing(study, thing);
    if (is_beyond_hazards(study, thing)) {
        return ts_remark_on_thing(
            study, thing,
            g_strdup_printf(_("the hazards on every way to %s take more hearts than the hero has"),
                            name));
    }
    const TsRemark remark =
        study->survey->flights->len ? explain_jump(study, thing, name) : (TsRemark){0};
    return remark.text ? remark
                       : ts_remark_on_thing(study, thing, describe_walls(study, thing, name));
}
