/* The survey, boiled down for reasoning about items: places between which the hero can come and go
 * are one region, and so are those that only lead on to the same regions. Beside these, a few
 * regions have no places, and stand for dying and coming back at a checkpoint. */
#pragma once

#include "game/solve/haunts.h"

/* How the hero can get at a thing. */
typedef enum { TS_BY_TOUCH, TS_BY_BLADE, TS_BY_STOMP, TS_WAYS } TsWay;

typedef struct {
    const TsSurvey *survey;
    const TsHaunts *haunts;
    int32_t count;
    int32_t *of_place;
    TsLinks onward, back;
    TsLinks chances; /* to thing * TS_WAYS + way, for all that he may get at from the region */
    TsLinks bars;    /* to the things that must be open, beaten or touched before he is in it */
} TsRegions;

/* Borrows the survey and the haunts. A survey that is not complete gives one region with all.
 * If the budget ends meanwhile, the result must not be used. */
TsRegions *ts_regions_new(const TsSurvey *survey, const TsHaunts *haunts, TsBudget *budget);
void ts_regions_free(TsRegions *regions);

bool ts_has_way(const TsWorld *world, const TsThing *thing, TsWay way);
/* The corners from which the hero may get at a thing that has this box. */
TsArea ts_reach_for(const TsWorld *world, const TsThing *thing, TsArea box, TsWay way);
