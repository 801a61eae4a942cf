/* Makes <tileset> elements with absolute paths, for ts_tilesets_embed(). The caller owns them. */
#pragma once

#include "game/map/element.h"
#include "game/map/image.h"

typedef struct {
    int tile_width, tile_height, margin, spacing;
    TsColor clear; /* an opaque colour that stands for none; 0 if the image has no such */
} TsCut;

/* How many columns and rows of whole tiles the cut gives. */
TsCell ts_cut_count(const TsCut *cut, const TsImage *image);

TsElement *ts_new_tileset_from_image(const char *path, const TsCut *cut, GError **error);
/* A tile for each image in the folder, in the order that a file manager shows them. */
TsElement *ts_new_tileset_from_folder(const char *folder, GError **error);
/* A tile for each frame of an Aseprite or TexturePacker JSON atlas, with its name as a property.
 * Aseprite's tags become animations. */
TsElement *ts_new_tileset_from_atlas(const char *path, GError **error);

/* Points the <image> child of `holder`, a part of a file in `folder` (or NULL), at the picture. */
void ts_image_element_set(TsElement *holder, const TsImage *image, const char *folder);
/* For the makers above: a tileset named after a file, and the next tile of a collection. */
TsElement *ts_new_tileset_named(const char *path);
TsElement *ts_new_tileset_add_tile(TsElement *tileset, const TsImage *image, TsRect source);
