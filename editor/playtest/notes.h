/* What a player should be told about a level as it starts. */
#pragma once

#include "game/level/level.h"

/* The first fault that changes how it plays, or else that no walls were found; NULL if all is well.
 * The caller frees it. */
char *ts_level_note(const TsLevel *level);
