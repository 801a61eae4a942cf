/* What a player has achieved, by level, in tilestep/progress.ini in the user's data folder.
 * docs/playing.md has the format. A level is named by its map's absolute path. */
#pragma once

#include "game/sim/state.h"

#include <glib.h>

typedef struct {
    gint32 best_score;
    guint best_steps; /* of the fastest win; 0 if there has been none */
    char *reached;    /* the map that play.next has led to from this one, or NULL */
    TsItems items;    /* what the hero brought there */
} TsRecords;

void ts_records_clear(TsRecords *progress);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsRecords, ts_records_clear)

/* All zero for a level never played, and when the file cannot be used. */
TsRecords ts_records_get(const char *level);
/* Keeps the other levels' entries. A file that is damaged or of a newer version is left as it is,
 * with an error. */
gboolean ts_records_set(const char *level, const TsRecords *progress, GError **error);

enum { TS_RECORD_SCORE = 1 << 0, TS_RECORD_TIME = 1 << 1 };

/* Counts a run that has got to `state`. Returns the records that it broke. */
guint ts_records_count_run(TsRecords *progress, const TsState *state);
/* Such as "Best time 0:41.20, best score 12"; NULL if there is nothing to say. The caller frees it.
 */
char *ts_records_describe(const TsRecords *progress);
