#include "editor/document/region.h"

#include "editor/document/lattice.h"
#include "game/map/size-limits.h"

TsRect ts_paintable_rect(const TsGrid *grid)
{
    if (!grid->infinite)
        return (TsRect){0, 0, grid->width, grid->height};
    enum { FAR = TS_MAX_CELL_COORDINATE - TS_MAX_MAP_SIDE };
    return (TsRect){-FAR, -FAR, 2 * FAR, 2 * FAR};
}

TsRect ts_rect_between(TsCell a, TsCell b)
{
    return (TsRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
}

static TsCell cell_of_chunk(int chunk_x, int chunk_y, int index)
{
    return (TsCell){chunk_x * TS_CHUNK_SIDE + index % TS_CHUNK_SIDE,
                    chunk_y * TS_CHUNK_SIDE + index / TS_CHUNK_SIDE};
}

/* NULL is an empty chunk. */
static gboolean is_all(const TsGid *gids, TsGid gid)
{
    return gids ? gids[0] == gid && !memcmp(gids, gids + 1, (TS_CHUNK_CELLS - 1) * sizeof(TsGid))
                : gid == 0;
}

typedef struct {
    TsCellFunc func;
    gpointer data;
} Visit;

static void visit_chunk(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    const Visit *visit = data;
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (gids[i])
            visit->func(cell_of_chunk(chunk_x, chunk_y, i), gids[i], visit->data);
    }
}

void ts_region_foreach(const TsCells *cells, TsCellFunc func, gpointer data)
{
    ts_cells_foreach_chunk(cells, visit_chunk, &(Visit){func, data});
}

/* Gathers whole chunks that follow each other in a row, as one fill stores them all once. */
typedef struct {
    TsCells *cells;
    TsGid gid;
    TsRect run;
} Filler;

static void flush(Filler *filler)
{
    if (!ts_rect_is_empty(filler->run))
        ts_cells_fill(filler->cells, filler->run, filler->gid);
    filler->run = (TsRect){0};
}

static void fill_chunk(Filler *filler, int chunk_x, int chunk_y)
{
    TsRect rect = ts_chunk_rect(chunk_x, chunk_y);
    if (rect.y != filler->run.y || rect.x != filler->run.x + filler->run.width)
        flush(filler);
    filler->run = ts_rect_union(filler->run, rect);
}

static void paint_chunk(int chunk_x, int chunk_y, const TsGid *mask, gpointer data)
{
    Filler *filler = data;
    if (mask[0] && is_all(mask, mask[0])) {
        fill_chunk(filler, chunk_x, chunk_y);
        return;
    }
    TsGid gids[TS_CHUNK_CELLS];
    ts_cells_read(filler->cells, ts_chunk_rect(chunk_x, chunk_y), gids);
    for (int i = 0; i < TS_CHUNK_CELLS; i++)
        gids[i] = mask[i] ? filler->gid : gids[i];
    ts_cells_write(filler->cells, ts_chunk_rect(chunk_x, chunk_y), gids);
}

void ts_region_paint(TsCells *cells, const TsCells *mask, TsGid gid)
{
    Filler filler = {cells, gid};
    ts_cells_foreach_chunk(mask, paint_chunk, &filler);
    flush(&filler);
}

typedef struct {
    TsCells *cells;
    const TsCells *source;
    TsRect clip;
    TsCell by;
} Merge;

static void take_chunk(int chunk_x, int chunk_y, const TsGid *mask, gpointer data)
{
    const Merge *merge = data;
    const TsGid *from = ts_cells_chunk(merge->source, chunk_x, chunk_y);
    if (!from)
        return;
    TsGid gids[TS_CHUNK_CELLS];
    for (int i = 0; i < TS_CHUNK_CELLS; i++)
        gids[i] = mask[i] ? from[i] : 0;
    ts_cells_write(merge->cells, ts_chunk_rect(chunk_x, chunk_y), gids);
}

TsCells *ts_region_within(const TsCells *cells, const TsCells *mask)
{
    TsCells *taken = ts_cells_new();
    ts_cells_foreach_chunk(mask, take_chunk, &(Merge){taken, cells});
    return taken;
}

static void overlay_chunk(int chunk_x, int chunk_y, const TsGid *top, gpointer data)
{
    const Merge *merge = data;
    TsRect rect = ts_chunk_rect(chunk_x, chunk_y);
    rect.x += merge->by.x;
    rect.y += merge->by.y;
    TsRect part = ts_rect_intersection(rect, merge->clip);
    if (ts_rect_is_empty(part))
        return;
    TsGid gids[TS_CHUNK_CELLS];
    ts_cells_read(merge->cells, part, gids);
    for (int y = 0; y < part.height; y++) {
        const TsGid *from = top + (part.y - rect.y + y) * TS_CHUNK_SIDE + part.x - rect.x;
        TsGid *row = gids + y * part.width;
        for (int x = 0; x < part.width; x++)
            row[x] = from[x] ? from[x] : row[x];
    }
    ts_cells_write(merge->cells, part, gids);
}

void ts_region_overlay(TsCells *cells, const TsCells *top, TsRect clip)
{
    ts_cells_foreach_chunk(top, overlay_chunk, &(Merge){cells, NULL, clip});
}

typedef struct {
    TsCells *cells;
    const TsGrid *grid;
    TsCell from, to;
} Shift;

static void shift_cell(TsCell cell, TsGid gid, gpointer data)
{
    const Shift *shift = data;
    cell = ts_cell_shift(shift->grid, cell, shift->from, shift->to);
    ts_cells_set(shift->cells, cell.x, cell.y, gid);
}

TsCells *ts_region_shift(const TsCells *cells, const TsGrid *grid, TsCell from, TsCell to)
{
    if (ts_cell_equal(from, to))
        return ts_cells_copy(cells);
    TsCells *moved = ts_cells_new();
    if (ts_grid_is_staggered(grid) &&
        ts_grid_is_shifted(grid, from) != ts_grid_is_shifted(grid, to)) {
        ts_region_foreach(cells, shift_cell, &(Shift){moved, grid, from, to});
        return moved;
    }
    TsRect anywhere = {G_MININT / 4, G_MININT / 4, G_MAXINT / 2, G_MAXINT / 2};
    Merge merge = {moved, NULL, anywhere, {to.x - from.x, to.y - from.y}};
    ts_cells_foreach_chunk(cells, overlay_chunk, &merge);
    return moved;
}

typedef struct {
    TsCells *cells;
    TsGidFunc func;
    gpointer data;
    TsGid last, last_result;
} Mapping;

static void map_chunk(int chunk_x, int chunk_y, const TsGid *old, gpointer data)
{
    Mapping *mapping = data;
    TsGid gids[TS_CHUNK_CELLS];
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (old[i] && old[i] != mapping->last) {
            mapping->last = old[i];
            mapping->last_result = mapping->func(old[i], mapping->data);
        }
        gids[i] = old[i] ? mapping->last_result : 0;
    }
    ts_cells_write(mapping->cells, ts_chunk_rect(chunk_x, chunk_y), gids);
}

TsCells *ts_region_map(const TsCells *cells, TsGidFunc func, gpointer data)
{
    TsCells *result = ts_cells_copy(cells);
    ts_cells_foreach_chunk(cells, map_chunk, &(Mapping){result, func, data});
    return result;
}

static gboolean is_whole_match(const TsCells *cells, TsCell chunk, TsGid gid, TsRect bounds)
{
    TsRect rect = ts_chunk_rect(chunk.x, chunk.y);
    return ts_rect_equal(ts_rect_intersection(rect, bounds), rect) &&
           is_all(ts_cells_chunk(cells, chunk.x, chunk.y), gid);
}

static void mark_same(Filler *mask, const TsCells *cells, TsCell chunk, TsGid gid, TsRect bounds)
{
    if (is_whole_match(cells, chunk, gid, bounds)) {
        fill_chunk(mask, chunk.x, chunk.y);
        return;
    }
    TsRect part = ts_rect_intersection(ts_chunk_rect(chunk.x, chunk.y), bounds);
    TsGid gids[TS_CHUNK_CELLS];
    ts_cells_read(cells, part, gids);
    for (int i = 0; i < part.width * part.height; i++)
        gids[i] = gids[i] == gid;
    ts_cells_write(mask->cells, part, gids);
}

TsCells *ts_region_same(const TsCells *cells, TsCell start, TsRect bounds)
{
    Filler mask = {ts_cells_new(), 1};
    TsGid gid = ts_cells_get(cells, start.x, start.y);
    TsRect chunks = ts_chunks_of(bounds);
    for (int y = chunks.y; y < chunks.y + chunks.height; y++) {
        for (int x = chunks.x; x < chunks.x + chunks.width; x++)
            mark_same(&mask, cells, (TsCell){x, y}, gid, bounds);
    }
    flush(&mask);
    return mask.cells;
}

/* A flood goes cell by cell, but takes a chunk that matches throughout in one stride. */
typedef enum { CHUNK_UNSEEN, CHUNK_MIXED, CHUNK_WHOLE, CHUNK_TAKEN } ChunkState;

typedef struct {
    const TsCells *cells;
    const TsGrid *grid;
    TsGid gid;
    TsRect bounds, chunks;
    guint8 *states;
    TsCells *mask;
    GArray *front; /* of TsCell, taken but not yet spread from */
} Flood;

static guint8 *chunk_state(Flood *flood, TsCell cell)
{
    TsCell chunk = {cell.x >> TS_CHUNK_BITS, cell.y >> TS_CHUNK_BITS};
    guint8 *state = &flood->states[(gsize)(chunk.y - flood->chunks.y) * flood->chunks.width +
                                   chunk.x - flood->chunks.x];
    if (*state == CHUNK_UNSEEN)
        *state = is_whole_match(flood->cells, chunk, flood->gid, flood->bounds) ? CHUNK_WHOLE
                                                                                : CHUNK_MIXED;
    return state;
}

static void reach(Flood *flood, TsCell cell)
{
    if (!ts_rect_contains(flood->bounds, cell.x, cell.y))
        return;
    guint8 *state = chunk_state(flood, cell);
    if (*state == CHUNK_WHOLE) {
        *state = CHUNK_TAKEN;
        g_array_append_val(flood->front, cell);
    } else if (*state == CHUNK_MIXED && !ts_cells_get(flood->mask, cell.x, cell.y) &&
               ts_cells_get(flood->cells, cell.x, cell.y) == flood->gid) {
        ts_cells_set(flood->mask, cell.x, cell.y, 1);
        g_array_append_val(flood->front, cell);
    }
}

static void spread_from_cell(Flood *flood, TsCell cell)
{
    TsCell neighbours[TS_MAX_NEIGHBOURS];
    guint count = ts_cell_neighbours(flood->grid, cell, neighbours);
    for (guint i = 0; i < count; i++)
        reach(flood, neighbours[i]);
}

static void spread_from_chunk(Flood *flood, TsCell cell)
{
    enum { LAST = TS_CHUNK_SIDE - 1 };
    static const struct {
        TsCell start, along, out;
    } sides[] = {
        {{0, 0}, {1, 0}, {0, -1}},
        {{0, LAST}, {1, 0}, {0, 1}},
        {{0, 0}, {0, 1}, {-1, 0}},
        {{LAST, 0}, {0, 1}, {1, 0}},
    };
    for (guint side = 0; side < G_N_ELEMENTS(sides); side++) {
        TsCell edge = {(cell.x & ~LAST) + sides[side].start.x,
                       (cell.y & ~LAST) + sides[side].start.y};
        TsCell beyond = {edge.x + sides[side].out.x, edge.y + sides[side].out.y};
        if (!ts_rect_contains(flood->bounds, beyond.x, beyond.y))
            continue;
        if (*chunk_state(flood, beyond) != CHUNK_MIXED) {
            reach(flood, beyond);
            continue;
        }
        for (int i = 0; i < TS_CHUNK_SIDE; i++)
            spread_from_cell(flood, (TsCell){edge.x + i * sides[side].along.x,
                                             edge.y + i * sides[side].along.y});
    }
}

TsCells *ts_region_flood(const TsCells *cells, const TsGrid *grid, TsCell start, TsRect bounds)
{
    TsRect chunks = ts_chunks_of(bounds);
    g_autofree guint8 *states = g_new0(guint8, (gsize)chunks.width * chunks.height);
    g_autoptr(GArray) front = g_array_new(FALSE, FALSE, sizeof(TsCell));
    TsGid gid = ts_cells_get(cells, start.x, start.y);
    Flood flood = {cells, grid, gid, bounds, chunks, states, ts_cells_new(), front};
    reach(&flood, start);
    while (front->len) {
        TsCell cell = g_array_index(front, TsCell, front->len - 1);
        g_array_set_size(front, front->len - 1);
        if (*chunk_state(&flood, cell) == CHUNK_TAKEN)
            spread_from_chunk(&flood, cell);
        else
            spread_from_cell(&flood, cell);
    }
    Filler filler = {flood.mask, 1};
    for (int i = 0; i < chunks.width * chunks.height; i++) {
        if (states[i] == CHUNK_TAKEN)
            fill_chunk(&filler, chunks.x + i % chunks.width, chunks.y + i / chunks.width);
    }
    flush(&filler);
    return flood.mask;
}
