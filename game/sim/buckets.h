/* Walks the items of a TsBuckets that may be near an area. After the grid's buckets comes one more,
 * for items too large to list in each bucket that they cover. */
#pragma once

#include "game/sim/world.h"

typedef struct {
    const TsBuckets *buckets;
    TsArea range; /* counted in buckets, with the right and bottom ones included */
    int32_t x, y; /* the current bucket; x is left of the range in that of the large items */
    const int32_t *next, *end;
} TsBucketWalk;

/* The bucket that holds a point, or the nearest one. */
static inline TsVec ts_buckets_locate(const TsBuckets *buckets, int32_t x, int32_t y)
{
    return (TsVec){ts_clamp((x - buckets->origin.x) >> buckets->shift, 0, buckets->columns - 1),
                   ts_clamp((y - buckets->origin.y) >> buckets->shift, 0, buckets->rows - 1)};
}

static inline TsArea ts_buckets_range(const TsBuckets *buckets, TsArea area)
{
    const TsVec first = ts_buckets_locate(buckets, area.left, area.top);
    const TsVec last = ts_buckets_locate(buckets, area.right - 1, area.bottom - 1);
    return (TsArea){first.x, first.y, ts_max(first.x, last.x), ts_max(first.y, last.y)};
}

static inline void ts_bucket_walk_open(TsBucketWalk *walk, int32_t bucket)
{
    walk->next = walk->buckets->items + walk->buckets->starts[bucket];
    walk->end = walk->buckets->items + walk->buckets->starts[bucket + 1];
}

/* The buckets must have items. */
static inline TsBucketWalk ts_bucket_walk(const TsBuckets *buckets, TsArea area)
{
    const TsArea range = ts_buckets_range(buckets, area);
    TsBucketWalk walk = {buckets, range, range.left - 1, range.top};
    ts_bucket_walk_open(&walk, buckets->columns * buckets->rows);
    return walk;
}

/* An item comes once for each bucket that it is in. */
static inline bool ts_bucket_walk_next(TsBucketWalk *walk, int32_t *item)
{
    while (walk->next == walk->end) {
        if (++walk->x > walk->range.right) {
            walk->x = walk->range.left;
            if (++walk->y > walk->range.bottom)
                return false;
        }
        ts_bucket_walk_open(walk, walk->y * walk->buckets->columns + walk->x);
    }
    *item = *walk->next++;
    return true;
}

/* Whether this is the first time that the walk has come to the item with these bounds. */
static inline bool ts_bucket_walk_is_first(const TsBucketWalk *walk, TsArea bounds)
{
    const TsVec first = ts_buckets_locate(walk->buckets, bounds.left, bounds.top);
    return walk->x < walk->range.left || (walk->x == ts_max(first.x, walk->range.left) &&
                                          walk->y == ts_max(first.y, walk->range.top));
}
