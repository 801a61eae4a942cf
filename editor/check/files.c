#include "editor/check/files.h"

#include "game/map/error.h"
#include "game/map/file.h"
#include "game/map/path.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* TypeScript shares the ending .tsx. XML starts with a tag, after blanks or a byte order mark. */
static gboolean is_typescript(const char *path)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    const gsize length = file ? g_mapped_file_get_length(file) : 0;
    for (gsize i = 0; i < length; i++) {
        const char letter = g_mapped_file_get_contents(file)[i];
        if (g_ascii_isgraph(letter))
            return letter != '<';
    }
    return FALSE;
}

static gboolean is_tiled_file(const char *path)
{
    static const char *const endings[] = {".tmx", ".tsx", ".tx", ".tmj", ".tsj", ".tj", NULL};
    const char *dot = strrchr(path, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot : "", -1);
    return g_strv_contains(endings, ending) &&
           !(g_str_equal(ending, ".tsx") && g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
             is_typescript(path));
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

typedef struct Trail Trail;
struct Trail {
    const Trail *up;
    GStatBuf folder;
};

/* A link back up would otherwise be followed without end. */
static gboolean is_on(const Trail *trail, const GStatBuf *folder)
{
    return trail &&
           ((trail->folder.st_dev == folder->st_dev && trail->folder.st_ino == folder->st_ino) ||
            is_on(trail->up, folder));
}

static gboolean add_folder(const char *folder, const Trail *trail, GPtrArray *files, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    if (!dir) {
        ts_error_set(error, TS_ERROR_IO, (TsPlace){folder}, "%s", g_strerror(errno));
        return FALSE;
    }
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        Trail next = {trail};
        if (name[0] == '.')
            continue;
        if (g_stat(path, &next.folder) == 0 && S_ISDIR(next.folder.st_mode)) {
            if (!is_on(trail, &next.folder) && !add_folder(path, &next, files, error))
                return FALSE;
        } else if (is_tiled_file(path)) {
            g_ptr_array_add(files, g_steal_pointer(&path));
        }
    }
    return TRUE;
}

static gboolean add_path(const char *given, GPtrArray *files, GError **error)
{
    g_autofree char *path = ts_path_resolve(NULL, given);
    Trail trail = {0};
    if (g_stat(given, &trail.folder) != 0) {
        ts_error_set(error, TS_ERROR_MISSING, (TsPlace){given}, "%s", g_strerror(errno));
        return FALSE;
    }
    if (!S_ISDIR(trail.folder.st_mode)) {
        g_ptr_array_add(files, g_steal_pointer(&path));
        return TRUE;
    }
    const guint before = files->len;
    if (!add_folder(path, &trail, files, error))
        return FALSE;
    if (files->len == before)
        ts_error_set(error, TS_ERROR_MISSING, (TsPlace){given}, "%s",
                     _("The folder holds no maps, tilesets or templates"));
    return files->len > before;
}

GPtrArray *ts_check_find_files(const char *const *paths, GError **error)
{
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; paths[i]; i++) {
        if (!add_path(paths[i], found, error))
            return NULL;
    }
    g_ptr_array_sort(found, compare_paths);
    GPtrArray *files = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < found->len; i++) {
        if (i == 0 || !g_str_equal(found->pdata[i - 1], found->pdata[i]))
            g_ptr_array_add(files, g_strdup(found->pdata[i]));
    }
    return files;
}
