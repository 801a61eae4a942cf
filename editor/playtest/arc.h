/* The hero's jump from a place, worked out by the game's own step. */
#pragma once

#include "game/level/level.h"

/* The middle of the hero's feet at each step of a full jump, as a new array of TsVec. He starts on
 * the floor of the first map's cell at `point`, as if there were a block below it, and runs left
 * for a `direction` of -1 and right for 1. Only the terrain counts. Empty if the map is not in
 * platform mode or he does not fit there. */
GArray *ts_jump_arc(const TsLevel *level, TsVec point, int direction);
