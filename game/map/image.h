/* A picture that tiles or an image layer show. Its size is known at once; its pixels are decoded on
 * first use. One that cannot be read is still an image, with an error. Safe on any thread. */
#pragma once

#include "game/map/value.h"

#include <cairo.h>

typedef struct TsImage TsImage;

/* Pixels of the opaque colour `clear` become transparent; 0 is none. */
TsImage *ts_image_new_from_file(const char *path, TsColor clear);
TsImage *ts_image_new_from_bytes(GBytes *bytes, TsColor clear);
TsImage *ts_image_ref(const TsImage *image);
void ts_image_unref(TsImage *image);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsImage, ts_image_unref)

/* NULL for an embedded image. */
const char *ts_image_path(const TsImage *image);
/* 0 when the image cannot be read. */
int ts_image_width(const TsImage *image);
int ts_image_height(const TsImage *image);

/* An ARGB32 surface that the image owns, or NULL when it cannot be read. */
cairo_surface_t *ts_image_surface(const TsImage *image);
/* Why it cannot be read, or NULL. Damage past the header shows only once it has been decoded. */
const GError *ts_image_error(const TsImage *image);
