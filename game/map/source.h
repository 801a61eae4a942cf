/* The text that a tree was read from. Its elements share it, and point into it. */
#pragma once

#include "game/map/error.h"

typedef struct {
    char *path;
    char *encoding;   /* of the file; NULL for UTF-8 */
    const char *text; /* always UTF-8 */
    gsize length;
    gboolean crlf; /* how its first line ends */
} TsSource;

TsSource *ts_source_new(GBytes *text, const char *path, const char *encoding);
TsSource *ts_source_ref(TsSource *source);
void ts_source_unref(TsSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsSource, ts_source_unref)

/* Memory that lasts as long as the source, for the thread that reads it. It is quicker than
 * malloc() for the elements of a large file; NULL where that would not pay. */
gpointer ts_source_allocate(TsSource *source, gsize size);

/* Columns count characters. */
TsPlace ts_source_place(TsSource *source, gsize offset);

/* g_convert() for bytes; NULL when it fails. */
GBytes *ts_convert_text(GBytes *text, const char *to, const char *from);
