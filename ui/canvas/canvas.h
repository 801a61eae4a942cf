/* The widget that shows a map. It pans (middle-drag, Space and drag, wheel, touchpad) and zooms
 * (Ctrl+wheel, pinch) by itself. Tools and keys are its owner's, who adds controllers to it; a drag
 * that pans never reaches them. It is focusable, and a GtkScrollable.
 *
 * Widget points are logical pixels; picture points are as in grid.h.
 * It emits "camera-changed", void (*)(TsCanvas *, gpointer), after a pan, a zoom or a resize, and
 * "map-changed", of the same type, when it is given another snapshot. */
#pragma once

#include "game/draw/painter.h"

#include <gtk/gtk.h>

#define TS_TYPE_CANVAS (ts_canvas_get_type())
G_DECLARE_FINAL_TYPE(TsCanvas, ts_canvas, TS, CANVAS, GtkWidget)

GtkWidget *ts_canvas_new(void);

/* Refs the snapshot, which may be NULL, and redraws only what differs from the last one. The camera
 * stays where it is. */
void ts_canvas_set_map(TsCanvas *canvas, const TsMap *map);
const TsMap *ts_canvas_get_map(TsCanvas *canvas);

typedef struct {
    gboolean grid, animations, parallax;
    gboolean dims_others; /* all layers but the current one */
    TsKey current_layer;  /* the grid follows its offset; 0 for none */
} TsCanvasOptions;

/* At first the grid and animations are on. */
TsCanvasOptions ts_canvas_get_options(TsCanvas *canvas);
void ts_canvas_set_options(TsCanvas *canvas, TsCanvasOptions options);

TsPoint ts_canvas_to_picture(TsCanvas *canvas, TsPoint widget);
TsPoint ts_canvas_to_widget(TsCanvas *canvas, TsPoint picture);
/* Where the layer is drawn, with parallax: subtract it from a picture point. NULL gives (0, 0). */
TsPoint ts_canvas_layer_offset(TsCanvas *canvas, const TsLayer *layer);
/* The part of the picture in view. */
TsBox ts_canvas_get_visible(TsCanvas *canvas);
TsPoint ts_canvas_get_centre(TsCanvas *canvas);

/* 1 is 100%: a logical pixel for each of the map's. All of these work before the widget has a size.
 * Zooming keeps the point under the pointer in place, or the centre when the pointer is outside. */
double ts_canvas_get_zoom(TsCanvas *canvas);
void ts_canvas_set_zoom(TsCanvas *canvas, double zoom);
/* Along the ladder of round zooms; negative steps zoom out. */
void ts_canvas_zoom_by(TsCanvas *canvas, int steps);
void ts_canvas_zoom_to_fit(TsCanvas *canvas);
/* For a map just opened: a small one whole, at a round zoom; a large one's middle at 100%. */
void ts_canvas_frame_map(TsCanvas *canvas);
void ts_canvas_centre_on(TsCanvas *canvas, TsPoint picture);
/* Scrolls only if the box is not in view. */
void ts_canvas_reveal(TsCanvas *canvas, TsBox picture);
/* Whether a drag pans, or would: the middle button or Space is down. */
gboolean ts_canvas_is_panning(TsCanvas *canvas);

/* Draws over the map in every frame, with a painter that has begun on the canvas's camera. The
 * cairo state is saved round the call. */
typedef void (*TsOverlayFunc)(TsCanvas *canvas, TsPainter *painter, gpointer data);

/* Overlays of a higher `level` lie on top. Call gtk_widget_queue_draw() when one has changed; the
 * map is not drawn again for that. Returns an id, never 0. */
guint ts_canvas_add_overlay(TsCanvas *canvas, int level, TsOverlayFunc draw, gpointer data);
void ts_canvas_remove_overlay(TsCanvas *canvas, guint id);
