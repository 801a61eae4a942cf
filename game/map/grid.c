#include "game/map/grid.h"

#include "game/map/size-limits.h"

#include <math.h>

TsGrid ts_grid_read(const TsElement *map)
{
    return (TsGrid){
        .orientation = ts_element_get_choice(map, "orientation", TS_ORIENTATION_ORTHOGONAL),
        .order = ts_element_get_choice(map, "renderorder", TS_ORDER_RIGHT_DOWN),
        .infinite = ts_element_get_bool(map, "infinite", FALSE),
        .width = ts_element_get_int(map, "width", 0),
        .height = ts_element_get_int(map, "height", 0),
        .tile_width = ts_element_get_int(map, "tilewidth", 1),
        .tile_height = ts_element_get_int(map, "tileheight", 1),
        .hex_side = ts_element_get_int(map, "hexsidelength", 0),
        .stagger_x = ts_element_get_choice(map, "staggeraxis", 0),
        .stagger_even = ts_element_get_choice(map, "staggerindex", 0),
        .skew_x = ts_element_get_int(map, "skewx", 0),
        .skew_y = ts_element_get_int(map, "skewy", 0),
    };
}

static void set_choice(TsElement *map, const char *name, int choice)
{
    ts_element_set(map, name, ts_tag_attribute(TS_TAG_MAP, name)->choices[choice]);
}

void ts_grid_write(const TsGrid *grid, TsElement *map)
{
    const TsGrid old = ts_grid_read(map);
    const gboolean is_new = !ts_element_get(map, "orientation");
    const gboolean is_new_kind = is_new || old.orientation != grid->orientation;
    const gboolean is_new_stagger = is_new_kind && ts_grid_is_staggered(grid);

    set_choice(map, "orientation", grid->orientation);
    if (is_new || old.order != grid->order)
        set_choice(map, "renderorder", grid->order);
    ts_element_set_int(map, "width", grid->width);
    ts_element_set_int(map, "height", grid->height);
    ts_element_set_int(map, "tilewidth", grid->tile_width);
    ts_element_set_int(map, "tileheight", grid->tile_height);
    if (is_new || old.infinite != grid->infinite)
        ts_element_set_int(map, "infinite", grid->infinite);
    if (old.hex_side != grid->hex_side ||
        (is_new_kind && grid->orientation == TS_ORIENTATION_HEXAGONAL))
        ts_element_set_int(map, "hexsidelength", grid->hex_side);
    if (is_new_stagger || old.stagger_x != grid->stagger_x)
        set_choice(map, "staggeraxis", grid->stagger_x);
    if (is_new_stagger || old.stagger_even != grid->stagger_even)
        set_choice(map, "staggerindex", grid->stagger_even);
    if (old.skew_x != grid->skew_x)
        ts_element_set_int(map, "skewx", grid->skew_x);
    if (old.skew_y != grid->skew_y)
        ts_element_set_int(map, "skewy", grid->skew_y);
}

gboolean ts_grid_equal(const TsGrid *a, const TsGrid *b)
{
    return !memcmp(a, b, sizeof *a);
}

gboolean ts_grid_is_staggered(const TsGrid *grid)
{
    return grid->orientation == TS_ORIENTATION_STAGGERED ||
           grid->orientation == TS_ORIENTATION_HEXAGONAL;
}

gboolean ts_grid_is_shifted(const TsGrid *grid, TsCell cell)
{
    return ts_grid_is_staggered(grid) &&
           ((grid->stagger_x ? cell.x : cell.y) & 1) != grid->stagger_even;
}

/* A staggered cell is a hexagon whose flat sides have no length. All is in whole pixels. */
typedef struct {
    int slope_x, slope_y; /* how far a sloping side reaches */
    int flat_x, flat_y;
    int step_x, step_y; /* from one cell to the next */
} Hexagon;

static Hexagon hexagon_of(const TsGrid *grid)
{
    const int side = grid->orientation == TS_ORIENTATION_HEXAGONAL ? grid->hex_side : 0;
    Hexagon hex = {.flat_x = grid->stagger_x ? side : 0, .flat_y = grid->stagger_x ? 0 : side};
    hex.slope_x = (grid->tile_width - hex.flat_x) / 2;
    hex.slope_y = (grid->tile_height - hex.flat_y) / 2;
    hex.step_x = MAX(1, grid->stagger_x ? hex.slope_x + hex.flat_x : 2 * hex.slope_x);
    hex.step_y = MAX(1, grid->stagger_x ? 2 * hex.slope_y : hex.slope_y + hex.flat_y);
    return hex;
}

TsPoint ts_grid_object_unit(const TsGrid *grid)
{
    const gboolean isometric = grid->orientation == TS_ORIENTATION_ISOMETRIC;
    return (TsPoint){isometric ? grid->tile_height : grid->tile_width, grid->tile_height};
}

cairo_matrix_t ts_grid_object_matrix(const TsGrid *grid)
{
    const double width = grid->tile_width, height = grid->tile_height;
    if (grid->orientation == TS_ORIENTATION_ISOMETRIC) {
        const double across = width / height / 2;
        return (cairo_matrix_t){across, 0.5, -across, 0.5, floor(grid->height * width / 2), 0};
    }
    /* Skews that would flatten the grid into a line are left out. */
    if (grid->orientation == TS_ORIENTATION_OBLIQUE &&
        (double)grid->skew_x * grid->skew_y != width * height)
        return (cairo_matrix_t){1, grid->skew_y / width, grid->skew_x / height, 1, 0, 0};
    return (cairo_matrix_t){1, 0, 0, 1, 0, 0};
}

TsPoint ts_grid_to_picture(const TsGrid *grid, TsPoint object)
{
    const cairo_matrix_t m = ts_grid_object_matrix(grid);
    return (TsPoint){m.xx * object.x + m.xy * object.y + m.x0, m.yx * object.x + m.yy * object.y};
}

TsPoint ts_grid_to_object(const TsGrid *grid, TsPoint picture)
{
    cairo_matrix_t matrix = ts_grid_object_matrix(grid);
    cairo_matrix_invert(&matrix);
    cairo_matrix_transform_point(&matrix, &picture.x, &picture.y);
    return picture;
}

/* Where grid lines cross, on a grid that is not staggered. Whole and half pixels stay exact. */
static TsPoint crossing(const TsGrid *grid, double x, double y)
{
    const double width = grid->tile_width, height = grid->tile_height;
    if (grid->orientation == TS_ORIENTATION_ORTHOGONAL)
        return (TsPoint){x * width, y * height};
    const cairo_matrix_t matrix = ts_grid_object_matrix(grid);
    if (grid->orientation == TS_ORIENTATION_ISOMETRIC)
        return (TsPoint){(x - y) * width / 2 + matrix.x0, (x + y) * height / 2};
    return (TsPoint){x * width + y * round(matrix.xy * height),
                     y * height + x * round(matrix.yx * width)};
}

static void rect_corners(const TsGrid *grid, TsRect cells, TsPoint corners[4])
{
    const int right = cells.x + cells.width, bottom = cells.y + cells.height;
    corners[0] = crossing(grid, cells.x, cells.y);
    corners[1] = crossing(grid, right, cells.y);
    corners[2] = crossing(grid, right, bottom);
    corners[3] = crossing(grid, cells.x, bottom);
}

TsBox ts_grid_cell_box(const TsGrid *grid, TsCell cell)
{
    if (!ts_grid_is_staggered(grid))
        return ts_grid_rect_box(grid, (TsRect){cell.x, cell.y, 1, 1});
    const Hexagon hex = hexagon_of(grid);
    const gboolean shifted = ts_grid_is_shifted(grid, cell);
    const double x = (double)cell.x * hex.step_x + (shifted && !grid->stagger_x ? hex.slope_x : 0);
    const double y = (double)cell.y * hex.step_y + (shifted && grid->stagger_x ? hex.slope_y : 0);
    return (TsBox){x, y, x + 2 * hex.slope_x + hex.flat_x, y + 2 * hex.slope_y + hex.flat_y};
}

TsPoint ts_grid_cell_centre(const TsGrid *grid, TsCell cell)
{
    return ts_box_centre(ts_grid_cell_box(grid, cell));
}

guint ts_grid_cell_corners(const TsGrid *grid, TsCell cell, TsPoint corners[TS_MAX_CELL_CORNERS])
{
    if (!ts_grid_is_staggered(grid)) {
        rect_corners(grid, (TsRect){cell.x, cell.y, 1, 1}, corners);
        return 4;
    }
    const Hexagon hex = hexagon_of(grid);
    const TsBox box = ts_grid_cell_box(grid, cell);
    guint count = 0;
    corners[count++] = (TsPoint){box.left + hex.slope_x, box.top};
    if (hex.flat_x)
        corners[count++] = (TsPoint){box.right - hex.slope_x, box.top};
    corners[count++] = (TsPoint){box.right, box.top + hex.slope_y};
    if (hex.flat_y)
        corners[count++] = (TsPoint){box.right, box.bottom - hex.slope_y};
    corners[count++] = (TsPoint){box.right - hex.slope_x, box.bottom};
    if (hex.flat_x)
        corners[count++] = (TsPoint){box.left + hex.slope_x, box.bottom};
    corners[count++] = (TsPoint){box.left, box.bottom - hex.slope_y};
    if (hex.flat_y)
        corners[count++] = (TsPoint){box.left, box.top + hex.slope_y};
    return count;
}

TsBox ts_grid_rect_box(const TsGrid *grid, TsRect cells)
{
    if (!ts_grid_is_staggered(grid)) {
        TsPoint corners[4];
        rect_corners(grid, cells, corners);
        return ts_box_around(corners, 4);
    }
    /* Next to each end lies a cell that is shifted if the end is not. */
    const TsCell first = {cells.x, cells.y};
    const TsCell last = {cells.x + MAX(cells.width, 1) - 1, cells.y + MAX(cells.height, 1) - 1};
    const TsCell ends[] = {
        last,
        {MIN(first.x + 1, last.x), first.y},
        {first.x, MIN(first.y + 1, last.y)},
        {MAX(last.x - 1, first.x), last.y},
        {last.x, MAX(last.y - 1, first.y)},
    };
    TsBox box = ts_grid_cell_box(grid, first);
    for (guint i = 0; i < G_N_ELEMENTS(ends); i++)
        box = ts_box_union(box, ts_grid_cell_box(grid, ends[i]));
    return box;
}

static int whole_cell(double coordinate)
{
    return (int)fmin(fmax(floor(coordinate), -TS_MAX_CELL_COORDINATE), TS_MAX_CELL_COORDINATE);
}

/* Exact on a grid that is not staggered; on one that is, the cell or its right or lower neighbour.
 */
static TsCell cell_near(const TsGrid *grid, TsPoint picture)
{
    if (ts_grid_is_staggered(grid)) {
        const Hexagon hex = hexagon_of(grid);
        return (TsCell){whole_cell(picture.x / hex.step_x), whole_cell(picture.y / hex.step_y)};
    }
    const TsPoint object = ts_grid_to_object(grid, picture), unit = ts_grid_object_unit(grid);
    return (TsCell){whole_cell(object.x / unit.x), whole_cell(object.y / unit.y)};
}

/* How far the point lies beyond the cell's nearest side: at most 0 inside the cell. */
static double distance_outside(const TsGrid *grid, TsCell cell, TsPoint point)
{
    TsPoint corners[TS_MAX_CELL_CORNERS];
    const guint count = ts_grid_cell_corners(grid, cell, corners);
    double distance = -INFINITY;
    for (guint i = 0; i < count; i++) {
        const TsPoint from = corners[i], to = corners[(i + 1) % count];
        const double dx = to.x - from.x, dy = to.y - from.y;
        distance = fmax(distance, (dy * (point.x - from.x) - dx * (point.y - from.y)) /
                                      fmax(hypot(dx, dy), 1));
    }
    return distance;
}

TsCell ts_grid_cell_at(const TsGrid *grid, TsPoint picture)
{
    const TsCell near = cell_near(grid, picture);
    TsCell best = near;
    double least = INFINITY;
    for (int i = 0; ts_grid_is_staggered(grid) && i < 4; i++) {
        const TsCell cell = {near.x - i % 2, near.y - i / 2};
        const double distance = distance_outside(grid, cell, picture);
        if (distance < least) {
            least = distance;
            best = cell;
        }
    }
    return best;
}

TsRect ts_grid_cells_in(const TsGrid *grid, TsBox picture)
{
    /* A cell whose box touches the picture lies wholly within one box of it. */
    const TsBox one = ts_grid_cell_box(grid, (TsCell){0, 0});
    const gboolean is_boxed = grid->orientation == TS_ORIENTATION_ORTHOGONAL;
    const double reach_x = is_boxed ? 0 : one.right - one.left;
    const double reach_y = is_boxed ? 0 : one.bottom - one.top;
    TsRect cells = {0};
    for (int i = 0; i < 4; i++) {
        const TsPoint corner = {i % 2 ? picture.right + reach_x : picture.left - reach_x,
                                i / 2 ? picture.bottom + reach_y : picture.top - reach_y};
        const TsCell cell = cell_near(grid, corner);
        cells = ts_rect_union(cells, (TsRect){cell.x, cell.y, 1, 1});
    }
    return cells;
}
