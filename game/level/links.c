/* Follows references between objects and maps: paths, switches and warps. */
#include "game/format/read.h"
#include "game/level/build.h"

#include <glib/gi18n.h>

enum { MOST_WAYPOINTS = G_MAXUINT16 / 2 };

/* Where ids or names repeat, the first one counts. */
static void index_objects(TsRoomSource *source)
{
    source->by_id = g_hash_table_new(NULL, NULL);
    source->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint index = source->map->layer_count; index-- > 0;) {
        const TsLayer *layer = &source->map->layers[index];
        for (guint page = layer->page_count; page-- > 0;) {
            for (guint i = layer->pages[page]->count; i-- > 0;) {
                TsObject *object = (TsObject *)&layer->pages[page]->objects[i];
                g_hash_table_insert(source->by_id, GUINT_TO_POINTER(object->id), object);
                if (*object->name)
                    g_hash_table_insert(source->by_name, (char *)object->name, object);
            }
        }
    }
}

static const TsLayer *layer_of(const TsMap *map, const TsObject *object)
{
    for (guint index = 0; index < map->layer_count; index++) {
        const TsLayer *layer = &map->layers[index];
        for (guint page = 0; page < layer->page_count; page++) {
            const guintptr offset = (guintptr)object - (guintptr)layer->pages[page]->objects;
            if (offset < layer->pages[page]->count * sizeof *object)
                return layer;
        }
    }
    g_assert_not_reached();
}

/* The object with the id or the name that a setting gives. */
static const TsObject *find(TsRoomSource *source, const TsSetting *setting, bool by_name)
{
    if (!source->by_id)
        index_objects(source);
    return by_name ? g_hash_table_lookup(source->by_name, setting->text)
                   : g_hash_table_lookup(source->by_id, GUINT_TO_POINTER((guint32)setting->number));
}

static TsOrigin origin_of(const TsRoomSource *source, const TsObject *object)
{
    return ts_origin_of_object(source, layer_of(source->map, object), object);
}

static TsRange waypoints_of(TsBuild *build, const TsObject *object)
{
    TsRange *path = g_hash_table_lookup(build->paths, object);
    if (path)
        return *path;
    const TsOrigin origin = origin_of(build->source, object);
    g_autoptr(GArray) points = ts_origin_outline(build->source, &origin);
    path = g_new(TsRange, 1);
    *path = (TsRange){(int32_t)build->level->waypoints->len, (int32_t)points->len};
    g_array_append_vals(build->level->waypoints, points->data, points->len);
    g_hash_table_insert(build->paths, (gpointer)object, path);
    return *path;
}

void ts_build_path(TsBuild *build, const TsCandidate *subject, const TsSetting *setting,
                   TsVec start, TsRole *role)
{
    const TsObject *object = find(build->source, setting, false);
    const bool is_line =
        object && (object->shape == TS_SHAPE_POLYGON || object->shape == TS_SHAPE_POLYLINE);
    const TsRange path = is_line ? waypoints_of(build, object) : (TsRange){0};
    if (path.count == 0 || path.count > MOST_WAYPOINTS) {
        ts_build_report(
            build, "bad-value", subject, setting->property,
            _("path is object %s, but must be a polyline or polygon of up to %d points"),
            setting->text, MOST_WAYPOINTS);
        return;
    }
    role->path = path;
    role->closed_path = object->shape == TS_SHAPE_POLYGON;
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < path.count; i++) {
        const TsVec point = g_array_index(build->level->waypoints, TsVec, path.first + i);
        const int32_t distance = ts_vec_length(ts_vec_between(start, point));
        if (distance < nearest) {
            nearest = distance;
            role->first_waypoint = (uint16_t)i;
        }
    }
}

void ts_build_link_gates(TsBuild *build)
{
    for (guint i = 0; i < build->gates->len; i++) {
        const TsGate *gate = &g_array_index(build->gates, TsGate, i);
        const TsObject *object =
            gate->lever.given ? find(build->source, &gate->lever, false) : NULL;
        const gint32 lever =
            object ? GPOINTER_TO_INT(g_hash_table_lookup(build->switches, object)) - 1 : TS_NONE;
        ts_build_thing(build, gate->thing)->link = lever;
        if (!gate->lever.given)
            ts_build_report(build, "gate-without-switch", &gate->subject, gate->lever.property,
                            _("nothing opens it; set its switch to a switch object"));
        else if (lever == TS_NONE)
            ts_build_report(build, "gate-without-switch", &gate->subject, gate->lever.property,
                            _("its switch is object %s, which is no switch; choose one that is"),
                            gate->lever.text);
    }
    g_array_set_size(build->gates, 0);
}

/* Some games name a map without the ending that all their maps have. */
static const char *path_of(TsBuild *build, const TsWarp *warp)
{
    const char *path = ts_setting_path(build, &warp->map);
    const char *own = ts_level_source(build->level, warp->subject.room)->path;
    const char *ending = own ? strrchr(own, '.') : NULL;
    g_autofree char *longer = g_strconcat(path, ending ? ending : ".tmx", NULL);
    if (ts_file_exists(path) || !ts_file_exists(longer))
        return path;
    return g_string_chunk_insert_const(build->level->strings, longer);
}

static TsMap *open_map(const TsBuild *build, const char *path, GError **error)
{
    TsMap *map =
        build->options.open_map ? build->options.open_map(path, build->options.data, error) : NULL;
    if (map || *error)
        return map;
    return ts_read_map(path, ts_level_map(build->level, 0)->library, NULL, error);
}

/* The room that a warp leads to, loaded if need be; or TS_NONE. */
static gint32 room_for(TsBuild *build, const TsWarp *warp)
{
    if (!warp->map.given)
        return warp->subject.room;
    const char *path = path_of(build, warp);
    if (!g_hash_table_contains(build->opened, path) &&
        !g_hash_table_contains(build->unreadable, path)) {
        g_autoptr(GError) error = NULL;
        g_autoptr(TsMap) map = open_map(build, path, &error);
        if (!map || !ts_build_room(build, map, path, &error))
            g_hash_table_insert(build->unreadable, (char *)path, g_strdup(error->message));
    }
    const char *cause = g_hash_table_lookup(build->unreadable, path);
    if (cause)
        ts_build_report(build, "broken-warp", &warp->subject, warp->map.property,
                        _("the map that it leads to cannot be used: %s"), cause);
    return GPOINTER_TO_INT(g_hash_table_lookup(build->opened, path)) - 1;
}

void ts_build_follow_warps(TsBuild *build)
{
    /* A new room adds warps of its own, so the array grows and moves. */
    for (guint i = 0; i < build->warps->len && !build->error; i++) {
        const TsWarp warp = g_array_index(build->warps, TsWarp, i);
        const gint32 room = room_for(build, &warp);
        ts_build_thing(build, warp.thing)->to.room = room;
    }
}

static bool find_cell(TsBuild *build, const TsWarp *warp, gint32 room, TsArea *frame)
{
    *frame = ts_area_of_cell((int32_t)warp->to_x.number, (int32_t)warp->to_y.number);
    if (!warp->to_x.given || !warp->to_y.given)
        ts_build_report(build, "broken-warp", &warp->subject, NULL,
                        _("it needs both to_x and to_y"));
    else if (!ts_area_overlaps(*frame, build->level->world.rooms[room].bounds))
        ts_build_report(build, "broken-warp", &warp->subject, warp->to_x.property,
                        _("it leads to (%s, %s), which is outside the map"), warp->to_x.text,
                        warp->to_y.text);
    else
        return true;
    return false;
}

static bool find_end(TsBuild *build, const TsWarp *warp, gint32 room, TsArea *frame)
{
    TsRoomSource *source = ts_level_source(build->level, room);
    const bool by_id = warp->target.given && room == warp->subject.room;
    if (by_id || warp->entry.given) {
        const TsSetting *setting = by_id ? &warp->target : &warp->entry;
        const TsObject *object = find(source, setting, !by_id);
        if (object)
            *frame = origin_of(source, object).frame;
        else
            ts_build_report(
                build, "broken-warp", &warp->subject, setting->property,
                by_id ? _("its target is object %s, which does not exist; choose another")
                      : _("the map that it leads to has no object named “%s”; change its entry"),
                setting->text);
        return object != NULL;
    }
    if (warp->to_x.given || warp->to_y.given)
        return find_cell(build, warp, room, frame);
    *frame = source->hero.frame;
    if (warp->map.given && source->hero.layer)
        return true;
    ts_build_report(build, "broken-warp", &warp->subject, NULL,
                    _("it leads nowhere; give it a target, or a map and an entry"));
    return false;
}

static bool link_warp(TsBuild *build, const TsWarp *warp, TsSpot *to)
{
    TsArea frame;
    if (to->room == TS_NONE || !find_end(build, warp, to->room, &frame))
        return false;
    if (ts_level_spot_in(build->level, to->room, frame, to))
        return true;
    ts_build_report(build, "broken-warp", &warp->subject, NULL,
                    _("it leads into a wall, with no room for the hero nearby"));
    return false;
}

void ts_build_link_warps(TsBuild *build)
{
    for (guint i = 0; i < build->warps->len; i++) {
        const TsWarp *warp = &g_array_index(build->warps, TsWarp, i);
        TsThing *thing = ts_build_thing(build, warp->thing);
        if (!link_warp(build, warp, &thing->to))
            thing->to = (TsSpot){TS_NONE};
    }
}
