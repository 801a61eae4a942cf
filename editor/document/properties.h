/* Changes the attributes, class and custom properties of several owners at once. Each call is one
 * step of the history, and quick changes to the same thing join into one. */
#pragma once

#include "editor/document/document.h"
#include "game/map/property.h"

typedef enum {
    TS_OWNER_MAP,
    TS_OWNER_LAYER,
    TS_OWNER_OBJECTS, /* the selected ones */
    TS_OWNER_TILESET,
    TS_OWNER_TILES,
} TsOwnerKind;

typedef struct {
    TsOwnerKind kind;
    TsKey key; /* of the layer, or of a <tileset> embedded in the document: tileset-document.h */
    const guint32 *tile_ids;
    guint tile_count;
} TsOwners;

/* A new array of the owners' elements; a tile that has none gives NULL. */
GPtrArray *ts_owners_elements(TsDocument *document, TsOwners owners);

/* Any attribute of tag.h, spelt as in the file: "name", "visible", "locked", "opacity", "x"...
 * NULL removes it, which makes an instance follow its template. A value that the file could not
 * hold is refused with a notice. The map's size and `infinite` are in map-commands.h. */
void ts_owners_set_attribute(TsDocument *document, TsOwners owners, const char *name,
                             const char *value);
void ts_owners_set_class(TsDocument *document, TsOwners owners, const char *class_name);

void ts_owners_set_property(TsDocument *document, TsOwners owners, const char *name,
                            TsPropertyType type, const char *value);
void ts_owners_remove_property(TsDocument *document, TsOwners owners, const char *name);
void ts_owners_rename_property(TsDocument *document, TsOwners owners, const char *name,
                               const char *new_name);

/* For all else, such as enums, members of classes and items of lists: `func` gets each owner's
 * editable element. Calls with the same `topic` join; NULL never does. */
typedef void (*TsOwnerFunc)(TsElement *owner, gpointer data);
void ts_owners_edit(TsDocument *document, TsOwners owners, const char *label, const char *topic,
                    TsOwnerFunc func, gpointer data);

/* Within such a function. A <tile> exists only while it has something to say, as in Tiled. */
void ts_tileset_edit_tile(TsElement *tileset, guint32 id, TsOwnerFunc func, gpointer data);

/* The words of the selected text objects, and an attribute of their <text>. */
void ts_texts_set(TsDocument *document, const char *text);
void ts_texts_set_attribute(TsDocument *document, const char *name, const char *value);

/* FALSE, with a notice, for text that XML cannot hold. */
gboolean ts_text_may_be_stored(TsDocument *document, const char *text);
