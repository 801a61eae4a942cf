#include "game/draw/play/sprites.h"

#include "game/map/path.h"
#include "game/map/property.h"

static const char *const KIT_TILESETS[] = {TS_KIT_FOLDER "/kit.tsx", TS_KIT_FOLDER "/large.tsx"};

static const char *const POSES[] = {
    [TS_POSE_STAND] = "stand",   [TS_POSE_WALK] = "walk",   [TS_POSE_ATTACK] = "attack",
    [TS_POSE_JUMP] = "jump",     [TS_POSE_CLIMB] = "climb", [TS_POSE_FLEE] = "flee",
    [TS_POSE_WINDUP] = "windup", [TS_POSE_ON] = "on",       [TS_POSE_OPEN] = "open",
    [TS_POSE_EMPTY] = "empty",
};
static const char *const FACINGS[] = {
    [TS_FACING_DOWN] = "down",
    [TS_FACING_UP] = "up",
    [TS_FACING_LEFT] = "left",
    [TS_FACING_RIGHT] = "right",
};

struct TsSprites {
    GPtrArray *tilesets, *sprites;
    GHashTable *by_name, *by_tile;
};

static const char *tile_property(const TsTile *tile, const char *name)
{
    return ts_property_value(ts_property_find(tile->element, name));
}

static guint index_of(const char *name, const char *const *names, guint count, guint fallback)
{
    for (guint i = 0; name && i < count; i++)
        if (g_ascii_strcasecmp(name, names[i]) == 0)
            return i;
    return fallback;
}

static void add_tileset(TsSprites *self, TsTileset *tileset)
{
    g_ptr_array_add(self->tilesets, tileset);
    g_autoptr(GHashTable) own = g_hash_table_new(g_str_hash, g_str_equal);
    for (const TsTile *tile = tileset->tiles; tile < tileset->tiles + tileset->tile_count; tile++) {
        const char *name = tile->element ? tile_property(tile, "sprite") : NULL;
        if (!name)
            continue;
        TsSprite *sprite = g_hash_table_lookup(own, name);
        if (!sprite) {
            sprite = g_new0(TsSprite, 1);
            sprite->name = name;
            g_ptr_array_add(self->sprites, sprite);
            g_hash_table_insert(own, (gpointer)name, sprite);
            g_hash_table_insert(self->by_name, (gpointer)name, sprite);
        }
        const guint pose =
            index_of(tile_property(tile, "pose"), POSES, G_N_ELEMENTS(POSES), TS_POSE_STAND);
        const guint facing =
            index_of(tile_property(tile, "facing"), FACINGS, TS_FACINGS, TS_ANY_FACING);
        if (!sprite->looks[pose][facing])
            sprite->looks[pose][facing] = tile;
        g_hash_table_insert(self->by_tile, (gpointer)tile, sprite);
    }
}

TsSprites *ts_sprites_new(const TsMap *map)
{
    TsSprites *self = g_new(TsSprites, 1);
    *self = (TsSprites){
        .tilesets = g_ptr_array_new_with_free_func((GDestroyNotify)ts_tileset_unref),
        .sprites = g_ptr_array_new_with_free_func(g_free),
        .by_name = g_hash_table_new(g_str_hash, g_str_equal),
        .by_tile = g_hash_table_new(NULL, NULL),
    };
    for (guint i = 0; i < G_N_ELEMENTS(KIT_TILESETS); i++)
        add_tileset(self, ts_library_tileset(map->library, KIT_TILESETS[i]));
    for (guint i = 0; i < map->tileset_count; i++)
        add_tileset(self, ts_tileset_ref(map->tilesets[i].tileset));
    return self;
}

void ts_sprites_free(TsSprites *sprites)
{
    g_hash_table_unref(sprites->by_tile);
    g_hash_table_unref(sprites->by_name);
    g_ptr_array_unref(sprites->sprites);
    g_ptr_array_unref(sprites->tilesets);
    g_free(sprites);
}

const TsSprite *ts_sprites_find(const TsSprites *sprites, const char *name)
{
    return g_hash_table_lookup(sprites->by_name, name);
}

const TsSprite *ts_sprites_of_tile(const TsSprites *sprites, const TsTile *tile)
{
    return g_hash_table_lookup(sprites->by_tile, tile);
}

static const TsTile *look_in_pose(const TsSprite *sprite, guint pose, TsFacing facing)
{
    const TsTile *const *looks = sprite->looks[pose];
    const TsTile *look = looks[facing];
    for (int other = TS_ANY_FACING; !look && other >= 0; other--)
        look = looks[other];
    return look;
}

gboolean ts_sprite_has_pose(const TsSprite *sprite, TsPose pose)
{
    return sprite && look_in_pose(sprite, pose, TS_FACING_DOWN);
}

gboolean ts_sprite_has_facings(const TsSprite *sprite)
{
    return sprite && sprite->looks[TS_POSE_STAND][TS_FACING_LEFT];
}

const TsTile *ts_sprite_look(const TsSprite *sprite, TsPose pose, TsFacing facing)
{
    if (!sprite)
        return NULL;
    const TsTile *look = look_in_pose(sprite, pose, facing);
    for (guint other = TS_POSE_STAND; !look && other <= TS_POSE_EMPTY; other++)
        look = look_in_pose(sprite, other, facing);
    return look;
}

guint ts_tile_duration_ms(const TsTile *tile)
{
    guint duration = 0;
    for (guint i = 0; i < tile->frame_count; i++)
        duration += tile->frames[i].duration_ms;
    return duration;
}
