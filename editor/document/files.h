/* A document's file: opening, saving and following changes on disk. An unedited map reloads by
 * itself, as do tilesets, templates and images. Errors are of TS_ERROR and fit to show. */
#pragma once

#include "editor/document/document.h"

/* A built-in map, such as a sample, opens as an untitled copy. */
TsDocument *ts_document_open(const char *path, GError **error);
/* Reads on a worker thread. `progress` may be NULL; it goes from 0 to 1000, set atomically, and
 * must last until the callback. */
void ts_document_open_async(const char *path, gint *progress, GCancellable *cancellable,
                            GAsyncReadyCallback callback, gpointer data);
TsDocument *ts_document_open_finish(GAsyncResult *result, GError **error);

/* Absolute, or NULL while untitled. */
const char *ts_document_path(TsDocument *self);
/* The file's name, or one to offer for it. */
const char *ts_document_title(TsDocument *self);
/* Unsaved edits to its tilesets count too, and are saved with it. */
gboolean ts_document_is_modified(TsDocument *self);
gboolean ts_document_is_saving(TsDocument *self);

typedef enum {
    TS_SAVE_PLAIN = 0,
    TS_SAVE_OVERWRITE = 1 << 0, /* the answer to TS_ERROR_CHANGED, for the file that it named */
    TS_SAVE_COPY = 1 << 1,      /* an export: the document keeps its path and stays modified */
} TsSaveFlags;

/* Saves the present snapshot on a worker thread, while editing goes on. A NULL `path` is the
 * document's own; its ending picks XML or JSON. Built-in files that the map uses are copied beside
 * it. The callback's source object is the document. */
void ts_document_save_async(TsDocument *self, const char *path, TsSaveFlags flags,
                            GAsyncReadyCallback callback, gpointer data);
gboolean ts_document_save_finish(TsDocument *self, GAsyncResult *result, GError **error);

/* Reads the file again, as a step that can be undone. A failure comes as a notice. */
void ts_document_reload(TsDocument *self);
/* Reads all tilesets, templates and images again. */
void ts_document_reload_assets(TsDocument *self);

/* Call when the designer closes the document, saved or not: drops its drafts. */
void ts_document_close(TsDocument *self);
