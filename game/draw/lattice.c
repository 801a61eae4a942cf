#include "game/draw/lattice.h"

#include "game/draw/camera.h"
#include "game/map/size-limits.h"

#include <math.h>

TsPoint ts_grid_anchor(const TsGrid *grid, int x, int y)
{
    if (grid->orientation == TS_ORIENTATION_OBLIQUE) {
        TsPoint corners[TS_MAX_CELL_CORNERS];
        return corners[ts_grid_cell_corners(grid, (TsCell){x, y}, corners) - 1];
    }
    TsBox box = ts_grid_cell_box(grid, (TsCell){x, y});
    return (TsPoint){box.left, box.bottom};
}

TsLattice ts_lattice_new(const TsGrid *grid)
{
    TsPoint origin = ts_grid_anchor(grid, 0, 0);
    TsPoint across = ts_grid_anchor(grid, 2, 0), down = ts_grid_anchor(grid, 0, 2);
    return (TsLattice){
        .anchors = {{origin, ts_grid_anchor(grid, 1, 0)},
                    {ts_grid_anchor(grid, 0, 1), ts_grid_anchor(grid, 1, 1)}},
        .across = {across.x - origin.x, across.y - origin.y},
        .down = {down.x - origin.x, down.y - origin.y},
    };
}

TsRect ts_grid_room(const TsGrid *grid)
{
    const int far = TS_MAX_CELL_COORDINATE;
    return grid->infinite ? (TsRect){-far, -far, 2 * far, 2 * far}
                          : (TsRect){0, 0, grid->width, grid->height};
}

static void rows_in_order(TsRenderOrder order, TsRect cells, TsCellRunFunc func, gpointer data)
{
    gboolean leftwards = order == TS_ORDER_LEFT_DOWN || order == TS_ORDER_LEFT_UP;
    gboolean upwards = order == TS_ORDER_RIGHT_UP || order == TS_ORDER_LEFT_UP;
    for (int i = 0; i < cells.height; i++) {
        TsCell first = {leftwards ? cells.x + cells.width - 1 : cells.x,
                        upwards ? cells.y + cells.height - 1 - i : cells.y + i};
        func((TsCellRun){first, {leftwards ? -1 : 1, 0}, cells.width}, data);
    }
}

/* In each row, the columns that are shifted down come after the others. */
static void staggered_columns(const TsGrid *grid, TsRect cells, TsCellRunFunc func, gpointer data)
{
    int first_shifted = ts_grid_is_shifted(grid, (TsCell){cells.x, cells.y}) ? 1 : 0;
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int half = 0; half < 2; half++) {
            int skip = half ^ first_shifted;
            func((TsCellRun){{cells.x + skip, y}, {2, 0}, (cells.width - skip + 1) / 2}, data);
        }
    }
}

static int clamped(double value, int low, int high)
{
    return (int)fmax(low, fmin(value, high));
}

/* A row of the picture is a diagonal of cells, on which x + y is the same. */
static void diagonals(const TsGrid *grid, TsRect cells, TsBox picture, TsCellRunFunc func,
                      gpointer data)
{
    TsLattice lattice = ts_lattice_new(grid);
    TsPoint origin = lattice.anchors[0][0];
    double half_width = fmax(lattice.across.x / 2, 0.5),
           half_height = fmax(lattice.across.y / 2, 0.5);
    int right = cells.x + cells.width - 1, bottom = cells.y + cells.height - 1;
    int low = cells.x + cells.y, high = right + bottom;
    int first_sum = clamped(floor((picture.top - origin.y) / half_height), low, high);
    int last_sum = clamped(ceil((picture.bottom - origin.y) / half_height) + 2, low, high);
    double least = (picture.left - origin.x) / half_width - 2;
    double most = (picture.right - origin.x) / half_width;
    for (int sum = first_sum; sum <= last_sum; sum++) {
        int from = clamped(floor((sum + least) / 2), MAX(cells.x, sum - bottom), right + 1);
        int to = clamped(ceil((sum + most) / 2), cells.x - 1, MIN(right, sum - cells.y));
        func((TsCellRun){{from, sum - from}, {1, -1}, to - from + 1}, data);
    }
}

void ts_grid_foreach_run(const TsGrid *grid, TsBox picture, TsCellRunFunc func, gpointer data)
{
    TsRect cells = ts_rect_intersection(ts_grid_cells_in(grid, picture), ts_grid_room(grid));
    if (ts_rect_is_empty(cells))
        return;
    if (grid->orientation == TS_ORIENTATION_ISOMETRIC)
        diagonals(grid, cells, picture, func, data);
    else if (!ts_grid_is_staggered(grid))
        rows_in_order(grid->order, cells, func, data);
    else if (grid->stagger_x)
        staggered_columns(grid, cells, func, data);
    else
        rows_in_order(TS_ORDER_RIGHT_DOWN, cells, func, data);
}

static TsBox tileset_overhang(const TsTileset *tileset, const TsGrid *grid)
{
    double longest = 0, shortest = G_MAXINT;
    guint distinct = tileset->image ? MIN(tileset->tile_count, 1) : tileset->tile_count;
    for (guint i = 0; i < distinct; i++) {
        TsRect size = tileset->tiles[i].source;
        longest = fmax(longest, MAX(size.width, size.height));
        shortest = fmin(shortest, MIN(size.width, size.height));
    }
    if (tileset->draws_at_grid_size)
        longest = MAX(grid->tile_width, grid->tile_height);
    /* The offset grows with a tile, or an animation's frame, that is drawn larger than it is. */
    gboolean is_scaled = tileset->draws_at_grid_size || (tileset->is_animated && !tileset->image);
    double stretch = is_scaled ? fmax(longest / shortest, 1) : 1;
    double x = tileset->offset_x * stretch, y = tileset->offset_y * stretch;
    double turned = grid->orientation == TS_ORIENTATION_HEXAGONAL ? longest / 2 : 0;
    /* A diagonal flip swaps a tile's sides, so the longer one counts both ways. */
    TsBox tile = {fmin(x, 0), fmin(y, 0) - longest, fmax(x, 0) + longest, fmax(y, 0)};
    tile = ts_box_grown(ts_box_moved(tile, ts_grid_anchor(grid, 0, 0)), turned);
    TsBox cell = ts_grid_cell_box(grid, (TsCell){0, 0});
    return (TsBox){cell.left - tile.left, cell.top - tile.top, tile.right - cell.right,
                   tile.bottom - cell.bottom};
}

TsBox ts_map_overhang(const TsMap *map)
{
    TsBox most = {0};
    for (guint i = 0; i < map->tileset_count; i++) {
        TsBox own = tileset_overhang(map->tilesets[i].tileset, &map->grid);
        most = (TsBox){fmax(most.left, own.left), fmax(most.top, own.top),
                       fmax(most.right, own.right), fmax(most.bottom, own.bottom)};
    }
    return most;
}
