/* Whole files in and out. A save leaves either the old file or the new one, never a part. */
#pragma once

#include <glib.h>

/* Tells one version of a file from another. All zero stands for no file. */
typedef struct {
    guint64 inode;
    gint64 size, modified_ns;
} TsFileStamp;

TsFileStamp ts_file_stamp(const char *path);
gboolean ts_file_stamp_equal(TsFileStamp a, TsFileStamp b);

/* Whether there is a file or folder, on disk or built in. */
gboolean ts_file_exists(const char *path);

/* Reads a regular file or a built-in resource. `stamp` may be NULL. Errors are of TS_ERROR. */
GBytes *ts_file_read(const char *path, TsFileStamp *stamp, GError **error);

/* Replaces the file durably, through symbolic links and keeping its mode. With a `stamp`, fails
 * with TS_ERROR_CHANGED if another version is there, and updates the stamp on success. */
gboolean ts_file_write(const char *path, GBytes *bytes, TsFileStamp *stamp, GError **error);
/* The same for a file that is an array of GBytes, end to end. */
gboolean ts_file_write_pieces(const char *path, const GPtrArray *pieces, TsFileStamp *stamp,
                              GError **error);
