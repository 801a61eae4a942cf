#include "editor/playtest/arc.h"

#include "game/sim/step.h"

enum { MOST_STEPS = 10 * TS_STEPS_PER_SECOND, DEEPEST_FALL = 6 * TS_CELL };

static TsVec feet(const TsWorld *world, const TsState *state)
{
    const TsArea body = ts_hero_box(world, state);
    return (TsVec){ts_area_centre(body).x, body.bottom};
}

GArray *ts_jump_arc(const TsLevel *level, TsVec point, int direction)
{
    GArray *arc = g_array_new(FALSE, FALSE, sizeof(TsVec));
    TsWorld world = *ts_level_world(level);
    TsRoom room = world.rooms[0];
    const gint32 floor = (ts_cell_of(point.y) + 1) * TS_CELL;
    const TsVec centre = {point.x, floor - (world.hero_size.y + 1) / 2};
    TsStart start = {.seed = 1, .placed = true};
    if (room.rules.mode != TS_MODE_PLATFORM ||
        !ts_area_overlaps(room.bounds, ts_area_at(point, (TsVec){1, 1})) ||
        !ts_level_place_hero(level, 0, centre, &start.place))
        return arc;

    g_autofree TsState *state = ts_level_new_state(level, &start);
    room.actors.count = room.solid_actors = room.shots.count = 0;
    room.thing_buckets.starts = NULL;
    world.rooms = &room;
    world.time_limit = 0;
    world.goal = TS_GOAL_NONE;
    state->hero.footing = TS_ON_GROUND;

    const TsInput input = {(guint8)(TS_BUTTON_JUMP | (direction < 0 ? TS_BUTTON_LEFT : 0) |
                                    (direction > 0 ? TS_BUTTON_RIGHT : 0))};
    TsVec at = feet(&world, state);
    g_array_append_val(arc, at);
    do {
        /* Safe, and past knockback, so that hazards do not bend the arc. */
        state->hero.safe = TS_SAFE_STEPS - TS_KNOCK_STEPS;
        ts_step(&world, state, input, NULL);
        at = feet(&world, state);
        g_array_append_val(arc, at);
    } while (state->hero.footing == TS_IN_AIR && arc->len < MOST_STEPS &&
             at.y < floor + DEEPEST_FALL);
    return arc;
}
