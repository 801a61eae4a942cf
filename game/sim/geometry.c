#include "game/sim/geometry.h"

#include <stdlib.h>

int32_t ts_vec_length(TsVec vector)
{
    const int64_t square = (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y;
    const int32_t across = abs(vector.x), down = abs(vector.y);
    if (across == 0 || down == 0)
        return across + down;

    /* Newton's method, from a guess that is never too small and at most an eighth too large. */
    int64_t root = (int64_t)ts_max(across, down) + ts_min(across, down) / 2 + 1;
    while (root * root > square)
        root = (root + square / root) / 2;
    return (int32_t)root;
}

TsVec ts_vec_with_length(TsVec vector, int32_t length)
{
    const int32_t old = ts_vec_length(vector);
    if (old == 0)
        return vector;
    return (TsVec){(int32_t)((int64_t)vector.x * length / old),
                   (int32_t)((int64_t)vector.y * length / old)};
}

TsVec ts_vec_turned(TsVec vector, TsVec angle)
{
    return (TsVec){
        (int32_t)(((int64_t)vector.x * angle.x - (int64_t)vector.y * angle.y) / TS_CELL),
        (int32_t)(((int64_t)vector.x * angle.y + (int64_t)vector.y * angle.x) / TS_CELL)};
}
