/* What the canvas's files share. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/canvas/display.h"

struct _TsCanvas {
    GtkWidget parent_instance;

    TsMap *map;
    TsCanvasOptions options;
    TsDisplay *display;
    GArray *overlays;
    guint last_overlay;

    double zoom;
    TsPoint centre;
    void (*when_sized)(TsCanvas *canvas); /* a zoom that had to wait for a size */
    GtkAdjustment *adjustments[2];        /* by GtkOrientation */
    gboolean is_setting_adjustments;
    guint announcement; /* the idle source that will emit "camera-changed" */

    TsPoint pointer;
    gboolean has_pointer, is_space_down, is_dragging;
    GdkCursor *cursor_before_pan;
    TsPoint dragged;
    double zoom_before_pinch, wheel_steps;
};

/* canvas.c */
void ts_canvas_emit_camera_changed(TsCanvas *canvas);

/* canvas-camera.c */
TsCamera ts_canvas_camera(TsCanvas *canvas);
void ts_canvas_pan_by(TsCanvas *canvas, double x, double y);
void ts_canvas_zoom_about(TsCanvas *canvas, double zoom, TsPoint widget);
void ts_canvas_set_adjustment(TsCanvas *canvas, GtkOrientation axis, GtkAdjustment *adjustment);
void ts_canvas_update_adjustments(TsCanvas *canvas);

/* canvas-input.c */
void ts_canvas_add_controllers(TsCanvas *canvas);
