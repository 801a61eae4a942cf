#include "ui/palette/kit.h"

#include "editor/tools/palette.h"
#include "game/level/vocabulary.h"
#include "ui/palette/tile-image.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

typedef struct {
    TsPanelState panel;
    GtkWidget *groups, *caption;
    TsPalette *palette;
    GPtrArray *buttons; /* one for each of the palette's items */
} Kit;

static void on_clicked(GtkWidget *button, Kit *self)
{
    guint index;
    if (!self->panel.document || !g_ptr_array_find(self->buttons, button, &index))
        return;
    g_autoptr(TsStamp) stamp = ts_stamp_new_tile(self->palette->items[index].tile);
    ts_toolbox_set_stamp(self->panel.toolbox, stamp);
    ts_panel_queue_refresh(self->panel.widget);
}

static GtkWidget *item_new(Kit *self, TsPainter *painter, const TsPaletteItem *item)
{
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, "child",
                     ts_tile_image_new(painter, item->tile, 32, self->panel.widget), NULL);
    TsClass kind = ts_class_from_name(item->tile->class_name);
    g_autofree char *help =
        kind ? g_strdup_printf("%s\n%s", item->label, _(ts_class_info(kind)->help)) : NULL;
    g_signal_connect(button, "clicked", G_CALLBACK(on_clicked), self);
    return ts_widget_describe(button, item->label, help);
}

static void list_items(Kit *self)
{
    ts_box_clear(self->groups);
    g_ptr_array_set_size(self->buttons, 0);
    g_autoptr(TsPainter) painter = ts_painter_new();
    GtkFlowBox *flow = NULL;
    for (guint i = 0; i < self->palette->count; i++) {
        const TsPaletteItem *item = &self->palette->items[i];
        if (!flow || g_strcmp0(item->group, item[-1].group) != 0) {
            flow = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                "min-children-per-line", 5, "homogeneous", TRUE,
                                "max-children-per-line", 16, NULL);
            gtk_box_append(GTK_BOX(self->groups), ts_label_new(item->group, "group-title"));
            gtk_box_append(GTK_BOX(self->groups), GTK_WIDGET(flow));
        }
        GtkWidget *button = item_new(self, painter, item);
        gtk_flow_box_append(flow, button);
        gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
        g_ptr_array_add(self->buttons, button);
    }
}

static GtkWidget *build(gpointer state)
{
    Kit *self = state;
    self->buttons = g_ptr_array_new();
    self->groups = ts_box_new(GTK_ORIENTATION_VERTICAL, "swatches", NULL);
    self->caption = ts_label_new("", "footer");
    return ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, ts_scroller_new(self->groups), self->caption,
                      NULL);
}

static void refresh(gpointer state)
{
    Kit *self = state;
    const TsMap *map = ts_document_map(self->panel.document);
    if (!self->palette || !ts_palette_is_current(self->palette, map)) {
        g_clear_pointer(&self->palette, ts_palette_free);
        self->palette = ts_palette_new(map);
        list_items(self);
    }
    const TsStamp *stamp = ts_toolbox_stamp(self->panel.toolbox);
    int chosen = stamp && ts_stamp_tile(stamp) && stamp->width * stamp->height == 1
                     ? ts_palette_find(self->palette, ts_stamp_tile(stamp))
                     : -1;
    for (guint i = 0; i < self->buttons->len; i++)
        gtk_toggle_button_set_active(self->buttons->pdata[i], (int)i == chosen);
    g_autofree char *caption =
        chosen < 0 ? g_strdup("")
                   : g_strdup_printf(_("Brush: %s"), self->palette->items[chosen].label);
    gtk_label_set_label(GTK_LABEL(self->caption), caption);
}

static void clear(gpointer state)
{
    Kit *self = state;
    g_clear_pointer(&self->palette, ts_palette_free);
    g_clear_pointer(&self->buttons, g_ptr_array_unref);
}

GtkWidget *ts_kit_panel_new(TsToolbox *toolbox)
{
    static const TsPanelKind kind = {"kit", sizeof(Kit), build, refresh, clear};
    return ts_panel_new(&kind, toolbox);
}
