#include "editor/tools/paint.h"

static TsPoint outline_point(TsToolbox *box, guint index)
{
    return g_array_index(box->outline, TsPoint, index);
}

static void finish(TsToolbox *box, TsTag shape)
{
    g_autoptr(GArray) points = g_array_copy(box->outline);
    g_array_set_size(box->outline, 0);
    if (points->len < 2 || !ts_things_may_add(box))
        return;
    TsPoint origin = ts_things_position(box, g_array_index(points, TsPoint, 0));
    for (guint i = 0; i < points->len; i++) {
        TsPoint *point = &g_array_index(points, TsPoint, i);
        *point = ts_point_subtract(ts_things_position(box, *point), origin);
    }
    TsMapEdit *edit = ts_map_edit_begin(ts_tool_map(box));
    TsElement *element = ts_map_edit_add_object(edit, ts_things_ensure_layer(box, edit));
    ts_object_set_position(element, origin);
    ts_object_set_points(element, &(TsObject){.shape_element = ts_element_add(element, shape)},
                         points);
    ts_things_commit(box, edit, element);
}

static gboolean is_on_point(TsToolbox *box, guint index)
{
    TsPoint point = outline_point(box, index), snapped = ts_things_snap(box, box->pointer.at, TRUE);
    return ts_tool_is_near(box, point) || (point.x == snapped.x && point.y == snapped.y);
}

/* Clicking the first point closes a polygon, and clicking the last ends a path. */
static gboolean press(TsToolbox *box)
{
    guint count = box->outline->len;
    TsPoint point = ts_things_snap(box, box->pointer.at, TRUE);
    if (ts_tool_is_right(box) || (count >= 2 && is_on_point(box, count - 1)))
        finish(box, TS_TAG_POLYLINE);
    else if (count >= 3 && is_on_point(box, 0))
        finish(box, TS_TAG_POLYGON);
    else if (count ? !is_on_point(box, count - 1) : ts_things_may_add(box))
        g_array_append_val(box->outline, point);
    return FALSE;
}

static gboolean key(TsToolbox *box, guint key, TsModifiers modifiers)
{
    if (box->outline->len == 0 || modifiers)
        return FALSE;
    /* With the keyboard alone Enter sets the points, and ends the path when pressed twice. */
    if (key == TS_KEY_ENTER && !box->is_pointer_by_keyboard)
        finish(box, TS_TAG_POLYLINE);
    else if (key == TS_KEY_ESCAPE || key == TS_KEY_BACKSPACE)
        g_array_set_size(box->outline, key == TS_KEY_ESCAPE ? 0 : box->outline->len - 1);
    else
        return FALSE;
    return TRUE;
}

static void preview(TsToolbox *box)
{
    g_autoptr(GArray) points = g_array_copy(box->outline);
    TsPoint next = ts_things_snap(box, box->pointer.at, TRUE);
    if (box->has_pointer)
        g_array_append_val(points, next);
    box->preview.cursor = "crosshair";
    ts_preview_mark(box, TS_MARK_LINE, (const TsPoint *)points->data, points->len);
    ts_preview_mark(box, TS_MARK_HANDLES, (const TsPoint *)points->data, points->len);
}

const TsTool ts_polygon_tool = {press, NULL, NULL, key, preview, TRUE};
