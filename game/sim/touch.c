/* What happens when the hero touches a thing or a hazard. */
#include "game/sim/turn.h"

typedef void Touch(TsTurn *turn, int32_t index, const TsThing *thing);

/* Doors and signs are used from beside them, so that a sign can hang on a wall. */
static TsArea reach_for(const TsThing *thing, TsArea hero)
{
    const bool from_beside = thing->kind == TS_CLASS_DOOR || thing->kind == TS_CLASS_SIGN;
    return from_beside ? ts_area_grown(hero, TS_TOUCH_MARGIN) : hero;
}

static bool is_newly_touched(const TsTurn *turn, int32_t index)
{
    return !ts_area_overlaps(reach_for(&turn->world->things[index], turn->before),
                             ts_turn_box(turn, index));
}

static void take(TsTurn *turn, int32_t index, TsEventKind event)
{
    ts_turn_emit(turn, event, index);
    ts_thing_remove(turn, index);
}

static void score(TsTurn *turn, int32_t points)
{
    TsState *state = turn->state;
    state->score = ts_min(state->score, INT32_MAX - points) + points;
    if (turn->world->goal == TS_GOAL_SCORE)
        state->goal_left = ts_max(state->goal_left - points, 0);
}

static void touch_coin(TsTurn *turn, int32_t index, const TsThing *thing)
{
    score(turn, thing->amount);
    take(turn, index, TS_EVENT_COIN);
}

static void touch_critter(TsTurn *turn, int32_t index, const TsThing *thing)
{
    score(turn, thing->amount);
    ts_turn_emit(turn, TS_EVENT_CRITTER, index);
    ts_turn_teleport(turn, turn->world->start);
    ts_thing_remove(turn, index);
}

static void touch_heart(TsTurn *turn, int32_t index, const TsThing *thing)
{
    turn->state->hearts = (uint8_t)ts_min(turn->state->hearts + 1, turn->world->life);
    take(turn, index, TS_EVENT_HEART);
}

static void touch_sword(TsTurn *turn, int32_t index, const TsThing *thing)
{
    turn->state->sword = true;
    take(turn, index, TS_EVENT_SWORD);
}

static void touch_power(TsTurn *turn, int32_t index, const TsThing *thing)
{
    turn->state->power = ts_max(turn->state->power, thing->amount);
    take(turn, index, TS_EVENT_POWER);
}

static void touch_key(TsTurn *turn, int32_t index, const TsThing *thing)
{
    uint16_t *keys = &turn->state->keys[thing->color];
    *keys = (uint16_t)ts_min(*keys + 1, UINT16_MAX);
    take(turn, index, TS_EVENT_KEY);
}

/* Side must meet side: a key is too dear to spend on a brushed corner. */
static void touch_door(TsTurn *turn, int32_t index, const TsThing *thing)
{
    const TsArea hero = ts_turn_hero(turn);
    const bool beside = hero.top < thing->box.bottom && thing->box.top < hero.bottom;
    const bool above = hero.left < thing->box.right && thing->box.left < hero.right;
    if (!beside && !above)
        return;
    if (turn->state->keys[thing->color]) {
        turn->state->keys[thing->color]--;
        take(turn, index, TS_EVENT_DOOR);
    } else if (is_newly_touched(turn, index)) {
        ts_turn_emit(turn, TS_EVENT_LOCKED, index);
    }
}

static void touch_switch(TsTurn *turn, int32_t index, const TsThing *thing)
{
    const TsRange things = turn->terrain.room->things;
    for (int32_t i = things.first; i < things.first + things.count; i++) {
        const TsThing *gate = &turn->world->things[i];
        if (gate->kind == TS_CLASS_GATE && gate->link == index)
            ts_turn_set_present(turn, i, false);
    }
    take(turn, index, TS_EVENT_SWITCH);
}

/* Only on the way in, so that a hero who arrives on a warp is not sent straight on. */
static void touch_warp(TsTurn *turn, int32_t index, const TsThing *thing)
{
    if (thing->to.room == TS_NONE || !is_newly_touched(turn, index))
        return;
    ts_turn_emit(turn, TS_EVENT_WARP, index);
    ts_turn_teleport(turn, thing->to);
}

static void touch_checkpoint(TsTurn *turn, int32_t index, const TsThing *thing)
{
    if (turn->state->checkpoint == index ||
        (turn->state->checkpoint != TS_NONE && !is_newly_touched(turn, index)))
        return;
    turn->state->checkpoint = index;
    ts_turn_emit(turn, TS_EVENT_CHECKPOINT, index);
}

static void touch_sign(TsTurn *turn, int32_t index, const TsThing *thing)
{
    if (is_newly_touched(turn, index))
        ts_turn_emit(turn, TS_EVENT_SIGN, index);
}

static void touch_exit(TsTurn *turn, int32_t index, const TsThing *thing)
{
    if (ts_state_goal_met(turn->world, turn->state))
        ts_turn_finish(turn, TS_WON);
    else if (is_newly_touched(turn, index))
        ts_turn_emit(turn, TS_EVENT_LOCKED, index);
}

static void touch_hazard(TsTurn *turn, int32_t index, const TsThing *thing)
{
    const TsArea box = ts_turn_box(turn, index);
    if (ts_area_overlaps(box, ts_turn_hero_core(turn)))
        ts_hurt_hero(turn, thing->amount, ts_area_centre(box));
}

static Touch *const touches[TS_CLASS_COUNT] = {
    [TS_CLASS_HAZARD] = touch_hazard,   [TS_CLASS_COIN] = touch_coin,
    [TS_CLASS_CRITTER] = touch_critter, [TS_CLASS_HEART] = touch_heart,
    [TS_CLASS_SWORD] = touch_sword,     [TS_CLASS_POWER] = touch_power,
    [TS_CLASS_KEY] = touch_key,         [TS_CLASS_DOOR] = touch_door,
    [TS_CLASS_SWITCH] = touch_switch,   [TS_CLASS_WARP] = touch_warp,
    [TS_CLASS_SIGN] = touch_sign,       [TS_CLASS_CHECKPOINT] = touch_checkpoint,
    [TS_CLASS_EXIT] = touch_exit,
};

static void touch_thing(int32_t index, void *data)
{
    TsTurn *turn = data;
    const TsThing *thing = &turn->world->things[index];
    /* An earlier touch may have ended the run or moved the hero. */
    if (!ts_turn_has(turn, index) || turn->state->outcome != TS_PLAYING ||
        thing->room != turn->state->room)
        return;
    if (ts_class_is_foe(thing->kind))
        ts_meet_foe(turn, index);
    else if (touches[thing->kind] &&
             ts_area_overlaps(reach_for(thing, ts_turn_hero(turn)), ts_turn_box(turn, index)))
        touches[thing->kind](turn, index, thing);
}

typedef struct {
    TsArea core;
    int32_t damage;
    TsArea source;
} Harm;

static void note_hazard(const TsPiece *piece, void *data)
{
    Harm *harm = data;
    if (piece->kind != TS_CLASS_HAZARD || !ts_piece_overlaps(piece, harm->core))
        return;
    /* Only the part that is touched, so that a long strip pushes as a painted one does. */
    const TsArea part = ts_area_shared(piece->bounds, harm->core);
    harm->source = harm->damage ? ts_area_union(harm->source, part) : part;
    harm->damage = ts_max(harm->damage, piece->damage);
}

void ts_touch_fixtures(TsTurn *turn)
{
    ts_fixtures_visit(turn->world, turn->terrain.room,
                      ts_area_grown(ts_turn_hero(turn), TS_TOUCH_MARGIN), touch_thing, turn);
    if (turn->state->hero.safe || !turn->terrain.room->has_hazards)
        return;
    Harm harm = {.core = ts_turn_hero_core(turn)};
    ts_terrain_visit(&turn->terrain, harm.core, note_hazard, &harm);
    ts_hurt_hero(turn, harm.damage, ts_area_centre(harm.source));
}

void ts_touch_actors(TsTurn *turn)
{
    const TsRange actors = turn->terrain.room->actors;
    const TsArea reach = ts_area_grown(ts_turn_hero(turn), TS_TOUCH_MARGIN);
    for (int32_t i = actors.first; i < actors.first + actors.count; i++) {
        const TsRole *role = &turn->world->roles[i];
        if (ts_area_overlaps(ts_area_at(ts_turn_actor(turn, i)->corner, role->size), reach))
            touch_thing(role->thing, turn);
    }
}
