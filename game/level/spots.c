/* Finds room for a body: for the hero at the start, at checkpoints, at the ends of warps and at the
 * pointer, and for enemies that were placed a little way into a wall. */
#include "game/level/build.h"
#include "game/sim/bounds.h"

#include <glib/gi18n.h>

enum {
    FINE_PROBE = TS_BODY_SLACK / 2,
    FINE_REACH = 2 * TS_CELL,
    FOE_REACH = TS_CELL * 5 / 8,
    REACH = 8 * TS_CELL,
};

static TsTerrain terrain_of(const TsLevel *level, gint32 room)
{
    return (TsTerrain){&level->world, &level->world.rooms[room], level->untouched};
}

/* The nearest free offset on a square ring; of equals the highest, which lifts out of a floor. */
static bool search_ring(const TsTerrain *terrain, TsArea body, int32_t radius, int32_t probe,
                        TsVec *best)
{
    int32_t nearest = INT32_MAX;
    for (int32_t y = -radius; y <= radius; y += probe) {
        const int32_t stride = abs(y) == radius ? probe : 2 * radius;
        for (int32_t x = -radius; x <= radius; x += stride) {
            if (abs(x) + abs(y) < nearest &&
                ts_terrain_is_free(terrain, ts_area_moved(body, x, y))) {
                nearest = abs(x) + abs(y);
                *best = (TsVec){body.left + x, body.top + y};
            }
        }
    }
    return nearest != INT32_MAX;
}

static bool find_room(const TsTerrain *terrain, TsArea body, int32_t reach, TsVec *corner)
{
    *corner = ts_area_corner(body);
    if (ts_terrain_is_free(terrain, body))
        return true;

    const TsArea bounds = terrain->room->bounds;
    const TsVec size = ts_area_size(body);
    *corner = (TsVec){ts_clamp(body.left, bounds.left, bounds.right - size.x),
                      ts_clamp(body.top, bounds.top, bounds.bottom - size.y)};
    body = ts_area_at(*corner, size);
    for (int32_t radius = 0, probe = FINE_PROBE; radius <= reach; radius += probe) {
        if (search_ring(terrain, body, radius, probe, corner))
            return true;
        probe = radius < FINE_REACH ? FINE_PROBE : TS_BODY_SLACK;
    }
    return false;
}

/* What is placed by eye is often a pixel or two into the ledge that it should stand on. */
static int32_t height_on_ledge(const TsTerrain *terrain, TsArea body)
{
    const int32_t lift = -ts_terrain_sweep(terrain, body, TS_AXIS_Y, -TS_STEP_UP, false).distance;
    const TsArea lifted = ts_area_moved(body, 0, -lift);
    return lifted.top + ts_terrain_sweep(terrain, lifted, TS_AXIS_Y, lift, true).distance;
}

static bool settle(const TsLevel *level, gint32 room, TsArea body, int32_t reach, TsSpot *spot)
{
    const TsTerrain terrain = terrain_of(level, room);
    spot->room = room;
    if (!find_room(&terrain, body, reach, &spot->corner))
        return false;
    if (terrain.room->rules.mode == TS_MODE_PLATFORM)
        spot->corner.y = height_on_ledge(&terrain, ts_area_at(spot->corner, ts_area_size(body)));
    return true;
}

void ts_level_settle_foe(TsLevel *level, gint32 index)
{
    TsThing *thing = &level->world.things[index];
    const TsRole *role = &level->world.roles[thing->actor];
    TsSpot spot;
    if ((!ts_role_roams(role) && !role->pattern.count) ||
        thing->flags & (TS_THING_DROPPED | TS_THING_SCATTERED) ||
        !settle(level, thing->room, thing->box, FOE_REACH, &spot))
        return;
    const TsVec shift = ts_vec_between(ts_area_corner(thing->box), spot.corner);
    TsOrigin *origin = &g_array_index(level->thing_origins, TsOrigin, index);
    origin->frame = ts_area_moved(origin->frame, shift.x, shift.y);
    thing->box = ts_area_at(spot.corner, role->size);
}

bool ts_level_place_hero(const TsLevel *level, gint32 room, TsVec point, TsSpot *place)
{
    return settle(level, room, ts_area_around(point, level->world.hero_size), REACH, place);
}

bool ts_level_spot_in(const TsLevel *level, gint32 room, TsArea frame, TsSpot *spot)
{
    const TsMode mode = level->world.rooms[room].rules.mode;
    return settle(level, room, ts_body_in_frame(frame, level->world.hero_size, mode), REACH, spot);
}

/* A hero a little way into a floor or a slope is only placed off the grid. */
static bool is_buried(const TsLevel *level, TsArea frame)
{
    const TsTerrain terrain = terrain_of(level, 0);
    const TsVec chest = {ts_area_centre(frame).x, frame.top + ts_area_size(frame).y * 3 / 8};
    return !ts_terrain_is_free(&terrain, ts_area_at(chest, (TsVec){1, 1}));
}

void ts_build_place_hero(TsBuild *build)
{
    TsLevel *level = build->level;
    TsOrigin *hero = &level->hero;
    *hero = ts_level_source(level, 0)->hero;
    if (!hero->layer) {
        const TsVec cell = ts_level_roomiest_cell(level);
        *hero = (TsOrigin){.x = cell.x, .y = cell.y, .frame = ts_area_of_cell(cell.x, cell.y)};
    }

    TsVec size = ts_area_size(hero->frame);
    if (build->play.settings[TS_PLAY_HERO_WIDTH].given)
        size.x = ts_recipe_units(&build->play, TS_PLAY_HERO_WIDTH, 1);
    if (build->play.settings[TS_PLAY_HERO_HEIGHT].given)
        size.y = ts_recipe_units(&build->play, TS_PLAY_HERO_HEIGHT, 1);
    level->world.hero_size = ts_body_size(size);

    const TsArea placed = hero->frame;
    const bool fits = ts_level_spot_in(level, 0, placed, &level->world.start);
    if (hero->layer && (!fits || is_buried(level, placed)))
        ts_build_report(build, "start-in-wall", &(TsCandidate){0, *hero}, NULL,
                        _("it is inside a wall or outside the map; move it to a free place"));

    /* The picture goes where the body did. */
    const TsMode mode = level->world.rooms[0].rules.mode;
    const TsVec shift =
        ts_vec_between(ts_area_corner(ts_body_in_frame(placed, level->world.hero_size, mode)),
                       level->world.start.corner);
    hero->frame =
        ts_area_moved(hero->gid ? placed : ts_body_in_frame(placed, size, mode), shift.x, shift.y);
}
