/* Gives a saved map its own copies of the built-in files that it uses, so that it opens anywhere.
 * `copies` maps each built-in path to its copy, and owns both strings. Safe on any thread. */
#pragma once

#include "game/map/map.h"

/* Copies what the tree reaches and `copies` lacks to beside `map_path`, never over a file: the kit
 * into a folder of its own name, and all else into one named after the map. */
gboolean ts_built_in_copy_out(const TsElement *root, const char *folder, const char *map_path,
                              GHashTable *copies, GError **error);

/* The tree as it must read in `to_folder`, referring to the copies. */
TsElement *ts_built_in_rehouse(const TsElement *root, const char *from_folder,
                               const char *to_folder, GHashTable *copies);
/* Likewise for a snapshot; a reference to the same one if nothing changes. */
TsMap *ts_built_in_rehouse_map(const TsMap *map, const char *folder, GHashTable *copies);
