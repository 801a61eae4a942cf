/* A game in a window, for the editor and the player alike: its screen, its bar, and its keys,
 * gamepads and sound. It is stepped from the frame clock, and does nothing while it has no game.
 *
 * Signals: "message" (const char *text), plain text for a toast; "escape", Esc was pressed. */
#pragma once

#include "editor/playtest/game.h"

#include <adwaita.h>

#define TS_TYPE_PLAY_VIEW (ts_play_view_get_type())
G_DECLARE_FINAL_TYPE(TsPlayView, ts_play_view, TS, PLAY_VIEW, AdwBin)

TsPlayView *ts_play_view_new(void);

/* Starts a game in place of any other, and takes the focus. The arguments are ts_game_new()'s.
 * The view owns the game. */
TsGame *ts_play_view_start(TsPlayView *self, const TsLevel *level, const TsReplay *replay,
                           gboolean keeps_records);
void ts_play_view_stop(TsPlayView *self);
/* NULL when there is none. */
TsGame *ts_play_view_game(TsPlayView *self);
/* With this set, the bar shows only while the game rests. */
void ts_play_view_set_immersive(TsPlayView *self, gboolean immersive);
