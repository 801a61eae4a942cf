/* The gestures that pan and zoom the canvas. */
#include "ui/canvas/canvas-private.h"

#include <math.h>

/* In widget pixels: how far one click of the wheel scrolls, and how far two fingers go to double
 * the zoom. */
static const double WHEEL_DISTANCE = 64, DOUBLING_DISTANCE = 100;

gboolean ts_canvas_is_panning(TsCanvas *canvas)
{
    return canvas->is_dragging || canvas->is_space_down;
}

static void set_panning(TsCanvas *canvas, gboolean *reason, gboolean value)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    gboolean was_panning = ts_canvas_is_panning(canvas);
    *reason = value;
    if (ts_canvas_is_panning(canvas)) {
        if (!was_panning)
            g_set_object(&canvas->cursor_before_pan, gtk_widget_get_cursor(widget));
        gtk_widget_set_cursor_from_name(widget, canvas->is_dragging ? "grabbing" : "grab");
    } else if (was_panning) {
        gtk_widget_set_cursor(widget, canvas->cursor_before_pan);
    }
}

static void on_drag_begin(GtkGestureDrag *drag, double x, double y, TsCanvas *canvas)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
    gboolean pans = button == GDK_BUTTON_MIDDLE || canvas->is_space_down;
    gtk_widget_grab_focus(GTK_WIDGET(canvas));
    gtk_gesture_set_state(GTK_GESTURE(drag),
                          pans ? GTK_EVENT_SEQUENCE_CLAIMED : GTK_EVENT_SEQUENCE_DENIED);
    canvas->dragged = (TsPoint){0};
    set_panning(canvas, &canvas->is_dragging, pans);
}

static void on_drag_update(GtkGestureDrag *drag, double x, double y, TsCanvas *canvas)
{
    if (canvas->is_dragging)
        ts_canvas_pan_by(canvas, canvas->dragged.x - x, canvas->dragged.y - y);
    canvas->dragged = (TsPoint){x, y};
}

static void on_drag_end(GtkGestureDrag *drag, double x, double y, TsCanvas *canvas)
{
    set_panning(canvas, &canvas->is_dragging, FALSE);
}

static gboolean on_key_pressed(GtkEventControllerKey *keys, guint key, guint code,
                               GdkModifierType state, TsCanvas *canvas)
{
    if (key != GDK_KEY_space || state & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    set_panning(canvas, &canvas->is_space_down, TRUE);
    return GDK_EVENT_STOP;
}

static void on_key_released(GtkEventControllerKey *keys, guint key, guint code,
                            GdkModifierType state, TsCanvas *canvas)
{
    if (key == GDK_KEY_space)
        set_panning(canvas, &canvas->is_space_down, FALSE);
}

static void on_focus_leave(GtkEventControllerFocus *focus, TsCanvas *canvas)
{
    set_panning(canvas, &canvas->is_space_down, FALSE);
}

static void on_motion(GtkEventControllerMotion *motion, double x, double y, TsCanvas *canvas)
{
    canvas->pointer = (TsPoint){x, y};
    canvas->has_pointer = TRUE;
}

static void on_pointer_leave(GtkEventControllerMotion *motion, TsCanvas *canvas)
{
    canvas->has_pointer = FALSE;
}

/* A fine wheel sends parts of a click, which add up to steps of the ladder. */
static void zoom_by_wheel(TsCanvas *canvas, double clicks)
{
    double steps;
    canvas->wheel_steps = modf(canvas->wheel_steps - clicks, &steps);
    if (steps != 0)
        ts_canvas_zoom_by(canvas, (int)steps);
}

static gboolean on_scroll(GtkEventControllerScroll *scroll, double x, double y, TsCanvas *canvas)
{
    GdkModifierType state =
        gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(scroll));
    gboolean is_wheel = gtk_event_controller_scroll_get_unit(scroll) == GDK_SCROLL_UNIT_WHEEL;
    double unit = is_wheel ? WHEEL_DISTANCE : 1;
    if (state & GDK_CONTROL_MASK && is_wheel)
        zoom_by_wheel(canvas, y);
    else if (state & GDK_CONTROL_MASK)
        ts_canvas_set_zoom(canvas, canvas->zoom * exp2(-y / DOUBLING_DISTANCE));
    else if (state & GDK_SHIFT_MASK)
        ts_canvas_pan_by(canvas, y * unit, x * unit);
    else
        ts_canvas_pan_by(canvas, x * unit, y * unit);
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(GtkGesture *pinch, GdkEventSequence *sequence, TsCanvas *canvas)
{
    canvas->zoom_before_pinch = canvas->zoom;
    gtk_gesture_set_state(pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_pinch(GtkGesture *pinch, double scale, TsCanvas *canvas)
{
    TsPoint between = canvas->pointer;
    gtk_gesture_get_bounding_box_center(pinch, &between.x, &between.y);
    ts_canvas_zoom_about(canvas, canvas->zoom_before_pinch * scale, between);
}

/* In the capture phase, the canvas sees each event before its owner's controllers do. */
static gpointer added(TsCanvas *canvas, gpointer controller)
{
    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    gtk_widget_add_controller(GTK_WIDGET(canvas), controller);
    return controller;
}

void ts_canvas_add_controllers(TsCanvas *canvas)
{
    GtkGestureSingle *drag = added(canvas, gtk_gesture_drag_new());
    gtk_gesture_single_set_button(drag, 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), canvas);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), canvas);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), canvas);

    gpointer keys = added(canvas, gtk_event_controller_key_new());
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key_pressed), canvas);
    g_signal_connect(keys, "key-released", G_CALLBACK(on_key_released), canvas);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect(focus, "leave", G_CALLBACK(on_focus_leave), canvas);
    gtk_widget_add_controller(GTK_WIDGET(canvas), focus);

    gpointer motion = added(canvas, gtk_event_controller_motion_new());
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), canvas);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), canvas);
    g_signal_connect(motion, "leave", G_CALLBACK(on_pointer_leave), canvas);

    gpointer scroll =
        added(canvas, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), canvas);

    gpointer pinch = added(canvas, gtk_gesture_zoom_new());
    g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), canvas);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), canvas);
}
