#include "ui/canvas/canvas-private.h"

#include <glib/gi18n.h>

typedef struct {
    guint id;
    int level;
    TsOverlayFunc draw;
    gpointer data;
} Overlay;

enum {
    PROP_ZOOM = 1,
    PROP_ORIGIN_X,
    PROP_ORIGIN_Y,
    PROP_HADJUSTMENT,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE(TsCanvas, ts_canvas, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

GtkWidget *ts_canvas_new(void)
{
    return g_object_new(TS_TYPE_CANVAS, NULL);
}

void ts_canvas_emit_camera_changed(TsCanvas *canvas)
{
    ts_canvas_update_adjustments(canvas);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
    if (!canvas->announcement)
        g_signal_emit_by_name(canvas, "camera-changed");
}

void ts_canvas_set_map(TsCanvas *canvas, const TsMap *map)
{
    if (canvas->map == map)
        return;
    g_autoptr(TsMap) old = canvas->map;
    canvas->map = map ? ts_map_ref(map) : NULL;
    if (!old || !map || map->grid.infinite || !ts_grid_equal(&old->grid, &map->grid))
        ts_canvas_update_adjustments(canvas);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
    g_signal_emit_by_name(canvas, "map-changed");
}

const TsMap *ts_canvas_get_map(TsCanvas *canvas)
{
    return canvas->map;
}

TsCanvasOptions ts_canvas_get_options(TsCanvas *canvas)
{
    return canvas->options;
}

void ts_canvas_set_options(TsCanvas *canvas, TsCanvasOptions options)
{
    if (memcmp(&canvas->options, &options, sizeof options) == 0)
        return;
    canvas->options = options;
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

static TsScene scene_of(const TsCanvas *canvas)
{
    return (TsScene){
        .map = canvas->map,
        .focus = canvas->options.dims_others ? canvas->options.current_layer : 0,
        .has_parallax = canvas->options.parallax,
        .eye = canvas->centre,
    };
}

TsPoint ts_canvas_layer_offset(TsCanvas *canvas, const TsLayer *layer)
{
    TsScene scene = scene_of(canvas);
    return layer && canvas->map ? ts_scene_layer_offset(&scene, layer) : (TsPoint){0};
}

guint ts_canvas_add_overlay(TsCanvas *canvas, int level, TsOverlayFunc draw, gpointer data)
{
    Overlay overlay = {++canvas->last_overlay, level, draw, data};
    guint place = canvas->overlays->len;
    while (place > 0 && g_array_index(canvas->overlays, Overlay, place - 1).level > level)
        place--;
    g_array_insert_val(canvas->overlays, place, overlay);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
    return overlay.id;
}

void ts_canvas_remove_overlay(TsCanvas *canvas, guint id)
{
    for (guint i = 0; i < canvas->overlays->len; i++)
        if (g_array_index(canvas->overlays, Overlay, i).id == id)
            g_array_remove_index(canvas->overlays, i);
    gtk_widget_queue_draw(GTK_WIDGET(canvas));
}

static void ts_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsCanvas *canvas = TS_CANVAS(widget);
    if (!canvas->map)
        return;
    TsViewState state = {
        .scene = scene_of(canvas),
        .camera = ts_canvas_camera(canvas),
        .time_ms =
            canvas->options.animations ? (guint64)g_get_monotonic_time() / 1000 : TS_TIME_STILL,
        .grid = canvas->options.grid,
        .grid_layer = canvas->options.current_layer,
    };
    TsPainter *painter = ts_display_begin(canvas->display, state);
    cairo_t *cr = ts_painter_cairo(painter);
    for (guint i = 0; i < canvas->overlays->len; i++) {
        const Overlay *overlay = &g_array_index(canvas->overlays, Overlay, i);
        cairo_save(cr);
        overlay->draw(canvas, painter, overlay->data);
        cairo_new_path(cr);
        cairo_restore(cr);
    }
    ts_display_present(canvas->display, snapshot);
}

static void announce_camera(gpointer data)
{
    TsCanvas *canvas = data;
    canvas->announcement = 0;
    g_signal_emit_by_name(canvas, "camera-changed");
}

static void ts_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    TsCanvas *canvas = TS_CANVAS(widget);
    /* Listeners change labels, and no widget may ask for a new size while GTK is handing them out.
     */
    if (!canvas->announcement)
        canvas->announcement = g_idle_add_once(announce_camera, canvas);
    if (canvas->when_sized)
        canvas->when_sized(canvas);
    ts_canvas_emit_camera_changed(canvas);
}

static void ts_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    TsCanvas *canvas = TS_CANVAS(object);
    TsPoint origin = ts_canvas_to_widget(canvas, (TsPoint){0});
    if (id == PROP_ZOOM)
        g_value_set_double(value, canvas->zoom);
    else if (id == PROP_ORIGIN_X || id == PROP_ORIGIN_Y)
        g_value_set_double(value, id == PROP_ORIGIN_X ? origin.x : origin.y);
    else if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        g_value_set_object(value, canvas->adjustments[id - PROP_HADJUSTMENT]);
    else
        g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void ts_canvas_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        ts_canvas_set_adjustment(TS_CANVAS(object), id - PROP_HADJUSTMENT,
                                 g_value_get_object(value));
}

static void ts_canvas_dispose(GObject *object)
{
    TsCanvas *canvas = TS_CANVAS(object);
    g_clear_handle_id(&canvas->announcement, g_source_remove);
    g_clear_pointer(&canvas->display, ts_display_free);
    g_clear_pointer(&canvas->map, ts_map_unref);
    g_clear_object(&canvas->cursor_before_pan);
    ts_canvas_set_adjustment(canvas, GTK_ORIENTATION_HORIZONTAL, NULL);
    ts_canvas_set_adjustment(canvas, GTK_ORIENTATION_VERTICAL, NULL);
    G_OBJECT_CLASS(ts_canvas_parent_class)->dispose(object);
}

static void ts_canvas_finalize(GObject *object)
{
    g_array_unref(TS_CANVAS(object)->overlays);
    G_OBJECT_CLASS(ts_canvas_parent_class)->finalize(object);
}

static void install_number(GObjectClass *object_class, guint id, const char *name)
{
    g_object_class_install_property(object_class, id,
                                    g_param_spec_double(name, NULL, NULL, -G_MAXDOUBLE, G_MAXDOUBLE,
                                                        0,
                                                        G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void ts_canvas_class_init(TsCanvasClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    object_class->get_property = ts_canvas_get_property;
    object_class->set_property = ts_canvas_set_property;
    object_class->dispose = ts_canvas_dispose;
    object_class->finalize = ts_canvas_finalize;
    widget_class->snapshot = ts_canvas_snapshot;
    widget_class->size_allocate = ts_canvas_size_allocate;
    gtk_widget_class_set_css_name(widget_class, "canvas");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);

    install_number(object_class, PROP_ZOOM, "zoom");
    install_number(object_class, PROP_ORIGIN_X, "origin-x");
    install_number(object_class, PROP_ORIGIN_Y, "origin-y");
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    g_signal_new("camera-changed", TS_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("map-changed", TS_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void ts_canvas_init(TsCanvas *canvas)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    canvas->zoom = 1;
    canvas->options = (TsCanvasOptions){.grid = TRUE, .animations = TRUE};
    canvas->overlays = g_array_new(FALSE, FALSE, sizeof(Overlay));
    canvas->display = ts_display_new(widget, TS_VIEW_BUDGET_US);
    gtk_widget_set_focusable(widget, TRUE);
    gtk_widget_set_hexpand(widget, TRUE);
    gtk_widget_set_vexpand(widget, TRUE);
    gtk_accessible_update_property(GTK_ACCESSIBLE(canvas), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Map"),
                                   -1);
    ts_canvas_add_controllers(canvas);
}
