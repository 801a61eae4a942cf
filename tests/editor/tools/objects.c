#include "tests/editor/tools/suites.h"

#define BOXES                                                                                      \
    "<objectgroup name='Objects'><object id='1' type='gate' x='16' y='16' width='32' "             \
    "height='16'/>"                                                                                \
    "<object id='2' type='switch' gid='1' x='96' y='32'/></objectgroup>"

static TsDesk *desk_with(TsToolId tool)
{
    TsDesk *desk = ts_desk_draw(TS_DESK_SQUARE, "......../......../......../........", BOXES);
    ts_toolbox_set_tool(desk->toolbox, tool);
    return desk;
}

static void drag(TsDesk *desk, double x, double y, double to_x, double to_y)
{
    ts_desk_drag_points(desk, TS_MOUSE_LEFT, (TsPoint){x, y}, (TsPoint){to_x, to_y});
}

static void assert_place(const TsDesk *desk, guint32 id, const char *expected)
{
    const TsObject *object = ts_desk_object(desk, id);
    g_autofree char *place = g_strdup_printf("%g %g %g %g %g", object->x, object->y, object->width,
                                             object->height, object->rotation);
    g_assert_cmpstr(place, ==, expected);
}

static void objects_are_selected_by_click_and_band(void)
{
    g_autoptr(TsDesk) desk = desk_with(TS_TOOL_SELECT_OBJECTS);
    drag(desk, 2, 2, 120, 60);
    g_assert_cmpuint(ts_selection_objects(desk->document)->len, ==, 2);
    desk->modifiers = TS_SHIFT;
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 1);
    desk->modifiers = 0;
    ts_desk_key(desk, TS_KEY_DELETE);
    g_assert_cmpuint(ts_desk_count(desk, "gate"), ==, 1);
    g_assert_cmpuint(ts_desk_count(desk, "switch"), ==, 0);
    ts_document_undo(desk->document);
    g_assert_cmpuint(ts_selection_objects(desk->document)->len, ==, 1);
}

static void moving_snaps_unless_control_is_held(void)
{
    g_autoptr(TsDesk) desk = desk_with(TS_TOOL_SELECT_OBJECTS);
    drag(desk, 24, 24, 43, 27);
    assert_place(desk, 1, "32 16 32 16 0");
    desk->modifiers = TS_CONTROL;
    drag(desk, 44, 24, 47, 29);
    desk->modifiers = 0;
    ts_desk_key(desk, TS_KEY_LEFT);
    assert_place(desk, 1, "34 21 32 16 0");
    drag(desk, 50, 28, 50, 38);
    assert_place(desk, 1, "32 32 32 16 0");
}

static void handles_resize_and_rotate(void)
{
    g_autoptr(TsDesk) desk = desk_with(TS_TOOL_SELECT_OBJECTS);
    ts_desk_click(desk, TS_MOUSE_LEFT, 6, 1);
    drag(desk, 93, 13, 78, -2);
    assert_place(desk, 2, "80 32 32 32 0");
    ts_desk_click(desk, TS_MOUSE_LEFT, 1, 1);
    drag(desk, 32, 4, 70, 26);
    assert_place(desk, 1, "40 8 32 16 90");
    drag(desk, 32, 43, 32, 59);
    assert_place(desk, 1, "40 8 48 16 90");
}

static void shapes_and_text_are_added(void)
{
    g_autoptr(TsDesk) desk = desk_with(TS_TOOL_ADD_ELLIPSE);
    drag(desk, 66, 50, 30, 33);
    assert_place(desk, 20, "32 32 32 16 0");
    g_assert_cmpint(ts_desk_object(desk, 20)->shape, ==, TS_SHAPE_ELLIPSE);
    ts_toolbox_set_tool(desk->toolbox, TS_TOOL_ADD_RECTANGLE);
    ts_desk_click(desk, TS_MOUSE_LEFT, 5, 3);
    assert_place(desk, 21, "80 48 16 16 0");
    ts_toolbox_set_tool(desk->toolbox, TS_TOOL_ADD_TEXT);
    ts_desk_click(desk, TS_MOUSE_LEFT, 0, 0);
    ts_texts_set(desk->document, "Keep <out>");
    g_autofree char *text = ts_desk_text(desk);
    ts_assert_contains(text, ">Keep &lt;out&gt;</text>");
}

static const char *points_of(const TsDesk *desk, guint32 id)
{
    return ts_element_get(ts_desk_object(desk, id)->shape_element, "points");
}

static void paths_are_drawn_and_their_points_edited(void)
{
    g_autoptr(TsDesk) desk = desk_with(TS_TOOL_ADD_POLYGON);
    static const TsCell clicks[] = {{0, 3}, {4, 3}, {4, 2}, {0, 3}, {5, 0}, {7, 0}, {7, 0}};
    for (guint i = 0; i < G_N_ELEMENTS(clicks); i++)
        ts_desk_click(desk, TS_MOUSE_LEFT, clicks[i].x, clicks[i].y);
    g_assert_cmpint(ts_desk_object(desk, 20)->shape, ==, TS_SHAPE_POLYGON);
    g_assert_cmpint(ts_desk_object(desk, 21)->shape, ==, TS_SHAPE_POLYLINE);

    ts_desk_key(desk, 'o');
    ts_desk_click_point(desk, (TsPoint){104, 9}, 2);
    drag(desk, 104, 8, 105, 41);
    g_assert_cmpstr(points_of(desk, 21), ==, "0,0 16,32 32,0");
    ts_desk_click(desk, TS_MOUSE_LEFT, 7, 0);
    ts_desk_key(desk, TS_KEY_DELETE);
    g_assert_cmpstr(points_of(desk, 21), ==, "0,0 16,32");
}

static void dragging_links_a_gate_and_its_switch_either_way(void)
{
    g_autoptr(TsDesk) desk = desk_with(TS_TOOL_LINK);
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){6, 1}, (TsCell){1, 1});
    g_assert_cmpuint(ts_desk_count(desk, "gate switch=2"), ==, 1);
    g_assert_cmpuint(ts_toolbox_preview(desk->toolbox)->links->len, ==, 1);
    ts_document_undo(desk->document);
    g_assert_cmpuint(ts_toolbox_preview(desk->toolbox)->links->len, ==, 0);
    ts_desk_drag(desk, TS_MOUSE_LEFT, (TsCell){1, 1}, (TsCell){6, 1});
    g_assert_cmpuint(ts_desk_count(desk, "gate switch=2"), ==, 1);
}

void add_object_tests(void)
{
    g_test_add_func("/objects/objects-are-selected-by-click-and-band",
                    objects_are_selected_by_click_and_band);
    g_test_add_func("/objects/moving-snaps-unless-control-is-held",
                    moving_snaps_unless_control_is_held);
    g_test_add_func("/objects/handles-resize-and-rotate", handles_resize_and_rotate);
    g_test_add_func("/objects/shapes-and-text-are-added", shapes_and_text_are_added);
    g_test_add_func("/objects/paths-are-drawn-and-their-points-edited",
                    paths_are_drawn_and_their_points_edited);
    g_test_add_func("/objects/dragging-links-a-gate-and-its-switch-either-way",
                    dragging_links_a_gate_and_its_switch_either_way);
}
