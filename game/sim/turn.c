#include "game/sim/turn.h"

void ts_turn_emit(TsTurn *turn, TsEventKind kind, int32_t thing)
{
    TsEvents *events = turn->events;
    if (!events)
        return;
    events->kinds |= 1U << kind;
    const bool is_signal = kind == TS_EVENT_SHOOT || kind == TS_EVENT_WINDUP;
    if (events->count >= (is_signal ? TS_MOST_EVENTS / 2 : TS_MOST_EVENTS))
        return;
    const TsArea box = thing == TS_NONE ? ts_turn_hero(turn) : ts_turn_box(turn, thing);
    events->list[events->count++] = (TsEvent){kind, thing, turn->state->room, ts_area_centre(box)};
}

/* A counter through a mixing function, so that every seed is a good one. */
uint32_t ts_turn_random(TsTurn *turn, uint32_t limit)
{
    uint32_t bits = turn->state->random += 0x9e3779b9U;
    bits = (bits ^ bits >> 16) * 0x85ebca6bU;
    bits = (bits ^ bits >> 13) * 0xc2b2ae35U;
    return (uint32_t)((uint64_t)(bits ^ bits >> 16) * limit >> 32);
}

void ts_turn_set_present(TsTurn *turn, int32_t thing, bool present)
{
    uint8_t *byte = (uint8_t *)ts_state_presence(turn->world, turn->state) + (thing >> 3);
    const int bit = 1 << (thing & 7);
    *byte = (uint8_t)(present ? *byte | bit : *byte & ~bit);
}

void ts_turn_enter_room(TsTurn *turn, int32_t room)
{
    turn->terrain = (TsTerrain){turn->world, &turn->world->rooms[room], turn->state};
}

void ts_turn_teleport(TsTurn *turn, TsSpot to)
{
    TsState *state = turn->state;
    if (to.room != state->room)
        ts_shots_clear(turn);
    state->room = to.room;
    ts_turn_enter_room(turn, to.room);

    const TsHero old = state->hero;
    state->hero = (TsHero){.corner = to.corner, .facing = old.facing, .held = old.held};
    state->hero.safe = old.safe;
    turn->before = ts_turn_hero(turn);
    const bool supported =
        !ts_turn_is_platform(turn) ||
        ts_terrain_sweep(&turn->terrain, turn->before, TS_AXIS_Y, 1, true).distance == 0;
    state->hero.footing = supported ? TS_ON_GROUND : TS_IN_AIR;
    if (ts_turn_is_platform(turn) && old.facing != TS_FACING_LEFT)
        state->hero.facing = TS_FACING_RIGHT;
    turn->falling = false;
    turn->interrupted = true;
    turn->trail_started = false;
}

void ts_turn_finish(TsTurn *turn, TsOutcome outcome)
{
    if (turn->state->outcome != TS_PLAYING)
        return;
    turn->state->outcome = (uint8_t)outcome;
    turn->interrupted = true;
    ts_turn_emit(turn, outcome == TS_WON ? TS_EVENT_WIN : TS_EVENT_LOSE, TS_NONE);
}
