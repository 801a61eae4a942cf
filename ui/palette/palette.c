#include "ui/palette/palette.h"

#include "editor/tools/palette.h"
#include "ui/palette/choices.h"
#include "ui/palette/kit.h"
#include "ui/palette/sheet.h"
#include "ui/palette/templates.h"
#include "ui/palette/terrains.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

/* The map's tilesets follow these. */
enum { PAGE_KIT, PAGE_TERRAINS, PAGE_TEMPLATES, PAGE_FIRST_TILESET };

typedef struct {
    TsPanelState panel;
    GtkDropDown *chooser;
    GtkStack *stack;
    GtkWidget *pages[PAGE_FIRST_TILESET + 1];
    TsSheet *sheet;
    TsMap *map; /* whose tilesets the chooser lists */
    TsStamp *stamp;
    TsToolId tool;
    gconstpointer last_document; /* only compared */
} Palette;

static const TsTileset *shown_tileset(Palette *self)
{
    guint index = gtk_drop_down_get_selected(self->chooser) - PAGE_FIRST_TILESET;
    return self->map && index < self->map->tileset_count ? self->map->tilesets[index].tileset
                                                         : NULL;
}

static void show_page(Palette *self)
{
    guint page = gtk_drop_down_get_selected(self->chooser);
    gtk_stack_set_visible_child(self->stack, self->pages[MIN(page, PAGE_FIRST_TILESET)]);
    ts_sheet_set_tileset(self->sheet, shown_tileset(self));
    ts_sheet_show_stamp(self->sheet, self->stamp);
}

static void on_picked(TsSheet *sheet, Palette *self)
{
    g_clear_pointer(&self->stamp, ts_stamp_unref);
    self->stamp = ts_sheet_stamp(sheet);
    ts_toolbox_set_stamp(self->panel.toolbox, self->stamp);
}

static void zoom_in(TsSheet *sheet)
{
    ts_sheet_zoom_by(sheet, 1);
}

static void zoom_out(TsSheet *sheet)
{
    ts_sheet_zoom_by(sheet, -1);
}

static GtkWidget *sheet_page_new(Palette *self)
{
    self->sheet = TS_SHEET(ts_sheet_new());
    g_signal_connect(self->sheet, "picked", G_CALLBACK(on_picked), self);
    GtkWidget *smaller = ts_icon_button_new("zoom-out-symbolic", _("Smaller Tiles"), NULL);
    GtkWidget *larger = ts_icon_button_new("zoom-in-symbolic", _("Larger Tiles"), NULL);
    g_signal_connect_swapped(smaller, "clicked", G_CALLBACK(zoom_out), self->sheet);
    g_signal_connect_swapped(larger, "clicked", G_CALLBACK(zoom_in), self->sheet);
    GtkWidget *footer = ts_box_new(
        GTK_ORIENTATION_HORIZONTAL, "compact",
        ts_icon_button_new("document-edit-symbolic", _("Edit Tileset…"), "win.edit-tileset"),
        ts_icon_button_new("user-trash-symbolic", _("Remove Tileset"), "win.remove-tileset"),
        ts_label_new("", NULL), smaller, larger, NULL);
    return ts_box_new(
        GTK_ORIENTATION_VERTICAL, NULL,
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->sheet, "vexpand", TRUE, NULL), footer,
        NULL);
}

static void fill_add_menu(GtkMenuButton *button, gpointer data)
{
    GMenu *menu = g_menu_new();
    g_menu_append(menu, _("New Tileset from Images…"), "win.new-tileset");
    g_menu_append(menu, _("Add Tileset File…"), "win.add-tileset");
    ts_menu_button_take(button, menu);
}

static GtkWidget *build(gpointer state)
{
    Palette *self = state;
    self->chooser = GTK_DROP_DOWN(ts_widget_describe(
        ts_drop_down_new((const char *[]){_("Kit"), _("Terrains"), _("Templates"), NULL}),
        _("Palette"), _("The kit, terrains, templates, or one of the map’s tilesets")));
    gtk_widget_set_focus_on_click(GTK_WIDGET(self->chooser), FALSE);
    self->stack = g_object_new(GTK_TYPE_STACK, "vexpand", TRUE, "hhomogeneous", FALSE, NULL);
    self->pages[PAGE_KIT] = ts_kit_panel_new(self->panel.toolbox);
    self->pages[PAGE_TERRAINS] = ts_terrains_panel_new(self->panel.toolbox);
    self->pages[PAGE_TEMPLATES] = ts_templates_panel_new(self->panel.toolbox);
    self->pages[PAGE_FIRST_TILESET] = sheet_page_new(self);
    for (guint i = 0; i < G_N_ELEMENTS(self->pages); i++)
        gtk_stack_add_child(self->stack, self->pages[i]);
    g_signal_connect_swapped(self->chooser, "notify::selected", G_CALLBACK(show_page), self);
    GtkWidget *add =
        ts_menu_button_new("list-add-symbolic", _("Add a Tileset"), fill_add_menu, NULL);
    return ts_box_new(GTK_ORIENTATION_VERTICAL, NULL,
                      ts_box_new(GTK_ORIENTATION_HORIZONTAL, "compact", self->chooser, add, NULL),
                      self->stack, NULL);
}

static gboolean have_same_layers(const TsMap *a, const TsMap *b)
{
    for (guint i = 0; i < MIN(a->layer_count, b->layer_count); i++)
        if (a->layers[i].element != b->layers[i].element)
            return FALSE;
    return a->layer_count == b->layer_count;
}

static void list_tilesets(Palette *self, const TsMap *before)
{
    const TsMap *map = self->map;
    guint page = gtk_drop_down_get_selected(self->chooser);
    guint old_count = before ? before->tileset_count : 0;
    g_autofree const char **names = g_new0(const char *, map->tileset_count + 1);
    for (guint i = 0; i < map->tileset_count; i++)
        names[i] = *map->tilesets[i].tileset->name ? map->tilesets[i].tileset->name : _("Unnamed");
    gtk_string_list_splice(GTK_STRING_LIST(gtk_drop_down_get_model(self->chooser)),
                           PAGE_FIRST_TILESET, old_count, names);
    /* A tileset that was just added is what the designer wants next, unless a paste brought it. */
    guint last = PAGE_FIRST_TILESET + map->tileset_count - 1;
    if (before && map->tileset_count > old_count && have_same_layers(before, map))
        page = last;
    gtk_drop_down_set_selected(self->chooser, page <= last ? page : PAGE_KIT);
    show_page(self);
}

static guint page_of_stamp(Palette *self, guint page)
{
    const TsTile *tile = self->stamp ? ts_stamp_tile(self->stamp) : NULL;
    if (self->stamp && self->stamp->template)
        return PAGE_TEMPLATES;
    if (!tile)
        return page;
    if (page < PAGE_FIRST_TILESET || tile->tileset != shown_tileset(self)) {
        g_autoptr(TsPalette) palette = ts_palette_new(self->map);
        if (ts_palette_find(palette, tile) >= 0)
            return PAGE_KIT;
    }
    for (guint i = 0; i < self->map->tileset_count; i++)
        if (self->map->tilesets[i].tileset == tile->tileset)
            return PAGE_FIRST_TILESET + i;
    return page;
}

static void refresh(gpointer state)
{
    Palette *self = state;
    const TsMap *map = ts_document_map(self->panel.document);
    g_autoptr(TsMap) before = self->map;
    self->map = ts_map_ref(map);
    if (!ts_same_tilesets(before, map))
        list_tilesets(self, before);

    gboolean is_new_map = self->last_document != self->panel.document;
    const TsStamp *stamp = ts_toolbox_stamp(self->panel.toolbox);
    TsToolId tool = ts_toolbox_tool(self->panel.toolbox);
    guint page = gtk_drop_down_get_selected(self->chooser);
    if (is_new_map) {
        page = map->tileset_count && !stamp ? PAGE_FIRST_TILESET : PAGE_KIT;
        gtk_drop_down_set_selected(self->chooser, page);
    }
    gboolean left_terrain = self->tool == TS_TOOL_TERRAIN && tool == TS_TOOL_BRUSH;
    if (is_new_map || stamp != self->stamp || left_terrain) {
        g_clear_pointer(&self->stamp, ts_stamp_unref);
        self->stamp = stamp ? ts_stamp_ref(stamp) : NULL;
        gtk_drop_down_set_selected(self->chooser, page_of_stamp(self, page));
        show_page(self);
    }
    if (tool == TS_TOOL_TERRAIN && self->tool != tool)
        gtk_drop_down_set_selected(self->chooser, PAGE_TERRAINS);
    self->tool = tool;
    self->last_document = self->panel.document;
}

static void clear(gpointer state)
{
    Palette *self = state;
    g_clear_pointer(&self->map, ts_map_unref);
    g_clear_pointer(&self->stamp, ts_stamp_unref);
}

GtkWidget *ts_palette_panel_new(TsToolbox *toolbox)
{
    static const TsPanelKind kind = {"palette", sizeof(Palette), build, refresh, clear};
    GtkWidget *panel = ts_panel_new(&kind, toolbox);
    gtk_widget_set_vexpand(panel, TRUE);
    return panel;
}

void ts_palette_panel_step(GtkWidget *panel, int step)
{
    Palette *self = ts_panel_state(panel);
    if (!self->chooser)
        return;
    guint count = g_list_model_get_n_items(gtk_drop_down_get_model(self->chooser));
    gtk_drop_down_set_selected(self->chooser,
                               (gtk_drop_down_get_selected(self->chooser) + count + step) % count);
}

const TsMapTileset *ts_palette_panel_tileset(GtkWidget *panel)
{
    Palette *self = ts_panel_state(panel);
    const TsMap *map = ts_document_map(self->panel.document);
    const TsStamp *stamp = ts_toolbox_stamp(self->panel.toolbox);
    const TsTileset *wanted = self->chooser ? shown_tileset(self) : NULL;
    if (!wanted && stamp && ts_stamp_tile(stamp))
        wanted = ts_stamp_tile(stamp)->tileset;
    for (guint i = 0; i < map->tileset_count; i++)
        if (map->tilesets[i].tileset == wanted)
            return &map->tilesets[i];
    return NULL;
}
