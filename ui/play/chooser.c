#include "ui/play/chooser.h"

#include "editor/playtest/records.h"
#include "editor/playtest/samples.h"
#include "game/draw/play/stage.h"
#include "game/map/property.h"
#include "ui/canvas/screen.h"

#include <glib/gi18n.h>

enum { PICTURE_WIDTH = 256, PICTURE_HEIGHT = 192 };

static GtkWidget *picture_new(const TsLevel *level)
{
    g_autofree TsState *state = ts_level_new_state(level, &(TsStart){.seed = 1});
    g_autoptr(TsStage) stage = ts_stage_new(level);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 2 * PICTURE_WIDTH, 2 * PICTURE_HEIGHT);
    ts_stage_draw(stage, surface, &(TsMoment){state, state, .density = 2, .hides_hud = TRUE});
    g_autoptr(GdkTexture) texture = ts_texture_new_for_surface(surface);
    cairo_surface_destroy(surface);

    /* As an overlay, the picture does not ask for its own size. */
    GtkWidget *frame = gtk_overlay_new();
    gtk_widget_set_size_request(frame, PICTURE_WIDTH, PICTURE_HEIGHT);
    gtk_widget_set_halign(frame, GTK_ALIGN_CENTER);
    gtk_overlay_add_overlay(GTK_OVERLAY(frame),
                            gtk_picture_new_for_paintable(GDK_PAINTABLE(texture)));
    return frame;
}

static void add_label(GtkWidget *box, const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text ? text : "", "wrap", TRUE,
                                    "max-width-chars", 1, "xalign", 0.0, NULL);
    gtk_widget_add_css_class(label, style);
    gtk_box_append(GTK_BOX(box), label);
}

static GtkWidget *card_new(const TsLevel *level, const char *path)
{
    const TsElement *map = ts_level_map(level, 0)->root;
    g_auto(TsRecords) progress = ts_records_get(path);
    g_autofree char *best = ts_records_describe(&progress);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  4, "margin-top", 6, "halign", GTK_ALIGN_CENTER, NULL);
    gtk_box_append(GTK_BOX(box), picture_new(level));
    add_label(box, ts_property_value(ts_property_find(map, "title")), "heading");
    add_label(box, ts_property_value(ts_property_find(map, "description")), "caption");
    add_label(box, best, "accent");

    GtkWidget *button =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "can-focus", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", path);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "player.play");
    return button;
}

/* The keys move between the box's own children, which hold the buttons. */
static void on_card_activated(GtkFlowBox *cards, GtkFlowBoxChild *card)
{
    gtk_widget_activate(gtk_flow_box_child_get_child(card));
}

/* Unlike a grab, this also sets the place from which the arrow keys move. */
static void take_focus(GtkWidget *card)
{
    gtk_widget_child_focus(card, GTK_DIR_TAB_FORWARD);
}

GtkWidget *ts_chooser_new(void)
{
    GtkFlowBox *cards = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                     "homogeneous", TRUE, "max-children-per-line", 4, "halign",
                                     GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    g_auto(GStrv) paths = ts_sample_paths();
    for (char **path = paths; *path; path++) {
        g_autoptr(TsLevel) level = ts_level_load(*path, NULL);
        gtk_flow_box_append(cards, card_new(level, *path));
    }
    gtk_flow_box_set_activate_on_single_click(cards, FALSE);
    g_signal_connect(cards, "child-activated", G_CALLBACK(on_card_activated), NULL);
    g_signal_connect(gtk_flow_box_get_child_at_index(cards, 0), "map", G_CALLBACK(take_focus),
                     NULL);
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", cards, "hscrollbar-policy",
                        GTK_POLICY_NEVER, NULL);
}
