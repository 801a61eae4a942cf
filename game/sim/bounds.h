/* What the hero and the enemies can do at most. The step itself uses these, so the solver's
 * over-estimate cannot drift from it. */
#pragma once

#include "game/sim/state.h"

enum { TS_FOE_KNOCK_SPEED = TS_CELL / 6, TS_FOE_KNOCK_STEPS = 6 };

/* A move of `length` in the world for a direction on the screen, each part -1, 0 or 1. */
TsVec ts_screen_to_world(const TsRules *rules, TsVec stick, int32_t length);

/* How far a hazard, a shot or an enemy that is not solid must reach into the hero. */
static inline int32_t ts_hurt_margin(TsVec hero_size)
{
    return ts_min(TS_HURT_MARGIN, ts_min(hero_size.x, hero_size.y) / 4);
}

/* A longer move of the hero is made in parts, and what it touches is settled after each. */
static inline int32_t ts_longest_part(TsVec hero_size)
{
    return ts_min(hero_size.x, hero_size.y) / 2;
}

/* Whether it goes where it likes, and so can be knocked about and put to flight. */
static inline bool ts_role_roams(const TsRole *role)
{
    return role->behavior != TS_BEHAVIOR_STAND && role->behavior != TS_BEHAVIOR_SHOOT &&
           role->path.count == 0 && role->speed > 0;
}

/* Whether gravity has it. One that stands, shoots or follows a path can hang in the air. */
static inline bool ts_role_falls(const TsRules *rules, const TsRole *role)
{
    return rules->mode == TS_MODE_PLATFORM && role->path.count == 0 &&
           (role->pattern.count || ts_role_roams(role));
}

static inline int32_t ts_role_charge_speed(const TsRole *role)
{
    return ts_clamp(4 * role->speed, TS_CELL / 8, TS_CELL / 2);
}

/* Along either axis in one step, falling aside. */
static inline int32_t ts_role_top_speed(const TsRole *role)
{
    if (role->pattern.count)
        return ts_max(role->speed, ts_role_charge_speed(role));
    if (!ts_role_roams(role))
        return role->path.count ? role->speed : 0;
    return role->life > 1 ? ts_max(role->speed, TS_FOE_KNOCK_SPEED) : role->speed;
}
