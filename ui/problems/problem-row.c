#include "ui/problems/problem-row.h"

#include "editor/merge/sides.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *icon, *message, *detail;
    GtkWidget *choices[TS_SIDES];
} Row;

GObject *ts_problem_item_new(TsFinding *finding, gboolean is_elsewhere)
{
    GObject *item = g_object_new(G_TYPE_OBJECT, NULL);
    g_object_set_data_full(item, "finding", finding, (GDestroyNotify)ts_finding_free);
    g_object_set_data(item, "elsewhere", GINT_TO_POINTER(is_elsewhere));
    return item;
}

const TsFinding *ts_problem_item_finding(gpointer item)
{
    return g_object_get_data(item, "finding");
}

static GtkWidget *new_line(void)
{
    return g_object_new(GTK_TYPE_BOX, "spacing", 9, "margin-start", 9, "margin-end", 9,
                        "margin-top", 3, "margin-bottom", 3, NULL);
}

static GtkWidget *add_label(GtkWidget *box)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

static GtkWidget *add_choice(GtkWidget *box, TsSide side, const char *label)
{
    const char *tooltip = side == TS_OURS ? _("Use the version of the branch that was merged into")
                                          : _("Use the version of the branch that was merged in");
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip,
                                     "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(uu)", 0, side);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "problems.resolve");
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static void set_up(GtkListItemFactory *factory, GtkListItem *list_item)
{
    GtkWidget *box = new_line();
    GtkWidget *texts = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    Row *row = g_new0(Row, 1);
    row->icon = gtk_image_new();
    gtk_box_append(GTK_BOX(box), row->icon);
    gtk_box_append(GTK_BOX(box), texts);
    row->message = add_label(texts);
    row->detail = add_label(texts);
    gtk_widget_set_css_classes(row->detail, (const char *[]){"dim-label", "caption", NULL});
    row->choices[TS_OURS] = add_choice(box, TS_OURS, _("Keep Ours"));
    row->choices[TS_THEIRS] = add_choice(box, TS_THEIRS, _("Take Theirs"));
    g_object_set_data_full(G_OBJECT(list_item), "row", row, g_free);
    gtk_list_item_set_child(list_item, box);
}

static char *detail_of(GObject *item)
{
    const TsFinding *finding = ts_problem_item_finding(item);
    GString *detail = g_string_new(NULL);
    if (g_object_get_data(item, "elsewhere")) {
        g_autofree char *name = g_filename_display_basename(finding->path);
        g_string_append_printf(detail, _("%s, line %u · "), name, finding->line);
    }
    if (finding->advice && !finding->conflict)
        g_string_append_printf(detail, "%s · ", finding->advice);
    return g_string_free(g_string_append(detail, ts_rule(finding->rule)->id), FALSE);
}

static void bind_row(GtkListItemFactory *factory, GtkListItem *list_item)
{
    const Row *row = g_object_get_data(G_OBJECT(list_item), "row");
    GObject *item = gtk_list_item_get_item(list_item);
    const TsFinding *finding = ts_problem_item_finding(item);
    const gboolean is_error = finding->severity == TS_SEVERITY_ERROR;
    gtk_image_set_from_icon_name(GTK_IMAGE(row->icon),
                                 is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic");
    gtk_widget_set_css_classes(row->icon,
                               (const char *[]){ts_severity_name(finding->severity), NULL});
    gtk_accessible_update_property(GTK_ACCESSIBLE(row->icon), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   is_error ? _("Error") : _("Warning"), -1);
    g_autofree char *detail = detail_of(item);
    gtk_label_set_text(GTK_LABEL(row->message), finding->message);
    gtk_label_set_text(GTK_LABEL(row->detail), detail);
    for (TsSide side = TS_OURS; side < TS_SIDES; side++) {
        gtk_widget_set_visible(row->choices[side], finding->conflict != 0);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(row->choices[side]), "(uu)",
                                         finding->conflict, side);
    }
}

GtkListItemFactory *ts_problem_row_factory_new(void)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    return factory;
}

GtkWidget *ts_problem_choice_for_all_new(void)
{
    GtkWidget *box = new_line();
    g_object_set(add_label(box), "label", _("A merge left conflicts in this map"), "hexpand", TRUE,
                 NULL);
    add_choice(box, TS_OURS, _("Keep All Ours"));
    add_choice(box, TS_THEIRS, _("Take All Theirs"));
    gtk_widget_set_visible(box, FALSE);
    return box;
}
