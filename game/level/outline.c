/* From the map's pixels to the world's units: where cells, objects and collision shapes lie. */
#include "game/level/build.h"

#include <math.h>

static bool is_isometric(const TsRoomSource *source)
{
    return source->map->grid.orientation == TS_ORIENTATION_ISOMETRIC;
}

void ts_source_measure(TsRoomSource *source)
{
    const TsPoint unit = ts_grid_object_unit(&source->map->grid);
    source->to_picture = ts_grid_object_matrix(&source->map->grid);
    cairo_matrix_scale(&source->to_picture, MAX(unit.x, 1) / TS_CELL, MAX(unit.y, 1) / TS_CELL);
    source->to_world = source->to_picture;
    cairo_matrix_invert(&source->to_world);
}

static int32_t to_units(double value)
{
    const double furthest = (double)TS_FURTHEST_CELL * TS_CELL;
    return isnan(value) ? 0 : (int32_t)floor(CLAMP(value, -furthest, furthest) + 0.5);
}

static TsVec transformed(const cairo_matrix_t *matrix, TsPoint point)
{
    cairo_matrix_transform_point(matrix, &point.x, &point.y);
    return (TsVec){to_units(point.x), to_units(point.y)};
}

TsVec ts_source_point(const TsRoomSource *source, TsPoint picture)
{
    return transformed(&source->to_world, picture);
}

/* From a layer's picture to the world. On an isometric grid an offset stands for height. */
static cairo_matrix_t layer_matrix(const TsRoomSource *source, const TsLayer *layer)
{
    cairo_matrix_t matrix = source->to_world;
    if (!is_isometric(source))
        cairo_matrix_translate(&matrix, layer->style.offset.x, layer->style.offset.y);
    return matrix;
}

static cairo_matrix_t then(cairo_matrix_t first, cairo_matrix_t second)
{
    cairo_matrix_t both;
    cairo_matrix_multiply(&both, &first, &second);
    return both;
}

static GArray *outline_of(const TsObject *object, const TsGrid *grid, const cairo_matrix_t *matrix)
{
    g_autoptr(GArray) picture = ts_object_outline(object, grid);
    GArray *points = g_array_sized_new(FALSE, FALSE, sizeof(TsVec), picture->len);
    for (guint i = 0; i < picture->len; i++) {
        const TsVec point = transformed(matrix, g_array_index(picture, TsPoint, i));
        g_array_append_val(points, point);
    }
    return points;
}

GArray *ts_origin_outline(const TsRoomSource *source, const TsOrigin *origin)
{
    const cairo_matrix_t matrix = layer_matrix(source, origin->layer);
    return outline_of(origin->object, &source->map->grid, &matrix);
}

static bool has_points(const TsObject *object)
{
    return object->shape == TS_SHAPE_POLYGON || object->shape == TS_SHAPE_POLYLINE;
}

bool ts_object_is_point(const TsObject *object)
{
    return object->shape == TS_SHAPE_POINT ||
           (!has_points(object) && object->width == 0 && object->height == 0);
}

static TsArea area_round(const TsVec *points, guint count)
{
    TsArea area = ts_area_at(points[0], (TsVec){0, 0});
    for (guint i = 1; i < count; i++)
        area = ts_area_union(area, ts_area_at(points[i], (TsVec){0, 0}));
    return area;
}

/* An isometric tile stands on a square as wide as its picture, with its foot at the near corner. */
static TsArea footprint(const TsRoomSource *source, TsVec foot, double width)
{
    const int32_t side = to_units(width * TS_CELL / MAX(source->map->grid.tile_width, 1));
    return (TsArea){foot.x - abs(side), foot.y - abs(side), foot.x, foot.y};
}

static TsArea object_frame(const TsRoomSource *source, const TsOrigin *origin)
{
    const TsObject *object = origin->object;
    const TsGrid *grid = &source->map->grid;
    const cairo_matrix_t to_world = layer_matrix(source, origin->layer);
    if (has_points(object)) {
        g_autoptr(GArray) points = ts_origin_outline(source, origin);
        if (points->len > 0)
            return area_round((const TsVec *)points->data, points->len);
    }
    const bool is_point = has_points(object) || ts_object_is_point(object);
    if (is_point || (object->shape == TS_SHAPE_TILE && is_isometric(source))) {
        const TsVec at =
            transformed(&to_world, ts_grid_to_picture(grid, (TsPoint){object->x, object->y}));
        return is_point ? ts_area_around(at, (TsVec){TS_CELL, TS_CELL})
                        : footprint(source, at, object->width);
    }
    const cairo_matrix_t matrix = then(ts_object_matrix(object, grid), to_world);
    const TsVec corners[] = {
        transformed(&matrix, (TsPoint){0, 0}),
        transformed(&matrix, (TsPoint){object->width, object->height}),
        transformed(&matrix, (TsPoint){object->width, 0}),
        transformed(&matrix, (TsPoint){0, object->height}),
    };
    return area_round(corners, G_N_ELEMENTS(corners));
}

TsOrigin ts_origin_of_object(const TsRoomSource *source, const TsLayer *layer,
                             const TsObject *object)
{
    TsOrigin origin = {layer, object, .gid = object->gid};
    /* A template's gid is numbered by the template's own tileset. */
    if (object->template && object->tile)
        origin.gid = ts_map_gid_of(source->map, object->tile) | (object->gid & TS_GID_FLAGS);
    origin.frame = object_frame(source, &origin);
    origin.x = ts_cell_of(ts_area_centre(origin.frame).x);
    origin.y = ts_cell_of(ts_area_centre(origin.frame).y);
    return origin;
}

TsOrigin ts_origin_of_cell(const TsRoomSource *source, const TsLayer *layer, TsCell cell, TsGid gid)
{
    const cairo_matrix_t matrix = then(source->to_picture, layer_matrix(source, layer));
    const TsVec corner =
        transformed(&matrix, (TsPoint){(double)cell.x * TS_CELL, (double)cell.y * TS_CELL});
    return (TsOrigin){layer,  NULL, cell.x,
                      cell.y, gid,  .frame = ts_area_at(corner, (TsVec){TS_CELL, TS_CELL})};
}

/* From a tile's collision editor to a unit square of its picture, flipped as the gid says. */
static cairo_matrix_t shape_matrix(const TsTile *tile, TsGid gid)
{
    const double width = tile->source.width, height = tile->source.height;
    cairo_matrix_t matrix = {1 / width, 0, 0, 1 / height, 0, 0};
    const TsElement *grid = ts_element_find(tile->tileset->element, TS_TAG_GRID);
    if (g_str_equal(ts_element_get_text(grid, "orientation", ""), "isometric")) {
        const double across = ts_element_get_int(grid, "width", 1);
        const double down = MAX(ts_element_get_int(grid, "height", 1), 1);
        const double lean = across / down / 2;
        matrix = then((cairo_matrix_t){lean, 0.5, -lean, 0.5, across / 2, height - down}, matrix);
    }
    if (gid & TS_GID_FLIP_DIAGONAL)
        matrix = then(matrix, (cairo_matrix_t){0, 1, 1, 0, 0, 0});
    if (gid & TS_GID_FLIP_X)
        matrix = then(matrix, (cairo_matrix_t){-1, 0, 0, 1, 1, 0});
    if (gid & TS_GID_FLIP_Y)
        matrix = then(matrix, (cairo_matrix_t){1, 0, 0, -1, 0, 1});
    return matrix;
}

/* From a unit square to where the subject's tile is drawn on its layer. */
static cairo_matrix_t tile_matrix(const TsGrid *grid, const TsCandidate *subject)
{
    const TsOrigin *origin = &subject->origin;
    if (origin->object)
        return then((cairo_matrix_t){origin->object->width, 0, 0, origin->object->height, 0, 0},
                    ts_object_matrix(origin->object, grid));

    const TsTileset *tileset = subject->tile->tileset;
    TsPoint size = {subject->tile->source.width, subject->tile->source.height};
    if (tileset->draws_at_grid_size)
        size = (TsPoint){grid->tile_width, grid->tile_height};
    if (origin->gid & TS_GID_FLIP_DIAGONAL)
        size = (TsPoint){size.y, size.x};
    const TsBox cell = ts_grid_cell_box(grid, (TsCell){origin->x, origin->y});
    return (cairo_matrix_t){size.x,
                            0,
                            0,
                            size.y,
                            cell.left + tileset->offset_x,
                            cell.bottom - size.y + tileset->offset_y};
}

static void add_collision_shapes(const TsRoomSource *source, const TsCandidate *subject,
                                 TsPiece model, GArray *pieces)
{
    static const TsGrid plain = {.tile_width = 1, .tile_height = 1};
    const cairo_matrix_t matrix = then(then(shape_matrix(subject->tile, subject->origin.gid),
                                            tile_matrix(&source->map->grid, subject)),
                                       layer_matrix(source, subject->origin.layer));
    const TsElement *element;
    for (guint i = 0; (element = ts_tile_next_shape(subject->tile, &i));) {
        const TsObject shape = ts_object_read(element);
        g_autoptr(GArray) points = outline_of(&shape, &plain, &matrix);
        ts_pieces_of_outline(points, shape.shape != TS_SHAPE_POLYLINE, model, pieces);
    }
}

static bool fills_its_frame(const TsRoomSource *source, const TsObject *object)
{
    if (ts_object_is_point(object) || (object->shape == TS_SHAPE_TILE && is_isometric(source)))
        return true;
    return object->rotation == 0 &&
           (object->shape == TS_SHAPE_RECTANGLE || object->shape == TS_SHAPE_TILE);
}

void ts_candidate_pieces(const TsRoomSource *source, const TsCandidate *subject, TsPiece model,
                         GArray *pieces)
{
    const TsObject *object = subject->origin.object;
    /* A stray click on a collision layer leaves a point, which nobody meant as a wall. */
    if (object && ts_object_is_point(object) && subject->origin.by > TS_BY_CLASS)
        return;
    if (ts_tile_next_shape(subject->tile, &(guint){0})) {
        add_collision_shapes(source, subject, model, pieces);
    } else if (!object || fills_its_frame(source, object)) {
        model.bounds = subject->origin.frame;
        g_array_append_val(pieces, model);
    } else {
        g_autoptr(GArray) points = ts_origin_outline(source, &subject->origin);
        ts_pieces_of_outline(points, object->shape != TS_SHAPE_POLYLINE, model, pieces);
    }
}
