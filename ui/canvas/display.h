/* Shows a map in a widget: keeps its view, and has the widget drawn again when an animation moves
 * on or when the last frame had no time to finish the picture. */
#pragma once

#include "game/draw/view.h"
#include "ui/canvas/screen.h"

typedef struct TsDisplay TsDisplay;

/* The widget owns the display, and frees it when disposed. */
TsDisplay *ts_display_new(GtkWidget *widget, gint64 budget_us);
void ts_display_free(TsDisplay *display);

/* Takes the size, density and colours of `state` from the widget and the theme; a `grid` other than
 * 0 asks for grid lines. Returns a painter that has begun on the map's picture, to draw over it. */
TsPainter *ts_display_begin(TsDisplay *display, TsViewState state);
void ts_display_present(TsDisplay *display, GtkSnapshot *snapshot);
