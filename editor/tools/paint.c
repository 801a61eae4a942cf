#include "editor/tools/paint.h"

#include "editor/document/joining.h"
#include "editor/document/kit.h"
#include "editor/document/layers.h"
#include "editor/document/region.h"
#include "editor/tools/shapes.h"

#include <glib/gi18n.h>

/* More than this at once is a slip of the hand, such as filling the sky with enemies. */
enum { MAX_OBJECTS_AT_ONCE = 10000 };

typedef struct {
    TsToolbox *box;
    const TsStamp *stamp;
    TsMapEdit *edit;
    TsTransfer *transfer;
    TsKey layer;
    TsCells *cells;     /* NULL when painting objects */
    TsCells *occupants; /* only when painting objects */
    double *weights;    /* in random mode, the running sum over the stamp's cells */
    TsCell corner;      /* of the area */
} Painter;

/* A captured stamp came from the current layer, and goes back there. */
static TsKitLayer fitting_layer(const TsStamp *stamp)
{
    return stamp && !stamp->is_captured ? ts_kit_layer_for(ts_stamp_tile(stamp)) : TS_KIT_NO_LAYER;
}

gboolean ts_paint_is_objects(TsToolbox *box)
{
    const TsStamp *stamp = box->stamp;
    const TsLayer *current = ts_document_layer(box->document);
    TsKitLayer fitting = fitting_layer(stamp);
    if (box->tool == TS_TOOL_ADD_TILE || (stamp && (stamp->template || stamp->object)))
        return TRUE;
    if (fitting != TS_KIT_NO_LAYER)
        return fitting == TS_KIT_OBJECTS;
    return current && current->kind == TS_LAYER_OBJECTS;
}

gboolean ts_paint_is_single(TsToolbox *box)
{
    return box->options[TS_OPTION_RANDOM] || ts_paint_is_objects(box) ||
           box->stamp->width * box->stamp->height == 1;
}

const TsLayer *ts_paint_layer(TsToolbox *box, const TsMap *map)
{
    if (ts_paint_is_objects(box))
        return ts_things_layer(box, map);
    const TsLayer *current = ts_document_layer(box->document);
    current = current && current->cells ? ts_map_find_layer(map, current->key) : NULL;
    TsKitLayer fitting = fitting_layer(box->stamp);
    if (fitting == TS_KIT_NO_LAYER || (current && ts_kit_layer_of(current) == TS_KIT_NO_LAYER) ||
        (current && ts_kit_layer_of(current) == fitting))
        return current;
    return ts_layer_named(map, TS_LAYER_TILES, ts_kit_layer_name(fitting));
}

gboolean ts_paint_may_begin(TsToolbox *box)
{
    TsDocument *document = box->document;
    if (!box->stamp || !(ts_stamp_tile(box->stamp) || box->stamp->object || box->stamp->template)) {
        ts_document_notice(document, _("Pick something to paint first"));
        return FALSE;
    }
    const TsLayer *layer = ts_paint_layer(box, ts_tool_map(box));
    const TsLayer *current = ts_document_layer(document);
    if (!layer && !ts_paint_is_objects(box) && fitting_layer(box->stamp) == TS_KIT_NO_LAYER) {
        ts_document_notice(document, _("Select a tile layer to paint on"));
        return FALSE;
    }
    if (layer && !ts_document_may_change(document, layer))
        return FALSE;
    /* The tile layer stays current while things are painted, so the tools' keys stay the same. */
    if (current && layer != current && (fitting_layer(box->stamp) != TS_KIT_NO_LAYER))
        ts_document_follow_layer(document, layer && layer->cells ? layer->key : current->key);
    return TRUE;
}

gboolean ts_paint_reaches(TsToolbox *box, TsCell cell)
{
    const TsCells *selection = ts_selection_cells(box->document);
    return ts_rect_contains(ts_paintable_rect(ts_tool_grid(box)), cell.x, cell.y) &&
           (!selection || ts_cells_get(selection, cell.x, cell.y));
}

void ts_paint_explain_miss(TsToolbox *box)
{
    const TsCells *selection = ts_selection_cells(box->document);
    TsCell cell = ts_tool_cell(box);
    if (selection && !ts_cells_get(selection, cell.x, cell.y) && !box->drag.has_moved &&
        ts_tool_map(box) == box->drag.base)
        ts_document_notice(box->document, _("Only the selection can be changed; Esc drops it"));
}

GArray *ts_paint_line_cells(TsToolbox *box, TsCell from, TsCell to)
{
    GArray *cells = ts_line_cells(ts_tool_grid(box), from, to);
    if (box->options[TS_OPTION_JOIN] && !ts_grid_is_staggered(ts_tool_grid(box)) &&
        ts_tile_text(ts_stamp_tile(box->stamp), "palette.terrain"))
        ts_line_close_corners(cells);
    return cells;
}

/* Above the kit's lower layers, or failing that below its higher ones. */
static TsKey make_kit_layer(TsMapEdit *edit, TsKitLayer role)
{
    const TsMap *map = ts_map_edit_base(edit);
    const TsLayer *below = NULL;
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        TsKitLayer other = ts_kit_layer_of(layer);
        if (other < role || (other == TS_KIT_NO_LAYER && layer->cells && role != TS_KIT_GROUND))
            below = layer;
    }
    return ts_layer_insert_above(
        edit, below, ts_map_edit_new_layer(edit, TS_LAYER_TILES, ts_kit_layer_name(role)));
}

static double *running_weights(const TsStamp *stamp)
{
    int count = stamp->width * stamp->height;
    double *weights = g_new0(double, count), sum = 0;
    for (int i = 0; i < count; i++) {
        const TsTile *tile = stamp->cells[i].tile;
        /* Never quite zero, so that a stamp of only such tiles still paints. */
        sum += tile ? MAX(ts_element_get_number(tile->element, "probability", 1), 1e-12) : 0;
        weights[i] = sum;
    }
    return weights;
}

static Painter begin(TsToolbox *box, const TsMap *base, TsRect area)
{
    Painter painter = {box, box->stamp, ts_map_edit_begin(base)};
    painter.transfer = ts_transfer_new(painter.edit);
    painter.corner = (TsCell){area.x, area.y};
    if (ts_paint_is_objects(box)) {
        painter.layer = ts_things_ensure_layer(box, painter.edit);
        painter.occupants = ts_things_occupants(base, painter.layer, box->stamp, area);
    } else {
        const TsLayer *layer = ts_paint_layer(box, base);
        painter.layer =
            layer ? layer->key : make_kit_layer(painter.edit, fitting_layer(box->stamp));
        painter.cells = ts_cells_copy(layer ? layer->cells : ts_cells_none());
    }
    if (box->options[TS_OPTION_RANDOM] && box->stamp->width * box->stamp->height > 1)
        painter.weights = running_weights(box->stamp);
    return painter;
}

static void finish(Painter *painter, const char *label)
{
    TsDocument *document = painter->box->document;
    const TsLayer *current = ts_document_layer(document);
    gboolean moves_on = painter->cells && !(current && current->key == painter->layer);
    if (painter->cells)
        ts_tile_data_set(ts_map_edit_layer(painter->edit, painter->layer), painter->cells);
    ts_transfer_free(painter->transfer);
    ts_cells_free(painter->occupants);
    g_free(painter->weights);
    ts_document_commit(document, ts_join_edit(document, painter->edit), label);
    if (moves_on)
        ts_document_follow_layer(document, painter->layer);
}

static TsStampCell draw_lot(const Painter *painter)
{
    int low = 0, high = painter->stamp->width * painter->stamp->height - 1;
    double lot = g_rand_double(painter->box->random) * painter->weights[high];
    while (low < high) {
        int middle = (low + high) / 2;
        if (painter->weights[middle] > lot)
            high = middle;
        else
            low = middle + 1;
    }
    return painter->stamp->cells[low];
}

static TsGid gid_for(const Painter *painter, TsStampCell look)
{
    return ts_transfer_tile(painter->transfer, look.tile) | look.flags;
}

static void put(const Painter *painter, TsCell cell, TsStampCell look)
{
    if (painter->weights)
        look = draw_lot(painter);
    if (!painter->cells && (look.tile || painter->stamp->object || painter->stamp->template))
        ts_things_put(painter->edit, painter->layer, painter->occupants, painter->stamp, look,
                      cell);
    else if (look.tile)
        ts_cells_set(painter->cells, cell.x, cell.y, gid_for(painter, look));
}

static void dab(const Painter *painter, TsCell at)
{
    const TsStamp *stamp = painter->stamp;
    gboolean is_single = ts_paint_is_single(painter->box);
    for (int i = 0; i < (is_single ? 1 : stamp->width * stamp->height); i++) {
        TsCell cell = is_single ? at : ts_stamp_landing(stamp, ts_tool_grid(painter->box), i, at);
        if (ts_paint_reaches(painter->box, cell))
            put(painter, cell, stamp->cells[i]);
    }
}

static gboolean may_put_objects(TsToolbox *box, guint64 count)
{
    if (!ts_paint_is_objects(box) || count <= MAX_OBJECTS_AT_ONCE)
        return TRUE;
    if (!box->drag.was_refused)
        ts_document_notice(box->document, _("At most %d objects are painted at once"),
                           MAX_OBJECTS_AT_ONCE);
    box->drag.was_refused = TRUE;
    return FALSE;
}

void ts_paint_dabs(TsToolbox *box, const TsMap *base, const GArray *cells, gboolean spaced,
                   const char *label)
{
    gboolean is_hero = ts_paint_is_objects(box) && ts_things_is_hero(box->stamp);
    if (cells->len == 0 || !may_put_objects(box, is_hero ? 1 : cells->len))
        return;
    TsCell last = g_array_index(cells, TsCell, cells->len - 1);
    if (is_hero && !ts_paint_reaches(box, last))
        return;
    /* The hero is dragged rather than painted, and must not sweep away what it passes. */
    Painter painter = begin(box, is_hero ? box->drag.base : base, ts_cells_rect(cells));
    for (guint i = is_hero ? cells->len - 1 : 0; i < cells->len; i++) {
        TsCell cell = g_array_index(cells, TsCell, i);
        if (spaced && i > 0 && !ts_paint_is_single(box) &&
            ABS(cell.x - last.x) < box->stamp->width && ABS(cell.y - last.y) < box->stamp->height)
            continue;
        dab(&painter, cell);
        last = cell;
    }
    finish(&painter, label);
}

static void put_pattern(TsCell cell, TsGid gid, gpointer data)
{
    const Painter *painter = data;
    const TsStamp *stamp = painter->stamp;
    int x = (cell.x - painter->corner.x) % stamp->width;
    int y = (cell.y - painter->corner.y) % stamp->height;
    put(painter, cell, stamp->cells[y * stamp->width + x]);
}

static void count_cell(TsCell cell, TsGid gid, gpointer count)
{
    ++*(guint64 *)count;
}

void ts_paint_area(TsToolbox *box, const TsMap *base, const TsCells *mask, const char *label)
{
    const TsCells *selection = ts_selection_cells(box->document);
    g_autoptr(TsCells) area = selection ? ts_region_within(mask, selection) : ts_cells_copy(mask);
    guint64 count = 0;
    if (ts_paint_is_objects(box) && ts_things_is_hero(box->stamp)) {
        g_autoptr(GArray) only = ts_line_cells(&base->grid, ts_tool_cell(box), ts_tool_cell(box));
        ts_paint_dabs(box, base, only, FALSE, label);
        return;
    }
    if (ts_paint_is_objects(box))
        ts_region_foreach(area, count_cell, &count);
    if (!may_put_objects(box, count))
        return;
    Painter painter = begin(box, base, ts_cells_bounds(area));
    if (painter.cells && box->stamp->width * box->stamp->height == 1)
        ts_region_paint(painter.cells, area, gid_for(&painter, box->stamp->cells[0]));
    else
        ts_region_foreach(area, put_pattern, &painter);
    finish(&painter, label);
}

void ts_paint_release(TsToolbox *box)
{
    if (ts_tool_is_right(box)) {
        ts_tool_pick(box);
        return;
    }
    ts_paint_explain_miss(box);
    box->has_anchor = TRUE;
    box->anchor = box->pointer.at;
}

void ts_paint_preview(TsToolbox *box)
{
    if (ts_tool_is_right(box))
        ts_preview_cells(box, TS_MARK_AREA, ts_tool_dragged_rect(box));
    else if (!box->drag.base)
        ts_preview_stamp(box, ts_tool_cell(box));
}
