#include "editor/playtest/trail.h"

static const guint32 MARKED = 1U << TS_EVENT_JUMP | 1U << TS_EVENT_HURT | 1U << TS_EVENT_DEATH |
                              1U << TS_EVENT_DEFEAT | 1U << TS_EVENT_BOSS_DEFEAT |
                              1U << TS_EVENT_WIN;

static void add_point(TsTrail *trail, const TsWorld *world, const TsState *state, gboolean leapt)
{
    const TsTrailPoint point = {ts_area_centre(ts_hero_box(world, state)), state->room, leapt};
    g_array_append_val(trail->points, point);
}

static void add_marks(TsTrail *trail, const TsEvents *events)
{
    const guint step = trail->points->len - 1;
    for (const TsEvent *event = events->list; event < events->list + events->count; event++) {
        if (!(MARKED >> event->kind & 1))
            continue;
        TsTrailMark mark = {event->kind, step, event->room, event->at};
        if (event->kind == TS_EVENT_JUMP || event->kind == TS_EVENT_HURT)
            mark.at = ts_trail_point(trail, step)->at;
        g_array_append_val(trail->marks, mark);
    }
}

TsTrail *ts_trail_new(const TsLevel *level, const TsReplay *replay, GCancellable *cancellable)
{
    const TsWorld *world = ts_level_world(level);
    const guint length = ts_replay_length(replay);
    g_autofree TsState *state = ts_replay_begin(replay, level);
    g_autoptr(TsTrail) trail = g_new0(TsTrail, 1);
    trail->points = g_array_sized_new(FALSE, FALSE, sizeof(TsTrailPoint), length + 1);
    trail->marks = g_array_new(FALSE, FALSE, sizeof(TsTrailMark));
    add_point(trail, world, state, TRUE);
    for (guint step = 0; step < length && state->outcome == TS_PLAYING; step++) {
        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        TsEvents events;
        ts_step(world, state, ts_replay_input(replay, step), &events);
        add_marks(trail, &events);
        add_point(trail, world, state, ts_events_teleported(&events));
    }
    trail->outcome = state->outcome;
    trail->ending = ts_replay_describe_end(level, state);
    return g_steal_pointer(&trail);
}

void ts_trail_free(TsTrail *trail)
{
    g_array_unref(trail->points);
    g_array_unref(trail->marks);
    g_free(trail->ending);
    g_free(trail);
}

gboolean ts_trail_find(const TsTrail *trail, TsVec near, gint32 reach, guint *step)
{
    gint64 nearest = (gint64)reach * reach;
    gboolean found = FALSE;
    for (guint i = 0; i < trail->points->len; i++) {
        const TsTrailPoint *point = ts_trail_point(trail, i);
        const gint64 x = (gint64)point->at.x - near.x, y = (gint64)point->at.y - near.y;
        if (point->room == 0 && x * x + y * y <= nearest) {
            nearest = x * x + y * y;
            found = TRUE;
            *step = i;
        }
    }
    return found;
}
