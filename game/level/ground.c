/* Turns the tile layers into a room's ground, a chunk at a time. Cells that are empty or plainly
 * solid go through a table, on every core. The few others are then looked at one by one. */
#include "game/level/build.h"
#include "game/map/parallel.h"

#include <glib/gi18n.h>

G_STATIC_ASSERT((int)TS_GROUND_SIDE == (int)TS_CHUNK_SIDE);

/* A table's codes, which combine by or. */
enum { EMPTY = TS_GROUND_EMPTY, SOLID = TS_GROUND_SOLID, SPECIAL = 2 };
enum { CHUNKS_PER_JOB = 256 };

typedef struct {
    TsGroundChunk ground;
    guint32 special[TS_CHUNK_SIDE]; /* as ground.solid */
    guint codes;                    /* of all its cells together */
} Chunk;

/* What a special gid comes to on one layer. */
typedef struct {
    TsPlaysAs plays;
    TsRecipe *recipe; /* NULL when `ground` says it all */
    guint16 ground;
} Meaning;

typedef struct {
    TsBuild *build;
    const TsRoomSource *source;
    GArray *slots;          /* rising indices into the room's table of chunks */
    const TsRoom *old_room; /* set when the previous level's ground can be lent */
    const TsRoomSource *old_source;
    GHashTable **meanings; /* for each ground layer, by gid */
    GHashTable *unions;    /* from two patches to the one that holds both */
} Ground;

static const TsGroundLayer *layer_at(const TsRoomSource *source, guint index)
{
    return &g_array_index(source->ground_layers, TsGroundLayer, index);
}

static bool is_shifted(const TsRoomSource *source, const TsLayer *layer)
{
    const TsArea frame = ts_origin_of_cell(source, layer, (TsCell){0, 0}, 0).frame;
    return frame.left || frame.top;
}

static void list_layer(TsBuild *build, const TsLayer *layer)
{
    const TsRoomSource *source = build->source;
    const bool shifted = is_shifted(source, layer);
    guint8 *codes = g_malloc0(source->gid_count + 1), any = 0;
    for (TsGid gid = 1; gid <= source->gid_count; gid++) {
        const TsPlaysAs plays = ts_source_tile_plays_as(source, build->level->ini, layer, gid);
        if (plays.kind == TS_CLASS_NONE)
            continue;
        const bool own_shape = gid < source->gid_count &&
                               source->tile_verdicts[gid].by != TS_BY_NOTHING &&
                               ts_tile_next_shape(ts_map_tile(source->map, gid), &(guint){0});
        any |= codes[gid] =
            plays.kind == TS_CLASS_BLOCK && !own_shape && !shifted ? SOLID : SPECIAL;
    }
    if (source->gid_count == TS_LONGEST_GID_TABLE)
        any |= codes[source->gid_count] = SPECIAL;
    const TsGroundLayer entry = {layer, g_bytes_new_take(codes, source->gid_count + 1)};
    if (any)
        g_array_append_val(source->ground_layers, entry);
    else
        g_bytes_unref(entry.codes);
}

static gint32 slot_of(const TsRoom *room, int x, int y)
{
    const TsArea bounds = room->chunk_bounds;
    if (x < bounds.left || x >= bounds.right || y < bounds.top || y >= bounds.bottom)
        return TS_NONE;
    return (y - bounds.top) * (bounds.right - bounds.left) + x - bounds.left;
}

static TsCell chunk_in_slot(const TsRoom *room, gint32 slot)
{
    const gint32 width = ts_area_size(room->chunk_bounds).x;
    return (TsCell){room->chunk_bounds.left + slot % width, room->chunk_bounds.top + slot / width};
}

static void list_chunk(int x, int y, const TsGid *gids, gpointer data)
{
    static const TsGroundChunk listed;
    Ground *ground = data;
    TsRoom *room = &ground->build->room;
    const gint32 slot = slot_of(room, x, y);
    if (slot == TS_NONE || room->chunks[slot])
        return;
    room->chunks[slot] = &listed;
    g_array_append_val(ground->slots, slot);
}

static void find_lender(Ground *ground)
{
    const TsLevel *previous = ground->build->options.previous;
    const gint32 room = ground->build->room_index;
    if (!previous || room >= previous->world.room_count)
        return;
    const TsRoomSource *old = ts_level_source(previous, room);
    if (old->ground_layers->len != ground->source->ground_layers->len)
        return;
    for (guint i = 0; i < old->ground_layers->len; i++) {
        if (!g_bytes_equal(layer_at(old, i)->codes, layer_at(ground->source, i)->codes))
            return;
    }
    ground->old_source = old;
    ground->old_room = &previous->world.rooms[room];
}

static const TsGid *gids_of(const TsRoomSource *source, guint layer, TsCell chunk)
{
    return ts_cells_chunk(layer_at(source, layer)->layer->cells, chunk.x, chunk.y);
}

/* Special cells number their patches and things afresh in each level, so they are never lent. */
static bool borrow(const Ground *ground, TsCell at, Chunk **chunk)
{
    const gint32 slot = ground->old_room ? slot_of(ground->old_room, at.x, at.y) : TS_NONE;
    if (slot == TS_NONE)
        return false;
    for (guint i = 0; i < ground->source->ground_layers->len; i++) {
        if (gids_of(ground->source, i, at) != gids_of(ground->old_source, i, at))
            return false;
    }
    Chunk *old = (Chunk *)ground->old_room->chunks[slot];
    if (old && old->codes & SPECIAL)
        return false;
    *chunk = old ? g_atomic_rc_box_acquire(old) : NULL;
    return true;
}

static inline guint8 code_of(const guint8 *codes, guint32 last, TsGid gid)
{
    return codes[MIN(gid & ~TS_GID_FLAGS, last)];
}

/* One code of a row's cells, as a bit each. */
static guint32 gather_bits(const guint8 *row, int bit)
{
    guint32 bits = 0;
    for (int x = 0; x < TS_CHUNK_SIDE; x += 8) {
        guint64 eight;
        memcpy(&eight, row + x, sizeof eight);
        /* The product brings the lowest bit of each byte into the highest byte. */
        const guint64 lowest = GUINT64_FROM_LE(eight) >> bit & 0x0101010101010101U;
        bits |= (guint32)(lowest * 0x0102040810204080U >> 56) << x;
    }
    return bits;
}

static Chunk *derive(const TsRoomSource *source, TsCell at)
{
    guint8 cells[TS_CHUNK_CELLS] = {0};
    const guint32 last = source->gid_count;
    for (guint layer = 0; layer < source->ground_layers->len; layer++) {
        const TsGid *gids = gids_of(source, layer, at);
        const guint8 *codes = g_bytes_get_data(layer_at(source, layer)->codes, NULL);
        /* A chunk of one tile needs one look-up. */
        if (!gids || (code_of(codes, last, gids[0]) == EMPTY &&
                      memcmp(gids, gids + 1, (TS_CHUNK_CELLS - 1) * sizeof *gids) == 0))
            continue;
#pragma GCC unroll 8
        for (int i = 0; i < TS_CHUNK_CELLS; i++)
            cells[i] |= code_of(codes, last, gids[i]);
    }
    Chunk chunk = {0};
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        chunk.ground.solid[y] = gather_bits(cells + y * TS_CHUNK_SIDE, 0);
        chunk.special[y] = gather_bits(cells + y * TS_CHUNK_SIDE, 1);
        chunk.codes |= (chunk.ground.solid[y] ? SOLID : 0) | (chunk.special[y] ? SPECIAL : 0);
    }
    return chunk.codes ? g_atomic_rc_box_dup(sizeof chunk, &chunk) : NULL;
}

static void chunk_clear(gpointer data)
{
    g_free(((Chunk *)data)->ground.patches);
}

void ts_ground_chunk_unref(gpointer chunk)
{
    g_atomic_rc_box_release_full(chunk, chunk_clear);
}

static void derive_some(guint job, gpointer data)
{
    const Ground *ground = data;
    const TsRoom *room = &ground->build->room;
    const guint end = MIN((job + 1) * CHUNKS_PER_JOB, ground->slots->len);
    for (guint i = job * CHUNKS_PER_JOB; i < end; i++) {
        const gint32 slot = g_array_index(ground->slots, gint32, i);
        Chunk *chunk;
        if (!borrow(ground, chunk_in_slot(room, slot), &chunk))
            chunk = derive(ground->source, chunk_in_slot(room, slot));
        room->chunks[slot] = (const TsGroundChunk *)chunk;
    }
}

/* Of the shapes from `first` on. EMPTY when there is no number left for it. */
static guint16 new_patch(TsLevel *level, guint first)
{
    if (level->patches->len > G_MAXUINT16) {
        g_array_set_size(level->patch_shapes, first);
        return EMPTY;
    }
    const TsRange patch = {(int32_t)first, (int32_t)(level->patch_shapes->len - first)};
    g_array_append_val(level->patches, patch);
    return (guint16)(level->patches->len - 1);
}

/* The patch for terrain painted at cell (0, 0), or EMPTY if it does not stay within the cell. */
static guint16 patch_for(TsBuild *build, const TsCandidate *subject, const TsRecipe *recipe)
{
    GArray *shapes = build->level->patch_shapes;
    const guint first = shapes->len;
    const TsArea cell = ts_area_of_cell(0, 0);
    ts_candidate_pieces(build->source, subject, ts_build_model_piece(build, recipe), shapes);
    for (guint i = first; i < shapes->len; i++) {
        if (!ts_area_contains(cell, g_array_index(shapes, TsPiece, i).bounds)) {
            g_array_set_size(shapes, first);
            return EMPTY;
        }
    }
    const TsPiece *only = shapes->len == first + 1 ? &g_array_index(shapes, TsPiece, first) : NULL;
    if (only && only->kind == TS_CLASS_BLOCK && !only->corner_count &&
        ts_area_contains(only->bounds, cell)) {
        g_array_set_size(shapes, first);
        return SOLID;
    }
    return new_patch(build->level, first);
}

static void meaning_free(gpointer data)
{
    g_free(((Meaning *)data)->recipe);
    g_free(data);
}

static TsCandidate subject_at(const TsBuild *build, const TsLayer *layer, TsCell cell, TsGid gid,
                              TsPlaysBy by)
{
    TsCandidate subject = {build->room_index, ts_origin_of_cell(build->source, layer, cell, gid),
                           ts_map_tile(build->source->map, gid)};
    subject.origin.by = by;
    return subject;
}

static Meaning *new_meaning(TsBuild *build, const TsLayer *layer, TsCell cell, TsGid gid)
{
    Meaning *meaning = g_new0(Meaning, 1);
    meaning->plays = ts_source_tile_plays_as(build->source, build->level->ini, layer, gid);
    if (meaning->plays.kind == TS_CLASS_NONE)
        return meaning;

    TsRecipe recipe;
    TsCandidate subject = subject_at(build, layer, cell, gid, meaning->plays.by);
    ts_recipe_read(build, &subject, meaning->plays.kind, &recipe);
    if (ts_recipe_is_inert(build, &recipe)) {
        g_hash_table_add(build->source->inert, (gpointer)subject.tile);
        return meaning;
    }
    if (!ts_plays_as_sprite(meaning->plays)) {
        subject = subject_at(build, layer, (TsCell){0, 0}, gid, meaning->plays.by);
        meaning->ground = patch_for(build, &subject, &recipe);
    }
    if (meaning->ground == EMPTY)
        meaning->recipe = g_memdup2(&recipe, sizeof recipe);
    return meaning;
}

static guint16 combine(Ground *ground, guint16 a, guint16 b)
{
    if (a == SOLID || b == SOLID)
        return SOLID;
    if (a == EMPTY || b == EMPTY || a == b)
        return MAX(a, b);
    gpointer key = GUINT_TO_POINTER((guint)a << 16 | b);
    guint16 both = (guint16)GPOINTER_TO_UINT(g_hash_table_lookup(ground->unions, key));
    if (both != EMPTY)
        return both;

    TsLevel *level = ground->build->level;
    const guint first = level->patch_shapes->len;
    const TsRange parts[] = {g_array_index(level->patches, TsRange, a),
                             g_array_index(level->patches, TsRange, b)};
    for (size_t part = 0; part < G_N_ELEMENTS(parts); part++) {
        for (int32_t i = 0; i < parts[part].count; i++) {
            const TsPiece piece =
                g_array_index(level->patch_shapes, TsPiece, parts[part].first + i);
            g_array_append_val(level->patch_shapes, piece);
        }
    }
    both = new_patch(level, first);
    if (both == EMPTY)
        ts_build_refuse(ground->build, G_MAXUINT16, _("different collision shapes in cells"));
    g_hash_table_insert(ground->unions, key, GUINT_TO_POINTER(both));
    return both;
}

static guint16 add_special(Ground *ground, guint index, TsCell cell, TsGid gid)
{
    TsBuild *build = ground->build;
    const TsLayer *layer = layer_at(ground->source, index)->layer;
    Meaning *meaning = g_hash_table_lookup(ground->meanings[index], GUINT_TO_POINTER(gid));
    if (!meaning) {
        meaning = new_meaning(build, layer, cell, gid);
        g_hash_table_insert(ground->meanings[index], GUINT_TO_POINTER(gid), meaning);
    }
    if (meaning->recipe) {
        const TsCandidate subject = subject_at(build, layer, cell, gid, meaning->plays.by);
        ts_build_add(build, &subject, meaning->recipe);
    }
    return meaning->ground;
}

static void settle_cell(Ground *ground, guint layer, TsCell cell, TsGid gid, TsGroundChunk *chunk)
{
    const guint16 own = add_special(ground, layer, cell, gid);
    if (own == EMPTY)
        return;
    if (!chunk->patches)
        chunk->patches = g_new0(guint16, TS_CHUNK_CELLS);
    const int mask = TS_CHUNK_SIDE - 1;
    guint16 *patch = &chunk->patches[(cell.y & mask) * TS_CHUNK_SIDE + (cell.x & mask)];
    *patch = combine(ground, *patch, own);
}

static void settle_specials(Ground *ground, TsCell at, Chunk *chunk)
{
    const TsRoomSource *source = ground->source;
    for (guint layer = 0; layer < source->ground_layers->len; layer++) {
        const TsGid *gids = gids_of(source, layer, at);
        const guint8 *codes = g_bytes_get_data(layer_at(source, layer)->codes, NULL);
        for (int y = 0; gids && y < TS_CHUNK_SIDE; y++) {
            for (guint32 rest = chunk->special[y]; rest; rest &= rest - 1) {
                const int x = __builtin_ctz(rest);
                const TsGid gid = gids[y * TS_CHUNK_SIDE + x];
                const TsCell cell = {at.x * TS_CHUNK_SIDE + x, at.y * TS_CHUNK_SIDE + y};
                if (code_of(codes, source->gid_count, gid) == SPECIAL)
                    settle_cell(ground, layer, cell, gid, &chunk->ground);
            }
        }
    }
}

static void finish_chunks(Ground *ground)
{
    TsBuild *build = ground->build;
    const guint layers = ground->source->ground_layers->len;
    g_autoptr(GPtrArray) meanings =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (guint i = 0; i < layers; i++)
        g_ptr_array_add(meanings, g_hash_table_new_full(NULL, NULL, NULL, meaning_free));
    g_autoptr(GHashTable) unions = g_hash_table_new(NULL, NULL);
    ground->meanings = (GHashTable **)meanings->pdata;
    ground->unions = unions;

    for (guint i = 0; i < ground->slots->len; i++) {
        const gint32 slot = g_array_index(ground->slots, gint32, i);
        Chunk *chunk = (Chunk *)build->room.chunks[slot];
        if (!chunk)
            continue;
        g_ptr_array_add(build->source->chunks, chunk);
        build->source->has_walls |= chunk->codes & SOLID;
        if (chunk->codes & SPECIAL && !build->error)
            settle_specials(ground, chunk_in_slot(&build->room, slot), chunk);
    }
}

void ts_build_ground(TsBuild *build, TsRect cells)
{
    const TsMap *map = build->source->map;
    for (guint i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind == TS_LAYER_TILES)
            list_layer(build, &map->layers[i]);
    }
    const TsRect chunks = ts_chunks_of(cells);
    build->room.chunk_bounds =
        ts_area_at((TsVec){chunks.x, chunks.y}, (TsVec){chunks.width, chunks.height});
    build->room.chunks = g_new0(const TsGroundChunk *, (gsize)chunks.width *chunks.height);

    g_autoptr(GArray) slots = g_array_new(FALSE, FALSE, sizeof(gint32));
    Ground ground = {build, build->source, slots};
    for (guint i = 0; i < build->source->ground_layers->len; i++)
        ts_cells_foreach_chunk(layer_at(build->source, i)->layer->cells, list_chunk, &ground);
    g_array_sort(slots, ts_compare_ints);
    find_lender(&ground);
    ts_parallel_for((slots->len + CHUNKS_PER_JOB - 1) / CHUNKS_PER_JOB, derive_some, &ground);
    finish_chunks(&ground);
}
