/* Lower bounds on the time that the hero needs to get about the survey, in steps.
 *
 * Each place keeps a bound for each of a few directions: to be that far along it takes at least so
 * long. Unlike one number for the whole place, these lose nothing along a straight way, however
 * many places it crosses. A clock borrows the survey and the budget. */
#pragma once

#include "game/solve/survey.h"

#include <math.h>

typedef struct TsClock TsClock;

TsClock *ts_clock_new(const TsSurvey *survey, TsBudget *budget);
void ts_clock_free(TsClock *clock);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsClock, ts_clock_free)

/* Forgets all times. From then on none later than `horizon` is kept. */
void ts_clock_reset(TsClock *clock, double horizon);
/* He may be at a place, within `corners`, in the step that ends at `time`. */
void ts_clock_start(TsClock *clock, int32_t place, TsArea corners, double time);
/* Gives a place whose times have improved, for the caller to pass on along the links that it
 * allows. False when there is none, or the budget has ended. */
bool ts_clock_next(TsClock *clock, int32_t *place);
bool ts_clock_is_running(const TsClock *clock);
void ts_clock_pass(TsClock *clock, int32_t from, int32_t to);

/* INFINITY if he does not get to the place by the horizon. */
double ts_clock_earliest(const TsClock *clock, int32_t place, TsArea corners);
/* The bounds of where he can be at a place by the horizon; maybe empty. */
TsArea ts_clock_range(const TsClock *clock, int32_t place);
/* Where he is when he follows a link. */
TsArea ts_survey_threshold(const TsSurvey *survey, int32_t from, int32_t to);
