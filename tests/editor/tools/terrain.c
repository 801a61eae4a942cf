#include "tests/editor/tools/suites.h"

#define FIELD "111111/111111/111111/111111/111111/111111"

/* Tile n has the second terrain at those of its four corners or edges whose bit in n is set. */
static void write_tileset(const char *kind, const char *more)
{
    g_autoptr(GString) text = g_string_new(
        "<tileset name='t' tilewidth='16' tileheight='16'><image source='tiles.png'/>");
    gboolean is_old = !kind;
    g_string_append(text, more);
    if (is_old)
        g_string_append(text,
                        "<terraintypes><terrain name='a'/><terrain name='b'/></terraintypes>");
    else
        g_string_append_printf(
            text,
            "<wangsets><wangset name='s' type='%s'><wangcolor name='a'/><wangcolor name='b'/>",
            kind);
    for (guint n = 0; n < 16; n++) {
        guint a = n & 1, b = n >> 1 & 1, c = n >> 2 & 1, d = n >> 3;
        /* With turns allowed, one tile of each shape is enough. */
        if (*more && !strchr("\x10\x11\x13\x15\x17\x1f", (int)n + 16))
            continue;
        if (is_old)
            g_string_append_printf(text, "<tile id='%u' terrain='%u,%u,%u,%u'/>", n, d, a, c, b);
        else
            g_string_append_printf(text, "<wangtile tileid='%u' wangid='%s%u,0,%u,0,%u,0,%u%s'/>",
                                   n, *kind == 'c' ? "0," : "", a + 1, b + 1, c + 1, d + 1,
                                   *kind == 'c' ? "" : ",0");
    }
    g_string_append(text, is_old ? "</tileset>" : "</wangset></wangsets></tileset>");
    g_free(ts_test_write("tiles.tsx", text->str));
}

static void take_terrain(TsDesk *desk, guint set, guint color)
{
    g_autoptr(GPtrArray) sets = ts_terrain_sets(ts_desk_map(desk)->tilesets[0].tileset);
    ts_toolbox_set_terrain(desk->toolbox, sets->pdata[set], color);
}

static TsWangId colors_at(const TsDesk *desk, TsCell cell)
{
    TsGid gid = ts_cells_get(ts_document_layer(desk->document)->cells, cell.x, cell.y);
    return ts_terrain_id_of(ts_toolbox_terrain(desk->toolbox, NULL), (gid & ~TS_GID_FLAGS) - 1,
                            gid & TS_GID_FLAGS);
}

static void assert_seamless(const TsDesk *desk)
{
    const TsGrid *grid = &ts_desk_map(desk)->grid;
    for (int i = 0; i < grid->width * grid->height * TS_WANG_PLACES; i++) {
        TsCell cell = {i / TS_WANG_PLACES % grid->width, i / TS_WANG_PLACES / grid->width};
        guint place = i % TS_WANG_PLACES;
        TsWangId own = colors_at(desk, cell),
                 theirs = colors_at(desk, ts_wang_neighbour(grid, cell, place));
        if (own && theirs)
            g_assert_cmpuint(ts_wang_color(own, place), ==,
                             ts_wang_color(theirs, (place + 4) % TS_WANG_PLACES));
    }
}

static void corner_sets_and_old_terrains_paint_four_cells_round_a_corner(void)
{
    for (guint is_old = 0; is_old < 2; is_old++) {
        write_tileset(is_old ? NULL : "corner", "");
        g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "111/111", NULL);
        take_terrain(desk, 0, 2);
        ts_desk_click_point(desk, (TsPoint){18, 15}, 1);
        ts_assert_floor(desk, "351/291");
        ts_desk_click(desk, TS_MOUSE_RIGHT, 2, 0);
        ts_desk_click_point(desk, (TsPoint){18, 15}, 1);
        ts_assert_floor(desk, "111/111");
    }
}

static void edge_set_follows_the_stroke(void)
{
    write_tileset("edge", "");
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1111/1111", NULL);
    take_terrain(desk, 0, 2);
    ts_desk_drag_points(desk, TS_MOUSE_LEFT, (TsPoint){14, 8}, (TsPoint){56, 8});
    ts_assert_floor(desk, "3bb9/1111");
}

static void strokes_leave_no_seams_on_any_grid_and_use_turned_tiles(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    for (guint i = 0; i < 2 * TS_DESK_GRID_COUNT; i++) {
        write_tileset(i % 2 ? "edge" : "corner", i < 4 ? "<transformations rotate='1'/>" : "");
        g_autoptr(TsDesk) desk = ts_desk_draw(ts_desk_grid(i / 2), FIELD, NULL);
        for (guint stroke = 0; stroke < 8; stroke++) {
            take_terrain(desk, 0, 2 - stroke % 2);
            desk->modifiers = stroke % 3 ? 0 : TS_CONTROL;
            ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){g_rand_int_range(random, 0, 6), 1},
                         (TsCell){g_rand_int_range(random, 0, 6), 4});
            assert_seamless(desk);
        }
        g_assert_true(ts_document_is_modified(desk->document));
    }
}

static void terrain_with_no_direct_transition_gets_one_between(void)
{
    g_autoptr(GString) text = g_string_new(
        "<tileset name='t' tilewidth='8' tileheight='8'><image source='tiles.png'/><wangsets>"
        "<wangset type='corner'><wangcolor/><wangcolor/><wangcolor/>");
    for (guint n = 0; n < 32; n++) {
        guint low = 1 + n / 16;
        g_string_append_printf(text, "<wangtile tileid='%u' wangid='0,%u,0,%u,0,%u,0,%u'/>", n,
                               low + (n & 1), low + (n >> 1 & 1), low + (n >> 2 & 1),
                               low + (n >> 3 & 1));
    }
    g_free(
        ts_test_write("tiles.tsx", g_string_append(text, "</wangset></wangsets></tileset>")->str));
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, FIELD, NULL);
    take_terrain(desk, 0, 3);
    ts_desk_click_point(desk, (TsPoint){48, 48}, 1);
    assert_seamless(desk);
    g_assert_cmphex(colors_at(desk, (TsCell){3, 3}), ==, 0x0300020002000200);
    g_assert_cmpuint(ts_desk_gid(desk, "Floor", 0, 0), ==, 1);
}

static void mixed_set_grows_on_an_empty_layer_and_is_rubbed_out(void)
{
    g_autoptr(TsDesk) desk = ts_desk_level(TS_NEW_PLATFORM);
    take_terrain(desk, 1, 1);
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){5, 5}, (TsCell){8, 5});
    g_assert_cmpstr(ts_document_layer(desk->document)->name, ==, "Blocks");
    g_assert_cmphex(colors_at(desk, (TsCell){6, 5}), ==, 0x0101010101010101);
    g_assert_cmphex(colors_at(desk, (TsCell){4, 4}), ==, 0x0000000101010000);
    assert_seamless(desk);
    take_terrain(desk, 1, 0);
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){5, 5}, (TsCell){8, 5});
    g_assert_cmpuint(ts_desk_gid(desk, "Blocks", 6, 5), ==, 0);
}

void add_terrain_tests(void)
{
    g_test_add_func("/terrain/corner-sets-and-old-terrains-paint-four-cells-round-a-corner",
                    corner_sets_and_old_terrains_paint_four_cells_round_a_corner);
    g_test_add_func("/terrain/edge-set-follows-the-stroke", edge_set_follows_the_stroke);
    g_test_add_func("/terrain/strokes-leave-no-seams-on-any-grid-and-use-turned-tiles",
                    strokes_leave_no_seams_on_any_grid_and_use_turned_tiles);
    g_test_add_func("/terrain/terrain-with-no-direct-transition-gets-one-between",
                    terrain_with_no_direct_transition_gets_one_between);
    g_test_add_func("/terrain/mixed-set-grows-on-an-empty-layer-and-is-rubbed-out",
                    mixed_set_grows_on_an_empty_layer_and_is_rubbed_out);
}
