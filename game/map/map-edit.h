/* Makes the next snapshot of a map. Layers and objects are named as in the snapshot that the edit
 * began from, and the elements handed out are editable until it is finished.
 *
 *     TsMapEdit *edit = ts_map_edit_begin(map);
 *     ts_cells_set(ts_map_edit_cells(edit, layer->key), x, y, gid);
 *     g_autoptr(TsMap) next = ts_map_edit_finish(edit);
 */
#pragma once

#include "game/map/map.h"
#include "game/map/tile-data.h"

typedef struct TsMapEdit TsMapEdit;

/* The root of a map with no layers or tilesets, as Tiled would write it. */
TsElement *ts_map_root_new(const TsGrid *grid);

TsMapEdit *ts_map_edit_begin(const TsMap *map);
/* Frees the edit. */
TsMap *ts_map_edit_finish(TsMapEdit *edit);
void ts_map_edit_abandon(TsMapEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsMapEdit, ts_map_edit_abandon)

/* The snapshot that the edit began from. */
const TsMap *ts_map_edit_base(const TsMapEdit *edit);
TsElement *ts_map_edit_root(TsMapEdit *edit);

/* Layers added in this edit can be named too. Key 0 is the map, as the parent of layers. */
TsElement *ts_map_edit_layer(TsMapEdit *edit, TsKey layer);
TsCells *ts_map_edit_cells(TsMapEdit *edit, TsKey layer);

/* A new empty layer with the next id, the map's size and the encoding of its other layers, to be
 * handed to ts_map_edit_insert_layer(). */
TsElement *ts_map_edit_new_layer(TsMapEdit *edit, TsLayerKind kind, const char *name);
/* Takes over `layer`. `position` counts the parent's layers from the bottom; G_MAXUINT is the top.
 * Returns the layer's key. */
TsKey ts_map_edit_insert_layer(TsMapEdit *edit, TsKey parent, guint position, TsElement *layer);
/* Takes the layer out and returns it, to be dropped or inserted elsewhere. */
TsElement *ts_map_edit_take_layer(TsMapEdit *edit, TsKey layer) G_GNUC_WARN_UNUSED_RESULT;

TsElement *ts_map_edit_object(TsMapEdit *edit, TsObjectRef object);
/* Appends an <object> that has only the next id. */
TsElement *ts_map_edit_add_object(TsMapEdit *edit, TsKey layer);
/* Takes effect at the finish, so that the other objects keep their places until then. */
void ts_map_edit_remove_object(TsMapEdit *edit, TsObjectRef object);

/* Each moves the map's counter on, past every id in use if the counter was stale. */
guint32 ts_map_edit_next_object_id(TsMapEdit *edit);
guint32 ts_map_edit_next_layer_id(TsMapEdit *edit);

/* The first gid of the tileset in this map, adding it if the map lacks it: by reference if it has a
 * file, else as a copy. */
guint32 ts_map_edit_use_tileset(TsMapEdit *edit, const TsTileset *tileset);
