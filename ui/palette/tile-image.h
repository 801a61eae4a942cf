/* Small pictures of tiles, for buttons and lists. */
#pragma once

#include "game/draw/painter.h"

#include <gtk/gtk.h>

/* The tile in the middle of a square of device pixels, as large as keeps its shape. */
void ts_paint_tile_in_square(TsPainter *painter, const TsTile *tile, TsRect square);
/* An image `size` logical pixels a side, sharp on the screen that `near` is on. */
GtkWidget *ts_tile_image_new(TsPainter *painter, const TsTile *tile, int size, GtkWidget *near);
