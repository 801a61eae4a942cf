/* Cuts outlines into the convex pieces that the game collides with: a polyline into thin walls, and
 * a polygon into upright trapezoids, one strip between each two corners. */
#include "game/level/build.h"

/* Cutting costs the square of the corners. A larger polygon keeps only its walls. */
enum { MOST_FILLED_CORNERS = 512 };

/* Where a side crosses the left and the right of a strip. */
typedef struct {
    int32_t left, right;
} Crossing;

static void add(GArray *pieces, TsPiece piece, const TsVec *corners, int count)
{
    piece.bounds = (TsArea){corners[0].x, corners[0].y, corners[0].x, corners[0].y};
    bool is_box = true;
    for (int i = 0; i < count; i++) {
        const TsVec corner = corners[i], next = corners[(i + 1) % count];
        piece.bounds = ts_area_union(piece.bounds, ts_area_at(corner, (TsVec){0, 0}));
        is_box &= corner.x == next.x || corner.y == next.y;
    }
    if (!is_box) {
        piece.corner_count = (uint8_t)count;
        memcpy(piece.corners, corners, count * sizeof *corners);
    }
    g_array_append_val(pieces, piece);
}

static int compare_crossings(gconstpointer first, gconstpointer second)
{
    const Crossing *a = first, *b = second;
    const int64_t difference = (int64_t)a->left + a->right - b->left - b->right;
    return (difference > 0) - (difference < 0);
}

static int32_t height_at(TsVec from, TsVec to, int32_t x)
{
    return from.y + (int32_t)((int64_t)(to.y - from.y) * (x - from.x) / (to.x - from.x));
}

static void fill_strip(const TsVec *points, guint count, int32_t left, int32_t right, TsPiece model,
                       GArray *pieces)
{
    Crossing crossings[MOST_FILLED_CORNERS];
    guint found = 0;
    for (guint i = 0; i < count; i++) {
        const TsVec a = points[i], b = points[(i + 1) % count];
        const TsVec from = a.x < b.x ? a : b, to = a.x < b.x ? b : a;
        if (from.x <= left && to.x >= right)
            crossings[found++] = (Crossing){height_at(from, to, left), height_at(from, to, right)};
    }
    qsort(crossings, found, sizeof *crossings, compare_crossings);
    for (guint i = 0; i + 1 < found; i += 2) {
        const Crossing a = crossings[i], b = crossings[i + 1];
        /* Sides that cross each other would make a bow tie, so take its hull. */
        const TsVec corners[] = {{left, ts_min(a.left, b.left)},
                                 {right, ts_min(a.right, b.right)},
                                 {right, ts_max(a.right, b.right)},
                                 {left, ts_max(a.left, b.left)}};
        add(pieces, model, corners, 4);
    }
}

static void fill(const TsVec *points, guint count, TsPiece model, GArray *pieces)
{
    int32_t cuts[MOST_FILLED_CORNERS];
    for (guint i = 0; i < count; i++)
        cuts[i] = points[i].x;
    qsort(cuts, count, sizeof *cuts, ts_compare_ints);
    for (guint i = 1; i < count; i++) {
        if (cuts[i] > cuts[i - 1])
            fill_strip(points, count, cuts[i - 1], cuts[i], model, pieces);
    }
}

void ts_pieces_of_outline(const GArray *outline, bool closed, TsPiece model, GArray *pieces)
{
    const TsVec *points = (const TsVec *)outline->data;
    const guint count = outline->len, before = pieces->len;
    if (closed && count <= MOST_FILLED_CORNERS)
        fill(points, count, model, pieces);
    if (pieces->len > before)
        return;
    for (guint i = 0; i + !closed < count; i++) {
        const TsVec ends[] = {points[i], points[(i + 1) % count]};
        if (ends[0].x != ends[1].x || ends[0].y != ends[1].y)
            add(pieces, model, ends, 2);
    }
}
