/* The tilesets, templates and images that maps refer to, each read once and shared between maps and
 * threads. Paths are absolute. Every getter returns a new reference, and for a file that cannot be
 * read returns a stand-in that holds the error. Get a library from game/format/read.h. */
#pragma once

#include "game/map/tileset.h"

typedef struct {
    const char *path, *folder;
    const GError *error;      /* why the file could not be read, or NULL */
    const TsElement *object;  /* NULL with an error */
    const TsTileset *tileset; /* the template's own, which the map may not list; or NULL */
    const TsTile *tile;
} TsTemplate;

TsTemplate *ts_template_ref(const TsTemplate *template);
void ts_template_unref(TsTemplate *template);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTemplate, ts_template_unref)

typedef TsElement *(*TsReadFunc)(const char *path, TsTag kind, GError **error);

TsLibrary *ts_library_new(TsReadFunc read);
TsLibrary *ts_library_ref(TsLibrary *library);
void ts_library_unref(TsLibrary *library);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsLibrary, ts_library_unref)

TsTileset *ts_library_tileset(TsLibrary *library, const char *path);
/* The tileset that a <tileset> element in a file in `folder` embeds or refers to. */
TsTileset *ts_library_tileset_of(TsLibrary *library, const TsElement *tileset, const char *folder);
TsTemplate *ts_library_template(TsLibrary *library, const char *path);
/* The picture of an <image> element in a file in `folder`; NULL if it names none. */
TsImage *ts_library_image(TsLibrary *library, const TsElement *image, const char *folder);

/* After either of these, ts_map_reload_assets() gives a map that shows the change. */

/* The file has changed: read it, and what is built on it, again when next asked. */
void ts_library_forget(TsLibrary *library, const char *path);
/* Stands `root` in for the tileset's file while it has unsaved edits; NULL goes back to the file.
 */
void ts_library_override_tileset(TsLibrary *library, const char *path, const TsElement *root);
