/* What the files of this test program share. */
#pragma once

#include "game/solve/replay.h"
#include "tests/game/level/sketch.h"
#include "tests/support/support.h"

/* A step's walk at the default speed. */
enum { STRIDE = TS_CELL * 3 / 32 };

void add_controls_tests(void);
void add_game_tests(void);
void add_replay_tests(void);
void add_run_tests(void);
void add_timeline_tests(void);
void add_trail_tests(void);

/* A replay with seed 1 from lines of inputs, such as "30 right\n". */
TsReplay *script(const char *inputs);
/* Random buttons, each held for a while. */
TsReplay *random_replay(guint32 seed, guint steps);
