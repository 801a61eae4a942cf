/* Draws play-testing over the first map of a level. Each needs a painter that has begun. */
#pragma once

#include "editor/playtest/heat.h"
#include "game/draw/painter.h"

void ts_paint_trail(TsPainter *painter, const TsLevel *level, const TsTrail *trail);
/* The hero's body as it was at a step of the trail, with a label beside it. */
void ts_paint_trail_step(TsPainter *painter, const TsLevel *level, const TsTrail *trail, guint step,
                         const char *label);
void ts_paint_heat(TsPainter *painter, const TsLevel *level, const TsHeat *heat);
/* The jumps to the left and the right from a point. */
void ts_paint_jump_arcs(TsPainter *painter, const TsLevel *level, TsVec point);
