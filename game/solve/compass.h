/* Distances over the survey, which steer the search for inputs. They are only advice: nothing that
 * a verdict rests on comes from here. A compass borrows the study. */
#pragma once

#include "game/solve/study.h"

/* Walking one cell costs this much. */
#define TS_CELL_COST ((int64_t)4 * TS_CELL)
/* The least estimate from where no way is known. */
#define TS_NO_WAY ((int64_t)1 << 50)

typedef struct TsCompass TsCompass;

TsCompass *ts_compass_new(TsStudy *study);
void ts_compass_free(TsCompass *compass);

/* Looks outwards from the hero, with the doors as they are in `state`. This ends any aim. */
void ts_compass_scan(TsCompass *compass, const TsState *state);
/* The next nearest place and its cost; false when there are no more. */
bool ts_compass_next(TsCompass *compass, int32_t *place, int64_t *cost);
bool ts_compass_has_scanned(const TsCompass *compass, int32_t place);

/* Aims at having the corner in `corners` at one of `places`, and as near to `heart` as can be. */
void ts_compass_aim(TsCompass *compass, const TsState *state, const GArray *places, TsArea corners,
                    TsArea heart);
/* The cost of getting there from where the hero is. A jump that is going to fall short is never
 * an advance on `before`, the estimate of the state that it came from. */
int64_t ts_compass_estimate(TsCompass *compass, const TsState *state, int64_t before);
/* Makes the way on from here dearer from now on, since it has led nowhere. */
void ts_compass_distrust(TsCompass *compass, const TsState *state);

int64_t ts_cost_to(TsVec from, TsArea to);
