/* The widget in which a game is drawn. */
#pragma once

#include "editor/playtest/game.h"

#include <gtk/gtk.h>

#define TS_TYPE_GAME_SCREEN (ts_game_screen_get_type())
G_DECLARE_FINAL_TYPE(TsGameScreen, ts_game_screen, TS, GAME_SCREEN, GtkWidget)

TsGameScreen *ts_game_screen_new(void);
/* Borrows the game, which may be NULL. */
void ts_game_screen_set_game(TsGameScreen *self, TsGame *game);
/* Shows or hides the times and the collision boxes. */
void ts_game_screen_toggle_figures(TsGameScreen *self);
