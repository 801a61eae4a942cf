/* Writes a tree of elements as a file. XML that was read comes back byte for byte, apart from what
 * was edited; what is new is written as Tiled writes it. Safe on any thread. */
#pragma once

#include "game/map/element.h"
#include "game/map/file.h"

typedef enum { TS_FORMAT_XML, TS_FORMAT_JSON } TsFormat;

/* JSON for .tmj, .tsj, .tj and .json, in any letter case; else XML. */
TsFormat ts_format_of_path(const char *path);

/* `losses`, if not NULL, is an array of strings that gets a sentence for each thing that the format
 * cannot carry. Paths are written as they stand. */
GBytes *ts_write_bytes(const TsElement *root, TsFormat format, GPtrArray *losses);

/* Saves a tree whose paths are relative to `folder` at `path`, in the format that its ending names,
 * rebasing the paths. `stamp` is as for ts_file_write(). */
gboolean ts_write_file(const TsElement *root, const char *folder, const char *path,
                       TsFileStamp *stamp, GPtrArray *losses, GError **error);
