#include "game/solve/zone.h"

#include <string.h>

enum {
    SLANT_GRAIN = TS_CELL / 8,
    LOW_SKY = 8 * TS_CELL,
    TESTS_PER_WORK = 24,
    MOST_CELL_WORK = 200000
};

typedef struct {
    TsArea corners;
    TsFixtureKind kind;
    int32_t thing;
    bool slanted; /* then `corners` is only a bound, and the next two decide */
    TsPiece piece;
    TsArea probe;
} Feature;

typedef enum { COVERS_NONE, COVERS_SOME, COVERS_ALL } Cover;

struct TsCarver {
    const TsWorld *world;
    TsMover body;
    int32_t sky;
    const TsRoom *room;
    TsArea cell;
    bool shielded;
    bool filled; /* one block covers the whole cell */
    GArray *features;
    GArray *cuts[2];
};

static const int16_t flags_of_part[TS_FIXTURE_KINDS] = {
    [TS_FIXTURE_BLOCK] = TS_ZONE_GRAZED,
    [TS_FIXTURE_LADDER] = TS_ZONE_LADDER,
    [TS_FIXTURE_HURT] = TS_ZONE_HURTS,
    [TS_FIXTURE_HAZARD] = TS_ZONE_HURTS | TS_ZONE_HAZARD,
    [TS_FIXTURE_FATAL] = TS_ZONE_HURTS | TS_ZONE_HAZARD | TS_ZONE_FATAL,
    [TS_FIXTURE_SPRING] = TS_ZONE_SPRINGY,
};

/* These hold only where the feature covers all of a zone. */
static const int16_t flags_of_whole[TS_FIXTURE_KINDS] = {
    [TS_FIXTURE_KILL] = TS_ZONE_KILLS,
    [TS_FIXTURE_PIERCE] = TS_ZONE_PIERCED,
};

TsArea ts_probe_core(TsArea probe, TsVec size, const TsRules *rules)
{
    const int32_t part = ts_longest_part(size) + 1;
    const int32_t across = ts_min(rules->speed, ts_max(part, TS_NUDGE_REACH)) + 1;
    int32_t down = across;
    if (rules->mode == TS_MODE_PLATFORM)
        down = ts_max(ts_min(rules->fall_speed, part), 2 * across + TS_STEP_UP);
    return (TsArea){probe.left + across, probe.top + down, probe.right - across,
                    probe.bottom - down};
}

/* Above this there is only more of the same empty sky. */
static int32_t low_sky(const TsWorld *world, TsVec size)
{
    int32_t height = 0;
    for (const TsRoom *room = world->rooms; room < world->rooms + world->room_count; room++) {
        for (int32_t i = 0; i < room->shapes.count; i++)
            height =
                ts_max(height, room->bounds.top - world->shapes[room->shapes.first + i].bounds.top);
        for (int32_t i = 0; i < room->things.count; i++)
            height =
                ts_max(height, room->bounds.top - world->things[room->things.first + i].box.top);
    }
    return ts_min(height + size.y + world->hero_size.y + LOW_SKY, TS_SKY_HEIGHT);
}

TsCarver *ts_carver_new(const TsWorld *world, const TsMover *body)
{
    TsCarver *carver = g_new0(TsCarver, 1);
    carver->world = world;
    carver->body = *body;
    carver->sky = body->stays_low ? low_sky(world, body->size) : TS_SKY_HEIGHT;
    carver->features = g_array_new(FALSE, FALSE, sizeof(Feature));
    for (size_t axis = 0; axis < 2; axis++)
        carver->cuts[axis] = g_array_new(FALSE, FALSE, sizeof(int32_t));
    return carver;
}

void ts_carver_free(TsCarver *carver)
{
    g_array_unref(carver->features);
    for (size_t axis = 0; axis < 2; axis++)
        g_array_unref(carver->cuts[axis]);
    g_free(carver);
}

bool ts_zones_share_marks(const TsZone *a, const TsZone *b, const GArray *marks)
{
    const int32_t *all = (const int32_t *)marks->data;
    return a->marks.count == b->marks.count &&
           (a->marks.count == 0 ||
            memcmp(all + a->marks.first, all + b->marks.first, a->marks.count * sizeof *all) == 0);
}

/* A convex piece is overlapped from a convex set of corners, so four tests settle "all". */
static Cover cover(const Feature *feature, TsArea corners)
{
    if (!ts_area_overlaps(feature->corners, corners))
        return COVERS_NONE;
    if (!feature->slanted)
        return ts_area_contains(feature->corners, corners) ? COVERS_ALL : COVERS_SOME;
    if (!ts_piece_overlaps(&feature->piece, ts_probe_swept(corners, feature->probe)))
        return COVERS_NONE;
    for (int i = 0; i < 4; i++) {
        const int32_t x = i & 1 ? corners.right - 1 : corners.left;
        const int32_t y = i & 2 ? corners.bottom - 1 : corners.top;
        if (!ts_piece_overlaps(&feature->piece, ts_area_moved(feature->probe, x, y)))
            return COVERS_SOME;
    }
    return COVERS_ALL;
}

static bool shuts_out(TsFixtureKind kind)
{
    return kind == TS_FIXTURE_BLOCK || kind == TS_FIXTURE_VOID;
}

static void add_feature(TsCarver *carver, const Feature *feature)
{
    TsArea near = carver->cell;
    near.bottom++;
    if (ts_area_is_empty(feature->corners) || !ts_area_overlaps(feature->corners, near))
        return;
    if (shuts_out(feature->kind) && cover(feature, carver->cell) == COVERS_ALL)
        carver->filled = true;
    g_array_append_vals(carver->features, feature, 1);
}

static void add_piece(TsCarver *carver, const TsPiece *piece, TsFixtureKind kind, TsArea probe)
{
    const bool slanted = piece->corner_count > 0 && !ts_area_is_empty(piece->bounds);
    if (slanted && ts_area_is_empty(probe))
        return;
    add_feature(carver, &(Feature){ts_corners_touching(piece->bounds, probe), kind, piece->barrier,
                                   slanted, *piece, probe});
}

/* One step can cut a corner of a box and be out again, but not run along a side. */
static void add_core(TsCarver *carver, const TsPiece *piece, TsArea probe)
{
    const TsArea core = ts_probe_core(probe, carver->body.size, &carver->room->rules);
    const TsVec extent = ts_area_size(ts_corners_touching(piece->bounds, probe));
    TsArea wide = core, tall = core;
    if (piece->corner_count == 0 && extent.x > core.left - probe.left)
        wide = (TsArea){probe.left, core.top, probe.right, core.bottom};
    if (piece->corner_count == 0 && extent.y > core.top - probe.top)
        tall = (TsArea){core.left, probe.top, core.right, probe.bottom};
    add_piece(carver, piece, TS_FIXTURE_PIERCE, wide);
    add_piece(carver, piece, TS_FIXTURE_PIERCE, tall);
}

static void add_hazard(TsCarver *carver, const TsPiece *piece)
{
    const TsArea probe = ts_probe(carver->body.size, -ts_hurt_margin(carver->body.size));
    const bool fatal = piece->damage >= carver->world->life;
    add_piece(carver, piece, fatal ? TS_FIXTURE_FATAL : TS_FIXTURE_HAZARD, probe);
    add_core(carver, piece, probe);
    if (fatal && !carver->shielded)
        add_piece(carver, piece, TS_FIXTURE_KILL, probe);
}

/* A ladder is climbed with the middle third of the body. */
static void add_ladder(TsCarver *carver, const TsPiece *piece, TsArea probe)
{
    probe.left += carver->body.size.x / 3;
    probe.right -= carver->body.size.x / 3;
    add_piece(carver, piece, TS_FIXTURE_LADDER, probe);
}

static void visit_piece(const TsPiece *piece, void *data)
{
    TsCarver *carver = data;
    const TsArea probe = ts_probe(carver->body.size, 0);
    const bool platform = carver->room->rules.mode == TS_MODE_PLATFORM;
    if (piece->kind == TS_CLASS_BLOCK) {
        const bool barrier = piece->barrier != TS_NONE;
        add_piece(carver, piece, barrier ? TS_FIXTURE_BARRIER : TS_FIXTURE_BLOCK, probe);
    } else if (piece->kind == TS_CLASS_HAZARD) {
        if (carver->body.is_hero && piece->damage > 0)
            add_hazard(carver, piece);
    } else if (platform) {
        const TsTerrain terrain = {carver->world, carver->room, NULL};
        if (ts_piece_bears_weight(&terrain, piece))
            add_piece(carver, piece, TS_FIXTURE_LEDGE, probe);
        if (piece->kind == TS_CLASS_LADDER && carver->body.is_hero)
            add_ladder(carver, piece, probe);
    }
}

static void add_cut(GArray *cuts, int32_t at)
{
    const int32_t *values = (const int32_t *)cuts->data;
    if (at <= values[0] || at >= values[cuts->len - 1])
        return;
    guint index = 1;
    while (values[index] < at)
        index++;
    if (values[index] != at)
        g_array_insert_val(cuts, index, at);
}

static void find_cuts(TsCarver *carver)
{
    const TsArea cell = carver->cell;
    GArray *xs = g_array_set_size(carver->cuts[0], 0), *ys = g_array_set_size(carver->cuts[1], 0);
    g_array_append_vals(xs, (int32_t[]){cell.left, cell.right}, 2);
    g_array_append_vals(ys, (int32_t[]){cell.top, cell.bottom}, 2);
    for (guint i = 0; i < carver->features->len; i++) {
        const Feature *feature = &g_array_index(carver->features, Feature, i);
        if (feature->kind == TS_FIXTURE_SPRING)
            continue;
        add_cut(xs, feature->corners.left);
        add_cut(xs, feature->corners.right);
        add_cut(ys, feature->corners.top);
        add_cut(ys, feature->corners.bottom);
        if (!feature->slanted || cover(feature, cell) != COVERS_SOME)
            continue;
        for (int32_t offset = SLANT_GRAIN; offset < TS_CELL; offset += SLANT_GRAIN) {
            add_cut(xs, cell.left + offset);
            add_cut(ys, cell.top + offset);
        }
    }
}

static int16_t support_from(const Feature *feature, TsArea corners)
{
    if (feature->kind > TS_FIXTURE_LEDGE)
        return 0;
    const bool on_top = corners.bottom == feature->corners.top;
    if (!feature->slanted) {
        corners.bottom++;
        return on_top && ts_area_overlaps(corners, feature->corners) ? TS_ZONE_FLOOR : 0;
    }
    TsArea feet = feature->probe;
    feet.top = feet.bottom - 1;
    feet.bottom++;
    if (!ts_piece_overlaps(&feature->piece, ts_probe_swept(corners, feet)))
        return 0;
    return on_top ? TS_ZONE_FLOOR : TS_ZONE_SLOPE;
}

static void add_mark(TsZone *zone, GArray *marks, int32_t thing)
{
    guint index = zone->marks.first;
    while (index < marks->len && g_array_index(marks, int32_t, index) < thing)
        index++;
    if (index < marks->len && g_array_index(marks, int32_t, index) == thing)
        return;
    g_array_insert_val(marks, index, thing);
    zone->marks.count++;
}

/* False if no corner can be in the zone. */
static bool describe(const TsCarver *carver, TsZone *zone, GArray *marks)
{
    for (guint i = 0; i < carver->features->len; i++) {
        const Feature *feature = &g_array_index(carver->features, Feature, i);
        const Cover covered = cover(feature, zone->corners);
        if (carver->room->rules.mode == TS_MODE_PLATFORM)
            zone->flags |= support_from(feature, zone->corners);
        if (covered == COVERS_NONE)
            continue;
        zone->flags |= flags_of_part[feature->kind];
        if (flags_of_part[feature->kind] & TS_ZONE_HAZARD)
            zone->damage = MIN(zone->damage, feature->piece.damage);
        if (covered == COVERS_SOME)
            continue;
        if (shuts_out(feature->kind))
            return false;
        zone->flags |= flags_of_whole[feature->kind];
        if (feature->kind == TS_FIXTURE_BARRIER || feature->kind == TS_FIXTURE_MARK)
            add_mark(zone, marks, feature->thing);
    }
    return true;
}

static bool alike(const TsZone *a, const TsZone *b, int32_t ignored, const GArray *marks)
{
    return !((a->flags | b->flags) & (TS_ZONE_SLOPE | TS_ZONE_GRAZED)) &&
           a->flags == (b->flags & ~ignored) && a->damage == b->damage &&
           ts_zones_share_marks(a, b, marks);
}

/* Joins the row's zones, from `row` on, to like ones of the same width just above them. */
static void join_upwards(GArray *zones, guint first, guint row, const GArray *marks)
{
    TsZone *all = (TsZone *)zones->data;
    guint kept = row;
    for (guint i = row; i < zones->len; i++) {
        const TsArea below = all[i].corners;
        guint above = first;
        while (above < row &&
               !(all[above].corners.bottom == below.top && all[above].corners.left == below.left &&
                 all[above].corners.right == below.right &&
                 alike(&all[above], &all[i], TS_ZONE_FLOOR, marks)))
            above++;
        if (above == row) {
            all[kept++] = all[i];
        } else {
            all[above].corners.bottom = below.bottom;
            all[above].flags = all[i].flags;
        }
    }
    g_array_set_size(zones, kept);
}

static void cut_row(const TsCarver *carver, TsZone blank, GArray *zones, GArray *marks)
{
    const GArray *xs = carver->cuts[0];
    const guint row = zones->len;
    for (guint column = 0; column + 1 < xs->len; column++) {
        TsZone zone = blank;
        zone.corners.left = g_array_index(xs, int32_t, column);
        zone.corners.right = g_array_index(xs, int32_t, column + 1);
        zone.marks.first = (int32_t)marks->len;
        const bool is_free = describe(carver, &zone, marks);
        TsZone *last = zones->len > row ? &g_array_index(zones, TsZone, zones->len - 1) : NULL;
        if (is_free && last && last->corners.right == zone.corners.left &&
            alike(last, &zone, 0, marks)) {
            last->corners.right = zone.corners.right;
        } else if (is_free) {
            g_array_append_val(zones, zone);
            continue;
        }
        g_array_set_size(marks, zone.marks.first);
    }
}

static void gather(TsCarver *carver, const GArray *fixtures)
{
    const TsTerrain terrain = {carver->world, carver->room, carver->body.beginning};
    g_array_set_size(carver->features, 0);
    carver->filled = false;
    carver->shielded = carver->body.shielded;
    for (guint i = 0; fixtures && i < fixtures->len; i++) {
        const TsFixture *fixture = &g_array_index(fixtures, TsFixture, i);
        if (!ts_area_overlaps(fixture->corners, ts_area_grown(carver->cell, 1)))
            continue;
        if (fixture->kind == TS_FIXTURE_SHIELD)
            carver->shielded = true;
        else
            add_feature(carver, &(Feature){fixture->corners, fixture->kind, fixture->thing});
    }
    ts_terrain_visit(&terrain, ts_probe_swept(carver->cell, ts_probe(carver->body.size, 1)),
                     visit_piece, carver);
}

guint64 ts_carver_cut(TsCarver *carver, int32_t room, TsVec cell, const GArray *fixtures,
                      GArray *zones, GArray *marks)
{
    carver->room = &carver->world->rooms[room];
    const bool platform = carver->room->rules.mode == TS_MODE_PLATFORM;
    TsArea inside = carver->room->bounds;
    inside.right -= carver->body.size.x - 1;
    inside.bottom -= carver->body.size.y - 1;
    if (platform)
        inside.top -= carver->sky;
    carver->cell = ts_area_shared(ts_area_of_cell(cell.x, cell.y), inside);
    if (ts_area_is_empty(carver->cell))
        return 1;

    gather(carver, fixtures);
    const guint64 work = 2 + carver->features->len / 4 + (fixtures ? fixtures->len / 32 : 0);
    if (carver->filled)
        return work;

    find_cuts(carver);
    const GArray *ys = carver->cuts[1];
    const guint64 cutting =
        (guint64)carver->cuts[0]->len * ys->len * carver->features->len / TESTS_PER_WORK;
    if (cutting > MOST_CELL_WORK)
        return TS_CELL_TOO_INTRICATE;
    const guint first = zones->len;
    for (guint i = 0; i + 1 < ys->len; i++) {
        TsZone blank = {.room = room, .damage = INT16_MAX};
        blank.corners.top = g_array_index(ys, int32_t, i);
        blank.corners.bottom = g_array_index(ys, int32_t, i + 1);
        if (platform && blank.corners.bottom == inside.bottom)
            blank.flags = TS_ZONE_FLOOR;
        const guint row = zones->len;
        cut_row(carver, blank, zones, marks);
        join_upwards(zones, first, row, marks);
    }
    return work + cutting;
}
