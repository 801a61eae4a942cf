/* The positions that a body's top left corner can have, cut into rectangles over which nothing
 * changes. Against boxes the cut is exact. Against slanted pieces it errs towards free. */
#pragma once

#include "game/sim/bounds.h"
#include "game/sim/terrain.h"

#include <glib.h>

enum {
    TS_ZONE_FLOOR = 1 << 0, /* its last row rests on something */
    TS_ZONE_SLOPE = 1 << 1, /* any part of it may */
    TS_ZONE_LADDER = 1 << 2,
    TS_ZONE_HURTS = 1 << 3,
    TS_ZONE_KILLS = 1 << 4,   /* no run survives a step here */
    TS_ZONE_SPRINGY = 1 << 5, /* an enemy to stomp may come near */
    TS_ZONE_GRAZED = 1 << 6,  /* partly inside a slanted block */
    TS_ZONE_HAZARD = 1 << 7,  /* what hurts here is terrain, which never goes away */
    TS_ZONE_FATAL = 1 << 8,   /* it takes every heart, unless the hero is still safe from a hit */
    TS_ZONE_PIERCED = 1 << 9, /* too far into a hazard to be out again when the step ends */
};

typedef struct {
    TsArea corners; /* within one cell */
    TsRange marks;  /* the barriers and warps that the body overlaps here, in rising order */
    int32_t room;
    int16_t flags;
    int16_t damage; /* the least of its hazards */
} TsZone;

typedef enum {
    TS_FIXTURE_BLOCK,
    TS_FIXTURE_BARRIER, /* a block until something opens it; always good to stand on */
    TS_FIXTURE_LEDGE,
    TS_FIXTURE_LADDER,
    TS_FIXTURE_VOID, /* no run gets this far in, as it is warped first */
    TS_FIXTURE_MARK, /* a warp, or an enemy that must be beaten first but is not solid */
    TS_FIXTURE_HURT,
    TS_FIXTURE_HAZARD,
    TS_FIXTURE_FATAL,
    TS_FIXTURE_PIERCE,
    TS_FIXTURE_KILL,
    TS_FIXTURE_SHIELD, /* the hero may be safe here, so that nothing is sure to kill him */
    TS_FIXTURE_SPRING,
    TS_FIXTURE_KINDS,
} TsFixtureKind;

/* Something that matters to the body while its corner is in `corners`. */
typedef struct {
    TsArea corners;
    TsFixtureKind kind;
    int32_t room;
    int32_t thing;
} TsFixture;

typedef struct {
    const TsState *beginning; /* in which every door and gate is shut */
    TsVec size;
    bool is_hero;   /* others ignore hazards and ladders */
    bool stays_low; /* goes only a little above the highest thing in a platform room */
    bool shielded;  /* as if one shield covered the whole level */
} TsMover;

/* Where the corner is when `probe`, measured from it, overlaps `box`. */
static inline TsArea ts_corners_touching(TsArea box, TsArea probe)
{
    return (TsArea){box.left - probe.right + 1, box.top - probe.bottom + 1, box.right - probe.left,
                    box.bottom - probe.top};
}

/* The body's box, measured from its corner and grown by `margin`. */
static inline TsArea ts_probe(TsVec size, int32_t margin)
{
    return ts_area_grown((TsArea){0, 0, size.x, size.y}, margin);
}

/* All that `probe` covers from some corner in `corners`. */
static inline TsArea ts_probe_swept(TsArea corners, TsArea probe)
{
    return (TsArea){corners.left + probe.left, corners.top + probe.top,
                    corners.right - 1 + probe.right, corners.bottom - 1 + probe.bottom};
}

static inline bool ts_area_is_empty(TsArea area)
{
    return area.left >= area.right || area.top >= area.bottom;
}

static inline TsArea ts_area_of_point(TsVec point)
{
    return ts_area_at(point, (TsVec){1, 1});
}

static inline TsVec ts_area_nearest(TsArea area, TsVec point)
{
    return (TsVec){ts_clamp(point.x, area.left, area.right - 1),
                   ts_clamp(point.y, area.top, area.bottom - 1)};
}

/* The hero's probe, less the most that one step moves him. If this overlaps something, his whole
 * probe already did when the step began. */
TsArea ts_probe_core(TsArea probe, TsVec size, const TsRules *rules);

/* Cuts cells into zones. It borrows the world. */
typedef struct TsCarver TsCarver;

TsCarver *ts_carver_new(const TsWorld *world, const TsMover *body);
void ts_carver_free(TsCarver *carver);
/* Appends the cell's zones to `zones` and their marks to `marks`, minding the room's terrain and
 * `fixtures`, an array of TsFixture. Returns the work that it took, or gives up with this: */
#define TS_CELL_TOO_INTRICATE 0
guint64 ts_carver_cut(TsCarver *carver, int32_t room, TsVec cell, const GArray *fixtures,
                      GArray *zones, GArray *marks);

bool ts_zones_share_marks(const TsZone *a, const TsZone *b, const GArray *marks);
