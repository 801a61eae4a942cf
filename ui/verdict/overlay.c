#include "ui/verdict/overlay.h"

#include <math.h>

enum { SMALLEST_RING = 14 };

void ts_paint_shade(TsPainter *painter, const TsGrid *grid, const GArray *cells)
{
    const TsRect visible = ts_grid_cells_in(grid, ts_painter_visible(painter));
    for (guint i = 0; i < cells->len; i++) {
        const TsRect part = ts_rect_intersection(g_array_index(cells, TsRect, i), visible);
        if (!ts_rect_is_empty(part))
            ts_painter_trace_cells(painter, grid, part, (TsPoint){0});
    }
    /* Violet, which neither grass nor sky is; hard edges, so that neighbours leave no seam. */
    cairo_t *cr = ts_painter_cairo(painter);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
    cairo_set_source_rgba(cr, 0.45, 0.2, 0.95, 0.3);
    cairo_fill(cr);
    cairo_set_antialias(cr, CAIRO_ANTIALIAS_DEFAULT);
}

void ts_paint_cause(TsPainter *painter, const TsGrid *grid, TsCell cell)
{
    const TsBox box = ts_grid_cell_box(grid, cell);
    const TsCamera *camera = ts_painter_camera(painter);
    const double density = ts_painter_density(painter);
    const double radius =
        fmax((box.right - box.left) * camera->scale.x * 0.85, SMALLEST_RING * density);
    if (!ts_box_touches(ts_box_grown(box, radius / camera->scale.x), ts_painter_visible(painter)))
        return;

    const TsPoint centre = ts_camera_to_device(camera, ts_box_centre(box));
    cairo_t *cr = ts_painter_cairo(painter);
    cairo_new_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_set_line_width(cr, 5 * density);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_stroke_preserve(cr);
    cairo_set_line_width(cr, 3 * density);
    cairo_set_source_rgb(cr, 0.88, 0.11, 0.14);
    cairo_stroke(cr);
}
