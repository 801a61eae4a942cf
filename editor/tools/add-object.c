/* The tools that add a rectangle, ellipse, point, text or tile with one click or drag. */
#include "editor/tools/paint.h"

#include <glib/gi18n.h>
#include <math.h>

/* Room for a few words at Tiled's usual size of 16 px. */
enum { TEXT_WIDTH = 96, TEXT_HEIGHT = 20 };

static gboolean press(TsToolbox *box)
{
    if (box->tool == TS_TOOL_ADD_TILE)
        return ts_tool_is_right(box) || ts_paint_may_begin(box);
    return !ts_tool_is_right(box) && ts_things_may_add(box);
}

static TsPoint snapped_position(TsToolbox *box, TsPoint picture, gboolean halves)
{
    return ts_things_position(box, ts_things_snap(box, picture, halves));
}

/* A click gives the cell under it. */
static void size_box(TsToolbox *box, TsElement *object)
{
    const TsGrid *grid = ts_tool_grid(box);
    TsPoint from = snapped_position(box, box->drag.start.at, FALSE);
    TsPoint size = ts_point_subtract(snapped_position(box, box->pointer.at, FALSE), from);
    TsPoint unit = ts_grid_is_staggered(grid) ? (TsPoint){grid->tile_width, grid->tile_height}
                                              : ts_grid_object_unit(grid);
    TsCell first = ts_tool_cell_at(box, box->drag.start.at);
    TsPoint centre = ts_grid_to_object(grid, ts_grid_cell_centre(grid, first));
    if (size.x == 0 || !box->drag.has_moved) {
        from.x = centre.x - unit.x / 2;
        size.x = unit.x;
    }
    if (size.y == 0 || !box->drag.has_moved) {
        from.y = centre.y - unit.y / 2;
        size.y = unit.y;
    }
    double side = MAX(fabs(size.x), fabs(size.y));
    if (ts_tool_holds(box, TS_SHIFT))
        size = (TsPoint){copysign(side, size.x), copysign(side, size.y)};
    ts_object_set_position(object, (TsPoint){from.x + MIN(size.x, 0), from.y + MIN(size.y, 0)});
    ts_object_set_measure(object, "width", fabs(size.x));
    ts_object_set_measure(object, "height", fabs(size.y));
}

static void add_text(TsElement *object)
{
    TsElement *text = ts_element_add(object, TS_TAG_TEXT);
    ts_element_set_int(object, "width", TEXT_WIDTH);
    ts_element_set_int(object, "height", TEXT_HEIGHT);
    ts_element_set(text, "wrap", "1");
    ts_element_set_text(text, _("Text"));
}

static TsElement *add_shape(TsToolbox *box, TsMapEdit *edit, TsKey layer)
{
    TsElement *object = ts_map_edit_add_object(edit, layer);
    if (box->tool == TS_TOOL_ADD_RECTANGLE || box->tool == TS_TOOL_ADD_ELLIPSE)
        size_box(box, object);
    else
        ts_object_set_position(object, snapped_position(box, box->pointer.at, TRUE));
    if (box->tool == TS_TOOL_ADD_ELLIPSE)
        ts_element_add(object, TS_TAG_ELLIPSE);
    else if (box->tool == TS_TOOL_ADD_POINT)
        ts_element_add(object, TS_TAG_POINT);
    else if (box->tool == TS_TOOL_ADD_TEXT)
        add_text(object);
    return object;
}

static TsElement *add_tile(TsToolbox *box, TsMapEdit *edit, TsKey layer)
{
    const TsGrid *grid = ts_tool_grid(box);
    const TsStamp *stamp = box->stamp;
    TsStampCell look = stamp->cells->tile ? *stamp->cells : (TsStampCell){ts_stamp_tile(stamp)};
    TsPoint at = ts_grid_to_picture(grid, ts_things_position(box, box->pointer.at));
    TsCell cell = ts_grid_cell_at(grid, at);
    TsElement *element = ts_things_add(edit, layer, stamp, look, cell);
    TsObject object = ts_object_read_full(element, stamp->template, look.tile);
    TsPoint by = ts_point_subtract(at, ts_grid_cell_centre(grid, cell));
    if (!ts_tool_snaps(box))
        ts_object_move(element, &object, grid, (TsPoint){round(by.x), round(by.y)});
    return element;
}

static void drag(TsToolbox *box)
{
    if (ts_tool_is_right(box))
        return;
    TsMapEdit *edit = ts_map_edit_begin(box->drag.base);
    TsKey layer = ts_things_ensure_layer(box, edit);
    ts_things_commit(box, edit,
                     box->tool == TS_TOOL_ADD_TILE ? add_tile(box, edit, layer)
                                                   : add_shape(box, edit, layer));
}

static void release(TsToolbox *box)
{
    ts_paint_release(box);
    if (box->tool == TS_TOOL_ADD_TEXT)
        g_signal_emit_by_name(box, "edit-text");
}

static void preview(TsToolbox *box)
{
    gboolean is_box = box->tool == TS_TOOL_ADD_RECTANGLE || box->tool == TS_TOOL_ADD_ELLIPSE;
    TsPoint point = ts_things_snap(box, box->pointer.at, !is_box);
    box->preview.cursor = "crosshair";
    if (box->tool == TS_TOOL_ADD_TILE)
        ts_paint_preview(box);
    else if (!box->drag.base)
        ts_preview_mark(box, TS_MARK_ROUND_HANDLES, &point, 1);
}

const TsTool ts_add_tool = {press, drag, release, NULL, preview};
