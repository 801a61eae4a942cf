#include "editor/document/joining.h"

#include "editor/document/document-private.h"
#include "editor/document/kit.h"
#include "editor/document/region.h"
#include "editor/document/terrain.h"

/* A chunk, the cells next to it that may have to change, and their own neighbours. */
enum { RIM = 2, SIDE = TS_CHUNK_SIDE + 2 * RIM };
/* Marks a tile that others join up with but that keeps its look, such as a slope. */
enum { FIXED = 0x80, MAX_FAMILIES = FIXED - 1 };

typedef struct {
    guint32 tile_for[256]; /* by the neighbours that count, a bit each in Wang order */
    guint32 labelled;
} Family;

typedef struct {
    const TsTileset *tileset;
    guint8 *family_of; /* by tile id, from 1 */
    GArray *families;
} Kin;

typedef struct {
    const Kin *kin;
    guint32 first_gid;
    TsCells *cells;
    TsRect bounds;
} Mending;

static void clear_kin(Kin *kin)
{
    g_free(kin->family_of);
    g_clear_pointer(&kin->families, g_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Kin, clear_kin)

static void add_family(Kin *kin, const TsTerrainSet *set)
{
    const TsTileset *tileset = kin->tileset;
    const TsTile *labelled = NULL;
    guint8 number = (guint8)(kin->families->len + 1);
    for (guint i = 0; !labelled && i < tileset->tile_count; i++) {
        if (!g_strcmp0(ts_tile_text(&tileset->tiles[i], "palette.terrain"), set->name))
            labelled = &tileset->tiles[i];
    }
    if (!labelled || number > MAX_FAMILIES)
        return;
    Family family = {.labelled = labelled->id};
    for (guint i = 0; i < G_N_ELEMENTS(family.tile_for); i++)
        family.tile_for[i] = labelled->id;
    kin->family_of[labelled->id] = number;
    for (const TsTerrainTile *tile = set->tiles; tile < set->tiles + set->tile_count; tile++) {
        guint neighbours = 0;
        for (guint place = 0; place < TS_WANG_PLACES; place++)
            neighbours |= (ts_wang_color(tile->id, place) != 0) << place;
        if (!tile->flags)
            family.tile_for[neighbours] = tile->tile->id;
        kin->family_of[tile->tile->id] = number;
    }
    for (guint i = 0; i < tileset->tile_count; i++) {
        if (!g_strcmp0(ts_tile_text(&tileset->tiles[i], "palette.joins"), set->name))
            kin->family_of[tileset->tiles[i].id] = number | FIXED;
    }
    g_array_append_val(kin->families, family);
}

static gboolean has_families(const TsTileset *tileset)
{
    if (!ts_element_find(tileset->element, TS_TAG_WANGSETS) || !tileset->image)
        return FALSE;
    for (guint i = 0; i < tileset->tile_count; i++) {
        if (ts_tile_text(&tileset->tiles[i], "palette.terrain"))
            return TRUE;
    }
    return FALSE;
}

/* FALSE for a tileset in which nothing joins. */
static gboolean find_kin(Kin *kin, const TsTileset *tileset)
{
    if (!has_families(tileset))
        return FALSE;
    *kin =
        (Kin){tileset, g_new0(guint8, tileset->id_span), g_array_new(FALSE, FALSE, sizeof(Family))};
    g_autoptr(GPtrArray) sets = ts_terrain_sets(tileset);
    for (guint i = 0; i < sets->len; i++)
        add_family(kin, sets->pdata[i]);
    return TRUE;
}

const TsTile *ts_join_labelled_tile(const TsTile *tile)
{
    g_auto(Kin) kin = {0};
    guint8 number = find_kin(&kin, tile->tileset) ? kin.family_of[tile->id] : 0;
    if (!number || number & FIXED)
        return tile;
    return ts_tileset_tile(tile->tileset, g_array_index(kin.families, Family, number - 1).labelled);
}

static guint8 family_of(const Mending *mending, TsGid gid)
{
    guint32 id = (gid & ~TS_GID_FLAGS) - mending->first_gid;
    return id < mending->kin->tileset->id_span ? mending->kin->family_of[id] : 0;
}

static TsGid labelled_gid(TsGid gid, gpointer data)
{
    const Mending *mending = data;
    guint8 number = family_of(mending, gid);
    if (!number || number & FIXED)
        return gid;
    return mending->first_gid + g_array_index(mending->kin->families, Family, number - 1).labelled;
}

TsCells *ts_join_flatten(TsDocument *document, const TsCells *cells)
{
    const TsMap *map = document->map;
    TsCells *flat = ts_cells_copy(cells);
    for (guint i = 0; i < map->tileset_count && !document->leaves_unjoined; i++) {
        g_auto(Kin) kin = {0};
        if (!find_kin(&kin, map->tilesets[i].tileset))
            continue;
        g_autoptr(TsCells) joined = flat;
        flat = ts_region_map(joined, labelled_gid, &(Mending){&kin, map->tilesets[i].first_gid});
    }
    return flat;
}

/* A corner counts only between two edges that do. */
static guint neighbours_of(const guint8 *at)
{
    static const int steps[] = {-SIDE, 1 - SIDE, 1, SIDE + 1, SIDE, SIDE - 1, -1, -SIDE - 1};
    guint all = 0;
    for (guint i = 0; i < G_N_ELEMENTS(steps); i++)
        all |= ((at[steps[i]] & ~FIXED) == *at) << i;
    guint edges = all & 0x55;
    return edges | (all & edges << 1 & (edges >> 1 | edges << 7));
}

/* Returns whether any cell needs a look. */
static gboolean mark_stale(const Mending *mending, const TsGid *before, const TsGid *after,
                           guint8 *stale)
{
    gboolean any = FALSE;
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        if (before[i] == after[i] ||
            !(family_of(mending, before[i]) | family_of(mending, after[i])))
            continue;
        guint8 *centre = stale + (i / TS_CHUNK_SIDE + RIM) * SIDE + i % TS_CHUNK_SIDE + RIM;
        for (int row = -1; row <= 1; row++)
            memset(centre + row * SIDE - 1, TRUE, 3);
        any = TRUE;
    }
    return any;
}

static void mend_chunk(int chunk_x, int chunk_y, const TsGid *before, const TsGid *after,
                       gpointer data)
{
    const Mending *mending = data;
    guint8 stale[SIDE * SIDE] = {0}, families[SIDE * SIDE];
    if (!mark_stale(mending, before, after, stale))
        return;
    TsRect area = {chunk_x * TS_CHUNK_SIDE - RIM, chunk_y * TS_CHUNK_SIDE - RIM, SIDE, SIDE};
    TsRect inside = ts_rect_intersection(area, mending->bounds);
    if (ts_rect_is_empty(inside))
        return;
    TsGid gids[SIDE * SIDE];
    ts_cells_read(mending->cells, area, gids);
    /* Whatever touches the map's edge goes on beyond it. */
    TsCell first = {inside.x - area.x, inside.y - area.y};
    for (int y = 0; y < SIDE; y++) {
        const TsGid *row = gids + CLAMP(y, first.y, first.y + inside.height - 1) * SIDE;
        for (int x = 0; x < SIDE; x++)
            families[y * SIDE + x] =
                family_of(mending, row[CLAMP(x, first.x, first.x + inside.width - 1)]);
    }
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (!stale[i] || !families[i] || families[i] & FIXED || !family_of(mending, gids[i]))
            continue;
        const Family *family = &g_array_index(mending->kin->families, Family, families[i] - 1);
        gids[i] = mending->first_gid + family->tile_for[neighbours_of(families + i)];
    }
    ts_cells_write(mending->cells, area, gids);
}

void ts_join_changes(TsCells *cells, const TsCells *before, const TsMap *map)
{
    for (guint i = 0; i < map->tileset_count && !ts_grid_is_staggered(&map->grid); i++) {
        g_auto(Kin) kin = {0};
        if (!find_kin(&kin, map->tilesets[i].tileset))
            continue;
        g_autoptr(TsCells) rough = ts_cells_copy(cells);
        Mending mending = {&kin, map->tilesets[i].first_gid, cells, ts_paintable_rect(&map->grid)};
        ts_cells_foreach_change(before, rough, mend_chunk, &mending);
    }
}

TsMapEdit *ts_join_edit(TsDocument *document, TsMapEdit *edit)
{
    if (document->leaves_unjoined)
        return edit;
    g_autoptr(TsMap) base = ts_map_ref(ts_map_edit_base(edit));
    g_autoptr(TsMap) map = ts_map_edit_finish(edit);
    edit = ts_map_edit_begin(map);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        const TsLayer *old = layer->cells ? ts_map_find_layer(base, layer->key) : NULL;
        if (layer->cells && !(old && old->cells == layer->cells))
            ts_join_changes(ts_map_edit_cells(edit, layer->key), old ? old->cells : NULL, map);
    }
    return edit;
}

void ts_join_set_enabled(TsDocument *document, gboolean enabled)
{
    document->leaves_unjoined = !enabled;
}
