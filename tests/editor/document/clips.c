#include "tests/editor/document/suites.h"

#define THINGS                                                                                     \
    "<objectgroup id='2' name='Things'><object id='1' type='switch' gid='5' x='0' y='16'/>"        \
    "<object id='2' type='gate' x='16' y='0' width='16' height='16'><properties>"                  \
    "<property name='outside' type='object' value='3'/>"                                           \
    "<property name='switch' type='object' value='1'/></properties></object>"                      \
    "<object id='3' x='72' y='24'><point/></object></objectgroup>"

static TsDesk *desk_with_a_piece(void)
{
    TsDesk *desk = ts_desk_draw(TS_DESK_SQUARE, "12.33/.....", THINGS);
    ts_select_rect(desk->document, (TsRect){0, 0, 2, 1}, TS_SELECT_REPLACE);
    return desk;
}

static void moved_piece_takes_its_objects_and_uncovers_what_it_passed(void)
{
    g_autoptr(TsDesk) desk = desk_with_a_piece();
    ts_toolbox_set_tool(desk->toolbox, TS_TOOL_SELECT_AREA);
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){0, 0}, (TsCell){3, 0});
    ts_assert_floor(desk, "...12/.....");
    ts_desk_key(desk, TS_KEY_DOWN);
    ts_desk_key(desk, TS_KEY_LEFT);
    ts_assert_floor(desk, "...33/..12.");
    g_assert_cmpfloat(ts_desk_object(desk, 1)->x, ==, 32);
    g_assert_cmpfloat(ts_desk_object(desk, 2)->y, ==, 16);
    g_assert_cmpfloat(ts_desk_object(desk, 3)->x, ==, 72);
    ts_document_undo(desk->document);
    ts_document_undo(desk->document);
    ts_assert_floor(desk, "12.33/.....");
    ts_assert_cells(desk, ts_selection_cells(desk->document), "11.../.....");
}

static void flipped_piece_mirrors_tiles_and_objects(void)
{
    g_autoptr(TsDesk) desk = desk_with_a_piece();
    ts_selection_flip(desk->document, FALSE);
    g_assert_cmphex(ts_desk_gid(desk, "Floor", 0, 0), ==, 2 | TS_GID_FLIP_X);
    g_assert_cmphex(ts_desk_object(desk, 1)->gid, ==, 5 | TS_GID_FLIP_X);
    g_assert_cmpfloat(ts_desk_object(desk, 1)->x, ==, 16);
    g_assert_cmpfloat(ts_desk_object(desk, 2)->x, ==, 0);
}

static void objects_stay_on_their_tiles_on_every_grid(void)
{
    for (guint i = 0; i < 2 * TS_DESK_GRID_COUNT; i++) {
        g_autoptr(TsDesk) desk = ts_desk_draw(
            ts_desk_grid(i / 2),
            "......../......../..121.../..13..../......../......../......../........", NULL);
        const TsGrid grid = ts_desk_map(desk)->grid;
        ts_toolbox_set_tool(desk->toolbox, TS_TOOL_ADD_POINT);
        ts_desk_click(desk, TS_MOUSE_LEFT, 3, 3);
        ts_select_rect(desk->document, (TsRect){2, 2, 3, 2}, TS_SELECT_REPLACE);
        ts_selection_move(desk->document, (TsCell){2, 2}, (TsCell){3, 3});
        ts_selection_flip(desk->document, i % 2);
        TsCell cell = ts_object_cell(ts_desk_object(desk, 20), &grid);
        g_test_message("%s", ts_desk_grid(i / 2));
        g_assert_cmpuint(ts_desk_gid(desk, "Floor", cell.x, cell.y) & ~TS_GID_FLAGS, ==, 3);
    }
}

static const char *link_of(const TsDesk *desk, guint32 id, const char *name)
{
    return ts_property_value(ts_object_property(ts_desk_object(desk, id), name));
}

static void assert_pasted_into_level(const TsClip *clip)
{
    g_autoptr(TsDesk) level = ts_desk_level(TS_NEW_PLATFORM);
    ts_layers_remove(level->document, ts_desk_layer(level, "Objects")->key);
    ts_clip_paste(level->document, clip, &(TsCell){6, 5});
    const TsTile *tile = ts_map_tile(ts_desk_map(level), ts_desk_gid(level, "Ground", 6, 5));
    g_assert_cmpstr(tile->tileset->name, ==, "tiles");
    g_assert_cmpuint(tile->id, ==, 1);
    g_assert_cmpuint(ts_desk_layer(level, "Things")->object_count, ==, 2);
    g_assert_cmpuint(ts_desk_object(level, 6)->tile->id, ==, 4);
    g_assert_cmpfloat(ts_desk_object(level, 7)->x, ==, 96);
    g_assert_cmpstr(link_of(level, 7, "switch"), ==, "6");
    g_assert_cmpstr(link_of(level, 7, "outside"), ==, "0");
}

static void piece_brings_its_tileset_and_links_to_another_map(void)
{
    g_autoptr(TsDesk) desk = desk_with_a_piece();
    g_autoptr(TsClip) clip = ts_clip_copy(desk->document);
    assert_pasted_into_level(clip);
    g_autoptr(GBytes) tmx = ts_clip_to_tmx(clip);
    g_autoptr(TsClip) read = ts_clip_from_tmx(tmx, NULL);
    assert_pasted_into_level(read);
}

static void cut_objects_get_their_ids_back_once(void)
{
    g_autoptr(TsDesk) desk = desk_with_a_piece();
    ts_toolbox_cut(desk->toolbox);
    ts_assert_floor(desk, "...33/.....");
    g_assert_cmpuint(ts_desk_count(desk, ""), ==, 1);
    ts_toolbox_paste(desk->toolbox, TRUE);
    ts_assert_floor(desk, "12.33/.....");
    g_assert_cmpstr(link_of(desk, 2, "outside"), ==, "3");
    ts_toolbox_paste(desk->toolbox, TRUE);
    g_assert_cmpuint(ts_desk_count(desk, "#2"), ==, 1);
    g_assert_cmpuint(ts_desk_count(desk, "gate switch=1"), ==, 1);
}

static void locked_layers_are_left_out_of_a_piece(void)
{
    g_autoptr(TsDesk) desk = desk_with_a_piece();
    ts_layers_toggle_others_locked(desk->document, ts_desk_layer(desk, "Things")->key);
    ts_selection_delete(desk->document);
    ts_assert_floor(desk, "12.33/.....");
    g_assert_cmpuint(ts_desk_count(desk, ""), ==, 1);
}

void add_clip_tests(void)
{
    g_test_add_func("/clips/moved-piece-takes-its-objects-and-uncovers-what-it-passed",
                    moved_piece_takes_its_objects_and_uncovers_what_it_passed);
    g_test_add_func("/clips/flipped-piece-mirrors-tiles-and-objects",
                    flipped_piece_mirrors_tiles_and_objects);
    g_test_add_func("/clips/objects-stay-on-their-tiles-on-every-grid",
                    objects_stay_on_their_tiles_on_every_grid);
    g_test_add_func("/clips/piece-brings-its-tileset-and-links-to-another-map",
                    piece_brings_its_tileset_and_links_to_another_map);
    g_test_add_func("/clips/cut-objects-get-their-ids-back-once",
                    cut_objects_get_their_ids_back_once);
    g_test_add_func("/clips/locked-layers-are-left-out-of-a-piece",
                    locked_layers_are_left_out_of_a_piece);
}
