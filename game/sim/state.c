#include "game/sim/turn.h"

#include <assert.h>
#include <string.h>

static_assert(sizeof(TsState) == 64 && sizeof(TsActor) == 24 && sizeof(TsShot) == 16,
              "padding would make equal states differ");

size_t ts_state_size(const TsWorld *world)
{
    return sizeof(TsState) + (size_t)world->actor_count * sizeof(TsActor) +
           (size_t)world->shot_count * sizeof(TsShot) + ((size_t)world->thing_count + 63) / 64 * 8;
}

static void give(const TsWorld *world, TsState *state, const TsItems *items)
{
    state->sword = world->starts_armed || items->sword;
    state->hearts = (uint8_t)(items->hearts > 0 ? ts_min(items->hearts, world->life) : world->life);
    state->score = ts_max(items->score, 0);
    for (int color = 0; color < TS_KEY_COLORS; color++)
        state->keys[color] = (uint16_t)ts_clamp(items->keys[color], 0, UINT16_MAX);
}

void ts_state_init(const TsWorld *world, TsState *state, const TsStart *start)
{
    memset(state, 0, ts_state_size(world));
    state->random = (uint32_t)start->seed;
    state->checkpoint = TS_NONE;
    state->goal_left = world->goal == TS_GOAL_SCORE ? world->goal_score : world->goal_count;
    give(world, state, &start->items);

    TsTurn turn = {.world = world, .state = state};
    ts_turn_enter_room(&turn, 0);
    /* What is scattered must see all that is placed, and the hero must see the doors. */
    for (int32_t i = 0; i < world->thing_count; i++) {
        if (!(world->things[i].flags & TS_THING_SCATTERED))
            ts_thing_begin(&turn, i);
    }
    ts_turn_teleport(&turn, start->placed ? start->place : world->start);
    for (int32_t i = 0; i < world->actor_count; i++) {
        if (world->things[world->roles[i].thing].flags & TS_THING_SCATTERED)
            ts_thing_begin(&turn, world->roles[i].thing);
    }
}

static uint64_t mix(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

uint64_t ts_state_hash_timeless(const TsWorld *world, const TsState *state)
{
    const size_t size = ts_state_size(world);
    uint64_t hash = mix(size, state->random);
    for (size_t at = offsetof(TsState, hero); at < size; at += sizeof(uint64_t)) {
        uint64_t word;
        memcpy(&word, (const char *)state + at, sizeof word);
        hash = mix(hash, word);
    }
    return mix(hash, 0);
}

uint64_t ts_state_hash(const TsWorld *world, const TsState *state)
{
    return mix(ts_state_hash_timeless(world, state), state->steps);
}

TsItems ts_state_items(const TsState *state)
{
    TsItems items = {.sword = state->sword, .hearts = state->hearts, .score = state->score};
    for (int color = 0; color < TS_KEY_COLORS; color++)
        items.keys[color] = state->keys[color];
    return items;
}

bool ts_state_goal_met(const TsWorld *world, const TsState *state)
{
    return world->goal <= TS_GOAL_EXIT || state->goal_left == 0;
}
