/* What the level's things mean for the hero's survey: warps, enemies that bar the way or can be
 * bounced on, and where a hit may have left him safe from hazards. */
#pragma once

#include "game/solve/haunts.h"

/* A new array of TsFixture. */
GArray *ts_fixtures_gather(const TsHaunts *haunts, const TsMover *hero);
/* All that an enemy or a hazard that is a thing can hurt, its shots included. */
TsArea ts_harm_bounds(const TsHaunts *haunts, int32_t thing);
bool ts_thing_shoots(const TsWorld *world, const TsThing *thing);

static inline bool ts_thing_harms(const TsThing *thing)
{
    return (ts_class_is_foe(thing->kind) || thing->kind == TS_CLASS_HAZARD) && thing->amount > 0;
}
