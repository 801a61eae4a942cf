/* All that changes in play, as one flat block with no pointers and no padding: memcpy() takes a
 * snapshot and memcmp() tells two apart. The caller owns the memory, of ts_state_size() bytes. */
#pragma once

#include "game/sim/world.h"

typedef enum { TS_PLAYING, TS_WON, TS_LOST, TS_OUT_OF_TIME } TsOutcome;

/* Directions on the screen, also on an isometric grid. */
typedef enum { TS_FACING_DOWN, TS_FACING_UP, TS_FACING_LEFT, TS_FACING_RIGHT } TsFacing;

typedef enum { TS_IN_AIR, TS_ON_GROUND, TS_ON_LADDER } TsFooting;

typedef struct {
    TsVec corner;
    int32_t fall;     /* the vertical speed in platform mode; negative upwards */
    int16_t knock[2]; /* the push of each step of knockback */
    uint8_t facing;
    uint8_t footing; /* always TS_ON_GROUND when top-down */
    uint8_t walking;
    uint8_t held;       /* Jump and Attack as they were on the last step */
    uint8_t swing;      /* which step of a swing this is, from 1; or 0 */
    uint8_t safe;       /* steps of safety left; knockback takes the first of them */
    uint8_t grace;      /* steps left in which a jump works in the air */
    uint8_t early_jump; /* steps left in which a pressed jump waits for the ground */
} TsHero;

typedef struct {
    TsVec corner;
    int16_t vx, vy;
    int16_t life;
    uint16_t timer; /* steps until its behaviour next decides */
    uint16_t phase; /* a patrol's next waypoint, or its heading */
    uint16_t clock; /* a boss's move, times 256, and the steps spent in it */
    uint8_t facing;
    uint8_t pose;
    uint8_t flash;   /* steps left of the flash after a hit */
    uint8_t counted; /* the goal still needs it */
} TsActor;

typedef struct {
    TsVec centre;
    int16_t vx, vy;
    int16_t steps_left; /* 0 when the slot is free */
    int16_t damage;
} TsShot;

/* Followed by a TsActor for each role, the world's shots, and a bit for each thing. */
typedef struct {
    /* First, so that a search can leave it out: only the time limit depends on it. */
    uint32_t steps;
    uint32_t random;
    TsHero hero;
    int32_t room;
    int32_t score;
    int32_t goal_left;  /* points still to score, or counted things still to take or beat */
    int32_t checkpoint; /* a thing, or TS_NONE */
    int32_t power;      /* steps left */
    uint16_t keys[TS_KEY_COLORS];
    uint8_t hearts;
    uint8_t sword;
    uint8_t outcome;
    uint8_t swing_queued;
} TsState;

/* How a run begins. Zeroed but for the seed, it is the level's own start. */
typedef struct {
    int32_t seed;
    bool placed; /* start at `place`, which ts_level_place_hero() gives */
    TsSpot place;
    TsItems items; /* on top of what the level gives */
} TsStart;

/* A multiple of 8. */
size_t ts_state_size(const TsWorld *world);
void ts_state_init(const TsWorld *world, TsState *state, const TsStart *start);
/* Of every byte, and the same with every compiler. */
uint64_t ts_state_hash(const TsWorld *world, const TsState *state);
/* The same without `steps`, for telling whether a search has been here before. */
uint64_t ts_state_hash_timeless(const TsWorld *world, const TsState *state);
/* What the hero takes along to play.next. */
TsItems ts_state_items(const TsState *state);
/* Whether an exit would now end the level. */
bool ts_state_goal_met(const TsWorld *world, const TsState *state);

static inline const TsActor *ts_state_actors(const TsState *state)
{
    return (const TsActor *)(state + 1);
}

/* Only those in the range of the hero's room are ever in flight. */
static inline const TsShot *ts_state_shots(const TsWorld *world, const TsState *state)
{
    return (const TsShot *)(ts_state_actors(state) + world->actor_count);
}

/* A bit for each thing, set while it is present. */
static inline const uint8_t *ts_state_presence(const TsWorld *world, const TsState *state)
{
    return (const uint8_t *)(ts_state_shots(world, state) + world->shot_count);
}

/* False once taken, cut or beaten, for an open door or gate, and for a switch that is on. */
static inline bool ts_thing_present(const TsWorld *world, const TsState *state, int32_t thing)
{
    return ts_state_presence(world, state)[thing >> 3] >> (thing & 7) & 1;
}

static inline TsArea ts_hero_box(const TsWorld *world, const TsState *state)
{
    return ts_area_at(state->hero.corner, world->hero_size);
}

static inline TsArea ts_thing_box(const TsWorld *world, const TsState *state, int32_t thing)
{
    const int32_t actor = world->things[thing].actor;
    if (actor == TS_NONE)
        return world->things[thing].box;
    return ts_area_at(ts_state_actors(state)[actor].corner, world->roles[actor].size);
}
