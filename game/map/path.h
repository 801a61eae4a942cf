/* Paths inside Tiled's files, which are relative to the file that holds them. As in Tiled they are
 * worked out as text, without following links. A path that starts with ":/" names a resource built
 * into the program. Returned strings belong to the caller. */
#pragma once

#include "game/map/element.h"

/* Holds the kit and the samples. An untitled level's paths start from here. */
#define TS_BUILT_IN_FOLDER ":/org/tilestep"
#define TS_KIT_NAME "tilestep-kit-1"
#define TS_KIT_FOLDER TS_BUILT_IN_FOLDER "/" TS_KIT_NAME

gboolean ts_path_is_built_in(const char *path);
/* Not absolute on any system, nor built in, nor a URL. */
gboolean ts_path_is_relative(const char *reference);
/* The absolute path that `reference` means in `folder`, or in the working folder for NULL. */
char *ts_path_resolve(const char *folder, const char *reference);
/* The absolute folder of a file. */
char *ts_path_folder(const char *path);
/* How a file in `folder` refers to `path`; both are absolute. */
char *ts_path_relative(const char *folder, const char *path);

/* Called for each path that a tree holds: tilesets, images, templates, `file` properties and the
 * export target. Returns a new string to put in its place, or NULL to leave it. */
typedef char *(*TsPathFunc)(const TsElement *holder, const char *reference, gpointer data);
/* Returns a reference to the tree with those replacements: to `root` itself if there are none. */
TsElement *ts_path_replace_all(const TsElement *root, TsPathFunc func, gpointer data);
/* The tree as it must read in another folder to mean the same files. */
TsElement *ts_path_rebase_all(const TsElement *root, const char *from_folder,
                              const char *to_folder);
