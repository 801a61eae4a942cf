/* What the solver draws over the map. */
#pragma once

#include "game/draw/painter.h"

/* `cells` is an array of TsRect. */
void ts_paint_shade(TsPainter *painter, const TsGrid *grid, const GArray *cells);
/* A ring round the cell that a remark is about, of the same size at any zoom. */
void ts_paint_cause(TsPainter *painter, const TsGrid *grid, TsCell cell);
