/* Moves the hero's or an actor's body through the room. Every move is a series of sweeps along one
 * axis, so nothing passes through a wall at any speed. */
#pragma once

#include "game/sim/turn.h"

typedef enum {
    TS_BODY_PLAIN,
    TS_BODY_HERO,  /* solid enemies stop it */
    TS_BODY_SOLID, /* the hero stops it */
} TsBodyKind;

typedef struct {
    const TsTurn *turn;
    TsBodyKind kind;
    TsArea box;
} TsBody;

TsSweep ts_body_sweep(TsBody *body, TsAxis axis, int32_t distance, bool ledges);
/* Across and then down, sliding along what stops it. False if something did. */
bool ts_body_slide(TsBody *body, TsVec motion);
/* The same, but it also follows slanted walls and steps round corners. */
bool ts_body_walk(TsBody *body, TsVec motion);
/* For a body that is stopped along `axis`: moves it aside by at most `pace`, if the way is open
 * within TS_NUDGE_REACH. */
bool ts_body_nudge(TsBody *body, TsAxis axis, int32_t direction, int32_t pace);
/* Sideways over the ground of a platform room, up and down slopes. False if a wall stopped it. */
bool ts_body_run(TsBody *body, int32_t distance);
bool ts_body_is_supported(const TsBody *body);
