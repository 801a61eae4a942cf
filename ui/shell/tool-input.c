#include "ui/shell/tool-input.h"

typedef struct {
    TsCanvas *canvas;
    TsToolbox *toolbox;
    TsDocument *document;
    TsPointer pointer;
    TsPoint position; /* in the widget */
    gboolean is_inside, is_down;
} Input;

static TsModifiers modifiers_of(gpointer controller)
{
    return (TsModifiers)(gtk_event_controller_get_current_event_state(controller) &
                         (TS_SHIFT | TS_CONTROL | TS_ALT));
}

static gboolean is_in_front(const Input *input)
{
    return ts_toolbox_document(input->toolbox) == input->document;
}

static const TsPointer *aim(Input *input, TsPoint position, TsModifiers modifiers)
{
    input->position = position;
    input->pointer.at = ts_canvas_to_picture(input->canvas, position);
    input->pointer.zoom = ts_canvas_get_zoom(input->canvas);
    input->pointer.modifiers = modifiers;
    return &input->pointer;
}

static void move(Input *input, TsPoint position, TsModifiers modifiers)
{
    if (is_in_front(input))
        ts_toolbox_move(input->toolbox, aim(input, position, modifiers));
}

static void on_motion(GtkEventController *controller, double x, double y, Input *input)
{
    /* GTK repeats the last motion after a layout, which would undo a move by the arrow keys. */
    if (x == input->position.x && y == input->position.y)
        return;
    input->is_inside = TRUE;
    if (!input->is_down)
        move(input, (TsPoint){x, y}, modifiers_of(controller));
}

static void on_leave(GtkEventController *controller, Input *input)
{
    input->is_inside = FALSE;
    if (input->is_down || !is_in_front(input))
        return;
    input->position = (TsPoint){-1, -1};
    ts_toolbox_leave(input->toolbox);
}

static void on_camera_changed(TsCanvas *canvas, Input *input)
{
    TsPoint at = ts_canvas_to_picture(canvas, input->position);
    if (input->is_inside && (at.x != input->pointer.at.x || at.y != input->pointer.at.y))
        move(input, input->position, input->pointer.modifiers);
}

static void on_pressed(GtkGestureClick *click, int clicks, double x, double y, Input *input)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(click));
    gtk_widget_grab_focus(GTK_WIDGET(input->canvas));
    if (input->is_down || !is_in_front(input) || ts_canvas_is_panning(input->canvas) ||
        (button != TS_MOUSE_LEFT && button != TS_MOUSE_RIGHT))
        return;
    input->is_down = TRUE;
    input->pointer.button = (TsMouseButton)button;
    input->pointer.clicks = clicks;
    ts_toolbox_press(input->toolbox, aim(input, (TsPoint){x, y}, modifiers_of(click)));
}

/* A frame's motions arrive as one event; a fast curved stroke needs those in between too. */
static void replay_history(Input *input, GdkEvent *event, TsPoint now)
{
    TsPoint surface;
    if (!event || gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY ||
        !gdk_event_get_position(event, &surface.x, &surface.y))
        return;
    guint count = 0;
    g_autofree GdkTimeCoord *history = gdk_event_get_history(event, &count);
    for (guint i = 0; i < count; i++)
        move(input,
             (TsPoint){now.x + history[i].axes[GDK_AXIS_X] - surface.x,
                       now.y + history[i].axes[GDK_AXIS_Y] - surface.y},
             input->pointer.modifiers);
}

static void on_dragged(GtkGestureDrag *drag, double dx, double dy, Input *input)
{
    TsPoint start;
    if (!input->is_down || !gtk_gesture_drag_get_start_point(drag, &start.x, &start.y))
        return;
    TsPoint now = {start.x + dx, start.y + dy};
    replay_history(input, gtk_event_controller_get_current_event(GTK_EVENT_CONTROLLER(drag)), now);
    move(input, now, modifiers_of(drag));
}

static void on_drag_ended(GtkGestureDrag *drag, double dx, double dy, Input *input)
{
    if (input->is_down && is_in_front(input))
        ts_toolbox_release(input->toolbox, aim(input, input->position, modifiers_of(drag)));
    input->is_down = FALSE;
}

static gboolean on_key(GtkEventController *keys, guint key, guint code, GdkModifierType state,
                       TsToolbox *toolbox)
{
    return ts_toolbox_document(toolbox) && ts_toolbox_key(toolbox, key, modifiers_of(keys));
}

static gboolean on_key_elsewhere(GtkEventController *keys, guint key, guint code,
                                 GdkModifierType state, TsToolbox *toolbox)
{
    return key < 0x80 && g_ascii_isalnum(key) && on_key(keys, key, code, state, toolbox);
}

static void on_reveal(TsCanvas *canvas, double x, double y, TsToolbox *toolbox)
{
    Input *input = g_object_get_data(G_OBJECT(canvas), "tool-input");
    if (!is_in_front(input))
        return;
    const TsGrid *grid = &ts_document_map(input->document)->grid;
    input->is_inside = FALSE;
    ts_canvas_reveal(canvas, (TsBox){x - grid->tile_width, y - grid->tile_height,
                                     x + grid->tile_width, y + grid->tile_height});
}

static GtkEventController *add_keys(GtkWidget *widget, GCallback handler, TsToolbox *toolbox)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", handler, toolbox);
    gtk_widget_add_controller(widget, keys);
    return keys;
}

GtkEventController *ts_tool_input_attach_keys(GtkWidget *window, TsToolbox *toolbox)
{
    return add_keys(window, G_CALLBACK(on_key_elsewhere), toolbox);
}

void ts_tool_input_attach(TsCanvas *canvas, TsToolbox *toolbox, TsDocument *document)
{
    GtkWidget *widget = GTK_WIDGET(canvas);
    Input *input = g_new(Input, 1);
    *input = (Input){canvas, toolbox, document};
    g_object_set_data_full(G_OBJECT(canvas), "tool-input", input, g_free);
    g_signal_connect(canvas, "camera-changed", G_CALLBACK(on_camera_changed), input);
    g_signal_connect_object(toolbox, "reveal", G_CALLBACK(on_reveal), canvas, G_CONNECT_SWAPPED);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), input);
    gtk_widget_add_controller(widget, motion);

    /* The click counts presses, but gives up once the pointer moves: the drag follows on. */
    GtkEventController *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), input);
    gtk_widget_add_controller(widget, click);
    GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_dragged), input);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_ended), input);
    gtk_widget_add_controller(widget, drag);

    add_keys(widget, G_CALLBACK(on_key), toolbox);
}
