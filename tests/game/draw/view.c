/* A view that is kept up to date shows what a new one would, and draws little to get there. */
#include "game/draw/view.h"
#include "game/map/map-edit.h"
#include "tests/game/draw/picture.h"
#include "tests/game/draw/random-map.h"
#include "tests/game/draw/suites.h"

enum { FIRST_TILE_LAYER = 1, OBJECT_LAYER = 4 };

static TsViewState state_of(const TsMap *map, double scale)
{
    return (TsViewState){
        .scene = {.map = map},
        .camera = ts_camera_new(scale, ts_box_centre(ts_map_cells_box(map)), (TsPoint){100, 75}),
        .width = 200,
        .height = 150,
        .backdrop = 0xff202020,
        .paper = 0xffe0e0e0,
        .grid = 0x40000000,
    };
}

static TsMap *edited_at_random(const TsMap *map, GRand *rand)
{
    TsMapEdit *edit = ts_map_edit_begin(map);
    const TsLayer *objects = &map->layers[OBJECT_LAYER];
    TsObjectRef object = {objects, g_rand_int_range(rand, 0, (int)objects->object_count)};
    int x = g_rand_int_range(rand, 0, map->grid.width),
        y = g_rand_int_range(rand, 0, map->grid.height);
    TsKey tiles = map->layers[FIRST_TILE_LAYER].key;
    switch (g_rand_int_range(rand, 0, 6)) {
    case 0:
        ts_element_set_int(ts_map_edit_object(edit, object), "x", x * 12);
        break;
    case 1:
        ts_map_edit_remove_object(edit, object);
        break;
    case 2:
        ts_element_set_int(ts_map_edit_add_object(edit, objects->key), "y", y * 12);
        break;
    case 3:
        ts_element_set_int(ts_map_edit_layer(edit, tiles), "visible", x % 2);
        break;
    default:
        ts_cells_set(ts_map_edit_cells(edit, tiles), x, y, ts_random_gid(rand, 0, FALSE));
    }
    return ts_map_edit_finish(edit);
}

static void change_at_random(TsViewState *state, TsMap **map, GRand *rand)
{
    int choice = g_rand_int_range(rand, 0, 6);
    if (choice == 0) {
        state->camera.corner.x += g_rand_int_range(rand, -40, 40);
        state->camera.corner.y += g_rand_int_range(rand, -40, 40);
    } else if (choice == 1) {
        state->width += g_rand_int_range(rand, -8, 8);
    } else if (choice == 2) {
        state->time_ms += 70;
    } else {
        g_autoptr(TsMap) old = *map;
        state->scene.map = *map = edited_at_random(old, rand);
    }
}

static guint64 differences_from_a_new_view(TsView *view, const TsViewState *state)
{
    g_autoptr(TsView) fresh = ts_view_new();
    ts_view_update(fresh, state, 0);
    /* cairo's antialiasing of outlines depends a little on the clip. */
    return ts_picture_differences(ts_view_surface(view), ts_view_surface(fresh), 48);
}

static void test_any_changes_end_in_the_same_picture(void)
{
    static const double scales[] = {0.05, 0.125, 0.3, 0.5, 1, 1.5, 3};
    for (guint seed = 0; seed < 42; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(TsMap) map = ts_random_map(rand, TS_RANDOM_TILE_OBJECTS | TS_RANDOM_SHAPES);
        g_autoptr(TsView) view = ts_view_new();
        TsViewState state = state_of(map, scales[seed % G_N_ELEMENTS(scales)]);
        for (int step = 0; step < 12; step++) {
            ts_view_update(view, &state, 0);
            g_test_message("seed %u, step %d", seed, step);
            g_assert_cmpuint(differences_from_a_new_view(view, &state), ==, 0);
            change_at_random(&state, &map, rand);
        }
    }
}

static TsMap *large_map(void)
{
    ts_picture_save_letters("tiles.png", "rgb");
    g_autoptr(TsMap) empty = ts_picture_map(
        "<map width='500' height='500' tilewidth='16' tileheight='16'><tileset firstgid='1' "
        "tilewidth='1' tileheight='1' tilerendersize='grid'><image source='tiles.png'/><tile "
        "id='2'>"
        "<animation><frame tileid='0' duration='100'/><frame tileid='1' "
        "duration='100'/></animation>"
        "</tile></tileset></map>");
    TsMapEdit *edit = ts_map_edit_begin(empty);
    TsKey layer =
        ts_map_edit_insert_layer(edit, 0, 0, ts_map_edit_new_layer(edit, TS_LAYER_TILES, ""));
    ts_cells_fill(ts_map_edit_cells(edit, layer), (TsRect){0, 0, 500, 500}, 1);
    return ts_map_edit_finish(edit);
}

static TsMap *with_cell(const TsMap *map, TsGid gid)
{
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_cells_set(ts_map_edit_cells(edit, map->layers[0].key), 250, 250, gid);
    return ts_map_edit_finish(edit);
}

static guint64 pixels_to_reach(TsView *view, const TsViewState *state)
{
    g_assert_true(ts_view_update(view, state, 0));
    return ts_view_pixels_drawn(view);
}

static void test_only_what_changed_is_drawn(void)
{
    g_autoptr(TsMap) map = large_map();
    g_autoptr(TsMap) painted = with_cell(map, 3);
    g_autoptr(TsView) view = ts_view_new();
    TsViewState state = state_of(map, 1);
    g_assert_cmpuint(pixels_to_reach(view, &state), ==, 200 * 150);
    state.time_ms = 1000;
    g_assert_cmpuint(pixels_to_reach(view, &state), ==, 0);
    g_assert_cmpuint(ts_view_next_change(view), ==, TS_TIME_STILL);
    state.camera.corner.x += 5;
    g_assert_cmpuint(pixels_to_reach(view, &state), ==, 5 * 150);
    state.scene.map = painted;
    g_assert_cmpuint(pixels_to_reach(view, &state), <, 24 * 24);
    g_assert_cmpuint(ts_view_next_change(view), ==, 1100);
    state.time_ms = 1100;
    g_assert_cmpuint(pixels_to_reach(view, &state), ==, 16 * 16);
    ts_view_invalidate(view);
    g_assert_cmpuint(pixels_to_reach(view, &state), ==, 200 * 150);
}

static void test_a_tight_budget_takes_several_frames(void)
{
    g_autoptr(TsMap) map = large_map();
    g_autoptr(TsView) view = ts_view_new();
    TsViewState state = state_of(map, 1);
    state.width = state.height = 1000;
    g_assert_true(ts_view_update(view, &state, 1));
    state.camera = ts_camera_new(2, (TsPoint){4000, 4000}, (TsPoint){100, 75});
    g_assert_false(ts_view_update(view, &state, 1));
    /* The old picture stands in for the corner that was not reached. */
    g_assert_cmphex(ts_picture_at(ts_view_surface(view), 990, 990), ==, 0xffff0000);
    for (int frames = 0; !ts_view_update(view, &state, 1); frames++)
        g_assert_cmpint(frames, <, 100);
    g_assert_cmpuint(differences_from_a_new_view(view, &state), ==, 0);
}

void ts_add_view_tests(void)
{
    g_test_add_func("/view/any-changes-end-in-the-same-picture",
                    test_any_changes_end_in_the_same_picture);
    g_test_add_func("/view/only-what-changed-is-drawn", test_only_what_changed_is_drawn);
    g_test_add_func("/view/a-tight-budget-takes-several-frames",
                    test_a_tight_budget_takes_several_frames);
}
