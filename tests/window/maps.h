/* Small maps for window tests, and reading back what the program saved. */
#pragma once

#include "game/format/read.h"
#include "tests/window/drive.h"

/* Writes a map of 8 by 6 cells of 16 px with a sheet of 4 by 4 tiles, "tiles.png", whose last tile
 * is the terrain Snow. Its layers are Floor, Things (which holds `objects`) and Roof. Returns the
 * path. */
char *ts_write_small_map(const char *name, const char *objects);

/* Presses Ctrl+S in a modified map that has a file, and reads that once it is written. */
TsMap *ts_save_and_read(TsDrive *drive, const char *path);
const TsLayer *ts_layer_called(const TsMap *map, const char *name);
TsGid ts_gid_at(const TsMap *map, const char *layer, int x, int y);
