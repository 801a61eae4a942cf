/* Plays a sketched level step by step, and counts what happens. */
#pragma once

#include "game/sim/look.h"
#include "game/sim/terrain.h"
#include "tests/game/level/sketch.h"
#include "tests/support/support.h"

enum {
    LEFT = TS_BUTTON_LEFT,
    RIGHT = TS_BUTTON_RIGHT,
    UP = TS_BUTTON_UP,
    DOWN = TS_BUTTON_DOWN,
    JUMP = TS_BUTTON_JUMP,
    ATTACK = TS_BUTTON_ATTACK,
    /* A body one cell large, its gap to each side of the cell, and the default speed. */
    BODY = TS_CELL - TS_BODY_SLACK,
    GAP = TS_BODY_SLACK / 2,
    SPEED = 384,
};

typedef struct {
    TsLevel *level;
    const TsWorld *world;
    TsState *state;
    int counts[TS_EVENT_KINDS];
} Run;

/* Takes over the level. The seed is 1. */
Run *run_level(TsLevel *level);
#define run_sketch(...) run_level(ts_sketch_level(TS_SKETCH(__VA_ARGS__)))
void run_free(Run *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Run, run_free)

void hold(Run *run, int buttons, int steps);
/* Holds until the event happens, which it must; returns how many steps that took. */
int hold_until(Run *run, int buttons, TsEventKind kind);

TsArea hero_box(const Run *run);
/* The first thing of a class. */
int find_thing(const Run *run, TsClass kind);
TsArea thing_box(const Run *run, int thing);
const TsActor *thing_actor(const Run *run, int thing);
bool is_free(const Run *run, TsArea box);

#define assert_corner(box, x, y)                                                                   \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_assert_cmpint((box).left, ==, (x));                                                      \
        g_assert_cmpint((box).top, ==, (y));                                                       \
    }                                                                                              \
    G_STMT_END
#define assert_count(run, event, count)                                                            \
    g_assert_cmpint((run)->counts[TS_EVENT_##event], ==, (count))

void add_walking_tests(void);
void add_platform_tests(void);
void add_combat_tests(void);
void add_enemy_tests(void);
void add_thing_tests(void);
void add_random_tests(void);
