#include "ui/verdict/details.h"

#include <glib/gi18n.h>

enum { TEXT_WIDTH = 44, MOST_LIST_HEIGHT = 280 };

char *ts_sentence_from(const char *text)
{
    GString *sentence =
        g_string_append_unichar(g_string_new(NULL), g_unichar_totitle(g_utf8_get_char(text)));
    g_string_append_printf(sentence, "%s.", g_utf8_next_char(text));
    return g_string_free(sentence, FALSE);
}

static GtkWidget *paragraph_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "max-width-chars", TEXT_WIDTH,
                        "hexpand", TRUE, NULL);
}

static GtkWidget *trap_button_new(const char *icon, const char *tooltip, const char *action,
                                  guint trap)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", tooltip,
                                     "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "u", trap);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static void add_traps(GtkBox *box, const GArray *traps)
{
    GtkWidget *heading = paragraph_new(_("Traps"));
    gtk_widget_add_css_class(heading, "heading");
    gtk_box_append(box, heading);

    GtkWidget *list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    for (guint i = 0; i < traps->len; i++) {
        g_autofree char *sentence = ts_sentence_from(g_array_index(traps, TsRemark, i).text);
        GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
        gtk_box_append(row, paragraph_new(sentence));
        gtk_box_append(row, trap_button_new("find-location-symbolic", _("Show the Trap"),
                                            "verdict.show-trap", i));
        gtk_box_append(row, trap_button_new("media-playback-start-symbolic",
                                            _("Watch a Run Fall In"), "verdict.watch-trap", i));
        gtk_box_append(GTK_BOX(list), GTK_WIDGET(row));
    }
    gtk_box_append(box, g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy",
                                     GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                                     "propagate-natural-width", TRUE, "max-content-height",
                                     MOST_LIST_HEIGHT, NULL));
}

GtkWidget *ts_verdict_details_new(const char *sentence, const TsSolution *solution)
{
    GtkBox *box =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12,
                     "margin-start", 6, "margin-end", 6, "margin-top", 6, "margin-bottom", 6, NULL);
    gtk_box_append(box, paragraph_new(sentence));
    if (solution && solution->traps->len)
        add_traps(box, solution->traps);
    if (solution && solution->verdict == TS_VERDICT_UNDECIDED) {
        gtk_box_append(box, g_object_new(GTK_TYPE_BUTTON, "label", _("Search Longer"),
                                         "action-name", "verdict.search-longer", NULL));
    }
    gtk_box_append(box, g_object_new(GTK_TYPE_CHECK_BUTTON, "label",
                                     _("Always Shade Where the Hero Can Go"), "action-name",
                                     "verdict.shade", NULL));
    return GTK_WIDGET(box);
}
