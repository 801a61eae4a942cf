/* Reads the versions of one file that a diff or a merge compares, each on a core of its own. */
#pragma once

#include "editor/merge/sides.h"

typedef struct {
    const char *path[TS_SIDES]; /* NULL for a version that does not exist */
    const char *name[TS_SIDES]; /* for messages, where git's temporary path would say nothing */
    TsElement *root[TS_SIDES];  /* owned */
    gboolean is_json[TS_SIDES];
} TsVersions;

/* Fills in the roots, or fails with TS_ERROR if one cannot be read or they are not of one kind. */
gboolean ts_versions_read(TsVersions *versions, GError **error);
void ts_versions_clear(TsVersions *versions);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsVersions, ts_versions_clear)
