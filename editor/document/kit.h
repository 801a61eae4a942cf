/* The kit's conventions, as docs/kit.md gives them. Any tileset with the same properties is a kit.
 */
#pragma once

#include "game/map/map.h"
#include "game/map/path.h"

enum { TS_KIT_CELL = 16 }; /* pixels a side */

/* Bottom to top. */
typedef enum {
    TS_KIT_GROUND,
    TS_KIT_BLOCKS,
    TS_KIT_DECORATION,
    TS_KIT_OBJECTS,
    TS_KIT_LAYER_COUNT,
    TS_KIT_NO_LAYER = TS_KIT_LAYER_COUNT,
} TsKitLayer;

const char *ts_kit_layer_name(TsKitLayer layer);
/* Which of them a map's layer is, by its name and kind. */
TsKitLayer ts_kit_layer_of(const TsLayer *layer);
/* Where a tile lands. */
TsKitLayer ts_kit_layer_for(const TsTile *tile);

/* The value of a tile's property, or NULL. The tile may be NULL. */
const char *ts_tile_text(const TsTile *tile, const char *property);

/* The part of a path from the kit's folder on, the same in every copy; NULL if it is not in one. */
const char *ts_kit_relative_path(const char *path);
/* One of the built-in kit's tilesets, such as "kit.tsx", as a new reference. */
TsTileset *ts_kit_tileset(TsLibrary *library, const char *name);
