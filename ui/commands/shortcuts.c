/* The window that lists every key and gesture. */
#include "ui/commands/commands.h"
#include "ui/dialogs.h"
#include "ui/widgets.h"

enum { COLUMN_COUNT = 3 };

static const struct {
    const char *what, *how;
} gestures[] = {
    {N_("Pick a tile, or capture an area"), N_("Right-click, drag")},
    {N_("Pan"), N_("Middle-drag, Space")},
    {N_("Zoom"), N_("Ctrl+wheel")},
    {N_("Store a stamp"), N_("Ctrl+1 to 9")},
    {N_("Recall a stamp"), N_("1 to 9")},
    {N_("Move the pointer, or nudge"), N_("Arrows")},
    {N_("Click, drag"), N_("Enter, Shift+arrows")},
    {N_("Next map"), N_("Ctrl+Tab")},
};

static void add_row(GtkWidget *column, const char *what, const char *how)
{
    GtkWidget *keys = gtk_label_new(how);
    gtk_widget_add_css_class(keys, "keycap");
    gtk_box_append(GTK_BOX(column), ts_box_new(GTK_ORIENTATION_HORIZONTAL, NULL,
                                               ts_label_new(what, NULL), keys, NULL));
}

/* Starts a group in the column that has the fewest lines. */
static GtkWidget *add_heading(GtkWidget *columns, const char *title)
{
    GtkWidget *shortest = NULL;
    guint fewest = G_MAXUINT;
    for (GtkWidget *column = gtk_widget_get_first_child(columns); column;
         column = gtk_widget_get_next_sibling(column)) {
        g_autoptr(GListModel) lines = gtk_widget_observe_children(column);
        if (g_list_model_get_n_items(lines) < fewest) {
            fewest = g_list_model_get_n_items(lines);
            shortest = column;
        }
    }
    gtk_box_append(GTK_BOX(shortest), ts_label_new(title, "heading"));
    return shortest;
}

void ts_shortcuts_show(TsWindow *window)
{
    GtkWidget *columns = ts_box_new(GTK_ORIENTATION_HORIZONTAL, "shortcuts", NULL);
    gtk_box_set_homogeneous(GTK_BOX(columns), TRUE);
    for (int i = 0; i < COLUMN_COUNT; i++)
        gtk_box_append(GTK_BOX(columns), gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));

    GtkWidget *column = add_heading(columns, _("On the Map"));
    for (guint i = 0; i < G_N_ELEMENTS(gestures); i++)
        add_row(column, _(gestures[i].what), _(gestures[i].how));

    guint count;
    const TsCommandEntry *entries = ts_commands_list(ts_commands_of(window), &count);
    const char *group = NULL;
    for (guint i = 0; i < count; i++) {
        if (!entries[i].accelerator)
            continue;
        if (group != entries[i].group)
            column = add_heading(columns, _(entries[i].group));
        group = entries[i].group;
        add_row(column, _(entries[i].command.label), entries[i].keys_label);
    }

    GtkWindow *dialog =
        ts_dialog_window_new(GTK_WIDGET(window), _("Keyboard Shortcuts"), ts_scroller_new(columns));
    gtk_window_set_default_size(dialog, 1140, 640);
    gtk_window_present(dialog);
}
