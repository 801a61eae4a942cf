/* Makes one gid mean one tile in all versions of a map, however their tilesets were added, removed
 * or numbered anew. */
#pragma once

#include "editor/merge/sides.h"
#include "game/map/library.h"

/* Replaces the trees, of which any but ours may be NULL, by ones whose gids agree. Ours keeps its
 * numbers unless only theirs changed its tilesets. The library and the folder only serve to learn
 * how large the tilesets are. */
void ts_gids_align(TsElement *trees[TS_SIDES], TsLibrary *library, const char *folder);

/* Whether any cell or object has a gid from `first` up to, but not including, `end`. */
gboolean ts_gids_are_used(const TsElement *map, TsGid first, TsGid end);
/* Empties those cells, and leaves those objects without a tile. */
void ts_gids_erase(TsElement **map, TsGid first, TsGid end);
/* Where the range that starts at `first` ends: at the map's next tileset. */
TsGid ts_gids_range_end(const TsElement *map, TsGid first);
