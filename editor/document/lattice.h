/* Coordinates in which moving, mirroring and turning cells is plain arithmetic on every grid. They
 * are the cells' own, except that a staggered grid counts half cells along its shifted axis. */
#pragma once

#include "game/map/grid.h"

typedef enum { TS_TURN_FLIP_X, TS_TURN_FLIP_Y, TS_TURN_RIGHT, TS_TURN_LEFT } TsStampTurn;

enum { TS_MAX_NEIGHBOURS = 6 };

TsCell ts_lattice_from_cell(const TsGrid *grid, TsCell cell);
TsCell ts_lattice_to_cell(const TsGrid *grid, TsCell point);

/* The cell that is `step` away in the lattice. */
TsCell ts_cell_step(const TsGrid *grid, TsCell cell, TsCell step);
/* Where `cell` lands when `from` is moved to `to`. */
TsCell ts_cell_shift(const TsGrid *grid, TsCell cell, TsCell from, TsCell to);
/* Where it lands when turned about `pivot`: by 60° on hexagonal grids, else by 90°. */
TsCell ts_cell_turn(const TsGrid *grid, TsCell cell, TsCell pivot, TsStampTurn turn);
/* A gid, or just its flags, as it reads after the same turn. */
TsGid ts_gid_turn(const TsGrid *grid, TsGid gid, TsStampTurn turn);

/* The cells that share a side with it; returns their number. */
guint ts_cell_neighbours(const TsGrid *grid, TsCell cell, TsCell neighbours[TS_MAX_NEIGHBOURS]);

static inline gboolean ts_cell_equal(TsCell a, TsCell b)
{
    return a.x == b.x && a.y == b.y;
}
