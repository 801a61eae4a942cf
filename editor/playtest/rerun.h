/* Keeps the last run's trail and the heat map true to a map that is being edited. Each new
 * snapshot is made into a level and run again on a worker thread, and the old results stay until
 * the new ones are there. For the main thread; it owns what it hands out, until `changed`. */
#pragma once

#include "editor/playtest/heat.h"

typedef struct TsRerun TsRerun;

typedef void (*TsRerunFunc)(gpointer data);

TsRerun *ts_rerun_new(TsRerunFunc changed, gpointer data);
void ts_rerun_free(TsRerun *rerun);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsRerun, ts_rerun_free)

/* `path` is the map's file, or NULL. A NULL map stops all work and drops the results. */
void ts_rerun_set_map(TsRerun *rerun, const TsMap *map, const char *path);
/* Copies the replay, which may be NULL. */
void ts_rerun_set_replay(TsRerun *rerun, const TsReplay *replay);
/* Refs an array of TsReplay that nobody changes any more, or takes NULL. */
void ts_rerun_set_crowd(TsRerun *rerun, GPtrArray *replays);

const TsReplay *ts_rerun_replay(const TsRerun *rerun);
gboolean ts_rerun_has_crowd(const TsRerun *rerun);
gboolean ts_rerun_is_busy(const TsRerun *rerun);

/* Each is NULL while there is none; the level also when the map cannot be played. */
const TsLevel *ts_rerun_level(const TsRerun *rerun);
const TsTrail *ts_rerun_trail(const TsRerun *rerun);
const TsHeat *ts_rerun_heat(const TsRerun *rerun);
