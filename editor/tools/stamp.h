/* What the brush holds: a block of tiles, or one object. A stamp keeps its tilesets alive and suits
 * any map. Stamps are immutable and counted. */
#pragma once

#include "editor/document/lattice.h"
#include "game/map/map.h"

typedef struct {
    const TsTile *tile; /* NULL leaves the cell as it is */
    TsGid flags;
} TsStampCell;

typedef struct {
    int width, height;
    const TsStampCell *cells; /* row by row; for an object, one cell with its tile if it has one */
    const TsTemplate *template; /* places instances of this; or NULL */
    const TsElement *object;    /* places copies of this, picked from a map; or NULL */
    const char *folder;         /* what the object's paths are relative to */
    gboolean is_captured;       /* from a map, as against from a tileset */
    TsCell origin; /* where it was captured: on staggered grids its shape depends on it */
} TsStamp;

TsStamp *ts_stamp_new_tile(const TsTile *tile);
TsStamp *ts_stamp_new_flipped(const TsTile *tile, TsGid flags);
/* `tiles` holds width * height tiles or NULLs, row by row. */
TsStamp *ts_stamp_new_tiles(const TsTile *const *tiles, int width, int height);
TsStamp *ts_stamp_new_template(const TsTemplate *template);
TsStamp *ts_stamp_new_object(const TsMap *map, const TsObject *object);
/* The layer's tiles in `rect`, and in `mask` unless that is NULL. NULL if there are none. */
TsStamp *ts_stamp_capture(const TsMap *map, const TsLayer *layer, TsRect rect, const TsCells *mask);
TsStamp *ts_stamp_turn(const TsStamp *stamp, TsStampTurn turn, const TsGrid *grid);

TsStamp *ts_stamp_ref(const TsStamp *stamp);
void ts_stamp_unref(TsStamp *stamp);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsStamp, ts_stamp_unref)

/* Its first tile, or NULL. */
const TsTile *ts_stamp_tile(const TsStamp *stamp);
/* Where one of its cells lands when the pointer is over the cell `at`. */
TsCell ts_stamp_landing(const TsStamp *stamp, const TsGrid *grid, int index, TsCell at);
