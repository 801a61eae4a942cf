#include "editor/merge/gids.h"

#include "editor/merge/pair.h"
#include "game/map/path.h"
#include "game/map/tile-data.h"

enum {
    LAST_GID = ~TS_GID_FLAGS,
    /* While git merges, a tileset that the other branch brings is not on disk yet. */
    ROOM_FOR_UNKNOWN_TILESET = 1 << 16,
};

/* One tileset, through all versions. */
typedef struct {
    const TsElement *element[TS_SIDES];
    guint32 used; /* one more than the highest tile id that any version shows */
    TsGid first;  /* in the result */
} Shared;

/* One version's entry for a tileset. */
typedef struct {
    const TsElement *element;
    TsGid first;
    guint32 used;
    guint32 room;    /* up to the next tileset; 0 for the last */
    guint64 witness; /* where its first use is, and of which tile; 0 for none */
    Shared *shared;
} Range;

/* The function returns the gid that is to stand there; it gets no flags and never 0. */
typedef struct {
    TsGid (*func)(TsGid gid, TsCell cell, gpointer data);
    gpointer data;
    const TsElement *layer;
    TsElement *copy;
} Visit;

static TsGid visit_gid(const Visit *visit, TsGid gid, TsCell cell)
{
    const TsGid number = gid & LAST_GID;
    const TsGid changed = number ? visit->func(number, cell, visit->data) : 0;
    return changed == number ? gid : changed ? changed | (gid & TS_GID_FLAGS) : 0;
}

static void visit_chunk(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    Visit *visit = data;
    const TsRect rect = ts_chunk_rect(chunk_x, chunk_y);
    TsGid changed[TS_CHUNK_CELLS];
    for (int i = 0; i < TS_CHUNK_CELLS; i++)
        changed[i] = visit_gid(visit, gids[i],
                               (TsCell){rect.x + i % TS_CHUNK_SIDE, rect.y + i / TS_CHUNK_SIDE});
    if (memcmp(changed, gids, sizeof changed) == 0)
        return;
    if (!visit->copy)
        visit->copy = ts_element_copy(visit->layer);
    ts_cells_write(ts_tile_data_edit(visit->copy), rect, changed);
}

static TsElement *visit_element(const TsElement *element, gpointer data)
{
    Visit visit = *(Visit *)data;
    if (ts_element_tag(element) == TS_TAG_LAYER) {
        visit.layer = element;
        ts_cells_foreach_chunk(ts_tile_data_cells(element), visit_chunk, &visit);
    } else if (ts_element_tag(element) == TS_TAG_OBJECT) {
        const TsGid gid = ts_element_get_id(element, "gid");
        const TsGid changed =
            visit_gid(&visit, gid, (TsCell){(int)ts_element_get_id(element, "id")});
        if (changed == gid)
            return NULL;
        visit.copy = ts_element_copy(element);
        if (changed)
            ts_element_set_int(visit.copy, "gid", changed);
        else
            ts_element_set(visit.copy, "gid", NULL);
    }
    return visit.copy;
}

static void visit_gids(TsElement **tree, TsGid (*func)(TsGid, TsCell, gpointer), gpointer data)
{
    ts_rewrite(tree, visit_element, &(Visit){func, data});
}

typedef struct {
    TsGid first, end;
    gboolean is_used;
} Erasure;

static TsGid erase(TsGid gid, TsCell cell, gpointer data)
{
    Erasure *erasure = data;
    const gboolean is_inside = gid >= erasure->first && gid < erasure->end;
    erasure->is_used |= is_inside;
    return is_inside ? 0 : gid;
}

void ts_gids_erase(TsElement **map, TsGid first, TsGid end)
{
    visit_gids(map, erase, &(Erasure){first, end});
}

gboolean ts_gids_are_used(const TsElement *map, TsGid first, TsGid end)
{
    g_autoptr(TsElement) scratch = ts_element_ref(map);
    Erasure erasure = {first, end};
    visit_gids(&scratch, erase, &erasure);
    return erasure.is_used;
}

TsGid ts_gids_range_end(const TsElement *map, TsGid first)
{
    TsGid end = LAST_GID + 1;
    const TsElement *tileset;
    for (guint i = 0; (tileset = ts_element_next(map, TS_TAG_TILESET, &i));) {
        const TsGid other = ts_element_get_id(tileset, "firstgid");
        if (other > first)
            end = MIN(end, other);
    }
    return end;
}

static Range *range_at(const GArray *ranges, guint index)
{
    return &g_array_index(ranges, Range, index);
}

static int compare_ranges(gconstpointer a, gconstpointer b)
{
    return (int)((const Range *)a)->first - (int)((const Range *)b)->first;
}

static GArray *read_ranges(const TsElement *map)
{
    GArray *ranges = g_array_new(FALSE, FALSE, sizeof(Range));
    const TsElement *tileset;
    for (guint i = 0; (tileset = ts_element_next(map, TS_TAG_TILESET, &i));) {
        const Range range = {tileset, ts_element_get_id(tileset, "firstgid")};
        g_array_append_val(ranges, range);
    }
    g_array_sort(ranges, compare_ranges);
    for (guint i = 1; i < ranges->len; i++)
        range_at(ranges, i - 1)->room = range_at(ranges, i)->first - range_at(ranges, i - 1)->first;
    return ranges;
}

static gboolean same_ranges(const GArray *a, const GArray *b)
{
    for (guint i = 0; a->len == b->len && i < a->len; i++) {
        if (range_at(a, i)->first != range_at(b, i)->first ||
            !g_str_equal(ts_label_of(range_at(a, i)->element),
                         ts_label_of(range_at(b, i)->element)))
            return FALSE;
    }
    return a->len == b->len;
}

static Range *range_of(const GArray *ranges, TsGid gid)
{
    guint low = 0, high = ranges->len;
    while (low < high) {
        const guint middle = (low + high) / 2;
        if (range_at(ranges, middle)->first <= gid)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? range_at(ranges, low - 1) : NULL;
}

static TsGid note_use(TsGid gid, TsCell cell, gpointer ranges)
{
    Range *range = range_of(ranges, gid);
    if (range) {
        range->used = MAX(range->used, gid - range->first + 1);
        if (!range->witness)
            range->witness = (guint64)gid << 32 | (guint32)cell.y << 16 | (guint16)cell.x;
    }
    return gid;
}

static TsGid renumber(TsGid gid, TsCell cell, gpointer ranges)
{
    const Range *range = range_of(ranges, gid);
    return range ? gid - range->first + range->shared->first : gid;
}

static gboolean has_label(const GArray *ranges, const TsElement *tileset)
{
    for (guint i = 0; i < ranges->len; i++) {
        if (g_str_equal(ts_label_of(range_at(ranges, i)->element), ts_label_of(tileset)))
            return TRUE;
    }
    return FALSE;
}

/* A tileset that was moved, renamed, embedded or replaced keeps its gids and its uses. */
static Shared *find_renamed(GArray *const ranges[TS_SIDES], TsSide side, const Range *range)
{
    const Range *old = range_of(ranges[TS_BASE], range->first);
    if (!old || old->first != range->first || old->shared->element[side] ||
        has_label(ranges[side], old->element))
        return NULL;
    g_autofree char *old_name = g_path_get_basename(ts_label_of(old->element));
    g_autofree char *name = g_path_get_basename(ts_label_of(range->element));
    return g_str_equal(old_name, name) || (old->witness && old->witness == range->witness)
               ? old->shared
               : NULL;
}

static gboolean is_same_tileset(const Shared *shared, TsSide side, const TsElement *tileset)
{
    for (TsSide other = 0; other < side && !shared->element[side]; other++) {
        const TsElement *known = shared->element[other];
        /* Two that were added under one name, but with other images, are two. */
        if (known && g_str_equal(ts_label_of(known), ts_label_of(tileset)) &&
            (other == TS_BASE || ts_element_equal(ts_element_find(known, TS_TAG_IMAGE),
                                                  ts_element_find(tileset, TS_TAG_IMAGE))))
            return TRUE;
    }
    return FALSE;
}

static void share(GArray *const ranges[TS_SIDES], TsSide side, GPtrArray *all)
{
    for (guint i = 0; i < ranges[side]->len; i++) {
        Range *range = range_at(ranges[side], i);
        for (guint j = 0; j < all->len && !range->shared; j++) {
            if (is_same_tileset(all->pdata[j], side, range->element))
                range->shared = all->pdata[j];
        }
        if (!range->shared && side != TS_BASE)
            range->shared = find_renamed(ranges, side, range);
        if (!range->shared)
            g_ptr_array_add(all, range->shared = g_new0(Shared, 1));
        range->shared->element[side] = range->element;
        range->shared->used = MAX(range->shared->used, range->used);
    }
}

static guint32 span_of(const TsElement *element, TsLibrary *library, const char *folder)
{
    const char *source = ts_element_get(element, "source");
    g_autofree char *path = source ? ts_path_resolve(folder, source) : NULL;
    g_autoptr(TsTileset) tileset =
        path ? ts_library_tileset(library, path) : ts_tileset_new(element, NULL, folder, library);
    const guint32 declared = (guint32)MAX(ts_element_get_int(tileset->element, "tilecount", 0), 0);
    return tileset->id_span || declared ? MAX(tileset->id_span, declared)
                                        : ROOM_FOR_UNKNOWN_TILESET;
}

/* The leader's tilesets keep their numbers where they can. The others follow the last of them. */
static void lay_out(GArray *const ranges[TS_SIDES], TsSide leader, TsLibrary *library,
                    const char *folder)
{
    const TsSide order[] = {leader, ts_side_other(leader), TS_BASE};
    const Range *last = NULL;
    for (guint turn = 0; turn < G_N_ELEMENTS(order); turn++) {
        for (guint i = 0; i < ranges[order[turn]]->len; i++) {
            const Range *range = range_at(ranges[order[turn]], i);
            if (range->shared->first)
                continue;
            guint32 room = last ? MAX(last->shared->used, 1) : 1;
            if (last && turn > 0) {
                const guint32 span =
                    last->room ? last->room : span_of(last->element, library, folder);
                room = MAX(room, span);
            }
            range->shared->first = MAX((last ? last->shared->first : 0) + room, range->first);
            last = range;
        }
    }
}

static void apply(TsElement **tree, GArray *ranges)
{
    gboolean moves = FALSE;
    for (guint i = 0; i < ranges->len; i++)
        moves |= range_at(ranges, i)->first != range_at(ranges, i)->shared->first;
    if (!moves)
        return;
    g_autoptr(TsElement) before = *tree;
    *tree = ts_element_copy(before);
    for (guint i = 0; i < ranges->len; i++) {
        const Range *range = range_at(ranges, i);
        const int index = ts_element_index_of(*tree, ts_element_key(range->element));
        if (range->first != range->shared->first)
            ts_element_set_int(ts_element_edit_child(*tree, index), "firstgid",
                               range->shared->first);
    }
    visit_gids(tree, renumber, ranges);
}

void ts_gids_align(TsElement *trees[TS_SIDES], TsLibrary *library, const char *folder)
{
    GArray *ranges[TS_SIDES];
    for (TsSide side = 0; side < TS_SIDES; side++)
        ranges[side] = read_ranges(trees[side]);
    const gboolean ours_kept = same_ranges(ranges[TS_BASE], ranges[TS_OURS]);
    if (!ours_kept || (trees[TS_THEIRS] && !same_ranges(ranges[TS_BASE], ranges[TS_THEIRS]))) {
        g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(g_free);
        for (TsSide side = 0; side < TS_SIDES; side++) {
            if (trees[side])
                visit_gids(&trees[side], note_use, ranges[side]);
            share(ranges, side, all);
        }
        lay_out(ranges, ours_kept ? TS_THEIRS : TS_OURS, library, folder);
        for (TsSide side = 0; side < TS_SIDES; side++)
            apply(&trees[side], ranges[side]);
    }
    for (TsSide side = 0; side < TS_SIDES; side++)
        g_array_unref(ranges[side]);
}
