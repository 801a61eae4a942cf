/* A boss goes round the moves of its pattern, and signals each attack before it. While it rests it
 * does as its `behavior` says. */
#include "game/sim/behavior.h"

enum {
    CLOCK_SPAN = 256, /* the actor's clock counts moves above this, and steps below */
    VOLLEY_GAP = 24,
};

static void chase(const TsFoe *foe)
{
    foe->actor->pose = TS_POSE_WALK;
    ts_chase_think(foe);
}

static void volley(const TsFoe *foe)
{
    /* Straight on, and 25 and 50 degrees to each side: wide enough to stand between. */
    static const TsVec fan[TS_BOSS_SHOTS / 3] = {
        {TS_CELL, 0}, {3712, 1731}, {3712, -1731}, {2633, 3138}, {2633, -3138}};
    const TsVec aim = ts_vec_with_length(ts_foe_to_hero(foe), TS_CELL);
    for (size_t i = 0; i < sizeof fan / sizeof *fan; i++)
        ts_shots_fire(foe, ts_vec_turned(aim, fan[i]));
    foe->actor->pose = TS_POSE_ATTACK;
    ts_foe_head(foe, (TsVec){0, 0}, VOLLEY_GAP);
}

/* It is aimed once. A wall leaves the boss stunned for the rest of the move. */
static void charge(const TsFoe *foe)
{
    TsVec aim = ts_foe_to_hero(foe);
    if (ts_foe_falls(foe))
        aim.y = 0;
    const int32_t speed = ts_role_charge_speed(foe->role);
    foe->actor->pose = foe->blocked ? TS_POSE_STAND : TS_POSE_ATTACK;
    ts_foe_head(foe, ts_vec_with_length(aim, foe->blocked ? 0 : speed), CLOCK_SPAN);
}

static const struct {
    TsThink *think;
    int32_t steps; /* the signal included */
} moves[] = {
    [TS_MOVE_CHASE] = {chase, TS_WINDUP_STEPS + 120},
    [TS_MOVE_VOLLEY] = {volley, TS_WINDUP_STEPS + 3 * VOLLEY_GAP},
    [TS_MOVE_CHARGE] = {charge, TS_WINDUP_STEPS + 40},
    [TS_MOVE_REST] = {ts_behavior_think, 90},
};

void ts_boss_think(const TsFoe *foe)
{
    TsActor *actor = foe->actor;
    const TsRange pattern = foe->role->pattern;
    const uint8_t *order = foe->turn->world->moves + pattern.first;
    /* The clock is set ahead to when the timer will end, which a wall may have brought forward. */
    int32_t index = actor->clock / CLOCK_SPAN, spent = actor->clock % CLOCK_SPAN - actor->timer;
    if (spent >= moves[order[index]].steps) {
        index = (index + 1) % pattern.count;
        spent = 0;
    }

    if (spent == 0)
        actor->pose = TS_POSE_STAND;
    if (spent == 0 && !ts_foe_sees_hero(foe)) {
        ts_foe_head(foe, (TsVec){0, 0}, 0);
    } else {
        if (spent == 0 && order[index] != TS_MOVE_REST)
            ts_foe_wind_up(foe);
        else
            moves[order[index]].think(foe);
        const int32_t left = moves[order[index]].steps - spent;
        actor->timer = (uint16_t)ts_clamp(actor->timer, 1, left);
    }
    actor->clock = (uint16_t)(index * CLOCK_SPAN + spent + actor->timer);
}
