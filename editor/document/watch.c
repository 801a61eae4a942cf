/* Follows a document's file and assets on disk. Folders are watched, as programs save by renaming,
 * and stamps tell a real change from our own save or a mere event. */
#include "editor/document/document-private.h"
#include "editor/document/files.h"
#include "game/level/ini.h"
#include "game/map/path.h"

#include <stdlib.h>

/* Long enough for a program that writes in place to finish. */
enum { SETTLE_MS = 200 };

struct TsWatch {
    TsDocument *document;
    GHashTable *monitors; /* by folder */
    GHashTable *watched;  /* the paths whose events count */
    GHashTable *stamps;   /* of the assets, by path */
    TsFileStamp reported; /* the last foreign version of the document's own file */
    guint update_source, check_source;
};

static gboolean forget_changed_assets(TsWatch *watch)
{
    gboolean changed = FALSE;
    GHashTableIter iter;
    gpointer path, known;
    g_hash_table_iter_init(&iter, watch->stamps);
    while (g_hash_table_iter_next(&iter, &path, &known)) {
        TsFileStamp stamp = ts_file_stamp(path);
        if (ts_file_stamp_equal(stamp, *(TsFileStamp *)known))
            continue;
        *(TsFileStamp *)known = stamp;
        ts_library_forget(watch->document->map->library, path);
        changed = TRUE;
    }
    return changed;
}

static void check_own_file(TsWatch *watch)
{
    TsDocument *document = watch->document;
    TsFileStamp stamp = ts_file_stamp(document->path);
    if (ts_file_stamp_equal(stamp, document->stamp) || ts_file_stamp_equal(stamp, watch->reported))
        return;
    watch->reported = stamp;
    if (!ts_file_exists(document->path)) {
        /* What is on screen is now the only copy. */
        document->saved_serial = 0;
        ts_document_update_state(document, FALSE);
    } else if (ts_document_has_edits(document)) {
        g_signal_emit_by_name(document, "changed-on-disk");
    } else {
        ts_document_reload(document);
    }
}

static gboolean check(gpointer data)
{
    TsWatch *watch = data;
    if (ts_document_is_saving(watch->document))
        return G_SOURCE_CONTINUE;
    watch->check_source = 0;
    if (watch->document->is_closed)
        return G_SOURCE_REMOVE;
    if (forget_changed_assets(watch)) {
        watch->document->epoch.assets++;
        ts_document_catch_up(watch->document);
    }
    if (watch->document->path)
        check_own_file(watch);
    return G_SOURCE_REMOVE;
}

static void check_soon(TsWatch *watch)
{
    g_clear_handle_id(&watch->check_source, g_source_remove);
    watch->check_source = g_timeout_add(SETTLE_MS, check, watch);
}

static void on_event(GFileMonitor *monitor, GFile *file, GFile *other, GFileMonitorEvent event,
                     TsWatch *watch)
{
    const char *path = g_file_peek_path(file);
    if (g_hash_table_contains(watch->watched, path))
        check_soon(watch);
}

static void watch_folder_of(TsWatch *watch, const char *path)
{
    g_hash_table_add(watch->watched, g_strdup(path));
    g_autofree char *folder = g_path_get_dirname(path);
    if (g_hash_table_contains(watch->monitors, folder))
        return;
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    GFileMonitor *monitor = g_file_monitor_directory(file, G_FILE_MONITOR_NONE, NULL, NULL);
    if (!monitor)
        return;
    g_signal_connect(monitor, "changed", G_CALLBACK(on_event), watch);
    g_hash_table_insert(watch->monitors, g_steal_pointer(&folder), monitor);
    /* The file may have changed between being read and being watched. */
    check_soon(watch);
}

/* A link stays as it is when the file behind it is saved. */
static void watch_file(TsWatch *watch, const char *path)
{
    g_autofree char *behind = realpath(path, NULL);
    watch_folder_of(watch, path);
    if (behind)
        watch_folder_of(watch, behind);
}

static void watch_asset(TsWatch *watch, const char *path)
{
    if (!path || ts_path_is_built_in(path) || g_hash_table_contains(watch->stamps, path))
        return;
    TsFileStamp stamp = ts_file_stamp(path);
    g_hash_table_insert(watch->stamps, g_strdup(path), g_memdup2(&stamp, sizeof stamp));
    watch_file(watch, path);
}

static void update(gpointer data)
{
    TsWatch *watch = data;
    const TsDocument *document = watch->document;
    g_autoptr(GPtrArray) paths = ts_map_asset_paths(document->map);
    watch->update_source = 0;
    for (guint i = 0; i < paths->len; i++)
        watch_asset(watch, paths->pdata[i]);
    if (document->path) {
        g_autofree char *ini = ts_ini_find(document->map->folder);
        watch_asset(watch, ini);
        watch_file(watch, document->path);
    }
}

void ts_watch_update(TsWatch *watch)
{
    if (!watch->update_source)
        watch->update_source = g_timeout_add_once(SETTLE_MS, update, watch);
}

static void drop_monitor(gpointer monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

TsWatch *ts_watch_new(TsDocument *document)
{
    TsWatch *watch = g_new0(TsWatch, 1);
    watch->document = document;
    watch->monitors = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, drop_monitor);
    watch->stamps = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    watch->watched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    return watch;
}

void ts_watch_free(TsWatch *watch)
{
    g_clear_handle_id(&watch->update_source, g_source_remove);
    g_clear_handle_id(&watch->check_source, g_source_remove);
    g_hash_table_unref(watch->monitors);
    g_hash_table_unref(watch->watched);
    g_hash_table_unref(watch->stamps);
    g_free(watch);
}
