/* The game: one sixtieth of a second, from a state and an input. The window, replays, rewind and
 * the solver all call this one function. It allocates nothing and keeps nothing. */
#pragma once

#include "game/sim/state.h"

enum {
    TS_BUTTON_LEFT = 1 << 0,
    TS_BUTTON_RIGHT = 1 << 1,
    TS_BUTTON_UP = 1 << 2,
    TS_BUTTON_DOWN = 1 << 3,
    TS_BUTTON_JUMP = 1 << 4,   /* must be let go between jumps; held, the jump is higher */
    TS_BUTTON_ATTACK = 1 << 5, /* held, it swings again and again */
};

/* The buttons that are held. Opposite directions cancel. */
typedef struct {
    uint8_t buttons;
} TsInput;

typedef enum {
    TS_EVENT_JUMP,
    TS_EVENT_LAND,
    TS_EVENT_SWING,
    TS_EVENT_HURT,
    TS_EVENT_DEATH,   /* where the last heart went; RESPAWN or LOSE follows */
    TS_EVENT_RESPAWN, /* at the checkpoint */
    TS_EVENT_HIT,     /* the sword hurt an enemy */
    TS_EVENT_CLANG,   /* a blow that did nothing, or a shot parried */
    TS_EVENT_STOMP,
    TS_EVENT_DEFEAT,
    TS_EVENT_BOSS_DEFEAT,
    TS_EVENT_CUT,
    TS_EVENT_SHOOT,
    TS_EVENT_WINDUP,
    TS_EVENT_COIN,
    TS_EVENT_CRITTER, /* the hero is now back at the start */
    TS_EVENT_HEART,
    TS_EVENT_SWORD,
    TS_EVENT_POWER,
    TS_EVENT_KEY,
    TS_EVENT_DOOR,
    TS_EVENT_LOCKED, /* came to a door with no key, or to an exit that is shut */
    TS_EVENT_SWITCH,
    TS_EVENT_WARP,
    TS_EVENT_CHECKPOINT,
    TS_EVENT_SIGN,
    TS_EVENT_EXIT_OPEN,
    TS_EVENT_WIN,
    TS_EVENT_LOSE,
    TS_EVENT_KINDS,
} TsEventKind;

typedef struct {
    TsEventKind kind;
    int32_t thing; /* or TS_NONE */
    int32_t room;
    TsVec at; /* the centre of the thing, or else of the hero */
} TsEvent;

enum { TS_MOST_EVENTS = 32 };

/* What one step did. Past the limit only `kinds` grows; enemies' signals take at most half. */
typedef struct {
    uint32_t kinds; /* bit 1 << kind for each that happened */
    int32_t count;
    TsEvent list[TS_MOST_EVENTS];
} TsEvents;

/* Does nothing once the run has ended. `events` is overwritten, and may be NULL. */
void ts_step(const TsWorld *world, TsState *state, TsInput input, TsEvents *events);

static inline bool ts_events_have(const TsEvents *events, TsEventKind kind)
{
    return events->kinds >> kind & 1;
}

/* Whether the hero was put somewhere else, so that drawing must not glide there. */
static inline bool ts_events_teleported(const TsEvents *events)
{
    return ts_events_have(events, TS_EVENT_WARP) || ts_events_have(events, TS_EVENT_RESPAWN) ||
           ts_events_have(events, TS_EVENT_CRITTER);
}
