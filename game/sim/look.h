/* What a state looks like, for those who draw it. Nothing here changes the state. */
#pragma once

#include "game/sim/state.h"

typedef enum {
    TS_POSE_STAND,
    TS_POSE_WALK,
    TS_POSE_ATTACK,
    TS_POSE_JUMP,
    TS_POSE_CLIMB,
    TS_POSE_FLEE,
    TS_POSE_WINDUP,
    TS_POSE_ON,
    TS_POSE_OPEN,
    TS_POSE_COUNT,
} TsPose;

typedef struct {
    bool visible;
    bool flashing; /* just hit; for the hero, safe */
    TsPose pose;
    TsFacing facing;
    TsArea box; /* the body */
} TsLook;

TsLook ts_hero_look(const TsWorld *world, const TsState *state);
/* Open doors and gates and a switch that is on stay visible, in their pose. */
TsLook ts_thing_look(const TsWorld *world, const TsState *state, int32_t index);
/* Whether the blade shows, and the box that it strikes. `hero.swing` is its frame, from 1. */
bool ts_hero_blade(const TsWorld *world, const TsState *state, TsArea *blade);
/* The sign that the hero stands at, or TS_NONE. */
int32_t ts_hero_sign(const TsWorld *world, const TsState *state);

/* Calls `visit` once for each thing of the room whose box overlaps `area`, present or not. */
typedef void TsThingVisitor(int32_t thing, void *data);
void ts_things_visit(const TsWorld *world, const TsState *state, int32_t room, TsArea area,
                     TsThingVisitor *visit, void *data);
/* The same for only those that are not actors. */
void ts_fixtures_visit(const TsWorld *world, const TsRoom *room, TsArea area, TsThingVisitor *visit,
                       void *data);
