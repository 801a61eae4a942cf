/* Writes PNG files in strips, on all cores, so that a picture is never in memory whole.
 * The caller owns the results. Safe on any thread. */
#pragma once

#include "game/map/geometry.h"

#include <cairo.h>

enum { TS_PNG_MAX_WORKERS = 16 };

/* Sets every pixel of `strip`, an ARGB32 surface, from the picture's rows from `top` on. No two
 * calls with the same `worker` run at once. */
typedef void (*TsStripFunc)(cairo_surface_t *strip, int top, guint worker, gpointer data);

GBytes *ts_png_encode_strips(int width, int height, TsStripFunc draw, gpointer data);
/* For an ARGB32 image surface. */
GBytes *ts_png_encode(cairo_surface_t *surface);
