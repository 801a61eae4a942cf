/* A rectangle of cells as little-endian gids in base64, compressed or not. */
#pragma once

#include "game/map/tile-data.h"

/* Holds the compressors, which cost more to make than a chunk does to pack. One thread at a time.
 */
typedef struct TsPacker TsPacker;

/* `level` is a map's compressionlevel: -1 for the usual one. */
TsPacker *ts_packer_new(TsEncoding encoding, int level);
void ts_packer_free(TsPacker *packer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsPacker, ts_packer_free)

typedef enum {
    TS_UNPACK_OK,
    TS_UNPACK_DAMAGED,
    TS_UNPACK_TOO_SHORT,
    TS_UNPACK_TOO_LONG,
    TS_UNPACK_NO_MEMORY,
} TsUnpackResult;

/* Never unpacks more than the rectangle holds. `count` gets the number of cells found. */
TsUnpackResult ts_packer_read(TsPacker *packer, TsSpan text, TsRect rect, TsCells *cells,
                              gsize *count);
void ts_packer_write(TsPacker *packer, GString *out, const TsCells *cells, TsRect rect);
