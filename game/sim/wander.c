/* Wanderers stroll a little way in a random direction, and now and then stop. */
#include "game/sim/behavior.h"

enum { SHORTEST_STROLL = 24, STROLL_SPREAD = 48 };

void ts_wander_think(const TsFoe *foe)
{
    static const TsVec headings[] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const uint32_t choices = ts_foe_falls(foe) ? 3 : 5;
    const TsVec heading = headings[ts_turn_random(foe->turn, choices)];
    const int32_t steps = SHORTEST_STROLL + (int32_t)ts_turn_random(foe->turn, STROLL_SPREAD);
    const int32_t speed = foe->role->speed;
    ts_foe_head(foe, (TsVec){heading.x * speed, heading.y * speed}, steps);
}
