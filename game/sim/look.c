#include "game/sim/look.h"

#include "game/sim/buckets.h"
#include "game/sim/turn.h"

static TsPose hero_pose(const TsHero *hero)
{
    if (hero->swing >= 1 && hero->swing <= TS_BLADE_STEPS)
        return TS_POSE_ATTACK;
    if (hero->footing != TS_ON_GROUND)
        return hero->footing == TS_ON_LADDER ? TS_POSE_CLIMB : TS_POSE_JUMP;
    return hero->walking ? TS_POSE_WALK : TS_POSE_STAND;
}

TsLook ts_hero_look(const TsWorld *world, const TsState *state)
{
    const TsHero *hero = &state->hero;
    return (TsLook){true, hero->safe > 0, hero_pose(hero), hero->facing, ts_hero_box(world, state)};
}

TsLook ts_thing_look(const TsWorld *world, const TsState *state, int32_t index)
{
    const TsThing *thing = &world->things[index];
    const bool present = ts_thing_present(world, state, index);
    TsLook look = {.visible = present, .box = ts_thing_box(world, state, index)};

    switch (thing->kind) {
    case TS_CLASS_DOOR:
    case TS_CLASS_GATE:
    case TS_CLASS_SWITCH:
        look.visible = true;
        if (!present)
            look.pose = thing->kind == TS_CLASS_SWITCH ? TS_POSE_ON : TS_POSE_OPEN;
        break;
    case TS_CLASS_CHECKPOINT:
        look.pose = state->checkpoint == index ? TS_POSE_ON : TS_POSE_STAND;
        break;
    case TS_CLASS_EXIT:
        look.pose = ts_state_goal_met(world, state) ? TS_POSE_OPEN : TS_POSE_STAND;
        break;
    case TS_CLASS_ENEMY:
    case TS_CLASS_BOSS: {
        const TsActor *actor = &ts_state_actors(state)[thing->actor];
        look.pose = state->power && thing->kind == TS_CLASS_ENEMY ? TS_POSE_FLEE : actor->pose;
        look.facing = actor->facing;
        look.flashing = actor->flash > 0;
        break;
    }
    default:
        break;
    }
    if (thing->flags & TS_THING_HIDDEN)
        look.visible = false;
    return look;
}

void ts_fixtures_visit(const TsWorld *world, const TsRoom *room, TsArea area, TsThingVisitor *visit,
                       void *data)
{
    if (!room->thing_buckets.starts)
        return;
    TsBucketWalk walk = ts_bucket_walk(&room->thing_buckets, area);
    for (int32_t thing; ts_bucket_walk_next(&walk, &thing);) {
        const TsArea box = world->things[thing].box;
        if (ts_area_overlaps(box, area) && ts_bucket_walk_is_first(&walk, box))
            visit(thing, data);
    }
}

void ts_things_visit(const TsWorld *world, const TsState *state, int32_t room, TsArea area,
                     TsThingVisitor *visit, void *data)
{
    ts_fixtures_visit(world, &world->rooms[room], area, visit, data);
    const TsRange actors = world->rooms[room].actors;
    for (int32_t i = actors.first; i < actors.first + actors.count; i++) {
        const TsRole *role = &world->roles[i];
        if (ts_area_overlaps(ts_area_at(ts_state_actors(state)[i].corner, role->size), area))
            visit(role->thing, data);
    }
}

typedef struct {
    const TsWorld *world;
    int32_t sign;
} SignSearch;

static void note_sign(int32_t thing, void *data)
{
    SignSearch *search = data;
    if (search->sign == TS_NONE && search->world->things[thing].kind == TS_CLASS_SIGN)
        search->sign = thing;
}

int32_t ts_hero_sign(const TsWorld *world, const TsState *state)
{
    SignSearch search = {world, TS_NONE};
    ts_fixtures_visit(world, &world->rooms[state->room],
                      ts_area_grown(ts_hero_box(world, state), TS_TOUCH_MARGIN), note_sign,
                      &search);
    return search.sign;
}
