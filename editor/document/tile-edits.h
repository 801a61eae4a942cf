/* Commands on a tileset's animations, collision shapes and terrains, each one step of the history.
 * `tileset` is a key from ts_document_edit_tileset(). Classes and properties are in properties.h.
 */
#pragma once

#include "editor/document/document.h"
#include "editor/document/terrain.h"

/* No frames means no animation. */
void ts_tile_set_animation(TsDocument *document, TsKey tileset, guint32 tile_id,
                           const TsFrame *frames, guint count);

/* A new map with cells of one pixel that shows the tile under a layer of its collision shapes, so
 * that the ordinary tools can edit those. */
TsMap *ts_tile_stage_new(const TsTile *tile, TsLibrary *library);
/* Whether such a map has just the shapes that the tile has. */
gboolean ts_tile_stage_matches(const TsMap *stage, const TsTile *tile);
void ts_tile_set_collision(TsDocument *document, TsKey tileset, guint32 tile_id,
                           const TsMap *stage);

/* A new set has one colour. Sets are named by their index in ts_terrain_sets(), and colours count
 * from 1. */
void ts_terrains_add_set(TsDocument *document, TsKey tileset, TsTerrainKind kind);
void ts_terrains_remove_set(TsDocument *document, TsKey tileset, guint set);
void ts_terrains_add_color(TsDocument *document, TsKey tileset, guint set);
/* Rubs its marks out too. */
void ts_terrains_remove_color(TsDocument *document, TsKey tileset, guint set, guint color);
/* "name", "color" or "probability"; with colour 0, of the set itself. */
void ts_terrains_set_attribute(TsDocument *document, TsKey tileset, guint set, guint color,
                               const char *name, const char *value);
void ts_terrains_mark(TsDocument *document, TsKey tileset, guint set, guint32 tile_id,
                      TsWangId colors);
