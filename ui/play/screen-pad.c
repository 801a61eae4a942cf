#include "ui/play/screen-pad.h"

#include "editor/playtest/controls.h"

#include <glib/gi18n.h>

enum {
    STICK = TS_BUTTON_LEFT | TS_BUTTON_RIGHT | TS_BUTTON_UP | TS_BUTTON_DOWN,
    STICK_SIZE = 150,
    BUTTON_SIZE = 76,
    MARGIN = 20,
};

typedef struct {
    guint held;
    TsScreenPadFunc changed;
    gpointer data;
} Pad;

typedef struct {
    Pad *pad;
    guint buttons; /* those that it can hold */
    const char *label;
} Part;

static void set_ink(cairo_t *cr, gboolean held)
{
    cairo_set_source_rgba(cr, 1, held ? 0.9 : 1, held ? 0.4 : 1, held ? 1 : 0.8);
}

static void draw_arrows(cairo_t *cr, guint held)
{
    static const guint clockwise[] = {TS_BUTTON_UP, TS_BUTTON_RIGHT, TS_BUTTON_DOWN,
                                      TS_BUTTON_LEFT};
    for (guint i = 0; i < G_N_ELEMENTS(clockwise); i++) {
        cairo_move_to(cr, 0, -STICK_SIZE * 0.42);
        cairo_rel_line_to(cr, 16, 24);
        cairo_rel_line_to(cr, -32, 0);
        set_ink(cr, (held & clockwise[i]) != 0);
        cairo_fill(cr);
        cairo_rotate(cr, G_PI / 2);
    }
}

static void draw_part(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Part *part = data;
    const guint held = part->pad->held & part->buttons;
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_arc(cr, 0, 0, width / 2.0 - 2, 0, 2 * G_PI);
    cairo_set_source_rgba(cr, 0.09, 0.08, 0.15, 0.55);
    cairo_fill_preserve(cr);
    set_ink(cr, held != 0);
    cairo_stroke(cr);
    if (part->buttons == STICK) {
        draw_arrows(cr, held);
        return;
    }
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(area), part->label);
    pango_layout_get_pixel_size(layout, &width, &height);
    cairo_move_to(cr, -width / 2.0, -height / 2.0);
    pango_cairo_show_layout(cr, layout);
}

static void hold(GtkGestureDrag *gesture, const Part *part, guint buttons)
{
    Pad *pad = part->pad;
    pad->held = (pad->held & ~part->buttons) | buttons;
    pad->changed(pad->held, pad->data);
    gtk_widget_queue_draw(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(gesture)));
}

static void on_touch(GtkGestureDrag *gesture, double unused_x, double unused_y, const Part *part)
{
    double x = 0, y = 0;
    gtk_gesture_get_bounding_box_center(GTK_GESTURE(gesture), &x, &y);
    gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
    const guint stick =
        ts_stick_buttons(x - STICK_SIZE / 2.0, y - STICK_SIZE / 2.0, STICK_SIZE / 12.0);
    hold(gesture, part, part->buttons == STICK ? stick : part->buttons);
}

static void on_lift(GtkGestureDrag *gesture, double x, double y, const Part *part)
{
    hold(gesture, part, 0);
}

static GtkWidget *add_part(GtkWidget *box, Pad *pad, guint buttons, const char *label)
{
    const int size = buttons == STICK ? STICK_SIZE : BUTTON_SIZE;
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "halign",
                     GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER, "name", label, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(area), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
    Part *part = g_new(Part, 1);
    *part = (Part){pad, buttons, label};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_part, part, g_free);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_touch), part);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_touch), part);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_lift), part);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));
    gtk_box_append(GTK_BOX(box), area);
    return area;
}

GtkWidget *ts_screen_pad_new(TsScreenPadFunc changed, gpointer data)
{
    GtkWidget *box =
        g_object_new(GTK_TYPE_BOX, "spacing", MARGIN, "valign", GTK_ALIGN_END, "margin-start",
                     MARGIN, "margin-end", MARGIN, "margin-bottom", MARGIN, NULL);
    Pad *pad = g_new(Pad, 1);
    *pad = (Pad){0, changed, data};
    g_object_set_data_full(G_OBJECT(box), "pad", pad, g_free);
    gtk_widget_set_hexpand(add_part(box, pad, STICK, _("Move")), TRUE);
    add_part(box, pad, TS_BUTTON_ATTACK, _("Sword"));
    add_part(box, pad, TS_BUTTON_JUMP, _("Jump"));
    return box;
}
