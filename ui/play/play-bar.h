/* The bar under the game: pause, steps, the timeline, speed and the rest. Its buttons use the
 * "game" actions of the view that holds it. Signal "seek" (guint step): the timeline was moved. */
#pragma once

#include "editor/playtest/run.h"

#include <gtk/gtk.h>

#define TS_TYPE_PLAY_BAR (ts_play_bar_get_type())
G_DECLARE_FINAL_TYPE(TsPlayBar, ts_play_bar, TS, PLAY_BAR, GtkBox)

TsPlayBar *ts_play_bar_new(void);
/* Cheap enough for every frame. */
void ts_play_bar_show(TsPlayBar *self, const TsRun *run);
