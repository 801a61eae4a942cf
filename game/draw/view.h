/* A picture of a map that is kept up to date at the least cost. It holds the snapshot that it drew,
 * and redraws only what an edit, a pan or an animation changed, on all cores. Its memory is that of
 * its pixels and its painters. */
#pragma once

#include "game/draw/painter.h"

typedef struct TsView TsView;

/* The share of a 16 ms frame that the canvas gives to drawing the map. */
enum { TS_VIEW_BUDGET_US = 5000 };

typedef struct {
    TsScene scene; /* the view refs the map; call ts_view_invalidate() when hooks answer anew */
    TsCamera camera;
    int width, height; /* device pixels */
    double density;    /* 0 counts as 1 */
    guint64 time_ms;
    TsColor backdrop; /* round the map */
    TsColor paper;    /* under a map that has no background colour */
    TsColor grid;     /* 0 for no grid lines */
    TsKey grid_layer; /* the layer whose offset the lines follow, or 0 */
} TsViewState;

TsView *ts_view_new(void);
void ts_view_free(TsView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsView, ts_view_free)

/* Brings the picture up to `state`. With a budget other than 0 it stops after about that many
 * microseconds, leaves the old picture, stretched, in what it did not reach, and returns FALSE:
 * call it again in the next frame. */
gboolean ts_view_update(TsView *view, const TsViewState *state, gint64 budget_us);
void ts_view_invalidate(TsView *view);

/* The view owns the surface, which lasts until the next update. */
cairo_surface_t *ts_view_surface(const TsView *view);
/* When an animated tile in view next changes; TS_TIME_STILL if none will. */
guint64 ts_view_next_change(const TsView *view);
/* How many pixels the last update drew afresh. */
guint64 ts_view_pixels_drawn(const TsView *view);
