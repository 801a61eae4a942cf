#include "ui/shell/load.h"

#include "game/map/path.h"

/* Counted: its owner holds one reference and the worker, which writes `progress`, another. */
struct TsLoad {
    char *path;
    gint progress;
    GCancellable *cancellable;
    TsLoadedFunc done;
    gpointer data;
};

static void clear(gpointer data)
{
    TsLoad *load = data;
    g_free(load->path);
    g_object_unref(load->cancellable);
}

static void on_opened(GObject *source, GAsyncResult *result, gpointer data)
{
    TsLoad *load = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(TsDocument) document = ts_document_open_finish(result, &error);
    if (load->done)
        load->done(document, error, load->data);
    g_rc_box_release_full(load, clear);
}

TsLoad *ts_load_new(const char *path)
{
    TsLoad *load = g_rc_box_new0(TsLoad);
    load->path = ts_path_resolve(NULL, path);
    load->cancellable = g_cancellable_new();
    ts_document_open_async(load->path, &load->progress, load->cancellable, on_opened,
                           g_rc_box_acquire(load));
    return load;
}

void ts_load_free(TsLoad *load)
{
    load->done = NULL;
    g_cancellable_cancel(load->cancellable);
    g_rc_box_release_full(load, clear);
}

const char *ts_load_path(const TsLoad *load)
{
    return load->path;
}

double ts_load_fraction(const TsLoad *load)
{
    return g_atomic_int_get(&load->progress) / 1000.0;
}

void ts_load_notify(TsLoad *load, TsLoadedFunc done, gpointer data)
{
    load->done = done;
    load->data = data;
}
