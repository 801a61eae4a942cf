/* The frames of the first picked tile, under a picture of it playing. */
#include "editor/document/tile-edits.h"
#include "ui/canvas/canvas.h"
#include "ui/palette/tile-image.h"
#include "ui/tilesets/subject.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

enum { USUAL_DURATION_MS = 150, LONGEST_MS = 3600000, THUMBNAIL_SIDE = 32, STAGE_HEIGHT = 180 };

typedef struct {
    const TsTileInHand *subject;
    GtkWidget *canvas, *list, *adding, *from_pick;
    GArray *frames; /* of TsFrame, as the list shows them */
    guint32 tile_id;
} Page;

static void page_free(gpointer data)
{
    g_array_unref(((Page *)data)->frames);
    g_free(data);
}

static void store(Page *page, const GArray *frames)
{
    ts_tile_set_animation(page->subject->document, page->subject->key, page->tile_id,
                          (const TsFrame *)frames->data, frames->len);
}

static guint row_of(GtkWidget *control)
{
    return gtk_list_box_row_get_index(
        GTK_LIST_BOX_ROW(gtk_widget_get_ancestor(control, GTK_TYPE_LIST_BOX_ROW)));
}

static void on_duration_changed(GtkWidget *spin, Page *page)
{
    g_array_index(page->frames, TsFrame, row_of(spin)).duration_ms =
        gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(spin));
    store(page, page->frames);
}

static void on_remove(GtkWidget *button, Page *page)
{
    g_autoptr(GArray) frames = g_array_copy(page->frames);
    store(page, g_array_remove_index(frames, row_of(button)));
}

static void on_earlier(GtkWidget *button, Page *page)
{
    g_autoptr(GArray) frames = g_array_copy(page->frames);
    guint row = row_of(button);
    TsFrame frame = g_array_index(frames, TsFrame, row);
    g_array_remove_index(frames, row);
    store(page, g_array_insert_val(frames, row - 1, frame));
}

static GtkWidget *button_new(const char *icon, const char *name, GCallback clicked, Page *page)
{
    GtkWidget *button = ts_icon_button_new(icon, name, NULL);
    g_signal_connect(button, "clicked", clicked, page);
    return button;
}

static GtkWidget *row_new(Page *page, const TsTileset *tileset, guint index)
{
    TsFrame frame = g_array_index(page->frames, TsFrame, index);
    g_autofree char *name = g_strdup_printf(_("Tile %u"), frame.tile_id);
    GtkWidget *label = ts_label_new(name, NULL);
    GtkWidget *spin = gtk_spin_button_new_with_range(0, LONGEST_MS, 10);
    GtkWidget *earlier =
        button_new("go-up-symbolic", _("Move Frame Earlier"), G_CALLBACK(on_earlier), page);
    g_autoptr(TsPainter) painter = ts_painter_new();
    const TsTile *tile = ts_tileset_tile(tileset, frame.tile_id);
    GtkWidget *picture =
        tile ? ts_tile_image_new(painter, tile, THUMBNAIL_SIDE, page->list) : gtk_image_new();
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_sensitive(earlier, index > 0);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(spin), frame.duration_ms);
    g_signal_connect(spin, "value-changed", G_CALLBACK(on_duration_changed), page);
    return ts_box_new(
        GTK_ORIENTATION_HORIZONTAL, "toolbar", picture, label,
        ts_widget_describe(spin, _("Duration"), _("How long it shows, in milliseconds")),
        gtk_label_new(_("ms")), earlier,
        button_new("list-remove-symbolic", _("Remove Frame"), G_CALLBACK(on_remove), page), NULL);
}

/* The rows stay while a duration is typed, so that the keyboard stays in it. */
static void show_frames(Page *page, const TsTile *tile)
{
    if (page->frames->len == tile->frame_count &&
        (!tile->frame_count ||
         !memcmp(page->frames->data, tile->frames, tile->frame_count * sizeof(TsFrame))))
        return;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(GTK_LIST_BOX(page->list), 0));)
        gtk_list_box_remove(GTK_LIST_BOX(page->list), GTK_WIDGET(row));
    g_array_append_vals(g_array_set_size(page->frames, 0), tile->frames, tile->frame_count);
    for (guint i = 0; i < tile->frame_count; i++)
        gtk_list_box_append(GTK_LIST_BOX(page->list), row_new(page, tile->tileset, i));
}

void ts_animation_page_refresh(GtkWidget *widget)
{
    Page *page = ts_page_state(widget);
    const TsTile *tile = ts_tile_in_hand(page->subject, 0);
    if (!tile)
        return;
    g_autoptr(TsMap) stage =
        ts_tile_stage_new(tile, ts_document_map(page->subject->document)->library);
    page->tile_id = tile->id;
    ts_canvas_set_map(TS_CANVAS(page->canvas), stage);
    ts_canvas_zoom_to_fit(TS_CANVAS(page->canvas));
    gtk_widget_set_sensitive(page->from_pick, page->subject->ids->len > 1);
    show_frames(page, tile);
}

static void append_frame(GArray *frames, const TsTile *tile)
{
    guint32 duration = frames->len ? g_array_index(frames, TsFrame, frames->len - 1).duration_ms
                                   : USUAL_DURATION_MS;
    if (tile)
        g_array_append_vals(frames, &(TsFrame){tile->id, duration}, 1);
}

gboolean ts_animation_page_take(GtkWidget *widget, const TsStamp *picked)
{
    Page *page = ts_page_state(widget);
    if (!gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(page->adding)))
        return FALSE;
    g_autoptr(GArray) frames = g_array_copy(page->frames);
    for (int i = 0; i < picked->width * picked->height; i++)
        append_frame(frames, picked->cells[i].tile);
    store(page, frames);
    return TRUE;
}

static void on_from_pick(Page *page)
{
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(TsFrame));
    for (guint i = 0; i < page->subject->ids->len; i++)
        append_frame(frames, ts_tile_in_hand(page->subject, i));
    store(page, frames);
}

GtkWidget *ts_animation_page_new(const TsTileInHand *subject)
{
    Page *page = g_new0(Page, 1);
    page->subject = subject;
    page->frames = g_array_new(FALSE, FALSE, sizeof(TsFrame));
    page->canvas = ts_widget_describe(ts_canvas_new(), _("The animation, playing"), NULL);
    ts_canvas_set_options(TS_CANVAS(page->canvas), (TsCanvasOptions){.animations = TRUE});
    g_object_set(page->canvas, "height-request", STAGE_HEIGHT, "vexpand", FALSE, NULL);

    page->from_pick =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Animate Picked Tiles"), "tooltip-text",
                     _("Make the picked tiles the frames of the first"), NULL);
    g_signal_connect_swapped(page->from_pick, "clicked", G_CALLBACK(on_from_pick), page);
    page->adding =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _("Add Frames"), "tooltip-text",
                     _("While this is on, each tile that you click becomes a frame"), NULL);
    page->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
    gtk_list_box_set_placeholder(GTK_LIST_BOX(page->list),
                                 ts_hint_new(_("Drag over a row of tiles and animate them, or add "
                                               "frames one by one")));
    GtkWidget *scroller = ts_scroller_new(page->list);
    gtk_widget_set_vexpand(scroller, TRUE);
    GtkWidget *widget = ts_box_new(
        GTK_ORIENTATION_VERTICAL, NULL, page->canvas,
        ts_box_new(GTK_ORIENTATION_HORIZONTAL, "toolbar", page->from_pick, page->adding, NULL),
        scroller, NULL);
    g_object_set_data_full(G_OBJECT(widget), TS_PAGE_STATE, page, page_free);
    return widget;
}
