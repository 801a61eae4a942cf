/* Takes out of the hero's survey what lies beyond more hazard than his hearts can bear. Each hit
 * buys him a second of safety; the survey is flooded again after each hit that he can survive. */
#pragma once

#include "game/solve/haunts.h"

/* Leaves the survey as it is if the budget ends first. */
void ts_endurance_trim(TsSurvey *survey, const TsHaunts *haunts, TsBudget *budget);
