/* Where cells lie and the order in which they are drawn, in a form that is quick to step through.
 * Every kind of grid repeats after two cells each way. */
#pragma once

#include "game/map/map.h"

/* Where a cell's tile has its bottom left corner. */
TsPoint ts_grid_anchor(const TsGrid *grid, int x, int y);

typedef struct {
    TsPoint anchors[2][2]; /* of cells [y][x] */
    TsPoint across, down;  /* two cells on, in x and in y */
} TsLattice;

TsLattice ts_lattice_new(const TsGrid *grid);

static inline TsPoint ts_lattice_anchor(const TsLattice *lattice, int x, int y)
{
    TsPoint anchor = lattice->anchors[y & 1][x & 1];
    double columns = x >> 1, rows = y >> 1;
    return (TsPoint){anchor.x + columns * lattice->across.x + rows * lattice->down.x,
                     anchor.y + columns * lattice->across.y + rows * lattice->down.y};
}

/* The cells that a map on this grid can hold. */
TsRect ts_grid_room(const TsGrid *grid);

typedef struct {
    TsCell first, step;
    int count;
} TsCellRun;

typedef void (*TsCellRunFunc)(TsCellRun run, gpointer data);

/* Calls `func`, back to front, for runs that hold every cell whose box touches `picture`. */
void ts_grid_foreach_run(const TsGrid *grid, TsBox picture, TsCellRunFunc func, gpointer data);

/* How far any of the map's tiles can reach beyond its cell's box, on each side. */
TsBox ts_map_overhang(const TsMap *map);
