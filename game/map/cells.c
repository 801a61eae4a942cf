#include "game/map/cells.h"

/* Chunks are grouped in blocks, which are shared too. Without them, the first write to a copy of a
 * large layer would have to copy a pointer for every chunk. */
enum { BLOCK_BITS = 4, BLOCK_SIDE = 16, BLOCK_CHUNKS = 256 };

typedef struct {
    gatomicrefcount refs;
    TsGid gids[TS_CHUNK_CELLS];
} Chunk;

typedef struct {
    gatomicrefcount refs;
    Chunk *chunks[BLOCK_CHUNKS];
} Block;

typedef struct {
    int x, y;
    Block *block;
} BlockSlot;

struct TsCells {
    guint count;
    BlockSlot *slots; /* sorted by y, then x */
};

static const TsGid no_gids[TS_CHUNK_CELLS];

static Chunk *chunk_new(const TsGid *gids)
{
    Chunk *chunk = g_new(Chunk, 1);
    g_atomic_ref_count_init(&chunk->refs);
    memcpy(chunk->gids, gids, sizeof chunk->gids);
    return chunk;
}

static Chunk *chunk_ref(Chunk *chunk)
{
    if (chunk)
        g_atomic_ref_count_inc(&chunk->refs);
    return chunk;
}

static void chunk_unref(Chunk *chunk)
{
    if (chunk && g_atomic_ref_count_dec(&chunk->refs))
        g_free(chunk);
}

static Block *block_new(const Block *like)
{
    Block *block = g_new0(Block, 1);
    g_atomic_ref_count_init(&block->refs);
    for (int i = 0; like && i < BLOCK_CHUNKS; i++)
        block->chunks[i] = chunk_ref(like->chunks[i]);
    return block;
}

static void block_unref(Block *block)
{
    if (!g_atomic_ref_count_dec(&block->refs))
        return;
    for (int i = 0; i < BLOCK_CHUNKS; i++)
        chunk_unref(block->chunks[i]);
    g_free(block);
}

/* Where the block is, or would go. */
static guint slot_position(const TsCells *cells, int x, int y)
{
    guint low = 0, high = cells->count;
    while (low < high) {
        const guint middle = (low + high) / 2;
        const BlockSlot *slot = &cells->slots[middle];
        if (slot->y < y || (slot->y == y && slot->x < x))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static Block *find_block(const TsCells *cells, int x, int y)
{
    const guint at = slot_position(cells, x, y);
    if (at == cells->count || cells->slots[at].x != x || cells->slots[at].y != y)
        return NULL;
    return cells->slots[at].block;
}

static int index_in_block(int chunk_x, int chunk_y)
{
    return (chunk_y & (BLOCK_SIDE - 1)) * BLOCK_SIDE + (chunk_x & (BLOCK_SIDE - 1));
}

static int index_in_chunk(int x, int y)
{
    return (y & (TS_CHUNK_SIDE - 1)) * TS_CHUNK_SIDE + (x & (TS_CHUNK_SIDE - 1));
}

/* The chunk's place in a block that only this grid holds. */
static Chunk **own_chunk_place(TsCells *cells, int chunk_x, int chunk_y)
{
    const int x = chunk_x >> BLOCK_BITS, y = chunk_y >> BLOCK_BITS;
    const guint at = slot_position(cells, x, y);
    if (!find_block(cells, x, y)) {
        cells->slots = g_renew(BlockSlot, cells->slots, cells->count + 1);
        memmove(cells->slots + at + 1, cells->slots + at,
                (cells->count++ - at) * sizeof(BlockSlot));
        cells->slots[at] = (BlockSlot){x, y, block_new(NULL)};
    }
    Block *shared = cells->slots[at].block;
    if (!g_atomic_ref_count_compare(&shared->refs, 1)) {
        cells->slots[at].block = block_new(shared);
        block_unref(shared);
    }
    return &cells->slots[at].block->chunks[index_in_block(chunk_x, chunk_y)];
}

TsCells *ts_cells_new(void)
{
    return g_new0(TsCells, 1);
}

const TsCells *ts_cells_none(void)
{
    static const TsCells none;
    return &none;
}

TsCells *ts_cells_copy(const TsCells *cells)
{
    TsCells *copy = ts_cells_new();
    copy->count = cells->count;
    copy->slots = g_memdup2(cells->slots, cells->count * sizeof(BlockSlot));
    for (guint i = 0; i < copy->count; i++)
        g_atomic_ref_count_inc(&copy->slots[i].block->refs);
    return copy;
}

void ts_cells_free(TsCells *cells)
{
    if (!cells)
        return;
    for (guint i = 0; i < cells->count; i++)
        block_unref(cells->slots[i].block);
    g_free(cells->slots);
    g_free(cells);
}

const TsGid *ts_cells_chunk(const TsCells *cells, int chunk_x, int chunk_y)
{
    const Block *block = find_block(cells, chunk_x >> BLOCK_BITS, chunk_y >> BLOCK_BITS);
    const Chunk *chunk = block ? block->chunks[index_in_block(chunk_x, chunk_y)] : NULL;
    return chunk ? chunk->gids : NULL;
}

static const TsGid *gids_of(const TsCells *cells, int chunk_x, int chunk_y)
{
    const TsGid *gids = ts_cells_chunk(cells, chunk_x, chunk_y);
    return gids ? gids : no_gids;
}

TsGid *ts_cells_edit_chunk(TsCells *cells, int chunk_x, int chunk_y)
{
    Chunk **place = own_chunk_place(cells, chunk_x, chunk_y);
    Chunk *shared = *place;
    if (!shared || !g_atomic_ref_count_compare(&shared->refs, 1)) {
        *place = chunk_new(shared ? shared->gids : no_gids);
        chunk_unref(shared);
    }
    return (*place)->gids;
}

TsGid ts_cells_get(const TsCells *cells, int x, int y)
{
    return gids_of(cells, x >> TS_CHUNK_BITS, y >> TS_CHUNK_BITS)[index_in_chunk(x, y)];
}

void ts_cells_set(TsCells *cells, int x, int y, TsGid gid)
{
    if (ts_cells_get(cells, x, y) != gid)
        ts_cells_edit_chunk(cells, x >> TS_CHUNK_BITS, y >> TS_CHUNK_BITS)[index_in_chunk(x, y)] =
            gid;
}

TsRect ts_chunks_of(TsRect rect)
{
    if (ts_rect_is_empty(rect))
        return (TsRect){0};
    const int x = rect.x >> TS_CHUNK_BITS, y = rect.y >> TS_CHUNK_BITS;
    return (TsRect){x, y, ((rect.x + rect.width - 1) >> TS_CHUNK_BITS) - x + 1,
                    ((rect.y + rect.height - 1) >> TS_CHUNK_BITS) - y + 1};
}

/* Walks the parts into which chunks cut a rectangle. Start with only `whole` set. */
typedef struct {
    TsRect whole, part;
    int chunk_x, chunk_y;
    gsize offset; /* of the part's first cell in the whole, row by row */
} Cut;

static gboolean next_part(Cut *cut)
{
    const TsRect whole = cut->whole;
    int x = cut->part.x + cut->part.width, y = cut->part.y;
    if (ts_rect_is_empty(cut->part)) {
        x = whole.x;
        y = whole.y;
    } else if (x == whole.x + whole.width) {
        x = whole.x;
        y += cut->part.height;
    }
    if (!ts_rect_contains(whole, x, y))
        return FALSE;
    cut->chunk_x = x >> TS_CHUNK_BITS;
    cut->chunk_y = y >> TS_CHUNK_BITS;
    cut->part = ts_rect_intersection(whole, ts_chunk_rect(cut->chunk_x, cut->chunk_y));
    cut->offset = (gsize)(y - whole.y) * whole.width + (x - whole.x);
    return TRUE;
}

void ts_cells_read(const TsCells *cells, TsRect rect, TsGid *gids)
{
    for (Cut cut = {.whole = rect}; next_part(&cut);) {
        const TsGid *from =
            gids_of(cells, cut.chunk_x, cut.chunk_y) + index_in_chunk(cut.part.x, cut.part.y);
        for (gsize row = 0; row < (gsize)cut.part.height; row++)
            memcpy(gids + cut.offset + row * rect.width, from + row * TS_CHUNK_SIDE,
                   cut.part.width * sizeof(TsGid));
    }
}

static void write_part(TsCells *cells, const Cut *cut, const TsGid *from, gsize stride)
{
    const gsize start = index_in_chunk(cut->part.x, cut->part.y), rows = cut->part.height;
    const gsize row_bytes = cut->part.width * sizeof(TsGid);
    const TsGid *old = gids_of(cells, cut->chunk_x, cut->chunk_y) + start;
    gsize row = 0;
    while (row < rows && !memcmp(old + row * TS_CHUNK_SIDE, from + row * stride, row_bytes))
        row++;
    if (row == rows)
        return;
    TsGid *to = ts_cells_edit_chunk(cells, cut->chunk_x, cut->chunk_y) + start;
    for (; row < rows; row++)
        memcpy(to + row * TS_CHUNK_SIDE, from + row * stride, row_bytes);
}

void ts_cells_write(TsCells *cells, TsRect rect, const TsGid *gids)
{
    for (Cut cut = {.whole = rect}; next_part(&cut);)
        write_part(cells, &cut, gids + cut.offset, rect.width);
}

void ts_cells_fill(TsCells *cells, TsRect rect, TsGid gid)
{
    if (!gid && !cells->count)
        return;
    /* Every chunk that is covered whole becomes this one. */
    Chunk *full = chunk_new(no_gids);
    for (int i = 0; i < TS_CHUNK_CELLS; i++)
        full->gids[i] = gid;
    for (Cut cut = {.whole = rect}; next_part(&cut);) {
        if (cut.part.width * cut.part.height < TS_CHUNK_CELLS) {
            write_part(cells, &cut, full->gids, 0);
        } else if (gid || ts_cells_chunk(cells, cut.chunk_x, cut.chunk_y)) {
            Chunk **place = own_chunk_place(cells, cut.chunk_x, cut.chunk_y);
            chunk_unref(*place);
            *place = gid ? chunk_ref(full) : NULL;
        }
    }
    chunk_unref(full);
}

void ts_cells_foreach_chunk(const TsCells *cells, TsChunkFunc func, gpointer data)
{
    for (guint at = 0; at < cells->count; at++) {
        const BlockSlot *slot = &cells->slots[at];
        for (int i = 0; i < BLOCK_CHUNKS; i++)
            if (slot->block->chunks[i])
                func(slot->x * BLOCK_SIDE + i % BLOCK_SIDE, slot->y * BLOCK_SIDE + i / BLOCK_SIDE,
                     slot->block->chunks[i]->gids, data);
    }
}

static void compare_blocks(const BlockSlot *where, const Block *before, const Block *after,
                           TsChunkChangeFunc func, gpointer data)
{
    for (int i = 0; before != after && i < BLOCK_CHUNKS; i++) {
        const TsGid *old = before && before->chunks[i] ? before->chunks[i]->gids : no_gids;
        const TsGid *new = after && after->chunks[i] ? after->chunks[i]->gids : no_gids;
        if (old != new &&memcmp(old, new, sizeof no_gids) != 0)
            func(where->x * BLOCK_SIDE + i % BLOCK_SIDE, where->y * BLOCK_SIDE + i / BLOCK_SIDE,
                 old, new, data);
    }
}

void ts_cells_foreach_change(const TsCells *before, const TsCells *after, TsChunkChangeFunc func,
                             gpointer data)
{
    if (before == after)
        return;
    before = before ? before : ts_cells_none();
    after = after ? after : ts_cells_none();
    for (guint i = 0; i < after->count; i++) {
        const BlockSlot *slot = &after->slots[i];
        compare_blocks(slot, find_block(before, slot->x, slot->y), slot->block, func, data);
    }
    for (guint i = 0; i < before->count; i++) {
        const BlockSlot *slot = &before->slots[i];
        if (!find_block(after, slot->x, slot->y))
            compare_blocks(slot, slot->block, NULL, func, data);
    }
}

static void note_change(int chunk_x, int chunk_y, const TsGid *before, const TsGid *after,
                        gpointer equal)
{
    *(gboolean *)equal = FALSE;
}

gboolean ts_cells_equal(const TsCells *a, const TsCells *b)
{
    gboolean equal = TRUE;
    ts_cells_foreach_change(a, b, note_change, &equal);
    return equal;
}

static void grow_bounds(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    TsRect *bounds = data;
    const TsRect rect = ts_chunk_rect(chunk_x, chunk_y);
    if (ts_rect_equal(ts_rect_intersection(*bounds, rect), rect))
        return;
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        const TsGid *row = gids + y * TS_CHUNK_SIDE;
        int left = 0, right = TS_CHUNK_SIDE;
        while (left < right && !row[left])
            left++;
        while (left < right && !row[right - 1])
            right--;
        if (left < right)
            *bounds = ts_rect_union(*bounds, (TsRect){rect.x + left, rect.y + y, right - left, 1});
    }
}

TsRect ts_cells_bounds(const TsCells *cells)
{
    TsRect bounds = {0};
    ts_cells_foreach_chunk(cells, grow_bounds, &bounds);
    return bounds;
}
