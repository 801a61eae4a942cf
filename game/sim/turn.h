/* One step in progress: what the files of game/sim share, and nobody else uses. */
#pragma once

#include "game/sim/bounds.h"
#include "game/sim/look.h"
#include "game/sim/step.h"
#include "game/sim/terrain.h"

enum { TS_TRAIL_SIDE = 2 * TS_FURTHEST_SIGHT + 1 };

/* The ways to the hero from the cells around, searched only as far as chasers have asked. */
typedef struct {
    TsVec origin;
    int32_t done, found;
    uint8_t ways[TS_TRAIL_SIDE * TS_TRAIL_SIDE];
    uint16_t queue[TS_TRAIL_SIDE * TS_TRAIL_SIDE];
} TsChaseTrail;

typedef struct {
    const TsWorld *world;
    TsState *state;
    TsEvents *events; /* or NULL */
    TsTerrain terrain;
    uint8_t buttons, pressed;
    TsArea before;       /* the hero's body before its latest move */
    bool falling;        /* the hero came down through the air in this step */
    bool interrupted;    /* the rest of the hero's move no longer applies */
    bool nudged;         /* a jump was moved round a corner, which happens once a step */
    TsChaseTrail *trail; /* unused while `trail_started` is unset */
    bool trail_started;
} TsTurn;

static inline const TsRules *ts_turn_rules(const TsTurn *turn)
{
    return &turn->terrain.room->rules;
}

static inline bool ts_turn_is_platform(const TsTurn *turn)
{
    return ts_turn_rules(turn)->mode == TS_MODE_PLATFORM;
}

static inline TsArea ts_turn_hero(const TsTurn *turn)
{
    return ts_hero_box(turn->world, turn->state);
}

/* The part of the hero that can be hurt. */
static inline TsArea ts_turn_hero_core(const TsTurn *turn)
{
    return ts_area_grown(ts_turn_hero(turn), -ts_hurt_margin(turn->world->hero_size));
}

static inline TsActor *ts_turn_actor(const TsTurn *turn, int32_t index)
{
    return (TsActor *)ts_state_actors(turn->state) + index;
}

static inline TsShot *ts_turn_shot(const TsTurn *turn, int32_t index)
{
    return (TsShot *)ts_state_shots(turn->world, turn->state) + index;
}

static inline TsArea ts_turn_box(const TsTurn *turn, int32_t thing)
{
    return ts_thing_box(turn->world, turn->state, thing);
}

static inline bool ts_turn_has(const TsTurn *turn, int32_t thing)
{
    return ts_thing_present(turn->world, turn->state, thing);
}

/* The held direction, each part -1, 0 or 1. */
static inline TsVec ts_turn_stick(const TsTurn *turn)
{
    const uint8_t held = turn->buttons;
    return (TsVec){!!(held & TS_BUTTON_RIGHT) - !!(held & TS_BUTTON_LEFT),
                   !!(held & TS_BUTTON_DOWN) - !!(held & TS_BUTTON_UP)};
}

/* turn.c */
void ts_turn_emit(TsTurn *turn, TsEventKind kind, int32_t thing);
/* From 0 up to, but not including, `limit`. */
uint32_t ts_turn_random(TsTurn *turn, uint32_t limit);
void ts_turn_set_present(TsTurn *turn, int32_t thing, bool present);
void ts_turn_enter_room(TsTurn *turn, int32_t room);
void ts_turn_teleport(TsTurn *turn, TsSpot to);
void ts_turn_finish(TsTurn *turn, TsOutcome outcome);

/* facing.c */
TsFacing ts_facing_of(const TsRules *rules, TsVec motion, TsFacing old);
TsVec ts_facing_stick(TsFacing facing);

/* hero.c, platform.c */
void ts_hero_move(TsTurn *turn);
TsVec ts_platform_plan(TsTurn *turn, int32_t run, bool knocked);
void ts_platform_move(TsTurn *turn, TsVec motion);
void ts_platform_bounce(TsTurn *turn);

/* touch.c */
void ts_touch_fixtures(TsTurn *turn);
void ts_touch_actors(TsTurn *turn);

/* combat.c, sword.c */
void ts_hurt_hero(TsTurn *turn, int32_t damage, TsVec from);
void ts_meet_foe(TsTurn *turn, int32_t index);
void ts_strike_foe(TsTurn *turn, int32_t index, TsEventKind blow);
void ts_sword_swing(TsTurn *turn);
void ts_sword_strike(TsTurn *turn);

/* things.c */
void ts_thing_begin(TsTurn *turn, int32_t index);
/* Takes it out of play: it counts for the goal, leaves its drop, and may come back elsewhere. */
void ts_thing_remove(TsTurn *turn, int32_t index);

/* actors.c, shots.c */
void ts_actors_act(TsTurn *turn);
void ts_shots_fly(TsTurn *turn);
void ts_shots_parry(TsTurn *turn, TsArea blade);
void ts_shots_clear(TsTurn *turn);
