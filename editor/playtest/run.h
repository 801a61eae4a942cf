/* A game as someone plays, watches, pauses, slows and rewinds it, frame by frame. Whenever recorded
 * steps lie ahead they play by themselves, until a button is pressed and takes over. */
#pragma once

#include "editor/playtest/controls.h"
#include "editor/playtest/pace.h"
#include "editor/playtest/timeline.h"

/* Called after each step, and with NULL `events` after a jump in time. */
typedef void (*TsRunFunc)(const TsState *state, const TsEvents *events, gpointer data);

/* Read the fields freely; but for `controls`, change them only through the functions. */
typedef struct {
    TsTimeline *timeline;
    TsControls controls;
    gboolean paused, rewinding;
    gboolean inspecting; /* paused by a seek or a step, to look at the picture */
    gboolean watching;   /* the recording plays, not the controls */
    gboolean assisted;   /* watched, rewound, stepped or slowed: it sets no records */
    int speed;           /* in percent */
    guint overtime;      /* steps since the run ended, up to TS_RUN_OVERTIME */

    TsPace pace;
    gboolean seeking;
    guint target;
    TsRunFunc notify;
    gpointer data;
} TsRun;

/* How long the last effects get before the end is announced. */
enum { TS_RUN_OVERTIME = 36 };

/* A replay with no inputs makes a new game. */
TsRun *ts_run_new(const TsLevel *level, const TsReplay *replay, TsRunFunc notify, gpointer data);
void ts_run_free(TsRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsRun, ts_run_free)

/* Does what is due at a frame. Returns whether the picture has changed. */
gboolean ts_run_tick(TsRun *run, gint64 now_us);
void ts_run_set_paused(TsRun *run, gboolean paused);
void ts_run_set_speed(TsRun *run, int speed);
/* While set, time runs backwards; afterwards the run is paused. */
void ts_run_set_rewinding(TsRun *run, gboolean rewinding);
/* Pauses at a step. A far one that has never been reached takes several ticks. */
void ts_run_seek(TsRun *run, guint step);
/* Pauses one step on. */
void ts_run_step(TsRun *run);

gboolean ts_run_is_over(const TsRun *run);
/* Where the picture lies between the timeline's two states, and its time in steps. */
double ts_run_blend(const TsRun *run);
double ts_run_time(const TsRun *run);

/* The level's own start, with a new seed unless the level fixes one. */
TsStart ts_run_fresh_start(const TsLevel *level);
