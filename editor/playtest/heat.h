/* Where the players of several runs went and died, in a level's first map. */
#pragma once

#include "editor/playtest/trail.h"

typedef struct {
    TsCells *visits, *deaths; /* counts in place of gids: steps spent, and deaths, in each cell */
    guint most_visits;
    guint runs, wins, death_count;
} TsHeat;

/* `replays` is an array of TsReplay. NULL only when cancelled. Safe on any thread. */
TsHeat *ts_heat_new(const TsLevel *level, const GPtrArray *replays, GCancellable *cancellable);
void ts_heat_free(TsHeat *heat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsHeat, ts_heat_free)
