#include "ui/verdict/solving.h"

void ts_solver_answer_free(TsSolverAnswer *answer)
{
    ts_level_unref(answer->level);
    g_clear_pointer(&answer->solution, ts_solution_unref);
    g_clear_pointer(&answer->shade, g_array_unref);
    g_free(answer);
}

static void question_free(gpointer data)
{
    TsQuestion *question = data;
    ts_map_unref((TsMap *)question->map);
    g_free((char *)question->path);
    g_clear_pointer(&question->previous, ts_level_unref);
    g_free(question);
}

static void solve_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    const TsQuestion *question = data;
    const TsLevelOptions options = {.path = question->path, .previous = question->previous};
    GError *error = NULL;
    TsLevel *level = ts_level_new(question->map, &options, &error);
    if (!level) {
        g_task_return_error(task, error);
        return;
    }
    TsSolverAnswer *answer = g_new0(TsSolverAnswer, 1);
    answer->level = level;
    if (question->wants_shade || ts_level_world(level)->goal != TS_GOAL_NONE)
        answer->solution = ts_solve(level, &(TsSolveOptions){question->budget}, cancellable);
    if (answer->solution && answer->solution->shade)
        answer->shade = ts_shade_rects(answer->solution->shade, 0);
    g_task_return_pointer(task, answer, (GDestroyNotify)ts_solver_answer_free);
}

void ts_solve_async(const TsQuestion *question, GCancellable *cancellable,
                    GAsyncReadyCallback callback, gpointer data)
{
    TsQuestion *own = g_memdup2(question, sizeof *question);
    own->map = ts_map_ref(question->map);
    own->path = g_strdup(question->path);
    own->previous = question->previous ? ts_level_ref(question->previous) : NULL;

    g_autoptr(GTask) task = g_task_new(NULL, cancellable, callback, data);
    g_task_set_priority(task, G_PRIORITY_LOW);
    g_task_set_task_data(task, own, question_free);
    g_task_run_in_thread(task, solve_in_thread);
}

TsSolverAnswer *ts_solve_finish(GAsyncResult *result, GError **error)
{
    return g_task_propagate_pointer(G_TASK(result), error);
}
