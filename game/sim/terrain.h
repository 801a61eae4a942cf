/* Questions about the blocks, ledges, ladders and hazards of a room. The answers are exact. */
#pragma once

#include "game/sim/state.h"

typedef struct {
    const TsWorld *world;
    const TsRoom *room;
    const TsState *state; /* says which doors and gates are shut; with NULL, none is there */
} TsTerrain;

typedef enum { TS_AXIS_X, TS_AXIS_Y } TsAxis;

static inline TsAxis ts_other_axis(TsAxis axis)
{
    return axis == TS_AXIS_X ? TS_AXIS_Y : TS_AXIS_X;
}

typedef struct {
    int32_t distance; /* with the sign of the one asked for */
    bool slanted;     /* a slanted side stopped it */
} TsSweep;

/* How far a box can go along an axis. Blocks and the room's edges stop it, and with `ledges` so
 * do ledges from above. It passes through whatever it starts inside. */
TsSweep ts_terrain_sweep(const TsTerrain *terrain, TsArea box, TsAxis axis, int32_t distance,
                         bool ledges);
/* Whether the box is within the room's edges and clear of all blocks. */
bool ts_terrain_is_free(const TsTerrain *terrain, TsArea box);
/* Whether it overlaps terrain of a class: block, ledge, ladder or hazard. */
bool ts_terrain_touches(const TsTerrain *terrain, TsArea box, TsClass kind);

/* Calls `visit` for each shape whose bounds overlap `area`, painted or not, in the room's
 * coordinates. A shape may come more than once. A ladder's top is also a ledge. */
typedef void TsPieceVisitor(const TsPiece *shape, void *data);
void ts_terrain_visit(const TsTerrain *terrain, TsArea area, TsPieceVisitor *visit, void *data);
bool ts_piece_overlaps(const TsPiece *shape, TsArea box);
/* Whether it is a ledge, or the top of a ladder. */
bool ts_piece_bears_weight(const TsTerrain *terrain, const TsPiece *piece);
