#include "game/draw/sample.h"

#include <string.h>

/* Positions in the source have this many bits of fraction. */
enum { FRACTION = 32, WEIGHT_BITS = 8 };

/* The source pixels under one output pixel along one axis, in 256ths of a pixel. */
typedef struct {
    int from, to;
    int first, last;
} Span;

TsPixelSource ts_pixel_source_flipped(TsPixelSource source, TsGid flips)
{
    if (flips & TS_GID_FLIP_DIAGONAL)
        source = (TsPixelSource){source.origin, source.step_y, source.step_x, source.height,
                                 source.width};
    if (flips & TS_GID_FLIP_X) {
        source.origin += (gssize)(source.width - 1) * source.step_x;
        source.step_x = -source.step_x;
    }
    if (flips & TS_GID_FLIP_Y) {
        source.origin += (gssize)(source.height - 1) * source.step_y;
        source.step_y = -source.step_y;
    }
    return source;
}

static inline TsPixel source_at(const TsPixelSource *source, gint64 x, gint64 y)
{
    return source->origin[x * source->step_x + y * source->step_y];
}

/* A centre that falls between two pixels takes the first, as in Tiled. */
static inline int nearest_index(int index, int size, int source_size)
{
    return (int)((((gint64)index * 2 + 1) * source_size - 1) / ((gint64)size * 2));
}

static void sample_nearest(const TsTileLook *look, int x, int y, int count, TsPixel *row)
{
    const TsPixelSource *source = &look->source;
    const TsPixel *line =
        source->origin + (gssize)nearest_index(y, look->height, source->height) * source->step_y;
    if (look->width == source->width && source->step_x == 1) {
        memcpy(row, line + x, count * sizeof(TsPixel));
        return;
    }
    gint64 step = ((gint64)source->width << FRACTION) / look->width;
    gint64 position = x * step + step / 2 - 1;
    for (int i = 0; i < count; i++, position += step)
        row[i] = line[(position >> FRACTION) * source->step_x];
}

static inline Span span_of(int index, int size, int source_size)
{
    gint64 whole = (gint64)source_size << WEIGHT_BITS;
    int from = (int)(index * whole / size), to = (int)((index + 1) * whole / size);
    to = MAX(to, from + 1);
    return (Span){from, to, from >> WEIGHT_BITS, (to - 1) >> WEIGHT_BITS};
}

static inline guint32 weight_of(Span span, int index)
{
    return MIN(span.to, (index + 1) << WEIGHT_BITS) - MAX(span.from, index << WEIGHT_BITS);
}

static TsPixel mean_pixel(const TsPixelSource *source, Span across, Span down)
{
    typedef float Channels __attribute__((vector_size(16)));
    typedef gint32 Whole __attribute__((vector_size(16)));
    Channels sum = {0};
    for (int y = down.first; y <= down.last; y++) {
        /* Two channels to a sum: 255 * 256 * 16384 fits in half of it. */
        guint64 even = 0, odd = 0;
        for (int x = across.first; x <= across.last; x++) {
            guint64 pixel = source_at(source, x, y);
            even += ((pixel & 255) | (pixel & 0xff0000) << 16) * weight_of(across, x);
            odd += ((pixel >> 8 & 255) | (pixel & 0xff000000) << 8) * weight_of(across, x);
        }
        Whole line = {(gint32)(even & G_MAXUINT32), (gint32)(odd & G_MAXUINT32),
                      (gint32)(even >> 32), (gint32)(odd >> 32)};
        sum += __builtin_convertvector(line, Channels) * (float)weight_of(down, y);
    }
    float area = (float)(across.to - across.from) * (float)(down.to - down.from);
    Whole mean = __builtin_convertvector(sum / area + 0.5F, Whole);
    return (TsPixel)mean[0] | (TsPixel)mean[1] << 8 | (TsPixel)mean[2] << 16 |
           (TsPixel)mean[3] << 24;
}

static TsPixel with_solid_edge(TsPixel pixel, const TsTileLook *look, Span across, Span down)
{
    TsPixel most = pixel;
    for (int y = down.first; y <= down.last && most >> 24 != 255; y++)
        for (int x = across.first; x <= across.last; x++)
            if (source_at(&look->source, x, y) >> 24 > most >> 24)
                most = source_at(&look->source, x, y);
    if (most == pixel || pixel >> 24 < 32 || !(look->sampling & TS_SAMPLE_MEAN))
        return most;
    return ts_pixel_from_color((ts_pixel_to_color(pixel) & 0xffffff) | (most & 0xff000000));
}

void ts_sample_row(const TsTileLook *look, int x, int y, int count, TsPixel *row)
{
    if (!(look->sampling & TS_SAMPLE_MEAN))
        sample_nearest(look, x, y, count, row);
    if (look->sampling != TS_SAMPLE_NEAREST) {
        Span down = span_of(y, look->height, look->source.height);
        for (int i = 0; i < count; i++) {
            Span across = span_of(x + i, look->width, look->source.width);
            if (look->sampling & TS_SAMPLE_MEAN)
                row[i] = mean_pixel(&look->source, across, down);
            if (look->sampling & TS_SAMPLE_SOLID_EDGES && row[i] >> 24 != 255)
                row[i] = with_solid_edge(row[i], look, across, down);
        }
    }
    ts_row_tint(row, count, look->tint);
}

void ts_sample_onto(const TsTileLook *look, const TsPixels *pixels, int x, int y)
{
    TsRect part = ts_pixels_crop(pixels, (TsRect){x, y, look->width, look->height});
    if (ts_rect_is_empty(part))
        return;
    g_autofree TsPixel *row = g_new(TsPixel, part.width);
    int sampled = -1;
    for (int line = part.y; line < part.y + part.height; line++) {
        int index = nearest_index(line - y, look->height, look->source.height);
        if (index != sampled || look->sampling != TS_SAMPLE_NEAREST)
            ts_sample_row(look, part.x - x, line - y, part.width, row);
        sampled = index;
        ts_row_blend(ts_pixels_at(pixels, part.x, line), row, part.width);
    }
}
