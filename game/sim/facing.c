/* Between directions on the screen and in the world, which differ on an isometric grid. */
#include "game/sim/turn.h"

#include <stdlib.h>

enum { DIAGONAL = 2896 }; /* TS_CELL over the root of two, rounded down */

TsVec ts_screen_to_world(const TsRules *rules, TsVec stick, int32_t length)
{
    if (rules->isometric)
        stick = (TsVec){ts_sign(stick.y + stick.x), ts_sign(stick.y - stick.x)};
    if (stick.x && stick.y)
        length = length * DIAGONAL / TS_CELL;
    return (TsVec){stick.x * length, stick.y * length};
}

TsFacing ts_facing_of(const TsRules *rules, TsVec motion, TsFacing old)
{
    if (rules->isometric)
        motion = (TsVec){motion.x - motion.y, motion.x + motion.y};
    if (rules->mode == TS_MODE_PLATFORM)
        motion.y = 0;
    if (motion.x == 0 && motion.y == 0)
        return old;
    if (abs(motion.x) >= abs(motion.y))
        return motion.x < 0 ? TS_FACING_LEFT : TS_FACING_RIGHT;
    return motion.y < 0 ? TS_FACING_UP : TS_FACING_DOWN;
}

TsVec ts_facing_stick(TsFacing facing)
{
    static const TsVec sticks[] = {
        [TS_FACING_DOWN] = {0, 1},
        [TS_FACING_UP] = {0, -1},
        [TS_FACING_LEFT] = {-1, 0},
        [TS_FACING_RIGHT] = {1, 0},
    };
    return sticks[facing];
}
