#include "ui/panels/properties.h"

#include "editor/document/objects.h"
#include "editor/document/selection.h"
#include "editor/document/tileset-document.h"
#include "ui/inspector/inspector.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

typedef enum { SUBJECT_MAP, SUBJECT_LAYER, SUBJECT_TILE, SUBJECT_OBJECTS, SUBJECT_COUNT } Subject;

typedef struct {
    TsPanelState panel;
    GtkWidget *buttons[SUBJECT_COUNT], *inspector, *hint;
    Subject subject, chosen; /* `chosen` comes back when the objects are let go */
    guint selection_hash;
    TsKey layer;
    gconstpointer last_document; /* only compared */
} Properties;

static void on_clicked(GtkWidget *button, Properties *self)
{
    for (Subject subject = 0; subject < SUBJECT_COUNT; subject++)
        if (self->buttons[subject] == button)
            self->subject = subject;
    if (self->subject != SUBJECT_OBJECTS)
        self->chosen = self->subject;
    ts_panel_queue_refresh(self->panel.widget);
}

static void on_edit_text(GtkWidget *panel)
{
    Properties *self = ts_panel_state(panel);
    self->subject = SUBJECT_OBJECTS;
    ts_inspector_edit_text(self->inspector);
    ts_panel_queue_refresh(panel);
}

static GtkWidget *build(gpointer state)
{
    static const char *const names[SUBJECT_COUNT][2] = {
        {N_("Map"), N_("The map’s goal, rules and properties")},
        {N_("Layer"), N_("The current layer’s properties")},
        {N_("Tile"), N_("The properties of the tile in the brush")},
        {N_("Object"), N_("The selected objects’ properties")},
    };
    Properties *self = state;
    GtkWidget *switcher = ts_box_new(GTK_ORIENTATION_HORIZONTAL, "switcher", NULL);
    gtk_box_set_homogeneous(GTK_BOX(switcher), TRUE);
    for (Subject subject = 0; subject < SUBJECT_COUNT; subject++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(names[subject][0]),
                                         "tooltip-text", _(names[subject][1]), NULL);
        g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), self);
        gtk_box_append(GTK_BOX(switcher), button);
        self->buttons[subject] = button;
    }
    self->inspector = ts_inspector_new();
    self->hint = ts_hint_new("");
    g_signal_connect_object(self->panel.toolbox, "edit-text", G_CALLBACK(on_edit_text),
                            self->panel.widget, G_CONNECT_SWAPPED);
    return ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, switcher, self->hint, self->inspector, NULL);
}

static void follow_designer(Properties *self)
{
    TsDocument *document = self->panel.document;
    const GArray *selected = ts_selection_objects(document);
    guint hash = 0;
    if (selected->len)
        hash = selected->len * 31 +
               ts_object_key(ts_object_of(g_array_index(selected, TsObjectRef, 0)));
    const TsLayer *layer = ts_document_layer(document);
    TsKey key = layer && ts_document_layer_is_chosen(document) ? layer->key : 0;
    if (self->last_document != document)
        self->subject = self->chosen = SUBJECT_MAP;
    else if (key && key != self->layer && !hash)
        self->subject = self->chosen = SUBJECT_LAYER;
    if (hash != self->selection_hash)
        self->subject = hash ? SUBJECT_OBJECTS : self->chosen;
    self->selection_hash = hash;
    self->layer = key;
    self->last_document = document;
}

/* These return why there is nothing to show, or NULL. */

static char *show_tile(Properties *self)
{
    const TsStamp *stamp = ts_toolbox_stamp(self->panel.toolbox);
    const TsTile *tile = stamp ? ts_stamp_tile(stamp) : NULL;
    if (!tile)
        return g_strdup(_("Right-click a tile on the map, or pick one from the palette."));
    g_autoptr(GError) error = NULL;
    TsKey key;
    TsDocument *holder =
        ts_document_edit_tileset(self->panel.document, tile->tileset, &key, &error);
    if (!holder)
        return g_strdup(error->message);
    ts_inspector_show(self->inspector, holder, (TsOwners){TS_OWNER_TILES, key, &tile->id, 1});
    return NULL;
}

static char *show_subject(Properties *self)
{
    TsDocument *document = self->panel.document;
    const TsLayer *layer = ts_document_layer(document);
    TsOwners owners = {TS_OWNER_MAP};
    if (self->subject == SUBJECT_TILE)
        return show_tile(self);
    if (self->subject == SUBJECT_LAYER) {
        if (!layer)
            return g_strdup(_("The map has no layers."));
        owners = (TsOwners){TS_OWNER_LAYER, layer->key};
    } else if (self->subject == SUBJECT_OBJECTS) {
        if (!ts_selection_objects(document)->len)
            return g_strdup(_("Take the Select Objects tool, and click an object on the map."));
        owners.kind = TS_OWNER_OBJECTS;
    }
    ts_inspector_show(self->inspector, document, owners);
    return NULL;
}

static void refresh(gpointer state)
{
    Properties *self = state;
    follow_designer(self);
    for (Subject subject = 0; subject < SUBJECT_COUNT; subject++)
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->buttons[subject]),
                                     subject == self->subject);
    g_autofree char *why_not = show_subject(self);
    gtk_label_set_label(GTK_LABEL(self->hint), why_not ? why_not : "");
    gtk_widget_set_visible(self->hint, why_not != NULL);
    gtk_widget_set_visible(self->inspector, !why_not);
}

GtkWidget *ts_properties_panel_new(TsToolbox *toolbox)
{
    static const TsPanelKind kind = {"properties", sizeof(Properties), build, refresh};
    return ts_panel_new(&kind, toolbox);
}
