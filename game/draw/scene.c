#include "game/draw/scene.h"

#include "game/draw/camera.h"

#include <math.h>

/* Beyond any picture, yet small enough for sums of pixel positions. */
static const double MAX_OFFSET = 1 << 30;

/* Tiled frames an infinite map by its own chunks. */
enum { TILED_CHUNK_SIDE = 16 };

gboolean ts_scene_shows_layer(const TsScene *scene, const TsLayer *layer)
{
    if (layer->index < scene->first_layer ||
        (scene->layer_count && layer->index - scene->first_layer >= scene->layer_count))
        return FALSE;
    return scene->hooks.shows_layer ? scene->hooks.shows_layer(layer, scene->hooks.data)
                                    : layer->style.visible;
}

TsPoint ts_scene_layer_offset(const TsScene *scene, const TsLayer *layer)
{
    TsPoint offset = layer->style.offset, factor = layer->style.parallax;
    if (scene->has_parallax && (factor.x != 1 || factor.y != 1)) {
        const TsElement *root = scene->map->root;
        offset.x +=
            (1 - factor.x) * (scene->eye.x - ts_element_get_number(root, "parallaxoriginx", 0));
        offset.y +=
            (1 - factor.y) * (scene->eye.y - ts_element_get_number(root, "parallaxoriginy", 0));
    }
    return (TsPoint){fmax(-MAX_OFFSET, fmin(offset.x, MAX_OFFSET)),
                     fmax(-MAX_OFFSET, fmin(offset.y, MAX_OFFSET))};
}

static TsRect bounds_or_one_cell(const TsMap *map)
{
    TsRect bounds = ts_map_bounds(map);
    return ts_rect_is_empty(bounds) ? (TsRect){0, 0, 1, 1} : bounds;
}

TsBox ts_map_cells_box(const TsMap *map)
{
    return ts_grid_rect_box(&map->grid, bounds_or_one_cell(map));
}

static TsRect framed_cells(const TsMap *map)
{
    TsRect cells = ts_map_bounds(map);
    if (!map->grid.infinite || ts_rect_is_empty(cells))
        return bounds_or_one_cell(map);
    const int side = TILED_CHUNK_SIDE;
    int left = ts_floor_divide(cells.x, side), top = ts_floor_divide(cells.y, side);
    int right = ts_floor_divide(cells.x + cells.width - 1, side) + 1;
    int bottom = ts_floor_divide(cells.y + cells.height - 1, side) + 1;
    return (TsRect){left * side, top * side, (right - left) * side, (bottom - top) * side};
}

TsBox ts_map_picture_box(const TsMap *map)
{
    TsBox cells = ts_grid_rect_box(&map->grid, framed_cells(map));
    cells = (TsBox){floor(cells.left), floor(cells.top),
                    floor(cells.left) + floor(cells.right - cells.left),
                    floor(cells.top) + floor(cells.bottom - cells.top)};
    TsBox box = cells;
    for (guint i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind == TS_LAYER_GROUP)
            continue;
        TsBox moved =
            ts_box_moved(cells, ts_scene_layer_offset(&(TsScene){.map = map}, &map->layers[i]));
        box = ts_box_union(box, moved);
    }
    return (TsBox){floor(box.left), floor(box.top), ceil(box.right), ceil(box.bottom)};
}

/* Tiled 1.8 frames an infinite isometric map off centre, which later versions mend. Its frame is
 * kept for the sake of the same pixels, unless that would cut cells off. */
TsBox ts_map_render_box(const TsMap *map)
{
    TsBox box = ts_map_picture_box(map);
    if (!map->grid.infinite || map->grid.orientation != TS_ORIENTATION_ISOMETRIC)
        return box;
    TsRect cells = framed_cells(map);
    double left = trunc((double)(cells.x + cells.y) * map->grid.tile_width / 2);
    TsBox old =
        ts_box_moved(box, (TsPoint){left - floor(ts_grid_rect_box(&map->grid, cells).left), 0});
    TsBox painted = ts_map_cells_box(map);
    return old.left <= painted.left && old.right >= painted.right ? old : box;
}
