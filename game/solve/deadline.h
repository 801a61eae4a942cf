/* Proves that a level's time limit is too short: even the quickest tour of a few of the things
 * that every win needs would take longer. */
#pragma once

#include "game/solve/remark.h"

/* The remark has no text if that cannot be shown. */
TsRemark ts_deadline_refute(TsStudy *study);
