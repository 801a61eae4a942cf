/* Where the canvas looks: its zoom, its centre and the scrollbars that show them. */
#include "ui/canvas/canvas-private.h"

#include <math.h>

/* Round zooms from 1/8 up; below that the ladder halves. */
static const double LADDER[] = {0.125, 0.25, 1.0 / 3, 0.5, 0.75, 1,  1.5, 2,
                                3,     4,    6,       8,   12,   16, 24,  32};
static const double USUAL_LEAST_ZOOM = 1.0 / 64, MOST_ZOOM = 32;
static const double LEAST_OPENING_ZOOM = 0.5, MOST_OPENING_ZOOM = 4;
static const double FIT_MARGIN = 8, FARTHEST = 1 << 30;

static TsPoint size_of(TsCanvas *canvas)
{
    return (TsPoint){gtk_widget_get_width(GTK_WIDGET(canvas)),
                     gtk_widget_get_height(GTK_WIDGET(canvas))};
}

static TsPoint middle_of(TsCanvas *canvas)
{
    TsPoint size = size_of(canvas);
    return (TsPoint){floor(size.x / 2), floor(size.y / 2)};
}

static double density_of(TsCanvas *canvas)
{
    return gtk_widget_get_scale_factor(GTK_WIDGET(canvas));
}

TsCamera ts_canvas_camera(TsCanvas *canvas)
{
    double density = density_of(canvas);
    TsPoint middle = middle_of(canvas);
    return ts_camera_new(canvas->zoom * density, canvas->centre,
                         (TsPoint){middle.x * density, middle.y * density});
}

TsPoint ts_canvas_to_picture(TsCanvas *canvas, TsPoint widget)
{
    TsCamera camera = ts_canvas_camera(canvas);
    double density = density_of(canvas);
    return ts_camera_to_picture(&camera, (TsPoint){widget.x * density, widget.y * density});
}

TsPoint ts_canvas_to_widget(TsCanvas *canvas, TsPoint picture)
{
    TsCamera camera = ts_canvas_camera(canvas);
    TsPoint device = ts_camera_to_device(&camera, picture);
    return (TsPoint){device.x / density_of(canvas), device.y / density_of(canvas)};
}

TsBox ts_canvas_get_visible(TsCanvas *canvas)
{
    TsPoint from = ts_canvas_to_picture(canvas, (TsPoint){0});
    TsPoint to = ts_canvas_to_picture(canvas, size_of(canvas));
    return (TsBox){from.x, from.y, to.x, to.y};
}

TsPoint ts_canvas_get_centre(TsCanvas *canvas)
{
    return canvas->centre;
}

double ts_canvas_get_zoom(TsCanvas *canvas)
{
    return canvas->zoom;
}

static void look_at(TsCanvas *canvas, TsPoint centre, double zoom)
{
    centre = (TsPoint){fmax(-FARTHEST, fmin(centre.x, FARTHEST)),
                       fmax(-FARTHEST, fmin(centre.y, FARTHEST))};
    gboolean has_zoomed = zoom != canvas->zoom;
    canvas->when_sized = NULL;
    if (!has_zoomed && centre.x == canvas->centre.x && centre.y == canvas->centre.y)
        return;
    canvas->centre = centre;
    canvas->zoom = zoom;
    ts_canvas_emit_camera_changed(canvas);
    if (has_zoomed)
        g_object_notify(G_OBJECT(canvas), "zoom");
}

void ts_canvas_centre_on(TsCanvas *canvas, TsPoint picture)
{
    look_at(canvas, picture, canvas->zoom);
}

void ts_canvas_pan_by(TsCanvas *canvas, double x, double y)
{
    ts_canvas_centre_on(canvas, (TsPoint){canvas->centre.x + x / canvas->zoom,
                                          canvas->centre.y + y / canvas->zoom});
}

void ts_canvas_reveal(TsCanvas *canvas, TsBox picture)
{
    TsBox seen = ts_canvas_get_visible(canvas);
    if (picture.left < seen.left || picture.top < seen.top || picture.right > seen.right ||
        picture.bottom > seen.bottom)
        ts_canvas_centre_on(canvas, ts_box_centre(picture));
}

static double fitting_zoom(TsCanvas *canvas, TsBox box)
{
    TsPoint size = size_of(canvas);
    return ts_camera_fit(box, (int)fmax(size.x - 2 * FIT_MARGIN, 1),
                         (int)fmax(size.y - 2 * FIT_MARGIN, 1))
        .scale.x;
}

static double allowed_zoom(TsCanvas *canvas, double zoom)
{
    double least = USUAL_LEAST_ZOOM;
    if (zoom < least && canvas->map)
        least = fmin(least, fitting_zoom(canvas, ts_map_picture_box(canvas->map)));
    return fmax(least, fmin(zoom, MOST_ZOOM));
}

void ts_canvas_zoom_about(TsCanvas *canvas, double zoom, TsPoint widget)
{
    zoom = allowed_zoom(canvas, zoom);
    TsPoint middle = middle_of(canvas);
    double change = 1 / canvas->zoom - 1 / zoom;
    look_at(canvas,
            (TsPoint){canvas->centre.x + (widget.x - middle.x) * change,
                      canvas->centre.y + (widget.y - middle.y) * change},
            zoom);
}

void ts_canvas_set_zoom(TsCanvas *canvas, double zoom)
{
    TsPoint fixed = canvas->has_pointer ? canvas->pointer : middle_of(canvas);
    if (canvas->map && !canvas->map->grid.infinite) {
        /* Zooming about a point beside the map would push the map out of view. */
        TsBox box = ts_map_picture_box(canvas->map);
        TsPoint from = ts_canvas_to_widget(canvas, (TsPoint){box.left, box.top});
        TsPoint to = ts_canvas_to_widget(canvas, (TsPoint){box.right, box.bottom});
        fixed = (TsPoint){CLAMP(fixed.x, from.x, to.x), CLAMP(fixed.y, from.y, to.y)};
    }
    ts_canvas_zoom_about(canvas, zoom, fixed);
}

static double next_zoom(double zoom, gboolean inwards)
{
    const double slack = 1.001;
    if (zoom < LADDER[0] * (inwards ? 1 / slack : slack))
        return exp2(inwards ? floor(log2(zoom * slack)) + 1 : ceil(log2(zoom / slack)) - 1);
    const guint count = G_N_ELEMENTS(LADDER);
    for (guint i = 0; i < count; i++) {
        double rung = LADDER[inwards ? i : count - 1 - i];
        if (inwards ? rung > zoom * slack : rung < zoom / slack)
            return rung;
    }
    return zoom;
}

void ts_canvas_zoom_by(TsCanvas *canvas, int steps)
{
    double zoom = canvas->zoom;
    for (int i = 0; i < abs(steps); i++)
        zoom = next_zoom(zoom, steps > 0);
    ts_canvas_set_zoom(canvas, zoom);
}

/* Returns FALSE, and has `again` called later, while there is nothing to measure. */
static gboolean is_ready(TsCanvas *canvas, void (*again)(TsCanvas *canvas))
{
    TsPoint size = size_of(canvas);
    canvas->when_sized = again;
    return canvas->map && size.x > 0 && size.y > 0;
}

void ts_canvas_zoom_to_fit(TsCanvas *canvas)
{
    if (!is_ready(canvas, ts_canvas_zoom_to_fit))
        return;
    TsBox box = canvas->map->grid.infinite ? ts_map_cells_box(canvas->map)
                                           : ts_map_picture_box(canvas->map);
    look_at(canvas, ts_box_centre(box), allowed_zoom(canvas, fitting_zoom(canvas, box)));
}

void ts_canvas_frame_map(TsCanvas *canvas)
{
    if (!is_ready(canvas, ts_canvas_frame_map))
        return;
    TsBox box = ts_map_cells_box(canvas->map);
    double zoom = next_zoom(fitting_zoom(canvas, box) * 1.002, FALSE);
    zoom = zoom < LEAST_OPENING_ZOOM ? 1 : fmin(zoom, MOST_OPENING_ZOOM);
    look_at(canvas, ts_box_centre(box), zoom);
}

/* A scrollbar's value is the centre, in widget pixels; it can reach the map's edges and no less. */
void ts_canvas_update_adjustments(TsCanvas *canvas)
{
    if (!canvas->map || (!canvas->adjustments[0] && !canvas->adjustments[1]))
        return;
    TsBox box = ts_map_cells_box(canvas->map);
    TsPoint size = size_of(canvas);
    const struct {
        double from, to, centre, page;
    } axes[] = {{box.left, box.right, canvas->centre.x, size.x},
                {box.top, box.bottom, canvas->centre.y, size.y}};
    canvas->is_setting_adjustments = TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(axes); i++) {
        double zoom = canvas->zoom, centre = axes[i].centre, page = axes[i].page;
        if (canvas->adjustments[i])
            gtk_adjustment_configure(
                canvas->adjustments[i], centre * zoom, fmin(axes[i].from, centre) * zoom,
                fmax(axes[i].to, centre) * zoom + page, page / 10, page * 0.9, page);
    }
    canvas->is_setting_adjustments = FALSE;
}

static void on_scrolled(GtkAdjustment *adjustment, TsCanvas *canvas)
{
    if (canvas->is_setting_adjustments)
        return;
    double place = gtk_adjustment_get_value(adjustment) / canvas->zoom;
    ts_canvas_centre_on(canvas, adjustment == canvas->adjustments[GTK_ORIENTATION_HORIZONTAL]
                                    ? (TsPoint){place, canvas->centre.y}
                                    : (TsPoint){canvas->centre.x, place});
}

void ts_canvas_set_adjustment(TsCanvas *canvas, GtkOrientation axis, GtkAdjustment *adjustment)
{
    if (canvas->adjustments[axis])
        g_signal_handlers_disconnect_by_data(canvas->adjustments[axis], canvas);
    g_clear_object(&canvas->adjustments[axis]);
    if (!adjustment)
        return;
    canvas->adjustments[axis] = g_object_ref_sink(adjustment);
    g_signal_connect(adjustment, "value-changed", G_CALLBACK(on_scrolled), canvas);
    ts_canvas_update_adjustments(canvas);
}
