/* The hero's move in one step, and all of it that is particular to top-down rooms. */
#include "game/sim/body.h"

#include <stdlib.h>

/* On a diagonal the hero keeps facing the way that was held first. */
static void face(TsTurn *turn, TsVec stick)
{
    TsHero *hero = &turn->state->hero;
    const TsVec old = ts_facing_stick(hero->facing);
    const bool blade_shows = hero->swing >= 2 && hero->swing <= TS_BLADE_STEPS;
    if (blade_shows || old.x * stick.x + old.y * stick.y > 0)
        return;
    if (stick.x)
        hero->facing = (uint8_t)(stick.x < 0 ? TS_FACING_LEFT : TS_FACING_RIGHT);
    else if (stick.y && !ts_turn_is_platform(turn))
        hero->facing = (uint8_t)(stick.y < 0 ? TS_FACING_UP : TS_FACING_DOWN);
}

static TsVec plan(TsTurn *turn)
{
    TsHero *hero = &turn->state->hero;
    if (hero->safe <= TS_SAFE_STEPS - TS_KNOCK_STEPS)
        hero->knock[0] = hero->knock[1] = 0;
    if (hero->safe)
        hero->safe--;

    const TsVec knock = {hero->knock[0], hero->knock[1]}, stick = ts_turn_stick(turn);
    const bool knocked = knock.x || knock.y;
    if (!knocked)
        face(turn, stick);

    const TsRules *rules = ts_turn_rules(turn);
    TsVec motion = knock;
    if (rules->mode == TS_MODE_PLATFORM)
        motion = ts_platform_plan(turn, knocked ? knock.x : stick.x * rules->speed, knocked);
    else if (!knocked)
        motion = ts_screen_to_world(rules, stick, rules->speed);
    hero->walking = !knocked && (motion.x || (motion.y && hero->footing != TS_IN_AIR));
    return motion;
}

static void move(TsTurn *turn, TsVec motion)
{
    if (ts_turn_is_platform(turn)) {
        ts_platform_move(turn, motion);
        return;
    }
    TsBody body = {turn, TS_BODY_HERO, ts_turn_hero(turn)};
    ts_body_walk(&body, motion);
    turn->state->hero.corner = ts_area_corner(body.box);
}

/* A fast move is made in parts, so that it skips nothing that it should touch. */
void ts_hero_move(TsTurn *turn)
{
    /* Before planning, in which a drop through a ledge already moves the hero. */
    turn->before = ts_turn_hero(turn);
    TsVec rest = plan(turn);
    const int32_t longest = ts_longest_part(turn->world->hero_size);
    const int32_t extent = ts_max(abs(rest.x), abs(rest.y));

    for (int32_t parts = extent > longest ? extent / longest + 1 : 1; parts > 1; parts--) {
        const TsVec part = {rest.x / parts, rest.y / parts};
        rest = ts_vec_between(part, rest);
        move(turn, part);
        ts_touch_fixtures(turn);
        ts_touch_actors(turn);
        if (turn->interrupted)
            return;
        turn->before = ts_turn_hero(turn);
    }
    move(turn, rest);
    ts_touch_fixtures(turn);
}
