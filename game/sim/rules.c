#include "game/sim/rules.h"

enum { SLOWEST_FALL_LIMIT = TS_CELL / 3 };

/* How high a launch at `speed` goes, when gravity takes its share after each step. */
static int64_t rise_of(int64_t speed, int64_t gravity)
{
    const int64_t steps = (speed + gravity - 1) / gravity;
    return steps * speed - gravity * steps * (steps - 1) / 2;
}

static int32_t slowest_launch_reaching(int32_t height, int32_t gravity)
{
    int32_t low = 0, high = height;
    while (low < high) {
        const int32_t middle = low + (high - low) / 2;
        if (rise_of(middle, gravity) >= height)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

TsRules ts_rules_make(TsMode mode, bool isometric, int32_t speed, int32_t gravity,
                      int32_t jump_height)
{
    const int32_t launch = slowest_launch_reaching(jump_height, gravity);
    return (TsRules){
        .mode = mode,
        .isometric = isometric && mode == TS_MODE_TOP_DOWN,
        .speed = speed,
        .climb_speed = ts_max(speed * 2 / 3, 1),
        .gravity = gravity,
        .fall_speed = ts_max(launch, SLOWEST_FALL_LIMIT),
        .jump_height = jump_height,
        .jump_speed = launch,
        .jump_trim = (int32_t)(rise_of(launch, gravity) - jump_height),
    };
}
