/* The things that a designer can pick and paint with no set-up: the tiles that have a
 * `palette.label` (docs/kit.md) and suit the map's mode. A map with none gets the built-in kit's
 * actors, pickups and things. Plain tilesets are shown straight from the map. */
#pragma once

#include "game/map/map.h"

typedef struct {
    const TsTile *tile; /* ts_stamp_new_tile() makes it the brush */
    const char *label, *group;
} TsPaletteItem;

typedef struct {
    guint count;
    const TsPaletteItem *items; /* by group, in the order to show */
} TsPalette;

TsPalette *ts_palette_new(const TsMap *map);
void ts_palette_free(TsPalette *palette);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsPalette, ts_palette_free)

/* Whether a later snapshot has the same palette. Cheap enough to ask at every change. */
gboolean ts_palette_is_current(const TsPalette *palette, const TsMap *map);
/* The index of the item that paints this tile, or -1. */
int ts_palette_find(const TsPalette *palette, const TsTile *tile);
