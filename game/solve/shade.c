#include "game/solve/shade.h"

enum { TILE_SHIFT = 5, TILE_SIDE = 1 << TILE_SHIFT };

typedef struct {
    gint64 key;
    guint room;
    TsCell corner;
    uint32_t rows[TILE_SIDE];
} Tile;

struct TsShade {
    GHashTable *tiles;
};

static gint64 key_of(guint room, TsCell cell)
{
    const gint64 column = (cell.x >> TILE_SHIFT) & 0xffff, row = (cell.y >> TILE_SHIFT) & 0xffff;
    return (gint64)room << 32 | row << 16 | column;
}

/* `tile` is the one last written to, which is likely to be the right one again. */
static Tile *add_cell(TsShade *shade, Tile *tile, guint room, TsCell cell)
{
    const gint64 key = key_of(room, cell);
    if (!tile || tile->key != key)
        tile = g_hash_table_lookup(shade->tiles, &key);
    if (!tile) {
        tile = g_new(Tile, 1);
        *tile = (Tile){key, room, {cell.x & -TILE_SIDE, cell.y & -TILE_SIDE}};
        g_hash_table_add(shade->tiles, tile);
    }
    tile->rows[cell.y & (TILE_SIDE - 1)] |= 1U << (cell.x & (TILE_SIDE - 1));
    return tile;
}

TsShade *ts_shade_new(const TsStudy *study)
{
    TsShade *shade = g_new(TsShade, 1);
    shade->tiles = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    const TsVec size = study->world->hero_size;
    Tile *tile = NULL;
    for (int32_t place = 0; place < ts_survey_count(study->survey); place++) {
        if (!ts_logic_is_ahead(study->logic, study->regions->of_place[place]))
            continue;
        const guint room = ts_survey_zone(study->survey, place)->room;
        const TsArea centres =
            ts_area_moved(ts_survey_site(study->survey, place)->corners, size.x / 2, size.y / 2);
        for (int y = ts_cell_of(centres.top); y <= ts_cell_of(centres.bottom - 1); y++) {
            for (int x = ts_cell_of(centres.left); x <= ts_cell_of(centres.right - 1); x++)
                tile = add_cell(shade, tile, room, (TsCell){x, y});
        }
    }
    return shade;
}

void ts_shade_free(TsShade *shade)
{
    g_hash_table_unref(shade->tiles);
    g_free(shade);
}

gboolean ts_shade_contains(const TsShade *shade, guint room, TsCell cell)
{
    const gint64 key = key_of(room, cell);
    const Tile *tile = g_hash_table_lookup(shade->tiles, &key);
    return tile && tile->rows[cell.y & (TILE_SIDE - 1)] >> (cell.x & (TILE_SIDE - 1)) & 1;
}

/* Takes each run of a row, with as many rows below as have all of it. */
static void add_rects(Tile tile, GArray *rects)
{
    for (int y = 0; y < TILE_SIDE; y++) {
        while (tile.rows[y]) {
            const uint32_t row = tile.rows[y], run = row & ~(row + (row & -row));
            const int left = g_bit_nth_lsf(run, -1);
            TsRect rect = {tile.corner.x + left, tile.corner.y + y,
                           g_bit_nth_msf(run, -1) + 1 - left};
            for (; y + rect.height < TILE_SIDE && (tile.rows[y + rect.height] & run) == run;
                 rect.height++)
                tile.rows[y + rect.height] &= ~run;
            g_array_append_val(rects, rect);
        }
    }
}

GArray *ts_shade_rects(const TsShade *shade, guint room)
{
    GArray *rects = g_array_new(FALSE, FALSE, sizeof(TsRect));
    GHashTableIter iter;
    Tile *tile;
    g_hash_table_iter_init(&iter, shade->tiles);
    while (g_hash_table_iter_next(&iter, (gpointer *)&tile, NULL)) {
        if (tile->room == room)
            add_rects(*tile, rects);
    }
    return rects;
}
