/* The editor's window: the start page, or a tab for each map between the panels. It owns the one
 * toolbox, which it points at the map in front. */
#pragma once

#include "ui/shell/tab.h"

#define TS_TYPE_WINDOW (ts_window_get_type())
G_DECLARE_FINAL_TYPE(TsWindow, ts_window, TS, WINDOW, AdwApplicationWindow)

TsWindow *ts_window_new(GtkApplication *application);

/* A map that is open already comes to the front. */
void ts_window_open(TsWindow *self, const char *path);
/* As when dropped: a tileset or template goes to the map in front, if there is one. */
void ts_window_open_file(TsWindow *self, GFile *file);
/* Takes over `load`. */
void ts_window_add_load(TsWindow *self, TsLoad *load);
void ts_window_add_document(TsWindow *self, TsDocument *document);
/* Takes over `map`, as an untitled document. */
void ts_window_add_map(TsWindow *self, TsMap *map);

/* NULL when no map is open. */
TsTab *ts_window_tab(TsWindow *self);
AdwTabView *ts_window_tabs(TsWindow *self);
TsToolbox *ts_window_toolbox(TsWindow *self);
/* The panels round the map; see workspace.h. */
GtkWidget *ts_window_workspace(TsWindow *self);

/* The file of the tab last closed, or NULL. */
const char *ts_window_last_closed(TsWindow *self);
/* Points at the start page if that lists recovered work and a map hides it. */
void ts_window_offer_drafts(TsWindow *self);
/* Or goes back from it to the maps. */
void ts_window_show_start_page(TsWindow *self);
/* Brings the title, the panels and the commands up to date, as after a change of settings. */
void ts_window_update(TsWindow *self);
