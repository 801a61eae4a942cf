/* Brings tiles and objects into a map from another one, or from another snapshot of itself. */
#pragma once

#include "game/map/map-edit.h"

/* Whether they are one tileset, perhaps read at different times; all copies of the kit are one. */
gboolean ts_tileset_is_same(const TsTileset *a, const TsTileset *b);
/* The tile's gid in the map, or 0 if the map lacks its tileset. */
TsGid ts_transfer_known_gid(const TsMap *map, const TsTile *tile);

/* Lives no longer than its edit, or than the tilesets that it is shown. */
typedef struct TsTransfer TsTransfer;

TsTransfer *ts_transfer_new(TsMapEdit *edit);
void ts_transfer_free(TsTransfer *transfer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTransfer, ts_transfer_free)

/* These add the tilesets that the map lacks. */
TsGid ts_transfer_tile(TsTransfer *transfer, const TsTile *tile);
/* A new grid of the same tiles. */
TsCells *ts_transfer_cells(TsTransfer *transfer, const TsMap *source, const TsCells *cells);
/* Appends a copy of an object that shows `tile` (or NULL) and whose paths start from `folder`.
 * It gets a new id, and is editable until the edit is finished. */
TsElement *ts_transfer_object(TsTransfer *transfer, TsKey layer, const TsElement *object,
                              const TsTile *tile, const char *folder);

/* Points the object properties in a tree at new ids: `ids` maps old to new. Links to other objects
 * are cut unless `keep_others`. */
void ts_relink(TsElement *element, GHashTable *ids, gboolean keep_others);
/* Adds to such a table that `object` now stands for the one with the old id. */
void ts_note_new_id(GHashTable *ids, guint32 old_id, const TsElement *object);
