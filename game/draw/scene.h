/* What to draw of a map. A scene borrows all that it points to. With only `map` set, it is every
 * visible layer as tmxrasterizer would draw it. */
#pragma once

#include "game/map/map.h"

/* Each function may be NULL, and may be called on several threads at once. */
typedef struct {
    /* Replaces the layer's own visibility. */
    gboolean (*shows_layer)(const TsLayer *layer, gpointer data);
    /* The gid to draw in place of a cell's own, which is never 0; 0 leaves the cell out. */
    TsGid (*cell)(const TsLayer *layer, TsCell cell, TsGid gid, gpointer data);
    /* Asked only about visible objects. */
    gboolean (*shows_object)(const TsLayer *layer, guint index, gpointer data);
    gpointer data;
} TsSceneHooks;

typedef struct {
    const TsMap *map;
    guint first_layer, layer_count; /* a range of map->layers; a count of 0 runs to the top */
    TsKey focus;                    /* if not 0, layers outside this layer or group are dimmed */
    gboolean hides_shapes;          /* leaves out the objects that are neither tiles nor text */
    gboolean has_parallax;
    TsPoint eye; /* with parallax, the point of the picture in the middle of the view */
    TsSceneHooks hooks;
} TsScene;

gboolean ts_scene_shows_layer(const TsScene *scene, const TsLayer *layer);
/* How far the layer is moved in the picture, by its offset and by parallax. */
TsPoint ts_scene_layer_offset(const TsScene *scene, const TsLayer *layer);

/* The picture's box round the map's cells, without layer offsets. */
TsBox ts_map_cells_box(const TsMap *map);
/* The same, grown by layer offsets: the whole picture. */
TsBox ts_map_picture_box(const TsMap *map);
/* A box of that size, where tmxrasterizer puts it. */
TsBox ts_map_render_box(const TsMap *map);
