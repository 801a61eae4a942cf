/* Asks where to save a replay, and saves it. */
#pragma once

#include "game/solve/replay.h"

#include <gtk/gtk.h>

/* Copies the replay. `map_path` suggests the name and folder, and may be NULL. `parent` has a
 * signal "message", which says how it went. */
void ts_replay_save_dialog_show(GtkWidget *parent, const TsReplay *replay, const char *map_path);
/* The folder to start a chooser in, or NULL. The caller frees it. */
char *ts_replay_folder(const char *map_path);
