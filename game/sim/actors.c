/* Runs the enemies of the hero's room: asks each behaviour for a heading, and moves the body. */
#include "game/sim/behavior.h"

#include <stdlib.h>

static void stand_think(const TsFoe *foe)
{
    ts_foe_head(foe, (TsVec){0, 0}, 0);
}

static const struct {
    TsThink *think;
    bool turns_back; /* at walls and drops, where the others press on */
} behaviors[] = {
    [TS_BEHAVIOR_STAND] = {stand_think},
    [TS_BEHAVIOR_PATROL] = {ts_patrol_think, true},
    [TS_BEHAVIOR_WANDER] = {ts_wander_think, true},
    [TS_BEHAVIOR_CHASE] = {ts_chase_think},
    [TS_BEHAVIOR_SHOOT] = {ts_shoot_think},
};

void ts_behavior_think(const TsFoe *foe)
{
    behaviors[foe->role->behavior].think(foe);
}

void ts_foe_head(const TsFoe *foe, TsVec velocity, int32_t steps)
{
    foe->actor->vx = (int16_t)velocity.x;
    if (!ts_foe_falls(foe))
        foe->actor->vy = (int16_t)velocity.y;
    foe->actor->timer = (uint16_t)steps;
}

bool ts_foe_approach(const TsFoe *foe, TsVec offset, int32_t speed, int32_t most_steps)
{
    const int32_t distance = ts_vec_length(offset);
    if (distance <= speed) {
        ts_foe_head(foe, offset, 1);
        return true;
    }
    ts_foe_head(foe, ts_vec_with_length(offset, speed),
                speed ? ts_min((distance - 1) / speed, most_steps) : most_steps);
    return false;
}

void ts_foe_wind_up(const TsFoe *foe)
{
    ts_foe_head(foe, (TsVec){0, 0}, TS_WINDUP_STEPS);
    foe->actor->pose = TS_POSE_WINDUP;
    ts_turn_emit(foe->turn, TS_EVENT_WINDUP, foe->role->thing);
}

static void think(const TsFoe *foe)
{
    TsActor *actor = foe->actor;
    if (foe->role->pattern.count)
        ts_boss_think(foe);
    else if (foe->turn->state->power && ts_role_roams(foe->role) && ts_foe_sees_hero(foe))
        ts_flee_think(foe);
    else
        ts_behavior_think(foe);

    const TsVec attention =
        actor->pose == TS_POSE_WINDUP ? ts_foe_to_hero(foe) : (TsVec){actor->vx, actor->vy};
    actor->facing = (uint8_t)ts_facing_of(ts_turn_rules(foe->turn), attention, actor->facing);
}

/* Whether there is ground less than `depth` below the leading foot. */
static bool has_floor_ahead(const TsBody *body, int32_t direction, int32_t depth)
{
    const int32_t toe = direction > 0 ? body->box.right - 1 : body->box.left;
    const TsArea probe = {toe, body->box.top, toe + 1, body->box.bottom};
    return ts_terrain_sweep(&body->turn->terrain, probe, TS_AXIS_Y, depth, true).distance < depth;
}

/* Most steps are over level ground, which takes two sweeps instead of seven. */
static bool run_on_the_level(TsBody *body, int32_t distance)
{
    TsBody trial = *body;
    if (abs(distance) > TS_STEP_UP || !ts_body_slide(&trial, (TsVec){distance, 0}) ||
        !has_floor_ahead(&trial, distance, 1))
        return false;
    *body = trial;
    return true;
}

static bool move_under_gravity(const TsFoe *foe, TsBody *body, bool turns_back)
{
    TsActor *actor = foe->actor;
    if (actor->vx && !actor->vy && run_on_the_level(body, actor->vx))
        return true;

    const TsRules *rules = ts_turn_rules(foe->turn);
    const int32_t fall = ts_min(actor->vy + rules->gravity, ts_min(rules->fall_speed, TS_CELL));
    if (ts_body_sweep(body, TS_AXIS_Y, fall, true).distance == fall) {
        actor->vy = (int16_t)fall;
        return ts_body_slide(body, (TsVec){actor->vx, 0});
    }
    actor->vy = 0;
    const TsBody start = *body;
    const bool clear = ts_body_run(body, actor->vx);
    /* As deep as a slope can fall away beneath a body that rests on its other corner. */
    const int32_t depth = ts_min(foe->role->size.x + 1, TS_CELL - 1);
    if (turns_back && actor->vx && !actor->flash && !has_floor_ahead(body, actor->vx, depth)) {
        *body = start;
        return false;
    }
    return clear;
}

/* A drawn path is followed as drawn, through walls too, but a solid enemy waits for the hero. */
static void follow_path(const TsFoe *foe, TsBody *body)
{
    const TsArea next = ts_area_moved(body->box, foe->actor->vx, foe->actor->vy);
    const TsArea hero = ts_turn_hero(foe->turn);
    if (body->kind == TS_BODY_SOLID && ts_area_overlaps(next, hero) &&
        !ts_area_overlaps(body->box, hero))
        foe->actor->timer++;
    else
        body->box = next;
}

static void move(TsFoe *foe, TsBodyKind kind)
{
    TsActor *actor = foe->actor;
    const TsVec motion = {actor->vx, actor->vy};
    const bool is_boss = foe->role->pattern.count, falls = ts_foe_falls(foe);
    if (!motion.x && !motion.y && !falls)
        return;

    const bool turns_back =
        is_boss ? actor->pose != TS_POSE_WALK : behaviors[foe->role->behavior].turns_back;
    TsBody body = {foe->turn, kind, ts_foe_box(foe)};
    bool clear = true;
    if (falls)
        clear = move_under_gravity(foe, &body, turns_back);
    else if (foe->role->path.count && !is_boss)
        follow_path(foe, &body);
    else
        clear = turns_back ? ts_body_slide(&body, motion) : ts_body_walk(&body, motion);
    actor->corner = ts_area_corner(body.box);

    if (!clear && turns_back) {
        foe->blocked = true;
        think(foe);
    }
}

void ts_actors_act(TsTurn *turn)
{
    const TsRoom *room = turn->terrain.room;
    const TsVec hero = turn->state->hero.corner;
    for (int32_t i = 0; i < room->actors.count; i++) {
        TsFoe foe = ts_foe(turn, room->actors.first + i);
        TsActor *actor = foe.actor;
        /* Only enemies have life. */
        if (actor->life == 0 || abs(actor->corner.x - hero.x) > TS_WAKE_RANGE ||
            abs(actor->corner.y - hero.y) > TS_WAKE_RANGE || !ts_turn_has(turn, foe.role->thing))
            continue;
        if (actor->flash)
            actor->flash--;
        if (actor->timer == 0)
            think(&foe);
        if (actor->timer)
            actor->timer--;
        move(&foe, i < room->solid_actors ? TS_BODY_SOLID : TS_BODY_PLAIN);
    }
}
