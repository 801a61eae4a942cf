#include "editor/tools/shapes.h"

#include "editor/document/lattice.h"

#include <math.h>

GArray *ts_line_cells(const TsGrid *grid, TsCell from, TsCell to)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(TsCell));
    TsPoint a = ts_grid_cell_centre(grid, from), b = ts_grid_cell_centre(grid, to);
    TsCell first = ts_lattice_from_cell(grid, from), last = ts_lattice_from_cell(grid, to);
    int steps = MAX(ABS(last.x - first.x), ABS(last.y - first.y));
    g_array_append_val(cells, from);
    for (int i = 1; i <= steps; i++) {
        /* A hair off the line, so that where it runs between two cells it keeps to one side. */
        TsPoint at = {a.x + (b.x - a.x) * i / steps + 0.013, a.y + (b.y - a.y) * i / steps + 0.021};
        TsCell cell = i == steps ? to : ts_grid_cell_at(grid, at);
        if (!ts_cell_equal(cell, g_array_index(cells, TsCell, cells->len - 1)))
            g_array_append_val(cells, cell);
    }
    return cells;
}

void ts_line_close_corners(GArray *cells)
{
    g_autoptr(GArray) open = g_array_copy(cells);
    g_array_set_size(cells, 1);
    for (guint i = 1; i < open->len; i++) {
        TsCell last = g_array_index(open, TsCell, i - 1), cell = g_array_index(open, TsCell, i);
        if (cell.x != last.x && cell.y != last.y)
            g_array_append_vals(cells, &(TsCell){cell.x, last.y}, 1);
        g_array_append_val(cells, cell);
    }
}

TsRect ts_cells_rect(const GArray *cells)
{
    TsRect rect = {0};
    for (guint i = 0; i < cells->len; i++) {
        TsCell cell = g_array_index(cells, TsCell, i);
        rect = ts_rect_union(rect, (TsRect){cell.x, cell.y, 1, 1});
    }
    return rect;
}

/* How many cells at each end of a row lie outside the ellipse. */
static int inset_of(TsRect rect, int row)
{
    if (row < 0 || row >= rect.height)
        return rect.width;
    double y = (row + 0.5) / rect.height * 2 - 1;
    int inset = (int)round((1 - sqrt(1 - y * y)) * rect.width / 2);
    return MIN(inset, (rect.width - 1) / 2);
}

static void fill_within(TsCells *mask, TsRect rect, TsRect clip, TsGid value)
{
    ts_cells_fill(mask, ts_rect_intersection(rect, clip), value);
}

TsCells *ts_shape_cells(TsRect rect, gboolean is_round, gboolean is_hollow, TsRect clip)
{
    TsCells *mask = ts_cells_new();
    if (!is_round) {
        fill_within(mask, rect, clip, 1);
        if (is_hollow)
            fill_within(mask, (TsRect){rect.x + 1, rect.y + 1, rect.width - 2, rect.height - 2},
                        clip, 0);
        return mask;
    }
    TsRect shown = ts_rect_intersection(rect, clip);
    for (int y = shown.y; y < shown.y + shown.height; y++) {
        int row = y - rect.y, inset = inset_of(rect, row);
        int length = rect.width - 2 * inset;
        /* The rim reaches under the next row's end, so that nothing slips through diagonally. */
        int rim = MAX(inset_of(rect, row - 1), inset_of(rect, row + 1)) - inset + 1;
        rim = is_hollow ? CLAMP(rim, 1, length) : length;
        fill_within(mask, (TsRect){rect.x + inset, y, rim, 1}, clip, 1);
        if (rim < length)
            fill_within(mask, (TsRect){rect.x + inset + length - rim, y, rim, 1}, clip, 1);
    }
    return mask;
}
