#include "editor/document/tileset-document.h"

#include "editor/document/built-in.h"
#include "editor/document/document-private.h"
#include "editor/document/objects.h"
#include "editor/document/region.h"
#include "editor/document/transfer.h"
#include "game/format/read.h"
#include "game/format/write.h"
#include "game/map/path.h"

#include <glib/gi18n.h>

gboolean ts_document_is_tileset(TsDocument *self)
{
    return self->is_tileset;
}

const TsMapTileset *ts_find_tileset(const TsMap *map, TsKey key)
{
    for (guint i = 0; i < map->tileset_count; i++) {
        if (ts_element_key(map->tilesets[i].element) == key)
            return &map->tilesets[i];
    }
    return NULL;
}

static void on_tileset_changed(TsDocument *self, TsDocument *tileset)
{
    ts_library_override_tileset(self->map->library, tileset->path,
                                ts_document_file_root(tileset, tileset->map));
    self->epoch.assets++;
    ts_document_catch_up(self);
}

static void on_tileset_state_changed(TsDocument *self)
{
    ts_document_update_state(self, FALSE);
}

static void on_tileset_notice(TsDocument *self, const char *text)
{
    g_signal_emit_by_name(self, "notice", text);
}

static TsDocument *open_tileset(TsDocument *self, const TsTileset *tileset, GError **error)
{
    if (ts_path_is_built_in(tileset->path)) {
        ts_error_set(error, TS_ERROR_IO, (TsPlace){0},
                     _("Save the level first, so that it has its own copy of the kit to change"));
        return NULL;
    }
    TsFileStamp stamp;
    g_autoptr(TsElement) root =
        ts_read_file(tileset->path, &(TsReadOptions){TS_TAG_TILESET, &stamp}, error);
    if (!root)
        return NULL;
    TsDocument *document =
        ts_document_new_for_file(root, tileset->folder, tileset->path, self->map->library);
    document->stamp = stamp;
    g_signal_connect_object(document, "changed", G_CALLBACK(on_tileset_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "state-changed", G_CALLBACK(on_tileset_state_changed), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(document, "notice", G_CALLBACK(on_tileset_notice), self,
                            G_CONNECT_SWAPPED);
    g_hash_table_insert(self->tilesets, g_strdup(tileset->path), document);
    return document;
}

TsDocument *ts_document_edit_tileset(TsDocument *self, const TsTileset *tileset, TsKey *key,
                                     GError **error)
{
    if (!tileset->path) {
        *key = ts_element_key(tileset->element);
        return self;
    }
    TsDocument *document = g_hash_table_lookup(self->tilesets, tileset->path);
    if (!document)
        document = open_tileset(self, tileset, error);
    if (document)
        *key = ts_element_key(ts_document_file_root(document, document->map));
    return document;
}

/* Returns its first gid. */
static guint32 use(TsDocument *document, const TsTileset *tileset)
{
    TsMapEdit *edit = ts_map_edit_begin(document->map);
    guint32 first_gid = ts_map_edit_use_tileset(edit, tileset);
    ts_document_commit(document, edit, _("Add Tileset"));
    return first_gid;
}

gboolean ts_tilesets_add_file(TsDocument *document, const char *path, GError **error)
{
    ts_library_forget(document->map->library, path);
    g_autoptr(TsTileset) tileset = ts_library_tileset(document->map->library, path);
    if (tileset->error) {
        g_propagate_error(error, g_error_copy(tileset->error));
        return FALSE;
    }
    use(document, tileset);
    return TRUE;
}

static char *make_relative(const TsElement *holder, const char *reference, gpointer folder)
{
    return ts_path_relative(folder, reference);
}

TsKey ts_tilesets_embed(TsDocument *document, const TsElement *tileset)
{
    const TsMap *map = document->map;
    g_autoptr(TsElement) local = ts_path_replace_all(tileset, make_relative, (gpointer)map->folder);
    g_autoptr(TsTileset) view = ts_tileset_new(local, NULL, map->folder, map->library);
    guint32 first_gid = use(document, view);
    return ts_element_key(ts_map_tileset_of(document->map, first_gid)->element);
}

gboolean ts_tilesets_export(TsDocument *document, TsKey key, const char *path, GError **error)
{
    const TsMap *map = document->map;
    const TsMapTileset *entry = ts_find_tileset(map, key);
    g_return_val_if_fail(entry && !entry->tileset->path, FALSE);
    g_autofree char *folder = ts_path_folder(path);
    g_autoptr(TsElement) moved =
        ts_built_in_rehouse(entry->element, map->folder, folder, document->copies);
    g_autoptr(TsElement) root = ts_element_duplicate(moved);
    ts_element_set(root, "firstgid", NULL);
    ts_element_set(root, "version", ts_element_get(map->root, "version"));
    if (!ts_write_file(root, folder, path, NULL, NULL, error))
        return FALSE;
    ts_library_forget(map->library, path);

    g_autofree char *source = ts_path_relative(map->folder, path);
    TsElement *reference = ts_element_new("tileset");
    ts_element_set_int(reference, "firstgid", entry->first_gid);
    ts_element_set(reference, "source", source);
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_element_replace(ts_map_edit_root(edit), ts_element_index_of(map->root, key), reference);
    ts_document_commit(document, edit, _("Save Tileset as File"));
    return TRUE;
}

/* What becomes of a map's gids when one of its tilesets is removed, or with a `gap` grows. */
typedef struct {
    const TsMap *map;
    const TsMapTileset *entry;
    guint32 gap;
} Renumbering;

static TsGid renumbered(TsGid gid, gpointer data)
{
    const Renumbering *change = data;
    const TsMapTileset *entry = ts_map_tileset_of(change->map, gid);
    if (entry == change->entry)
        return change->gap ? gid : 0;
    return entry && entry > change->entry ? gid + change->gap : gid;
}

static TsMapEdit *renumber(Renumbering change)
{
    const TsMap *map = change.map;
    TsMapEdit *edit = ts_map_edit_begin(map);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        g_autoptr(TsCells) cells =
            layer->cells ? ts_region_map(layer->cells, renumbered, &change) : NULL;
        if (cells && !ts_cells_equal(cells, layer->cells))
            ts_tile_data_set(ts_map_edit_layer(edit, layer->key), g_steal_pointer(&cells));
    }
    for (TsObjectWalk walk = {map}; ts_object_walk(&walk);) {
        TsGid old = ts_element_get_id(walk.object->element, "gid"), gid = renumbered(old, &change);
        if (gid != old && gid)
            ts_element_set_int(ts_map_edit_object(edit, walk.ref), "gid", gid);
        else if (gid != old)
            ts_map_edit_remove_object(edit, walk.ref);
    }
    return edit;
}

void ts_tilesets_remove(TsDocument *document, TsKey key)
{
    const TsMap *map = document->map;
    const TsMapTileset *entry = ts_find_tileset(map, key);
    if (!entry || document->is_tileset)
        return;
    TsMapEdit *edit = renumber((Renumbering){map, entry});
    ts_element_remove(ts_map_edit_root(edit), ts_element_index_of(map->root, key));
    ts_document_commit(document, edit, _("Remove Tileset"));
}

void ts_tilesets_make_room(TsDocument *document, const TsTile *tile)
{
    const TsMap *map = document->map;
    TsGid gid = ts_transfer_known_gid(map, tile);
    const TsMapTileset *entry = gid ? ts_map_tileset_of(map, gid - tile->id) : NULL;
    if (!entry || ts_map_tileset_of(map, gid) == entry)
        return;
    guint32 gap =
        entry->first_gid + MAX(entry->tileset->id_span, tile->id + 1) - entry[1].first_gid;
    TsMapEdit *edit = renumber((Renumbering){map, entry, gap});
    while (++entry < map->tilesets + map->tileset_count) {
        int index = ts_element_index_of(map->root, ts_element_key(entry->element));
        ts_element_set_int(ts_element_edit_child(ts_map_edit_root(edit), index), "firstgid",
                           entry->first_gid + gap);
    }
    ts_document_commit(document, edit, _("Make Room for New Tiles"));
}
