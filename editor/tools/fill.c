#include "editor/document/joining.h"
#include "editor/document/kit.h"
#include "editor/document/layers.h"
#include "editor/document/region.h"
#include "editor/tools/paint.h"
#include "editor/tools/shapes.h"

#include <glib/gi18n.h>

/* In a level, walls hold a fill in whichever layer it is on, as they seem to on screen. */
static TsCells *fill_grid(TsToolbox *box, TsCell start)
{
    const TsMap *map = ts_tool_map(box);
    const TsLayer *layer = ts_paint_layer(box, map);
    const TsLayer *walls = ts_layer_named(map, TS_LAYER_TILES, ts_kit_layer_name(TS_KIT_BLOCKS));
    const TsCells *own = layer && layer->cells ? layer->cells : ts_cells_none();
    TsCells *cells = ts_join_flatten(box->document, own);
    gboolean is_walled = ts_tool_has_kit_layers(box) || ts_paint_is_objects(box);
    if (is_walled && walls && walls != layer && walls->style.visible &&
        !ts_cells_get(walls->cells, start.x, start.y))
        ts_region_paint(cells, walls->cells, G_MAXUINT32);
    return cells;
}

static gboolean press(TsToolbox *box)
{
    if (ts_tool_is_right(box))
        return TRUE;
    const TsCells *selection = ts_selection_cells(box->document);
    ts_paint_explain_miss(box);
    if (!ts_paint_may_begin(box) || !ts_paint_reaches(box, ts_tool_cell(box)))
        return FALSE;
    const TsMap *map = ts_tool_map(box);
    TsCell start = ts_tool_cell(box);
    TsRect bounds = ts_tool_flood_bounds(box, start);
    if (selection)
        bounds =
            ts_rect_intersection(ts_selection_bounds(box->document), ts_paintable_rect(&map->grid));
    if (!ts_document_may_cover(box->document, bounds))
        return FALSE;
    g_autoptr(TsCells) cells = fill_grid(box, start);
    g_autoptr(TsCells) mask = selection && ts_tool_holds(box, TS_SHIFT)
                                  ? ts_shape_cells(bounds, FALSE, FALSE, bounds)
                                  : ts_region_flood(cells, &map->grid, start, bounds);
    ts_paint_area(box, map, mask, _("Fill"));
    return FALSE;
}

const TsTool ts_fill_tool = {press, NULL, ts_paint_release, NULL, ts_paint_preview};
