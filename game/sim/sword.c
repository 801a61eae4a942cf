/* The swing. A struck enemy flashes for longer than the blade strikes, so it is hit only once. */
#include "game/sim/turn.h"

enum { FIRST_STRIKING_STEP = 2, BLADE_FLARE = TS_CELL / 4 };

void ts_sword_swing(TsTurn *turn)
{
    TsState *state = turn->state;
    TsHero *hero = &state->hero;
    /* A press late in one swing is kept for the next, so that quick tapping loses nothing. */
    if (hero->swing >= TS_BLADE_STEPS && turn->pressed & TS_BUTTON_ATTACK)
        state->swing_queued = true;
    if (hero->swing && hero->swing < TS_SWING_STEPS) {
        hero->swing++;
        return;
    }
    hero->swing = state->sword && (turn->buttons & TS_BUTTON_ATTACK || state->swing_queued);
    state->swing_queued = false;
    if (hero->swing)
        ts_turn_emit(turn, TS_EVENT_SWING, TS_NONE);
}

/* Along one axis: from the body's middle outwards, or across it and a little wider. */
static void extend(int32_t *low, int32_t *high, int32_t reach)
{
    const int32_t middle = *low + (*high - *low) / 2;
    *low = reach > 0 ? middle : *low + (reach ? reach : -BLADE_FLARE);
    *high = reach < 0 ? middle : *high + (reach ? reach : BLADE_FLARE);
}

bool ts_hero_blade(const TsWorld *world, const TsState *state, TsArea *blade)
{
    if (state->hero.swing == 0 || state->hero.swing > TS_BLADE_STEPS)
        return false;
    const TsVec reach = ts_screen_to_world(&world->rooms[state->room].rules,
                                           ts_facing_stick(state->hero.facing), TS_SWORD_REACH);
    *blade = ts_hero_box(world, state);
    extend(&blade->left, &blade->right, reach.x);
    extend(&blade->top, &blade->bottom, reach.y);
    return true;
}

static void strike(int32_t index, void *data)
{
    TsTurn *turn = data;
    const TsClass kind = turn->world->things[index].kind;
    if (!ts_turn_has(turn, index))
        return;
    if (ts_class_is_foe(kind)) {
        ts_strike_foe(turn, index, TS_EVENT_HIT);
    } else if (kind == TS_CLASS_BUSH) {
        ts_turn_emit(turn, TS_EVENT_CUT, index);
        ts_thing_remove(turn, index);
    }
}

void ts_sword_strike(TsTurn *turn)
{
    TsArea blade;
    if (turn->state->hero.swing < FIRST_STRIKING_STEP ||
        !ts_hero_blade(turn->world, turn->state, &blade))
        return;
    ts_things_visit(turn->world, turn->state, turn->state->room, blade, strike, turn);
    ts_shots_parry(turn, blade);
}
