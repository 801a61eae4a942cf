/* Counts the solver's work, in units of about one game step, and notices cancellation. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct {
    guint64 spent, limit;
    guint64 next_look; /* when to ask the cancellable again */
    GCancellable *cancellable;
    bool cancelled;
} TsBudget;

static inline bool ts_budget_is_left(const TsBudget *budget)
{
    return budget->spent < budget->limit && !budget->cancelled;
}

/* Returns whether work may go on. */
static inline bool ts_budget_spend(TsBudget *budget, guint64 work)
{
    enum { LOOK_EVERY = 2048 };
    budget->spent += work;
    if (budget->spent >= budget->next_look) {
        budget->next_look = budget->spent + LOOK_EVERY;
        budget->cancelled = g_cancellable_is_cancelled(budget->cancellable);
    }
    return ts_budget_is_left(budget);
}

/* Allows at most `work` more, and returns the limit to put back afterwards. */
static inline guint64 ts_budget_narrow(TsBudget *budget, guint64 work)
{
    const guint64 limit = budget->limit;
    budget->limit = MIN(limit, budget->spent + work);
    return limit;
}
