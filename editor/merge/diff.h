/* What changed between two versions of a map, tileset or template, in a designer's words. Only
 * content counts: not encodings, counters, or which gids the tilesets have. */
#pragma once

#include "game/map/map.h"

typedef struct {
    GPtrArray *lines; /* a sentence for each change; none when the content is the same */

    /* Where the changes are, for a picture. */
    TsCell corner;       /* the old map's cell that a resize made the new one's (0, 0) */
    GHashTable *cells;   /* a layer's key, old or new, to TsCells that is not 0 where it changed */
    GHashTable *objects; /* the keys of those added, removed or changed, old and new */
} TsDiff;

/* The roots are of one kind, but either may be NULL for a file that was added or deleted. `folder`
 * is where the file lives. */
TsDiff ts_diff(const TsElement *before, const TsElement *after, TsLibrary *library,
               const char *folder);
void ts_diff_clear(TsDiff *diff);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsDiff, ts_diff_clear)

/* A new image of both maps side by side, with the changes marked. */
cairo_surface_t *ts_diff_draw(const TsDiff *diff, const TsMap *before, const TsMap *after);
