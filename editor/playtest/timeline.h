/* A recorded run and a position in it. It keeps the inputs, and snapshots from which any moment is
 * a few steps away; when those would outgrow their budget, every other one is dropped. A timeline
 * holds a reference to its level, and owns what it hands out, which lasts until it next moves. */
#pragma once

#include "game/solve/replay.h"

typedef struct TsTimeline TsTimeline;

enum { TS_TIMELINE_BUDGET = 32 << 20 };

/* At the start of a copy of the replay. `budget` is the most bytes of snapshots. */
TsTimeline *ts_timeline_new(const TsLevel *level, const TsReplay *replay, gsize budget);
void ts_timeline_free(TsTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTimeline, ts_timeline_free)

const TsLevel *ts_timeline_level(const TsTimeline *timeline);
const TsReplay *ts_timeline_replay(const TsTimeline *timeline);
const TsState *ts_timeline_state(const TsTimeline *timeline);
/* The state one step earlier; after a seek, the same state. */
const TsState *ts_timeline_previous(const TsTimeline *timeline);
guint ts_timeline_position(const TsTimeline *timeline);
/* The number of inputs, or fewer once the run is known to end before they do. */
guint ts_timeline_length(const TsTimeline *timeline);
gsize ts_timeline_bytes(const TsTimeline *timeline);

/* Makes the recorded step. FALSE at the end. */
gboolean ts_timeline_advance(TsTimeline *timeline, TsEvents *events);
/* Makes a new step, in place of all that was recorded from here on. FALSE if the run is over. */
gboolean ts_timeline_record(TsTimeline *timeline, TsInput input, TsEvents *events);
/* Goes to a step, or to the end, making at most `most_steps`. Returns whether it got there. */
gboolean ts_timeline_seek(TsTimeline *timeline, guint step, guint most_steps);
