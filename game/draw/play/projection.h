/* Where a room's units lie in its map's picture. */
#pragma once

#include "game/draw/painter.h"
#include "game/level/level.h"

typedef struct {
    const TsLevel *level;
    gint32 room;
    const TsMap *map;
    cairo_matrix_t matrix;
    gboolean isometric;
} TsProjection;

TsProjection ts_projection_new(const TsLevel *level, gint32 room);
TsPoint ts_project(const TsProjection *projection, TsVec point);
/* The picture's box round an area. */
TsBox ts_project_area(const TsProjection *projection, TsArea area);
/* An area that holds all of the room that lies in the box. */
TsArea ts_unproject_box(const TsProjection *projection, TsBox picture);

void ts_fill_area(TsPainter *painter, const TsProjection *projection, TsArea area, TsColor color);
/* These add to the painter's path. */
void ts_trace_area(TsPainter *painter, const TsProjection *projection, TsArea area);
void ts_trace_piece(TsPainter *painter, const TsProjection *projection, const TsPiece *piece,
                    TsVec offset);

static inline TsColor ts_color_faded(TsColor color, double opacity)
{
    return (color & 0xffffffU) | (TsColor)((color >> 24) * opacity) << 24;
}
