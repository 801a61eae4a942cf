/* Draws the lines between cells, and traces the outlines of cells. */
#include "game/draw/painter-private.h"

#include <math.h>

/* Lines fade in as a cell grows from the first of these sizes to the second, in logical pixels. */
static const double HIDDEN_CELL_SIZE = 7, CLEAR_CELL_SIZE = 20;

typedef struct {
    TsPainter *painter;
    const TsGrid *grid;
    TsPoint offset;
    TsPixel color;
} Lines;

static void draw_line(const Lines *lines, TsPoint from, TsPoint to)
{
    TsPainter *painter = lines->painter;
    TsPoint scale = painter->camera.scale;
    TsPoint shift = ts_camera_to_device(&painter->camera, lines->offset);
    ts_pixels_line(&painter->pixels,
                   (TsPoint){from.x * scale.x + shift.x, from.y * scale.y + shift.y},
                   (TsPoint){to.x * scale.x + shift.x, to.y * scale.y + shift.y}, lines->color);
}

/* Where the lines before column x and row y cross, on a grid that is not staggered. */
static TsPoint crossing(const TsGrid *grid, int x, int y)
{
    TsPoint unit = ts_grid_object_unit(grid);
    return ts_grid_to_picture(grid, (TsPoint){x * unit.x, y * unit.y});
}

/* Lines run from end to end of the grid, so that their pixels do not depend on the clip. */
static void draw_straight_lines(const Lines *lines, TsBox seen)
{
    const TsGrid *grid = lines->grid;
    TsRect room = ts_grid_room(grid);
    TsRect cells = ts_rect_intersection(ts_grid_cells_in(grid, seen), room);
    if (ts_rect_is_empty(cells))
        return;
    for (int x = cells.x; x <= cells.x + cells.width; x++)
        draw_line(lines, crossing(grid, x, room.y), crossing(grid, x, room.y + room.height));
    for (int y = cells.y; y <= cells.y + cells.height; y++)
        draw_line(lines, crossing(grid, room.x, y), crossing(grid, room.x + room.width, y));
}

/* Two cells that share a side go along it in opposite directions, so one of them draws it. */
static void draw_sides(TsCellRun run, gpointer data)
{
    const Lines *lines = data;
    TsRect room = ts_grid_room(lines->grid);
    TsRect inner = {room.x + 1, room.y + 1, room.width - 2, room.height - 2};
    for (int i = 0; i < run.count; i++) {
        TsCell cell = {run.first.x + i * run.step.x, run.first.y + i * run.step.y};
        TsPoint corners[TS_MAX_CELL_CORNERS], centre = ts_grid_cell_centre(lines->grid, cell);
        guint count = ts_grid_cell_corners(lines->grid, cell, corners);
        for (guint k = 0; k < count; k++) {
            TsPoint from = corners[k], to = corners[(k + 1) % count];
            gboolean is_own = to.y > from.y || (to.y == from.y && to.x > from.x);
            if (!is_own && !ts_rect_contains(inner, cell.x, cell.y)) {
                TsCell beyond = ts_grid_cell_at(
                    lines->grid, (TsPoint){from.x + to.x - centre.x, from.y + to.y - centre.y});
                is_own = !ts_rect_contains(room, beyond.x, beyond.y);
            }
            if (is_own)
                draw_line(lines, from, to);
        }
    }
}

static TsBox visible_from(const TsPainter *painter, TsPoint offset)
{
    TsBox seen = ts_box_moved(ts_painter_visible(painter), (TsPoint){-offset.x, -offset.y});
    return ts_box_grown(seen, 2 / painter->camera.scale.x);
}

void ts_paint_grid(TsPainter *painter, const TsGrid *grid, TsPoint offset, TsColor color)
{
    TsPoint scale = painter->camera.scale;
    double size = fmin(grid->tile_width * scale.x, grid->tile_height * scale.y) / painter->density;
    double strength = (size - HIDDEN_CELL_SIZE) / (CLEAR_CELL_SIZE - HIDDEN_CELL_SIZE);
    if (strength <= 0)
        return;
    Lines lines = {painter, grid, offset, ts_pixel_from_color(ts_color_faded(color, strength))};
    if (ts_grid_is_staggered(grid))
        ts_grid_foreach_run(grid, visible_from(painter, offset), draw_sides, &lines);
    else
        draw_straight_lines(&lines, visible_from(painter, offset));
}

static void trace_each_cell(TsPainter *painter, const TsGrid *grid, TsRect cells, TsPoint offset)
{
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            TsPoint corners[TS_MAX_CELL_CORNERS];
            guint count = ts_grid_cell_corners(grid, (TsCell){x, y}, corners);
            ts_painter_trace(painter, corners, count, offset, TRUE);
        }
    }
}

void ts_painter_trace_cells(TsPainter *painter, const TsGrid *grid, TsRect cells, TsPoint offset)
{
    TsRect near = ts_grid_cells_in(grid, visible_from(painter, offset));
    cells = ts_rect_intersection(cells, near);
    if (ts_rect_is_empty(cells))
        return;
    int right = cells.x + cells.width, bottom = cells.y + cells.height;
    if (!ts_grid_is_staggered(grid)) {
        const TsPoint corners[] = {crossing(grid, cells.x, cells.y), crossing(grid, right, cells.y),
                                   crossing(grid, right, bottom), crossing(grid, cells.x, bottom)};
        ts_painter_trace(painter, corners, G_N_ELEMENTS(corners), offset, TRUE);
    } else if (grid->tile_width * painter->camera.scale.x >= HIDDEN_CELL_SIZE) {
        trace_each_cell(painter, grid, cells, offset);
    } else {
        TsBox box = ts_grid_rect_box(grid, cells);
        const TsPoint corners[] = {{box.left, box.top},
                                   {box.right, box.top},
                                   {box.right, box.bottom},
                                   {box.left, box.bottom}};
        ts_painter_trace(painter, corners, G_N_ELEMENTS(corners), offset, TRUE);
    }
}
