/* What the palette's pages share. */
#pragma once

#include "game/draw/painter.h"

#include <gtk/gtk.h>

/* Whether two snapshots have the very same tilesets. `a` may be NULL. */
gboolean ts_same_tilesets(const TsMap *a, const TsMap *b);
/* Appends a toggle button with a tile, which may be NULL, and a name. `near` is on screen. */
GtkWidget *ts_choice_add(GtkWidget *box, TsPainter *painter, const TsTile *tile, const char *name,
                         GtkWidget *near);
void ts_choice_set_icon(GtkWidget *choice, const char *icon);
