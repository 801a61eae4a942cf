#include "editor/playtest/rerun.h"

/* Short work is let finish, so that a trail follows a stroke of the brush as it is made. */
enum { PATIENCE_US = 100000 };

typedef struct {
    TsMap *map;
    char *path;
    TsReplay *replay;
    GPtrArray *crowd;
} Question;

typedef struct {
    TsLevel *level;
    TsTrail *trail;
    TsHeat *heat;
} Answer;

typedef struct {
    TsRerun *owner; /* NULL once it is freed; only the main thread reads this */
    Question question;
    Answer answer;
    TsLevel *previous;
    GCancellable *cancellable;
    gint64 began_us;
} Job;

struct TsRerun {
    Question question;
    Answer answer;
    Job *job;
    gboolean stale; /* the question changed after the job began */
    TsRerunFunc changed;
    gpointer data;
};

static void question_clear(Question *question)
{
    g_clear_pointer(&question->map, ts_map_unref);
    g_clear_pointer(&question->path, g_free);
    g_clear_pointer(&question->replay, ts_replay_free);
    g_clear_pointer(&question->crowd, g_ptr_array_unref);
}

static void answer_clear(Answer *answer)
{
    g_clear_pointer(&answer->level, ts_level_unref);
    g_clear_pointer(&answer->trail, ts_trail_free);
    g_clear_pointer(&answer->heat, ts_heat_free);
}

static void work(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Job *job = data;
    const Question *question = &job->question;
    Answer *answer = &job->answer;
    const TsLevelOptions options = {.previous = job->previous, .path = question->path};
    answer->level = ts_level_new(question->map, &options, NULL);
    if (answer->level && question->replay)
        answer->trail = ts_trail_new(answer->level, question->replay, job->cancellable);
    if (answer->level && question->crowd)
        answer->heat = ts_heat_new(answer->level, question->crowd, job->cancellable);
    g_task_return_boolean(task, TRUE);
}

static void ask(TsRerun *self);

static void take_answer(TsRerun *self, Job *job)
{
    self->job = NULL;
    if (g_cancellable_is_cancelled(job->cancellable)) {
        g_clear_pointer(&self->answer.level, ts_level_unref);
        self->answer.level = g_steal_pointer(&job->answer.level);
    } else {
        answer_clear(&self->answer);
        self->answer = job->answer;
        job->answer = (Answer){0};
    }
    if (self->stale)
        ask(self);
    self->changed(self->data);
}

static void finish(GObject *source, GAsyncResult *result, gpointer data)
{
    Job *job = data;
    if (job->owner)
        take_answer(job->owner, job);
    question_clear(&job->question);
    answer_clear(&job->answer);
    g_clear_pointer(&job->previous, ts_level_unref);
    g_object_unref(job->cancellable);
    g_free(job);
}

static void ask(TsRerun *self)
{
    self->stale = self->job != NULL;
    if (self->job && g_get_monotonic_time() - self->job->began_us > PATIENCE_US)
        g_cancellable_cancel(self->job->cancellable);
    if (self->job || !self->question.map)
        return;

    const Question *question = &self->question;
    self->job = g_new(Job, 1);
    *self->job = (Job){
        .owner = self,
        .question = {ts_map_ref(question->map), g_strdup(question->path),
                     question->replay ? ts_replay_copy(question->replay) : NULL,
                     question->crowd ? g_ptr_array_ref(question->crowd) : NULL},
        .previous = self->answer.level ? ts_level_ref(self->answer.level) : NULL,
        .cancellable = g_cancellable_new(),
        .began_us = g_get_monotonic_time(),
    };
    g_autoptr(GTask) task = g_task_new(NULL, NULL, finish, self->job);
    g_task_set_task_data(task, self->job, NULL);
    g_task_run_in_thread(task, work);
}

static void abandon_job(TsRerun *self)
{
    if (!self->job)
        return;
    g_cancellable_cancel(self->job->cancellable);
    self->job->owner = NULL;
    self->job = NULL;
}

TsRerun *ts_rerun_new(TsRerunFunc changed, gpointer data)
{
    TsRerun *rerun = g_new(TsRerun, 1);
    *rerun = (TsRerun){.changed = changed, .data = data};
    return rerun;
}

void ts_rerun_free(TsRerun *rerun)
{
    abandon_job(rerun);
    question_clear(&rerun->question);
    answer_clear(&rerun->answer);
    g_free(rerun);
}

void ts_rerun_set_map(TsRerun *rerun, const TsMap *map, const char *path)
{
    Question *question = &rerun->question;
    if (map == question->map && g_strcmp0(path, question->path) == 0)
        return;
    g_clear_pointer(&question->map, ts_map_unref);
    g_free(question->path);
    question->map = map ? ts_map_ref(map) : NULL;
    question->path = g_strdup(path);
    if (!map) {
        abandon_job(rerun);
        answer_clear(&rerun->answer);
    }
    ask(rerun);
}

void ts_rerun_set_replay(TsRerun *rerun, const TsReplay *replay)
{
    abandon_job(rerun);
    g_clear_pointer(&rerun->question.replay, ts_replay_free);
    g_clear_pointer(&rerun->answer.trail, ts_trail_free);
    rerun->question.replay = replay ? ts_replay_copy(replay) : NULL;
    ask(rerun);
}

void ts_rerun_set_crowd(TsRerun *rerun, GPtrArray *replays)
{
    abandon_job(rerun);
    g_clear_pointer(&rerun->question.crowd, g_ptr_array_unref);
    g_clear_pointer(&rerun->answer.heat, ts_heat_free);
    rerun->question.crowd = replays ? g_ptr_array_ref(replays) : NULL;
    ask(rerun);
}

const TsReplay *ts_rerun_replay(const TsRerun *rerun)
{
    return rerun->question.replay;
}

gboolean ts_rerun_has_crowd(const TsRerun *rerun)
{
    return rerun->question.crowd != NULL;
}

gboolean ts_rerun_is_busy(const TsRerun *rerun)
{
    return rerun->job != NULL;
}

const TsLevel *ts_rerun_level(const TsRerun *rerun)
{
    return rerun->answer.level;
}

const TsTrail *ts_rerun_trail(const TsRerun *rerun)
{
    return rerun->answer.trail;
}

const TsHeat *ts_rerun_heat(const TsRerun *rerun)
{
    return rerun->answer.heat;
}
