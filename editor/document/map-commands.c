#include "editor/document/map-commands.h"

#include "editor/document/new-map.h"
#include "editor/document/object-edit.h"
#include "editor/document/region.h"
#include "editor/document/selection.h"

#include <glib/gi18n.h>

static guint count_tile_layers(const TsMap *map)
{
    guint count = 0;
    for (guint i = 0; i < map->layer_count; i++)
        count += map->layers[i].kind == TS_LAYER_TILES;
    return count;
}

static void reframe_cells(TsElement *layer, const TsCells *cells, const TsGrid *grid, TsRect frame)
{
    g_autoptr(TsCells) inside = ts_cells_new();
    ts_region_overlay(inside, cells, frame);
    TsGrid square = {0};
    ts_tile_data_set(layer,
                     ts_region_shift(inside, &square, (TsCell){frame.x, frame.y}, (TsCell){0, 0}));
    ts_element_set(layer, "x", NULL);
    ts_element_set(layer, "y", NULL);
    ts_element_set_int(layer, "width", grid->width);
    ts_element_set_int(layer, "height", grid->height);
}

/* Makes `frame` the map's cells, and moves all else with them. */
static void reframe(TsMapEdit *edit, TsGrid grid, TsRect frame)
{
    const TsMap *map = ts_map_edit_base(edit);
    TsCell corner = {frame.x, frame.y};
    grid.width = frame.width;
    grid.height = frame.height;
    /* Rows that were shifted must stay so, whatever their new numbers. */
    if (ts_grid_is_staggered(&grid) && (grid.stagger_x ? frame.x : frame.y) % 2 != 0)
        grid.stagger_even = !grid.stagger_even;
    ts_grid_write(&grid, ts_map_edit_root(edit));

    TsPoint by = ts_point_subtract(ts_grid_cell_centre(&grid, (TsCell){0, 0}),
                                   ts_grid_cell_centre(&map->grid, corner));
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        TsElement *element = ts_map_edit_layer(edit, layer->key);
        if (layer->kind == TS_LAYER_TILES) {
            reframe_cells(element, layer->cells, &grid, frame);
        } else if (layer->kind == TS_LAYER_IMAGE) {
            ts_object_set_measure(element, "offsetx", layer->own.offset.x + by.x);
            ts_object_set_measure(element, "offsety", layer->own.offset.y + by.y);
        }
    }
    for (TsObjectWalk walk = {map}; ts_object_walk(&walk);) {
        TsPoint at = ts_grid_to_picture(&map->grid, (TsPoint){walk.object->x, walk.object->y});
        ts_object_set_position(ts_map_edit_object(edit, walk.ref),
                               ts_grid_to_object(&grid, ts_point_add(at, by)));
    }
}

static gboolean reframe_as(TsDocument *document, gboolean infinite, TsRect frame, const char *label,
                           GError **error)
{
    const TsMap *map = ts_document_map(document);
    if (!ts_map_size_is_allowed(frame.width, frame.height, count_tile_layers(map), error))
        return FALSE;
    TsGrid grid = map->grid;
    grid.infinite = infinite;
    TsMapEdit *edit = ts_map_edit_begin(map);
    reframe(edit, grid, frame);
    ts_document_commit(document, edit, label);
    ts_select_none(document);
    return TRUE;
}

gboolean ts_resize_map(TsDocument *document, int width, int height, int anchor_x, int anchor_y,
                       GError **error)
{
    const TsMap *map = ts_document_map(document);
    if (!ts_map_size_is_allowed(width, height, 1, error))
        return FALSE;
    TsRect old = ts_map_bounds(map);
    TsRect frame = {old.x + (old.width - width) * anchor_x / 2,
                    old.y + (old.height - height) * anchor_y / 2, width, height};
    return reframe_as(document, map->grid.infinite, frame, _("Resize Map"), error);
}

static TsRect tile_bounds(const TsMap *map)
{
    TsRect bounds = {0};
    for (guint i = 0; i < map->layer_count; i++) {
        if (map->layers[i].cells)
            bounds = ts_rect_union(bounds, ts_cells_bounds(map->layers[i].cells));
    }
    return bounds;
}

void ts_crop_map(TsDocument *document)
{
    const TsMap *map = ts_document_map(document);
    TsRect frame = ts_selection_cells(document) ? ts_selection_bounds(document) : tile_bounds(map);
    frame = ts_rect_intersection(frame, ts_paintable_rect(&map->grid));
    g_autoptr(GError) error = NULL;
    if (ts_rect_is_empty(frame))
        ts_document_notice(document, _("There is nothing to crop the map to"));
    else if (!reframe_as(document, map->grid.infinite, frame, _("Crop Map"), &error))
        ts_document_notice(document, "%s", error->message);
}

TsEncoding ts_map_encoding(const TsMap *map)
{
    for (guint i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind == TS_LAYER_TILES)
            return ts_tile_data_encoding(map->layers[i].element);
    }
    return TS_ENCODING_CSV;
}

void ts_set_map_encoding(TsDocument *document, TsEncoding encoding)
{
    const TsMap *map = ts_document_map(document);
    TsMapEdit *edit = ts_map_edit_begin(map);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (layer->kind == TS_LAYER_TILES && ts_tile_data_encoding(layer->element) != encoding)
            ts_tile_data_set_encoding(ts_map_edit_layer(edit, layer->key), encoding);
    }
    ts_document_commit(document, edit, _("Change Encoding"));
}

gboolean ts_set_map_infinite(TsDocument *document, gboolean infinite, GError **error)
{
    const TsMap *map = ts_document_map(document);
    if (!map->grid.infinite == !infinite)
        return TRUE;
    TsRect frame = ts_map_bounds(map);
    if (ts_rect_is_empty(frame))
        frame = (TsRect){0, 0, MAX(map->grid.width, 1), MAX(map->grid.height, 1)};
    return reframe_as(document, infinite, frame,
                      infinite ? _("Make Map Infinite") : _("Give Map a Size"), error);
}
