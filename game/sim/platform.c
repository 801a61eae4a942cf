/* The hero under gravity: running, jumping, ledges and ladders. */
#include "game/sim/body.h"

/* A ladder must be behind the middle of the hero, not just an arm. */
static bool ladder_at(const TsTurn *turn, TsArea body, int32_t top, int32_t bottom)
{
    const int32_t third = (body.right - body.left) / 3;
    const TsArea spine = {body.left + third, top, body.right - third, bottom};
    return ts_terrain_touches(&turn->terrain, spine, TS_CLASS_LADDER);
}

static bool ladder_behind(const TsTurn *turn, TsArea body)
{
    return ladder_at(turn, body, body.top, body.bottom);
}

static bool ladder_below(const TsTurn *turn, TsArea body)
{
    return ladder_at(turn, body, body.bottom, body.bottom + 1);
}

static bool grabs_ladder(const TsTurn *turn, int32_t direction)
{
    const TsHero *hero = &turn->state->hero;
    if (direction == 0 || hero->fall < 0)
        return false;
    const TsArea body = ts_turn_hero(turn);
    return direction > 0 ? ladder_below(turn, body) : ladder_behind(turn, body);
}

static void leave_ground(TsHero *hero, int32_t fall)
{
    hero->footing = TS_IN_AIR;
    hero->fall = fall;
    hero->grace = hero->early_jump = 0;
}

static bool drop_through_ledge(TsTurn *turn)
{
    TsBody body = {turn, TS_BODY_HERO, ts_turn_hero(turn)};
    if (turn->state->hero.footing != TS_ON_GROUND || !(turn->buttons & TS_BUTTON_DOWN) ||
        ts_body_sweep(&body, TS_AXIS_Y, 1, false).distance == 0)
        return false;
    turn->state->hero.corner = ts_area_corner(body.box);
    leave_ground(&turn->state->hero, 0);
    return true;
}

/* Whether a jump starts now. */
static bool jumps(TsTurn *turn)
{
    TsHero *hero = &turn->state->hero;
    const bool pressed = turn->pressed & TS_BUTTON_JUMP;
    const bool wanted = pressed || hero->early_jump;
    const bool allowed = hero->footing != TS_IN_AIR || hero->grace;
    hero->early_jump = (uint8_t)(pressed ? TS_GRACE_STEPS : ts_max(hero->early_jump - 1, 0));
    hero->grace = (uint8_t)ts_max(hero->grace - 1, 0);
    return wanted && allowed && !drop_through_ledge(turn);
}

TsVec ts_platform_plan(TsTurn *turn, int32_t run, bool knocked)
{
    TsHero *hero = &turn->state->hero;
    const TsRules *rules = ts_turn_rules(turn);
    const TsVec stick = ts_turn_stick(turn);

    if (hero->footing == TS_ON_LADDER && knocked)
        leave_ground(hero, 0);
    if (jumps(turn) && rules->jump_speed > 0) {
        leave_ground(hero, rules->gravity - rules->jump_speed);
        ts_turn_emit(turn, TS_EVENT_JUMP, TS_NONE);
        return (TsVec){run, rules->jump_trim - rules->jump_speed};
    }
    if (hero->footing != TS_ON_LADDER && !knocked && grabs_ladder(turn, stick.y)) {
        hero->footing = TS_ON_LADDER;
        hero->fall = 0;
        hero->grace = 0;
    }
    if (hero->footing == TS_ON_LADDER)
        return ts_screen_to_world(rules, stick, rules->climb_speed);
    if (hero->footing == TS_ON_GROUND)
        return (TsVec){run, 0};

    if (!(turn->buttons & TS_BUTTON_JUMP))
        hero->fall = ts_max(hero->fall, -rules->jump_speed / 2);
    const int32_t fall = ts_min(hero->fall, rules->fall_speed);
    hero->fall = ts_min(fall + rules->gravity, rules->fall_speed);
    turn->falling = fall > 0;
    return (TsVec){run, fall};
}

static void step_off(TsTurn *turn)
{
    TsHero *hero = &turn->state->hero;
    hero->footing = TS_IN_AIR;
    hero->fall = ts_turn_rules(turn)->gravity;
    hero->grace = TS_GRACE_STEPS;
}

static void run(TsTurn *turn, TsBody *body, TsVec motion)
{
    ts_body_run(body, motion.x);
    if (!ts_body_is_supported(body))
        step_off(turn);
}

static void climb(TsTurn *turn, TsBody *body, TsVec motion)
{
    TsHero *hero = &turn->state->hero;
    /* Ledges let the hero down only where the ladder goes on below them. */
    if (motion.y > 0 &&
        !ladder_at(turn, body->box, body->box.bottom + motion.y - 1, body->box.bottom + motion.y)) {
        ts_body_sweep(body, TS_AXIS_X, motion.x, false);
        if (ts_body_sweep(body, TS_AXIS_Y, motion.y, true).distance < motion.y)
            hero->footing = TS_ON_GROUND;
    } else if (!ts_body_walk(body, motion) && motion.y > 0 && ts_body_is_supported(body)) {
        hero->footing = TS_ON_GROUND;
    }
    if (hero->footing != TS_ON_LADDER || ladder_behind(turn, body->box) ||
        (motion.y > 0 && ladder_below(turn, body->box)))
        return;

    /* Past the top, the hero settles on it. */
    if (motion.y < 0)
        ts_body_sweep(body, TS_AXIS_Y, -motion.y, true);
    if (ts_body_is_supported(body))
        hero->footing = TS_ON_GROUND;
    else
        step_off(turn);
}

static void fly(TsTurn *turn, TsBody *body, TsVec motion)
{
    TsHero *hero = &turn->state->hero;
    ts_body_sweep(body, TS_AXIS_X, motion.x, false);
    if (ts_body_sweep(body, TS_AXIS_Y, motion.y, true).distance == motion.y)
        return;
    if (motion.y > 0) {
        hero->footing = TS_ON_GROUND;
        hero->fall = 0;
        hero->grace = 0;
        ts_turn_emit(turn, TS_EVENT_LAND, TS_NONE);
    } else if (motion.x || turn->nudged ||
               !ts_body_nudge(body, TS_AXIS_Y, -1, ts_turn_rules(turn)->speed)) {
        hero->fall = ts_max(hero->fall, 0);
    } else {
        turn->nudged = true;
    }
}

void ts_platform_move(TsTurn *turn, TsVec motion)
{
    static void (*const moves[])(TsTurn *, TsBody *, TsVec) = {
        [TS_IN_AIR] = fly,
        [TS_ON_GROUND] = run,
        [TS_ON_LADDER] = climb,
    };
    TsBody body = {turn, TS_BODY_HERO, ts_turn_hero(turn)};
    moves[turn->state->hero.footing](turn, &body, motion);
    turn->state->hero.corner = ts_area_corner(body.box);
}

void ts_platform_bounce(TsTurn *turn)
{
    const TsRules *rules = ts_turn_rules(turn);
    leave_ground(&turn->state->hero, ts_min(rules->gravity - rules->jump_speed, 0));
    turn->interrupted = true;
}
