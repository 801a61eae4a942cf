#include "ui/panels/objects.h"

#include "editor/document/objects.h"
#include "editor/document/selection.h"
#include "ui/inspector/field.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum { MOST_SHOWN = 100 };

typedef struct {
    TsPanelState panel;
    TsCanvas *canvas;
    GtkWidget *search, *footer;
    GtkListBox *list;
    GArray *keys; /* of the object on each row */
    gboolean wants_focus;
} Objects;

static void select_keys(Objects *self, const TsKey *keys, guint count)
{
    TsDocument *document = self->panel.document;
    if (!document)
        return;
    ts_toolbox_set_tool(self->panel.toolbox, TS_TOOL_SELECT_OBJECTS);
    ts_select_keys(document, keys, count, TS_SELECT_REPLACE);
    const GArray *selected = ts_selection_objects(document);
    if (selected->len && self->canvas)
        ts_canvas_reveal(self->canvas,
                         ts_object_bounds(ts_object_of(g_array_index(selected, TsObjectRef, 0)),
                                          &ts_document_map(document)->grid));
}

static void on_row_chosen(GtkListBox *list, GtkListBoxRow *row, Objects *self)
{
    if (row && !self->panel.is_updating)
        select_keys(self, &g_array_index(self->keys, TsKey, gtk_list_box_row_get_index(row)), 1);
}

static GArray *search(Objects *self, guint limit)
{
    return ts_objects_search(ts_document_map(self->panel.document),
                             gtk_editable_get_text(GTK_EDITABLE(self->search)), limit);
}

static void select_matches(Objects *self)
{
    g_autoptr(GArray) found = search(self, G_MAXUINT);
    g_autofree TsKey *keys = g_new(TsKey, found->len);
    for (guint i = 0; i < found->len; i++)
        keys[i] = ts_object_key(ts_object_of(g_array_index(found, TsObjectRef, i)));
    select_keys(self, keys, found->len);
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static GtkWidget *build(gpointer state)
{
    Objects *self = state;
    self->keys = g_array_new(FALSE, FALSE, sizeof(TsKey));
    self->search = g_object_new(GTK_TYPE_SEARCH_ENTRY, "placeholder-text",
                                _("Name, class or property"), "hexpand", TRUE, NULL);
    ts_widget_describe(self->search, _("Search Objects"),
                       _("Such as “coin”, “#12” or “color=red”. Enter selects every match."));
    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "lines");
    gtk_list_box_set_placeholder(self->list, ts_hint_new(_("No objects")));
    self->footer = ts_label_new(_("Search to see the rest"), "footer");
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(ts_panel_queue_refresh),
                             self->panel.widget);
    g_signal_connect_swapped(self->search, "activate", G_CALLBACK(select_matches), self);
    g_signal_connect(self->list, "row-selected", G_CALLBACK(on_row_chosen), self);
    return ts_box_new(GTK_ORIENTATION_VERTICAL, NULL,
                      ts_box_new(GTK_ORIENTATION_HORIZONTAL, "compact", self->search, NULL),
                      ts_scroller_new(GTK_WIDGET(self->list)), self->footer, NULL);
}

static void show_row(Objects *self, int index, TsObjectRef ref)
{
    if (!gtk_list_box_get_row_at_index(self->list, index)) {
        GtkWidget *layer = ts_label_new("", "dim-label");
        g_object_set(layer, "xalign", 1.0, "max-width-chars", 12, NULL);
        gtk_list_box_append(self->list, ts_box_new(GTK_ORIENTATION_HORIZONTAL, "text",
                                                   ts_label_new("", NULL), layer, NULL));
    }
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    GtkWidget *box = gtk_list_box_row_get_child(row);
    g_autofree char *label = ts_object_label(ts_object_of(ref));
    gtk_label_set_label(GTK_LABEL(gtk_widget_get_first_child(box)), label);
    gtk_label_set_label(GTK_LABEL(gtk_widget_get_last_child(box)), ref.layer->name);
    TsKey key = ts_object_key(ts_object_of(ref));
    g_array_append_val(self->keys, key);
    if (ts_selection_objects(self->panel.document)->len == 1 &&
        ts_selection_has_object(self->panel.document, key))
        gtk_list_box_select_row(self->list, row);
    else if (gtk_list_box_row_is_selected(row))
        gtk_list_box_unselect_row(self->list, row);
}

static void refresh(gpointer state)
{
    Objects *self = state;
    if (self->wants_focus)
        self->wants_focus = !gtk_widget_grab_focus(self->search);
    if (ts_document_gesture_base(self->panel.document))
        return;
    g_autoptr(GArray) found = search(self, MOST_SHOWN + 1);
    int count = (int)MIN(found->len, MOST_SHOWN);
    g_array_set_size(self->keys, 0);
    for (int i = 0; i < count; i++)
        show_row(self, i, g_array_index(found, TsObjectRef, i));
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, count));)
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    gtk_widget_set_visible(self->footer, found->len > MOST_SHOWN);
}

static void clear(gpointer state)
{
    g_clear_pointer(&((Objects *)state)->keys, g_array_unref);
}

GtkWidget *ts_objects_panel_new(TsToolbox *toolbox)
{
    static const TsPanelKind kind = {"objects", sizeof(Objects), build, refresh, clear};
    return ts_panel_new(&kind, toolbox);
}

void ts_objects_panel_set_canvas(GtkWidget *panel, TsCanvas *canvas)
{
    ((Objects *)ts_panel_state(panel))->canvas = canvas;
}

void ts_objects_panel_search(GtkWidget *panel)
{
    ((Objects *)ts_panel_state(panel))->wants_focus = TRUE;
    ts_panel_queue_refresh(panel);
}
