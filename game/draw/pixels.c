#include "game/draw/pixels.h"

#include <math.h>
#include <string.h>

/* The compiler maps these to whatever vector registers the processor has. */
typedef guint32 Quad __attribute__((vector_size(16)));
typedef guint16 QuadHalves __attribute__((vector_size(16)));

enum { QUAD = 4, EVEN_CHANNELS = 0x00ff00ff };

TsPixels ts_pixels_of(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    return (TsPixels){
        .data = (void *)cairo_image_surface_get_data(surface),
        .stride = cairo_image_surface_get_stride(surface) / (int)sizeof(TsPixel),
        .clip = {0, 0, cairo_image_surface_get_width(surface),
                 cairo_image_surface_get_height(surface)},
    };
}

/* Two channels, a byte apart, times factor / 255, rounded as in Tiled. */
static inline guint32 scale_pair(guint32 pair, guint32 factor)
{
    guint32 product = (pair & EVEN_CHANNELS) * factor;
    return (product + (product >> 8 & EVEN_CHANNELS) + 0x00800080) >> 8 & EVEN_CHANNELS;
}

static inline TsPixel scale_pixel(TsPixel pixel, guint32 factor)
{
    return scale_pair(pixel, factor) | scale_pair(pixel >> 8, factor) << 8;
}

static inline TsPixel blend_pixel(TsPixel under, TsPixel over)
{
    return over + scale_pixel(under, ~over >> 24);
}

static inline Quad scale_pairs(Quad pairs, QuadHalves factors)
{
    QuadHalves product = (QuadHalves)(pairs & (guint32)EVEN_CHANNELS) * factors;
    return (Quad)((product + (product >> 8) + 128) >> 8);
}

static inline void blend_quad(TsPixel *row, Quad over)
{
    Quad under, clearness = ~over >> 24;
    memcpy(&under, row, sizeof under);
    QuadHalves factors = (QuadHalves)(clearness | clearness << 16);
    under = over + (scale_pairs(under, factors) | scale_pairs(under >> 8, factors) << 8);
    memcpy(row, &under, sizeof under);
}

TsPixel ts_pixel_from_color(TsColor color)
{
    return scale_pixel(color | 0xff000000, color >> 24);
}

TsColor ts_pixel_to_color(TsPixel pixel)
{
    guint32 alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255)
        return alpha ? pixel : 0;
    TsColor color = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        color |= MIN(((pixel >> shift & 255) * 255 + alpha / 2) / alpha, 255) << shift;
    return color;
}

TsColor ts_color_faded(TsColor color, double opacity)
{
    if (opacity >= 1)
        return color;
    return ((color >> 24) * (guint32)(256 * fmax(opacity, 0)) >> 8) << 24 | (color & 0xffffff);
}

/* As in Tiled, a half-clear pixel is laid on white before it is multiplied. */
static TsPixel multiply(TsPixel pixel, TsColor tint)
{
    TsPixel on_white = blend_pixel(TS_COLOR_WHITE, pixel), product = 0xff000000;
    for (int shift = 0; shift < 24; shift += 8)
        product |= scale_pair(on_white >> shift & 255, tint >> shift & 255) << shift;
    return scale_pixel(product, pixel >> 24);
}

void ts_row_tint(TsPixel *row, int count, TsColor tint)
{
    if ((tint | 0xff000000) != TS_COLOR_WHITE)
        for (int i = 0; i < count; i++)
            row[i] = multiply(row[i], tint);
    if (tint >> 24 != 255)
        for (int i = 0; i < count; i++)
            row[i] = scale_pixel(row[i], tint >> 24);
}

static inline void blend_row(TsPixel *row, const TsPixel *over, int count)
{
    int i = 0;
    for (; i + QUAD <= count; i += QUAD) {
        Quad quad;
        memcpy(&quad, over + i, sizeof quad);
        blend_quad(row + i, quad);
    }
    for (; i < count; i++)
        row[i] = blend_pixel(row[i], over[i]);
}

void ts_row_blend(TsPixel *row, const TsPixel *over, int count)
{
    blend_row(row, over, count);
}

/* A tile's row is too short to repay a call to memcpy(). The last quad may overlap the others. */
static inline void copy_row(TsPixel *row, const TsPixel *from, int count)
{
    if (count < QUAD) {
        row[0] = from[0];
        row[count / 2] = from[count / 2];
        row[count - 1] = from[count - 1];
        return;
    }
    for (int i = 0; i < count - QUAD; i += QUAD)
        memcpy(row + i, from + i, sizeof(Quad));
    memcpy(row + count - QUAD, from + count - QUAD, sizeof(Quad));
}

TsRowExtent ts_row_extent(const TsPixel *row, int count)
{
    TsRowExtent extent = {0, count, TRUE};
    while (extent.from < extent.to && !row[extent.from])
        extent.from++;
    while (extent.from < extent.to && !row[extent.to - 1])
        extent.to--;
    for (int i = extent.from; i < extent.to; i++)
        extent.is_opaque &= row[i] >> 24 == 255;
    /* Blending goes quickest in whole quads. */
    if (!extent.is_opaque) {
        extent.to = MIN(extent.to + ((extent.from - extent.to) & (QUAD - 1)), count);
        extent.from = MAX(extent.from - ((extent.from - extent.to) & (QUAD - 1)), 0);
    }
    return extent;
}

void ts_pixels_blit(const TsPixels *pixels, TsRect rect, const TsPixel *source,
                    const TsRowExtent *extents)
{
    TsRect part = ts_pixels_crop(pixels, rect);
    if (ts_rect_is_empty(part))
        return;
    const gssize stride = pixels->stride;
    const int left = part.x - rect.x, top = part.y - rect.y;
    TsPixel *first_row = ts_pixels_at(pixels, part.x, part.y);
    source += (gssize)top * rect.width + left;
    if (!extents) {
        for (gssize y = 0; y < part.height; y++)
            copy_row(first_row + y * stride, source + y * rect.width, part.width);
        return;
    }
    for (gssize y = 0; y < part.height; y++) {
        TsRowExtent extent = extents[top + y];
        int from = MAX(extent.from - left, 0), count = MIN(extent.to - left, part.width) - from;
        if (count > 0 && extent.is_opaque)
            copy_row(first_row + y * stride + from, source + y * rect.width + from, count);
        else if (count > 0)
            blend_row(first_row + y * stride + from, source + y * rect.width + from, count);
    }
}

void ts_pixels_fill(const TsPixels *pixels, TsRect rect, TsPixel over)
{
    TsRect part = ts_pixels_crop(pixels, rect);
    const Quad quad = {over, over, over, over};
    for (int y = part.y; part.width > 0 && y < part.y + part.height; y++) {
        TsPixel *row = ts_pixels_at(pixels, part.x, y);
        int i = 0;
        for (; i + QUAD <= part.width; i += QUAD)
            blend_quad(row + i, quad);
        for (; i < part.width; i++)
            row[i] = blend_pixel(row[i], over);
    }
}

void ts_pixels_set(const TsPixels *pixels, TsRect rect, TsPixel value)
{
    TsRect part = ts_pixels_crop(pixels, rect);
    if (ts_rect_is_empty(part))
        return;
    TsPixel *first_row = ts_pixels_at(pixels, part.x, part.y);
    for (int i = 0; i < part.width; i++)
        first_row[i] = value;
    for (int y = 1; y < part.height; y++)
        memcpy(first_row + y * pixels->stride, first_row, part.width * sizeof(TsPixel));
}

void ts_pixels_copy(const TsPixels *to, const TsPixels *from, int x, int y)
{
    TsRect part = ts_pixels_crop(
        to, (TsRect){from->clip.x + x, from->clip.y + y, from->clip.width, from->clip.height});
    for (int row = part.y; part.width > 0 && row < part.y + part.height; row++)
        memcpy(ts_pixels_at(to, part.x, row), ts_pixels_at(from, part.x - x, row - y),
               part.width * sizeof(TsPixel));
}

/* Draws a line that is no steeper than 45 degrees, with pixels `along` and `across` apart. */
static void shallow_line(TsPixel *data, gssize along, gssize across, TsRect clip, TsPoint from,
                         TsPoint to, TsPixel over)
{
    double slope = (to.y - from.y) / (to.x - from.x);
    double left = fmax(fmin(from.x, to.x), clip.x);
    double right = fmin(fmax(from.x, to.x), clip.x + clip.width);
    if (slope != 0) {
        double enters = from.x + (clip.y - 1 - from.y) / slope;
        double leaves = from.x + (clip.y + clip.height + 1 - from.y) / slope;
        left = fmax(left, floor(fmin(enters, leaves)));
        right = fmin(right, ceil(fmax(enters, leaves)));
    } else if (from.y < clip.y - 1 || from.y > clip.y + clip.height + 1) {
        return;
    }
    for (int x = ts_snap(left), end = ts_snap(right); x < end; x++) {
        int y = ts_snap(from.y + (x + 0.5 - from.x) * slope);
        if (y >= clip.y && y < clip.y + clip.height)
            data[x * along + y * across] = blend_pixel(data[x * along + y * across], over);
    }
}

void ts_pixels_line(const TsPixels *pixels, TsPoint from, TsPoint to, TsPixel over)
{
    TsRect clip = pixels->clip;
    if (fabs(to.x - from.x) > fabs(to.y - from.y))
        shallow_line(pixels->data, 1, pixels->stride, clip, from, to, over);
    else if (to.y != from.y)
        shallow_line(pixels->data, pixels->stride, 1,
                     (TsRect){clip.y, clip.x, clip.height, clip.width}, (TsPoint){from.y, from.x},
                     (TsPoint){to.y, to.x}, over);
}
