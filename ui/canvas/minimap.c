#include "ui/canvas/minimap.h"

#include "ui/canvas/display.h"

#include <glib/gi18n.h>

enum { BUDGET_US = 1000, LEAST_SIDE = 96, NATURAL_SIDE = 160 };

struct _TsMinimap {
    GtkWidget parent_instance;
    TsCanvas *canvas;
    TsDisplay *display;
    TsCamera camera; /* of the last frame, which is what the user points at */
};

G_DEFINE_FINAL_TYPE(TsMinimap, ts_minimap, GTK_TYPE_WIDGET)

GtkWidget *ts_minimap_new(void)
{
    return g_object_new(TS_TYPE_MINIMAP, NULL);
}

void ts_minimap_set_canvas(TsMinimap *minimap, TsCanvas *canvas)
{
    if (minimap->canvas)
        g_signal_handlers_disconnect_by_data(minimap->canvas, minimap);
    g_set_object(&minimap->canvas, canvas);
    gtk_widget_queue_draw(GTK_WIDGET(minimap));
    if (!canvas)
        return;
    g_signal_connect_swapped(canvas, "map-changed", G_CALLBACK(gtk_widget_queue_draw), minimap);
    g_signal_connect_swapped(canvas, "camera-changed", G_CALLBACK(gtk_widget_queue_draw), minimap);
}

static void draw_frame(TsPainter *painter, TsBox seen)
{
    const TsPoint corners[] = {{seen.left, seen.top},
                               {seen.right, seen.top},
                               {seen.right, seen.bottom},
                               {seen.left, seen.bottom}};
    cairo_t *cr = ts_painter_cairo(painter);
    ts_painter_trace(painter, corners, G_N_ELEMENTS(corners), (TsPoint){0}, TRUE);
    ts_painter_set_color(painter, 0xb0000000);
    cairo_set_line_width(cr, 3.5 * ts_painter_density(painter));
    cairo_stroke_preserve(cr);
    ts_painter_set_color(painter, TS_COLOR_WHITE);
    cairo_set_line_width(cr, 1.5 * ts_painter_density(painter));
    cairo_stroke(cr);
}

static void ts_minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsMinimap *minimap = TS_MINIMAP(widget);
    const TsMap *map = minimap->canvas ? ts_canvas_get_map(minimap->canvas) : NULL;
    if (!map)
        return;
    int density = gtk_widget_get_scale_factor(widget);
    minimap->camera =
        ts_camera_fit(ts_map_picture_box(map), MAX(gtk_widget_get_width(widget), 1) * density,
                      MAX(gtk_widget_get_height(widget), 1) * density);
    TsViewState state = {
        .scene = {.map = map, .hides_shapes = TRUE},
        .camera = minimap->camera,
        .time_ms = TS_TIME_STILL,
    };
    draw_frame(ts_display_begin(minimap->display, state), ts_canvas_get_visible(minimap->canvas));
    ts_display_present(minimap->display, snapshot);
}

static void on_drag(GtkGestureDrag *drag, double unused_x, double unused_y, TsMinimap *minimap)
{
    TsPoint point;
    GdkEventSequence *sequence = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(drag));
    if (!minimap->canvas || minimap->camera.scale.x == 0 ||
        !gtk_gesture_get_point(GTK_GESTURE(drag), sequence, &point.x, &point.y))
        return;
    int density = gtk_widget_get_scale_factor(GTK_WIDGET(minimap));
    point = (TsPoint){point.x * density, point.y * density};
    ts_canvas_centre_on(minimap->canvas, ts_camera_to_picture(&minimap->camera, point));
}

static void ts_minimap_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *minimum, int *natural, int *minimum_baseline,
                               int *natural_baseline)
{
    *minimum = LEAST_SIDE;
    *natural = NATURAL_SIDE;
    *minimum_baseline = *natural_baseline = -1;
}

static void ts_minimap_dispose(GObject *object)
{
    TsMinimap *minimap = TS_MINIMAP(object);
    ts_minimap_set_canvas(minimap, NULL);
    g_clear_pointer(&minimap->display, ts_display_free);
    G_OBJECT_CLASS(ts_minimap_parent_class)->dispose(object);
}

static void ts_minimap_class_init(TsMinimapClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = ts_minimap_dispose;
    widget_class->snapshot = ts_minimap_snapshot;
    widget_class->measure = ts_minimap_measure;
    gtk_widget_class_set_css_name(widget_class, "minimap");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void ts_minimap_init(TsMinimap *minimap)
{
    minimap->display = ts_display_new(GTK_WIDGET(minimap), BUDGET_US);
    gtk_accessible_update_property(GTK_ACCESSIBLE(minimap), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   _("Minimap"), -1);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag), minimap);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), minimap);
    gtk_widget_add_controller(GTK_WIDGET(minimap), GTK_EVENT_CONTROLLER(drag));
}
