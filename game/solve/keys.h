/* Counts doors against keys, which spares the oracle from trying every way through a level that is
 * full of doors. */
#pragma once

#include "game/solve/progress.h"

/* False only if something that the goal needs lies behind more doors of one colour than there are
 * keys to be had. `best` is `progress` spread freely. */
bool ts_keys_may_suffice(const TsLogic *logic, const TsProgress *progress, const TsProgress *best);
