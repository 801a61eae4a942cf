/* Chasers go straight at the hero where nothing is between, and else cell by cell along the
 * shortest way. One search outwards from the hero serves all who ask in a step. */
#include "game/sim/behavior.h"

#include <stdlib.h>
#include <string.h>

enum {
    STRAIGHT_LEG = 12,
    LONGEST_LEG = 60,
    FURTHEST_STRAIGHT = 8 * TS_CELL,
    /* In the trail: not reached yet; 1 + the index of the step towards the hero; the hero's cell.
     */
    UNREACHED = 0,
    ARRIVED = 5,
};

/* Opposite steps differ in their lowest bit. */
static const TsVec steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static TsVec beside(TsVec cell, int step)
{
    return (TsVec){cell.x + steps[step].x, cell.y + steps[step].y};
}

static bool can_go(const TsTerrain *terrain, TsArea box, int step, int32_t distance)
{
    const int32_t signed_distance = (steps[step].x + steps[step].y) * distance;
    const TsAxis axis = steps[step].x ? TS_AXIS_X : TS_AXIS_Y;
    return ts_terrain_sweep(terrain, box, axis, signed_distance, false).distance == signed_distance;
}

static bool is_open(const TsTerrain *terrain, TsVec from, int step)
{
    const TsRoom *room = terrain->room;
    const TsVec to = beside(from, step);
    const uint16_t ground = ts_room_ground(room, to.x, to.y);
    if (ground == TS_GROUND_SOLID)
        return false;
    if (!room->shape_buckets.starts && !ground && !ts_room_ground(room, from.x, from.y))
        return ts_area_contains(room->bounds, ts_area_of_cell(to.x, to.y));
    const TsArea body = ts_area_grown(ts_area_of_cell(from.x, from.y), -TS_BODY_SLACK / 2);
    return can_go(terrain, body, step, TS_CELL);
}

/* TS_NONE outside the searched square. */
static int32_t slot_of(const TsChaseTrail *trail, TsVec cell)
{
    const TsVec at = ts_vec_between(trail->origin, cell);
    const bool inside = at.x >= 0 && at.x < TS_TRAIL_SIDE && at.y >= 0 && at.y < TS_TRAIL_SIDE;
    return inside ? at.y * TS_TRAIL_SIDE + at.x : TS_NONE;
}

static void reach(TsChaseTrail *trail, int32_t slot, int way)
{
    trail->ways[slot] = (uint8_t)way;
    trail->queue[trail->found++] = (uint16_t)slot;
}

static void start_trail(TsTurn *turn)
{
    TsChaseTrail *trail = turn->trail;
    const TsVec hero = ts_area_cell(ts_turn_hero(turn));
    trail->origin = (TsVec){hero.x - TS_FURTHEST_SIGHT, hero.y - TS_FURTHEST_SIGHT};
    trail->done = trail->found = 0;
    memset(trail->ways, UNREACHED, sizeof trail->ways);
    reach(trail, slot_of(trail, hero), ARRIVED);
    turn->trail_started = true;
}

static int way_from(TsTurn *turn, TsVec cell)
{
    if (!turn->trail_started)
        start_trail(turn);
    TsChaseTrail *trail = turn->trail;
    const int32_t wanted = slot_of(trail, cell);
    if (wanted == TS_NONE)
        return UNREACHED;

    while (trail->ways[wanted] == UNREACHED && trail->done < trail->found) {
        const int32_t slot = trail->queue[trail->done++];
        const TsVec from = {trail->origin.x + slot % TS_TRAIL_SIDE,
                            trail->origin.y + slot / TS_TRAIL_SIDE};
        for (int step = 0; step < 4; step++) {
            const int32_t next = slot_of(trail, beside(from, step));
            if (next != TS_NONE && trail->ways[next] == UNREACHED &&
                is_open(&turn->terrain, from, step))
                reach(trail, next, 1 + (step ^ 1));
        }
    }
    return trail->ways[wanted];
}

static void head_for_cell(const TsFoe *foe, TsVec cell, int32_t speed)
{
    const TsVec centre = ts_area_centre(ts_area_of_cell(cell.x, cell.y));
    ts_foe_approach(foe, ts_foe_to(foe, centre), speed, LONGEST_LEG);
}

/* The step to take, or TS_NONE. A block off the grid can spoil the chaser's own cell, so it also
 * looks for the trail next door. */
static int step_towards_hero(const TsFoe *foe, TsVec cell)
{
    const int way = way_from(foe->turn, cell);
    if (way != UNREACHED)
        return way == ARRIVED ? TS_NONE : way - 1;
    for (int step = 0; step < 4; step++) {
        if (way_from(foe->turn, beside(cell, step)) != UNREACHED &&
            can_go(&foe->turn->terrain, ts_foe_box(foe), step, TS_CELL / 2))
            return step;
    }
    return TS_NONE;
}

void ts_chase_think(const TsFoe *foe)
{
    TsVec to_hero = ts_foe_to_hero(foe);
    if (!ts_vec_is_within(to_hero, foe->role->sight)) {
        ts_foe_head(foe, (TsVec){0, 0}, 0);
        return;
    }
    const TsArea box = ts_foe_box(foe);
    const TsArea between = ts_area_union(box, ts_turn_hero(foe->turn));
    if (ts_turn_is_platform(foe->turn)) {
        to_hero.y = 0;
    } else if (!ts_vec_is_within(to_hero, FURTHEST_STRAIGHT) ||
               !ts_terrain_is_free(&foe->turn->terrain, between)) {
        const int step = step_towards_hero(foe, ts_area_cell(box));
        if (step != TS_NONE) {
            head_for_cell(foe, beside(ts_area_cell(box), step), foe->role->speed);
            return;
        }
    }
    ts_foe_approach(foe, to_hero, foe->role->speed, STRAIGHT_LEG);
}

/* Slower than a chase, so that the hero can catch up, to the open cell furthest from the hero. */
void ts_flee_think(const TsFoe *foe)
{
    const int32_t speed = foe->role->speed * 2 / 3;
    const TsVec to_hero = ts_foe_to_hero(foe), cell = ts_area_cell(ts_foe_box(foe));
    if (ts_turn_is_platform(foe->turn)) {
        ts_foe_head(foe, (TsVec){to_hero.x > 0 ? -speed : speed, 0}, STRAIGHT_LEG);
        return;
    }
    int best = TS_NONE;
    int32_t least_approach = 1;
    for (int step = 0; step < 4; step++) {
        const int32_t approach = steps[step].x * to_hero.x + steps[step].y * to_hero.y;
        if (approach < least_approach && is_open(&foe->turn->terrain, cell, step)) {
            least_approach = approach;
            best = step;
        }
    }
    if (best == TS_NONE)
        ts_foe_head(foe, (TsVec){0, 0}, STRAIGHT_LEG);
    else
        head_for_cell(foe, beside(cell, best), speed);
}
