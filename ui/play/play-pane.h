/* All of play-testing for one map in the editor. The pane shows the editor that it is given, and
 * the game in its place while one runs. It draws the last run, the heat map, the jump arc and what
 * is solid over the canvas. It holds references to the document and the canvas.
 *
 * Its actions, for the prefix "play":
 *   start, from-pointer, resume, stop     F5, Shift+F5, Ctrl+F5; Esc stops from inside the game
 *   open-replays, save-replay, clear      watch one or map several; keep or forget the last run
 *   show-trail, show-arc, show-solids     toggles
 *   item-sword, item-gold, item-red, item-green, item-blue    toggles: what from-pointer begins
 * with controls                              the dialog for keys and sound
 *
 * Property "playing" (boolean, read-only): the game shows, so editing should be off.
 * Signal "message" (const char *text): plain text for a toast. */
#pragma once

#include "editor/document/document.h"
#include "game/solve/replay.h"
#include "ui/canvas/canvas.h"

#include <adwaita.h>

#define TS_TYPE_PLAY_PANE (ts_play_pane_get_type())
G_DECLARE_FINAL_TYPE(TsPlayPane, ts_play_pane, TS, PLAY_PANE, AdwBin)

/* `editor` is the canvas, or a widget that holds it. */
TsPlayPane *ts_play_pane_new(TsDocument *document, TsCanvas *canvas, GtkWidget *editor);
/* Owned by the pane. */
GActionGroup *ts_play_pane_actions(TsPlayPane *self);
gboolean ts_play_pane_is_playing(TsPlayPane *self);
/* Plays a copy of the replay on the level as it now is. */
void ts_play_pane_watch(TsPlayPane *self, const TsReplay *replay);

/* A menu of those actions, for the Play button. The caller owns it. */
GMenuModel *ts_play_menu_new(void);
