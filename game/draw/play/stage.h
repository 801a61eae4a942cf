/* Draws a level in play: the map, its sprites in order of depth, effects, the HUD and any banner.
 * A stage holds a reference to its level, and remembers only what is cosmetic: where the view is
 * and which effects are running. */
#pragma once

#include "game/level/level.h"
#include "game/sim/step.h"

typedef struct TsStage TsStage;

typedef struct {
    const TsState *before, *now; /* one step apart, or the same */
    double blend;                /* from 0 at `before` to 1 at `now` */
    double time;                 /* in steps; it drives animations, and runs on after the end */
    double density;              /* device pixels to a logical one */
    gboolean shows_boxes, hides_hud;
    /* Each may be NULL. A title dims the game and puts up a banner, with the rest below it. */
    const char *title, *result, *prompt;
    const char *status; /* a few lines in a corner */
} TsMoment;

TsStage *ts_stage_new(const TsLevel *level);
void ts_stage_free(TsStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsStage, ts_stage_free)

/* Starts the effects of the step that led to `state`. */
void ts_stage_observe(TsStage *stage, const TsState *state, const TsEvents *events);
/* After a jump in time: drops the effects. */
void ts_stage_cut(TsStage *stage);
/* Sets every pixel of an ARGB32 image. */
void ts_stage_draw(TsStage *stage, cairo_surface_t *surface, const TsMoment *moment);
