#include "game/solve/regions.h"

#include "game/solve/fixtures.h"

/* Regions that lead on to more than this many others are not compared. */
enum { MOST_SHARED_EXITS = 24 };

/* Regions before any are merged: the survey's components, then those with no places. */
typedef struct {
    const TsSurvey *survey;
    const TsHaunts *haunts;
    TsBudget *budget;
    int32_t *of_place;
    int32_t count;
    GArray *onward, *chances, *bars; /* of TsLink */
    GArray *places;
    int32_t *seen; /* for each component, the last search that found it */
    int32_t searches;
} Draft;

bool ts_has_way(const TsWorld *world, const TsThing *thing, TsWay way)
{
    if (way == TS_BY_BLADE)
        return ts_class_is_foe(thing->kind) || thing->kind == TS_CLASS_BUSH;
    if (way == TS_BY_TOUCH)
        return thing->kind != TS_CLASS_BUSH && thing->kind != TS_CLASS_BOSS;
    return thing->kind == TS_CLASS_ENEMY &&
           world->rooms[thing->room].rules.mode == TS_MODE_PLATFORM;
}

TsArea ts_reach_for(const TsWorld *world, const TsThing *thing, TsArea box, TsWay way)
{
    const bool from_beside = thing->flags & TS_THING_SOLID || thing->kind == TS_CLASS_DOOR;
    TsArea probe = ts_probe(world->hero_size, from_beside ? TS_TOUCH_MARGIN : 0);
    if (way == TS_BY_BLADE) {
        probe = ts_probe(world->hero_size, TS_SWORD_REACH);
    } else if (way == TS_BY_STOMP) {
        probe.left = 0;
        probe.right = world->hero_size.x;
    }
    return ts_corners_touching(box, probe);
}

static void find_components(Draft *draft)
{
    const TsSurvey *survey = draft->survey;
    const int32_t count = ts_survey_count(survey);
    g_autoptr(GArray) inner = ts_link_list_new();
    for (int32_t place = 0; place < count; place++) {
        const TsZone *zone = ts_survey_zone(survey, place);
        TS_EACH_LINK (next, &survey->onward, place) {
            if (ts_zones_share_marks(zone, ts_survey_zone(survey, *next), survey->space->marks))
                ts_link_list_add(inner, place, *next);
        }
    }
    g_auto(TsLinks) links = ts_links_make(inner, count, count);
    draft->count = ts_links_components(&links, draft->of_place);
    draft->seen = ts_indices_new(draft->count);
    ts_budget_spend(draft->budget, count);

    for (int32_t place = 0; place < count; place++) {
        const int32_t own = draft->of_place[place];
        TS_EACH_LINK (next, &survey->onward, place) {
            if (draft->of_place[*next] != own)
                ts_link_list_add(draft->onward, own, draft->of_place[*next]);
        }
        const TsZone *zone = ts_survey_zone(survey, place);
        for (int32_t i = 0; i < zone->marks.count; i++) {
            const int32_t thing = ts_space_mark(survey->space, zone, i);
            if (survey->world->things[thing].kind != TS_CLASS_WARP)
                ts_link_list_add(draft->bars, own, thing);
        }
    }
}

/* Appends the components, new to the current search, that reach into `corners`. */
static void find_within(Draft *draft, int32_t room, TsArea corners, GArray *components)
{
    ts_survey_within(draft->survey, room, corners, g_array_set_size(draft->places, 0));
    for (guint i = 0; i < draft->places->len; i++) {
        const int32_t component = draft->of_place[ts_index_at(draft->places, i)];
        if (draft->seen[component] != draft->searches)
            g_array_append_val(components, component);
        draft->seen[component] = draft->searches;
    }
}

static void find_near(Draft *draft, int32_t thing, TsWay way, bool penned, GArray *components)
{
    const TsWorld *world = draft->survey->world;
    const TsHaunt *haunt = ts_haunt_of(draft->haunts, thing);
    draft->searches++;
    g_array_set_size(components, 0);
    for (int32_t i = 0; i < (penned ? haunt->penned : haunt->boxes.count); i++) {
        const TsArea box = ts_haunt_box(draft->haunts, haunt, i);
        find_within(draft, haunt->room, ts_reach_for(world, &world->things[thing], box, way),
                    components);
    }
}

static bool can_be_got_at(const TsThing *thing)
{
    return thing->kind != TS_CLASS_GATE && thing->kind != TS_CLASS_WARP &&
           thing->kind != TS_CLASS_SIGN && thing->kind != TS_CLASS_HAZARD;
}

/* A critter comes back elsewhere, but has first to be got at where it starts. */
static bool is_stuck(Draft *draft, int32_t index, TsWay way)
{
    const TsSurvey *survey = draft->survey;
    const TsThing *thing = &survey->world->things[index];
    if (thing->kind != TS_CLASS_CRITTER || thing->flags & (TS_THING_SCATTERED | TS_THING_DROPPED))
        return false;
    ts_survey_within(survey, thing->room, ts_reach_for(survey->world, thing, thing->box, way),
                     g_array_set_size(draft->places, 0));
    return draft->places->len == 0;
}

static void find_chances(Draft *draft, TsWay way)
{
    const TsWorld *world = draft->survey->world;
    g_autoptr(GArray) components = ts_index_list_new();
    int32_t last = TS_NONE;
    for (int32_t thing = 0; thing < world->thing_count && ts_budget_is_left(draft->budget);
         thing++) {
        if (!can_be_got_at(&world->things[thing]) ||
            !ts_has_way(world, &world->things[thing], way) || is_stuck(draft, thing, way))
            continue;
        if (last == TS_NONE || !ts_haunts_are_alike(draft->haunts, last, thing))
            find_near(draft, thing, way, true, components);
        last = thing;
        ts_budget_spend(draft->budget, components->len);
        for (guint i = 0; i < components->len; i++) {
            ts_link_list_add(draft->chances, ts_index_at(components, i), thing * TS_WAYS + way);
            if (world->things[thing].kind == TS_CLASS_CRITTER)
                ts_link_list_add(draft->onward, ts_index_at(components, i), draft->of_place[0]);
        }
    }
}

static void link_to_death(Draft *draft, const GArray *components, int32_t death)
{
    for (guint i = 0; i < components->len; i++)
        ts_link_list_add(draft->onward, ts_index_at(components, i), death);
}

static void add_deaths(Draft *draft)
{
    const TsSurvey *survey = draft->survey;
    const TsWorld *world = survey->world;
    const int32_t death = draft->count++;
    for (guint i = 0; i < survey->checkpoints->len; i++) {
        const TsLink checkpoint = g_array_index(survey->checkpoints, TsLink, i);
        const int32_t revival = draft->count++;
        ts_link_list_add(draft->onward, death, revival);
        ts_link_list_add(draft->bars, revival, checkpoint.from);
        ts_link_list_add(draft->onward, revival, draft->of_place[checkpoint.to]);
    }
    for (int32_t place = 0; place < ts_survey_count(survey); place++) {
        if (ts_survey_zone(survey, place)->flags & TS_ZONE_HAZARD)
            ts_link_list_add(draft->onward, draft->of_place[place], death);
    }

    g_autoptr(GArray) components = ts_index_list_new();
    int32_t last = TS_NONE;
    for (int32_t thing = 0; thing < world->thing_count; thing++) {
        const TsThing *own = &world->things[thing];
        if (!ts_thing_harms(own) ||
            (last != TS_NONE && ts_haunts_are_alike(draft->haunts, last, thing) &&
             !ts_thing_shoots(world, own)))
            continue;
        last = thing;
        if (ts_thing_shoots(world, own)) {
            draft->searches++;
            find_within(draft, own->room,
                        ts_corners_touching(ts_harm_bounds(draft->haunts, thing),
                                            ts_probe(world->hero_size, 0)),
                        g_array_set_size(components, 0));
        } else {
            find_near(draft, thing, TS_BY_TOUCH, false, components);
        }
        link_to_death(draft, components, death);
    }
}

static int compare_indices(gconstpointer a, gconstpointer b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* Which components are more than a passage: they have ground, a chance or a bar. */
static bool *find_landmarks(const Draft *draft)
{
    bool *landmark = g_new0(bool, draft->count);
    for (int32_t place = 0; place < ts_survey_count(draft->survey); place++)
        landmark[draft->of_place[place]] |=
            ts_survey_site(draft->survey, place)->kind == TS_SITE_STAND;
    for (guint i = 0; i < draft->chances->len; i++)
        landmark[g_array_index(draft->chances, TsLink, i).from] = true;
    for (guint i = 0; i < draft->bars->len; i++)
        landmark[g_array_index(draft->bars, TsLink, i).from] = true;
    return landmark;
}

/* The sorted components that a passage leads to, seen through the passages already known. */
static GBytes *exits_of(const TsLinks *onward, int32_t passage, GBytes *const *exits)
{
    g_autoptr(GArray) all = ts_index_list_new();
    TS_EACH_LINK (next, onward, passage) {
        gsize size = sizeof *next;
        const int32_t *more = exits[*next] ? g_bytes_get_data(exits[*next], &size) : next;
        g_array_append_vals(all, more, (guint)(size / sizeof *next));
    }
    g_array_sort(all, compare_indices);
    int32_t *sorted = (int32_t *)all->data;
    size_t kept = 0;
    for (guint i = 0; i < all->len; i++) {
        if (kept == 0 || sorted[kept - 1] != sorted[i])
            sorted[kept++] = sorted[i];
    }
    return kept > MOST_SHARED_EXITS ? NULL : g_bytes_new(sorted, kept * sizeof *sorted);
}

/* Numbers the regions into `merged`, and leaves in the draft only the links that they need. */
static int32_t merge_passages(Draft *draft, int32_t *merged)
{
    g_auto(TsLinks) onward = ts_links_make(draft->onward, draft->count, draft->count);
    g_autofree bool *landmark = find_landmarks(draft);
    g_autofree GBytes **exits = g_new0(GBytes *, draft->count);
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_array_set_size(draft->onward, 0);

    int32_t count = 0;
    for (int32_t own = 0; own < draft->count; own++) {
        g_autoptr(GBytes) leads_to = landmark[own] ? NULL : exits_of(&onward, own, exits);
        gpointer twin = NULL;
        if (!leads_to) {
            merged[own] = count++;
            TS_EACH_LINK (next, &onward, own)
                ts_link_list_add(draft->onward, own, *next);
        } else if (g_hash_table_lookup_extended(known, leads_to, (gpointer *)&exits[own], &twin)) {
            merged[own] = GPOINTER_TO_INT(twin);
        } else {
            merged[own] = count++;
            exits[own] = g_bytes_ref(leads_to);
            g_hash_table_insert(known, exits[own], GINT_TO_POINTER(merged[own]));
            gsize size;
            const int32_t *next = g_bytes_get_data(leads_to, &size);
            for (gsize i = 0; i < size / sizeof *next; i++)
                ts_link_list_add(draft->onward, own, next[i]);
        }
    }
    ts_budget_spend(draft->budget, 2 * (guint64)draft->count);
    return count;
}

static void renumber(GArray *list, const int32_t *merged, bool targets_too)
{
    for (guint i = 0; i < list->len; i++) {
        TsLink *link = &g_array_index(list, TsLink, i);
        *link = (TsLink){merged[link->from], targets_too ? merged[link->to] : link->to};
    }
}

static void draft_anywhere(Draft *draft)
{
    const TsWorld *world = draft->survey->world;
    draft->count = 1;
    memset(draft->of_place, 0, (ts_survey_count(draft->survey) + 1) * sizeof *draft->of_place);
    for (int32_t chance = 0; chance < world->thing_count * TS_WAYS; chance++) {
        const TsThing *thing = &world->things[chance / TS_WAYS];
        if (can_be_got_at(thing) && ts_has_way(world, thing, chance % TS_WAYS))
            ts_link_list_add(draft->chances, 0, chance);
    }
}

static void draft_from_survey(Draft *draft)
{
    find_components(draft);
    for (TsWay way = TS_BY_TOUCH; way < TS_WAYS; way++)
        find_chances(draft, way);
    if (draft->survey->checkpoints->len)
        add_deaths(draft);
    g_free(draft->seen);
}

TsRegions *ts_regions_new(const TsSurvey *survey, const TsHaunts *haunts, TsBudget *budget)
{
    g_autoptr(GArray) onward = ts_link_list_new();
    g_autoptr(GArray) chances = ts_link_list_new();
    g_autoptr(GArray) bars = ts_link_list_new();
    g_autoptr(GArray) places = ts_index_list_new();
    int32_t *of_place = ts_indices_new(ts_survey_count(survey));
    Draft draft = {survey, haunts, budget, of_place, 0, onward, chances, bars, places};
    if (survey->complete)
        draft_from_survey(&draft);
    else
        draft_anywhere(&draft);

    g_autofree int32_t *merged = ts_indices_new(draft.count);
    const int32_t count = merge_passages(&draft, merged), things = survey->world->thing_count;
    for (int32_t place = 0; place < ts_survey_count(survey); place++)
        of_place[place] = merged[of_place[place]];
    renumber(onward, merged, true);
    renumber(chances, merged, false);
    renumber(bars, merged, false);

    TsRegions *regions = g_new(TsRegions, 1);
    *regions = (TsRegions){survey, haunts, count, of_place, ts_links_make(onward, count, count)};
    regions->back = ts_links_reversed(&regions->onward, count);
    regions->chances = ts_links_make(chances, count, things * TS_WAYS);
    regions->bars = ts_links_make(bars, count, things);
    return regions;
}

void ts_regions_free(TsRegions *regions)
{
    g_free(regions->of_place);
    ts_links_clear(&regions->onward);
    ts_links_clear(&regions->back);
    ts_links_clear(&regions->chances);
    ts_links_clear(&regions->bars);
    g_free(regions);
}
