/* Makes one map into one room of the level. */
#include "game/level/build.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

enum { EMPTY_ROOM_SIDE = 16 };

static bool can_play(const TsMap *map, TsRect cells, GError **error)
{
    if (map->grid.orientation != TS_ORIENTATION_ORTHOGONAL &&
        map->grid.orientation != TS_ORIENTATION_ISOMETRIC) {
        g_set_error(error, TS_LEVEL_ERROR, TS_LEVEL_ERROR_GRID,
                    _("This map's grid is %s. It can be edited and drawn, but only orthogonal and "
                      "isometric maps can be played"),
                    ts_element_get_text(map->root, "orientation", ""));
        return false;
    }
    const TsArea allowed = {-TS_FURTHEST_CELL, -TS_FURTHEST_CELL, TS_FURTHEST_CELL,
                            TS_FURTHEST_CELL};
    if (cells.width > TS_MAX_MAP_SIDE || cells.height > TS_MAX_MAP_SIDE ||
        !ts_area_contains(
            allowed, ts_area_at((TsVec){cells.x, cells.y}, (TsVec){cells.width, cells.height}))) {
        g_set_error(error, TS_LEVEL_ERROR, TS_LEVEL_ERROR_LIMIT,
                    _("This map cannot be played: its tiles must span at most %d cells, and lie "
                      "within %d of the origin"),
                    TS_MAX_MAP_SIDE, TS_FURTHEST_CELL);
        return false;
    }
    return true;
}

static void clear_ground_layer(gpointer data)
{
    g_bytes_unref(((TsGroundLayer *)data)->codes);
}

static TsRoomSource *new_source(const TsLevel *level, const TsMap *map, const char *path)
{
    TsRoomSource *source = g_new0(TsRoomSource, 1);
    source->map = ts_map_ref(map);
    source->path = path ? g_string_chunk_insert_const(level->strings, path) : NULL;
    source->ground_layers = g_array_new(FALSE, FALSE, sizeof(TsGroundLayer));
    g_array_set_clear_func(source->ground_layers, clear_ground_layer);
    source->chunks = g_ptr_array_new_with_free_func(ts_ground_chunk_unref);
    source->inert = g_hash_table_new(NULL, NULL);
    ts_source_measure(source);
    ts_source_judge(source, level->ini);
    return source;
}

void ts_source_free(gpointer data)
{
    TsRoomSource *source = data;
    ts_map_unref(source->map);
    g_free(source->layer_verdicts);
    g_free(source->tile_verdicts);
    g_array_unref(source->ground_layers);
    g_ptr_array_unref(source->chunks);
    g_hash_table_unref(source->inert);
    g_clear_pointer(&source->by_id, g_hash_table_unref);
    g_clear_pointer(&source->by_name, g_hash_table_unref);
    g_free(source);
}

void ts_room_clear(gpointer data)
{
    TsRoom *room = data;
    g_free(room->chunks);
    g_free(room->shape_buckets.starts);
    g_free(room->shape_buckets.items);
    g_free(room->thing_buckets.starts);
    g_free(room->thing_buckets.items);
}

/* The first map speaks for the whole level. */
static void adopt_goal(TsBuild *build, const TsRecipe *play)
{
    TsLevel *level = build->level;
    const TsSetting *goal = &play->settings[TS_PLAY_GOAL];
    build->play = *play;
    level->has_goal = goal->given || goal->property;
    level->next = ts_setting_path(build, &play->settings[TS_PLAY_NEXT]);
    level->world.goal = (TsGoal)ts_recipe_int(play, TS_PLAY_GOAL);
    level->world.goal_score =
        ts_max(ts_recipe_int(play, TS_PLAY_SCORE), level->world.goal == TS_GOAL_SCORE);
    level->world.time_limit = ts_recipe_steps(play, TS_PLAY_TIME);
    level->world.seed = ts_recipe_int(play, TS_PLAY_SEED);
    level->world.life = ts_recipe_int(play, TS_PLAY_LIFE);
}

static void read_settings(TsBuild *build)
{
    TsRecipe play;
    ts_recipe_read(build, &(TsCandidate){build->room_index}, TS_CLASS_NONE, &play);
    if (build->room_index == 0)
        adopt_goal(build, &play);
    build->source->music = ts_setting_path(build, &play.settings[TS_PLAY_MUSIC]);
    build->room.rules = ts_rules_make(
        (TsMode)ts_recipe_int(&play, TS_PLAY_MODE),
        build->source->map->grid.orientation == TS_ORIENTATION_ISOMETRIC,
        ts_recipe_units(&play, TS_PLAY_SPEED, TS_STEPS_PER_SECOND),
        ts_recipe_units(&play, TS_PLAY_GRAVITY, TS_STEPS_PER_SECOND * TS_STEPS_PER_SECOND),
        ts_recipe_units(&play, TS_PLAY_JUMP, 1));
}

/* An infinite map ends where its tiles and the objects that play do. */
static TsArea bounds_of(const TsBuild *build, TsRect cells)
{
    if (build->source->map->grid.infinite && build->has_content) {
        const TsArea content = build->content;
        const TsCell first = {ts_cell_of(content.left), ts_cell_of(content.top)};
        cells = ts_rect_union(cells, (TsRect){first.x, first.y,
                                              ts_cell_of(content.right - 1) + 1 - first.x,
                                              ts_cell_of(content.bottom - 1) + 1 - first.y});
    }
    if (ts_rect_is_empty(cells))
        cells = (TsRect){0, 0, EMPTY_ROOM_SIDE, EMPTY_ROOM_SIDE};
    return ts_area_at((TsVec){cells.x * TS_CELL, cells.y * TS_CELL},
                      (TsVec){cells.width * TS_CELL, cells.height * TS_CELL});
}

static void fill_room(TsBuild *build, TsRect cells)
{
    const TsLevel *level = build->level;
    TsRoom *room = &build->room;
    *room = (TsRoom){
        .shapes.first = (int32_t)level->shapes->len,
        .things.first = (int32_t)level->things->len,
        .actors.first = (int32_t)level->roles->len,
        .shots.first = level->world.shot_count,
    };
    build->has_content = false;
    read_settings(build);
    ts_build_audit_layers_and_tiles(build);
    ts_build_ground(build, cells);
    ts_build_objects(build);

    room->bounds = bounds_of(build, cells);
    room->shapes.count = (int32_t)level->shapes->len - room->shapes.first;
    room->things.count = (int32_t)level->things->len - room->things.first;
    room->actors.count = (int32_t)level->roles->len - room->actors.first;
    room->shots.count = level->world.shot_count - room->shots.first;
    ts_build_finish_actors(build);
    ts_build_link_gates(build);
    if (!build->error)
        ts_build_index_room(build);
}

bool ts_build_room(TsBuild *build, const TsMap *map, const char *path, GError **error)
{
    TsLevel *level = build->level;
    const TsRect cells = ts_map_bounds(map);
    if (!can_play(map, cells, error))
        return false;

    build->room_index = (gint32)level->rooms->len;
    build->source = new_source(level, map, path);
    g_ptr_array_add(level->sources, build->source);
    if (path)
        g_hash_table_insert(build->opened, (char *)build->source->path,
                            GINT_TO_POINTER(build->room_index + 1));
    fill_room(build, cells);
    g_array_append_val(level->rooms, build->room);
    if (level->rooms->len > TS_MOST_ROOMS)
        ts_build_refuse(build, TS_MOST_ROOMS, _("maps joined by warps"));
    return true;
}
