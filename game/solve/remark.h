/* Puts things and places into a designer's words. The caller owns what these return. */
#pragma once

#include "game/solve/solver.h"
#include "game/solve/study.h"

/* Such as "the red key at (12, 4)", or "the exit at (3, 9) in crypt.tmx". */
char *ts_name_thing(const TsStudy *study, int32_t index);
/* Such as "(3, 9) in crypt.tmx", for the cell that the hero is in with his corner there. */
char *ts_name_spot(const TsStudy *study, TsSpot spot);
const char *ts_name_color(TsKeyColor color);
/* A length in cells, such as "3.25". */
char *ts_name_length(int64_t units);

/* Each of these takes `text`. With TS_NONE for the thing, the remark has no place. */
TsRemark ts_remark_on_thing(const TsStudy *study, int32_t thing, char *text);
TsRemark ts_remark_on_spot(const TsStudy *study, TsSpot spot, char *text);
void ts_remark_clear(TsRemark *remark);
GArray *ts_remarks_new(void);
