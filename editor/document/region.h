/* Areas of cells of any shape. A mask is a grid whose nonzero cells are in the area. */
#pragma once

#include "game/map/map.h"

/* A finite map's cells, or all that an infinite one may hold. */
TsRect ts_paintable_rect(const TsGrid *grid);
/* The smallest rectangle that holds both cells. */
TsRect ts_rect_between(TsCell a, TsCell b);

typedef void (*TsCellFunc)(TsCell cell, TsGid gid, gpointer data);
/* Visits the nonzero cells. */
void ts_region_foreach(const TsCells *cells, TsCellFunc func, gpointer data);

/* Sets the cells in the mask. */
void ts_region_paint(TsCells *cells, const TsCells *mask, TsGid gid);
/* A new grid of the cells in the mask. */
TsCells *ts_region_within(const TsCells *cells, const TsCells *mask);
/* Copies the nonzero cells of `top` that lie within `clip`. */
void ts_region_overlay(TsCells *cells, const TsCells *top, TsRect clip);

/* A new grid of the cells moved as far as from one cell to another, keeping their shape. */
TsCells *ts_region_shift(const TsCells *cells, const TsGrid *grid, TsCell from, TsCell to);
/* A new grid in which each nonzero cell has gone through `func`. */
typedef TsGid (*TsGidFunc)(TsGid gid, gpointer data);
TsCells *ts_region_map(const TsCells *cells, TsGidFunc func, gpointer data);

/* New masks of the cells within `bounds` that hold what `start` holds: all of them, or those that
 * are connected to it. */
TsCells *ts_region_same(const TsCells *cells, TsCell start, TsRect bounds);
TsCells *ts_region_flood(const TsCells *cells, const TsGrid *grid, TsCell start, TsRect bounds);
