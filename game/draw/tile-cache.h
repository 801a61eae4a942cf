/* A bounded cache of tiles as they appear on screen, so that drawing one is only a copy.
 * It refs the images that it has sampled. It serves one thread at a time. */
#pragma once

#include "game/draw/sample.h"
#include "game/map/image.h"

typedef struct {
    TsTileLook look;
    TsImage *image;
    const TsRowExtent *extents; /* NULL when every pixel is opaque */
    TsPixel pixels[];
} TsCachedTile;

enum { TS_RECENT_TILES = 4096 };

typedef struct {
    GHashTable *table;
    gsize bytes;
    guint generation; /* moves on when the cache is emptied, which frees every cached tile */
    const TsCachedTile *recent[TS_RECENT_TILES];
} TsTileCache;

void ts_tile_cache_init(TsTileCache *cache);
void ts_tile_cache_finish(TsTileCache *cache);

/* Whether a copy would be small enough, and save enough work, to keep. */
gboolean ts_tile_cache_would_keep(const TsTileLook *look);
/* `image` owns the look's source, and is NULL if that outlives the cache. */
const TsCachedTile *ts_tile_cache_get(TsTileCache *cache, const TsTileLook *look,
                                      const TsImage *image);
