#include "game/map/geometry.h"

TsRect ts_rect_union(TsRect a, TsRect b)
{
    if (ts_rect_is_empty(a))
        return b;
    if (ts_rect_is_empty(b))
        return a;
    const int x = MIN(a.x, b.x), y = MIN(a.y, b.y);
    return (TsRect){x, y, MAX(a.x + a.width, b.x + b.width) - x,
                    MAX(a.y + a.height, b.y + b.height) - y};
}

TsRect ts_rect_intersection(TsRect a, TsRect b)
{
    const int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    const TsRect shared = {x, y, MIN(a.x + a.width, b.x + b.width) - x,
                           MIN(a.y + a.height, b.y + b.height) - y};
    return ts_rect_is_empty(shared) ? (TsRect){0} : shared;
}

TsBox ts_box_union(TsBox a, TsBox b)
{
    return (TsBox){MIN(a.left, b.left), MIN(a.top, b.top), MAX(a.right, b.right),
                   MAX(a.bottom, b.bottom)};
}

TsBox ts_box_around(const TsPoint *points, guint count)
{
    TsBox box = {points[0].x, points[0].y, points[0].x, points[0].y};
    for (guint i = 1; i < count; i++)
        box = ts_box_union(box, (TsBox){points[i].x, points[i].y, points[i].x, points[i].y});
    return box;
}
