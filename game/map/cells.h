/* A boundless grid of gids, stored in chunks that exist only where something is painted.
 * A copy shares every chunk and takes its own on the first write, so copies are nearly free,
 * and two chunks at the same address hold the same cells. Any thread may read a grid that
 * nobody writes. */
#pragma once

#include "game/map/geometry.h"

typedef guint32 TsGid; /* a tile's number in the map, under four flags; 0 is no tile */

#define TS_GID_FLIP_X 0x80000000U
#define TS_GID_FLIP_Y 0x40000000U
#define TS_GID_FLIP_DIAGONAL 0x20000000U /* applies first; on hexagonal maps, a turn of 60° */
#define TS_GID_TURN_120 0x10000000U      /* hexagonal maps only */
#define TS_GID_FLAGS 0xf0000000U

enum { TS_CHUNK_BITS = 5, TS_CHUNK_SIDE = 32, TS_CHUNK_CELLS = 1024 };

typedef struct TsCells TsCells;

TsCells *ts_cells_new(void);
/* An empty grid that nobody owns. */
const TsCells *ts_cells_none(void);
TsCells *ts_cells_copy(const TsCells *cells);
void ts_cells_free(TsCells *cells);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsCells, ts_cells_free)

TsGid ts_cells_get(const TsCells *cells, int x, int y);
void ts_cells_set(TsCells *cells, int x, int y, TsGid gid);

/* `gids` holds rect.width * rect.height values, row by row. A write that changes nothing in a
 * chunk leaves it shared. */
void ts_cells_read(const TsCells *cells, TsRect rect, TsGid *gids);
void ts_cells_write(TsCells *cells, TsRect rect, const TsGid *gids);
void ts_cells_fill(TsCells *cells, TsRect rect, TsGid gid);

/* The smallest rectangle round all tiles. Its cost follows the number of chunks. */
TsRect ts_cells_bounds(const TsCells *cells);
gboolean ts_cells_equal(const TsCells *a, const TsCells *b);

/* Chunk (x, y) holds, row by row, the cells from (x, y) * TS_CHUNK_SIDE on.
 * NULL stands for an empty chunk; a chunk that exists may be empty too. */
const TsGid *ts_cells_chunk(const TsCells *cells, int chunk_x, int chunk_y);
TsGid *ts_cells_edit_chunk(TsCells *cells, int chunk_x, int chunk_y);

static inline TsRect ts_chunk_rect(int chunk_x, int chunk_y)
{
    return (TsRect){chunk_x * TS_CHUNK_SIDE, chunk_y * TS_CHUNK_SIDE, TS_CHUNK_SIDE, TS_CHUNK_SIDE};
}

/* The chunks that a rectangle of cells touches. */
TsRect ts_chunks_of(TsRect rect);

/* Both walks go in a fixed order, which is not reading order. */
typedef void (*TsChunkFunc)(int chunk_x, int chunk_y, const TsGid *gids, gpointer data);
void ts_cells_foreach_chunk(const TsCells *cells, TsChunkFunc func, gpointer data);

/* Calls `func` for each chunk whose cells differ, skipping what the grids share at no cost.
 * Either grid may be NULL for empty; the chunks that `func` gets are never NULL. */
typedef void (*TsChunkChangeFunc)(int chunk_x, int chunk_y, const TsGid *before, const TsGid *after,
                                  gpointer data);
void ts_cells_foreach_change(const TsCells *before, const TsCells *after, TsChunkChangeFunc func,
                             gpointer data);
