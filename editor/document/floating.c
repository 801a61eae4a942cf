#include "editor/document/floating.h"

#include "editor/document/clip.h"
#include "editor/document/joining.h"
#include "editor/document/lattice.h"
#include "editor/document/object-edit.h"
#include "editor/document/region.h"
#include "editor/document/selection.h"

#include <glib/gi18n.h>

typedef struct {
    TsKey key;
    TsCells *beneath, *lifted;
} Sheet;

struct TsFloating {
    TsCells *mask;
    GArray *sheets, *objects;
    /* It floats for as long as these are the document's. */
    TsMap *map;
    TsSelected *selected;
};

static void clear_sheet(gpointer data)
{
    Sheet *sheet = data;
    ts_cells_free(sheet->beneath);
    ts_cells_free(sheet->lifted);
}

TsFloating *ts_floating_new(TsCells *mask)
{
    TsFloating *floating = g_new0(TsFloating, 1);
    floating->mask = mask;
    floating->sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    g_array_set_clear_func(floating->sheets, clear_sheet);
    floating->objects = g_array_new(FALSE, FALSE, sizeof(TsKey));
    return floating;
}

void ts_floating_free(TsFloating *floating)
{
    g_clear_pointer(&floating->mask, ts_cells_free);
    g_array_unref(floating->sheets);
    g_array_unref(floating->objects);
    g_clear_pointer(&floating->map, ts_map_unref);
    ts_selected_unref(floating->selected);
    g_free(floating);
}

void ts_floating_add_layer(TsFloating *floating, TsKey layer, TsCells *beneath, TsCells *lifted)
{
    g_array_append_vals(floating->sheets, &(Sheet){layer, beneath, lifted}, 1);
}

void ts_floating_add_object(TsFloating *floating, TsKey object)
{
    g_array_append_val(floating->objects, object);
}

void ts_floating_put_down(TsFloating *floating, TsDocument *document, TsMapEdit *edit,
                          const char *label)
{
    for (guint i = 0; i < floating->sheets->len; i++) {
        const Sheet *sheet = &g_array_index(floating->sheets, Sheet, i);
        TsCells *cells = ts_cells_copy(sheet->beneath);
        ts_region_overlay(cells, sheet->lifted, ts_paintable_rect(&document->map->grid));
        ts_tile_data_set(ts_map_edit_layer(edit, sheet->key), cells);
    }
    ts_document_commit(document, ts_join_edit(document, edit), label);
    ts_select_piece(document, floating->mask, floating->objects);

    g_clear_pointer(&floating->map, ts_map_unref);
    ts_selected_unref(floating->selected);
    floating->map = ts_map_ref(document->map);
    floating->selected = ts_selected_ref(document->selected);
    g_clear_pointer(&document->floating, ts_floating_free);
    document->floating = floating;
}

void ts_selection_set_all_layers(TsDocument *document, gboolean all_layers)
{
    document->selects_one_layer = !all_layers;
}

static gboolean takes_in(TsDocument *document, const TsLayer *layer)
{
    return ts_layer_is_open(layer) &&
           (!document->selects_one_layer || layer->key == document->layer);
}

GPtrArray *ts_selection_layers(TsDocument *document)
{
    const TsMap *map = document->map;
    GPtrArray *layers = g_ptr_array_new();
    for (guint i = 0; ts_selection_cells(document) && i < map->layer_count; i++) {
        if (map->layers[i].cells && takes_in(document, &map->layers[i]))
            g_ptr_array_add(layers, (gpointer)&map->layers[i]);
    }
    return layers;
}

static gboolean still_floats(TsDocument *document)
{
    const TsFloating *floating = document->floating;
    return floating && floating->map == document->map && floating->selected == document->selected;
}

GArray *ts_selection_contents(TsDocument *document)
{
    const TsMap *map = document->map;
    const TsCells *mask = ts_selection_cells(document);
    if (!mask || still_floats(document))
        return ts_objects_changeable(document);

    GArray *refs = g_array_new(FALSE, FALSE, sizeof(TsObjectRef));
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    TsBox area = ts_grid_rect_box(&map->grid, ts_selection_bounds(document));
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (!layer->object_count || !takes_in(document, layer))
            continue;
        ts_layer_find_objects(
            layer, ts_box_moved(area, ts_point_subtract((TsPoint){0}, layer->style.offset)),
            g_array_set_size(near, 0));
        for (guint i = 0; i < near->len; i++) {
            TsObjectRef ref = {layer, g_array_index(near, guint, i)};
            TsCell cell = ts_object_centre_cell(map, ref);
            if (ts_cells_get(mask, cell.x, cell.y))
                g_array_append_val(refs, ref);
        }
    }
    return refs;
}

/* The caller owns the piece. */
static TsFloating *pick_up(TsDocument *document, const GArray *objects)
{
    if (still_floats(document))
        return g_steal_pointer(&document->floating);
    const TsCells *mask = ts_selection_cells(document);
    TsFloating *floating = ts_floating_new(mask ? ts_cells_copy(mask) : NULL);
    g_autoptr(GPtrArray) layers = ts_selection_layers(document);
    for (guint i = 0; i < layers->len; i++) {
        const TsLayer *layer = layers->pdata[i];
        TsCells *beneath = ts_cells_copy(layer->cells);
        ts_region_paint(beneath, mask, 0);
        ts_floating_add_layer(floating, layer->key, beneath, ts_region_within(layer->cells, mask));
    }
    for (guint i = 0; i < objects->len; i++)
        ts_floating_add_object(floating, ts_object_key(ts_object_of(ts_object_ref_at(objects, i))));
    return floating;
}

static void replace_cells(TsCells **cells, TsCells *with)
{
    ts_cells_free(*cells);
    *cells = with;
}

void ts_selection_delete(TsDocument *document)
{
    if (!ts_selection_cells(document)) {
        ts_objects_delete(document);
        return;
    }
    g_autoptr(GArray) objects = ts_selection_contents(document);
    TsFloating *floating = pick_up(document, objects);
    TsMapEdit *edit = ts_map_edit_begin(document->map);
    for (guint i = 0; i < floating->sheets->len; i++)
        replace_cells(&g_array_index(floating->sheets, Sheet, i).lifted, ts_cells_new());
    for (guint i = 0; i < objects->len; i++)
        ts_map_edit_remove_object(edit, ts_object_ref_at(objects, i));
    g_array_set_size(floating->objects, 0);
    ts_floating_put_down(floating, document, edit, _("Delete"));
    g_clear_pointer(&document->floating, ts_floating_free);
}

void ts_selection_move(TsDocument *document, TsCell from, TsCell to)
{
    const TsGrid *grid = &document->map->grid;
    if (ts_selection_is_empty(document) || ts_cell_equal(from, to))
        return;
    g_autoptr(GArray) objects = ts_selection_contents(document);
    TsFloating *floating = pick_up(document, objects);
    if (floating->mask)
        replace_cells(&floating->mask, ts_region_shift(floating->mask, grid, from, to));
    for (guint i = 0; i < floating->sheets->len; i++) {
        TsCells **lifted = &g_array_index(floating->sheets, Sheet, i).lifted;
        replace_cells(lifted, ts_region_shift(*lifted, grid, from, to));
    }
    TsMapEdit *edit = ts_map_edit_begin(document->map);
    TsPoint by = ts_point_subtract(ts_grid_cell_centre(grid, to), ts_grid_cell_centre(grid, from));
    for (guint i = 0; i < objects->len; i++) {
        TsObjectRef ref = ts_object_ref_at(objects, i);
        ts_object_move(ts_map_edit_object(edit, ref), ts_object_of(ref), grid, by);
    }
    ts_floating_put_down(floating, document, edit, _("Move Selection"));
}

typedef struct {
    const TsGrid *grid;
    TsStampTurn turn;
    TsCell corner, image; /* one cell, and where it lands */
    TsCells *result;
    gboolean is_mask;
} Mirror;

/* Tiles are mirrored in the picture, so the cells must be too: on an isometric map that swaps
 * columns and rows. */
static TsCell mirror_about(const Mirror *mirror, TsCell cell, TsCell pivot)
{
    if (mirror->grid->orientation != TS_ORIENTATION_ISOMETRIC)
        return ts_cell_turn(mirror->grid, cell, pivot, mirror->turn);
    int sign = mirror->turn == TS_TURN_FLIP_X ? 1 : -1;
    return (TsCell){pivot.x + sign * (cell.y - pivot.y), pivot.y + sign * (cell.x - pivot.x)};
}

static TsCell mirrored(const Mirror *mirror, TsCell cell)
{
    return ts_cell_shift(mirror->grid, mirror_about(mirror, cell, mirror->corner), mirror->corner,
                         mirror->image);
}

static void mirror_cell(TsCell cell, TsGid gid, gpointer data)
{
    const Mirror *mirror = data;
    cell = mirrored(mirror, cell);
    ts_cells_set(mirror->result, cell.x, cell.y,
                 mirror->is_mask ? gid : ts_gid_turn(mirror->grid, gid, mirror->turn));
}

static void mirror_cells(Mirror mirror, TsCells **cells, gboolean is_mask)
{
    mirror.result = ts_cells_new();
    mirror.is_mask = is_mask;
    ts_region_foreach(*cells, mirror_cell, &mirror);
    replace_cells(cells, mirror.result);
}

static Mirror mirror_within(const TsGrid *grid, TsRect bounds, gboolean vertically)
{
    TsCell corner = {bounds.x, bounds.y};
    Mirror mirror = {grid, vertically ? TS_TURN_FLIP_Y : TS_TURN_FLIP_X, corner, corner};
    TsCell span = {bounds.width - 1, bounds.height - 1};
    if (grid->orientation == TS_ORIENTATION_ISOMETRIC) {
        int along = vertically ? (span.x + span.y) / 2 : (span.x - span.y) / 2;
        mirror.image = (TsCell){corner.x + along, corner.y + (vertically ? along : -along)};
        return mirror;
    }
    /* Only an even number of staggered rows keeps the line of the mirror straight. */
    if (ts_grid_is_staggered(grid) && !grid->stagger_x == !!vertically)
        span = (TsCell){span.x & ~1, span.y & ~1};
    mirror.image =
        vertically ? (TsCell){corner.x, corner.y + span.y} : (TsCell){corner.x + span.x, corner.y};
    return mirror;
}

void ts_selection_flip(TsDocument *document, gboolean vertically)
{
    if (!ts_selection_cells(document)) {
        ts_objects_flip(document, vertically);
        return;
    }
    const TsGrid *grid = &document->map->grid;
    Mirror mirror = mirror_within(grid, ts_selection_bounds(document), vertically);
    g_autoptr(GArray) objects = ts_selection_contents(document);
    TsFloating *floating = pick_up(document, objects);
    mirror_cells(mirror, &floating->mask, TRUE);
    for (guint i = 0; i < floating->sheets->len; i++)
        mirror_cells(mirror, &g_array_index(floating->sheets, Sheet, i).lifted, FALSE);

    TsMapEdit *edit = ts_map_edit_begin(document->map);
    for (guint i = 0; i < objects->len; i++) {
        TsObjectRef ref = ts_object_ref_at(objects, i);
        TsCell cell = ts_object_centre_cell(document->map, ref);
        ts_object_flip(edit, ref, ts_grid_cell_centre(grid, cell),
                       ts_grid_cell_centre(grid, mirrored(&mirror, cell)), vertically);
    }
    ts_floating_put_down(floating, document, edit, _("Flip Selection"));
}
