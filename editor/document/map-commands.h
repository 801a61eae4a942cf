/* Commands on the map as a whole. Each is one step of the history. */
#pragma once

#include "editor/document/document.h"

/* The anchor says which side stays put: 0 is left or top, 1 the middle, 2 right or bottom.
 * Objects move with the cells, and none is dropped. Fails past the limits. */
gboolean ts_resize_map(TsDocument *document, int width, int height, int anchor_x, int anchor_y,
                       GError **error);
/* To the selected cells, or with none selected to the tiles. */
void ts_crop_map(TsDocument *document);

/* Of the first tile layer; CSV if there is none. */
TsEncoding ts_map_encoding(const TsMap *map);
void ts_set_map_encoding(TsDocument *document, TsEncoding encoding);

/* Fails when the content would be past the limits of a finite map. */
gboolean ts_set_map_infinite(TsDocument *document, gboolean infinite, GError **error);

/* The absolute paths of the tilesets, templates and images that are not there, as a new array. */
GPtrArray *ts_missing_files(const TsMap *map);
/* Points the map at `found` for `missing`, and likewise for every other missing file that moved the
 * same way. Returns how many files that mended. */
guint ts_locate_file(TsDocument *document, const char *missing, const char *found);
