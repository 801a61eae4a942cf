/* In a level made with the kit the eraser takes what is on top in each cell, and elsewhere what is
 * on the current layer. */
#include "editor/document/joining.h"
#include "editor/document/kit.h"
#include "editor/document/region.h"
#include "editor/tools/paint.h"
#include "editor/tools/shapes.h"

#include <glib/gi18n.h>

/* A stroke takes the ground only for as long as it has met nothing that stands on it. */
typedef enum { CURRENT_LAYER, ALL_LAYERS, GROUND, ABOVE_GROUND } Depth;

static gboolean is_erased(TsToolbox *box, const TsLayer *layer)
{
    if (box->drag.mode == CURRENT_LAYER)
        return layer->key == ts_document_layer(box->document)->key;
    gboolean is_ground = ts_kit_layer_of(layer) == TS_KIT_GROUND;
    return ts_layer_is_open(layer) &&
           (box->drag.mode == ALL_LAYERS || is_ground == (box->drag.mode == GROUND));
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

/* Moves the cells in which the layer has something from `cells` to the end of that array, and
 * returns how many are left before them. With no edit it only looks. */
static guint erase_on_layer(TsToolbox *box, TsMapEdit *edit, const TsLayer *layer, GArray *cells)
{
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    if (layer->object_count)
        ts_layer_find_objects(layer, ts_grid_rect_box(ts_tool_grid(box), ts_cells_rect(cells)),
                              near);
    guint left = cells->len;
    for (guint c = cells->len; c-- > 0;) {
        TsCell cell = g_array_index(cells, TsCell, c);
        gboolean found = layer->cells && ts_cells_get(layer->cells, cell.x, cell.y);
        if (found && edit)
            ts_cells_set(ts_map_edit_cells(edit, layer->key), cell.x, cell.y, 0);
        for (guint i = 0; i < near->len; i++) {
            TsObjectRef ref = {layer, g_array_index(near, guint, i)};
            if (!is_in_cell(box, ref, cell))
                continue;
            found = TRUE;
            if (edit)
                ts_map_edit_remove_object(edit, ref);
        }
        if (found) {
            g_array_index(cells, TsCell, c) = g_array_index(cells, TsCell, --left);
            g_array_index(cells, TsCell, left) = cell;
        }
    }
    return left;
}

/* Refuses where all that stands on the ground is locked. */
static gboolean begin_on_top(TsToolbox *box)
{
    const TsMap *map = ts_tool_map(box);
    const TsLayer *locked = NULL;
    g_autoptr(GArray) pressed = ts_line_cells(&map->grid, ts_tool_cell(box), ts_tool_cell(box));
    box->drag.mode = GROUND;
    for (guint i = map->layer_count; i-- > 0;) {
        const TsLayer *layer = &map->layers[i];
        if (!layer->style.visible || ts_kit_layer_of(layer) == TS_KIT_GROUND ||
            erase_on_layer(box, NULL, layer, pressed) > 0)
            continue;
        if (!layer->style.locked)
            return TRUE;
        locked = layer;
    }
    return !locked || ts_document_may_change(box->document, locked);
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

typedef void (*EraseFunc)(TsToolbox *box, TsMapEdit *edit, gconstpointer cells);

static void erase(TsToolbox *box, EraseFunc func, gconstpointer cells)
{
    TsMapEdit *edit = NULL;
    if (box->drag.mode == GROUND) {
        /* From the start of the drag, which puts back the ground that it has taken so far. */
        box->drag.mode = ABOVE_GROUND;
        TsMapEdit *trial = ts_map_edit_begin(box->drag.base);
        func(box, trial, cells);
        g_autoptr(TsMap) result = ts_map_edit_finish(trial);
        if (ts_element_equal(result->root, box->drag.base->root))
            box->drag.mode = GROUND;
        else
            edit = ts_map_edit_begin(box->drag.base);
    }
    edit = edit ? edit : ts_map_edit_begin(ts_tool_map(box));
    func(box, edit, cells);
    ts_document_commit(box->document, ts_join_edit(box->document, edit), _("Erase"));
}

static void erase_line(TsToolbox *box, TsMapEdit *edit, gconstpointer data)
{
    const TsMap *map = ts_map_edit_base(edit);
    g_autoptr(GArray) cells = g_array_copy((GArray *)data);
    for (guint i = map->layer_count; cells->len && i-- > 0;) {
        if (!is_erased(box, &map->layers[i]))
            continue;
        guint left = erase_on_layer(box, edit, &map->layers[i], cells);
        if (box->drag.mode != ALL_LAYERS)
            g_array_set_size(cells, left);
    }
}

/* Each cell loses one thing to a stroke, however long the pointer stays. */
static void drag(TsToolbox *box)
{
    if (ts_tool_is_right(box))
        return;
    g_autoptr(GArray) cells =
        ts_line_cells(ts_tool_grid(box), ts_tool_cell_at(box, box->drag.last), ts_tool_cell(box));
    for (guint i = cells->len; i-- > 0;) {
        TsCell cell = g_array_index(cells, TsCell, i);
        if (!ts_paint_reaches(box, cell) || ts_cells_get(box->drag.visited, cell.x, cell.y))
            g_array_remove_index_fast(cells, i);
        ts_cells_set(box->drag.visited, cell.x, cell.y, 1);
    }
    if (cells->len)
        erase(box, erase_line, cells);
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

static void erase_area(TsToolbox *box, TsMapEdit *edit, gconstpointer mask)
{
    const TsMap *map = ts_map_edit_base(edit);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (layer->cells && is_erased(box, layer))
            ts_region_paint(ts_map_edit_cells(edit, layer->key), mask, 0);
        if (layer->object_count && is_erased(box, layer))
            erase_objects_in(edit, layer, mask, ts_tool_dragged_rect(box));
    }
}

static void release(TsToolbox *box)
{
    const TsMap *map = ts_tool_map(box);
    TsRect rect = ts_rect_intersection(ts_tool_dragged_rect(box), ts_paintable_rect(&map->grid));
    ts_paint_explain_miss(box);
    if (!ts_tool_is_right(box) || !ts_document_may_cover(box->document, rect))
        return;
    const TsCells *selection = ts_selection_cells(box->document);
    g_autoptr(TsCells) whole = ts_shape_cells(rect, FALSE, FALSE, rect);
    g_autoptr(TsCells) mask = selection ? ts_region_within(whole, selection) : ts_cells_copy(whole);
    erase(box, erase_area, mask);
}

static void preview(TsToolbox *box)
{
    TsCell cell = ts_tool_cell(box);
    ts_preview_cells(box, TS_MARK_REFUSED,
                     ts_tool_is_right(box) ? ts_tool_dragged_rect(box)
                                           : ts_rect_between(cell, cell));
}

const TsTool ts_eraser_tool = {press, drag, release, NULL, preview};
