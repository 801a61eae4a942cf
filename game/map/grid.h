/* Where cells and objects lie on each kind of grid. There are three spaces:
 *   cells     columns and rows;
 *   objects   the x and y that objects are stored with;
 *   picture   pixels of the map as drawn at 100%, before a layer's offset.
 * The last two are the same except on isometric and oblique grids. */
#pragma once

#include "game/map/element.h"

#include <cairo.h>

typedef enum {
    TS_ORIENTATION_ORTHOGONAL,
    TS_ORIENTATION_ISOMETRIC,
    TS_ORIENTATION_STAGGERED,
    TS_ORIENTATION_HEXAGONAL,
    TS_ORIENTATION_OBLIQUE,
} TsOrientation;

typedef enum {
    TS_ORDER_RIGHT_DOWN,
    TS_ORDER_RIGHT_UP,
    TS_ORDER_LEFT_DOWN,
    TS_ORDER_LEFT_UP,
} TsRenderOrder;

typedef struct {
    TsOrientation orientation;
    TsRenderOrder order;
    gboolean infinite;
    int width, height; /* in cells */
    int tile_width, tile_height;
    int hex_side;
    gboolean stagger_x, stagger_even;
    int skew_x, skew_y;
} TsGrid;

enum { TS_MAX_CELL_CORNERS = 8 };

TsGrid ts_grid_read(const TsElement *map);
/* Sets the map's attributes that differ. */
void ts_grid_write(const TsGrid *grid, TsElement *map);
gboolean ts_grid_equal(const TsGrid *a, const TsGrid *b);

/* Staggered and hexagonal grids, whose every other row or column is shifted. */
gboolean ts_grid_is_staggered(const TsGrid *grid);
gboolean ts_grid_is_shifted(const TsGrid *grid, TsCell cell);

/* The picture's box round one cell; a tile hangs from its bottom left corner. */
TsBox ts_grid_cell_box(const TsGrid *grid, TsCell cell);
TsPoint ts_grid_cell_centre(const TsGrid *grid, TsCell cell);
/* The cell's outline in the picture; returns the number of corners. */
guint ts_grid_cell_corners(const TsGrid *grid, TsCell cell, TsPoint corners[TS_MAX_CELL_CORNERS]);
/* The picture's box round a rectangle of cells. */
TsBox ts_grid_rect_box(const TsGrid *grid, TsRect cells);
/* The cell under a point of the picture, inside the map or not. */
TsCell ts_grid_cell_at(const TsGrid *grid, TsPoint picture);
/* A rectangle that holds every cell whose box touches `picture`, and perhaps a few more. */
TsRect ts_grid_cells_in(const TsGrid *grid, TsBox picture);

/* From the objects' space to the picture. */
cairo_matrix_t ts_grid_object_matrix(const TsGrid *grid);
TsPoint ts_grid_to_picture(const TsGrid *grid, TsPoint object);
TsPoint ts_grid_to_object(const TsGrid *grid, TsPoint picture);
/* A cell's width and height in the objects' space, on grids that are not staggered. */
TsPoint ts_grid_object_unit(const TsGrid *grid);
