#include "ui/palette/choices.h"

#include "ui/palette/tile-image.h"
#include "ui/widgets.h"

gboolean ts_same_tilesets(const TsMap *a, const TsMap *b)
{
    if (!a || a->tileset_count != b->tileset_count)
        return FALSE;
    for (guint i = 0; i < a->tileset_count; i++)
        if (a->tilesets[i].tileset != b->tilesets[i].tileset)
            return FALSE;
    return TRUE;
}

GtkWidget *ts_choice_add(GtkWidget *box, TsPainter *painter, const TsTile *tile, const char *name,
                         GtkWidget *near)
{
    GtkWidget *content =
        ts_box_new(GTK_ORIENTATION_HORIZONTAL, "choice", ts_tile_image_new(painter, tile, 32, near),
                   ts_label_new(name, NULL), NULL);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "has-frame", FALSE, "focus-on-click",
                                     FALSE, "child", content, NULL);
    gtk_box_append(GTK_BOX(box), button);
    return ts_widget_describe(button, name, NULL);
}

void ts_choice_set_icon(GtkWidget *choice, const char *icon)
{
    GtkWidget *image = gtk_widget_get_first_child(gtk_button_get_child(GTK_BUTTON(choice)));
    g_object_set(image, "icon-name", icon, "pixel-size", 16, "width-request", 32, NULL);
}
