/* Picks the things that a run will do without, so that it does not fetch every key and open every
 * door. A plan is a progress of which only what it shuns is used. */
#pragma once

#include "game/solve/study.h"

typedef enum {
    TS_PLAN_LEAN,   /* does without all that it can, the furthest first */
    TS_PLAN_WARY,   /* does without only what has proved hard to get */
    TS_PLAN_GREEDY, /* takes whatever is nearest and does no harm */
} TsPlanKind;

/* `grudges` counts the failures to get each thing. NULL if the level cannot be won from `state`. */
TsProgress *ts_plan_make(TsStudy *study, const TsState *state, TsPlanKind kind,
                         const uint8_t *grudges);
/* The progress of `state`, shunning what `plan` does. */
TsProgress *ts_progress_under(const TsStudy *study, const TsState *state, const TsProgress *plan);
