/* Overlays that show what the game sees in a map. Each needs a painter that has begun. */
#pragma once

#include "game/draw/painter.h"
#include "game/level/level.h"

TsColor ts_plays_by_color(TsPlaysBy by);

/* Shades the terrain of a room in the colour of the rule that made it so. Returns the rules in
 * view, as bits 1 << TsPlaysBy. */
guint ts_paint_solids(TsPainter *painter, const TsLevel *level, gint32 room);
/* Says what those colours mean, in the top left corner. */
void ts_paint_solids_legend(TsPainter *painter, guint rules);
/* The terrain, and the collision boxes of all that is in the hero's room. */
void ts_paint_bodies(TsPainter *painter, const TsLevel *level, const TsState *state);
