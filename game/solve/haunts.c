#include "game/solve/haunts.h"

enum { MOST_PLACES = 200000, PATH_DRIFT = TS_CELL / 16 };

typedef struct {
    TsHaunts *haunts;
    const TsState *beginning;
    TsBudget *budget;
    bool has_checkpoints;
    /* The last top-down pen, which the next enemies are likely to share. */
    TsSurvey *pen;
    bool *in_pen;
    int32_t pen_haunt;
} Tracker;

bool ts_world_has(const TsWorld *world, TsClass kind)
{
    for (int32_t thing = 0; thing < world->thing_count; thing++) {
        if (world->things[thing].kind == kind)
            return true;
    }
    return false;
}

static int32_t add_haunt(TsHaunts *haunts, TsHaunt haunt)
{
    const int32_t count = (int32_t)haunts->haunts->len;
    const TsHaunt *last = count ? &g_array_index(haunts->haunts, TsHaunt, count - 1) : NULL;
    if (last && last->boxes.first == haunt.boxes.first && last->margin == haunt.margin &&
        last->room == haunt.room && last->fixed == haunt.fixed)
        return count - 1;
    g_array_append_val(haunts->haunts, haunt);
    return count;
}

static int32_t add_box(TsHaunts *haunts, int32_t room, TsArea box, bool fixed)
{
    GArray *boxes = haunts->boxes;
    if (!boxes->len || memcmp(&g_array_index(boxes, TsArea, boxes->len - 1), &box, sizeof box) != 0)
        g_array_append_val(boxes, box);
    return add_haunt(haunts, (TsHaunt){room, {(int32_t)boxes->len - 1, 1}, 1, .fixed = fixed});
}

static int32_t add_room(TsHaunts *haunts, const TsThing *thing, TsArea start)
{
    const TsVec size = haunts->world->roles[thing->actor].size;
    const TsArea bounds = ts_area_union(haunts->world->rooms[thing->room].bounds, start);
    return add_box(haunts, thing->room, ts_area_grown(bounds, ts_max(size.x, size.y)), false);
}

static int32_t add_path(TsHaunts *haunts, const TsThing *thing, TsArea box)
{
    const TsRole *role = &haunts->world->roles[thing->actor];
    for (int32_t i = 0; i < role->path.count; i++) {
        const TsVec centre = haunts->world->waypoints[role->path.first + i];
        box = ts_area_union(box, ts_area_around(centre, role->size));
    }
    return add_box(haunts, thing->room, ts_area_grown(box, PATH_DRIFT), false);
}

static int compare_rows(gconstpointer first, gconstpointer second)
{
    const TsArea *a = first, *b = second;
    if (a->top != b->top)
        return a->top < b->top ? -1 : 1;
    if (a->bottom != b->bottom)
        return a->bottom < b->bottom ? -1 : 1;
    return (a->left > b->left) - (a->left < b->left);
}

/* Appends what the body covers at the places that are, or are not, in the pen. */
static int32_t add_places(TsHaunts *haunts, const TsSurvey *survey, const bool *in_pen, bool wanted)
{
    const TsArea probe = ts_probe(survey->traveller.body.size, 0);
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(TsArea));
    for (int32_t place = 0; place < ts_survey_count(survey); place++) {
        const TsArea box = ts_probe_swept(ts_survey_site(survey, place)->corners, probe);
        if (in_pen[place] == wanted)
            g_array_append_val(boxes, box);
    }
    g_array_sort(boxes, compare_rows);

    int32_t count = 0;
    for (guint i = 0; i < boxes->len; count++) {
        TsArea run = g_array_index(boxes, TsArea, i);
        for (; i < boxes->len; i++) {
            const TsArea next = g_array_index(boxes, TsArea, i);
            if (next.top != run.top || next.bottom != run.bottom || next.left > run.right)
                break;
            run.right = ts_max(run.right, next.right);
        }
        g_array_append_val(haunts->boxes, run);
    }
    return count;
}

static void add_bars(GArray *bars, guint first, const TsSpace *space, const TsZone *zone)
{
    for (int32_t i = 0; i < zone->marks.count; i++) {
        const int32_t bar = ts_space_mark(space, zone, i);
        guint known = first;
        while (known < bars->len && ts_index_at(bars, known) != bar)
            known++;
        if (known == bars->len)
            g_array_append_val(bars, bar);
    }
}

/* Marks the places that need no door or gate, and lists those that bound them. */
static bool *find_pen(const TsSurvey *survey, GArray *bars)
{
    bool *in_pen = g_new0(bool, ts_survey_count(survey));
    const guint first = bars->len;
    g_autoptr(GArray) queue = ts_index_list_new();
    g_array_append_vals(queue, &(int32_t){0}, 1);
    in_pen[0] = true;
    for (guint i = 0; i < queue->len; i++) {
        TS_EACH_LINK (next, &survey->onward, ts_index_at(queue, i)) {
            const TsZone *zone = ts_survey_zone(survey, *next);
            add_bars(bars, first, survey->space, zone);
            if (!in_pen[*next] && zone->marks.count == 0) {
                in_pen[*next] = true;
                g_array_append_vals(queue, next, 1);
            }
        }
    }
    return in_pen;
}

static bool is_in_last_pen(const Tracker *tracker, TsSpot start, TsVec size)
{
    const TsSurvey *pen = tracker->pen;
    if (!pen || memcmp(&pen->traveller.body.size, &size, sizeof size) != 0)
        return false;
    const TsTerrain terrain = {pen->world, &pen->world->rooms[start.room], tracker->beginning};
    const int32_t place = ts_survey_first_place(pen, ts_space_find(pen->space, start));
    return place != TS_NONE && tracker->in_pen[place] &&
           ts_terrain_is_free(&terrain, ts_area_at(start.corner, size));
}

static int32_t add_roaming(Tracker *tracker, const TsThing *thing, TsArea box)
{
    TsHaunts *haunts = tracker->haunts;
    const TsRole *role = &haunts->world->roles[thing->actor];
    const TsRules *own = &haunts->world->rooms[thing->room].rules;
    const TsRules rules = ts_rules_make(own->mode, false, ts_role_top_speed(role), own->gravity, 0);
    const TsTraveller traveller = {
        .body = {tracker->beginning, role->size,
                 .stays_low = own->mode == TS_MODE_PLATFORM && !ts_role_falls(own, role)},
        .start = {thing->room, ts_area_corner(box)},
        .rules = &rules,
        .weightless = !ts_role_falls(own, role),
        .most_places = MOST_PLACES,
    };
    if (traveller.weightless && is_in_last_pen(tracker, traveller.start, role->size))
        return tracker->pen_haunt;

    g_autoptr(TsSurvey) survey = ts_survey_new(
        haunts->world, &traveller, g_array_new(FALSE, FALSE, sizeof(TsFixture)), tracker->budget);
    if (!survey->complete)
        return add_room(haunts, thing, box);

    TsHaunt haunt = {
        thing->room, {(int32_t)haunts->boxes->len}, .bars = {(int32_t)haunts->bars->len}};
    g_autofree bool *in_pen = find_pen(survey, haunts->bars);
    haunt.bars.count = (int32_t)haunts->bars->len - haunt.bars.first;
    haunt.penned = add_places(haunts, survey, in_pen, true);
    haunt.boxes.count = haunt.penned + add_places(haunts, survey, in_pen, false);
    const int32_t index = add_haunt(haunts, haunt);
    if (traveller.weightless) {
        g_clear_pointer(&tracker->pen, ts_survey_free);
        g_free(tracker->in_pen);
        survey->traveller.rules = NULL;
        tracker->pen = g_steal_pointer(&survey);
        tracker->in_pen = g_steal_pointer(&in_pen);
        tracker->pen_haunt = index;
    }
    return index;
}

/* A top-down enemy's range is worth a survey only if something hangs on meeting it. */
static bool range_matters(const Tracker *tracker, const TsThing *thing)
{
    return tracker->haunts->world->rooms[thing->room].rules.mode == TS_MODE_PLATFORM ||
           thing->flags & TS_THING_COUNTED || thing->link != TS_NONE || tracker->has_checkpoints;
}

/* The thing itself is centred on a cell whose centre is in the area, or on its first cell. */
static int32_t add_scattered(TsHaunts *haunts, const TsThing *thing, bool roams)
{
    const TsRole *role = &haunts->world->roles[thing->actor];
    const TsArea area = ts_area_moved(role->area, TS_CELL / 2 - 1, TS_CELL / 2 - 1);
    const TsVec first = {ts_cell_of(area.left), ts_cell_of(area.top)};
    const TsVec last = {ts_max(ts_cell_of(area.right) - 1, first.x),
                        ts_max(ts_cell_of(area.bottom) - 1, first.y)};
    TsArea box =
        ts_area_union(ts_area_around(ts_area_centre(ts_area_of_cell(first.x, first.y)), role->size),
                      ts_area_around(ts_area_centre(ts_area_of_cell(last.x, last.y)), role->size));
    if (!(thing->flags & TS_THING_SCATTERED))
        box = ts_area_union(box, thing->box);
    if (roams)
        return add_room(haunts, thing, box);
    return role->path.count ? add_path(haunts, thing, box)
                            : add_box(haunts, thing->room, box, false);
}

static int32_t track(Tracker *tracker, int32_t index)
{
    TsHaunts *haunts = tracker->haunts;
    const TsWorld *world = haunts->world;
    const TsThing *thing = &world->things[index];
    if (thing->actor == TS_NONE)
        return add_box(haunts, thing->room, thing->box, true);

    const TsRole *role = &world->roles[thing->actor];
    const bool follows_path = role->path.count && role->behavior == TS_BEHAVIOR_PATROL;
    const bool roams =
        ts_class_is_foe(thing->kind) &&
        (role->pattern.count || ts_role_roams(role) || (role->path.count && !follows_path));
    const TsArea box = ts_thing_box(world, tracker->beginning, index);
    if (thing->flags & TS_THING_DROPPED &&
        (roams || role->path.count || thing->flags & TS_THING_RESPAWNS))
        return add_room(haunts, thing, box);
    if (thing->flags & TS_THING_DROPPED) {
        TsHaunt haunt = *ts_haunt_of(haunts, haunts->droppers[index]);
        haunt.margin += ts_max(role->size.x, role->size.y) / 2 + 1;
        haunt.fixed = false;
        return add_haunt(haunts, haunt);
    }
    if (thing->flags & TS_THING_RESPAWNS || (thing->flags & TS_THING_SCATTERED && !world->seed))
        return add_scattered(haunts, thing, roams);
    if (!roams)
        return follows_path ? add_path(haunts, thing, box)
                            : add_box(haunts, thing->room, box, true);
    if ((role->path.count && !role->pattern.count) || !range_matters(tracker, thing) ||
        !ts_budget_is_left(tracker->budget))
        return add_room(haunts, thing, box);
    return add_roaming(tracker, thing, box);
}

TsHaunts *ts_haunts_new(const TsWorld *world, const TsState *beginning, TsBudget *budget)
{
    TsHaunts *haunts = g_new(TsHaunts, 1);
    *haunts = (TsHaunts){
        .world = world,
        .haunts = g_array_new(FALSE, FALSE, sizeof(TsHaunt)),
        .boxes = g_array_new(FALSE, FALSE, sizeof(TsArea)),
        .bars = ts_index_list_new(),
        .of_thing = ts_indices_new(world->thing_count),
        .droppers = ts_indices_new(world->thing_count),
    };
    Tracker tracker = {haunts, beginning, budget, ts_world_has(world, TS_CLASS_CHECKPOINT)};
    for (int32_t first = 0; first < world->thing_count; first++) {
        if (world->things[first].flags & TS_THING_DROPPED)
            continue;
        for (int32_t thing = first; thing != TS_NONE;) {
            haunts->of_thing[thing] = track(&tracker, thing);
            const bool drops = world->things[thing].kind != TS_CLASS_GATE;
            const int32_t drop = drops ? world->things[thing].link : TS_NONE;
            if (drop != TS_NONE)
                haunts->droppers[drop] = thing;
            thing = drop;
        }
    }
    g_clear_pointer(&tracker.pen, ts_survey_free);
    g_free(tracker.in_pen);
    return haunts;
}

void ts_haunts_free(TsHaunts *haunts)
{
    g_array_unref(haunts->haunts);
    g_array_unref(haunts->boxes);
    g_array_unref(haunts->bars);
    g_free(haunts->of_thing);
    g_free(haunts->droppers);
    g_free(haunts);
}

bool ts_haunts_are_alike(const TsHaunts *haunts, int32_t a, int32_t b)
{
    const TsThing *first = &haunts->world->things[a], *second = &haunts->world->things[b];
    return haunts->of_thing[a] == haunts->of_thing[b] && first->kind == second->kind &&
           first->flags == second->flags &&
           ts_area_size(first->box).y == ts_area_size(second->box).y;
}

bool ts_haunts_is_endless(const TsHaunts *haunts, int32_t thing)
{
    for (; thing != TS_NONE; thing = haunts->droppers[thing]) {
        if (haunts->world->things[thing].flags & TS_THING_RESPAWNS)
            return true;
    }
    return false;
}

TsArea ts_haunt_bounds(const TsHaunts *haunts, const TsHaunt *haunt)
{
    TsArea bounds = ts_haunt_box(haunts, haunt, 0);
    for (int32_t i = 1; i < haunt->boxes.count; i++)
        bounds = ts_area_union(bounds, ts_haunt_box(haunts, haunt, i));
    return bounds;
}
