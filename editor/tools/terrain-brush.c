#include "editor/document/kit.h"
#include "editor/document/layers.h"
#include "editor/document/region.h"
#include "editor/document/transfer.h"
#include "editor/tools/paint.h"
#include "editor/tools/shapes.h"
#include "editor/tools/terrain-fit.h"

#include <glib/gi18n.h>
#include <math.h>

/* What a stroke paints is settled at its press. */
typedef enum { CELLS, CORNERS, EDGES } Mode;

static TsPoint place_point(const TsGrid *grid, TsCell cell, guint place)
{
    TsPoint a = ts_grid_cell_centre(grid, cell);
    TsPoint b = ts_grid_cell_centre(grid, ts_wang_neighbour(grid, cell, place));
    return (TsPoint){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* Of the corners or edges of the cell under the point; sets how far it is. */
static guint nearest_place(const TsGrid *grid, TsPoint at, Mode mode, double *distance)
{
    TsCell cell = ts_grid_cell_at(grid, at);
    guint best = 0;
    *distance = INFINITY;
    for (guint place = mode == CORNERS; place < TS_WANG_PLACES; place += 2) {
        TsPoint point = place_point(grid, cell, place);
        if (ts_segment_distance(at, point, point) < *distance) {
            *distance = ts_segment_distance(at, point, point);
            best = place;
        }
    }
    return best;
}

static TsPoint on_layer(TsToolbox *box, TsPoint picture)
{
    return ts_point_subtract(picture, ts_tool_offset(box));
}

static Mode mode_at_pointer(TsToolbox *box)
{
    if (ts_tool_holds(box, TS_CONTROL))
        return CELLS;
    if (box->terrain->kind != TS_TERRAIN_MIXED)
        return box->terrain->kind == TS_TERRAIN_CORNER ? CORNERS : EDGES;
    const TsGrid *grid = ts_tool_grid(box);
    TsPoint at = on_layer(box, box->pointer.at),
            centre = ts_grid_cell_centre(grid, ts_tool_cell(box));
    double to_corner, to_edge;
    nearest_place(grid, at, CORNERS, &to_corner);
    nearest_place(grid, at, EDGES, &to_edge);
    if (ts_segment_distance(at, centre, centre) <= MIN(to_corner, to_edge))
        return CELLS;
    return to_corner < to_edge ? CORNERS : EDGES;
}

static void want(TsToolbox *box, TsTerrainFit *fit, TsCell cell, guint place)
{
    const TsGrid *grid = ts_tool_grid(box);
    if (!ts_terrain_uses_place(box->terrain, place))
        return;
    ts_terrain_fit_want(fit, cell, place, box->terrain_color);
    if (ts_tool_holds(box, TS_ALT))
        ts_terrain_fit_want(fit, (TsCell){grid->width - 1 - cell.x, grid->height - 1 - cell.y},
                            (place + 4) % TS_WANG_PLACES, box->terrain_color);
}

/* An edge is painted where the stroke crosses it, so a road follows the pointer. */
static void want_crossing(TsToolbox *box, TsTerrainFit *fit, TsCell from, TsCell to)
{
    const TsGrid *grid = ts_tool_grid(box);
    for (guint place = 0; place < TS_WANG_PLACES; place++) {
        if (!ts_cell_equal(ts_wang_neighbour(grid, from, place), to))
            continue;
        guint edge = place - place % 2;
        want(box, fit, from, edge);
        if (edge != place)
            want(box, fit, ts_wang_neighbour(grid, from, edge), (edge + 2) % TS_WANG_PLACES);
    }
}

static void want_nearest(TsToolbox *box, TsTerrainFit *fit, TsPoint at)
{
    const TsGrid *grid = ts_tool_grid(box);
    want(box, fit, ts_grid_cell_at(grid, at),
         nearest_place(grid, at, box->drag.mode, &(double){0}));
}

static void want_stroke(TsToolbox *box, TsTerrainFit *fit, TsPoint from, TsPoint to,
                        gboolean is_first)
{
    const TsGrid *grid = ts_tool_grid(box);
    g_autoptr(GArray) line =
        ts_line_cells(grid, ts_grid_cell_at(grid, from), ts_grid_cell_at(grid, to));
    const TsCell *cells = (const TsCell *)line->data;
    for (guint i = 0; box->drag.mode == CELLS && i < line->len * TS_WANG_PLACES; i++)
        want(box, fit, cells[i / TS_WANG_PLACES], i % TS_WANG_PLACES);
    for (guint i = 1; box->drag.mode == EDGES && i < line->len; i++)
        want_crossing(box, fit, cells[i - 1], cells[i]);
    if (box->drag.mode == EDGES && is_first && line->len == 1)
        want_nearest(box, fit, to);
    for (guint i = 0, steps = 2 * line->len; box->drag.mode == CORNERS && i <= steps; i++)
        want_nearest(
            box, fit,
            (TsPoint){from.x + (to.x - from.x) * i / steps, from.y + (to.y - from.y) * i / steps});
}

static void paint(TsToolbox *box, TsPoint from, gboolean is_first)
{
    const TsMap *map = ts_tool_map(box);
    const TsTile *any = box->terrain->tiles[0].tile;
    TsMapEdit *edit = ts_map_edit_begin(map);
    g_autoptr(TsTransfer) transfer = ts_transfer_new(edit);
    guint32 first_gid = ts_transfer_tile(transfer, any) - any->id;
    g_autoptr(TsTerrainFit) fit = ts_terrain_fit_new(
        box->terrain, first_gid, &map->grid,
        ts_map_edit_cells(edit, ts_document_layer(box->document)->key), box->random);
    want_stroke(box, fit, on_layer(box, from), on_layer(box, box->pointer.at), is_first);
    ts_terrain_fit_apply(fit, ts_selection_cells(box->document));
    ts_document_commit(box->document, edit, _("Paint Terrain"));
}

static void pick_from(TsToolbox *box, const TsTile *tile, TsGid flags)
{
    g_autoptr(GPtrArray) sets = ts_terrain_sets(tile->tileset);
    for (guint i = 0; i < sets->len; i++) {
        const TsTerrainSet *set = sets->pdata[i];
        TsWangId colors = ts_terrain_id_of(set, tile->id, flags);
        guint place = nearest_place(ts_tool_grid(box), on_layer(box, box->pointer.at),
                                    set->kind == TS_TERRAIN_CORNER ? CORNERS : EDGES, &(double){0});
        if (colors) {
            ts_toolbox_set_terrain(box, set, ts_wang_color(colors, place));
            return;
        }
    }
}

static void pick(TsToolbox *box)
{
    TsCell cell = ts_tool_cell(box);
    const TsLayer *layer = ts_tool_layer_at(box, ts_rect_between(cell, cell));
    TsGid gid = layer ? ts_cells_get(layer->cells, cell.x, cell.y) : 0;
    const TsTile *tile = ts_map_tile(ts_tool_map(box), gid);
    if (tile)
        pick_from(box, tile, gid & TS_GID_FLAGS);
}

static void go_to_fitting_layer(TsToolbox *box)
{
    TsKitLayer fitting = ts_kit_layer_for(box->terrain->colors[0].tile);
    if (fitting >= TS_KIT_OBJECTS || !ts_tool_has_kit_layers(box))
        return;
    const TsLayer *layer =
        ts_layer_named(ts_tool_map(box), TS_LAYER_TILES, ts_kit_layer_name(fitting));
    if (layer)
        ts_document_follow_layer(box->document, layer->key);
}

static gboolean press(TsToolbox *box)
{
    if (ts_tool_is_right(box)) {
        pick(box);
        return FALSE;
    }
    if (!box->terrain || box->terrain->tile_count == 0) {
        ts_document_notice(box->document, _("Pick a terrain that has tiles first"));
        return FALSE;
    }
    go_to_fitting_layer(box);
    const TsLayer *layer = ts_document_layer(box->document);
    if (!layer || !layer->cells) {
        ts_document_notice(box->document, _("Select a tile layer to paint on"));
        return FALSE;
    }
    if (!ts_document_may_change(box->document, layer))
        return FALSE;
    box->drag.mode = mode_at_pointer(box);
    paint(box, box->has_anchor && ts_tool_holds(box, TS_SHIFT) ? box->anchor : box->pointer.at,
          TRUE);
    return TRUE;
}

static void drag(TsToolbox *box)
{
    paint(box, box->drag.last, FALSE);
}

static void preview(TsToolbox *box)
{
    const TsGrid *grid = ts_tool_grid(box);
    TsCell cell = ts_tool_cell(box);
    Mode mode = box->terrain ? mode_at_pointer(box) : CELLS;
    mode = box->drag.base ? (Mode)box->drag.mode : mode;
    ts_preview_cells(box, mode == CELLS ? TS_MARK_AREA : TS_MARK_OUTLINE,
                     ts_rect_between(cell, cell));
    if (mode == CELLS)
        return;
    guint place = nearest_place(grid, on_layer(box, box->pointer.at), mode, &(double){0});
    TsPoint point = ts_point_add(place_point(grid, cell, place), ts_tool_offset(box));
    ts_preview_mark(box, TS_MARK_ROUND_HANDLES, &point, 1);
}

const TsTool ts_terrain_tool = {press, drag, ts_paint_release, NULL, preview};
