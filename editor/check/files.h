/* Finds the files that a check of some paths covers. */
#pragma once

#include <glib.h>

/* The sorted absolute paths of the named files, and of the maps, tilesets and templates in the
 * named folders, as a new array. Hidden folders and TypeScript are passed over. It fails, with
 * TS_ERROR, for a path that is missing, a folder that cannot be listed, and a folder with no such
 * files. */
GPtrArray *ts_check_find_files(const char *const *paths, GError **error);
