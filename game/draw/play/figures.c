#include "game/draw/play/shot.h"

#include <math.h>

TsBox ts_shot_box_at(const TsStageShot *shot, const TsTile *tile, TsPoint centre)
{
    /* Art made for this grid keeps its size; the kit's grows with the cell. */
    const double zoom = tile->source.width == (int)shot->cell ? 1 : shot->cell / TS_KIT_CELL;
    const TsPoint half = {tile->source.width * zoom / 2, tile->source.height * zoom / 2};
    return (TsBox){centre.x - half.x, centre.y - half.y, centre.x + half.x, centre.y + half.y};
}

void ts_shot_add(TsStageShot *shot, TsStageFigure figure)
{
    if (!figure.tile || !ts_box_touches(figure.box, ts_painter_visible(shot->painter)))
        return;
    g_array_append_val(shot->figures, figure);
}

static TsStageFigure place_in_layer(const TsStageShot *shot, const TsLayer *layer,
                                    TsStageFigure figure)
{
    figure.box = ts_box_moved(figure.box, layer->style.offset);
    figure.tint = ts_color_faded(layer->style.tint, layer->style.opacity);
    /* Depth is that of the middle of the cell that it stands on. */
    figure.depth = figure.box.bottom - shot->projection.map->grid.tile_height / 2.0;
    return figure;
}

TsStageFigure ts_shot_cell_figure(const TsStageShot *shot, const TsLayer *layer, TsCell cell,
                                  TsGid gid)
{
    const TsMap *map = shot->projection.map;
    TsStageFigure figure = {
        .tile = ts_map_tile(map, gid), .flips = gid, .box = ts_grid_cell_box(&map->grid, cell)};
    figure = place_in_layer(shot, layer, figure);
    /* A layer that is moved is a storey above the same cells. */
    figure.depth -= layer->style.offset.y;
    if (!figure.tile)
        return figure;
    const TsTileset *tileset = figure.tile->tileset;
    if (!tileset->draws_at_grid_size) {
        const TsRect source = figure.tile->source;
        const gboolean turned = (gid & TS_GID_FLIP_DIAGONAL) != 0;
        figure.box.right = figure.box.left + (turned ? source.height : source.width);
        figure.box.top = figure.box.bottom - (turned ? source.width : source.height);
    }
    figure.box = ts_box_moved(figure.box, (TsPoint){tileset->offset_x, tileset->offset_y});
    return figure;
}

TsStageFigure ts_shot_object_figure(const TsStageShot *shot, const TsLayer *layer,
                                    const TsObject *object)
{
    TsStageFigure figure = {
        .tile = object->tile,
        .object = object->rotation != 0 ? object : NULL,
        .box = ts_object_bounds(object, &shot->projection.map->grid),
        .flips = object->gid,
    };
    figure = place_in_layer(shot, layer, figure);
    figure.tint = ts_color_faded(figure.tint, object->opacity);
    return figure;
}

static void paint_turned(const TsStageShot *shot, const TsStageFigure *figure)
{
    const TsGrid *grid = &shot->projection.map->grid;
    const TsBox home = ts_object_bounds(figure->object, grid);
    TsObject object = *figure->object;
    object.tile = figure->tile;
    object.opacity = 1;
    ts_paint_object(shot->painter, grid, &object,
                    (TsPoint){figure->box.left - home.left, figure->box.top - home.top},
                    figure->tint);
}

/* Whole tiles, stretched a little so that they fill the box exactly. */
static void paint_repeated(const TsStageShot *shot, const TsStageFigure *figure)
{
    const TsBox box = figure->box, view = ts_painter_visible(shot->painter);
    const double columns = fmax(1, round((box.right - box.left) / shot->cell));
    const double rows = fmax(1, round((box.bottom - box.top) / shot->cell));
    const TsPoint size = {(box.right - box.left) / columns, (box.bottom - box.top) / rows};
    if (size.x <= 0 || size.y <= 0)
        return;
    const int first_column = (int)fmax(0, (view.left - box.left) / size.x);
    const int end_column = (int)fmin(columns, ceil((view.right - box.left) / size.x));
    const int end_row = (int)fmin(rows, ceil((view.bottom - box.top) / size.y));
    for (int row = (int)fmax(0, (view.top - box.top) / size.y); row < end_row; row++) {
        for (int column = first_column; column < end_column; column++) {
            const TsBox one = {box.left + column * size.x, box.top + row * size.y,
                               box.left + (column + 1) * size.x, box.top + (row + 1) * size.y};
            ts_paint_tile(shot->painter, figure->tile, 0, one, figure->tint);
        }
    }
}

static void paint_flash(const TsStageShot *shot, const TsStageFigure *figure)
{
    const TsTile *tile = figure->tile;
    cairo_surface_t *image = tile->image ? ts_image_surface(tile->image) : NULL;
    const TsRect device = ts_camera_rect(ts_painter_camera(shot->painter), figure->box);
    if (!image || ts_rect_is_empty(device))
        return;
    const gboolean mirrored = (figure->flips & TS_GID_FLIP_X) != 0;
    cairo_t *cr = ts_painter_cairo(shot->painter);
    cairo_save(cr);
    cairo_rectangle(cr, device.x, device.y, device.width, device.height);
    cairo_clip(cr);
    cairo_translate(cr, device.x + (mirrored ? device.width : 0), device.y);
    cairo_scale(cr, (mirrored ? -1.0 : 1.0) * device.width / tile->source.width,
                (double)device.height / tile->source.height);
    cairo_translate(cr, -tile->source.x, -tile->source.y);
    cairo_pattern_t *silhouette = cairo_pattern_create_for_surface(image);
    cairo_pattern_set_filter(silhouette, CAIRO_FILTER_NEAREST);
    cairo_set_source_rgba(cr, 1, 1, 1, 0.85);
    cairo_mask(cr, silhouette);
    cairo_pattern_destroy(silhouette);
    cairo_restore(cr);
}

void ts_shot_paint_figure(const TsStageShot *shot, const TsStageFigure *figure)
{
    if (figure->object) {
        paint_turned(shot, figure);
    } else if (figure->repeats) {
        paint_repeated(shot, figure);
    } else {
        ts_paint_tile(shot->painter, figure->tile, figure->flips, figure->box, figure->tint);
        if (figure->flashes)
            paint_flash(shot, figure);
    }
}

static int compare_depths(gconstpointer first, gconstpointer second)
{
    const TsStageFigure *a = first, *b = second;
    return (a->depth > b->depth) - (a->depth < b->depth);
}

void ts_shot_paint_figures(TsStageShot *shot)
{
    g_array_sort(shot->figures, compare_depths);
    for (guint i = 0; i < shot->figures->len; i++)
        ts_shot_paint_figure(shot, &g_array_index(shot->figures, TsStageFigure, i));
}
