#include "game/draw/sprites.h"

#include <string.h>

enum {
    MAX_BYTES = 32 << 20,
    MAX_PIXELS = 192 * 192,
    /* Averaging costs as much as the source is large, so its results are kept up to a larger size.
     */
    MAX_AVERAGED_PIXELS = 4 << 20,
};

G_STATIC_ASSERT(sizeof(TsLook) == sizeof(gpointer) + 8 * sizeof(int));

static guint look_hash(gconstpointer key)
{
    const TsLook *look = key;
    guint64 mixed = (guintptr)look->source.origin + ((guint64)look->width << 44) +
                    ((guint64)look->height << 54) + (guint64)look->tint * 977 +
                    (guint)look->source.step_x;
    mixed *= 0x9e3779b97f4a7c15U;
    return (guint)((mixed ^ mixed >> 32) * 0x9e3779b97f4a7c15U >> 32);
}

static gboolean look_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(TsLook)) == 0;
}

static void sprite_free(gpointer data)
{
    TsSprite *sprite = data;
    g_clear_pointer(&sprite->image, ts_image_unref);
    g_free(sprite);
}

void ts_sprites_init(TsSprites *sprites)
{
    sprites->table = g_hash_table_new_full(look_hash, look_equal, sprite_free, NULL);
}

void ts_sprites_finish(TsSprites *sprites)
{
    g_hash_table_unref(sprites->table);
}

gboolean ts_sprites_would_keep(const TsLook *look)
{
    return (gint64)look->width * look->height <=
           (look->sampling != TS_SAMPLE_NEAREST ? MAX_AVERAGED_PIXELS : MAX_PIXELS);
}

static const TsSprite *add_sprite(TsSprites *sprites, const TsLook *look, const TsImage *image)
{
    gsize count = (gsize)look->width * look->height;
    gsize bytes = sizeof(TsSprite) + count * sizeof(TsPixel) + look->height * sizeof(TsRowExtent);
    if (sprites->bytes + bytes > MAX_BYTES) {
        g_hash_table_remove_all(sprites->table);
        memset(sprites->recent, 0, sizeof sprites->recent);
        sprites->bytes = 0;
        sprites->generation++;
    }
    TsSprite *sprite = g_malloc(bytes);
    sprite->look = *look;
    sprite->image = image ? ts_image_ref(image) : NULL;
    TsRowExtent *extents = (void *)(sprite->pixels + count);
    sprite->extents = NULL;
    for (int y = 0; y < look->height; y++) {
        TsPixel *row = sprite->pixels + (gsize)y * look->width;
        ts_sample_row(look, 0, y, look->width, row);
        extents[y] = ts_row_extent(row, look->width);
        if (!extents[y].is_opaque || extents[y].to - extents[y].from < look->width)
            sprite->extents = extents;
    }
    sprites->bytes += bytes;
    g_hash_table_add(sprites->table, sprite);
    return sprite;
}

const TsSprite *ts_sprites_get(TsSprites *sprites, const TsLook *look, const TsImage *image)
{
    const TsSprite **recent = &sprites->recent[look_hash(look) % TS_RECENT_SPRITES];
    if (!*recent || !look_equal(*recent, look)) {
        const TsSprite *sprite = g_hash_table_lookup(sprites->table, look);
        *recent = sprite ? sprite : add_sprite(sprites, look, image);
    }
    return *recent;
}
