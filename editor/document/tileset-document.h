/* Tilesets as things to edit. A tileset's file opens as a document whose map holds nothing but that
 * tileset, embedded. So one set of commands serves both kinds of tileset, and history, saving and
 * drafts are those of a map. */
#pragma once

#include "editor/document/document.h"

/* Whether the document is a tileset's file. ts_document_open() opens those too. */
gboolean ts_document_is_tileset(TsDocument *self);

/* The document in which one of the map's tilesets is edited, and the key that names it there: the
 * map's own if it is embedded, else one that the map's document owns, follows and saves with
 * itself. Fails for a tileset that is unreadable or still built in. */
TsDocument *ts_document_edit_tileset(TsDocument *self, const TsTileset *tileset, TsKey *key,
                                     GError **error);
/* The tileset whose <tileset> child of the map has that key, or NULL. */
const TsMapTileset *ts_find_tileset(const TsMap *map, TsKey key);

/* The commands below are each one step of the history. */

/* Refers to a TSX or JSON tileset, by absolute path. */
gboolean ts_tilesets_add_file(TsDocument *document, const char *path, GError **error);
/* Embeds a tileset whose paths are absolute. Returns its key. */
TsKey ts_tilesets_embed(TsDocument *document, const TsElement *tileset);
/* Writes an embedded tileset as a file, and refers to that instead. */
gboolean ts_tilesets_export(TsDocument *document, TsKey key, const char *path, GError **error);
/* Its tiles go too, from cells and as objects. */
void ts_tilesets_remove(TsDocument *document, TsKey key);
/* A tileset that has grown may have run into the gids of the next. If that keeps this tile out of
 * the map, moves the later tilesets' gids on. */
void ts_tilesets_make_room(TsDocument *document, const TsTile *tile);
