/* The maps that a designer starts from. Hand one to ts_document_new(). */
#pragma once

#include "game/map/map.h"

typedef enum { TS_NEW_TOP_DOWN, TS_NEW_PLATFORM } TsNewLevelMode;

/* A small level with the kit's tilesets, ground, a hero and an exit: it can be won as it is. */
TsMap *ts_new_level(TsNewLevelMode mode);
/* One empty tile layer on any grid. Fails past the limits. */
TsMap *ts_new_map(const TsGrid *grid, GError **error);

/* Whether a map of that many cells and tile layers is within the limits. */
gboolean ts_map_size_is_allowed(int width, int height, guint tile_layers, GError **error);
