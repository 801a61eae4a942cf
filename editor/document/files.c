/* Opening and reloading; saving is in save.c. */
#include "editor/document/files.h"

#include "editor/document/document-private.h"
#include "game/format/read.h"
#include "game/map/parallel.h"
#include "game/map/path.h"

#include <glib/gi18n.h>

typedef struct {
    char *path;
    TsLibrary *library;
    TsTag kind;
    gint *progress;
    guint serial; /* of the step that a reload was asked at */
    TsFileStamp stamp;
    TsMap *map;
} Reading;

static void reading_free(Reading *reading)
{
    g_free(reading->path);
    ts_library_unref(reading->library);
    g_clear_pointer(&reading->map, ts_map_unref);
    g_free(reading);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reading, reading_free)

static Reading *reading_new(const char *path, TsLibrary *library)
{
    Reading *reading = g_new0(Reading, 1);
    reading->path = ts_path_resolve(NULL, path);
    reading->library = library ? ts_library_ref(library) : ts_read_library_new();
    return reading;
}

static TsMap *map_for_root(const TsElement *root, const char *folder, TsLibrary *library)
{
    if (ts_element_tag(root) == TS_TAG_MAP)
        return ts_map_new(root, folder, library);
    TsGrid grid = {.width = 1, .height = 1, .tile_width = 1, .tile_height = 1};
    g_autoptr(TsElement) holder = ts_map_root_new(&grid);
    ts_element_append(holder, ts_element_ref(root));
    return ts_map_new(holder, folder, library);
}

static gboolean read_now(Reading *reading, GCancellable *cancellable, GError **error)
{
    TsReadOptions options = {reading->kind, &reading->stamp, cancellable, reading->progress};
    g_autoptr(TsElement) root = ts_read_file(reading->path, &options, error);
    if (!root)
        return FALSE;
    reading->kind = ts_element_tag(root);
    if (reading->kind == TS_TAG_TEMPLATE) {
        ts_error_set(error, TS_ERROR_KIND, (TsPlace){reading->path},
                     _("this is an object template: open a map, and place it there"));
        return FALSE;
    }
    g_autofree char *folder = ts_path_folder(reading->path);
    reading->map = map_for_root(root, folder, reading->library);
    return TRUE;
}

/* Here, so that the first frame does not wait for it. */
static void decode_image(guint index, gpointer data)
{
    const TsImage *image = ((const TsMap *)data)->tilesets[index].tileset->image;
    if (image)
        ts_image_surface(image);
}

static void read_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    GError *error = NULL;
    const Reading *reading = data;
    if (!read_now(data, cancellable, &error)) {
        g_task_return_error(task, error);
        return;
    }
    ts_parallel_for(reading->map->tileset_count, decode_image, reading->map);
    g_task_return_boolean(task, TRUE);
}

void ts_document_set_path(TsDocument *self, const char *path)
{
    char **place = ts_path_is_built_in(path) ? &self->origin : &self->path;
    char *copy = g_strdup(path);
    g_free(self->title);
    self->title = g_filename_display_basename(path);
    g_free(*place);
    *place = copy;
    ts_watch_update(self->watch);
}

static TsDocument *document_for(const TsMap *map, TsTag kind, const char *path)
{
    TsDocument *self = ts_document_new(map);
    self->is_tileset = kind == TS_TAG_TILESET;
    if (path)
        ts_document_set_path(self, path);
    return self;
}

TsDocument *ts_document_new_for_file(const TsElement *root, const char *folder, const char *path,
                                     TsLibrary *library)
{
    g_autoptr(TsMap) map = map_for_root(root, folder, library);
    return document_for(map, ts_element_tag(root), path);
}

const TsElement *ts_document_file_root(TsDocument *self, const TsMap *map)
{
    return self->is_tileset ? ts_element_find(map->root, TS_TAG_TILESET) : map->root;
}

static TsDocument *document_from(const Reading *reading)
{
    TsDocument *self = document_for(reading->map, reading->kind, reading->path);
    self->stamp = reading->stamp;
    return self;
}

TsDocument *ts_document_open(const char *path, GError **error)
{
    g_autoptr(Reading) reading = reading_new(path, NULL);
    return read_now(reading, NULL, error) ? document_from(reading) : NULL;
}

static void start_reading(Reading *reading, TsDocument *source, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer data)
{
    g_autoptr(GTask) task = g_task_new(source, cancellable, callback, data);
    g_task_set_task_data(task, reading, (GDestroyNotify)reading_free);
    g_task_run_in_thread(task, read_in_thread);
}

void ts_document_open_async(const char *path, gint *progress, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data)
{
    Reading *reading = reading_new(path, NULL);
    reading->progress = progress;
    start_reading(reading, NULL, cancellable, callback, data);
}

TsDocument *ts_document_open_finish(GAsyncResult *result, GError **error)
{
    if (!g_task_propagate_boolean(G_TASK(result), error))
        return NULL;
    return document_from(g_task_get_task_data(G_TASK(result)));
}

static void on_reloaded(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(TsDocument) self = data;
    const Reading *reading = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    if (!g_task_propagate_boolean(G_TASK(result), &error)) {
        ts_document_notice(self, _("Not reloaded: %s"), error->message);
        return;
    }
    if (self->is_closed || !g_str_equal(reading->path, self->path) || ts_document_is_saving(self))
        return;
    if (self->gesture_label || ts_document_step(self)->serial != reading->serial) {
        g_signal_emit_by_name(self, "changed-on-disk");
        return;
    }
    ts_document_end_gesture(self);
    self->stamp = reading->stamp;
    self->saved_serial = self->last_serial + 1;
    ts_document_push(self, reading->map, _("Reload"));
    ts_document_step(self)->time = 0;
}

void ts_document_reload(TsDocument *self)
{
    if (!self->path)
        return;
    ts_document_end_gesture(self);
    Reading *reading = reading_new(self->path, self->map->library);
    reading->kind = self->is_tileset ? TS_TAG_TILESET : TS_TAG_MAP;
    reading->serial = ts_document_step(self)->serial;
    /* As the task's source, the document could lose its last reference on the worker thread. */
    start_reading(reading, NULL, NULL, on_reloaded, g_object_ref(self));
}

void ts_document_reload_assets(TsDocument *self)
{
    g_autoptr(GPtrArray) paths = ts_map_asset_paths(self->map);
    for (guint i = 0; i < paths->len; i++)
        ts_library_forget(self->map->library, paths->pdata[i]);
    self->epoch.assets++;
    ts_document_catch_up(self);
}

const char *ts_document_path(TsDocument *self)
{
    return self->path;
}

const char *ts_document_title(TsDocument *self)
{
    return self->title;
}

static gboolean tileset_has_edits(gpointer path, gpointer document, gpointer data)
{
    return ts_document_has_edits(document);
}

gboolean ts_document_is_modified(TsDocument *self)
{
    return ts_document_has_edits(self) ||
           g_hash_table_find(self->tilesets, tileset_has_edits, NULL);
}

static void close_tileset(gpointer path, gpointer document, gpointer data)
{
    ts_document_close(document);
}

void ts_document_close(TsDocument *self)
{
    self->is_closed = TRUE;
    ts_drafter_update(self->drafter);
    g_hash_table_foreach(self->tilesets, close_tileset, NULL);
}
