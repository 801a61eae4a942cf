/* The game's step in a crowd, and the start of play on a very large level. */
#include "game/format/read.h"
#include "game/level/level.h"
#include "game/map/map-edit.h"
#include "game/map/path.h"
#include "game/map/property.h"
#include "game/sim/step.h"
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

/* Tiles of the kit. */
enum { GRASS = 1, BLOCK = 273, BUSH = 280, DECORATION = 305, HERO = 353, ENEMY = 401, COIN = 465 };
enum { TILE = 16, CROWD = 10000, CROWD_SIDE = 104, STEPS = 240 };

static void scatter_cells(TsMapEdit *edit, int side, TsGid gid, int one_in, GRand *rand)
{
    const TsKey layer =
        ts_map_edit_insert_layer(edit, 0, 0, ts_map_edit_new_layer(edit, TS_LAYER_TILES, "Cells"));
    g_autofree TsGid *row = g_new(TsGid, side);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++)
            row[x] = one_in == 1 || g_rand_int_range(rand, 0, one_in) == 0 ? gid : 0;
        ts_cells_write(ts_map_edit_cells(edit, layer), (TsRect){0, y, side, 1}, row);
    }
}

static TsElement *place(TsMapEdit *edit, TsKey layer, TsGid gid, int x, int y)
{
    TsElement *object = ts_map_edit_add_object(edit, layer);
    ts_element_set_int(object, "gid", gid);
    ts_element_set_int(object, "x", x * TILE);
    ts_element_set_int(object, "y", (y + 1) * TILE);
    return object;
}

/* Three layers, a tenth of the cells blocks. With a `behavior` all objects are such enemies. */
static TsMap *new_level(int side, int objects, const char *mode, const char *behavior)
{
    g_autoptr(TsElement) root = ts_map_root_new(
        &(TsGrid){.width = side, .height = side, .tile_width = TILE, .tile_height = TILE});
    ts_property_set(root, "play.mode", TS_PROPERTY_STRING, mode);
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autoptr(TsMap) empty = ts_map_new(root, TS_BUILT_IN_FOLDER, library);
    g_autoptr(TsTileset) kit = ts_library_tileset(library, TS_KIT_FOLDER "/kit.tsx");
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    TsMapEdit *edit = ts_map_edit_begin(empty);
    ts_map_edit_use_tileset(edit, kit);
    scatter_cells(edit, side, DECORATION, 6, rand);
    scatter_cells(edit, side, BLOCK, 10, rand);
    scatter_cells(edit, side, GRASS, 1, rand);
    const TsKey layer = ts_map_edit_insert_layer(
        edit, 0, 3, ts_map_edit_new_layer(edit, TS_LAYER_OBJECTS, "Objects"));
    place(edit, layer, HERO, side / 2, side / 2);
    for (int i = 0; i < objects; i++) {
        static const TsGid mixed[] = {ENEMY, COIN, COIN, BUSH};
        const int x = g_rand_int_range(rand, 0, side), y = g_rand_int_range(rand, 0, side);
        TsElement *object = place(edit, layer, behavior ? ENEMY : mixed[i % 4], x, y);
        if (!behavior)
            continue;
        ts_property_set(object, "behavior", TS_PROPERTY_STRING, behavior);
        ts_property_set(object, "sight", TS_PROPERTY_INT, "31");
        /* A run that has ended costs nothing. */
        ts_property_set(object, "damage", TS_PROPERTY_INT, "0");
    }
    return ts_map_edit_finish(edit);
}

static void time_crowd(const char *mode, const char *behavior)
{
    g_autoptr(TsMap) map = new_level(CROWD_SIDE, CROWD, mode, behavior);
    g_autoptr(TsLevel) level = ts_level_new(map, NULL, NULL);
    g_autofree TsState *state = ts_level_new_state(level, &(TsStart){.seed = 1});
    double times[STEPS];
    for (guint step = 0; step < STEPS; step++) {
        TsEvents events;
        const double start = ts_bench_now();
        ts_step(ts_level_world(level), state, (TsInput){(uint8_t)(1 << step / 30 % 4)}, &events);
        times[step] = ts_bench_now() - start;
    }
    g_autofree char *work =
        g_strdup_printf("A step with 10,000 enemies that %s, %s (median)", behavior, mode);
    ts_bench_budget(work, ts_bench_percentile(times, STEPS, 50), 1);
}

/* Shots are put in flight by hand, since only shooters within range of the hero fire. */
static void time_shots(void)
{
    g_autoptr(TsMap) map = new_level(CROWD_SIDE, CROWD, "top-down", "shoot");
    g_autoptr(TsLevel) level = ts_level_new(map, NULL, NULL);
    const TsWorld *world = ts_level_world(level);
    g_autofree TsState *state = ts_level_new_state(level, &(TsStart){.seed = 1});
    TsShot *shots = (TsShot *)ts_state_shots(world, state);
    double times[STEPS];
    for (guint step = 0; step < STEPS; step++) {
        for (int i = 0; i < world->shot_count; i++)
            shots[i] = (TsShot){ts_area_centre(world->things[i].box), TS_SHOT_SPEED, 0, 9};
        const double start = ts_bench_now();
        ts_step(world, state, (TsInput){0}, NULL);
        times[step] = ts_bench_now() - start;
    }
    ts_bench_budget("A step with 10,000 shooters and 10,000 shots (median)",
                    ts_bench_percentile(times, STEPS, 50), 1);
}

void ts_bench_game_step(void)
{
    static const char *const behaviors[] = {"patrol", "wander", "chase"};
    for (size_t i = 0; i < G_N_ELEMENTS(behaviors); i++) {
        time_crowd("top-down", behaviors[i]);
        time_crowd("platform", behaviors[i]);
    }
    time_shots();
}

static TsLevel *time_start(const char *work, const TsMap *map, const TsLevel *previous)
{
    const double start = ts_bench_now();
    TsLevel *level = ts_level_new(map, &(TsLevelOptions){.previous = previous}, NULL);
    g_free(ts_level_new_state(level, &(TsStart){.seed = 1}));
    ts_bench_budget(work, ts_bench_now() - start, 100);
    return level;
}

void ts_bench_game_start(void)
{
    g_autoptr(TsMap) map = new_level(4096, 100000, "top-down", NULL);
    g_autoptr(TsLevel) first =
        time_start("Make a level of 4096 by 4096, three layers, 100,000 objects", map, NULL);
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_cells_fill(ts_map_edit_cells(edit, map->layers[1].key), (TsRect){0, 0, 4, 4}, BLOCK);
    g_autoptr(TsMap) edited = ts_map_edit_finish(edit);
    ts_level_unref(time_start("Make it again after painting", edited, first));
}
