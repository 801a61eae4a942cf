/* Rules for the numbers of tiles: each gid in a map must mean exactly one tile. */
#include "editor/check/subject.h"
#include "game/map/tile-data.h"

#include <glib/gi18n.h>

enum {
    SEEN_SLOTS = 4096,
    /* A layer whose tileset was taken out has thousands of unknown gids, all with one cause. */
    MOST_GIDS_LISTED = 100,
};

typedef struct {
    TsGid gid;
    TsCell first; /* in reading order */
    guint count;
} Stray;

typedef struct {
    const TsSubject *subject;
    GHashTable *used;
    GHashTable *strays;     /* gid to Stray, in the layer at hand */
    TsGid seen[SEEN_SLOTS]; /* gids known to be sound, so that a cell costs one comparison */
} Scan;

/* A gid whose tileset or image is missing gets the benefit of the doubt: that is reported once. */
static gboolean is_sound(Scan *scan, TsGid gid)
{
    if (scan->seen[gid % SEEN_SLOTS] == gid)
        return TRUE;
    const TsMapTileset *listed = ts_map_tileset_of(scan->subject->map, gid);
    const TsTile *tile = ts_map_tile(scan->subject->map, gid);
    if (tile)
        g_hash_table_add(scan->used, (gpointer)tile);
    else if (!listed || ts_tileset_is_whole(listed->tileset))
        return FALSE;
    scan->seen[gid % SEEN_SLOTS] = gid;
    return TRUE;
}

static int compare_cells(TsCell a, TsCell b)
{
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

static int compare_strays(gconstpointer a, gconstpointer b)
{
    return compare_cells(((const Stray *)a)->first, ((const Stray *)b)->first);
}

static void note_stray(Scan *scan, TsGid gid, TsCell cell)
{
    Stray *stray = g_hash_table_lookup(scan->strays, GUINT_TO_POINTER(gid));
    if (!stray) {
        stray = g_new(Stray, 1);
        *stray = (Stray){gid, cell};
        g_hash_table_insert(scan->strays, GUINT_TO_POINTER(gid), stray);
    }
    if (compare_cells(cell, stray->first) < 0)
        stray->first = cell;
    stray->count++;
}

static void scan_chunk(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    Scan *scan = data;
    const TsRect rect = ts_chunk_rect(chunk_x, chunk_y);
    if (ts_subject_is_cancelled(scan->subject))
        return;
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        const TsGid gid = gids[i] & ~TS_GID_FLAGS;
        if (G_UNLIKELY(scan->seen[gid % SEEN_SLOTS] != gid) && gid && !is_sound(scan, gid))
            note_stray(scan, gid, (TsCell){rect.x + i % TS_CHUNK_SIDE, rect.y + i / TS_CHUNK_SIDE});
    }
}

/* A place in CSV text. It only moves on, so that many cells cost one pass. */
typedef struct {
    const TsElement *holder;
    gsize offset;
    gint64 cell;
    TsPlace place;
} Cursor;

static TsPlace advance(Cursor *cursor, const TsElement *holder, gint64 cell)
{
    if (cursor->holder != holder)
        *cursor = (Cursor){.holder = holder, .place = {NULL, ts_element_place(holder).line, 0}};
    const TsSpan text = ts_element_text(holder);
    for (; cursor->offset < text.length; cursor->offset++) {
        const char letter = text.data[cursor->offset];
        if (cursor->cell == cell && g_ascii_isdigit(letter))
            break;
        cursor->cell += letter == ',';
        cursor->place.line += letter == '\n';
        /* The column stays unknown on the line of the opening tag. */
        cursor->place.column = letter == '\n' ? 1 : cursor->place.column + !!cursor->place.column;
    }
    return cursor->place;
}

static TsWhere locate(const TsLayer *layer, TsCell cell, Cursor *cursor)
{
    const TsElement *data = ts_element_find(layer->element, TS_TAG_DATA), *chunk;
    TsWhere where = {data, layer->element, .has_cell = TRUE, .cell = cell};
    TsRect rect = ts_tile_data_rect(layer->element);
    for (guint i = 0; (chunk = ts_element_next(data, TS_TAG_CHUNK, &i));) {
        if (ts_rect_contains(ts_tile_data_rect(chunk), cell.x, cell.y)) {
            where.element = chunk;
            rect = ts_tile_data_rect(chunk);
        }
    }
    if (data && ts_element_place(data).line && ts_rect_contains(rect, cell.x, cell.y) &&
        ts_tile_data_encoding(layer->element) == TS_ENCODING_CSV)
        where.place = advance(cursor, where.element,
                              (gint64)(cell.y - rect.y) * rect.width + cell.x - rect.x);
    return where;
}

static void report_stray(const TsSubject *subject, const TsWhere *where, const char *layer,
                         const Stray *stray)
{
    if (stray->count == 1)
        ts_subject_report(subject, TS_RULE_UNKNOWN_TILE, where,
                          _("No tileset has gid %u, at (%d, %d) in layer “%s”"), stray->gid,
                          stray->first.x, stray->first.y, layer);
    else
        ts_subject_report(subject, TS_RULE_UNKNOWN_TILE, where,
                          _("No tileset has gid %u, at (%d, %d) in layer “%s”; %u cells have it"),
                          stray->gid, stray->first.x, stray->first.y, layer, stray->count);
}

static void check_cells(Scan *scan, const TsLayer *layer)
{
    ts_cells_foreach_chunk(layer->cells, scan_chunk, scan);
    g_autoptr(GList) strays = g_list_sort(g_hash_table_get_values(scan->strays), compare_strays);
    Cursor cursor = {0};
    guint listed = 0;
    for (const GList *link = strays; link && listed <= MOST_GIDS_LISTED; link = link->next) {
        const Stray *stray = link->data;
        const TsWhere where = locate(layer, stray->first, &cursor);
        if (listed++ < MOST_GIDS_LISTED)
            report_stray(scan->subject, &where, layer->name, stray);
        else
            ts_subject_report(scan->subject, TS_RULE_UNKNOWN_TILE, &where,
                              _("Layer “%s” has %u gids in all that no tileset has"), layer->name,
                              g_hash_table_size(scan->strays));
    }
    g_hash_table_remove_all(scan->strays);
}

static void check_objects(Scan *scan, const TsLayer *layer)
{
    for (guint page = 0; page < layer->page_count; page++) {
        for (guint i = 0; i < layer->pages[page]->count; i++) {
            const TsObject *object = &layer->pages[page]->objects[i];
            if (object->shape != TS_SHAPE_TILE)
                continue;
            const TsGid gid = ts_element_get_id(object->element, "gid") & ~TS_GID_FLAGS;
            if (!gid || is_sound(scan, gid))
                continue;
            const TsWhere where = {object->element, layer->element, object->element};
            g_autofree char *name = ts_subject_name(scan->subject, &where);
            ts_subject_report(scan->subject, TS_RULE_UNKNOWN_TILE, &where,
                              _("No tileset has gid %u, which %s shows"), gid, name);
        }
    }
}

static void check_size(const TsSubject *subject, const TsLayer *layer)
{
    const TsGrid *grid = &subject->map->grid;
    const TsRect rect = ts_tile_data_rect(layer->element);
    const TsWhere where = {layer->element, layer->element};
    if (!grid->infinite && grid->width > 0 && grid->height > 0 && !ts_rect_is_empty(rect) &&
        (rect.width != grid->width || rect.height != grid->height))
        ts_subject_report(subject, TS_RULE_STALE_SIZE, &where,
                          _("Layer “%s” is %d by %d cells, but the map is %d by %d"), layer->name,
                          rect.width, rect.height, grid->width, grid->height);
}

static void check_ranges(const TsSubject *subject)
{
    for (guint i = 1; i < subject->map->tileset_count; i++) {
        const TsMapTileset *low = &subject->map->tilesets[i - 1], *high = low + 1;
        const TsWhere where = {.element = high->element};
        const guint32 room = high->first_gid - low->first_gid;
        if (room == 0)
            ts_subject_report(subject, TS_RULE_SAME_FIRST_GID, &where,
                              _("The tilesets “%s” and “%s” both start at gid %u"),
                              low->tileset->name, high->tileset->name, low->first_gid);
        else if (ts_tileset_is_whole(low->tileset) && low->tileset->id_span > room)
            ts_subject_report(subject, TS_RULE_OVERLAPPING_GIDS, &where,
                              _("The tileset “%s” takes gids %u to %u, but “%s” starts at %u"),
                              low->tileset->name, low->first_gid,
                              low->first_gid + low->tileset->id_span - 1, high->tileset->name,
                              high->first_gid);
    }
}

void ts_rules_gids(const TsSubject *subject, GHashTable *used)
{
    g_autoptr(GHashTable) strays = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    Scan scan = {subject, used, strays};
    check_ranges(subject);
    for (guint i = 0; i < subject->map->layer_count; i++) {
        const TsLayer *layer = &subject->map->layers[i];
        if (layer->kind == TS_LAYER_TILES) {
            check_size(subject, layer);
            check_cells(&scan, layer);
        }
        check_objects(&scan, layer);
    }
}
