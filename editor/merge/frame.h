/* Follows a resize. A file does not say where its anchor was, so that is worked out from the cells
 * and objects; then every version can be put in one frame, where a cell has one address. */
#pragma once

#include "editor/merge/match.h"

typedef struct {
    TsRect rect;       /* the side's cells, in the base's coordinates */
    gboolean is_guess; /* too little is left of the base to say where it lies */
} TsFrameOfSide;

/* Whether this version is a finite map with a size. */
gboolean ts_frame_is_finite(const TsElement *map);
TsRect ts_frame_size(const TsElement *map);

/* Both the base and the side must be finite. */
TsFrameOfSide ts_frame_find(const TsMatches *matches, TsSide side);

/* Resizes the map to `rect`, which is in its own coordinates, moving its objects along. */
void ts_frame_change(TsElement **map, TsRect rect);
/* The cells of `from` that lie in `rect`, written to `to` with the corner at `corner`. */
void ts_frame_copy_cells(const TsCells *from, TsRect rect, TsCells *to, TsCell corner);
