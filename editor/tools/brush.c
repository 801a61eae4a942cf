#include "editor/document/region.h"
#include "editor/tools/paint.h"
#include "editor/tools/shapes.h"

#include <glib/gi18n.h>

static gboolean continues_from_anchor(TsToolbox *box)
{
    return box->has_anchor && ts_tool_holds(box, TS_SHIFT);
}

/* Round the anchor, out to the pointer. */
static TsRect ring_rect(TsToolbox *box)
{
    TsCell centre = ts_tool_cell_at(box, box->anchor), rim = ts_tool_cell(box);
    return ts_rect_between(rim, (TsCell){2 * centre.x - rim.x, 2 * centre.y - rim.y});
}

static void paint_line(TsToolbox *box, TsPoint from, gboolean is_stroke)
{
    TsCell start = ts_tool_cell_at(box, from);
    g_autoptr(GArray) cells = ts_paint_line_cells(box, start, ts_tool_cell(box));
    /* The stroke has already been there, and in random mode would draw again. */
    if (is_stroke)
        g_array_remove_index(cells, 0);
    ts_paint_dabs(box, ts_tool_map(box), cells, !is_stroke, _("Paint"));
}

static gboolean press(TsToolbox *box)
{
    if (ts_tool_is_right(box))
        return TRUE;
    /* With Ctrl+Shift the first click only marks the centre. */
    gboolean is_ring = ts_tool_holds(box, TS_SHIFT) && ts_tool_holds(box, TS_CONTROL);
    if (is_ring && !box->has_anchor) {
        ts_paint_release(box);
        return FALSE;
    }
    if (!ts_paint_may_begin(box))
        return FALSE;
    if (!is_ring) {
        paint_line(box, continues_from_anchor(box) ? box->anchor : box->pointer.at, FALSE);
        return TRUE;
    }
    if (ts_document_may_cover(box->document, ring_rect(box))) {
        g_autoptr(TsCells) ring =
            ts_shape_cells(ring_rect(box), TRUE, TRUE, ts_paintable_rect(ts_tool_grid(box)));
        ts_paint_area(box, ts_tool_map(box), ring, _("Paint"));
    }
    box->has_anchor = FALSE;
    return FALSE;
}

static void drag(TsToolbox *box)
{
    if (!ts_tool_is_right(box))
        paint_line(box, box->drag.last, TRUE);
}

static void preview(TsToolbox *box)
{
    ts_paint_preview(box);
    if (!continues_from_anchor(box) || box->drag.base)
        return;
    if (ts_tool_holds(box, TS_CONTROL))
        ts_preview_cells(box, TS_MARK_OUTLINE, ring_rect(box));
    else
        ts_preview_mark(box, TS_MARK_LINE, (const TsPoint[]){box->anchor, box->pointer.at}, 2);
}

const TsTool ts_brush_tool = {press, drag, ts_paint_release, NULL, preview};
