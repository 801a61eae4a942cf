#include "game/map/parallel.h"

typedef struct {
    TsJobFunc job;
    gpointer data;
    guint count;
    guint next;
} Jobs;

static gpointer work(gpointer data)
{
    Jobs *jobs = data;
    for (guint index; (index = (guint)g_atomic_int_add(&jobs->next, 1)) < jobs->count;)
        jobs->job(index, jobs->data);
    return NULL;
}

void ts_parallel_for(guint count, TsJobFunc job, gpointer data)
{
    Jobs jobs = {job, data, count, 0};
    const guint workers = count > 1 ? MIN(count, g_get_num_processors()) : 1;
    GSList *threads = NULL;
    for (guint i = 1; i < workers; i++) {
        /* If no thread can be had, the others take its share. */
        GThread *thread = g_thread_try_new("jobs", work, &jobs, NULL);
        if (thread)
            threads = g_slist_prepend(threads, thread);
    }
    work(&jobs);
    for (const GSList *link = threads; link; link = link->next)
        g_thread_join(link->data);
    g_slist_free(threads);
}

void ts_parallel_for_if(gboolean is_worth_it, guint count, TsJobFunc job, gpointer data)
{
    if (is_worth_it)
        ts_parallel_for(count, job, data);
    else
        work(&(Jobs){job, data, count, 0});
}
