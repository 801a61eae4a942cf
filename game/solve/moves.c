#include "game/solve/moves.h"

#include "game/sim/terrain.h"
#include "game/solve/tally.h"

enum {
    STRIDE = TS_CELL * 3 / 8,
    LONGEST_MOVE = 30,
    LONG_WAIT = 16,
    LIVELY_RANGE = 5 * TS_CELL,
    FIGHTING_RANGE = 2 * TS_CELL,
};

typedef struct {
    TsMove *moves;
    int count;
} List;

static uint64_t mix_roughly(uint64_t hash, TsVec point)
{
    return ts_hash_mix(ts_hash_mix(hash, ts_cell_of(2 * point.x)), ts_cell_of(2 * point.y));
}

TsScenery ts_scenery_around(const TsWorld *world, const TsState *state)
{
    const TsRoom *room = &world->rooms[state->room];
    const TsArea hero = ts_hero_box(world, state), near = ts_area_grown(hero, LIVELY_RANGE);
    TsScenery scenery = {0};
    for (int32_t i = room->actors.first; i < room->actors.first + room->actors.count; i++) {
        const TsActor *actor = &ts_state_actors(state)[i];
        const TsRole *role = &world->roles[i];
        const TsArea box = ts_area_at(actor->corner, role->size);
        if (actor->life == 0 || !ts_area_overlaps(box, near) ||
            !ts_thing_present(world, state, role->thing))
            continue;
        scenery.lively = true;
        scenery.in_reach |= ts_area_overlaps(box, ts_area_grown(hero, FIGHTING_RANGE));
        scenery.hash = mix_roughly(scenery.hash, actor->corner);
        scenery.hash =
            ts_hash_mix(scenery.hash, actor->life << 8 | actor->pose << 1 | !actor->flash);
    }
    for (int32_t i = room->shots.first; i < room->shots.first + room->shots.count; i++) {
        const TsShot *shot = &ts_state_shots(world, state)[i];
        if (shot->steps_left && ts_area_overlaps(ts_area_at(shot->centre, (TsVec){1, 1}), near)) {
            scenery.lively = true;
            scenery.hash = mix_roughly(scenery.hash, shot->centre);
        }
    }
    return scenery;
}

static int32_t walking_steps(const TsRules *rules, int fineness)
{
    return ts_max(ts_min(STRIDE / ts_max(rules->speed, 1), LONGEST_MOVE) >> fineness, 1);
}

static int32_t flying_steps(const TsRules *rules, int fineness)
{
    const int32_t fifth_of_rise = ts_max(rules->jump_speed / rules->gravity / 5, 3);
    return ts_max(ts_min(walking_steps(rules, 0), fifth_of_rise) >> fineness, 1);
}

static void add(List *list, int buttons, int32_t steps)
{
    list->moves[list->count++] = (TsMove){(uint8_t)buttons, (uint8_t)steps};
}

static void add_across(List *list, int buttons, int32_t steps)
{
    add(list, buttons, steps);
    add(list, buttons | TS_BUTTON_LEFT, steps);
    add(list, buttons | TS_BUTTON_RIGHT, steps);
}

static void add_platform(List *list, const TsWorld *world, const TsState *state, int fineness)
{
    const TsTerrain terrain = {world, &world->rooms[state->room], state};
    const TsHero *hero = &state->hero;
    const int32_t flying = flying_steps(&terrain.room->rules, fineness);
    const int32_t walking = walking_steps(&terrain.room->rules, fineness);
    const bool can_jump = hero->footing != TS_IN_AIR || hero->grace;

    if (can_jump && hero->held & TS_BUTTON_JUMP)
        add_across(list, 0, 1);
    else if (can_jump || hero->fall < 0)
        add_across(list, TS_BUTTON_JUMP, flying);
    /* Just off an edge, the longest jump is the one at the last moment. */
    if (hero->grace > 1)
        add_across(list, 0, fineness ? flying : hero->grace - 1);
    else
        add_across(list, 0, hero->footing == TS_IN_AIR ? flying : walking);

    const TsArea near = ts_area_grown(ts_hero_box(world, state), 1);
    if (ts_terrain_touches(&terrain, near, TS_CLASS_LADDER)) {
        add_across(list, TS_BUTTON_UP, walking);
        add_across(list, TS_BUTTON_DOWN, walking);
    }
    if (hero->footing == TS_ON_GROUND && !(hero->held & TS_BUTTON_JUMP) &&
        ts_terrain_sweep(&terrain, ts_hero_box(world, state), TS_AXIS_Y, 1, false).distance)
        add(list, TS_BUTTON_DOWN | TS_BUTTON_JUMP, flying);
}

int ts_moves_from(const TsWorld *world, const TsState *state, int fineness, bool lively,
                  bool fights, TsMove moves[TS_MOST_MOVES])
{
    const TsRules *rules = &world->rooms[state->room].rules;
    List list = {moves, 0};
    if (rules->mode == TS_MODE_PLATFORM) {
        add_platform(&list, world, state, fineness);
    } else {
        add_across(&list, TS_BUTTON_UP, walking_steps(rules, fineness));
        add_across(&list, TS_BUTTON_DOWN, walking_steps(rules, fineness));
        add_across(&list, 0, walking_steps(rules, fineness));
    }
    /* A swing, once begun, runs its course whatever is held. */
    const bool can_swing =
        state->hero.swing == 0 || state->hero.swing + moves[0].steps > TS_SWING_STEPS;
    for (int i = 0, plain = list.count; fights && can_swing && i < plain; i++)
        add(&list, moves[i].buttons | TS_BUTTON_ATTACK, moves[i].steps);
    if (lively && state->hero.footing != TS_IN_AIR)
        add(&list, 0, LONG_WAIT);
    return list.count;
}

uint64_t ts_moves_rough_hash(const TsWorld *world, const TsState *state, int fineness)
{
    const TsRules *rules = &world->rooms[state->room].rules;
    const TsHero *hero = &state->hero;
    const bool flies = hero->footing == TS_IN_AIR;
    const int32_t steps = flies ? flying_steps(rules, fineness) : walking_steps(rules, fineness);
    const int32_t grain = ts_clamp(steps * rules->speed * 5 / 8, 1, TS_CELL / 4);
    const int32_t down = flies ? ts_max(grain, TS_CELL / 4 >> fineness) : grain;
    const int64_t origin = (int64_t)2 * TS_FURTHEST_CELL * TS_CELL;

    uint64_t hash = ts_hash_mix(state->room + 1, (origin + hero->corner.x) / grain);
    hash = ts_hash_mix(hash, (origin + hero->corner.y) / down);
    if (flies)
        hash = ts_hash_mix(hash, (origin + hero->fall) / (steps * rules->gravity));
    const bool holds_jump = hero->held & TS_BUTTON_JUMP && (!flies || hero->grace);
    const int swing = hero->swing ? (hero->swing + 4) / 5 * 4 + hero->facing : 0;
    return ts_hash_mix(hash, state->hearts << 24 | hero->safe / 8 << 16 | swing << 8 |
                                 (hero->grace + 3) / 4 << 4 | holds_jump << 2 | hero->footing);
}
