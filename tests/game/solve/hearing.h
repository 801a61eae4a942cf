/* Tries to catch the solver out, by random play that keeps going back to wherever it found
 * something new. Every step must stay within the shade and within the survey. */
#pragma once

#include "game/level/level.h"
#include "game/solve/solver.h"

typedef struct {
    const char *fault; /* the claim that was shown to be false, or NULL */
    guint won_in;      /* the steps of the shortest random win, or 0 */
} TsHearing;

TsHearing ts_hearing_hold(const TsLevel *level, const TsSolution *solution, GRand *luck,
                          guint steps);
