/* Says why a level cannot be won, once the oracle has found that it cannot. Nothing here decides
 * anything: it only picks the cause that a designer would want to fix. */
#pragma once

#include "game/solve/remark.h"

TsRemark ts_explain_defeat(TsStudy *study);

/* For a thing that the survey never gets to, even with every door open. */
TsRemark ts_explain_terrain(TsStudy *study, int32_t thing);
/* For a level in which all can be reached, but not in one run. */
TsRemark ts_explain_order(TsStudy *study);
