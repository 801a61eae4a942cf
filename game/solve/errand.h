/* Chooses what the hero does next: the nearest thing that the plan wants and that leaves the level
 * winnable. Each function aims the compass for the errand that it gives. */
#pragma once

#include "game/solve/leg.h"

typedef struct {
    const TsProgress *plan;
    const uint8_t *grudges; /* each failure to get a thing makes it seem further */
    int32_t urgent;         /* a thing to get before any other, if he wants it; or TS_NONE */
    bool lean;              /* the plan has only what is needed, checkpoints included */
    GRand *luck;            /* to blur the distances, or NULL */
} TsWishes;

/* False if there is nothing that he can do. */
bool ts_errand_choose(TsStudy *study, TsCompass *compass, const TsState *state,
                      const TsWishes *wishes, TsErrand *errand);

TsErrand ts_errand_to_door(TsStudy *study, TsCompass *compass, const TsState *state, int32_t door);
/* To stand in a region, out of harm's way. */
TsErrand ts_errand_to_region(TsStudy *study, TsCompass *compass, const TsState *state,
                             int32_t region);
