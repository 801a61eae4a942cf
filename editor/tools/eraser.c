/* In a level made with the kit the eraser takes what is on top in each cell, and elsewhere what is
 * on the current layer. */
#include "editor/document/joining.h"
#include "editor/document/kit.h"
#include "editor/document/region.h"
#include "editor/tools/paint.h"
#include "editor/tools/shapes.h"

#include <glib/gi18n.h>

typedef enum { CURRENT_LAYER, ALL_LAYERS, TOPMOST, TOPMOST_BUT_GROUND } Depth;

static gboolean is_erased(TsToolbox *box, const TsLayer *layer)
{
    if (box->drag.mode == CURRENT_LAYER)
        return layer->key == ts_document_layer(box->document)->key;
    return ts_layer_is_open(layer) &&
           !(box->drag.mode == TOPMOST_BUT_GROUND && ts_kit_layer_of(layer) == TS_KIT_GROUND);
}

/* Large shapes such as regions and paths go only when their layer was asked for. */
static gboolean is_in_cell(TsToolbox *box, TsObjectRef ref, TsCell cell)
{
    const TsGrid *grid = ts_tool_grid(box);
    const TsObject *object = ts_object_of(ref);
    TsPoint centre = ts_grid_cell_centre(grid, cell);
    TsBox bounds = ts_object_bounds(object, grid);
    gboolean covers = centre.x > bounds.left && centre.x < bounds.right && centre.y > bounds.top &&
                      centre.y < bounds.bottom;
    if (object->tile)
        return ts_cell_equal(ts_object_cell(object, grid), cell) ||
               (covers && grid->orientation == TS_ORIENTATION_ORTHOGONAL);
    gboolean is_small = bounds.right - bounds.left <= grid->tile_width &&
                        bounds.bottom - bounds.top <= grid->tile_height;
    if (is_small)
        return ts_cell_equal(ts_grid_cell_at(grid, ts_box_centre(bounds)), cell);
    return box->drag.mode == CURRENT_LAYER && covers;
}

/* Returns whether there was anything; with no edit it only looks. */
static gboolean erase_on_layer(TsToolbox *box, TsMapEdit *edit, const TsLayer *layer, TsCell cell)
{
    gboolean found = layer->cells && ts_cells_get(layer->cells, cell.x, cell.y);
    if (found && edit)
        ts_cells_set(ts_map_edit_cells(edit, layer->key), cell.x, cell.y, 0);
    if (!layer->object_count)
        return found;
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    ts_layer_find_objects(layer, ts_grid_cell_box(ts_tool_grid(box), cell), near);
    for (guint i = 0; i < near->len; i++) {
        TsObjectRef ref = {layer, g_array_index(near, guint, i)};
        if (!is_in_cell(box, ref, cell))
            continue;
        found = TRUE;
        if (edit)
            ts_map_edit_remove_object(edit, ref);
    }
    return found;
}

static void erase_cell(TsToolbox *box, TsMapEdit *edit, TsCell cell)
{
    const TsMap *map = ts_map_edit_base(edit);
    for (guint i = map->layer_count; i-- > 0;) {
        if (is_erased(box, &map->layers[i]) && erase_on_layer(box, edit, &map->layers[i], cell) &&
            box->drag.mode >= TOPMOST)
            return;
    }
}

/* A stroke that begins on a wall or thing spares the ground, and so does one that begins beside. */
static gboolean begin_on_top(TsToolbox *box)
{
    const TsMap *map = ts_tool_map(box);
    const TsLayer *top = NULL, *locked = NULL;
    box->drag.mode = TOPMOST;
    for (guint i = map->layer_count; !top && i-- > 0;) {
        const TsLayer *layer = &map->layers[i];
        if (layer->style.visible && erase_on_layer(box, NULL, layer, ts_tool_cell(box)))
            *(layer->style.locked ? &locked : &top) = layer;
    }
    gboolean is_on_ground = top && ts_kit_layer_of(top) == TS_KIT_GROUND;
    if (locked && (!top || is_on_ground))
        return ts_document_may_change(box->document, locked);
    if (!is_on_ground || ts_kit_layer_of(ts_document_layer(box->document)) != TS_KIT_GROUND)
        box->drag.mode = TOPMOST_BUT_GROUND;
    return TRUE;
}

static gboolean press(TsToolbox *box)
{
    const TsLayer *layer = ts_document_layer(box->document);
    box->drag.visited = ts_cells_new();
    box->drag.mode = ts_tool_holds(box, TS_SHIFT) ? ALL_LAYERS : CURRENT_LAYER;
    if (box->drag.mode == ALL_LAYERS)
        return TRUE;
    if (ts_tool_has_kit_layers(box))
        return begin_on_top(box);
    if (layer && (layer->cells || layer->kind == TS_LAYER_OBJECTS))
        return ts_document_may_change(box->document, layer);
    ts_document_notice(box->document, _("Select a layer of tiles or objects to erase on"));
    return FALSE;
}

static void commit(TsToolbox *box, TsMapEdit *edit)
{
    ts_document_commit(box->document, ts_join_edit(box->document, edit), _("Erase"));
}

static void drag(TsToolbox *box)
{
    if (ts_tool_is_right(box))
        return;
    g_autoptr(GArray) cells =
        ts_line_cells(ts_tool_grid(box), ts_tool_cell_at(box, box->drag.last), ts_tool_cell(box));
    TsMapEdit *edit = ts_map_edit_begin(ts_tool_map(box));
    for (guint i = 0; i < cells->len; i++) {
        TsCell cell = g_array_index(cells, TsCell, i);
        if (ts_paint_reaches(box, cell) && !ts_cells_get(box->drag.visited, cell.x, cell.y))
            erase_cell(box, edit, cell);
        ts_cells_set(box->drag.visited, cell.x, cell.y, 1);
    }
    commit(box, edit);
}

static void erase_objects_in(TsMapEdit *edit, const TsLayer *layer, const TsCells *mask,
                             TsRect rect)
{
    const TsGrid *grid = &ts_map_edit_base(edit)->grid;
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    ts_layer_find_objects(layer, ts_grid_rect_box(grid, rect), near);
    for (guint i = 0; i < near->len; i++) {
        TsObjectRef ref = {layer, g_array_index(near, guint, i)};
        TsCell cell =
            ts_grid_cell_at(grid, ts_box_centre(ts_object_bounds(ts_object_of(ref), grid)));
        if (ts_cells_get(mask, cell.x, cell.y))
            ts_map_edit_remove_object(edit, ref);
    }
}

static void release(TsToolbox *box)
{
    const TsMap *map = ts_tool_map(box);
    TsRect rect = ts_rect_intersection(ts_tool_dragged_rect(box), ts_paintable_rect(&map->grid));
    if (!ts_tool_is_right(box) || !ts_document_may_cover(box->document, rect))
        return;
    const TsCells *selection = ts_selection_cells(box->document);
    g_autoptr(TsCells) whole = ts_shape_cells(rect, FALSE, FALSE, rect);
    g_autoptr(TsCells) mask = selection ? ts_region_within(whole, selection) : ts_cells_copy(whole);
    TsMapEdit *edit = ts_map_edit_begin(map);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (layer->cells && is_erased(box, layer))
            ts_region_paint(ts_map_edit_cells(edit, layer->key), mask, 0);
        if (layer->object_count && is_erased(box, layer))
            erase_objects_in(edit, layer, mask, rect);
    }
    commit(box, edit);
}

static void preview(TsToolbox *box)
{
    TsCell cell = ts_tool_cell(box);
    ts_preview_cells(box, TS_MARK_REFUSED,
                     ts_tool_is_right(box) ? ts_tool_dragged_rect(box)
                                           : ts_rect_between(cell, cell));
}

const TsTool ts_eraser_tool = {press, drag, release, NULL, preview};
