/* A file that is being read on a worker thread. It needs no GTK, so it can start first. */
#pragma once

#include "editor/document/files.h"

typedef struct TsLoad TsLoad;

/* Exactly one of `document` and `error` is set; both are borrowed. It may free the load. */
typedef void (*TsLoadedFunc)(TsDocument *document, const GError *error, gpointer data);

TsLoad *ts_load_new(const char *path);
/* Cancels it if it has not finished. */
void ts_load_free(TsLoad *load);

/* Absolute. */
const char *ts_load_path(const TsLoad *load);
double ts_load_fraction(const TsLoad *load);
/* Call this before the main loop next runs. */
void ts_load_notify(TsLoad *load, TsLoadedFunc done, gpointer data);
