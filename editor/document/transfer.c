#include "editor/document/transfer.h"

#include "editor/document/kit.h"
#include "editor/document/region.h"
#include "game/map/path.h"
#include "game/map/property.h"

struct TsTransfer {
    TsMapEdit *edit;
    GHashTable *first_gids; /* by tileset */
    const TsMap *source;    /* of the cells in hand */
};

gboolean ts_tileset_is_same(const TsTileset *a, const TsTileset *b)
{
    if (!a->path || !b->path)
        return !a->path && !b->path && ts_element_key(a->element) == ts_element_key(b->element);
    const char *in_kit = ts_kit_relative_path(a->path);
    return g_str_equal(a->path, b->path) ||
           (in_kit && !g_strcmp0(in_kit, ts_kit_relative_path(b->path)));
}

static guint32 known_first_gid(const TsMap *map, const TsTileset *tileset)
{
    guint32 first_gid = 0;
    for (guint i = 0; i < map->tileset_count; i++) {
        if (map->tilesets[i].tileset == tileset)
            return map->tilesets[i].first_gid;
        if (!first_gid && ts_tileset_is_same(map->tilesets[i].tileset, tileset))
            first_gid = map->tilesets[i].first_gid;
    }
    return first_gid;
}

TsGid ts_transfer_known_gid(const TsMap *map, const TsTile *tile)
{
    guint32 first_gid = known_first_gid(map, tile->tileset);
    return first_gid ? first_gid + tile->id : 0;
}

TsTransfer *ts_transfer_new(TsMapEdit *edit)
{
    TsTransfer *transfer = g_new0(TsTransfer, 1);
    transfer->edit = edit;
    transfer->first_gids = g_hash_table_new(NULL, NULL);
    return transfer;
}

void ts_transfer_free(TsTransfer *transfer)
{
    g_hash_table_unref(transfer->first_gids);
    g_free(transfer);
}

static guint32 first_gid_of(TsTransfer *transfer, const TsTileset *tileset)
{
    guint32 first_gid = GPOINTER_TO_UINT(g_hash_table_lookup(transfer->first_gids, tileset));
    if (first_gid)
        return first_gid;
    first_gid = known_first_gid(ts_map_edit_base(transfer->edit), tileset);
    if (!first_gid)
        first_gid = ts_map_edit_use_tileset(transfer->edit, tileset);
    g_hash_table_insert(transfer->first_gids, (gpointer)tileset, GUINT_TO_POINTER(first_gid));
    return first_gid;
}

TsGid ts_transfer_tile(TsTransfer *transfer, const TsTile *tile)
{
    return first_gid_of(transfer, tile->tileset) + tile->id;
}

/* By number, so that tiles whose tileset is missing come along too. */
static TsGid transfer_gid(TsGid gid, gpointer data)
{
    TsTransfer *transfer = data;
    const TsMapTileset *entry = ts_map_tileset_of(transfer->source, gid);
    return entry ? gid - entry->first_gid + first_gid_of(transfer, entry->tileset) : 0;
}

TsCells *ts_transfer_cells(TsTransfer *transfer, const TsMap *source, const TsCells *cells)
{
    transfer->source = source;
    return ts_region_map(cells, transfer_gid, transfer);
}

TsElement *ts_transfer_object(TsTransfer *transfer, TsKey layer, const TsElement *object,
                              const TsTile *tile, const char *folder)
{
    TsMapEdit *edit = transfer->edit;
    g_autoptr(TsElement) rebased =
        ts_path_rebase_all(object, folder, ts_map_edit_base(edit)->folder);
    TsElement *copy = ts_element_duplicate(rebased);
    TsGid gid = ts_element_get_id(copy, "gid");
    if (gid && tile)
        ts_element_set_int(copy, "gid", ts_transfer_tile(transfer, tile) | (gid & TS_GID_FLAGS));
    ts_element_set_int(copy, "id", ts_map_edit_next_object_id(edit));
    ts_element_append(ts_map_edit_layer(edit, layer), copy);
    return copy;
}

static gboolean is_link(const TsElement *element)
{
    TsTag tag = ts_element_tag(element);
    return (tag == TS_TAG_PROPERTY || tag == TS_TAG_ITEM) &&
           ts_property_type(element) == TS_PROPERTY_OBJECT;
}

static gboolean holds_links(const TsElement *element)
{
    gboolean found = is_link(element);
    for (guint i = 0; !found && i < ts_element_child_count(element); i++)
        found = holds_links(ts_element_child(element, i));
    return found;
}

void ts_relink(TsElement *element, GHashTable *ids, gboolean keep_others)
{
    if (is_link(element)) {
        gpointer id =
            g_hash_table_lookup(ids, GUINT_TO_POINTER(ts_element_get_id(element, "value")));
        if (id || !keep_others)
            ts_element_set_int(element, "value", GPOINTER_TO_UINT(id));
    }
    for (guint i = 0; i < ts_element_child_count(element); i++) {
        if (holds_links(ts_element_child(element, i)))
            ts_relink(ts_element_edit_child(element, i), ids, keep_others);
    }
}

void ts_note_new_id(GHashTable *ids, guint32 old_id, const TsElement *object)
{
    if (old_id)
        g_hash_table_insert(ids, GUINT_TO_POINTER(old_id),
                            GUINT_TO_POINTER(ts_element_get_id(object, "id")));
}
