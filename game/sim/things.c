/* Things coming into play and leaving it: drops, scattering and the goal's count. */
#include "game/sim/turn.h"

enum {
    RANDOM_TRIES = 32,
    LONGEST_SEARCH = 1 << 12, /* cells, once the random tries have failed */
    /* In a larger crowd actors may share a cell, as keeping them apart costs its square. */
    LARGEST_TIDY_CROWD = 1024,
};

typedef struct {
    const TsTurn *turn;
    bool taken;
} Claim;

static void note_claim(int32_t thing, void *data)
{
    Claim *claim = data;
    claim->taken |= ts_turn_has(claim->turn, thing);
}

static bool is_vacant(const TsTurn *turn, const TsThing *thing, TsArea box)
{
    const TsWorld *world = turn->world;
    const TsTerrain terrain = {world, &world->rooms[thing->room], turn->state};
    const int32_t clearance = ts_class_is_foe(thing->kind) ? TS_CELL : 0;
    if (thing->room == turn->state->room &&
        ts_area_overlaps(ts_area_grown(ts_turn_hero(turn), clearance), box))
        return false;
    if (!ts_terrain_is_free(&terrain, box) || ts_terrain_touches(&terrain, box, TS_CLASS_HAZARD))
        return false;

    Claim claim = {turn, false};
    if (terrain.room->actors.count <= LARGEST_TIDY_CROWD)
        ts_things_visit(world, turn->state, thing->room, box, note_claim, &claim);
    else
        ts_fixtures_visit(world, terrain.room, box, note_claim, &claim);
    return !claim.taken;
}

/* Moves an actor to a random free cell of its area. False if none was found. */
static bool scatter(TsTurn *turn, const TsThing *thing)
{
    const TsRole *role = &turn->world->roles[thing->actor];
    /* The cells whose centres are in the area. */
    const TsArea area = ts_area_moved(role->area, TS_CELL / 2 - 1, TS_CELL / 2 - 1);
    const TsVec first = {ts_cell_of(area.left), ts_cell_of(area.top)};
    const TsVec size = {ts_max(ts_cell_of(area.right) - first.x, 1),
                        ts_max(ts_cell_of(area.bottom) - first.y, 1)};
    const int64_t cells = (int64_t)size.x * size.y;

    TsVec cell = {0, 0};
    for (int32_t i = 0; i < RANDOM_TRIES + LONGEST_SEARCH && i < RANDOM_TRIES + cells; i++) {
        if (i < RANDOM_TRIES) {
            cell.x = (int32_t)ts_turn_random(turn, size.x);
            cell.y = (int32_t)ts_turn_random(turn, size.y);
        } else if (++cell.x == size.x) {
            cell = (TsVec){0, (cell.y + 1) % size.y};
        }
        const TsVec centre = ts_area_centre(ts_area_of_cell(first.x + cell.x, first.y + cell.y));
        const TsArea box = ts_area_around(centre, role->size);
        if (is_vacant(turn, thing, box)) {
            ts_turn_actor(turn, thing->actor)->corner = ts_area_corner(box);
            return true;
        }
    }
    return false;
}

static void revive(TsTurn *turn, const TsThing *thing, TsVec corner)
{
    const TsRole *role = &turn->world->roles[thing->actor];
    *ts_turn_actor(turn, thing->actor) = (TsActor){
        .corner = corner,
        .life = role->life,
        .phase = role->first_waypoint,
        .facing = TS_FACING_RIGHT,
    };
}

void ts_thing_begin(TsTurn *turn, int32_t index)
{
    const TsThing *thing = &turn->world->things[index];
    bool present = !(thing->flags & TS_THING_DROPPED);
    if (thing->actor != TS_NONE) {
        revive(turn, thing, ts_area_corner(thing->box));
        if (thing->flags & TS_THING_SCATTERED)
            present = scatter(turn, thing);
        ts_turn_actor(turn, thing->actor)->counted = present && thing->flags & TS_THING_COUNTED;
    }
    if (!present && thing->flags & TS_THING_COUNTED)
        turn->state->goal_left--;
    ts_turn_set_present(turn, index, present);
}

static void drop(TsTurn *turn, int32_t index, TsArea where)
{
    const TsThing *thing = &turn->world->things[index];
    if (thing->actor != TS_NONE) {
        const TsVec size = turn->world->roles[thing->actor].size;
        revive(turn, thing, ts_area_corner(ts_area_around(ts_area_centre(where), size)));
        /* So that the blow which freed it does not also strike it. */
        if (ts_class_is_foe(thing->kind))
            ts_turn_actor(turn, thing->actor)->flash = TS_FLASH_STEPS;
    }
    ts_turn_set_present(turn, index, true);
}

void ts_thing_remove(TsTurn *turn, int32_t index)
{
    const TsThing *thing = &turn->world->things[index];
    if (thing->link != TS_NONE)
        drop(turn, thing->link, ts_turn_box(turn, index));
    if (thing->actor == TS_NONE) {
        turn->state->goal_left -= !!(thing->flags & TS_THING_COUNTED);
        ts_turn_set_present(turn, index, false);
        return;
    }

    TsActor *actor = ts_turn_actor(turn, thing->actor);
    turn->state->goal_left -= actor->counted;
    /* With no other cell free, it comes back where it was. */
    if (thing->flags & TS_THING_RESPAWNS) {
        scatter(turn, thing);
        revive(turn, thing, actor->corner);
        return;
    }
    /* Where it fell makes no difference to the game, so it makes none to the state. */
    *actor = (TsActor){.corner = ts_area_corner(thing->box)};
    ts_turn_set_present(turn, index, false);
}
