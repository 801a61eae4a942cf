/* All that the solver works out about a level before it plays a step. A study borrows the level
 * and the budget. */
#pragma once

#include "game/level/level.h"
#include "game/solve/oracle.h"

typedef struct {
    const TsLevel *level;
    const TsWorld *world;
    TsBudget *budget;
    TsStart start;
    TsState *beginning;
    size_t state_size;
    TsHaunts *haunts;
    TsSurvey *survey;
    TsRegions *regions;
    TsLogic *logic;
    TsOracle *oracle;
    TsProgress *outset; /* that of `beginning` */
    GArray *places;     /* scratch */
} TsStudy;

/* NULL if the budget ends first. */
TsStudy *ts_study_new(const TsLevel *level, TsBudget *budget);
void ts_study_free(TsStudy *study);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsStudy, ts_study_free)

/* Another survey of the hero, in which he floats. */
TsSurvey *ts_study_survey_weightless(const TsStudy *study);

/* The best prospect of `progress` from any region that the hero of `state` may be in. It leaves
 * that region in `progress`. */
TsProspect ts_study_prospect(TsStudy *study, const TsState *state, TsProgress *progress);
/* The same, from a given region. */
TsProspect ts_study_prospect_in(TsStudy *study, int32_t region, TsProgress *progress);

/* Whether a place can be entered as things stand, that is, no shut door is in the way. */
bool ts_study_is_open(const TsStudy *study, const TsState *state, int32_t place);
/* The region that the hero stands in; TS_NONE in the air, where he could be in several. */
int32_t ts_study_region_under(TsStudy *study, const TsState *state);
