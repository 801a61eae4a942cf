/* Spreads independent jobs over the processor's cores. */
#pragma once

#include <glib.h>

typedef void (*TsJobFunc)(guint index, gpointer data);

/* Calls `job` once for each index below `count`, starting them in order, and returns when all are
 * done. The calling thread takes part, so one job starts no thread. */
void ts_parallel_for(guint count, TsJobFunc job, gpointer data);
/* The same, on the calling thread alone unless the jobs are large enough to pay for threads. */
void ts_parallel_for_if(gboolean is_worth_it, guint count, TsJobFunc job, gpointer data);
