#include "editor/document/new-map.h"
#include "ui/commands/command.h"
#include "ui/dialogs.h"
#include "ui/shell/map-dialogs.h"
#include "ui/shell/recent.h"
#include "ui/shell/saving.h"

static void new_level(const TsContext *context)
{
    ts_window_add_map(context->window, ts_new_level(context->arg));
}

static void new_map(const TsContext *context)
{
    ts_new_map_dialog_show(context->window);
}

static void show_start_page(const TsContext *context)
{
    ts_window_show_start_page(context->window);
}

static void on_chosen(GtkWidget *window, const char *path, gpointer data)
{
    if (path)
        ts_window_open(TS_WINDOW(window), path);
}

static void open_map(const TsContext *context)
{
    g_autofree char *folder = ts_recent_folder(context->tab ? ts_tab_path(context->tab) : NULL);
    TsFileRequest request = {TS_CHOOSE_OPEN, _("Open"), _("Maps and Tilesets"),
                             "tmx tmj json tsx tsj", folder};
    ts_dialog_choose_file(GTK_WIDGET(context->window), &request, on_chosen, NULL);
}

static void reopen(const TsContext *context)
{
    on_chosen(GTK_WIDGET(context->window), ts_window_last_closed(context->window), NULL);
}

static void save(const TsContext *context)
{
    ts_save_tab(context->tab, context->arg, NULL);
}

static void export(const TsContext *context)
{
    (context->arg ? ts_export_png : ts_export_json)(context->tab);
}

static void reload(const TsContext *context)
{
    ts_document_reload(context->document);
}

static void close_tab(const TsContext *context)
{
    AdwTabView *tabs = ts_window_tabs(context->window);
    adw_tab_view_close_page(tabs, adw_tab_view_get_selected_page(tabs));
}

static void quit(const TsContext *context)
{
    gtk_window_close(GTK_WINDOW(context->window));
}

const TsCommand ts_file_commands[] = {
    {"start-page", N_("Start Page"), "<Control>n", TS_NEEDS_NOTHING, show_start_page,
     .icon = "tab-new"},
    {"new-top-down", N_("New Top-Down Level"), NULL, TS_NEEDS_NOTHING, new_level, TS_NEW_TOP_DOWN},
    {"new-platform", N_("New Platform Level"), NULL, TS_NEEDS_NOTHING, new_level, TS_NEW_PLATFORM},
    {"new-map", N_("New Empty Map…"), "<Control><Shift>n", TS_NEEDS_NOTHING, new_map},
    {"open", N_("Open…"), "<Control>o", TS_NEEDS_NOTHING, open_map, 0, TS_COMMAND_NEW_SECTION,
     .icon = "document-open"},
    {"reopen", N_("Reopen Closed Map"), "<Control><Shift>t", TS_NEEDS_NOTHING, reopen},
    {"reload", N_("Reload"), "<Control>r", TS_NEEDS_FILE, reload},
    {"save", N_("Save"), "<Control>s", TS_NEEDS_MAP, save, FALSE, TS_COMMAND_NEW_SECTION},
    {"save-as", N_("Save As…"), "<Control><Shift>s", TS_NEEDS_MAP, save, TRUE},
    {"export-json", N_("Export as JSON…"), "<Control>e", TS_NEEDS_MAP, export, FALSE},
    {"export-png", N_("Export as PNG…"), "<Control><Shift>e", TS_NEEDS_MAP, export, TRUE},
    {"close", N_("Close Map"), "<Control>w", TS_NEEDS_TAB, close_tab, 0, TS_COMMAND_NEW_SECTION},
    {"quit", N_("Quit"), "<Control>q", TS_NEEDS_NOTHING, quit},
    {NULL},
};
