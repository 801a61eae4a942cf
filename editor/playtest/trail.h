/* Where the hero went when a replay's inputs ran on a level, and what befell him there. */
#pragma once

#include "game/solve/replay.h"

#include <gio/gio.h>

typedef struct {
    TsVec at; /* the hero's centre */
    gint32 room;
    gboolean leapt; /* he was put here, and did not come from the point before */
} TsTrailPoint;

typedef struct {
    TsEventKind kind; /* a jump, a hurt, a death, an enemy beaten, or the win */
    guint step;
    gint32 room;
    TsVec at;
} TsTrailMark;

typedef struct {
    GArray *points; /* of TsTrailPoint: the start, and one after each step */
    GArray *marks;  /* of TsTrailMark */
    TsOutcome outcome;
    char *ending; /* as from ts_replay_describe_end() */
} TsTrail;

/* NULL only when cancelled. Safe on any thread. */
TsTrail *ts_trail_new(const TsLevel *level, const TsReplay *replay, GCancellable *cancellable);
void ts_trail_free(TsTrail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTrail, ts_trail_free)

static inline const TsTrailPoint *ts_trail_point(const TsTrail *trail, guint step)
{
    return &g_array_index(trail->points, TsTrailPoint, step);
}

/* The step at which the hero was nearest to a point of the first map, if within `reach`. Of steps
 * that are as near it gives the last, so that a wait is passed over. */
gboolean ts_trail_find(const TsTrail *trail, TsVec near, gint32 reach, guint *step);
