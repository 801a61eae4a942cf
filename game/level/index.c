/* Sorts a room's shapes and fixed things into buckets, so that a step looks only at those nearby.
 */
#include "game/level/build.h"
#include "game/sim/buckets.h"

enum {
    SMALLEST_SHIFT = TS_CELL_SHIFT + 1,
    /* An item that covers more goes in the one bucket that every walk looks at. */
    MOST_BUCKETS_COVERED = 256,
    SPARE_BUCKETS = 4096,
};

typedef struct {
    int32_t index;
    TsArea bounds;
} Item;

/* With no `items` yet, counts each bucket's; else fills each from its end. */
static void distribute(TsBuckets *buckets, const GArray *items)
{
    for (guint i = items->len; i-- > 0;) {
        const Item *item = &g_array_index(items, Item, i);
        TsArea range = ts_buckets_range(buckets, item->bounds);
        if ((range.right - range.left + 1) * (range.bottom - range.top + 1) > MOST_BUCKETS_COVERED)
            range = (TsArea){0, buckets->rows, 0, buckets->rows};
        for (int32_t y = range.top; y <= range.bottom; y++) {
            for (int32_t x = range.left; x <= range.right; x++) {
                int32_t *start = &buckets->starts[y * buckets->columns + x];
                if (buckets->items)
                    buckets->items[--*start] = item->index;
                else
                    ++*start;
            }
        }
    }
}

static TsBuckets sort_into_buckets(const GArray *items, TsArea bounds)
{
    if (items->len == 0)
        return (TsBuckets){0};
    const TsVec size = ts_area_size(bounds);
    TsBuckets buckets = {ts_area_corner(bounds), SMALLEST_SHIFT - 1};
    do {
        buckets.shift++;
        buckets.columns = (size.x >> buckets.shift) + 1;
        buckets.rows = (size.y >> buckets.shift) + 1;
    } while ((gint64)buckets.columns * buckets.rows > 2 * (gint64)items->len + SPARE_BUCKETS);

    const int32_t count = buckets.columns * buckets.rows + 1;
    buckets.starts = g_new0(int32_t, count + 1);
    distribute(&buckets, items);
    for (int32_t i = 1; i <= count; i++)
        buckets.starts[i] += buckets.starts[i - 1];
    buckets.items = g_new(int32_t, buckets.starts[count]);
    distribute(&buckets, items);
    return buckets;
}

void ts_build_index_room(TsBuild *build)
{
    TsRoom *room = &build->room;
    g_autoptr(GArray) items = g_array_sized_new(FALSE, FALSE, sizeof(Item),
                                                ts_max(room->shapes.count, room->things.count));
    for (int32_t i = room->shapes.first; i < room->shapes.first + room->shapes.count; i++) {
        const Item item = {i, g_array_index(build->level->shapes, TsPiece, i).bounds};
        g_array_append_val(items, item);
    }
    room->shape_buckets = sort_into_buckets(items, room->bounds);

    g_array_set_size(items, 0);
    for (int32_t i = room->things.first; i < room->things.first + room->things.count; i++) {
        const Item item = {i, ts_build_thing(build, i)->box};
        if (ts_build_thing(build, i)->actor == TS_NONE)
            g_array_append_val(items, item);
    }
    room->thing_buckets = sort_into_buckets(items, room->bounds);
}
