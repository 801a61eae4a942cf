/* The numbers that make the game feel as it does. They are also the bounds of every movement,
 * from which the solver builds its over-estimate. Lengths are in units and times in steps. */
#pragma once

#include "game/sim/geometry.h"

/* Raised by any change that makes recorded inputs play differently. */
enum { TS_RULES_VERSION = 1 };

enum {
    /* A body is this much narrower and shorter than its object. */
    TS_BODY_SLACK = TS_CELL / 4,
    /* Hazards, shots and enemies that are not solid must reach this far into the hero to hurt. */
    TS_HURT_MARGIN = TS_CELL / 8,
    /* Doors, signs and solid enemies are touched from this far away. All else needs an overlap. */
    TS_TOUCH_MARGIN = 1,
    /* How far aside a walker looks for a way round a corner. It goes there at its own speed. */
    TS_NUDGE_REACH = TS_CELL * 3 / 8,

    TS_SWING_STEPS = 20,
    TS_BLADE_STEPS = 10,
    /* The blade stays within the hero's body grown by this much. Walls do not stop it. */
    TS_SWORD_REACH = TS_CELL * 7 / 8,
    TS_FLASH_STEPS = 10,
    TS_SAFE_STEPS = 60,
    /* A hurt hero is pushed at walking speed, and in platform mode only sideways, so knockback
     * reaches no place that the keys cannot. */
    TS_KNOCK_STEPS = 10,

    /* A jump still works for this long after leaving an edge, and when pressed this early. */
    TS_GRACE_STEPS = 6,
    /* On the ground a walker climbs at most this much at once, which is how slopes work. */
    TS_STEP_UP = TS_CELL / 4,
    /* How far above the top of a platform room the hero can rise. */
    TS_SKY_HEIGHT = 1024 * TS_CELL,

    TS_SHOT_SIZE = TS_CELL * 3 / 8,
    TS_SHOT_SPEED = TS_CELL / 10,
    TS_SHOT_RANGE = 8 * TS_CELL,
    TS_BOSS_SHOTS = 15,
    TS_LONGEST_PATTERN = 255,
    TS_WINDUP_STEPS = 30,
    /* Actors further than this from the hero, along either axis, wait. */
    TS_WAKE_RANGE = 64 * TS_CELL,
    /* The largest `sight`, in cells. */
    TS_FURTHEST_SIGHT = 31,
};

typedef enum { TS_MODE_TOP_DOWN, TS_MODE_PLATFORM } TsMode;

/* How the hero moves in one room. */
typedef struct {
    TsMode mode;
    bool isometric;      /* the keys are turned by an eighth; never set in platform mode */
    int32_t speed;       /* a step, walking or knocked back; there is no acceleration */
    int32_t climb_speed; /* a step, up or down a ladder */
    int32_t gravity;     /* added to the vertical speed each step */
    int32_t fall_speed;  /* the most that a fall gains a step */
    /* A full jump lifts the feet by exactly this much, from the ground or a ladder. A stomp
     * lifts them by no more, from where they met the enemy. */
    int32_t jump_height;
    int32_t jump_speed; /* the rise of a jump's first step, before `jump_trim` is taken off */
    int32_t jump_trim;
} TsRules;

/* Derives the rest from the values that a map gives. */
TsRules ts_rules_make(TsMode mode, bool isometric, int32_t speed, int32_t gravity,
                      int32_t jump_height);
