/* Scales, flips and tints a rectangle of an image, a row at a time. */
#pragma once

#include "game/draw/pixels.h"
#include "game/map/cells.h"

/* Borrowed pixels, walked in any of eight directions. */
typedef struct {
    const TsPixel *origin;
    int step_x, step_y;
    int width, height;
} TsPixelSource;

TsPixelSource ts_pixel_source_flipped(TsPixelSource source, TsGid flips);

typedef enum {
    TS_SAMPLE_NEAREST = 0,
    TS_SAMPLE_MEAN = 1 << 0,
    /* Makes a pixel as opaque as the most opaque one that it touches, so that diamonds and hexagons
     * still meet when each is scaled and placed on its own. */
    TS_SAMPLE_SOLID_EDGES = 1 << 1,
} TsSampling;

/* A source as it is to appear. Compared and hashed as bytes, so it has no padding. */
typedef struct {
    TsPixelSource source;
    int width, height;
    TsColor tint;
    TsSampling sampling;
} TsTileLook;

/* Writes `count` pixels of row `y`, from column `x` on. */
void ts_sample_row(const TsTileLook *look, int x, int y, int count, TsPixel *row);
/* Lays the look over the pixels with its corner at (x, y), sampling only what is in the clip. */
void ts_sample_onto(const TsTileLook *look, const TsPixels *pixels, int x, int y);
