/* The rectangle, wand and same-tile tools, each of which also drags what is selected. */
#include "editor/document/joining.h"
#include "editor/document/region.h"
#include "editor/tools/tool.h"

typedef enum { SELECTING, MOVING } Mode;

static gboolean is_over_selection(TsToolbox *box)
{
    const TsCells *selection = ts_selection_cells(box->document);
    TsCell cell = ts_tool_cell(box);
    return selection && ts_cells_get(selection, cell.x, cell.y) &&
           !ts_tool_holds(box, TS_SHIFT | TS_CONTROL);
}

static void select_like(TsToolbox *box)
{
    TsCell start = ts_tool_cell(box);
    TsRect bounds = ts_tool_flood_bounds(box, start);
    const TsLayer *layer = ts_tool_layer_at(box, ts_rect_between(start, start));
    if (!layer || !ts_rect_contains(bounds, start.x, start.y) ||
        !ts_document_may_cover(box->document, bounds))
        return;
    g_autoptr(TsCells) cells = ts_join_flatten(box->document, layer->cells);
    g_autoptr(TsCells) mask = box->tool == TS_TOOL_WAND
                                  ? ts_region_flood(cells, ts_tool_grid(box), start, bounds)
                                  : ts_region_same(cells, start, bounds);
    ts_select_cells(box->document, mask, ts_tool_select_mode(box));
}

static gboolean press(TsToolbox *box)
{
    if (ts_tool_is_right(box)) {
        ts_select_none(box->document);
        return FALSE;
    }
    box->drag.mode = is_over_selection(box) ? MOVING : SELECTING;
    box->drag.cell = ts_tool_cell(box);
    return TRUE;
}

static void drag(TsToolbox *box)
{
    if (box->drag.mode != MOVING)
        return;
    TsCell cell = ts_tool_cell(box);
    ts_selection_move(box->document, box->drag.cell, cell);
    box->drag.cell = cell;
}

static void release(TsToolbox *box)
{
    TsSelectMode mode = ts_tool_select_mode(box);
    if (box->drag.mode == MOVING && box->drag.has_moved)
        return;
    if (box->tool != TS_TOOL_SELECT_AREA)
        select_like(box);
    else if (box->drag.has_moved || mode != TS_SELECT_REPLACE)
        ts_select_rect(box->document, ts_tool_dragged_rect(box), mode);
    else
        ts_select_none(box->document);
}

static gboolean key(TsToolbox *box, guint key, TsModifiers modifiers)
{
    TsCell step;
    if (!ts_selection_cells(box->document) || modifiers || !ts_key_direction(key, &step))
        return FALSE;
    TsRect bounds = ts_selection_bounds(box->document);
    ts_document_join_next(box->document, g_str_hash(G_STRLOC));
    ts_selection_move(box->document, (TsCell){bounds.x, bounds.y},
                      (TsCell){bounds.x + step.x, bounds.y + step.y});
    return TRUE;
}

static void preview(TsToolbox *box)
{
    TsCell cell = ts_tool_cell(box);
    gboolean moves = box->drag.base ? box->drag.mode == MOVING : is_over_selection(box);
    box->preview.cursor = moves ? "move" : "crosshair";
    if (box->drag.base && !moves && box->tool == TS_TOOL_SELECT_AREA)
        ts_preview_cells(box, TS_MARK_AREA, ts_tool_dragged_rect(box));
    else if (!moves)
        ts_preview_cells(box, TS_MARK_OUTLINE, ts_rect_between(cell, cell));
}

const TsTool ts_area_tool = {press, drag, release, key, preview};
