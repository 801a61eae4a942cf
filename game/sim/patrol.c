/* Patrols follow their path: round a polygon, or to and fro along a polyline. With no path they
 * pace from wall to wall. */
#include "game/sim/behavior.h"

/* Headings are rounded, so a long leg is aimed afresh this often. */
enum { LONGEST_LEG = 16 };

static void follow_path(const TsFoe *foe)
{
    const TsRange path = foe->role->path;
    const int32_t lap = foe->role->closed_path ? path.count : ts_max(2 * path.count - 2, 1);
    const int32_t phase = foe->actor->phase;
    const TsVec waypoint =
        foe->turn->world->waypoints[path.first + (phase < path.count ? phase : lap - phase)];
    if (ts_foe_approach(foe, ts_foe_to(foe, waypoint), foe->role->speed, LONGEST_LEG))
        foe->actor->phase = (uint16_t)((phase + 1) % lap);
}

static bool is_hemmed_in(const TsFoe *foe, TsAxis axis)
{
    const TsTerrain *terrain = &foe->turn->terrain;
    const TsArea box = ts_foe_box(foe);
    return ts_terrain_sweep(terrain, box, axis, TS_CELL, false).distance -
               ts_terrain_sweep(terrain, box, axis, -TS_CELL, false).distance <
           TS_CELL / 2;
}

static void pace(const TsFoe *foe)
{
    enum { BACKWARDS = 1, UPRIGHT = 2 };
    uint16_t *heading = &foe->actor->phase;
    if (foe->blocked) {
        const bool try_other_axis = !ts_turn_is_platform(foe->turn) &&
                                    is_hemmed_in(foe, *heading & UPRIGHT ? TS_AXIS_Y : TS_AXIS_X);
        *heading ^= try_other_axis ? UPRIGHT : BACKWARDS;
    }
    const int32_t speed = *heading & BACKWARDS ? -foe->role->speed : foe->role->speed;
    ts_foe_head(foe, *heading & UPRIGHT ? (TsVec){0, speed} : (TsVec){speed, 0}, 1);
}

void ts_patrol_think(const TsFoe *foe)
{
    if (foe->role->path.count)
        follow_path(foe);
    else
        pace(foe);
}
