#include "editor/document/map-commands.h"
#include "editor/document/tileset-document.h"
#include "ui/commands/command.h"
#include "ui/dialogs.h"
#include "ui/palette/palette.h"
#include "ui/shell/map-dialogs.h"
#include "ui/shell/recent.h"
#include "ui/shell/workspace.h"
#include "ui/tilesets/tilesets.h"

static void resize(const TsContext *context)
{
    ts_resize_dialog_show(context->tab);
}

static void crop(const TsContext *context)
{
    ts_crop_map(context->document);
}

static void choose_storage(const TsContext *context)
{
    ts_storage_dialog_show(context->tab);
}

static void on_tileset_chosen(GtkWidget *tab, const char *path, gpointer data)
{
    g_autoptr(GError) error = NULL;
    if (path && !ts_tilesets_add_file(ts_tab_document(TS_TAB(tab)), path, &error))
        ts_dialog_tell(tab, _("Cannot Add the Tileset"), error->message);
}

static void add_tileset(const TsContext *context)
{
    g_autofree char *folder = ts_recent_folder(ts_tab_path(context->tab));
    TsFileRequest request = {TS_CHOOSE_OPEN, _("Add Tileset"), _("Tilesets"), "tsx tsj json",
                             folder};
    ts_dialog_choose_file(GTK_WIDGET(context->tab), &request, on_tileset_chosen, NULL);
}

static void new_tileset(const TsContext *context)
{
    ts_new_tileset_dialog_show(GTK_WIDGET(context->window), context->document);
}

static void change_tileset(const TsContext *context)
{
    const TsMapTileset *shown =
        ts_palette_panel_tileset(ts_workspace_palette(ts_window_workspace(context->window)));
    if (!shown)
        ts_tab_say(context->tab, _("Choose one of the map’s tilesets in the palette first"));
    else if (context->arg)
        ts_tilesets_remove(context->document, ts_element_key(shown->element));
    else
        ts_tileset_editor_show(GTK_WIDGET(context->window), context->document, shown->tileset);
}

static void reload_assets(const TsContext *context)
{
    ts_document_reload_assets(context->document);
}

const TsCommand ts_map_commands[] = {
    {"resize", N_("Resize…"), NULL, TS_NEEDS_EDITOR, resize},
    {"crop", N_("Crop to Selection or Tiles"), NULL, TS_NEEDS_EDITOR, crop},
    {"storage", N_("Encoding and Bounds…"), NULL, TS_NEEDS_EDITOR, choose_storage},
    {"new-tileset", N_("New Tileset from Images…"), NULL, TS_NEEDS_EDITOR, new_tileset, 0,
     TS_COMMAND_NEW_SECTION},
    {"add-tileset", N_("Add Tileset File…"), NULL, TS_NEEDS_EDITOR, add_tileset},
    {"edit-tileset", N_("Edit Tileset…"), NULL, TS_NEEDS_EDITOR, change_tileset, FALSE},
    {"remove-tileset", N_("Remove Tileset"), NULL, TS_NEEDS_EDITOR, change_tileset, TRUE},
    {"reload-tilesets", N_("Reload Tilesets"), "<Control>t", TS_NEEDS_EDITOR, reload_assets},
    {NULL},
};
