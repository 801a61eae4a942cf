#include "editor/playtest/timeline.h"

enum { CLOSEST_SNAPSHOTS = 32 };

struct TsTimeline {
    TsLevel *level;
    const TsWorld *world;
    TsReplay *replay;
    TsState *state, *previous;
    gsize state_size, budget;
    guint position, length;
    GPtrArray *snapshots; /* number n is the state at step n * interval */
    guint interval;
};

TsTimeline *ts_timeline_new(const TsLevel *level, const TsReplay *replay, gsize budget)
{
    TsTimeline *self = g_new(TsTimeline, 1);
    *self = (TsTimeline){
        .level = ts_level_ref((TsLevel *)level),
        .world = ts_level_world(level),
        .replay = ts_replay_copy(replay),
        .state = ts_replay_begin(replay, level),
        .state_size = ts_state_size(ts_level_world(level)),
        .budget = budget,
        .length = ts_replay_length(replay),
        .snapshots = g_ptr_array_new_with_free_func(g_free),
        .interval = CLOSEST_SNAPSHOTS,
    };
    self->previous = g_memdup2(self->state, self->state_size);
    g_ptr_array_add(self->snapshots, g_memdup2(self->state, self->state_size));
    return self;
}

void ts_timeline_free(TsTimeline *timeline)
{
    g_ptr_array_unref(timeline->snapshots);
    g_free(timeline->previous);
    g_free(timeline->state);
    ts_replay_free(timeline->replay);
    ts_level_unref(timeline->level);
    g_free(timeline);
}

const TsLevel *ts_timeline_level(const TsTimeline *timeline)
{
    return timeline->level;
}

const TsReplay *ts_timeline_replay(const TsTimeline *timeline)
{
    return timeline->replay;
}

const TsState *ts_timeline_state(const TsTimeline *timeline)
{
    return timeline->state;
}

const TsState *ts_timeline_previous(const TsTimeline *timeline)
{
    return timeline->previous;
}

guint ts_timeline_position(const TsTimeline *timeline)
{
    return timeline->position;
}

guint ts_timeline_length(const TsTimeline *timeline)
{
    return timeline->length;
}

gsize ts_timeline_bytes(const TsTimeline *timeline)
{
    return timeline->snapshots->len * timeline->state_size +
           ts_replay_length(timeline->replay) * sizeof(TsInput);
}

static void thin_out(TsTimeline *self)
{
    gpointer *snapshots = self->snapshots->pdata;
    const guint kept = (self->snapshots->len + 1) / 2;
    for (guint i = 1; i < kept; i++) {
        gpointer dropped = snapshots[i];
        snapshots[i] = snapshots[2 * i];
        snapshots[2 * i] = dropped;
    }
    g_ptr_array_set_size(self->snapshots, (int)kept);
    self->interval *= 2;
}

static void make_step(TsTimeline *self, TsEvents *events)
{
    ts_step(self->world, self->state, ts_replay_input(self->replay, self->position++), events);
    if (self->state->outcome != TS_PLAYING)
        self->length = self->position;
    if (self->position != self->snapshots->len * self->interval)
        return;
    g_ptr_array_add(self->snapshots, g_memdup2(self->state, self->state_size));
    if (self->snapshots->len * self->state_size > self->budget)
        thin_out(self);
}

gboolean ts_timeline_advance(TsTimeline *timeline, TsEvents *events)
{
    memcpy(timeline->previous, timeline->state, timeline->state_size);
    if (timeline->position == timeline->length)
        return FALSE;
    make_step(timeline, events);
    return TRUE;
}

gboolean ts_timeline_record(TsTimeline *timeline, TsInput input, TsEvents *events)
{
    if (timeline->state->outcome == TS_PLAYING && timeline->position < TS_REPLAY_MOST_STEPS) {
        g_array_set_size(timeline->replay->inputs, timeline->position);
        g_ptr_array_set_size(timeline->snapshots,
                             (int)(timeline->position / timeline->interval + 1));
        ts_replay_append(timeline->replay, input);
        timeline->replay->rules = TS_RULES_VERSION;
        timeline->length = timeline->position + 1;
    }
    return ts_timeline_advance(timeline, events);
}

gboolean ts_timeline_seek(TsTimeline *timeline, guint step, guint most_steps)
{
    step = MIN(step, timeline->length);
    const guint nearest = MIN(step / timeline->interval, timeline->snapshots->len - 1);
    if (timeline->position > step || timeline->position < nearest * timeline->interval) {
        memcpy(timeline->state, timeline->snapshots->pdata[nearest], timeline->state_size);
        timeline->position = nearest * timeline->interval;
    }
    for (; most_steps && timeline->position < MIN(step, timeline->length); most_steps--)
        make_step(timeline, NULL);
    memcpy(timeline->previous, timeline->state, timeline->state_size);
    return timeline->position == MIN(step, timeline->length);
}
