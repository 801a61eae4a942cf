/* Says what a layer, a tile or objects play as: a class, "none", or NULL to go back to the guess.
 */
#pragma once

#include "editor/document/properties.h"

/* In this map, as a step of its history. */
void ts_plays_as_set(TsDocument *document, TsOwners owners, const char *class_name);
/* In the tile's tileset, which is saved with the map. */
gboolean ts_plays_as_set_tile(TsDocument *document, const TsTile *tile, const char *class_name,
                              GError **error);

/* For all the team's maps, in tilestep.ini: for layers with that name, or for tiles and objects of
 * that class. The document then reports a change. Fails while the map is untitled. */
gboolean ts_plays_as_share_layer(TsDocument *document, const char *layer_name,
                                 const char *class_name, GError **error);
gboolean ts_plays_as_share_class(TsDocument *document, const char *their_class,
                                 const char *class_name, GError **error);
