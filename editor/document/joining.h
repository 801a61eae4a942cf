/* Makes the kit's walls, water and paths join up: each cell of one shows the tile that fits its
 * neighbours. This follows an edit, whatever made it, so erasing and moving mend the joins too. */
#pragma once

#include "editor/document/document.h"

/* Mends the cells round those that differ from `before`, which may be NULL for none. */
void ts_join_changes(TsCells *cells, const TsCells *before, const TsMap *map);
/* Takes over the edit, and returns one that has its changes and the joins mended. */
TsMapEdit *ts_join_edit(TsDocument *document, TsMapEdit *edit);
/* Whether ts_join_edit() mends anything; at first it does. */
void ts_join_set_enabled(TsDocument *document, gboolean enabled);

/* A new grid in which all of a wall is the same tile, for finding where it ends. */
TsCells *ts_join_flatten(TsDocument *document, const TsCells *cells);
/* The tile that stands for a wall or the like in the palette; any other tile stands for itself. */
const TsTile *ts_join_labelled_tile(const TsTile *tile);
