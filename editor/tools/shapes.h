/* The cells that make up lines and shapes. */
#pragma once

#include "game/map/grid.h"

/* A new array of TsCell, with no gaps, from one end to the other. */
GArray *ts_line_cells(const TsGrid *grid, TsCell from, TsCell to);
/* Adds a cell at each diagonal step of a line on a grid of squares, so that its cells share sides.
 */
void ts_line_close_corners(GArray *cells);
/* The rectangle round such an array. */
TsRect ts_cells_rect(const GArray *cells);
/* A new mask of the part of a shape that lies within `clip`. */
TsCells *ts_shape_cells(TsRect rect, gboolean is_round, gboolean is_hollow, TsRect clip);
