#include "game/sim/terrain.h"

#include "game/sim/buckets.h"

#include <stdlib.h>

/* Each query gets its own copy of the walk, with its visitor inlined. */
#define ALWAYS_INLINE static inline __attribute__((always_inline))

typedef struct {
    int32_t low, high;
} Span;

static inline Span span_of(TsArea area, TsAxis axis)
{
    return axis == TS_AXIS_X ? (Span){area.left, area.right} : (Span){area.top, area.bottom};
}

/* Widens the span to hold numerator / denominator, rounded outwards. */
static void include(Span *span, int32_t base, int64_t numerator, int64_t denominator)
{
    const int64_t whole = numerator / denominator, rest = numerator % denominator;
    span->low = ts_min(span->low, base + (int32_t)(whole - (rest < 0)));
    span->high = ts_max(span->high, base + (int32_t)(whole + (rest > 0)));
}

/* The extent along `axis` of the part of a piece that lies in a lane along that axis. Boxes have
 * whole coordinates, so rounding it outwards changes no answer. */
static Span span_in_lane(const TsPiece *piece, TsAxis axis, Span lane)
{
    Span span = {INT32_MAX, INT32_MIN};
    for (int i = 0; i < piece->corner_count; i++) {
        TsVec a = piece->corners[i], b = piece->corners[(i + 1) % piece->corner_count];
        if (axis == TS_AXIS_Y) {
            a = (TsVec){a.y, a.x};
            b = (TsVec){b.y, b.x};
        }
        const TsVec from = a.y < b.y ? a : b, side = ts_vec_between(from, a.y < b.y ? b : a);
        if (from.y + side.y <= lane.low || from.y >= lane.high)
            continue;
        if (side.y == 0) {
            include(&span, a.x, 0, 1);
            include(&span, b.x, 0, 1);
            continue;
        }
        include(&span, from.x, (int64_t)side.x * ts_max(lane.low - from.y, 0), side.y);
        include(&span, from.x, (int64_t)side.x * ts_min(lane.high - from.y, side.y), side.y);
    }
    return span;
}

bool ts_piece_overlaps(const TsPiece *piece, TsArea box)
{
    if (!ts_area_overlaps(piece->bounds, box))
        return false;
    if (piece->corner_count == 0)
        return true;
    const Span span = span_in_lane(piece, TS_AXIS_X, span_of(box, TS_AXIS_Y));
    return span.low < box.right && box.left < span.high;
}

static void visit_patch(const TsWorld *world, TsRange patch, TsVec corner, TsArea area,
                        TsPieceVisitor *visit, void *data)
{
    for (int32_t i = patch.first; i < patch.first + patch.count; i++) {
        const TsArea bounds = ts_area_moved(world->patch_shapes[i].bounds, corner.x, corner.y);
        if (!ts_area_overlaps(bounds, area))
            continue;
        TsPiece piece = world->patch_shapes[i];
        piece.bounds = bounds;
        for (int k = 0; k < piece.corner_count; k++)
            piece.corners[k] =
                (TsVec){piece.corners[k].x + corner.x, piece.corners[k].y + corner.y};
        visit(&piece, data);
    }
}

ALWAYS_INLINE void visit_painted(const TsTerrain *terrain, TsArea area, TsPieceVisitor *visit,
                                 void *data)
{
    for (int32_t y = ts_cell_of(area.top); y <= ts_cell_of(area.bottom - 1); y++) {
        for (int32_t x = ts_cell_of(area.left); x <= ts_cell_of(area.right - 1); x++) {
            const uint16_t ground = ts_room_ground(terrain->room, x, y);
            if (ground == TS_GROUND_EMPTY)
                continue;
            const TsArea cell = ts_area_of_cell(x, y);
            if (ground == TS_GROUND_SOLID)
                visit(&(TsPiece){cell, .kind = TS_CLASS_BLOCK, .barrier = TS_NONE}, data);
            else
                visit_patch(terrain->world, terrain->world->patches[ground], ts_area_corner(cell),
                            area, visit, data);
        }
    }
}

static void visit_placed(const TsTerrain *terrain, TsArea area, TsPieceVisitor *visit, void *data)
{
    TsBucketWalk walk = ts_bucket_walk(&terrain->room->shape_buckets, area);
    for (int32_t index; ts_bucket_walk_next(&walk, &index);) {
        const TsPiece *piece = &terrain->world->shapes[index];
        if (!ts_area_overlaps(piece->bounds, area))
            continue;
        if (piece->barrier == TS_NONE ||
            (terrain->state && ts_thing_present(terrain->world, terrain->state, piece->barrier)))
            visit(piece, data);
    }
}

ALWAYS_INLINE void visit_all(const TsTerrain *terrain, TsArea area, TsPieceVisitor *visit,
                             void *data)
{
    visit_painted(terrain, area, visit, data);
    if (terrain->room->shape_buckets.starts)
        visit_placed(terrain, area, visit, data);
}

void ts_terrain_visit(const TsTerrain *terrain, TsArea area, TsPieceVisitor *visit, void *data)
{
    visit_all(terrain, area, visit, data);
}

typedef struct {
    TsArea box;
    TsClass kind;
    bool found;
} Search;

static inline void search_piece(const TsPiece *piece, void *data)
{
    Search *search = data;
    if (piece->kind == search->kind && ts_piece_overlaps(piece, search->box))
        search->found = true;
}

bool ts_terrain_touches(const TsTerrain *terrain, TsArea box, TsClass kind)
{
    Search search = {box, kind, false};
    visit_all(terrain, box, search_piece, &search);
    return search.found;
}

static inline TsArea limits_of(const TsRoom *room)
{
    TsArea limits = room->bounds;
    if (room->rules.mode == TS_MODE_PLATFORM)
        limits.top -= TS_SKY_HEIGHT;
    return limits;
}

bool ts_terrain_is_free(const TsTerrain *terrain, TsArea box)
{
    return ts_area_contains(limits_of(terrain->room), box) &&
           !ts_terrain_touches(terrain, box, TS_CLASS_BLOCK);
}

typedef struct {
    const TsTerrain *terrain;
    TsArea box;
    TsAxis axis;
    bool forwards, ledges, slanted;
    int32_t room; /* how far the box can go, so far as is known */
} Sweep;

bool ts_piece_bears_weight(const TsTerrain *terrain, const TsPiece *piece)
{
    if (piece->kind != TS_CLASS_LADDER)
        return piece->kind == TS_CLASS_LEDGE;
    const TsArea above = {piece->bounds.left, piece->bounds.top - 1, piece->bounds.right,
                          piece->bounds.top};
    return !ts_terrain_touches(terrain, above, TS_CLASS_LADDER);
}

static inline void sweep_piece(const TsPiece *piece, void *data)
{
    Sweep *sweep = data;
    if (piece->kind != TS_CLASS_BLOCK &&
        !(sweep->ledges && ts_piece_bears_weight(sweep->terrain, piece)))
        return;
    const Span own = span_of(sweep->box, sweep->axis), whole = span_of(piece->bounds, sweep->axis);
    const TsAxis across = ts_other_axis(sweep->axis);
    const Span span =
        piece->corner_count ? span_in_lane(piece, sweep->axis, span_of(sweep->box, across)) : whole;
    if (span.low > span.high)
        return;
    const int32_t gap = sweep->forwards ? span.low - own.high : own.low - span.high;
    if (gap < 0 || gap >= sweep->room)
        return;
    sweep->room = gap;
    sweep->slanted = sweep->forwards ? span.low != whole.low : span.high != whole.high;
}

ALWAYS_INLINE TsSweep sweep_along(const TsTerrain *terrain, TsArea box, TsAxis axis,
                                  int32_t distance, bool ledges)
{
    const bool forwards = distance > 0;
    const Span own = span_of(box, axis), limits = span_of(limits_of(terrain->room), axis);
    const int32_t to_edge = forwards ? limits.high - own.high : own.low - limits.low;
    Sweep sweep = {
        terrain, box, axis, forwards, ledges, false, ts_clamp(to_edge, 0, abs(distance))};

    /* From just inside the box, so that a thin wall against its side is met. */
    const Span way = forwards ? (Span){own.high - 1, own.high + sweep.room}
                              : (Span){own.low - sweep.room, own.low + 1};
    const TsArea ahead = axis == TS_AXIS_X ? (TsArea){way.low, box.top, way.high, box.bottom}
                                           : (TsArea){box.left, way.low, box.right, way.high};
    visit_all(terrain, ahead, sweep_piece, &sweep);
    return (TsSweep){forwards ? sweep.room : -sweep.room, sweep.slanted};
}

TsSweep ts_terrain_sweep(const TsTerrain *terrain, TsArea box, TsAxis axis, int32_t distance,
                         bool ledges)
{
    if (distance == 0)
        return (TsSweep){0};
    if (axis == TS_AXIS_X)
        return sweep_along(terrain, box, TS_AXIS_X, distance, false);
    return sweep_along(terrain, box, TS_AXIS_Y, distance, ledges && distance > 0);
}
