/* A draft is one GVariant in one file. Its editor holds a lock on a second file, which the system
 * lets go however that editor ends. */
#include "editor/document/drafts.h"

#include "editor/document/document-private.h"
#include "game/format/read.h"
#include "game/format/write.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

enum { DRAFT_VERSION = 1, DRAFT_DELAY_MS = 3000 };

/* The version; the time; the title, path, origin and folder; the file's stamp; the XML. */
#define DRAFT_TYPE "(uxsayayay(txx)ay)"
#define DRAFT_SUFFIX ".draft"
enum { AT_VERSION, AT_TIME, AT_TITLE, AT_PATH, AT_ORIGIN, AT_FOLDER, AT_STAMP, AT_XML };

/* Shared with the worker, which may outlive the document. */
typedef struct {
    char *file;
    int lock;
    gint is_dropped;
} Slot;

typedef struct {
    Slot *slot;
    TsElement *root;
    GVariantBuilder fields; /* all but the XML */
} Job;

struct TsDrafter {
    TsDocument *document;
    Slot *slot; /* NULL while there is no draft */
    guint timer;
    GCancellable *writing; /* NULL unless the worker is at it */
    gboolean has_warned;
};

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "tilestep", "drafts", NULL);
}

static char *lock_path(const char *file)
{
    return g_strconcat(file, ".lock", NULL);
}

static void clear_slot(gpointer data)
{
    Slot *slot = data;
    if (slot->lock >= 0) {
        g_autofree char *lock = lock_path(slot->file);
        g_unlink(lock);
        g_close(slot->lock, NULL);
    }
    g_free(slot->file);
}

static void slot_unref(Slot *slot)
{
    g_atomic_rc_box_release_full(slot, clear_slot);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Slot, slot_unref)

/* Its lock is negative if it could not be had. */
static Slot *slot_new(const char *file)
{
    g_autofree char *lock = lock_path(file);
    Slot *slot = g_atomic_rc_box_new0(Slot);
    slot->file = g_strdup(file);
    slot->lock = g_open(lock, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (slot->lock >= 0 && flock(slot->lock, LOCK_EX | LOCK_NB) != 0) {
        g_close(slot->lock, NULL);
        slot->lock = -1;
    }
    return slot;
}

static Slot *slot_new_unused(void)
{
    g_autofree char *folder = drafts_folder();
    g_autofree char *name = g_uuid_string_random();
    g_autofree char *file = g_strconcat(folder, "/", name, DRAFT_SUFFIX, NULL);
    g_mkdir_with_parents(folder, 0700);
    return slot_new(file);
}

static void job_free(gpointer data)
{
    Job *job = data;
    slot_unref(job->slot);
    ts_element_unref(job->root);
    g_variant_builder_clear(&job->fields);
    g_free(job);
}

static void write_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    g_autoptr(GBytes) xml = ts_write_bytes(job->root, TS_FORMAT_XML, NULL);
    g_variant_builder_add_value(&job->fields,
                                g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, xml, TRUE));
    g_autoptr(GVariant) draft = g_variant_ref_sink(g_variant_builder_end(&job->fields));
    GError *error = NULL;
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(draft);
    ts_file_write(job->slot->file, bytes, NULL, &error);
    if (g_atomic_int_get(&job->slot->is_dropped))
        g_unlink(job->slot->file);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, TRUE);
}

static void on_written(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(GError) error = NULL;
    g_task_propagate_boolean(G_TASK(result), &error);
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;
    TsDrafter *drafter = data;
    g_clear_object(&drafter->writing);
    if (error && !drafter->has_warned)
        ts_document_notice(drafter->document, _("No draft is being kept, so save often: %s"),
                           error->message);
    drafter->has_warned = error != NULL;
}

static Job *job_new(TsDrafter *drafter)
{
    TsDocument *document = drafter->document;
    const char *paths[] = {document->path, document->origin, document->map->folder};
    TsFileStamp stamp = document->stamp;
    Job *job = g_new0(Job, 1);
    job->slot = g_atomic_rc_box_acquire(drafter->slot);
    job->root = ts_element_ref(ts_document_file_root(document, document->map));
    g_variant_builder_init(&job->fields, G_VARIANT_TYPE(DRAFT_TYPE));
    g_variant_builder_add(&job->fields, "u", DRAFT_VERSION);
    g_variant_builder_add(&job->fields, "x", g_get_real_time());
    g_variant_builder_add(&job->fields, "s", document->title);
    for (guint i = 0; i < G_N_ELEMENTS(paths); i++)
        g_variant_builder_add(&job->fields, "^ay", paths[i] ? paths[i] : "");
    g_variant_builder_add(&job->fields, "(txx)", stamp.inode, stamp.size, stamp.modified_ns);
    return job;
}

static gboolean on_timer(gpointer data)
{
    TsDrafter *drafter = data;
    if (drafter->writing)
        return G_SOURCE_CONTINUE;
    if (!drafter->slot)
        drafter->slot = slot_new_unused();
    drafter->timer = 0;
    drafter->writing = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, drafter->writing, on_written, drafter);
    g_task_set_task_data(task, job_new(drafter), job_free);
    g_task_run_in_thread(task, write_in_thread);
    return G_SOURCE_REMOVE;
}

TsDrafter *ts_drafter_new(TsDocument *document)
{
    TsDrafter *drafter = g_new0(TsDrafter, 1);
    drafter->document = document;
    return drafter;
}

void ts_drafter_update(TsDrafter *drafter)
{
    if (ts_document_has_edits(drafter->document) && !drafter->document->is_closed) {
        if (!drafter->timer)
            drafter->timer = g_timeout_add(DRAFT_DELAY_MS, on_timer, drafter);
        return;
    }
    g_clear_handle_id(&drafter->timer, g_source_remove);
    if (!drafter->slot)
        return;
    g_atomic_int_set(&drafter->slot->is_dropped, TRUE);
    g_unlink(drafter->slot->file);
    g_clear_pointer(&drafter->slot, slot_unref);
}

void ts_drafter_free(TsDrafter *drafter)
{
    g_cancellable_cancel(drafter->writing);
    g_clear_object(&drafter->writing);
    g_clear_handle_id(&drafter->timer, g_source_remove);
    g_clear_pointer(&drafter->slot, slot_unref);
    g_free(drafter);
}

/* NULL for what is not a draft of this version. Mapped, so that listing reads only its ends. */
static GVariant *load(const char *file)
{
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(file, FALSE, NULL);
    if (!mapped)
        return NULL;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapped);
    g_autoptr(GVariant) draft =
        g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(DRAFT_TYPE), bytes, FALSE));
    guint32 version;
    g_variant_get_child(draft, AT_VERSION, "u", &version);
    return version == DRAFT_VERSION ? g_steal_pointer(&draft) : NULL;
}

static char *path_field(GVariant *draft, gsize index)
{
    g_autofree char *path = NULL;
    g_variant_get_child(draft, index, "^ay", &path);
    return *path ? g_steal_pointer(&path) : NULL;
}

static void draft_free(gpointer data)
{
    TsDraft *draft = data;
    g_free(draft->file);
    g_free(draft->title);
    g_free(draft->path);
    g_date_time_unref(draft->time);
    g_free(draft);
}

static void list_if_abandoned(GPtrArray *drafts, const char *file)
{
    g_autoptr(Slot) slot = slot_new(file);
    g_autoptr(GVariant) fields = slot->lock >= 0 ? load(file) : NULL;
    if (!fields)
        return;
    gint64 time;
    g_variant_get_child(fields, AT_TIME, "x", &time);
    TsDraft draft = {.time = g_date_time_new_from_unix_local(time / G_USEC_PER_SEC)};
    if (!draft.time)
        return;
    draft.file = g_strdup(file);
    draft.path = path_field(fields, AT_PATH);
    g_variant_get_child(fields, AT_TITLE, "s", &draft.title);
    g_ptr_array_add(drafts, g_memdup2(&draft, sizeof draft));
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    return g_date_time_compare((*(TsDraft *const *)b)->time, (*(TsDraft *const *)a)->time);
}

GPtrArray *ts_drafts_list(void)
{
    GPtrArray *drafts = g_ptr_array_new_with_free_func(draft_free);
    g_autofree char *folder = drafts_folder();
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autofree char *file = g_build_filename(folder, name, NULL);
        if (g_str_has_suffix(name, DRAFT_SUFFIX))
            list_if_abandoned(drafts, file);
    }
    g_ptr_array_sort(drafts, newest_first);
    return drafts;
}

static TsDocument *document_from(GVariant *fields, const char *file, GError **error)
{
    g_autoptr(GVariant) xml = g_variant_get_child_value(fields, AT_XML);
    g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(xml);
    g_autoptr(TsElement) root = ts_read_bytes(bytes, file, NULL, error);
    if (!root)
        return NULL;
    g_autofree char *folder = path_field(fields, AT_FOLDER);
    g_autofree char *path = path_field(fields, AT_PATH);
    g_autofree char *origin = path_field(fields, AT_ORIGIN);
    g_autoptr(TsLibrary) library = ts_read_library_new();
    TsDocument *self =
        ts_document_new_for_file(root, folder ? folder : "/", path ? path : origin, library);
    g_variant_get_child(fields, AT_STAMP, "(txx)", &self->stamp.inode, &self->stamp.size,
                        &self->stamp.modified_ns);
    self->saved_serial = 0;
    self->was_modified = TRUE;
    return self;
}

TsDocument *ts_draft_recover(const TsDraft *draft, GError **error)
{
    g_autoptr(Slot) slot = slot_new(draft->file);
    g_autoptr(GVariant) fields = slot->lock >= 0 ? load(draft->file) : NULL;
    if (!fields) {
        ts_error_set(error, TS_ERROR_MISSING, (TsPlace){draft->title},
                     _("another window has recovered or discarded this draft"));
        return NULL;
    }
    TsDocument *self = document_from(fields, draft->file, error);
    if (self)
        self->drafter->slot = g_steal_pointer(&slot);
    return self;
}

void ts_draft_discard(const TsDraft *draft)
{
    g_autoptr(Slot) slot = slot_new(draft->file);
    if (slot->lock >= 0)
        g_unlink(draft->file);
}
