/* The sizes past which a file is refused. Below them, time and memory follow the content. */
#pragma once

enum {
    TS_MAX_FILE_BYTES = 1 << 30,
    TS_MAX_JSON_BYTES = 64 << 20,
    TS_MAX_MAP_SIDE = 65536,
    TS_MAX_CELLS = 1 << 28,
    TS_MAX_OBJECTS = 2000000,
    TS_MAX_NESTING = 128,
    TS_MAX_IMAGE_SIDE = 16384,
    TS_MAX_TILESET_TILES = 1 << 20,
    /* How far from the origin a cell can lie, so that sums of coordinates fit an int. */
    TS_MAX_CELL_COORDINATE = 1 << 24,
};
