/* Shooters stay put. When the hero is in range they signal, fire at where the hero is, and rest. */
#include "game/sim/behavior.h"

/* With the signal this outlasts a shot, so one slot is enough. */
enum { REST_STEPS = 70 };

void ts_shoot_think(const TsFoe *foe)
{
    const TsVec to_hero = ts_foe_to_hero(foe);
    const bool afraid = foe->turn->state->power && !foe->role->pattern.count;
    const bool ready = foe->actor->pose == TS_POSE_WINDUP;
    foe->actor->pose = TS_POSE_STAND;
    ts_foe_head(foe, (TsVec){0, 0}, 0);
    if (afraid)
        return;

    if (ready) {
        ts_shots_fire(foe, to_hero);
        foe->actor->timer = REST_STEPS;
    } else if (ts_vec_is_within(to_hero, ts_min(foe->role->sight, TS_SHOT_RANGE))) {
        ts_foe_wind_up(foe);
    }
}
