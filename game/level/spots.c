/* Finds room for the hero: at the start, at checkpoints, at the ends of warps and at the pointer.
 */
#include "game/level/build.h"

#include <glib/gi18n.h>

enum {
    FINE_PROBE = TS_BODY_SLACK / 2,
    FINE_REACH = 2 * TS_CELL,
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

static bool settle(const TsLevel *level, gint32 room, TsArea body, TsSpot *spot)
{
    const TsTerrain terrain = terrain_of(level, room);
    *spot = (TsSpot){room, ts_area_corner(body)};
    if (ts_terrain_is_free(&terrain, body))
        return true;

    const TsArea bounds = terrain.room->bounds;
    const TsVec size = ts_area_size(body);
    spot->corner = (TsVec){ts_clamp(body.left, bounds.left, bounds.right - size.x),
                           ts_clamp(body.top, bounds.top, bounds.bottom - size.y)};
    body = ts_area_at(spot->corner, size);
    for (int32_t radius = 0, probe = FINE_PROBE; radius <= REACH; radius += probe) {
        if (search_ring(&terrain, body, radius, probe, &spot->corner))
            return true;
        probe = radius < FINE_REACH ? FINE_PROBE : TS_BODY_SLACK;
    }
    return false;
}

bool ts_level_place_hero(const TsLevel *level, gint32 room, TsVec point, TsSpot *place)
{
    return settle(level, room, ts_area_around(point, level->world.hero_size), place);
}

bool ts_level_spot_in(const TsLevel *level, gint32 room, TsArea frame, TsSpot *spot)
{
    const TsMode mode = level->world.rooms[room].rules.mode;
    return settle(level, room, ts_body_in_frame(frame, level->world.hero_size, mode), spot);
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
        ts_build_report(build, "start-in-wall", &(TsSubject){0, *hero}, NULL,
                        _("it is inside a wall or outside the map; move it to a free place"));

    /* The picture goes where the body did. */
    const TsMode mode = level->world.rooms[0].rules.mode;
    const TsVec shift =
        ts_vec_between(ts_area_corner(ts_body_in_frame(placed, level->world.hero_size, mode)),
                       level->world.start.corner);
    hero->frame =
        ts_area_moved(hero->gid ? placed : ts_body_in_frame(placed, size, mode), shift.x, shift.y);
}
