/* The line, rectangle and ellipse tools. */
#include "editor/document/region.h"
#include "editor/tools/paint.h"
#include "editor/tools/shapes.h"

#include <glib/gi18n.h>

static gboolean press(TsToolbox *box)
{
    box->drag.mode = -1;
    return ts_tool_is_right(box) || ts_paint_may_begin(box);
}

/* Makes a square, or a line that is straight or diagonal. */
static TsCell evened(TsCell way, gboolean is_line)
{
    int length = MAX(ABS(way.x), ABS(way.y));
    TsCell even = {way.x < 0 ? -length : length, way.y < 0 ? -length : length};
    if (is_line)
        even = (TsCell){2 * ABS(way.x) < length ? 0 : even.x, 2 * ABS(way.y) < length ? 0 : even.y};
    return even;
}

static void paint_shape(TsToolbox *box, TsCell from, TsCell to)
{
    gboolean is_round = box->tool == TS_TOOL_ELLIPSE;
    TsRect rect = ts_rect_between(from, to), clip = ts_paintable_rect(ts_tool_grid(box));
    if (!ts_document_may_cover(box->document, ts_rect_intersection(rect, clip)))
        return;
    g_autoptr(TsCells) mask = ts_shape_cells(rect, is_round, ts_tool_holds(box, TS_CONTROL), clip);
    ts_paint_area(box, box->drag.base, mask, is_round ? _("Paint Ellipse") : _("Paint Rectangle"));
}

static void drag(TsToolbox *box)
{
    TsCell from = ts_tool_cell_at(box, box->drag.start.at), to = ts_tool_cell(box);
    if (ts_tool_is_right(box) ||
        (ts_cell_equal(to, box->drag.cell) && box->drag.mode == (int)box->pointer.modifiers))
        return;
    box->drag.cell = to;
    box->drag.mode = (int)box->pointer.modifiers;

    TsCell way = {to.x - from.x, to.y - from.y};
    if (ts_tool_holds(box, TS_SHIFT))
        way = evened(way, box->tool == TS_TOOL_LINE);
    to = (TsCell){from.x + way.x, from.y + way.y};
    if (ts_tool_holds(box, TS_ALT))
        from = (TsCell){from.x - way.x, from.y - way.y};
    if (box->tool != TS_TOOL_LINE) {
        paint_shape(box, from, to);
        return;
    }
    g_autoptr(GArray) cells = ts_paint_line_cells(box, from, to);
    ts_paint_dabs(box, box->drag.base, cells, TRUE, _("Paint Line"));
}

const TsTool ts_shape_tool = {press, drag, ts_paint_release, NULL, ts_paint_preview};
