/* The searchable list of commands. */
#include "ui/commands/commands.h"
#include "ui/dialogs.h"
#include "ui/widgets.h"

enum { MOST_SHOWN = 10 };

typedef struct {
    TsWindow *window;
    GtkWindow *dialog;
    GtkListBox *list;
} Finder;

static GtkWidget *row_new(const TsCommandEntry *entry)
{
    GtkWidget *group = ts_label_new(_(entry->group), "dim-label");
    g_object_set(group, "hexpand", FALSE, "width-chars", 8, NULL);
    GtkWidget *keys = gtk_label_new(entry->keys_label);
    gtk_widget_add_css_class(keys, "dim-label");
    GtkWidget *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "focusable", FALSE, "child",
                     ts_box_new(GTK_ORIENTATION_HORIZONTAL, NULL, group,
                                ts_label_new(_(entry->command.label), NULL), keys, NULL),
                     NULL);
    g_object_set_data(G_OBJECT(row), "action", entry->action);
    return row;
}

/* Those whose label starts with the query come first. */
static void on_query_changed(GtkEditable *field, Finder *self)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, 0));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_autofree char *query = g_utf8_casefold(gtk_editable_get_text(field), -1);
    guint count, shown = 0;
    const TsCommandEntry *entries = ts_commands_list(ts_commands_of(self->window), &count);
    for (guint i = 0; i < 2 * count && shown < MOST_SHOWN; i++) {
        const TsCommandEntry *entry = &entries[i < count ? i : i - count];
        g_autofree char *label = g_utf8_casefold(_(entry->command.label), -1);
        g_autofree char *words = g_strjoin(" ", label, _(entry->group), NULL);
        if (g_str_has_prefix(label, query) == (i < count) && ts_command_is_enabled(entry) &&
            g_str_match_string(query, words, TRUE)) {
            gtk_list_box_append(self->list, row_new(entry));
            shown++;
        }
    }
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, 0));
}

static void run_row(Finder *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    GtkWidget *window = GTK_WIDGET(self->window);
    const char *action = g_object_get_data(G_OBJECT(row), "action");
    gtk_window_destroy(self->dialog);
    gtk_widget_activate_action(window, action, NULL);
}

static void run_selected(Finder *self)
{
    run_row(self, gtk_list_box_get_selected_row(self->list));
}

static gboolean on_key(GtkEventController *keys, guint key, guint code, GdkModifierType state,
                       Finder *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (!row || (key != GDK_KEY_Up && key != GDK_KEY_Down))
        return FALSE;
    int index = gtk_list_box_row_get_index(row) + (key == GDK_KEY_Up ? -1 : 1);
    if (index >= 0 && (row = gtk_list_box_get_row_at_index(self->list, index)))
        gtk_list_box_select_row(self->list, row);
    return TRUE;
}

void ts_command_list_show(TsWindow *window)
{
    Finder *self = g_new(Finder, 1);
    self->window = window;
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    gtk_list_box_set_placeholder(self->list, ts_hint_new(_("No command matches")));
    GtkWidget *field = ts_widget_describe(gtk_search_entry_new(), _("Search Commands"), NULL);
    self->dialog = ts_dialog_window_new(
        GTK_WIDGET(window), _("Commands"),
        ts_box_new(GTK_ORIENTATION_VERTICAL, "command-list", field, self->list, NULL));
    gtk_window_set_default_size(self->dialog, 520, 490);
    g_object_set_data_full(G_OBJECT(self->dialog), "finder", self, g_free);

    g_signal_connect(field, "changed", G_CALLBACK(on_query_changed), self);
    g_signal_connect_swapped(field, "activate", G_CALLBACK(run_selected), self);
    g_signal_connect_swapped(field, "stop-search", G_CALLBACK(gtk_window_destroy), self->dialog);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(run_row), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(field, keys);
    on_query_changed(GTK_EDITABLE(field), self);
    gtk_widget_grab_focus(field);
    gtk_window_present(self->dialog);
}
