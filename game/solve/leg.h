/* The search for real inputs: best first through the real step, from one state until an errand is
 * done or well on its way. */
#pragma once

#include "game/solve/compass.h"

typedef enum {
    TS_ERRAND_THING,  /* take, open, strike or touch it */
    TS_ERRAND_REGION, /* stand in it */
    TS_ERRAND_DEATH,  /* come back at the checkpoint */
} TsErrandKind;

typedef struct {
    TsErrandKind kind;
    int32_t target; /* a thing or a region */
    TsWay way;
    bool moving; /* so that the aim must be taken again every few cells */
} TsErrand;

/* One of several ways to search, as none suits every level. */
typedef struct {
    uint8_t fineness;   /* see moves.h */
    uint8_t hurt_cells; /* how long a way round is worth one heart */
    uint8_t haste;      /* in sixteenths: how much the time taken counts against the way left */
    bool heedless;      /* a place is not new just because the enemies have moved */
    bool peaceful;      /* strikes at nothing but the errand's target */
} TsStyle;

typedef enum { TS_LEG_FAILED, TS_LEG_ON_THE_WAY, TS_LEG_DONE } TsLegEnd;

typedef struct {
    TsErrand errand;
    TsStyle style;
    guint64 patience; /* for how many steps to search without coming a cell nearer */
    /* Ends only where the level can still be won without what this shuns. NULL ends anywhere. */
    const TsProgress *plan;
    GRand *luck; /* to break ties at random, or NULL */
} TsLegOrder;

/* The compass must be aimed for the errand. Unless it fails, it advances `state` and appends to
 * `inputs`. If it fails, the compass learns to avoid that way. */
TsLegEnd ts_leg_walk(TsStudy *study, TsCompass *compass, const TsLegOrder *order, TsState *state,
                     GArray *inputs);

/* Where the hero's corner is best placed for getting at a thing that has this box. */
TsArea ts_heart_of(const TsWorld *world, TsArea box, TsWay way);
