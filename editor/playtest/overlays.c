#include "editor/playtest/overlays.h"

#include "editor/playtest/arc.h"
#include "game/draw/play/projection.h"
#include "game/draw/play/text.h"

#include <math.h>

#define DARK 0xff181425U
#define RED 0xffff3b4eU

/* Of a long run, only this many of the last steps are drawn in full, and about as many before. */
enum { RECENT_STEPS = 2 * 60 * TS_STEPS_PER_SECOND, MOST_MARKS = 400 };

typedef struct {
    TsPainter *painter;
    TsProjection projection;
    TsBox view;
    int unit; /* device pixels to a logical one */
} Pen;

static Pen pen_new(TsPainter *painter, const TsLevel *level)
{
    return (Pen){painter, ts_projection_new(level, 0), ts_painter_visible(painter),
                 (int)ceil(ts_painter_density(painter))};
}

static TsPoint to_device(const Pen *pen, TsVec at)
{
    return ts_camera_to_device(ts_painter_camera(pen->painter), ts_project(&pen->projection, at));
}

static gboolean sees(const Pen *pen, TsVec at)
{
    const TsPoint point = ts_project(&pen->projection, at);
    const double margin = pen->projection.map->grid.tile_width;
    return ts_box_touches(pen->view,
                          ts_box_grown((TsBox){point.x, point.y, point.x, point.y}, margin));
}

static void paint_dot(const Pen *pen, TsPoint device, int radius, TsColor color)
{
    radius *= pen->unit;
    ts_paint_pixels(pen->painter,
                    (TsRect){(int)lround(device.x) - radius, (int)lround(device.y) - radius,
                             2 * radius, 2 * radius},
                    color);
}

static TsColor blend(TsColor from, TsColor to, double part)
{
    TsColor color = 0;
    for (int shift = 0; shift < 32; shift += 8)
        color |= (TsColor)((from >> shift & 0xff) * (1 - part) + (to >> shift & 0xff) * part)
                 << shift;
    return color;
}

/* Dots, since cairo takes a frame's time to stroke a few thousand segments. */
static void paint_path(const Pen *pen, const TsTrail *trail, gboolean as_border)
{
    const guint count = trail->points->len, recent = count - MIN(count, RECENT_STEPS);
    TsPoint last = {0};
    for (guint step = 0; step < count; step += step < recent ? recent / RECENT_STEPS + 1 : 1) {
        const TsTrailPoint *point = ts_trail_point(trail, step);
        if (point->room != 0 || !sees(pen, point->at))
            continue;
        const TsPoint to = to_device(pen, point->at);
        const gboolean joined = !point->leapt && step > recent && sees(pen, point[-1].at);
        const TsPoint from = joined ? last : to;
        const double length = fmax(fabs(to.x - from.x), fabs(to.y - from.y));
        const int dots = joined ? (int)ceil(length / (2 * pen->unit)) : 1;
        const TsColor color =
            as_border ? DARK : blend(0xff5ce8f5U, 0xfffff6a0U, (double)step / count);
        for (int dot = 0; dot < dots; dot++) {
            const double back = (double)dot / dots;
            paint_dot(pen, (TsPoint){to.x + (from.x - to.x) * back, to.y + (from.y - to.y) * back},
                      as_border ? 2 : 1, color);
        }
        last = to;
    }
}

typedef struct {
    TsColor color;
    int corners;
    double radius, inner; /* `inner` is the part of the radius that every other corner has */
    double turn;
} Badge;

static const Badge BADGES[TS_EVENT_KINDS] = {
    [TS_EVENT_JUMP] = {0xffffffffU, 3, 5.5, 1},      [TS_EVENT_HURT] = {0xffffa020U, 12, 8, 0.55},
    [TS_EVENT_DEATH] = {RED, 8, 12, 0.38, G_PI / 4}, [TS_EVENT_DEFEAT] = {0xffc58cffU, 4, 6, 1},
    [TS_EVENT_BOSS_DEFEAT] = {0xffc58cffU, 4, 9, 1}, [TS_EVENT_WIN] = {0xff63ff7dU, 10, 12, 0.45},
};

static void paint_badge(const Pen *pen, TsPoint device, TsEventKind kind)
{
    const Badge *badge = &BADGES[kind];
    cairo_t *cr = ts_painter_cairo(pen->painter);
    cairo_new_path(cr);
    for (int i = 0; i < badge->corners; i++) {
        const double angle = badge->turn + 2 * G_PI * i / badge->corners;
        const double radius = badge->radius * pen->unit * (i % 2 ? badge->inner : 1);
        cairo_line_to(cr, device.x + radius * sin(angle), device.y - radius * cos(angle));
    }
    cairo_close_path(cr);
    ts_painter_set_color(pen->painter, DARK);
    cairo_set_line_width(cr, 2.5 * pen->unit);
    cairo_stroke_preserve(cr);
    ts_painter_set_color(pen->painter, badge->color);
    cairo_fill(cr);
}

void ts_paint_trail(TsPainter *painter, const TsLevel *level, const TsTrail *trail)
{
    const Pen pen = pen_new(painter, level);
    paint_path(&pen, trail, TRUE);
    paint_path(&pen, trail, FALSE);
    for (guint i = trail->marks->len - MIN(trail->marks->len, MOST_MARKS); i < trail->marks->len;
         i++) {
        const TsTrailMark *mark = &g_array_index(trail->marks, TsTrailMark, i);
        if (mark->room == 0 && sees(&pen, mark->at))
            paint_badge(&pen, to_device(&pen, mark->at), mark->kind);
    }
}

void ts_paint_trail_step(TsPainter *painter, const TsLevel *level, const TsTrail *trail, guint step,
                         const char *label)
{
    const Pen pen = pen_new(painter, level);
    const TsArea body =
        ts_area_around(ts_trail_point(trail, step)->at, ts_level_world(level)->hero_size);
    const TsRect box =
        ts_camera_rect(ts_painter_camera(painter), ts_project_area(&pen.projection, body));
    ts_fill_area(painter, &pen.projection, body, 0x90ffffffU);
    ts_paint_label(painter, label, box.x + box.width + 6 * pen.unit, box.y - 26 * pen.unit, 0);
}

/* About how long it takes to walk through a cell. */
enum { CROSSING_STEPS = 10 };

static TsColor warmth(const TsHeat *heat, guint visits)
{
    /* By logarithm, or one place where someone stood still would leave all else cold. */
    const double part = log1p((double)visits / CROSSING_STEPS / heat->runs) /
                        log1p((double)heat->most_visits / CROSSING_STEPS / heat->runs);
    return part < 0.5 ? blend(0x702860ffU, 0x98ffe840U, part * 2)
                      : blend(0x98ffe840U, 0xc0ff3010U, part * 2 - 1);
}

typedef struct {
    Pen pen;
    const TsHeat *heat;
    void (*paint)(const Pen *pen, const TsHeat *heat, TsArea cell, guint count);
} HeatWalk;

static void paint_visits(const Pen *pen, const TsHeat *heat, TsArea cell, guint count)
{
    ts_fill_area(pen->painter, &pen->projection, cell, warmth(heat, count));
}

static void paint_deaths(const Pen *pen, const TsHeat *heat, TsArea cell, guint count)
{
    const TsPoint device = to_device(pen, ts_area_centre(cell));
    g_autofree char *text = g_strdup_printf("%u", count);
    paint_badge(pen, device, TS_EVENT_DEATH);
    if (count > 1)
        ts_text_paint(pen->painter, text, (int)device.x + 9 * pen->unit,
                      (int)device.y - 20 * pen->unit,
                      (TsTextStyle){.unit = 2 * pen->unit, .color = TS_COLOR_WHITE});
}

static void paint_chunk(int chunk_x, int chunk_y, const TsGid *counts, gpointer data)
{
    const HeatWalk *walk = data;
    const TsRect chunk = ts_chunk_rect(chunk_x, chunk_y);
    for (int i = 0; i < TS_CHUNK_CELLS; i++) {
        const TsArea cell =
            ts_area_of_cell(chunk.x + i % TS_CHUNK_SIDE, chunk.y + i / TS_CHUNK_SIDE);
        if (counts[i] && sees(&walk->pen, ts_area_centre(cell)))
            walk->paint(&walk->pen, walk->heat, cell, counts[i]);
    }
}

void ts_paint_heat(TsPainter *painter, const TsLevel *level, const TsHeat *heat)
{
    const Pen pen = pen_new(painter, level);
    ts_cells_foreach_chunk(heat->visits, paint_chunk, &(HeatWalk){pen, heat, paint_visits});
    ts_cells_foreach_chunk(heat->deaths, paint_chunk, &(HeatWalk){pen, heat, paint_deaths});
}

void ts_paint_jump_arcs(TsPainter *painter, const TsLevel *level, TsVec point)
{
    const Pen pen = pen_new(painter, level);
    for (int direction = -1; direction <= 1; direction += 2) {
        g_autoptr(GArray) arc = ts_jump_arc(level, point, direction);
        /* Backwards, so that the landing always has its dot. */
        for (int step = (int)arc->len - 1; step >= 0; step -= 2) {
            const TsPoint device = to_device(&pen, g_array_index(arc, TsVec, step));
            paint_dot(&pen, device, 2, ts_color_faded(DARK, 0.6));
            paint_dot(&pen, device, 1, TS_COLOR_WHITE);
        }
    }
}
