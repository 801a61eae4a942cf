/* The inputs that are worth trying from a state, each held for a few steps, and which states count
 * as being the same place for the purpose of trying something new. */
#pragma once

#include "game/sim/step.h"

typedef struct {
    uint8_t buttons;
    uint8_t steps;
} TsMove;

enum { TS_MOST_MOVES = 32 };

/* What is going on around the hero. */
typedef struct {
    bool lively;   /* an enemy, a critter or a shot is near */
    bool in_reach; /* something that the blade can strike is very near */
    uint64_t hash; /* roughly where those are */
} TsScenery;

TsScenery ts_scenery_around(const TsWorld *world, const TsState *state);

/* With each step of `fineness`, from 0, moves are held half as long. Returns how many there are. */
int ts_moves_from(const TsWorld *world, const TsState *state, int fineness, bool lively,
                  bool fights, TsMove moves[TS_MOST_MOVES]);
/* Equal for states in which the hero is within about one move of the same place and motion. */
uint64_t ts_moves_rough_hash(const TsWorld *world, const TsState *state, int fineness);
