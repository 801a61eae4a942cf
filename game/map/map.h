/* A map at one moment: a tree of elements with a typed view on top. It never changes, so undo, play
 * and worker threads just hold a reference; map-edit.h makes the next one, sharing all that did not
 * change. Everything reached through a map lives as long as the map. */
#pragma once

#include "game/map/layer.h"

typedef struct {
    const TsElement *element; /* the map's own <tileset> child */
    guint32 first_gid;
    const TsTileset *tileset;
} TsMapTileset;

typedef struct {
    const TsElement *root;
    const char *folder; /* absolute; what its paths are relative to */
    TsLibrary *library;
    TsGrid grid;
    TsColor background; /* 0 for none */
    guint tileset_count;
    const TsMapTileset *tilesets; /* by rising first gid */
    guint layer_count;
    const TsLayer *layers; /* all of them, bottom to top, each group before what it holds */
} TsMap;

/* A map's object, by position in one snapshot. */
typedef struct {
    const TsLayer *layer; /* NULL for no object */
    guint index;
} TsObjectRef;

/* Never fails: what cannot be read becomes a stand-in with an error. */
TsMap *ts_map_new(const TsElement *root, const char *folder, TsLibrary *library);
/* The snapshot of an edited tree, at a cost that follows what changed since `map`. */
TsMap *ts_map_with_root(const TsMap *map, const TsElement *root);
/* The same tree, with its tilesets, templates and images got from the library again. */
TsMap *ts_map_reload_assets(const TsMap *map);
TsMap *ts_map_ref(const TsMap *map);
void ts_map_unref(TsMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsMap, ts_map_unref)

/* These ignore a gid's flags, and give NULL for 0 or when nothing has it. */
const TsMapTileset *ts_map_tileset_of(const TsMap *map, TsGid gid);
const TsTile *ts_map_tile(const TsMap *map, TsGid gid);
/* NULL and 0 when the map does not list the tileset. */
const TsMapTileset *ts_map_find_tileset(const TsMap *map, const TsTileset *tileset);
TsGid ts_map_gid_of(const TsMap *map, const TsTile *tile);
/* Whether every gid stands for the same tile in both, on the same grid. */
gboolean ts_map_same_tiles(const TsMap *a, const TsMap *b);

const TsLayer *ts_map_find_layer(const TsMap *map, TsKey key);
/* These two look through every object. */
TsObjectRef ts_map_find_object(const TsMap *map, TsKey key);
TsObjectRef ts_map_find_object_by_id(const TsMap *map, guint32 id);

/* A finite map's size, or the smallest rectangle round an infinite one's tiles (it may be empty).
 */
TsRect ts_map_bounds(const TsMap *map);

/* The absolute paths of the tilesets, templates and images that it uses, readable or not, each
 * once, as a new array of strings. */
GPtrArray *ts_map_asset_paths(const TsMap *map);
/* The errors of those that could not be read, as a new array of GError that the map owns. */
GPtrArray *ts_map_asset_errors(const TsMap *map);
