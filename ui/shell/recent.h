/* The maps last opened or saved, newest first. The caller frees what is returned. */
#pragma once

#include <glib.h>

/* A NULL path is ignored. */
void ts_recent_add(const char *path);
/* Only those that are still there. */
GStrv ts_recent_paths(void);
/* Where a file chooser should start: beside `path`, or for NULL beside the newest map. May be NULL.
 */
char *ts_recent_folder(const char *path);
/* A file's folder for showing, with ~ for home. */
char *ts_folder_label(const char *path);
