/* Saves run one at a time, each from the snapshot of the moment that it starts. */
#include "editor/document/built-in.h"
#include "editor/document/document-private.h"
#include "editor/document/files.h"
#include "game/format/write.h"
#include "game/map/path.h"

/* One file to write: the document's own, or an edited tileset of its. */
typedef struct {
    TsDocument *document; /* for the main thread only */
    TsMap *map;
    TsMap *rehoused; /* the map as it was written, once it has been */
    char *path;
    gboolean is_guarded; /* by `stamp` */
    TsFileStamp stamp;
    guint serial;
    GHashTable *copies;
} Part;

typedef struct {
    char *path;
    char *unguarded; /* the one file whose other version may be overwritten, or NULL */
    TsSaveFlags flags;
    GArray *parts;
    GPtrArray *losses;
} Save;

static void clear_part(gpointer data)
{
    Part *part = data;
    g_object_unref(part->document);
    ts_map_unref(part->map);
    g_clear_pointer(&part->rehoused, ts_map_unref);
    g_free(part->path);
    g_hash_table_unref(part->copies);
}

static void save_free(gpointer data)
{
    Save *save = data;
    g_free(save->path);
    g_free(save->unguarded);
    g_array_unref(save->parts);
    g_ptr_array_unref(save->losses);
    g_free(save);
}

static void insert_copy(gpointer from, gpointer to, gpointer table)
{
    g_hash_table_insert(table, g_strdup(from), g_strdup(to));
}

static void add_part(Save *save, TsDocument *document, const char *path)
{
    const TsStep *step = ts_document_step(document);
    Part part = {
        .document = g_object_ref(document),
        .map = ts_map_ref(step->map),
        .path = g_strdup(path),
        .is_guarded = !g_strcmp0(path, document->path) && g_strcmp0(path, save->unguarded) != 0,
        .stamp = document->stamp,
        .serial = step->serial,
        .copies = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    };
    g_hash_table_foreach(document->copies, insert_copy, part.copies);
    if (document->origin && !document->path)
        insert_copy(document->origin, part.path, part.copies);
    g_array_append_val(save->parts, part);
}

static gboolean write_part(Part *part, GPtrArray *losses, GError **error)
{
    g_autofree char *folder = ts_path_folder(part->path);
    TsFileStamp on_disk = ts_file_stamp(part->path);
    if (!part->is_guarded || ts_file_stamp_equal(on_disk, (TsFileStamp){0}))
        part->stamp = on_disk;
    if (!ts_built_in_copy_out(part->map->root, part->map->folder, part->path, part->copies, error))
        return FALSE;
    g_autoptr(TsMap) map = ts_built_in_rehouse_map(part->map, folder, part->copies);
    const TsElement *root = ts_document_file_root(part->document, map);
    if (!ts_write_file(root, folder, part->path, &part->stamp, losses, error))
        return FALSE;
    part->rehoused = g_steal_pointer(&map);
    return TRUE;
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Save *save = data;
    GError *error = NULL;
    for (guint i = 0; i < save->parts->len && !error; i++)
        write_part(&g_array_index(save->parts, Part, i), save->losses, &error);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void adopt_part(const Part *part)
{
    TsDocument *self = part->document;
    self->stamp = part->stamp;
    self->saved_serial = part->serial;
    ts_document_set_path(self, part->path);
    g_hash_table_foreach(part->copies, insert_copy, self->copies);
    if (part->rehoused != part->map) {
        TsStep *step = ts_document_step(self);
        self->epoch.home++;
        if (step->map == part->map && !self->in_gesture) {
            ts_map_unref(step->map);
            step->map = ts_map_ref(part->rehoused);
            step->epoch.home = self->epoch.home;
        }
        ts_document_catch_up(self);
    }
    ts_document_update_state(self, TRUE);
}

static void start_next(TsDocument *self);

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    TsDocument *self = data;
    g_autoptr(GTask) request = g_queue_peek_head(&self->saves);
    const Save *save = g_task_get_task_data(request);
    GError *error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    g_clear_pointer(&self->conflict, g_free);
    for (guint i = 0; i < save->parts->len; i++) {
        const Part *part = &g_array_index(save->parts, Part, i);
        if (part->rehoused && !(save->flags & TS_SAVE_COPY))
            adopt_part(part);
        if (!part->rehoused && !self->conflict &&
            g_error_matches(error, TS_ERROR, TS_ERROR_CHANGED))
            self->conflict = g_strdup(part->path);
    }
    for (guint i = 0; i < save->losses->len; i++)
        ts_document_notice(self, "%s", (const char *)save->losses->pdata[i]);
    g_queue_pop_head(&self->saves);
    if (ts_document_is_saving(self))
        start_next(self);
    ts_document_update_state(self, TRUE);

    if (error)
        g_task_return_error(request, error);
    else
        g_task_return_boolean(request, TRUE);
}

static void add_edited_tileset(gpointer path, gpointer document, gpointer save)
{
    if (ts_document_has_edits(document) && !ts_document_is_saving(document))
        add_part(save, document, path);
}

static void start_next(TsDocument *self)
{
    Save *save = g_task_get_task_data(g_queue_peek_head(&self->saves));
    add_part(save, self, save->path);
    if (!(save->flags & TS_SAVE_COPY))
        g_hash_table_foreach(self->tilesets, add_edited_tileset, save);
    g_autoptr(GTask) work = g_task_new(NULL, NULL, on_written, self);
    g_task_set_task_data(work, save, NULL);
    g_task_run_in_thread(work, write_in_thread);
}

void ts_document_save_async(TsDocument *self, const char *path, TsSaveFlags flags,
                            GAsyncReadyCallback callback, gpointer data)
{
    g_return_if_fail(path || self->path);
    ts_document_end_gesture(self);
    Save *save = g_new0(Save, 1);
    save->path = ts_path_resolve(NULL, path ? path : self->path);
    save->flags = g_strcmp0(save->path, self->path) ? flags : flags & ~TS_SAVE_COPY;
    save->parts = g_array_new(FALSE, FALSE, sizeof(Part));
    g_array_set_clear_func(save->parts, clear_part);
    save->losses = g_ptr_array_new_with_free_func(g_free);
    if (flags & TS_SAVE_OVERWRITE)
        save->unguarded = g_strdup(self->conflict ? self->conflict : save->path);

    GTask *request = g_task_new(self, NULL, callback, data);
    g_task_set_task_data(request, save, save_free);
    g_queue_push_tail(&self->saves, request);
    if (self->saves.length == 1)
        start_next(self);
    ts_document_update_state(self, TRUE);
}

gboolean ts_document_save_finish(TsDocument *self, GAsyncResult *result, GError **error)
{
    return g_task_propagate_boolean(G_TASK(result), error);
}

gboolean ts_document_is_saving(TsDocument *self)
{
    return self->saves.length > 0;
}
