#include "ui/palette/terrains.h"

#include "ui/palette/choices.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    GtkWidget *button;
    const TsTerrainSet *set;
    guint color;
} Choice;

typedef struct {
    TsPanelState panel;
    GtkWidget *box;
    TsMap *map;
    GPtrArray *sets;
    GArray *choices;
} Terrains;

static void on_clicked(GtkWidget *button, Terrains *self)
{
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = &g_array_index(self->choices, Choice, i);
        if (choice->button == button)
            ts_toolbox_set_terrain(self->panel.toolbox, choice->set, choice->color);
    }
    ts_panel_queue_refresh(self->panel.widget);
}

static void list_set(Terrains *self, TsPainter *painter, const TsTerrainSet *set)
{
    gtk_box_append(GTK_BOX(self->box), ts_label_new(set->name, "group-title"));
    for (guint i = 1; i <= set->color_count + 1; i++) {
        const TsTerrainColor *color = i <= set->color_count ? &set->colors[i - 1] : NULL;
        const char *name = !color ? _("Rub out") : *color->name ? color->name : _("Unnamed");
        Choice choice = {
            ts_choice_add(self->box, painter, color ? color->tile : NULL, name, self->panel.widget),
            set, color ? i : 0};
        if (!color)
            ts_choice_set_icon(choice.button, "tilestep-eraser-symbolic");
        g_signal_connect(choice.button, "clicked", G_CALLBACK(on_clicked), self);
        g_array_append_val(self->choices, choice);
    }
}

static void list_sets(Terrains *self)
{
    ts_box_clear(self->box);
    g_array_set_size(self->choices, 0);
    g_ptr_array_set_size(self->sets, 0);
    for (guint i = 0; i < self->map->tileset_count; i++)
        g_ptr_array_extend_and_steal(self->sets, ts_terrain_sets(self->map->tilesets[i].tileset));
    g_autoptr(TsPainter) painter = ts_painter_new();
    for (guint i = 0; i < self->sets->len; i++)
        list_set(self, painter, self->sets->pdata[i]);
    if (!self->sets->len)
        gtk_box_append(
            GTK_BOX(self->box),
            ts_hint_new(_("These tilesets have no terrains. Edit a tileset to mark which "
                          "of its tiles join up.")));
}

static GtkWidget *build(gpointer state)
{
    Terrains *self = state;
    self->sets = g_ptr_array_new_with_free_func((GDestroyNotify)ts_terrain_set_unref);
    self->choices = g_array_new(FALSE, FALSE, sizeof(Choice));
    self->box = ts_box_new(GTK_ORIENTATION_VERTICAL, "swatches", NULL);
    return ts_scroller_new(self->box);
}

static void refresh(gpointer state)
{
    Terrains *self = state;
    const TsMap *map = ts_document_map(self->panel.document);
    if (!ts_same_tilesets(self->map, map)) {
        g_clear_pointer(&self->map, ts_map_unref);
        self->map = ts_map_ref(map);
        list_sets(self);
    }
    guint color = 0;
    const TsTerrainSet *set = ts_toolbox_terrain(self->panel.toolbox, &color);
    for (guint i = 0; i < self->choices->len; i++) {
        const Choice *choice = &g_array_index(self->choices, Choice, i);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(choice->button),
                                     set && set->element == choice->set->element &&
                                         color == choice->color);
    }
}

static void clear(gpointer state)
{
    Terrains *self = state;
    g_clear_pointer(&self->map, ts_map_unref);
    g_clear_pointer(&self->sets, g_ptr_array_unref);
    g_clear_pointer(&self->choices, g_array_unref);
}

GtkWidget *ts_terrains_panel_new(TsToolbox *toolbox)
{
    static const TsPanelKind kind = {"terrains", sizeof(Terrains), build, refresh, clear};
    return ts_panel_new(&kind, toolbox);
}
