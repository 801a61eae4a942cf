#include "game/sim/turn.h"

static void judge(TsTurn *turn, bool was_met)
{
    const TsWorld *world = turn->world;
    if (ts_state_goal_met(world, turn->state)) {
        if (!world->has_exit && world->goal > TS_GOAL_EXIT)
            ts_turn_finish(turn, TS_WON);
        else if (!was_met)
            ts_turn_emit(turn, TS_EVENT_EXIT_OPEN, TS_NONE);
    }
    if (world->time_limit && turn->state->steps >= (uint32_t)world->time_limit)
        ts_turn_finish(turn, TS_OUT_OF_TIME);
}

void ts_step(const TsWorld *world, TsState *state, TsInput input, TsEvents *events)
{
    if (events)
        events->kinds = events->count = 0;
    if (state->outcome != TS_PLAYING)
        return;

    TsChaseTrail trail;
    TsTurn turn = {
        .world = world,
        .state = state,
        .events = events,
        .buttons = input.buttons,
        .pressed = input.buttons & (uint8_t)~state->hero.held,
        .trail = &trail,
    };
    ts_turn_enter_room(&turn, state->room);
    const bool was_met = ts_state_goal_met(world, state);
    state->steps++;
    state->hero.held = input.buttons & (TS_BUTTON_JUMP | TS_BUTTON_ATTACK);
    if (state->power)
        state->power--;

    ts_sword_swing(&turn);
    ts_hero_move(&turn);
    /* The hero can only come flush against a solid enemy, and one that flees is then gone. */
    if (state->power && turn.terrain.room->solid_actors)
        ts_touch_actors(&turn);
    if (state->outcome != TS_PLAYING)
        return;
    /* The blade comes before the enemies' touch, so a trade of blows goes the hero's way. */
    ts_actors_act(&turn);
    ts_sword_strike(&turn);
    ts_shots_fly(&turn);
    ts_touch_actors(&turn);
    judge(&turn, was_met);
}
