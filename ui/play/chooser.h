/* The page on which a player picks a sample. Each card runs the action "player.play" with the
 * sample's path. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *ts_chooser_new(void);
