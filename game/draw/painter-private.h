/* What the painter's files share. */
#pragma once

#include "game/draw/lattice.h"
#include "game/draw/painter.h"
#include "game/draw/tile-cache.h"

#include <pango/pangocairo.h>

typedef enum { TS_MARK_MISSING, TS_MARK_UNKNOWN, TS_MARK_COUNT } TsShapeMark;
enum { TS_MARK_SIDE = 16 };

/* Some pixels and the box that they are stretched over. */
typedef struct {
    TsPixelSource source;
    const TsImage *image; /* owns the source; NULL for a mark */
    TsBox box;
    double turn; /* radians about the box's centre */
    guint64 next_change;
} TsFigure;

typedef struct TsCellMemo TsCellMemo;
typedef struct TsColorMemo TsColorMemo;

struct TsPainter {
    TsFilter filter;
    guint64 time_ms;
    double density;

    cairo_surface_t *surface;
    cairo_t *cr; /* made on first use */
    TsPixels pixels;
    TsCamera camera;
    guint64 next_change;
    TsRect animated; /* device pixels round the animated tiles that were drawn */

    TsTileCache cache;
    TsPixel marks[TS_MARK_COUNT][TS_MARK_SIDE * TS_MARK_SIDE];
    TsImage *last_image; /* with its pixels, as the next tile is likely to share it */
    TsPixels last_image_pixels;
    PangoContext *text; /* made on first use */

    /* What gids look like, remembered while maps have the tilesets of `map`. */
    TsMap *map;
    TsBox overhang;
    TsCellMemo *cell_memo;
    TsColorMemo *color_memo;
};

/* painter.c */
void ts_painter_note_animation(TsPainter *painter, TsRect device, guint64 next_change);
/* Makes cairo's space the picture's. */
void ts_painter_enter_picture(TsPainter *painter);

/* figure.c */
void ts_marks_init(TsPainter *painter);
TsFigure ts_figure_of_mark(const TsPainter *painter, TsShapeMark mark, TsBox box);
/* A mark if the image has no pixels. */
TsFigure ts_figure_of_image(TsPainter *painter, const TsImage *image, TsRect part, TsBox box);
/* A tile's frame at `time_ms`, fitted to a box; a mark for a NULL tile. */
TsFigure ts_figure_in_box(TsPainter *painter, const TsTile *tile, TsGid flips, TsBox box,
                          guint64 time_ms);
/* The same for a cell whose bottom left corner is at (0, 0). */
TsFigure ts_figure_in_cell(TsPainter *painter, const TsGrid *grid, const TsTile *tile, TsGid flips,
                           guint64 time_ms);
TsFigure ts_figure_of_gid(TsPainter *painter, const TsMap *map, TsGid gid, guint64 time_ms);

/* The cached tile that draws the figure over `device`, or NULL if it is not drawn by a plain copy.
 */
const TsCachedTile *ts_figure_cached(TsPainter *painter, const TsFigure *figure, TsRect device,
                                     TsColor tint, TsSampling edges);
void ts_figure_draw(TsPainter *painter, const TsFigure *figure, TsRect device, TsColor tint,
                    TsSampling edges);
/* `matrix` leads from the space of the figure's box to the picture. */
void ts_figure_draw_transformed(TsPainter *painter, const TsFigure *figure,
                                const cairo_matrix_t *matrix, TsColor tint);

/* A tile layer, or a stamp. */
typedef struct {
    const TsMap *map;
    const TsCells *cells;
    const TsLayer *layer;
    TsSceneHooks hooks;
    TsPoint offset;
    TsColor tint;
} TsCellsJob;

/* paint-cells.c and paint-distant.c */
void ts_paint_cells_job(TsPainter *painter, const TsCellsJob *job);
void ts_paint_distant_cells(TsPainter *painter, const TsCellsJob *job);

/* paint-scene.c: lays what `paint` draws inside `device` over the surface, in a blend mode. */
typedef void (*TsPaintFunc)(TsPainter *painter, gconstpointer data);
void ts_paint_blended(TsPainter *painter, TsBlendMode mode, TsRect device, TsPaintFunc paint,
                      gconstpointer data);

/* paint-objects.c, paint-shape.c and paint-text.c */
void ts_paint_object_layer(TsPainter *painter, const TsScene *scene, const TsLayer *layer,
                           double opacity);
/* How far, in the picture, an object's outline and marker can reach beyond its bounds. */
double ts_object_reach(const TsCamera *camera, double density);
void ts_paint_shape(TsPainter *painter, const TsGrid *grid, const TsObject *object, TsPoint offset,
                    TsColor color);
void ts_paint_text(TsPainter *painter, const TsObject *object, const cairo_matrix_t *matrix,
                   double opacity);
