/* Finds where two scenes look different, at a cost that follows what changed between them. */
#pragma once

#include "game/draw/camera.h"
#include "game/draw/scene.h"

/* Adds to `region` the device pixels inside `area` that may differ. Hooks are taken to answer alike
 * in both scenes. */
void ts_damage_add(cairo_region_t *region, const TsScene *before, const TsScene *after,
                   const TsCamera *camera, double density, TsRect area);

static inline cairo_rectangle_int_t ts_rect_to_cairo(TsRect rect)
{
    return (cairo_rectangle_int_t){rect.x, rect.y, rect.width, rect.height};
}

static inline void ts_region_add(cairo_region_t *region, TsRect rect)
{
    cairo_rectangle_int_t added = ts_rect_to_cairo(rect);
    if (!ts_rect_is_empty(rect))
        cairo_region_union_rectangle(region, &added);
}
