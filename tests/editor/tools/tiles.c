#include "editor/document/region.h"
#include "tests/editor/tools/suites.h"

static void count_cell(TsCell cell, TsGid gid, gpointer count)
{
    ++*(guint *)count;
}

static guint count_cells(const TsCells *cells)
{
    guint count = 0;
    ts_region_foreach(cells, count_cell, &count);
    return count;
}

static gboolean touch(const TsGrid *grid, TsCell a, TsCell b)
{
    for (guint place = 0; place < TS_WANG_PLACES; place++) {
        if (ts_cell_equal(ts_wang_neighbour(grid, a, place), b))
            return TRUE;
    }
    return FALSE;
}

static void fast_stroke_has_no_gaps_and_is_one_step_on_every_grid(void)
{
    for (guint i = 0; i < TS_DESK_GRID_COUNT; i++) {
        g_autoptr(TsDesk) desk = ts_desk_draw(
            ts_desk_grid(i), "........./........./........./........./.........", NULL);
        ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){1, 1}, (TsCell){7, 3});
        g_autoptr(TsCells) left = ts_cells_copy(ts_desk_layer(desk, "Floor")->cells);
        TsCell at = {1, 1};
        ts_cells_set(left, 1, 1, 0);
        for (int n = 0; n < 45; n++) {
            TsCell next = {n / 5, n % 5};
            if (ts_cells_get(left, next.x, next.y) && touch(&ts_desk_map(desk)->grid, at, next)) {
                ts_cells_set(left, next.x, next.y, 0);
                at = next;
                n = 0;
            }
        }
        g_assert_cmpint(at.x, ==, 7);
        ts_document_undo(desk->document);
        g_assert_cmpuint(count_cells(ts_desk_layer(desk, "Floor")->cells), ==, 0);
    }
}

static void stamp_is_captured_turned_stored_and_recalled(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "12..../34..../......", NULL);
    ts_desk_drag(desk, TS_MOUSE_RIGHT, (TsCell){0, 0}, (TsCell){1, 1});
    desk->modifiers = TS_CONTROL;
    ts_desk_key(desk, '3');
    desk->modifiers = 0;
    ts_desk_key(desk, 'z');
    ts_desk_click(desk, TS_MOUSE_LEFT, 3, 1);
    g_assert_cmphex(ts_desk_gid(desk, "Floor", 2, 0), ==, 3 | TS_GID_FLIP_DIAGONAL | TS_GID_FLIP_X);
    ts_desk_key(desk, '3');
    ts_desk_key(desk, 'x');
    ts_desk_click(desk, TS_MOUSE_LEFT, 5, 2);
    ts_assert_floor(desk, "1231../344221/....43");
}

static void turns_come_full_circle_and_keep_neighbours_together(void)
{
    for (guint i = 0; i < TS_DESK_GRID_COUNT; i++) {
        g_autoptr(TsDesk) desk = ts_desk_draw(ts_desk_grid(i), ".", NULL);
        const TsGrid *grid = &ts_desk_map(desk)->grid;
        TsCell pivot = {3, 4}, around[TS_MAX_NEIGHBOURS];
        guint sides = ts_cell_neighbours(grid, pivot, around);
        TsGid gid = 1 | TS_GID_FLIP_X;
        for (guint side = 0; side < sides; side++) {
            TsCell turned = ts_cell_turn(grid, around[side], pivot, TS_TURN_LEFT);
            TsPoint a = ts_grid_cell_centre(grid, pivot), b = ts_grid_cell_centre(grid, turned);
            g_assert_true(ts_cell_equal(turned, around[(side + sides - 1) % sides]));
            g_assert_cmpfloat(ts_segment_distance(a, b, b), <, 18);
            g_assert_cmphex(ts_gid_turn(grid, ts_gid_turn(grid, gid, TS_TURN_LEFT), TS_TURN_RIGHT),
                            ==, gid);
            gid = ts_gid_turn(grid, gid, TS_TURN_RIGHT);
            g_assert_cmpint(gid == (1 | TS_GID_FLIP_X), ==, side == sides - 1);
        }
    }
}

static void random_mode_draws_from_the_stamp(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(ts_desk_grid(TS_DESK_GRID_COUNT - 1), "23", NULL);
    ts_desk_drag(desk, TS_MOUSE_RIGHT, (TsCell){0, 0}, (TsCell){1, 0});
    ts_desk_key(desk, 'd');
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){-200, -5}, (TsCell){199, -5});
    guint counts[4] = {0};
    for (int x = -200; x < 200; x++)
        counts[ts_desk_gid(desk, "Floor", x, -5)]++;
    g_assert_cmpuint(counts[2] + counts[3], ==, 400);
    g_assert_cmpuint(MIN(counts[2], counts[3]), >, 100);
}

static void shapes_are_drawn_by_dragging(void)
{
    static const struct {
        TsToolId tool;
        TsModifiers modifiers;
        TsCell to;
        const char *rows;
    } cases[] = {
        {TS_TOOL_LINE, 0, {4, 4}, "1..../.1.../..1../...1./....1"},
        {TS_TOOL_LINE, TS_SHIFT, {4, 1}, "11111/...../...../...../....."},
        {TS_TOOL_RECTANGLE, 0, {2, 1}, "111../111../...../...../....."},
        {TS_TOOL_RECTANGLE, TS_CONTROL | TS_SHIFT, {3, 1}, "1111./1..1./1..1./1111./....."},
        {TS_TOOL_ELLIPSE, 0, {4, 4}, ".111./11111/11111/11111/.111."},
        {TS_TOOL_ELLIPSE, TS_CONTROL, {4, 4}, ".111./11.11/1...1/11.11/.111."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsDesk) desk =
            ts_desk_draw(TS_DESK_SQUARE, "...../...../...../...../.....", NULL);
        desk->modifiers = cases[i].modifiers;
        ts_toolbox_set_tool(desk->toolbox, cases[i].tool);
        ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){0, 0}, cases[i].to);
        ts_assert_floor(desk, cases[i].rows);
    }
}

static void shift_click_draws_a_line_and_escape_takes_a_stroke_back(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "..../....", NULL);
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    desk->modifiers = TS_SHIFT;
    ts_desk_click(desk, TS_MOUSE_LEFT, 3, 0);
    ts_toolbox_press(desk->toolbox, &(TsPointer){{8, 24}, .button = TS_MOUSE_LEFT});
    ts_assert_floor(desk, "1111/1...");
    g_assert_true(ts_toolbox_key(desk->toolbox, TS_KEY_ESCAPE, 0));
    ts_toolbox_move(desk->toolbox, &(TsPointer){{40, 24}});
    ts_assert_floor(desk, "1111/....");
}

static void fill_stops_at_other_tiles_and_at_the_selection(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "..2../.2.../2....", NULL);
    ts_desk_key(desk, 'f');
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    ts_select_rect(desk->document, (TsRect){2, 0, 2, 2}, TS_SELECT_REPLACE);
    ts_desk_click(desk, TS_MOUSE_LEFT, 3, 0);
    ts_desk_click(desk, TS_MOUSE_LEFT, 4, 2);
    ts_assert_floor(desk, "1121./1211./2....");
    ts_assert_contains(desk->notices->str, "Only the selection");
    desk->modifiers = TS_SHIFT;
    ts_desk_take_gid(desk, 5);
    ts_desk_click(desk, TS_MOUSE_LEFT, 3, 0);
    ts_assert_floor(desk, "1155./1255./2....");
}

static void flood_slowly(const TsCells *cells, const TsGrid *grid, TsRect bounds, TsCells *mask)
{
    g_autoptr(GArray) front = g_array_new(FALSE, TRUE, sizeof(TsCell));
    g_array_set_size(front, 1);
    for (guint i = 0; i < front->len; i++) {
        TsCell cell = g_array_index(front, TsCell, i), around[TS_MAX_NEIGHBOURS];
        if (!ts_rect_contains(bounds, cell.x, cell.y) || ts_cells_get(mask, cell.x, cell.y) ||
            ts_cells_get(cells, cell.x, cell.y) != ts_cells_get(cells, 0, 0))
            continue;
        ts_cells_set(mask, cell.x, cell.y, 1);
        g_array_append_vals(front, around, ts_cell_neighbours(grid, cell, around));
    }
}

static void flood_by_chunks_agrees_with_flood_by_cells(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    TsRect bounds = {-70, -40, 170, 140};
    for (guint round = 0; round < 2 * TS_DESK_GRID_COUNT; round++) {
        g_autoptr(TsDesk) desk = ts_desk_draw(ts_desk_grid(round / 2), ".", NULL);
        g_autoptr(TsCells) cells = ts_cells_new(), expected = ts_cells_new();
        for (int wall = 0; wall < 4; wall++)
            ts_cells_fill(cells,
                          (TsRect){g_rand_int_range(random, -70, 90),
                                   g_rand_int_range(random, -60, 90), wall % 2 ? 2 : 120,
                                   wall % 2 ? 120 : 2},
                          1);
        flood_slowly(cells, &ts_desk_map(desk)->grid, bounds, expected);
        g_autoptr(TsCells) mask =
            ts_region_flood(cells, &ts_desk_map(desk)->grid, (TsCell){0}, bounds);
        g_assert_true(ts_cells_equal(mask, expected));
    }
}

static void selections_combine(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "11.1/.1.1", NULL);
    ts_desk_key(desk, 'w');
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    ts_assert_cells(desk, ts_selection_cells(desk->document), "11../.1..");
    ts_desk_key(desk, 's');
    ts_desk_click(desk, TS_MOUSE_LEFT, 3, 0);
    ts_desk_key(desk, 'r');
    desk->modifiers = TS_CONTROL;
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){1, 0}, (TsCell){1, 1});
    ts_assert_cells(desk, ts_selection_cells(desk->document), "1..1/...1");
    desk->modifiers = TS_CONTROL | TS_SHIFT;
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){0, 0}, (TsCell){3, 0});
    desk->modifiers = TS_SHIFT;
    ts_desk_click(desk, TS_MOUSE_LEFT, 2, 1);
    ts_assert_cells(desk, ts_selection_cells(desk->document), "1..1/..1.");
}

static void eraser_takes_strokes_and_rectangles(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "1111/1111/1111", NULL);
    ts_desk_key(desk, 'e');
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){0, 0}, (TsCell){2, 0});
    ts_desk_drag(desk, TS_MOUSE_RIGHT, (TsCell){2, 1}, (TsCell){3, 2});
    ts_assert_floor(desk, "...1/11../11..");
}

static void locked_and_hidden_layers_refuse_with_a_notice(void)
{
    static const char *const cases[][3] = {{"locked", "1", "is locked"},
                                           {"visible", "0", "is hidden"}};
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "2.", NULL);
        ts_owners_set_attribute(desk->document,
                                (TsOwners){TS_OWNER_LAYER, ts_desk_layer(desk, "Floor")->key},
                                cases[i][0], cases[i][1]);
        for (TsToolId tool = TS_TOOL_FILL; tool <= TS_TOOL_ERASER + 1; tool++) {
            ts_toolbox_set_tool(desk->toolbox, tool > TS_TOOL_ERASER ? TS_TOOL_BRUSH : tool);
            g_string_truncate(desk->notices, 0);
            ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){0, 0}, (TsCell){1, 0});
            ts_assert_contains(desk->notices->str, cases[i][2]);
            ts_assert_floor(desk, "2.");
        }
    }
}

static void keyboard_alone_paints(void)
{
    g_autoptr(TsDesk) desk = ts_desk_draw(TS_DESK_SQUARE, "...../...../.....", NULL);
    ts_desk_key(desk, TS_KEY_UP);
    ts_desk_key(desk, TS_KEY_ENTER);
    ts_desk_key(desk, TS_KEY_DOWN);
    ts_desk_key(desk, TS_KEY_DOWN);
    desk->modifiers = TS_SHIFT;
    ts_desk_key(desk, TS_KEY_LEFT);
    ts_desk_key(desk, TS_KEY_LEFT);
    ts_assert_floor(desk, "..1../...../111..");
    ts_document_undo(desk->document);
    ts_assert_floor(desk, "..1../...../.....");
}

void add_tile_tests(void)
{
    g_test_add_func("/tiles/fast-stroke-has-no-gaps-and-is-one-step-on-every-grid",
                    fast_stroke_has_no_gaps_and_is_one_step_on_every_grid);
    g_test_add_func("/tiles/stamp-is-captured-turned-stored-and-recalled",
                    stamp_is_captured_turned_stored_and_recalled);
    g_test_add_func("/tiles/turns-come-full-circle-and-keep-neighbours-together",
                    turns_come_full_circle_and_keep_neighbours_together);
    g_test_add_func("/tiles/random-mode-draws-from-the-stamp", random_mode_draws_from_the_stamp);
    g_test_add_func("/tiles/shapes-are-drawn-by-dragging", shapes_are_drawn_by_dragging);
    g_test_add_func("/tiles/shift-click-draws-a-line-and-escape-takes-a-stroke-back",
                    shift_click_draws_a_line_and_escape_takes_a_stroke_back);
    g_test_add_func("/tiles/fill-stops-at-other-tiles-and-at-the-selection",
                    fill_stops_at_other_tiles_and_at_the_selection);
    g_test_add_func("/tiles/flood-by-chunks-agrees-with-flood-by-cells",
                    flood_by_chunks_agrees_with_flood_by_cells);
    g_test_add_func("/tiles/selections-combine", selections_combine);
    g_test_add_func("/tiles/eraser-takes-strokes-and-rectangles",
                    eraser_takes_strokes_and_rectangles);
    g_test_add_func("/tiles/locked-and-hidden-layers-refuse-with-a-notice",
                    locked_and_hidden_layers_refuse_with_a_notice);
    g_test_add_func("/tiles/keyboard-alone-paints", keyboard_alone_paints);
}
