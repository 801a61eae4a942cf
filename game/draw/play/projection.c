#include "game/draw/play/projection.h"

#include <math.h>

TsProjection ts_projection_new(const TsLevel *level, gint32 room)
{
    const TsMap *map = ts_level_map(level, room);
    return (TsProjection){level, room, map, ts_level_matrix(level, room),
                          map->grid.orientation == TS_ORIENTATION_ISOMETRIC};
}

TsPoint ts_project(const TsProjection *projection, TsVec point)
{
    TsPoint picture = {point.x, point.y};
    cairo_matrix_transform_point(&projection->matrix, &picture.x, &picture.y);
    return picture;
}

static void project_corners(const TsProjection *projection, TsArea area, TsPoint corners[4])
{
    corners[0] = ts_project(projection, (TsVec){area.left, area.top});
    corners[1] = ts_project(projection, (TsVec){area.right, area.top});
    corners[2] = ts_project(projection, (TsVec){area.right, area.bottom});
    corners[3] = ts_project(projection, (TsVec){area.left, area.bottom});
}

TsBox ts_project_area(const TsProjection *projection, TsArea area)
{
    TsPoint corners[4];
    project_corners(projection, area, corners);
    return ts_box_around(corners, 4);
}

TsArea ts_unproject_box(const TsProjection *projection, TsBox picture)
{
    cairo_matrix_t inverse = projection->matrix;
    cairo_matrix_invert(&inverse);
    TsPoint corners[] = {{picture.left, picture.top},
                         {picture.right, picture.top},
                         {picture.right, picture.bottom},
                         {picture.left, picture.bottom}};
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        cairo_matrix_transform_point(&inverse, &corners[i].x, &corners[i].y);
    const TsBox box = ts_box_around(corners, G_N_ELEMENTS(corners));
    const TsArea room = ts_level_world(projection->level)->rooms[projection->room].bounds;
    /* The top stays open: in platform mode things rise above it. */
    const double highest = -(double)TS_FURTHEST_CELL * TS_CELL;
    return (TsArea){(gint32)CLAMP(floor(box.left), room.left, room.right),
                    (gint32)CLAMP(floor(box.top), highest, room.bottom),
                    (gint32)CLAMP(ceil(box.right), room.left, room.right),
                    (gint32)CLAMP(ceil(box.bottom), highest, room.bottom)};
}

void ts_trace_area(TsPainter *painter, const TsProjection *projection, TsArea area)
{
    TsPoint corners[4];
    project_corners(projection, area, corners);
    ts_painter_trace(painter, corners, 4, (TsPoint){0}, TRUE);
}

void ts_fill_area(TsPainter *painter, const TsProjection *projection, TsArea area, TsColor color)
{
    if (!projection->isometric) {
        ts_paint_box(painter, ts_project_area(projection, area), color);
        return;
    }
    ts_trace_area(painter, projection, area);
    ts_painter_set_color(painter, color);
    cairo_fill(ts_painter_cairo(painter));
}

void ts_trace_piece(TsPainter *painter, const TsProjection *projection, const TsPiece *piece,
                    TsVec offset)
{
    if (!piece->corner_count) {
        ts_trace_area(painter, projection, ts_area_moved(piece->bounds, offset.x, offset.y));
        return;
    }
    TsPoint corners[G_N_ELEMENTS(piece->corners)];
    for (guint i = 0; i < piece->corner_count; i++)
        corners[i] = ts_project(
            projection, (TsVec){piece->corners[i].x + offset.x, piece->corners[i].y + offset.y});
    ts_painter_trace(painter, corners, piece->corner_count, (TsPoint){0}, piece->corner_count > 2);
}
