/* Mends a map's references to files that have moved. */
#include "editor/document/map-commands.h"
#include "editor/document/tileset-document.h"
#include "game/map/file.h"
#include "game/map/path.h"

#include <glib/gi18n.h>

typedef struct {
    const char *missing, *found;
    const char *folder; /* of the tree in hand */
    GHashTable *mended;
} Search;

GPtrArray *ts_missing_files(const TsMap *map)
{
    GPtrArray *paths = ts_map_asset_paths(map);
    for (guint i = paths->len; i-- > 0;) {
        if (ts_file_exists(paths->pdata[i]))
            g_ptr_array_remove_index(paths, i);
    }
    return paths;
}

/* Where the file is if it moved with the one that was found, or else into the same folder. */
static char *new_place(const Search *search, const char *path)
{
    if (g_str_equal(path, search->missing))
        return g_strdup(search->found);
    g_autofree char *old_folder = ts_path_folder(search->missing);
    g_autofree char *new_folder = ts_path_folder(search->found);
    g_autofree char *way = ts_path_relative(old_folder, path);
    g_autofree char *name = g_path_get_basename(path);
    const char *const guesses[] = {way, name};
    for (guint i = 0; i < G_N_ELEMENTS(guesses); i++) {
        g_autofree char *place = ts_path_resolve(new_folder, guesses[i]);
        if (ts_file_exists(place))
            return g_steal_pointer(&place);
    }
    return NULL;
}

static char *mend(const TsElement *holder, const char *reference, gpointer data)
{
    const Search *search = data;
    if (ts_element_tag(holder) == TS_TAG_EXPORT)
        return NULL;
    g_autofree char *path = ts_path_resolve(search->folder, reference);
    g_autofree char *place = ts_file_exists(path) ? NULL : new_place(search, path);
    if (!place)
        return NULL;
    g_hash_table_add(search->mended, g_steal_pointer(&path));
    return ts_path_relative(search->folder, place);
}

/* A new reference to the mended tree, or NULL if there was nothing to mend. */
static TsElement *mended_tree(Search *search, const TsElement *root, const char *folder)
{
    search->folder = folder;
    g_autoptr(TsElement) mended = ts_path_replace_all(root, mend, search);
    return mended == root ? NULL : g_steal_pointer(&mended);
}

static void mend_document(Search *search, TsDocument *document)
{
    const TsMap *map = ts_document_map(document);
    g_autoptr(TsElement) root = mended_tree(search, map->root, map->folder);
    g_autoptr(TsMap) next = root ? ts_map_with_root(map, root) : NULL;
    if (next)
        ts_document_commit(document, ts_map_edit_begin(next), _("Locate Files"));
}

guint ts_locate_file(TsDocument *document, const char *missing, const char *found)
{
    g_autoptr(GHashTable) mended = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Search search = {missing, found, NULL, mended};
    mend_document(&search, document);

    /* A missing image is named by its tileset's file, so that is what must change. */
    g_autoptr(TsMap) map = ts_map_ref(ts_document_map(document));
    for (guint i = 0; i < map->tileset_count; i++) {
        const TsTileset *tileset = map->tilesets[i].tileset;
        if (!tileset->path || !tileset->element)
            continue;
        g_autoptr(TsElement) needed = mended_tree(&search, tileset->element, tileset->folder);
        TsKey key;
        TsDocument *owner = needed ? ts_document_edit_tileset(document, tileset, &key, NULL) : NULL;
        if (owner)
            mend_document(&search, owner);
    }
    return g_hash_table_size(mended);
}
