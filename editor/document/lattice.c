#include "editor/document/lattice.h"

#define HALF_TURN (TS_GID_FLIP_X | TS_GID_FLIP_Y)

TsCell ts_lattice_from_cell(const TsGrid *grid, TsCell cell)
{
    if (!ts_grid_is_staggered(grid))
        return cell;
    int shift = ts_grid_is_shifted(grid, cell) ? 1 : 0;
    return grid->stagger_x ? (TsCell){cell.x, 2 * cell.y + shift}
                           : (TsCell){2 * cell.x + shift, cell.y};
}

TsCell ts_lattice_to_cell(const TsGrid *grid, TsCell point)
{
    if (!ts_grid_is_staggered(grid))
        return point;
    return grid->stagger_x ? (TsCell){point.x, ts_floor_divide(point.y, 2)}
                           : (TsCell){ts_floor_divide(point.x, 2), point.y};
}

static TsCell step_between(const TsGrid *grid, TsCell from, TsCell to)
{
    TsCell a = ts_lattice_from_cell(grid, from), b = ts_lattice_from_cell(grid, to);
    return (TsCell){b.x - a.x, b.y - a.y};
}

TsCell ts_cell_step(const TsGrid *grid, TsCell cell, TsCell step)
{
    TsCell point = ts_lattice_from_cell(grid, cell);
    return ts_lattice_to_cell(grid, (TsCell){point.x + step.x, point.y + step.y});
}

TsCell ts_cell_shift(const TsGrid *grid, TsCell cell, TsCell from, TsCell to)
{
    return ts_cell_step(grid, cell, step_between(grid, from, to));
}

static TsCell turn_step(const TsGrid *grid, TsCell step, TsStampTurn turn)
{
    int sign = turn == TS_TURN_RIGHT ? 1 : -1;
    if (turn == TS_TURN_FLIP_X)
        return (TsCell){-step.x, step.y};
    if (turn == TS_TURN_FLIP_Y)
        return (TsCell){step.x, -step.y};
    if (grid->orientation != TS_ORIENTATION_HEXAGONAL)
        return (TsCell){-sign * step.y, sign * step.x};
    if (grid->stagger_x)
        return (TsCell){(step.x - sign * step.y) / 2, (3 * sign * step.x + step.y) / 2};
    return (TsCell){(step.x - 3 * sign * step.y) / 2, (sign * step.x + step.y) / 2};
}

TsCell ts_cell_turn(const TsGrid *grid, TsCell cell, TsCell pivot, TsStampTurn turn)
{
    return ts_cell_step(grid, pivot, turn_step(grid, step_between(grid, pivot, cell), turn));
}

/* A hexagonal tile is flipped and then turned by sixths; flipping both ways is three sixths. */
static TsGid turn_hexagon(TsGid gid, TsStampTurn turn)
{
    int sixths = (gid & TS_GID_FLIP_DIAGONAL ? 1 : 0) + (gid & TS_GID_TURN_120 ? 2 : 0);
    TsGid flips = gid & HALF_TURN;
    if (turn == TS_TURN_FLIP_X || turn == TS_TURN_FLIP_Y) {
        flips ^= turn == TS_TURN_FLIP_X ? TS_GID_FLIP_X : TS_GID_FLIP_Y;
        sixths = 6 - sixths;
    } else {
        sixths += turn == TS_TURN_RIGHT ? 1 : 5;
    }
    if (sixths % 6 >= 3)
        flips ^= HALF_TURN;
    static const TsGid turns[] = {0, TS_GID_FLIP_DIAGONAL, TS_GID_TURN_120};
    return (gid & ~TS_GID_FLAGS) | flips | turns[sixths % 3];
}

TsGid ts_gid_turn(const TsGrid *grid, TsGid gid, TsStampTurn turn)
{
    if (grid->orientation == TS_ORIENTATION_HEXAGONAL)
        return turn_hexagon(gid, turn);
    if (turn == TS_TURN_FLIP_X || turn == TS_TURN_FLIP_Y)
        return gid ^ (turn == TS_TURN_FLIP_X ? TS_GID_FLIP_X : TS_GID_FLIP_Y);
    /* A quarter turn is the diagonal flip, which swaps the other two, and then one of those. */
    TsGid flips = gid & HALF_TURN;
    if (flips && flips != HALF_TURN)
        gid ^= HALF_TURN;
    return gid ^ TS_GID_FLIP_DIAGONAL ^ (turn == TS_TURN_RIGHT ? TS_GID_FLIP_X : TS_GID_FLIP_Y);
}

guint ts_cell_neighbours(const TsGrid *grid, TsCell cell, TsCell neighbours[TS_MAX_NEIGHBOURS])
{
    guint count = grid->orientation == TS_ORIENTATION_HEXAGONAL ? 6 : 4;
    TsCell step = {1, ts_grid_is_staggered(grid) ? 1 : 0};
    for (guint i = 0; i < count; i++) {
        neighbours[i] = ts_cell_step(grid, cell, step);
        step = turn_step(grid, step, TS_TURN_RIGHT);
    }
    return count;
}
