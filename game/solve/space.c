#include "game/solve/space.h"

enum { CHUNK_SHIFT = 4, CHUNK_SIDE = 1 << CHUNK_SHIFT };

struct TsChunk {
    int32_t room, column, row;
    GArray *fixtures; /* NULL for none */
    bool cut[CHUNK_SIDE * CHUNK_SIDE];
    TsRange cells[CHUNK_SIDE * CHUNK_SIDE];
};

static guint chunk_hash(gconstpointer data)
{
    const int32_t *key = data;
    return (guint)key[0] * 0x9E3779B1U + (guint)key[1] * 40503U + (guint)key[2];
}

static gboolean chunk_equal(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, 3 * sizeof(int32_t)) == 0;
}

static void chunk_free(gpointer data)
{
    TsChunk *chunk = data;
    g_clear_pointer(&chunk->fixtures, g_array_unref);
    g_free(chunk);
}

TsSpace *ts_space_new(const TsWorld *world, const TsMover *body, GArray *fixtures, TsBudget *budget)
{
    TsSpace *space = g_new(TsSpace, 1);
    *space = (TsSpace){
        .body = *body,
        .zones = g_array_new(FALSE, FALSE, sizeof(TsZone)),
        .marks = g_array_new(FALSE, FALSE, sizeof(int32_t)),
        .fixtures = fixtures,
        .carver = ts_carver_new(world, body),
        .chunks = g_hash_table_new_full(chunk_hash, chunk_equal, chunk_free, NULL),
        .budget = budget,
    };
    return space;
}

void ts_space_free(TsSpace *space)
{
    g_array_unref(space->zones);
    g_array_unref(space->marks);
    g_array_unref(space->fixtures);
    ts_carver_free(space->carver);
    g_hash_table_unref(space->chunks);
    g_free(space);
}

static TsChunk *find_chunk(TsSpace *space, int32_t room, TsVec cell)
{
    const int32_t key[] = {room, cell.x >> CHUNK_SHIFT, cell.y >> CHUNK_SHIFT};
    if (!space->recent || !chunk_equal(space->recent, key))
        space->recent = g_hash_table_lookup(space->chunks, key);
    return space->recent;
}

static TsChunk *add_chunk(TsSpace *space, int32_t room, TsVec cell)
{
    TsChunk *chunk = g_new0(TsChunk, 1);
    chunk->room = room;
    chunk->column = cell.x >> CHUNK_SHIFT;
    chunk->row = cell.y >> CHUNK_SHIFT;
    g_hash_table_add(space->chunks, chunk);

    const int32_t side = CHUNK_SIDE * TS_CELL;
    const TsArea area =
        ts_area_at((TsVec){chunk->column * side, chunk->row * side}, (TsVec){side, side + 1});
    for (guint i = 0; i < space->fixtures->len; i++) {
        const TsFixture *fixture = &g_array_index(space->fixtures, TsFixture, i);
        if (fixture->room != room || !ts_area_overlaps(fixture->corners, area))
            continue;
        if (!chunk->fixtures)
            chunk->fixtures = g_array_new(FALSE, FALSE, sizeof(TsFixture));
        g_array_append_vals(chunk->fixtures, fixture, 1);
    }
    ts_budget_spend(space->budget, 4 + space->fixtures->len / 32);
    return chunk;
}

static size_t cell_index(TsVec cell)
{
    return (cell.y & (CHUNK_SIDE - 1)) * CHUNK_SIDE + (cell.x & (CHUNK_SIDE - 1));
}

static TsVec cell_of(TsVec corner)
{
    return (TsVec){ts_cell_of(corner.x), ts_cell_of(corner.y)};
}

static TsRange cut_cell(TsSpace *space, int32_t room, TsVec cell)
{
    TsChunk *chunk = find_chunk(space, room, cell);
    if (!chunk)
        chunk = add_chunk(space, room, cell);
    const size_t index = cell_index(cell);
    if (!chunk->cut[index]) {
        const int32_t first = (int32_t)space->zones->len;
        const guint64 work =
            ts_carver_cut(space->carver, room, cell, chunk->fixtures, space->zones, space->marks);
        space->has_holes |= work == TS_CELL_TOO_INTRICATE;
        ts_budget_spend(space->budget, work);
        chunk->cut[index] = true;
        chunk->cells[index] = (TsRange){first, (int32_t)space->zones->len - first};
    }
    return chunk->cells[index];
}

int32_t ts_space_find(TsSpace *space, TsSpot spot)
{
    const TsRange zones = cut_cell(space, spot.room, cell_of(spot.corner));
    for (int32_t zone = zones.first; zone < zones.first + zones.count; zone++) {
        if (ts_area_overlaps(ts_space_zone(space, zone)->corners, ts_area_of_point(spot.corner)))
            return zone;
    }
    return TS_NONE;
}

void ts_space_neighbours(TsSpace *space, int32_t zone, GArray *neighbours)
{
    const int32_t room = ts_space_zone(space, zone)->room;
    const TsArea own = ts_space_zone(space, zone)->corners;
    const TsArea strips[] = {
        [TS_SIDE_LEFT] = {own.left - 1, own.top, own.left, own.bottom},
        [TS_SIDE_RIGHT] = {own.right, own.top, own.right + 1, own.bottom},
        [TS_SIDE_ABOVE] = {own.left, own.top - 1, own.right, own.top},
        [TS_SIDE_BELOW] = {own.left, own.bottom, own.right, own.bottom + 1},
    };
    g_array_set_size(neighbours, 0);
    for (TsBoxSide side = TS_SIDE_LEFT; side <= TS_SIDE_BELOW; side++) {
        const TsRange zones = cut_cell(space, room, cell_of(ts_area_corner(strips[side])));
        for (int32_t other = zones.first; other < zones.first + zones.count; other++) {
            if (ts_area_overlaps(ts_space_zone(space, other)->corners, strips[side]))
                g_array_append_vals(neighbours, &(TsNeighbour){other, side}, 1);
        }
    }
}

static void keep_within(const TsSpace *space, TsRange range, int32_t room, TsArea corners,
                        GArray *zones)
{
    for (int32_t index = range.first; index < range.first + range.count; index++) {
        const TsZone *zone = ts_space_zone(space, index);
        if (zone->room == room && ts_area_overlaps(zone->corners, corners))
            g_array_append_val(zones, index);
    }
}

void ts_space_within(TsSpace *space, int32_t room, TsArea corners, GArray *zones)
{
    g_array_set_size(zones, 0);
    if (ts_area_is_empty(corners))
        return;
    const TsVec first = cell_of(ts_area_corner(corners));
    const TsVec last = cell_of((TsVec){corners.right - 1, corners.bottom - 1});
    const int64_t cells = (int64_t)(last.x - first.x + 1) * (last.y - first.y + 1);
    ts_budget_spend(space->budget, 1 + MIN(cells, space->zones->len) / 8);
    if (cells > space->zones->len) {
        keep_within(space, (TsRange){0, (int32_t)space->zones->len}, room, corners, zones);
        return;
    }
    for (TsVec cell = first; cell.y <= last.y; cell.y++) {
        for (cell.x = first.x; cell.x <= last.x; cell.x++) {
            const TsChunk *chunk = find_chunk(space, room, cell);
            if (chunk)
                keep_within(space, chunk->cells[cell_index(cell)], room, corners, zones);
        }
    }
}

bool ts_space_has(const TsSpace *space, int32_t flag)
{
    for (guint zone = 0; zone < space->zones->len; zone++) {
        if (ts_space_zone(space, (int32_t)zone)->flags & flag)
            return true;
    }
    return false;
}

const GArray *ts_space_fixtures_near(TsSpace *space, int32_t zone)
{
    const TsZone *own = ts_space_zone(space, zone);
    return find_chunk(space, own->room, cell_of(ts_area_corner(own->corners)))->fixtures;
}
