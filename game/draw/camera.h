/* Which part of a map's picture a surface shows. Device pixels are the surface's own. */
#pragma once

#include "game/map/geometry.h"

typedef struct {
    TsPoint scale; /* device pixels to one pixel of the picture */
    /* The surface's top left corner in the scaled picture. Whole numbers, so that a pan moves the
     * pixels and changes none. */
    TsPoint corner;
} TsCamera;

/* The camera that shows the point `picture` at the point `device`, to the nearest pixel. */
TsCamera ts_camera_new(double scale, TsPoint picture, TsPoint device);
/* The camera that shows all of `picture`, centred, on a surface of that size. */
TsCamera ts_camera_fit(TsBox picture, int width, int height);

TsPoint ts_camera_to_device(const TsCamera *camera, TsPoint picture);
TsPoint ts_camera_to_picture(const TsCamera *camera, TsPoint device);
/* The part of the picture under a rectangle of device pixels. */
TsBox ts_camera_box(const TsCamera *camera, TsRect device);
/* A box's device pixels. Each edge is rounded alone, so boxes that meet leave no seam. */
TsRect ts_camera_rect(const TsCamera *camera, TsBox picture);
