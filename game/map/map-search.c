/* Finds things in a snapshot. */
#include "game/map/map.h"

const TsMapTileset *ts_map_tileset_of(const TsMap *map, TsGid gid)
{
    const TsGid number = gid & ~TS_GID_FLAGS;
    guint low = 0, high = number ? map->tileset_count : 0;
    while (low < high) {
        const guint middle = (low + high) / 2;
        if (map->tilesets[middle].first_gid <= number)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? &map->tilesets[low - 1] : NULL;
}

const TsTile *ts_map_tile(const TsMap *map, TsGid gid)
{
    const TsMapTileset *entry = ts_map_tileset_of(map, gid);
    return entry ? ts_tileset_tile(entry->tileset, (gid & ~TS_GID_FLAGS) - entry->first_gid) : NULL;
}

const TsMapTileset *ts_map_find_tileset(const TsMap *map, const TsTileset *tileset)
{
    for (guint i = 0; i < map->tileset_count; i++) {
        const TsTileset *listed = map->tilesets[i].tileset;
        /* A tileset that was read again, or edited, is still the same one. */
        if (tileset->path ? !g_strcmp0(listed->path, tileset->path)
                          : !listed->path &&
                                ts_element_key(listed->element) == ts_element_key(tileset->element))
            return &map->tilesets[i];
    }
    return NULL;
}

TsGid ts_map_gid_of(const TsMap *map, const TsTile *tile)
{
    const TsMapTileset *entry = ts_map_find_tileset(map, tile->tileset);
    return entry ? entry->first_gid + tile->id : 0;
}

const TsLayer *ts_map_find_layer(const TsMap *map, TsKey key)
{
    for (guint i = 0; i < map->layer_count; i++)
        if (map->layers[i].key == key)
            return &map->layers[i];
    return NULL;
}

/* The first object for which `matches` is true. */
static TsObjectRef search(const TsMap *map, gboolean (*matches)(const TsObject *, gpointer),
                          gpointer data)
{
    for (guint l = 0; l < map->layer_count; l++) {
        const TsLayer *layer = &map->layers[l];
        for (guint p = 0; p < layer->page_count; p++)
            for (guint i = 0; i < layer->pages[p]->count; i++)
                if (matches(&layer->pages[p]->objects[i], data))
                    return (TsObjectRef){layer, layer->page_starts[p] + i};
    }
    return (TsObjectRef){0};
}

static gboolean has_key(const TsObject *object, gpointer key)
{
    return ts_object_key(object) == GPOINTER_TO_UINT(key);
}

static gboolean has_id(const TsObject *object, gpointer id)
{
    return object->id == GPOINTER_TO_UINT(id);
}

TsObjectRef ts_map_find_object(const TsMap *map, TsKey key)
{
    return search(map, has_key, GUINT_TO_POINTER(key));
}

TsObjectRef ts_map_find_object_by_id(const TsMap *map, guint32 id)
{
    return id ? search(map, has_id, GUINT_TO_POINTER(id)) : (TsObjectRef){0};
}

TsRect ts_map_bounds(const TsMap *map)
{
    if (!map->grid.infinite)
        return (TsRect){0, 0, map->grid.width, map->grid.height};
    TsRect bounds = {0};
    for (guint i = 0; i < map->layer_count; i++)
        if (map->layers[i].cells)
            bounds = ts_rect_union(bounds, ts_cells_bounds(map->layers[i].cells));
    return bounds;
}

typedef struct {
    GHashTable *seen;
    GPtrArray *paths, *errors; /* either may be NULL */
} Assets;

/* Returns whether it is new. */
static gboolean note_asset(Assets *assets, const char *path, const GError *error)
{
    if (path && !g_hash_table_add(assets->seen, (char *)path))
        return FALSE;
    if (path && assets->paths)
        g_ptr_array_add(assets->paths, g_strdup(path));
    if (error && assets->errors)
        g_ptr_array_add(assets->errors, (GError *)error);
    return TRUE;
}

static void note_image(Assets *assets, const TsImage *image)
{
    if (image)
        note_asset(assets, ts_image_path(image), ts_image_error(image));
}

static void note_tileset(Assets *assets, const TsTileset *tileset)
{
    if (!tileset || !note_asset(assets, tileset->path, tileset->error))
        return;
    const GPtrArray *images = ts_tileset_images(tileset);
    for (guint i = 0; i < images->len; i++)
        note_image(assets, images->pdata[i]);
}

static gboolean note_template(const TsObject *object, gpointer assets)
{
    const TsTemplate *template = object->template;
    if (template && note_asset(assets, template->path, template->error))
        note_tileset(assets, template->tileset);
    return FALSE;
}

static void list_assets(const TsMap *map, GPtrArray *paths, GPtrArray *errors)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    Assets assets = {seen, paths, errors};
    for (guint i = 0; i < map->tileset_count; i++)
        note_tileset(&assets, map->tilesets[i].tileset);
    for (guint i = 0; i < map->layer_count; i++)
        note_image(&assets, map->layers[i].image);
    search(map, note_template, &assets);
}

GPtrArray *ts_map_asset_paths(const TsMap *map)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    list_assets(map, paths, NULL);
    return paths;
}

GPtrArray *ts_map_asset_errors(const TsMap *map)
{
    GPtrArray *errors = g_ptr_array_new();
    list_assets(map, NULL, errors);
    return errors;
}
