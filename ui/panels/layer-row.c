#include "ui/panels/layer-row.h"

#include "editor/document/properties.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum { INDENT = 16 };

typedef struct {
    const TsPanelState *panel;
    GHashTable *folded;
    TsKey key;
    GtkWidget *kind, *fold, *name, *lock, *eye;
} Row;

static Row *state_of(GtkListBoxRow *row)
{
    return g_object_get_data(G_OBJECT(row), "layer-row");
}

void ts_layer_toggle(TsDocument *document, TsKey key, TsLayerToggle toggle)
{
    const TsLayer *layer = document ? ts_map_find_layer(ts_document_map(document), key) : NULL;
    if (!layer)
        return;
    gboolean is_on = toggle == TS_TOGGLE_VISIBLE ? layer->own.visible : layer->own.locked;
    ts_owners_set_attribute(document, (TsOwners){TS_OWNER_LAYER, key},
                            toggle == TS_TOGGLE_VISIBLE ? "visible" : "locked", is_on ? "0" : "1");
}

static void on_toggled(GtkWidget *button, Row *self)
{
    ts_layer_toggle(self->panel->document, self->key,
                    button == self->eye ? TS_TOGGLE_VISIBLE : TS_TOGGLE_LOCKED);
}

static void on_folded(GtkWidget *button, Row *self)
{
    if (!g_hash_table_remove(self->folded, GUINT_TO_POINTER(self->key)))
        g_hash_table_add(self->folded, GUINT_TO_POINTER(self->key));
    ts_panel_queue_refresh(self->panel->widget);
}

GtkListBoxRow *ts_layer_row_new(const TsPanelState *panel, GHashTable *folded)
{
    Row *self = g_new(Row, 1);
    *self = (Row){panel, folded, .kind = gtk_image_new(), .name = ts_label_new("", NULL)};
    self->fold = ts_icon_button_new("pan-down-symbolic", _("Open or Close the Group"), NULL);
    self->lock = ts_icon_button_new("changes-allow-symbolic", _("Lock"), NULL);
    self->eye = ts_icon_button_new("view-reveal-symbolic", _("Hide"), NULL);
    gtk_widget_add_css_class(self->kind, "kind");
    g_signal_connect(self->fold, "clicked", G_CALLBACK(on_folded), self);
    g_signal_connect(self->lock, "clicked", G_CALLBACK(on_toggled), self);
    g_signal_connect(self->eye, "clicked", G_CALLBACK(on_toggled), self);
    GtkListBoxRow *row =
        g_object_new(GTK_TYPE_LIST_BOX_ROW, "focus-on-click", FALSE, "child",
                     ts_box_new(GTK_ORIENTATION_HORIZONTAL, NULL, self->fold, self->kind,
                                self->name, self->lock, self->eye, NULL),
                     NULL);
    g_object_set_data_full(G_OBJECT(row), "layer-row", self, g_free);
    return row;
}

/* Setting an icon lays the window out again even if it is the same, and this runs while painting.
 */
static void set_icon(GtkWidget *widget, const char *icon)
{
    g_autofree char *old = NULL;
    g_object_get(widget, "icon-name", &old, NULL);
    if (g_strcmp0(old, icon) != 0)
        g_object_set(widget, "icon-name", icon, NULL);
}

static void show_toggle(GtkWidget *button, const char *icon, char *name, gboolean is_usual)
{
    set_icon(button, icon);
    if (g_strcmp0(name, gtk_widget_get_tooltip_text(button)) != 0)
        ts_widget_describe(button, name, NULL);
    ts_widget_set_style(button, "usual", is_usual);
    g_free(name);
}

void ts_layer_row_show(GtkListBoxRow *row, const TsLayer *layer)
{
    static const char *const icons[] = {
        [TS_LAYER_TILES] = "tilestep-grid-symbolic",
        [TS_LAYER_OBJECTS] = "tilestep-objects-symbolic",
        [TS_LAYER_IMAGE] = "image-x-generic-symbolic",
        [TS_LAYER_GROUP] = "folder-symbolic",
    };
    Row *self = state_of(row);
    self->key = layer->key;
    const char *name = *layer->name ? layer->name : _("Unnamed");
    gtk_label_set_label(GTK_LABEL(self->name), name);
    ts_widget_set_style(self->name, "dim-label", !layer->style.visible);
    gtk_widget_set_margin_start(gtk_list_box_row_get_child(row),
                                (int)MIN(layer->depth, 6) * INDENT);

    set_icon(self->kind, icons[layer->kind]);
    gtk_widget_set_visible(self->kind, layer->kind != TS_LAYER_GROUP);
    gtk_widget_set_visible(self->fold, layer->kind == TS_LAYER_GROUP);
    set_icon(self->fold, g_hash_table_contains(self->folded, GUINT_TO_POINTER(layer->key))
                             ? "pan-end-symbolic"
                             : "pan-down-symbolic");
    gboolean locked = layer->own.locked, visible = layer->own.visible;
    show_toggle(self->lock, locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                g_strdup_printf(locked ? _("Unlock %s") : _("Lock %s"), name), !locked);
    show_toggle(self->eye, visible ? "view-reveal-symbolic" : "view-conceal-symbolic",
                g_strdup_printf(visible ? _("Hide %s") : _("Show %s"), name), visible);
}

TsKey ts_layer_row_key(GtkListBoxRow *row)
{
    return state_of(row)->key;
}
