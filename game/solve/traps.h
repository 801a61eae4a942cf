/* Finds moves after which a beatable level is lost for good. A trap is reported only with a real
 * run that falls into it, and a proof that no run wins from where that one ends. */
#pragma once

#include "game/solve/route.h"

/* Looks for them beside a winning route, and appends a TsRemark for each to `traps`. */
void ts_traps_find(TsStudy *study, TsCompass *compass, const TsRoute *route, GArray *traps);
