/* The cells that the centre of the hero's body may be in, for the editor's overlay. */
#pragma once

#include "game/solve/solver.h"
#include "game/solve/study.h"

/* Shades the regions that the study's logic last found to be ahead. */
TsShade *ts_shade_new(const TsStudy *study);
void ts_shade_free(TsShade *shade);
