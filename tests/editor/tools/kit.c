#include "editor/document/kit.h"
#include "editor/tools/palette.h"
#include "tests/editor/tools/suites.h"

static const char *label_in_hand(const TsDesk *desk)
{
    return ts_tile_text(ts_stamp_tile(ts_toolbox_stamp(desk->toolbox)), "palette.label");
}

/* A bit for each edge and corner at which the wall there goes on. */
static guint joins_at(const TsDesk *desk, int x, int y)
{
    const TsTile *tile = ts_map_tile(ts_desk_map(desk), ts_desk_gid(desk, "Blocks", x, y));
    g_autoptr(GPtrArray) sets = ts_terrain_sets(tile->tileset);
    guint joins = 0;
    for (guint i = 0; i < sets->len * TS_WANG_PLACES; i++) {
        TsWangId id = ts_terrain_id_of(sets->pdata[i / TS_WANG_PLACES], tile->id, 0);
        joins |= (ts_wang_color(id, i % TS_WANG_PLACES) != 0) << i % TS_WANG_PLACES;
    }
    return joins;
}

enum { UP = 1, RIGHT = 4, DOWN_RIGHT = 8, DOWN = 16, LEFT = 64 };

static void walls_join_up_and_part_when_erased(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_TOP_DOWN);
    g_assert_cmpstr(label_in_hand(desk), ==, "Wall");
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){5, 3}, (TsCell){7, 3});
    g_assert_cmphex(joins_at(desk, 6, 3), ==, LEFT | RIGHT);
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){5, 4}, (TsCell){6, 4});
    g_assert_cmphex(joins_at(desk, 5, 3), ==, RIGHT | DOWN_RIGHT | DOWN);
    ts_desk_key(desk, 'e');
    ts_desk_click(desk, TS_MOUSE_LEFT, 6, 3);
    g_assert_cmphex(joins_at(desk, 5, 3), ==, DOWN);
    g_assert_cmphex(joins_at(desk, 5, 4), ==, UP | RIGHT);
    g_assert_cmphex(joins_at(desk, 7, 3), ==, 0);

    ts_desk_key(desk, 'b');
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){10, 2}, (TsCell){13, 5});
    g_assert_cmphex(joins_at(desk, 11, 3), ==, UP | RIGHT);
}

static void each_thing_lands_on_its_layer_which_is_made_if_need_be(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_TOP_DOWN);
    ts_layers_remove(desk->document, ts_desk_layer(desk, "Blocks")->key);
    ts_layers_remove(desk->document, ts_desk_layer(desk, "Objects")->key);
    static const char *const labels[] = {"Sand", "Bush", "Torch", "Chaser"};
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++) {
        ts_desk_take(desk, labels[i]);
        ts_desk_click(desk, TS_MOUSE_LEFT, 8, 8);
    }
    const TsMap *map = ts_desk_map(desk);
    for (guint i = 0; i < G_N_ELEMENTS(labels); i++) {
        const TsLayer *layer = &map->layers[i];
        const TsTile *tile = layer->cells ? ts_map_tile(map, ts_cells_get(layer->cells, 8, 8))
                                          : ts_layer_object(layer, 0)->tile;
        g_assert_cmpstr(layer->name, ==, ts_kit_layer_name(i));
        g_assert_cmpstr(ts_tile_text(tile, "palette.label"), ==, labels[i]);
    }
    for (guint i = G_N_ELEMENTS(labels); i-- > 1;) {
        ts_desk_click(desk, TS_MOUSE_RIGHT, 8, 8);
        g_assert_cmpstr(label_in_hand(desk), ==, labels[i]);
        ts_desk_key(desk, 'e');
        ts_desk_click(desk, TS_MOUSE_LEFT, 8, 8);
        ts_desk_key(desk, 'b');
    }
    ts_desk_click(desk, TS_MOUSE_RIGHT, 8, 8);
    g_assert_cmpstr(label_in_hand(desk), ==, "Sand");
}

static void things_are_one_to_a_cell_and_the_hero_is_moved(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_TOP_DOWN);
    ts_desk_take(desk, "Coin");
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){4, 9}, (TsCell){16, 9});
    g_assert_cmpuint(ts_desk_count(desk, "coin"), ==, 12);
    ts_desk_take(desk, "Heart");
    ts_desk_click(desk, TS_MOUSE_LEFT, 8, 9);
    ts_desk_take(desk, "Hero");
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){6, 9}, (TsCell){20, 9});
    g_assert_cmpuint(ts_desk_count(desk, "coin"), ==, 11);
    g_assert_cmpuint(ts_desk_count(desk, "hero"), ==, 1);
    g_assert_cmpfloat(ts_desk_object(desk, 1)->x, ==, 20 * 16);
    g_assert_cmpfloat(ts_desk_object(desk, 1)->y, ==, 10 * 16);
}

static void door_takes_the_place_of_the_wall_in_one_step(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_TOP_DOWN);
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){8, 3}, (TsCell){8, 7});
    ts_desk_take(desk, "Gold door");
    ts_desk_click(desk, TS_MOUSE_LEFT, 8, 5);
    g_assert_cmpuint(ts_desk_gid(desk, "Blocks", 8, 5), ==, 0);
    g_assert_cmphex(joins_at(desk, 8, 4), ==, UP);
    ts_document_undo(desk->document);
    g_assert_cmphex(joins_at(desk, 8, 5), ==, UP | DOWN);
    g_assert_cmpuint(ts_desk_count(desk, "door"), ==, 0);

    ts_desk_take(desk, "Hero");
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){8, 5}, (TsCell){12, 5});
    g_assert_cmphex(joins_at(desk, 8, 5), ==, UP | DOWN);
}

static void eraser_spares_the_ground_under_what_it_takes(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_TOP_DOWN);
    ts_desk_key(desk, 'e');
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){11, 9}, (TsCell){17, 9});
    g_assert_cmpuint(ts_desk_count(desk, "coin"), ==, 0);
    for (int x = 11; x <= 17; x++)
        g_assert_cmpuint(ts_desk_gid(desk, "Ground", x, 9), ==, 1);

    ts_desk_take(desk, "Path");
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){5, 7}, (TsCell){7, 7});
    ts_desk_take(desk, "Wall");
    ts_desk_click(desk, TS_MOUSE_LEFT, 2, 2);
    ts_desk_key(desk, 'e');
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){5, 7}, (TsCell){7, 7});
    g_assert_cmpuint(ts_desk_gid(desk, "Ground", 6, 7), <=, 1);
}

static void walls_hold_a_fill_of_the_ground(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_TOP_DOWN);
    ts_desk_key(desk, 'p');
    desk->modifiers = TS_CONTROL;
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){7, 2}, (TsCell){11, 6});
    desk->modifiers = 0;
    ts_desk_key(desk, 'f');
    ts_desk_take(desk, "Planks");
    ts_desk_click(desk, TS_MOUSE_LEFT, 9, 4);
    g_assert_cmpuint(ts_desk_gid(desk, "Ground", 8, 3), ==, 8);
    g_assert_cmpuint(ts_desk_gid(desk, "Ground", 12, 3), ==, 1);
    ts_desk_take(desk, "Crate");
    ts_desk_click(desk, TS_MOUSE_LEFT, 7, 4);
    g_assert_cmpuint(ts_desk_gid(desk, "Blocks", 11, 6), ==, 274);
}

static void palette_follows_the_mode_and_offers_things_to_any_map(void)
{
    g_autoptr(TsDesk) level = ts_desk_level(TS_NEW_PLATFORM);
    g_autoptr(TsPalette) palette = ts_palette_new(ts_desk_map(level));
    g_assert_cmpstr(palette->items[0].label, ==, "Earth");
    g_assert_cmpint(ts_palette_find(palette, ts_map_tile(ts_desk_map(level),
                                                         ts_desk_gid(level, "Blocks", 3, 16))),
                    ==, 0);
    ts_desk_click(level, TS_MOUSE_LEFT, 1, 1);
    g_assert_true(ts_palette_is_current(palette, ts_desk_map(level)));
    ts_owners_remove_property(level->document, (TsOwners){TS_OWNER_MAP}, "play.mode");
    g_assert_false(ts_palette_is_current(palette, ts_desk_map(level)));

    g_autoptr(TsDesk) other = ts_desk_draw(TS_DESK_SQUARE, "22", NULL);
    ts_desk_take(other, "Hero");
    ts_desk_click(other, TS_MOUSE_LEFT, 1, 0);
    ts_desk_take_gid(other, 3);
    ts_desk_click(other, TS_MOUSE_LEFT, 0, 0);
    ts_assert_floor(other, "32");
    ts_desk_save(other, NULL);
    g_autofree char *text = ts_test_read(ts_document_path(other->document));
    ts_assert_contains(text, "source=\"" TS_KIT_NAME "/kit.tsx\"");
}

void add_kit_tests(void)
{
    g_test_add_func("/kit/door-takes-the-place-of-the-wall-in-one-step",
                    door_takes_the_place_of_the_wall_in_one_step);
    g_test_add_func("/kit/walls-join-up-and-part-when-erased", walls_join_up_and_part_when_erased);
    g_test_add_func("/kit/each-thing-lands-on-its-layer-which-is-made-if-need-be",
                    each_thing_lands_on_its_layer_which_is_made_if_need_be);
    g_test_add_func("/kit/things-are-one-to-a-cell-and-the-hero-is-moved",
                    things_are_one_to_a_cell_and_the_hero_is_moved);
    g_test_add_func("/kit/eraser-spares-the-ground-under-what-it-takes",
                    eraser_spares_the_ground_under_what_it_takes);
    g_test_add_func("/kit/walls-hold-a-fill-of-the-ground", walls_hold_a_fill_of_the_ground);
    g_test_add_func("/kit/palette-follows-the-mode-and-offers-things-to-any-map",
                    palette_follows_the_mode_and_offers_things_to_any_map);
}
