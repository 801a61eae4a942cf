#include "game/draw/tile-cache.h"

#include <string.h>

enum {
    MAX_BYTES = 32 << 20,
    MAX_PIXELS = 192 * 192,
    /* Averaging costs as much as the source is large, so its results are kept up to a larger size.
     */
    MAX_AVERAGED_PIXELS = 4 << 20,
};

G_STATIC_ASSERT(sizeof(TsTileLook) == sizeof(gpointer) + 8 * sizeof(int));

static guint look_hash(gconstpointer key)
{
    const TsTileLook *look = key;
    guint64 mixed = (guintptr)look->source.origin + ((guint64)look->width << 44) +
                    ((guint64)look->height << 54) + (guint64)look->tint * 977 +
                    (guint)look->source.step_x;
    mixed *= 0x9e3779b97f4a7c15U;
    return (guint)((mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15U >> 32);
}

static gboolean look_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(TsTileLook)) == 0;
}

static void cached_free(gpointer data)
{
    TsCachedTile *cached = data;
    g_clear_pointer(&cached->image, ts_image_unref);
    g_free(cached);
}

void ts_tile_cache_init(TsTileCache *cache)
{
    cache->table = g_hash_table_new_full(look_hash, look_equal, cached_free, NULL);
}

void ts_tile_cache_finish(TsTileCache *cache)
{
    g_hash_table_unref(cache->table);
}

gboolean ts_tile_cache_would_keep(const TsTileLook *look)
{
    return (gint64)look->width * look->height <=
           (look->sampling != TS_SAMPLE_NEAREST ? MAX_AVERAGED_PIXELS : MAX_PIXELS);
}

static const TsCachedTile *add_cached(TsTileCache *cache, const TsTileLook *look,
                                      const TsImage *image)
{
    gsize count = (gsize)look->width * look->height;
    gsize bytes =
        sizeof(TsCachedTile) + count * sizeof(TsPixel) + look->height * sizeof(TsRowExtent);
    if (cache->bytes + bytes > MAX_BYTES) {
        g_hash_table_remove_all(cache->table);
        memset(cache->recent, 0, sizeof cache->recent);
        cache->bytes = 0;
        cache->generation++;
    }
    TsCachedTile *cached = g_malloc(bytes);
    cached->look = *look;
    cached->image = image ? ts_image_ref(image) : NULL;
    TsRowExtent *extents = (void *)(cached->pixels + count);
    cached->extents = NULL;
    for (int y = 0; y < look->height; y++) {
        TsPixel *row = cached->pixels + (gsize)y * look->width;
        ts_sample_row(look, 0, y, look->width, row);
        extents[y] = ts_row_extent(row, look->width);
        if (!extents[y].is_opaque || extents[y].to - extents[y].from < look->width)
            cached->extents = extents;
    }
    cache->bytes += bytes;
    g_hash_table_add(cache->table, cached);
    return cached;
}

const TsCachedTile *ts_tile_cache_get(TsTileCache *cache, const TsTileLook *look,
                                      const TsImage *image)
{
    const TsCachedTile **recent = &cache->recent[look_hash(look) % TS_RECENT_TILES];
    if (!*recent || !look_equal(*recent, look)) {
        const TsCachedTile *cached = g_hash_table_lookup(cache->table, look);
        *recent = cached ? cached : add_cached(cache, look, image);
    }
    return *recent;
}
