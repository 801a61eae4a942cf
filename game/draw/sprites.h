/* A bounded cache of tiles as they appear on screen, so that drawing one is only a copy.
 * It refs the images that it has sampled. It serves one thread at a time. */
#pragma once

#include "game/draw/sample.h"
#include "game/map/image.h"

typedef struct {
    TsLook look;
    TsImage *image;
    const TsRowExtent *extents; /* NULL when every pixel is opaque */
    TsPixel pixels[];
} TsSprite;

enum { TS_RECENT_SPRITES = 4096 };

typedef struct {
    GHashTable *table;
    gsize bytes;
    guint generation; /* moves on when the cache is emptied, which frees every sprite */
    const TsSprite *recent[TS_RECENT_SPRITES];
} TsSprites;

void ts_sprites_init(TsSprites *sprites);
void ts_sprites_finish(TsSprites *sprites);

/* Whether a copy would be small enough, and save enough work, to keep. */
gboolean ts_sprites_would_keep(const TsLook *look);
/* `image` owns the look's source, and is NULL if that outlives the cache. */
const TsSprite *ts_sprites_get(TsSprites *sprites, const TsLook *look, const TsImage *image);
