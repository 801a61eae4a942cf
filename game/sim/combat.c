/* Blows given and taken. */
#include "game/sim/behavior.h"

static void die(TsTurn *turn)
{
    TsState *state = turn->state;
    ts_turn_emit(turn, TS_EVENT_DEATH, TS_NONE);
    if (state->checkpoint == TS_NONE) {
        ts_turn_finish(turn, TS_LOST);
        return;
    }
    state->hearts = (uint8_t)turn->world->life;
    ts_turn_teleport(turn, turn->world->things[state->checkpoint].to);
    ts_turn_emit(turn, TS_EVENT_RESPAWN, state->checkpoint);
}

/* A push of `speed` along `away`, or with no direction there, against the way that one faces. */
static TsVec push(const TsTurn *turn, TsVec away, TsFacing facing, int32_t speed)
{
    if (ts_turn_is_platform(turn))
        away.y = 0;
    if (away.x || away.y)
        return ts_vec_with_length(away, speed);
    return ts_screen_to_world(ts_turn_rules(turn), ts_facing_stick(facing), -speed);
}

void ts_hurt_hero(TsTurn *turn, int32_t damage, TsVec from)
{
    TsState *state = turn->state;
    if (damage == 0 || state->hero.safe || state->outcome != TS_PLAYING)
        return;
    state->hearts = (uint8_t)ts_max(state->hearts - damage, 0);
    state->hero.safe = TS_SAFE_STEPS;
    ts_turn_emit(turn, TS_EVENT_HURT, TS_NONE);
    if (state->hearts == 0) {
        die(turn);
        return;
    }
    const int32_t speed = ts_turn_rules(turn)->speed;
    const TsVec away = ts_vec_between(from, ts_area_centre(ts_turn_hero(turn)));
    const TsVec knock = push(turn, away, state->hero.facing, speed);
    state->hero.knock[0] = (int16_t)knock.x;
    state->hero.knock[1] = (int16_t)knock.y;
}

static void defeat(TsTurn *turn, int32_t index)
{
    const bool is_boss = turn->world->things[index].kind == TS_CLASS_BOSS;
    ts_turn_emit(turn, is_boss ? TS_EVENT_BOSS_DEFEAT : TS_EVENT_DEFEAT, index);
    ts_thing_remove(turn, index);
}

void ts_strike_foe(TsTurn *turn, int32_t index, TsEventKind blow)
{
    const TsThing *thing = &turn->world->things[index];
    const TsFoe foe = ts_foe(turn, thing->actor);
    if (foe.actor->flash)
        return;
    foe.actor->flash = TS_FLASH_STEPS;
    if (thing->kind == TS_CLASS_BOSS && !turn->state->sword) {
        ts_turn_emit(turn, TS_EVENT_CLANG, index);
        return;
    }
    ts_turn_emit(turn, blow, index);
    if (--foe.actor->life == 0) {
        defeat(turn, index);
    } else if (blow == TS_EVENT_HIT && thing->kind == TS_CLASS_ENEMY && ts_role_roams(foe.role)) {
        const TsVec to_hero = ts_foe_to_hero(&foe);
        const TsVec away = {-to_hero.x, -to_hero.y};
        ts_foe_head(&foe, push(turn, away, foe.actor->facing, TS_FOE_KNOCK_SPEED),
                    TS_FOE_KNOCK_STEPS);
    }
}

void ts_meet_foe(TsTurn *turn, int32_t index)
{
    const TsThing *thing = &turn->world->things[index];
    const TsArea box = ts_turn_box(turn, index), hero = ts_turn_hero(turn);
    const bool solid = thing->flags & TS_THING_SOLID;
    if (!ts_area_overlaps(box, solid ? ts_area_grown(hero, TS_TOUCH_MARGIN) : hero))
        return;

    const bool over_it = hero.left < box.right && box.left < hero.right;
    if (turn->state->power && thing->kind == TS_CLASS_ENEMY) {
        defeat(turn, index);
    } else if (turn->falling && over_it && turn->before.bottom <= ts_area_centre(box).y) {
        ts_strike_foe(turn, index, TS_EVENT_STOMP);
        ts_platform_bounce(turn);
    } else if (!ts_turn_actor(turn, thing->actor)->flash &&
               (solid || ts_area_overlaps(box, ts_turn_hero_core(turn)))) {
        ts_hurt_hero(turn, thing->amount, ts_area_centre(box));
    }
}
