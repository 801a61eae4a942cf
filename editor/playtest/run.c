#include "editor/playtest/run.h"

enum { SEEK_US_PER_TICK = 10000, SEEK_STRIDE = 8, REWIND_SPEED = 200 };

TsRun *ts_run_new(const TsLevel *level, const TsReplay *replay, TsRunFunc notify, gpointer data)
{
    TsRun *run = g_new(TsRun, 1);
    *run = (TsRun){
        .timeline = ts_timeline_new(level, replay, TS_TIMELINE_BUDGET),
        .watching = ts_replay_length(replay) > 0,
        .assisted = ts_replay_length(replay) > 0 || replay->start.placed,
        .speed = 100,
        .notify = notify,
        .data = data,
    };
    return run;
}

void ts_run_free(TsRun *run)
{
    ts_timeline_free(run->timeline);
    g_free(run);
}

static gboolean has_ended(const TsRun *run)
{
    return ts_timeline_state(run->timeline)->outcome != TS_PLAYING;
}

static gboolean has_steps_ahead(const TsRun *run)
{
    return ts_timeline_position(run->timeline) < ts_timeline_length(run->timeline);
}

gboolean ts_run_is_over(const TsRun *run)
{
    return run->overtime == TS_RUN_OVERTIME;
}

static void make_step(TsRun *run)
{
    const TsInput input = ts_controls_take(&run->controls);
    run->overtime = has_ended(run) ? MIN(run->overtime + 1, TS_RUN_OVERTIME) : 0;
    run->watching = has_steps_ahead(run) && !input.buttons;
    TsEvents events;
    if (run->watching ? ts_timeline_advance(run->timeline, &events)
                      : ts_timeline_record(run->timeline, input, &events))
        run->notify(ts_timeline_state(run->timeline), &events, run->data);
    /* A recording that stops short of an end waits there to be taken over. */
    if (run->watching && !has_steps_ahead(run) && !has_ended(run))
        run->paused = run->inspecting = TRUE;
}

static void keep_seeking(TsRun *run)
{
    const gint64 deadline = g_get_monotonic_time() + SEEK_US_PER_TICK;
    do
        run->seeking = !ts_timeline_seek(run->timeline, run->target, SEEK_STRIDE);
    while (run->seeking && g_get_monotonic_time() < deadline);
    run->watching = has_steps_ahead(run);
    run->overtime = has_ended(run) ? TS_RUN_OVERTIME : 0;
    run->notify(ts_timeline_state(run->timeline), NULL, run->data);
}

void ts_run_seek(TsRun *run, guint step)
{
    run->paused = run->inspecting = run->assisted = TRUE;
    run->target = step;
    keep_seeking(run);
}

gboolean ts_run_tick(TsRun *run, gint64 now_us)
{
    if (run->seeking) {
        keep_seeking(run);
        ts_pace_rest(&run->pace);
        return TRUE;
    }
    if (run->rewinding) {
        const guint position = ts_timeline_position(run->timeline);
        const guint steps = ts_pace_advance(&run->pace, now_us, run->speed * REWIND_SPEED / 100);
        ts_run_seek(run, position - MIN(position, steps));
        return TRUE;
    }
    if (run->paused || ts_run_is_over(run)) {
        ts_pace_rest(&run->pace);
        return FALSE;
    }
    for (guint due = ts_pace_advance(&run->pace, now_us, run->speed); due && !run->paused; due--)
        make_step(run);
    return TRUE;
}

void ts_run_set_paused(TsRun *run, gboolean paused)
{
    run->paused = paused;
    run->inspecting &= paused;
}

void ts_run_set_speed(TsRun *run, int speed)
{
    run->speed = speed;
    run->assisted |= speed < 100;
}

void ts_run_set_rewinding(TsRun *run, gboolean rewinding)
{
    run->rewinding = rewinding;
}

void ts_run_step(TsRun *run)
{
    run->paused = run->inspecting = run->assisted = TRUE;
    make_step(run);
}

double ts_run_blend(const TsRun *run)
{
    return run->paused || ts_run_is_over(run) ? 1 : ts_pace_blend(&run->pace);
}

double ts_run_time(const TsRun *run)
{
    return ts_timeline_position(run->timeline) + run->overtime + ts_run_blend(run) - 1;
}

TsStart ts_run_fresh_start(const TsLevel *level)
{
    const gint32 seed = ts_level_world(level)->seed;
    return (TsStart){.seed = seed ? seed : g_random_int_range(1, G_MAXINT32)};
}
