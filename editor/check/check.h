/* Holds maps, tilesets and templates to the rules of the format, of the team and of the game.
 * Checking only reads, so it may run on any thread. The caller owns the results. */
#pragma once

#include "editor/check/finding.h"
#include "game/map/map.h"
#include "game/solve/solver.h"

typedef struct {
    const char *project_path; /* in place of the nearest .tiled-project above each file */
    gboolean skip_solver;     /* the caller runs it, and gives `solution` once there is one */
    const TsSolution *solution;
    guint64 budget; /* the solver's; 0 for the default */
    gboolean fix;   /* ts_check_files() repairs what it safely can, and saves */
    GCancellable *cancellable;
} TsCheckOptions;

/* The sorted findings in a snapshot and in the files that it uses. `path` is absolute, or NULL for
 * a map that has never been saved. When cancelled, some are left out. */
GPtrArray *ts_check_map(const TsMap *map, const char *path, const TsCheckOptions *options);

typedef struct {
    GPtrArray *findings; /* sorted */
    GPtrArray *repaired; /* the paths of the files that were saved */
} TsCheckResult;

/* Checks the files at these absolute paths on every core, reading each shared file once. */
TsCheckResult ts_check_files(const GPtrArray *paths, const TsCheckOptions *options);
void ts_check_result_clear(TsCheckResult *result);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsCheckResult, ts_check_result_clear)
