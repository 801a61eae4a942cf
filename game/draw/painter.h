/* The one renderer. A painter draws maps, tiles and objects into a cairo image surface, at a cost
 * that follows the pixels drawn. Keep one from frame to frame: it holds a bounded cache of tiles at
 * the size that they were last drawn. It serves one thread at a time.
 *
 *     ts_painter_begin(painter, surface, camera);
 *     ts_paint_scene(painter, &(TsScene){.map = map});
 *     ts_painter_end(painter);
 *
 * Places are in the picture (see grid.h) unless they are called device pixels. */
#pragma once

#include "game/draw/camera.h"
#include "game/draw/scene.h"

typedef struct TsPainter TsPainter;

typedef enum {
    TS_FILTER_CRISP,   /* averages when shrinking, keeps square pixels when enlarging */
    TS_FILTER_NEAREST, /* never mixes pixels */
    TS_FILTER_SMOOTH,  /* averages when shrinking, interpolates when enlarging */
} TsFilter;

/* The time at which animated tiles show themselves and not one of their frames. */
#define TS_TIME_STILL G_MAXUINT64

TsPainter *ts_painter_new(void);
void ts_painter_free(TsPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsPainter, ts_painter_free)

/* These last until they are set again. A new painter is crisp and still, with lines 1 px wide. */
void ts_painter_set_filter(TsPainter *painter, TsFilter filter);
void ts_painter_set_time(TsPainter *painter, guint64 time_ms);
/* Device pixels to one logical pixel, for the widths of lines. */
void ts_painter_set_density(TsPainter *painter, double density);
double ts_painter_density(const TsPainter *painter);

/* `surface` is an ARGB32 or RGB24 image with no device scale. All that follows goes between these.
 */
void ts_painter_begin(TsPainter *painter, cairo_surface_t *surface, TsCamera camera);
void ts_painter_end(TsPainter *painter);

/* Confines drawing to a rectangle of device pixels, in place of any earlier one. Tiles heed only
 * this clip, not cairo's. */
void ts_painter_clip(TsPainter *painter, TsRect device);
void ts_painter_set_camera(TsPainter *painter, TsCamera camera);
const TsCamera *ts_painter_camera(const TsPainter *painter);
/* The part of the picture inside the clip. */
TsBox ts_painter_visible(const TsPainter *painter);
/* For your own drawing, in device pixels. Leave its matrix and clip as you found them. */
cairo_t *ts_painter_cairo(TsPainter *painter);
/* When an animated tile drawn since ts_painter_begin() next changes; TS_TIME_STILL if none will. */
guint64 ts_painter_next_change(const TsPainter *painter);

/* Sets every pixel in the clip. */
void ts_paint_clear(TsPainter *painter, TsColor color);
/* Lays a colour over a box. */
void ts_paint_box(TsPainter *painter, TsBox box, TsColor color);
/* The layers, over what is there; the map's background colour is the caller's to paint. */
void ts_paint_scene(TsPainter *painter, const TsScene *scene);
/* Cells that are in no layer, such as a stamp, with the map's grid and tilesets. */
void ts_paint_cells(TsPainter *painter, const TsMap *map, const TsCells *cells, TsPoint offset,
                    double opacity);
/* A tile stretched over a box. Only the flip flags of `flips` count. `tint` multiplies its colours
 * and its alpha; TS_COLOR_WHITE is none. A NULL tile gives the mark for an unknown one. */
void ts_paint_tile(TsPainter *painter, const TsTile *tile, TsGid flips, TsBox box, TsColor tint);
/* A tile as it would stand in a cell of a layer that is moved by `offset`. */
void ts_paint_tile_in_cell(TsPainter *painter, const TsGrid *grid, const TsTile *tile, TsGid flips,
                           TsCell cell, TsPoint offset, TsColor tint);
/* An object of any shape, moved by `offset`; pass a changed copy to draw it otherwise. */
void ts_paint_object(TsPainter *painter, const TsGrid *grid, const TsObject *object, TsPoint offset,
                     TsColor tint);
/* The lines between cells, which fade out as the cells get small. */
void ts_paint_grid(TsPainter *painter, const TsGrid *grid, TsPoint offset, TsColor color);

/* These add to the path of ts_painter_cairo(), for you to fill or stroke, at any zoom. */
void ts_painter_trace(TsPainter *painter, const TsPoint *points, guint count, TsPoint offset,
                      gboolean closed);
/* The outline of a rectangle of cells; on staggered grids, of each visible cell in it. */
void ts_painter_trace_cells(TsPainter *painter, const TsGrid *grid, TsRect cells, TsPoint offset);
void ts_painter_set_color(TsPainter *painter, TsColor color);

/* A new ARGB32 surface with the whole map on its background colour, at most that large. */
cairo_surface_t *ts_thumbnail_new(const TsMap *map, int width, int height);
