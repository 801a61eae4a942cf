/* The zones of a whole level for one body, cut cell by cell as they are first needed, so that
 * their cost follows where the body can go and not the size of the map. A space borrows the world
 * and the budget. Zones are numbered for good, but pointers to them last only until the next cut.
 */
#pragma once

#include "game/solve/budget.h"
#include "game/solve/zone.h"

typedef enum { TS_SIDE_LEFT, TS_SIDE_RIGHT, TS_SIDE_ABOVE, TS_SIDE_BELOW } TsBoxSide;

typedef struct {
    int32_t zone;
    TsBoxSide side;
} TsNeighbour;

typedef struct TsChunk TsChunk;

typedef struct {
    TsMover body;
    GArray *zones;    /* of TsZone */
    GArray *marks;    /* of int32_t */
    GArray *fixtures; /* of TsFixture */
    TsCarver *carver;
    GHashTable *chunks;
    TsChunk *recent;
    TsBudget *budget;
    bool has_holes; /* some cell holds too many shapes to be cut, and so has no zones */
} TsSpace;

/* Takes `fixtures`, an array of TsFixture. */
TsSpace *ts_space_new(const TsWorld *world, const TsMover *body, GArray *fixtures,
                      TsBudget *budget);
void ts_space_free(TsSpace *space);

/* The zone that holds a corner, or TS_NONE where the body cannot be. */
int32_t ts_space_find(TsSpace *space, TsSpot spot);
/* Fills `neighbours`, an array of TsNeighbour, with the zones that share an edge with `zone`. */
void ts_space_neighbours(TsSpace *space, int32_t zone, GArray *neighbours);
/* Fills `zones`, an array of int32_t, with those cut so far that overlap `corners`. */
void ts_space_within(TsSpace *space, int32_t room, TsArea corners, GArray *zones);
/* Whether any zone cut so far has that flag. */
bool ts_space_has(const TsSpace *space, int32_t flag);
/* An array of TsFixture that holds all those near a zone, or NULL. */
const GArray *ts_space_fixtures_near(TsSpace *space, int32_t zone);

static inline const TsZone *ts_space_zone(const TsSpace *space, int32_t zone)
{
    return &g_array_index(space->zones, TsZone, zone);
}

static inline int32_t ts_space_mark(const TsSpace *space, const TsZone *zone, int32_t index)
{
    return g_array_index(space->marks, int32_t, zone->marks.first + index);
}

static inline bool ts_space_has_mark(const TsSpace *space, const TsZone *zone, int32_t thing)
{
    for (int32_t i = 0; i < zone->marks.count; i++) {
        if (ts_space_mark(space, zone, i) == thing)
            return true;
    }
    return false;
}
