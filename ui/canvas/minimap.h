/* The whole of a canvas's map, small, with a frame round the part in view. A click or a drag moves
 * the canvas there. It follows the canvas by itself, and costs nothing while hidden. */
#pragma once

#include "ui/canvas/canvas.h"

#define TS_TYPE_MINIMAP (ts_minimap_get_type())
G_DECLARE_FINAL_TYPE(TsMinimap, ts_minimap, TS, MINIMAP, GtkWidget)

GtkWidget *ts_minimap_new(void);
/* Refs the canvas, which may be NULL. */
void ts_minimap_set_canvas(TsMinimap *minimap, TsCanvas *canvas);
