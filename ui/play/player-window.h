/* The window of `tilestep --play`: the game and a chooser of samples, with no editor. */
#pragma once

#include <adwaita.h>

#define TS_TYPE_PLAYER_WINDOW (ts_player_window_get_type())
G_DECLARE_FINAL_TYPE(TsPlayerWindow, ts_player_window, TS, PLAYER_WINDOW, AdwApplicationWindow)

/* With a NULL `path` it shows the chooser. The caller presents the window. */
GtkWindow *ts_player_window_new(GtkApplication *application, const char *path);
