/* How enemies think. A behaviour is one function that picks a heading and how long to keep it;
 * actors.c moves the enemy, and calls again when the time is up. */
#pragma once

#include "game/sim/body.h"

typedef struct {
    TsTurn *turn;
    const TsRole *role;
    TsActor *actor;
    bool blocked; /* it is asked early, because it met a wall or the edge of a drop */
} TsFoe;

typedef void TsThink(const TsFoe *foe);

TsThink ts_patrol_think, ts_wander_think, ts_chase_think, ts_shoot_think, ts_flee_think,
    ts_boss_think;
/* Whichever its `behavior` names. */
TsThink ts_behavior_think;

/* Does nothing when all its shots are in flight. */
void ts_shots_fire(const TsFoe *foe, TsVec direction);

static inline TsFoe ts_foe(TsTurn *turn, int32_t actor)
{
    return (TsFoe){turn, &turn->world->roles[actor], ts_turn_actor(turn, actor), false};
}

static inline TsArea ts_foe_box(const TsFoe *foe)
{
    return ts_area_at(foe->actor->corner, foe->role->size);
}

static inline TsVec ts_foe_to(const TsFoe *foe, TsVec point)
{
    return ts_vec_between(ts_area_centre(ts_foe_box(foe)), point);
}

static inline TsVec ts_foe_to_hero(const TsFoe *foe)
{
    return ts_foe_to(foe, ts_area_centre(ts_turn_hero(foe->turn)));
}

static inline bool ts_vec_is_within(TsVec vector, int32_t range)
{
    return (int64_t)vector.x * vector.x + (int64_t)vector.y * vector.y <= (int64_t)range * range;
}

static inline bool ts_foe_sees_hero(const TsFoe *foe)
{
    return ts_vec_is_within(ts_foe_to_hero(foe), foe->role->sight);
}

static inline bool ts_foe_falls(const TsFoe *foe)
{
    return ts_role_falls(ts_turn_rules(foe->turn), foe->role);
}

void ts_foe_head(const TsFoe *foe, TsVec velocity, int32_t steps);
/* Heads for a point that far away, for at most `most_steps`. True if this arrives there. */
bool ts_foe_approach(const TsFoe *foe, TsVec offset, int32_t speed, int32_t most_steps);
/* Stands still and signals an attack. */
void ts_foe_wind_up(const TsFoe *foe);
