/* Points and rectangles: whole numbers for cells and image pixels, fractions for the picture. */
#pragma once

#include <glib.h>

typedef struct {
    int x, y;
} TsCell;

typedef struct {
    int x, y, width, height;
} TsRect;

typedef struct {
    double x, y;
} TsPoint;

typedef struct {
    double left, top, right, bottom;
} TsBox;

static inline gboolean ts_rect_is_empty(TsRect rect)
{
    return rect.width <= 0 || rect.height <= 0;
}

static inline gboolean ts_rect_equal(TsRect a, TsRect b)
{
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

static inline gboolean ts_rect_contains(TsRect rect, int x, int y)
{
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline gboolean ts_box_touches(TsBox a, TsBox b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline TsPoint ts_point_add(TsPoint a, TsPoint b)
{
    return (TsPoint){a.x + b.x, a.y + b.y};
}

static inline TsPoint ts_point_subtract(TsPoint a, TsPoint b)
{
    return (TsPoint){a.x - b.x, a.y - b.y};
}

static inline TsPoint ts_box_centre(TsBox box)
{
    return (TsPoint){(box.left + box.right) / 2, (box.top + box.bottom) / 2};
}

static inline TsBox ts_box_moved(TsBox box, TsPoint by)
{
    return (TsBox){box.left + by.x, box.top + by.y, box.right + by.x, box.bottom + by.y};
}

static inline TsBox ts_box_grown(TsBox box, double by)
{
    return (TsBox){box.left - by, box.top - by, box.right + by, box.bottom + by};
}

/* Rounds towards minus infinity, as cells left of and above the origin need. */
static inline int ts_floor_divide(int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

/* An empty rectangle adds nothing to a union. */
TsRect ts_rect_union(TsRect a, TsRect b);
TsRect ts_rect_intersection(TsRect a, TsRect b);

TsBox ts_box_union(TsBox a, TsBox b);
/* The smallest box round one or more points. */
TsBox ts_box_around(const TsPoint *points, guint count);
