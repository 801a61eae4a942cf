#include "editor/document/built-in.h"

#include "editor/document/kit.h"
#include "game/format/read.h"
#include "game/format/write.h"
#include "game/map/path.h"

#include <errno.h>

typedef struct {
    const char *folder; /* of the tree being walked */
    const char *map_path;
    GHashTable *copies;
    GError *error;
} Copier;

typedef struct {
    const char *folder;
    gboolean was_untitled;
    GHashTable *copies;
} House;

static gboolean write_new_file(const char *path, GBytes *bytes, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_mkdir_with_parents(folder, 0777) != 0) {
        ts_error_set(error, TS_ERROR_IO, (TsPlace){folder}, "%s", g_strerror(errno));
        return FALSE;
    }
    return ts_file_write(path, bytes, NULL, error);
}

/* A file, or a folder with all that it holds. */
static void copy_tree(Copier *copier, const char *from, const char *to)
{
    g_auto(GStrv) children = g_resources_enumerate_children(from + 1, 0, NULL);
    for (guint i = 0; children && children[i] && !copier->error; i++) {
        g_autofree char *child = g_build_filename(from, children[i], NULL);
        g_autofree char *target = g_build_filename(to, children[i], NULL);
        copy_tree(copier, child, target);
    }
    if (children)
        return;
    g_hash_table_insert(copier->copies, g_strdup(from), g_strdup(to));
    if (ts_file_exists(to))
        return;
    g_autoptr(GBytes) bytes = ts_file_read(from, NULL, &copier->error);
    if (bytes)
        write_new_file(to, bytes, &copier->error);
}

/* Its own references must lead to the copies too, and back to the saved map. */
static void copy_tiled_file(Copier *copier, const TsElement *root, const char *from, const char *to)
{
    g_autofree char *from_folder = ts_path_folder(from);
    g_autofree char *to_folder = ts_path_folder(to);
    g_hash_table_insert(copier->copies, g_strdup(from), g_strdup(to));
    if (!ts_built_in_copy_out(root, from_folder, copier->map_path, copier->copies,
                              &copier->error) ||
        ts_file_exists(to))
        return;
    g_autoptr(TsElement) moved = ts_built_in_rehouse(root, from_folder, to_folder, copier->copies);
    g_autoptr(GBytes) bytes = ts_write_bytes(moved, ts_format_of_path(to), NULL);
    write_new_file(to, bytes, &copier->error);
}

static char *companion_path(const char *map_path, const char *built_in)
{
    g_autofree char *folder = ts_path_folder(map_path);
    g_autofree char *stem = g_path_get_basename(map_path);
    g_autofree char *name = g_path_get_basename(built_in);
    char *dot = strrchr(stem, '.');
    if (dot && dot != stem)
        *dot = '\0';
    return g_strconcat(folder, "/", stem, "-files/", name, NULL);
}

static char *copy_reference(const TsElement *holder, const char *reference, gpointer data)
{
    Copier *copier = data;
    if (copier->error || !(ts_path_is_built_in(copier->folder) || ts_path_is_built_in(reference)))
        return NULL;
    g_autofree char *path = ts_path_resolve(copier->folder, reference);
    if (!g_str_has_prefix(path, TS_BUILT_IN_FOLDER "/") || !ts_file_exists(path) ||
        g_hash_table_contains(copier->copies, path))
        return NULL;

    if (g_str_has_prefix(path, TS_KIT_FOLDER "/")) {
        g_autofree char *folder = ts_path_folder(copier->map_path);
        g_autofree char *kit = g_build_filename(folder, TS_KIT_NAME, NULL);
        copy_tree(copier, TS_KIT_FOLDER, kit);
        return NULL;
    }
    g_autofree char *target = companion_path(copier->map_path, path);
    g_autoptr(TsElement) root = ts_read_file(path, NULL, NULL);
    if (root)
        copy_tiled_file(copier, root, path, target);
    else
        copy_tree(copier, path, target);
    return NULL;
}

gboolean ts_built_in_copy_out(const TsElement *root, const char *folder, const char *map_path,
                              GHashTable *copies, GError **error)
{
    Copier copier = {folder, map_path, copies};
    ts_element_unref(ts_path_replace_all(root, copy_reference, &copier));
    if (!copier.error)
        return TRUE;
    g_propagate_error(error, copier.error);
    return FALSE;
}

static char *refer_to_copy(const TsElement *holder, const char *reference, gpointer data)
{
    const House *house = data;
    const char *copy = g_hash_table_lookup(house->copies, reference);
    if (copy)
        return ts_path_relative(house->folder, copy);
    /* An untitled map had no folder on disk that its paths could start from. */
    if (house->was_untitled && g_path_is_absolute(reference))
        return ts_path_relative(house->folder, reference);
    return NULL;
}

TsElement *ts_built_in_rehouse(const TsElement *root, const char *from_folder,
                               const char *to_folder, GHashTable *copies)
{
    House house = {to_folder, ts_path_is_built_in(from_folder), copies};
    g_autoptr(TsElement) rebased = ts_path_rebase_all(root, from_folder, to_folder);
    return ts_path_replace_all(rebased, refer_to_copy, &house);
}

TsMap *ts_built_in_rehouse_map(const TsMap *map, const char *folder, GHashTable *copies)
{
    g_autoptr(TsElement) root = ts_built_in_rehouse(map->root, map->folder, folder, copies);
    if (root == map->root && g_str_equal(folder, map->folder))
        return ts_map_ref(map);
    return ts_map_new(root, folder, map->library);
}
