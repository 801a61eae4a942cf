/* Positions and boxes of the game, in whole units. Cell (x, y) of a map starts at
 * (x, y) * TS_CELL on any grid and at any tile size; y grows downwards. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    TS_CELL_SHIFT = 12,
    TS_CELL = 1 << TS_CELL_SHIFT,
    TS_STEPS_PER_SECOND = 60,
    /* No cell lies further from the origin, so that differences of positions fit 32 bits. */
    TS_FURTHEST_CELL = 1 << 17,
};

typedef struct {
    int32_t x, y;
} TsVec;

/* The right and bottom edges are outside: boxes that share an edge do not overlap. */
typedef struct {
    int32_t left, top, right, bottom;
} TsArea;

static inline int32_t ts_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t ts_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t ts_clamp(int32_t value, int32_t low, int32_t high)
{
    return ts_min(ts_max(value, low), high);
}

static inline int32_t ts_sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* The cell that holds a coordinate, negative ones included. */
static inline int32_t ts_cell_of(int32_t units)
{
    return units >> TS_CELL_SHIFT;
}

static inline TsVec ts_vec_between(TsVec from, TsVec to)
{
    return (TsVec){to.x - from.x, to.y - from.y};
}

static inline TsArea ts_area_at(TsVec corner, TsVec size)
{
    return (TsArea){corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

static inline TsArea ts_area_of_cell(int32_t x, int32_t y)
{
    return ts_area_at((TsVec){x * TS_CELL, y * TS_CELL}, (TsVec){TS_CELL, TS_CELL});
}

static inline TsArea ts_area_around(TsVec centre, TsVec size)
{
    return ts_area_at((TsVec){centre.x - size.x / 2, centre.y - size.y / 2}, size);
}

static inline TsVec ts_area_corner(TsArea box)
{
    return (TsVec){box.left, box.top};
}

static inline TsVec ts_area_size(TsArea box)
{
    return (TsVec){box.right - box.left, box.bottom - box.top};
}

static inline TsVec ts_area_centre(TsArea box)
{
    return (TsVec){box.left + (box.right - box.left) / 2, box.top + (box.bottom - box.top) / 2};
}

/* The cell under its centre. */
static inline TsVec ts_area_cell(TsArea box)
{
    const TsVec centre = ts_area_centre(box);
    return (TsVec){ts_cell_of(centre.x), ts_cell_of(centre.y)};
}

static inline TsArea ts_area_moved(TsArea box, int32_t dx, int32_t dy)
{
    return (TsArea){box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
}

static inline TsArea ts_area_grown(TsArea box, int32_t margin)
{
    return (TsArea){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static inline TsArea ts_area_union(TsArea a, TsArea b)
{
    return (TsArea){ts_min(a.left, b.left), ts_min(a.top, b.top), ts_max(a.right, b.right),
                    ts_max(a.bottom, b.bottom)};
}

/* Meaningful only for boxes that overlap. */
static inline TsArea ts_area_shared(TsArea a, TsArea b)
{
    return (TsArea){ts_max(a.left, b.left), ts_max(a.top, b.top), ts_min(a.right, b.right),
                    ts_min(a.bottom, b.bottom)};
}

static inline bool ts_area_overlaps(TsArea a, TsArea b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

static inline bool ts_area_contains(TsArea outer, TsArea inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

/* The length, rounded down. */
int32_t ts_vec_length(TsVec vector);
/* The vector with the same direction and the given length; zero stays zero. */
TsVec ts_vec_with_length(TsVec vector, int32_t length);
/* Turns by an angle given as its cosine and sine, in units of TS_CELL. */
TsVec ts_vec_turned(TsVec vector, TsVec angle);
