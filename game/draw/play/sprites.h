/* The looks of actors and things, found by the tile properties in docs/kit.md: in a map's own
 * tilesets, and else in the built-in kit. All that is handed out lives as long as the set. */
#pragma once

#include "game/map/map.h"
#include "game/sim/look.h"

/* The one pose that only the HUD has. */
#define TS_POSE_EMPTY TS_POSE_COUNT

enum { TS_FACINGS = 4, TS_ANY_FACING = TS_FACINGS };

typedef struct {
    const char *name;
    const TsTile *looks[TS_POSE_EMPTY + 1][TS_ANY_FACING + 1];
} TsSprite;

typedef struct TsSprites TsSprites;

TsSprites *ts_sprites_new(const TsMap *map);
void ts_sprites_free(TsSprites *sprites);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsSprites, ts_sprites_free)

/* From the last tileset that has it, so that one added after the kit reskins it. May be NULL. */
const TsSprite *ts_sprites_find(const TsSprites *sprites, const char *name);
/* The sprite that a tile of the map is a look of, or NULL. */
const TsSprite *ts_sprites_of_tile(const TsSprites *sprites, const TsTile *tile);

/* These take a NULL sprite. */
gboolean ts_sprite_has_pose(const TsSprite *sprite, TsPose pose);
gboolean ts_sprite_has_facings(const TsSprite *sprite);
/* The nearest look that the sprite has, or NULL. */
const TsTile *ts_sprite_look(const TsSprite *sprite, TsPose pose, TsFacing facing);

/* How long a tile's animation lasts; 0 for a still one. */
guint ts_tile_duration_ms(const TsTile *tile);
