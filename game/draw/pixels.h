/* Arithmetic on cairo's premultiplied ARGB pixels. A cairo blit costs half a microsecond however
 * small it is, so upright tiles, boxes and grid lines are written straight into the surface. */
#pragma once

#include "game/map/value.h"

#include <cairo.h>

typedef guint32 TsPixel;

/* Borrowed pixels, of which only those in `clip` are written. */
typedef struct {
    TsPixel *data;
    gssize stride; /* in pixels */
    TsRect clip;
} TsPixels;

TsPixels ts_pixels_of(cairo_surface_t *surface);

static inline TsPixel *ts_pixels_at(const TsPixels *pixels, int x, int y)
{
    return pixels->data + y * pixels->stride + x;
}

/* The nearest pixel edge, kept within a range where differences still fit an int. */
static inline int ts_snap(double device)
{
    const double limit = 1 << 29;
    double kept = device > -limit ? MIN(device, limit) : -limit;
    return (int)(kept + (limit + 0.5)) - (int)limit;
}

static inline TsRect ts_snap_box(TsBox box, TsPoint scale, TsPoint shift)
{
    int x = ts_snap(box.left * scale.x + shift.x), y = ts_snap(box.top * scale.y + shift.y);
    return (TsRect){x, y, ts_snap(box.right * scale.x + shift.x) - x,
                    ts_snap(box.bottom * scale.y + shift.y) - y};
}

static inline TsRect ts_pixels_crop(const TsPixels *pixels, TsRect rect)
{
    TsRect clip = pixels->clip;
    int x = MAX(rect.x, clip.x), y = MAX(rect.y, clip.y);
    return (TsRect){x, y, MIN(rect.x + rect.width, clip.x + clip.width) - x,
                    MIN(rect.y + rect.height, clip.y + clip.height) - y};
}

TsPixel ts_pixel_from_color(TsColor color);
TsColor ts_pixel_to_color(TsPixel pixel);
TsColor ts_color_faded(TsColor color, double opacity);

void ts_row_tint(TsPixel *row, int count, TsColor tint);
void ts_row_blend(TsPixel *row, const TsPixel *over, int count);

/* The part of a row that is not clear. */
typedef struct {
    int from, to;
    gboolean is_opaque;
} TsRowExtent;

TsRowExtent ts_row_extent(const TsPixel *row, int count);

/* These lay pixels over what is there. `source` has the size of `rect`, with no gap between rows,
 * and `extents` has an entry for each row, or is NULL if all the source is opaque. */
void ts_pixels_blit(const TsPixels *pixels, TsRect rect, const TsPixel *source,
                    const TsRowExtent *extents);
void ts_pixels_fill(const TsPixels *pixels, TsRect rect, TsPixel over);
/* A line one pixel wide, which comes out the same whatever the clip. */
void ts_pixels_line(const TsPixels *pixels, TsPoint from, TsPoint to, TsPixel over);

void ts_pixels_set(const TsPixels *pixels, TsRect rect, TsPixel value);
/* Copies all that lands in the clip of `to` when `from` is moved by (x, y). */
void ts_pixels_copy(const TsPixels *to, const TsPixels *from, int x, int y);
