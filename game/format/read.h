/* Reads Tiled's maps, tilesets and templates, as XML or JSON, into trees of elements. A tree that
 * comes back is sound: its known attributes have the right types and its layers the right number
 * of cells. Errors are of TS_ERROR, or G_IO_ERROR_CANCELLED. The caller owns the results. */
#pragma once

#include "game/map/file.h"
#include "game/map/map.h"

#include <gio/gio.h>

/* Every field may be left zero, and the whole may be NULL. */
typedef struct {
    TsTag kind;         /* the root that is wanted; TS_TAG_OTHER takes any of the three */
    TsFileStamp *stamp; /* receives the version of the file that was read */
    GCancellable *cancellable;
    gint *progress; /* set atomically, from 0 to 1000 */
    /* With this array of GError, bad values and bad tile data are added to it and the tree still
     * comes back, with defaults in their place. Such a tree is for reports, not for saving. */
    GPtrArray *faults;
} TsReadOptions;

/* The content tells XML from JSON. `path` only names the file in messages and places. */
TsElement *ts_read_bytes(GBytes *bytes, const char *path, const TsReadOptions *options,
                         GError **error);
TsElement *ts_read_file(const char *path, const TsReadOptions *options, GError **error);

/* A library that reads from disk and from the built-in resources. */
TsLibrary *ts_read_library_new(void);

/* A missing tileset, template or image is no error here: see ts_map_asset_errors().
 * With a NULL library the map gets its own. */
TsMap *ts_read_map(const char *path, TsLibrary *library, const TsReadOptions *options,
                   GError **error);
