/* A tileset's terrain sets and their colours, over the tiles on which those are marked. */
#include "editor/document/tile-edits.h"
#include "ui/dialogs.h"
#include "ui/tilesets/subject.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

/* One row each for the sets and for the chosen set's colours. */
typedef enum { SETS, COLORS, ROW_COUNT } Row;

typedef struct {
    const TsTileInHand *subject;
    GtkWidget *widget, *marks, *bars[ROW_COUNT], *choices[ROW_COUNT], *kind;
    gboolean is_refreshing;
} Page;

static guint chosen(const Page *page, Row row)
{
    return gtk_drop_down_get_selected(GTK_DROP_DOWN(page->choices[row]));
}

/* A list that has grown goes to its new last item. */
static void show_names(GtkWidget *choice, const GPtrArray *names)
{
    GtkDropDown *drop_down = GTK_DROP_DOWN(choice);
    GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(drop_down));
    guint old_count = g_list_model_get_n_items(G_LIST_MODEL(list));
    guint selected = gtk_drop_down_get_selected(drop_down);
    gboolean is_same = old_count == names->len;
    for (guint i = 0; is_same && i < old_count; i++)
        is_same = g_str_equal(gtk_string_list_get_string(list, i), names->pdata[i]);
    if (is_same)
        return;
    gtk_string_list_splice(list, 0, old_count, (const char *const *)names->pdata);
    if (names->len)
        gtk_drop_down_set_selected(drop_down, names->len == old_count + 1 ? old_count
                                              : selected < names->len     ? selected
                                                                          : 0);
}

void ts_terrain_page_refresh(GtkWidget *widget)
{
    Page *page = ts_page_state(widget);
    if (page->is_refreshing)
        return;
    page->is_refreshing = TRUE;
    g_autoptr(GPtrArray) sets = ts_terrain_sets(ts_tile_in_hand_tileset(page->subject));
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (guint i = 0; i < sets->len; i++)
        g_ptr_array_add(names, (gpointer)((const TsTerrainSet *)sets->pdata[i])->name);
    show_names(page->choices[SETS], names);

    const TsTerrainSet *set = sets->len ? sets->pdata[chosen(page, SETS)] : NULL;
    g_ptr_array_set_size(names, 0);
    for (guint i = 0; set && i < set->color_count; i++)
        g_ptr_array_add(names, (gpointer)set->colors[i].name);
    show_names(page->choices[COLORS], names);
    if (set)
        gtk_drop_down_set_selected(GTK_DROP_DOWN(page->kind), set->kind);
    gtk_widget_set_sensitive(page->kind, set && ts_element_tag(set->element) == TS_TAG_WANGSET);
    gtk_widget_set_sensitive(page->bars[COLORS], set != NULL);
    ts_marks_set_terrain(page->marks, chosen(page, SETS), chosen(page, COLORS) + 1);
    page->is_refreshing = FALSE;
}

static Row row_of(const Page *page, GtkWidget *control)
{
    return gtk_widget_is_ancestor(control, page->bars[COLORS]) ? COLORS : SETS;
}

static void set_attribute(const Page *page, Row row, const char *name, const char *value)
{
    if (chosen(page, row) != GTK_INVALID_LIST_POSITION)
        ts_terrains_set_attribute(page->subject->document, page->subject->key, chosen(page, SETS),
                                  row == COLORS ? chosen(page, COLORS) + 1 : 0, name, value);
}

static void on_kind_chosen(Page *page)
{
    if (!page->is_refreshing)
        set_attribute(page, SETS, "type",
                      ts_terrain_kind_name(gtk_drop_down_get_selected(GTK_DROP_DOWN(page->kind))));
}

static void on_add(GtkWidget *button, Page *page)
{
    if (row_of(page, button) == SETS)
        ts_terrains_add_set(page->subject->document, page->subject->key, TS_TERRAIN_CORNER);
    else
        ts_terrains_add_color(page->subject->document, page->subject->key, chosen(page, SETS));
}

static void on_remove(GtkWidget *button, Page *page)
{
    if (row_of(page, button) == SETS)
        ts_terrains_remove_set(page->subject->document, page->subject->key, chosen(page, SETS));
    else
        ts_terrains_remove_color(page->subject->document, page->subject->key, chosen(page, SETS),
                                 chosen(page, COLORS) + 1);
}

static void on_named(GtkWidget *button, GtkWidget *content, gpointer page)
{
    if (content)
        set_attribute(page, row_of(page, button), "name", ts_dialog_text(content));
}

static void on_rename(GtkWidget *button, Page *page)
{
    GtkStringObject *name =
        gtk_drop_down_get_selected_item(GTK_DROP_DOWN(page->choices[row_of(page, button)]));
    if (name)
        ts_dialog_ask_text(button, _("Rename"), _("_Rename"), gtk_string_object_get_string(name),
                           on_named, page);
}

static void on_colored(GtkWidget *button, const GdkRGBA *color, gpointer page)
{
    if (!color)
        return;
    g_autofree char *text = g_strdup_printf("#%02x%02x%02x", (int)(color->red * 255),
                                            (int)(color->green * 255), (int)(color->blue * 255));
    set_attribute(page, COLORS, "color", text);
}

static void on_recolor(GtkWidget *button, Page *page)
{
    ts_dialog_choose_color(button, &(GdkRGBA){1, 0, 0, 1}, on_colored, page);
}

static void add_button(Page *page, Row row, const char *icon, const char *name, GCallback clicked)
{
    GtkWidget *button = ts_icon_button_new(icon, _(name), NULL);
    g_signal_connect(button, "clicked", clicked, page);
    gtk_box_append(GTK_BOX(page->bars[row]), button);
}

static void fill_bar(Page *page, Row row)
{
    static const char *const words[ROW_COUNT][4] = {
        {N_("Terrain Set"), N_("Rename Terrain Set"), N_("Add Terrain Set"),
         N_("Remove Terrain Set")},
        {N_("Terrain"), N_("Rename Terrain"), N_("Add Terrain"), N_("Remove Terrain")},
    };
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", _(words[row][0]), "xalign", 0.0F,
                                    "width-chars", 10, NULL);
    page->choices[row] =
        ts_widget_describe(ts_drop_down_new((const char *const[]){NULL}), _(words[row][0]), NULL);
    gtk_widget_set_hexpand(page->choices[row], TRUE);
    g_signal_connect_object(page->choices[row], "notify::selected",
                            G_CALLBACK(ts_terrain_page_refresh), page->widget, G_CONNECT_SWAPPED);
    page->bars[row] =
        ts_box_new(GTK_ORIENTATION_HORIZONTAL, "toolbar", label, page->choices[row], NULL);
    if (row == SETS)
        gtk_box_append(GTK_BOX(page->bars[row]), page->kind);
    else
        add_button(page, row, "color-select-symbolic", N_("Change Its Colour"),
                   G_CALLBACK(on_recolor));
    add_button(page, row, "document-edit-symbolic", words[row][1], G_CALLBACK(on_rename));
    add_button(page, row, "list-add-symbolic", words[row][2], G_CALLBACK(on_add));
    add_button(page, row, "list-remove-symbolic", words[row][3], G_CALLBACK(on_remove));
    gtk_box_append(GTK_BOX(page->widget), page->bars[row]);
}

GtkWidget *ts_terrain_page_new(const TsTileInHand *subject)
{
    const char *const kinds[] = {_("Corners"), _("Edges"), _("Mixed"), NULL};
    Page *page = g_new0(Page, 1);
    page->subject = subject;
    page->widget = ts_box_new(GTK_ORIENTATION_VERTICAL, NULL, NULL);
    g_object_set_data_full(G_OBJECT(page->widget), TS_PAGE_STATE, page, g_free);
    page->kind = ts_widget_describe(gtk_drop_down_new_from_strings(kinds), _("Kind of Set"),
                                    _("Whether tiles must match at their corners, edges or both"));
    g_signal_connect_swapped(page->kind, "notify::selected", G_CALLBACK(on_kind_chosen), page);
    for (Row row = 0; row < ROW_COUNT; row++)
        fill_bar(page, row);
    page->marks = ts_marks_new(subject);
    gtk_box_append(GTK_BOX(page->widget), page->marks);
    GtkWidget *hint = ts_label_new(
        _("Pick a block of tiles, then drag to mark them; the right button rubs out"), "dim-label");
    gtk_box_append(GTK_BOX(page->widget), ts_foot_line(hint));
    return page->widget;
}
