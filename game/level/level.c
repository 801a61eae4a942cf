#include "game/format/read.h"
#include "game/level/build.h"
#include "game/map/path.h"

G_DEFINE_QUARK(ts - level - error - quark, ts_level_error)

#define NEW_ARRAY(Type) g_array_new(FALSE, TRUE, sizeof(Type))

static TsLevel *new_empty_level(void)
{
    TsLevel *level = g_atomic_rc_box_new0(TsLevel);
    level->sources = g_ptr_array_new_with_free_func(ts_source_free);
    level->rooms = NEW_ARRAY(TsRoom);
    g_array_set_clear_func(level->rooms, ts_room_clear);
    level->things = NEW_ARRAY(TsThing);
    level->roles = NEW_ARRAY(TsRole);
    level->shapes = NEW_ARRAY(TsPiece);
    /* The numbers of empty and solid ground are not patches. */
    level->patches = g_array_set_size(NEW_ARRAY(TsRange), TS_GROUND_SOLID + 1);
    level->patch_shapes = NEW_ARRAY(TsPiece);
    level->waypoints = NEW_ARRAY(TsVec);
    level->moves = g_byte_array_new();
    level->thing_origins = NEW_ARRAY(TsOrigin);
    level->shape_origins = NEW_ARRAY(TsOrigin);
    level->problems = NEW_ARRAY(TsLevelProblem);
    level->texts = g_hash_table_new(NULL, NULL);
    level->strings = g_string_chunk_new(1024);
    return level;
}

static void level_clear(gpointer data)
{
    TsLevel *level = data;
    GArray *arrays[] = {level->rooms,     level->things,        level->roles,
                        level->shapes,    level->patches,       level->patch_shapes,
                        level->waypoints, level->thing_origins, level->shape_origins,
                        level->problems};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    g_byte_array_unref(level->moves);
    g_ptr_array_unref(level->sources);
    g_hash_table_unref(level->texts);
    g_string_chunk_free(level->strings);
    g_clear_pointer(&level->ini, ts_ini_unref);
    g_free(level->untouched);
}

static void build_begin(TsBuild *build, TsLevel *level, const TsLevelOptions *options)
{
    *build = (TsBuild){
        .level = level,
        .options = options ? *options : (TsLevelOptions){0},
        .reported = g_hash_table_new(NULL, NULL),
        .opened = g_hash_table_new(g_str_hash, g_str_equal),
        .unreadable = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
        .warps = NEW_ARRAY(TsWarp),
        .gates = NEW_ARRAY(TsGate),
        .switches = g_hash_table_new(NULL, NULL),
        .paths = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .armed = true,
    };
    ts_recipe_set_defaults(&build->defaults);
}

static void build_clear(TsBuild *build)
{
    GHashTable *tables[] = {build->reported, build->opened, build->unreadable, build->switches,
                            build->paths};
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        g_hash_table_unref(tables[i]);
    g_array_unref(build->warps);
    g_array_unref(build->gates);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsBuild, build_clear)

/* Once the arrays have stopped growing. */
static void publish_world(TsLevel *level)
{
    TsWorld *world = &level->world;
    world->rooms = (TsRoom *)level->rooms->data;
    world->things = (TsThing *)level->things->data;
    world->roles = (TsRole *)level->roles->data;
    world->shapes = (TsPiece *)level->shapes->data;
    world->patches = (TsRange *)level->patches->data;
    world->patch_shapes = (TsPiece *)level->patch_shapes->data;
    world->waypoints = (TsVec *)level->waypoints->data;
    world->moves = level->moves->data;
    world->room_count = (int32_t)level->rooms->len;
    world->thing_count = (int32_t)level->things->len;
    world->actor_count = (int32_t)level->roles->len;

    level->untouched = g_malloc0(ts_state_size(world));
    memset((uint8_t *)ts_state_presence(world, level->untouched), 0xff,
           (world->thing_count + 7) / 8);
}

static void take_stock(TsBuild *build)
{
    TsWorld *world = &build->level->world;
    world->starts_armed = build->armed;
    for (int32_t i = 0; i < world->thing_count; i++) {
        TsThing *thing = &world->things[i];
        world->goal_count += (thing->flags & TS_THING_COUNTED) != 0;
        world->has_exit |= thing->kind == TS_CLASS_EXIT;
        world->starts_armed &= thing->kind != TS_CLASS_SWORD;
        if (ts_class_is_foe(thing->kind))
            ts_level_settle_foe(build->level, i);
        if (thing->kind == TS_CLASS_CHECKPOINT &&
            !ts_level_spot_in(build->level, thing->room, thing->box, &thing->to))
            thing->to = world->start;
    }
}

TsLevel *ts_level_new(const TsMap *map, const TsLevelOptions *options, GError **error)
{
    g_autoptr(TsLevel) level = new_empty_level();
    g_auto(TsBuild) build = {0};
    build_begin(&build, level, options);
    ts_build_load_ini(&build, map->folder);

    const char *file = build.options.path ? build.options.path : ts_element_place(map->root).path;
    g_autofree char *path = file ? ts_path_resolve(NULL, file) : NULL;
    if (!ts_build_room(&build, map, path, error))
        return NULL;
    ts_build_follow_warps(&build);
    if (build.error) {
        g_propagate_error(error, build.error);
        return NULL;
    }

    publish_world(level);
    ts_build_place_hero(&build);
    ts_build_link_warps(&build);
    take_stock(&build);
    for (gint32 room = 0; room < level->world.room_count; room++)
        ts_level_assign_areas(level, room);
    ts_build_audit(&build);
    return g_steal_pointer(&level);
}

TsLevel *ts_level_load(const char *path, GError **error)
{
    g_autoptr(TsMap) map = ts_read_map(path, NULL, NULL, error);
    return map ? ts_level_new(map, &(TsLevelOptions){.path = path}, error) : NULL;
}

TsLevel *ts_level_ref(TsLevel *level)
{
    return g_atomic_rc_box_acquire(level);
}

void ts_level_unref(TsLevel *level)
{
    g_atomic_rc_box_release_full(level, level_clear);
}

const TsWorld *ts_level_world(const TsLevel *level)
{
    return &level->world;
}

TsState *ts_level_new_state(const TsLevel *level, const TsStart *start)
{
    TsState *state = g_malloc(ts_state_size(&level->world));
    ts_state_init(&level->world, state, start);
    return state;
}

bool ts_level_has_goal(const TsLevel *level)
{
    return level->has_goal;
}

bool ts_level_has_hero(const TsLevel *level)
{
    return level->hero.layer != NULL;
}

bool ts_level_has_walls(const TsLevel *level, gint32 room)
{
    return ts_level_source(level, room)->has_walls;
}

const TsLevelProblem *ts_level_problems(const TsLevel *level, guint *count)
{
    *count = level->problems->len;
    return (const TsLevelProblem *)level->problems->data;
}

const TsMap *ts_level_map(const TsLevel *level, gint32 room)
{
    return ts_level_source(level, room)->map;
}

const char *ts_level_path(const TsLevel *level, gint32 room)
{
    return ts_level_source(level, room)->path;
}

const TsIni *ts_level_ini(const TsLevel *level)
{
    return level->ini;
}

const char *ts_level_next(const TsLevel *level)
{
    return level->next;
}

const char *ts_level_music(const TsLevel *level, gint32 room)
{
    return ts_level_source(level, room)->music;
}

const TsOrigin *ts_level_hero_origin(const TsLevel *level)
{
    return &level->hero;
}

const TsOrigin *ts_level_thing_origin(const TsLevel *level, gint32 thing)
{
    return &g_array_index(level->thing_origins, TsOrigin, thing);
}

const TsOrigin *ts_level_shape_origin(const TsLevel *level, gint32 shape)
{
    return &g_array_index(level->shape_origins, TsOrigin, shape);
}

const char *ts_level_sign_text(const TsLevel *level, gint32 thing)
{
    return g_hash_table_lookup(level->texts, GINT_TO_POINTER(thing));
}

cairo_matrix_t ts_level_matrix(const TsLevel *level, gint32 room)
{
    return ts_level_source(level, room)->to_picture;
}

TsVec ts_level_point_from_picture(const TsLevel *level, gint32 room, TsPoint picture)
{
    return ts_source_point(ts_level_source(level, room), picture);
}
