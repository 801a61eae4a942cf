#include "game/draw/painter-private.h"

#include <math.h>

/* cairo's path coordinates wrap a little past twice this. */
static const double MAX_PATH_COORDINATE = 1 << 22;

TsPainter *ts_painter_new(void)
{
    TsPainter *painter = g_new0(TsPainter, 1);
    painter->time_ms = TS_TIME_STILL;
    painter->density = 1;
    ts_tile_cache_init(&painter->cache);
    ts_marks_init(painter);
    return painter;
}

void ts_painter_free(TsPainter *painter)
{
    ts_tile_cache_finish(&painter->cache);
    g_clear_object(&painter->text);
    g_clear_pointer(&painter->map, ts_map_unref);
    g_free(painter->cell_memo);
    g_free(painter->color_memo);
    g_free(painter);
}

void ts_painter_set_filter(TsPainter *painter, TsFilter filter)
{
    if (filter != painter->filter) {
        g_clear_pointer(&painter->cell_memo, g_free);
        g_clear_pointer(&painter->color_memo, g_free);
    }
    painter->filter = filter;
}

void ts_painter_set_time(TsPainter *painter, guint64 time_ms)
{
    painter->time_ms = time_ms;
}

void ts_painter_set_density(TsPainter *painter, double density)
{
    painter->density = density;
}

double ts_painter_density(const TsPainter *painter)
{
    return painter->density;
}

void ts_painter_begin(TsPainter *painter, cairo_surface_t *surface, TsCamera camera)
{
    g_assert(!painter->surface);
    painter->surface = cairo_surface_reference(surface);
    painter->pixels = ts_pixels_of(surface);
    painter->camera = camera;
    painter->next_change = TS_TIME_STILL;
    painter->animated = (TsRect){0};
    /* Otherwise cairo takes a new surface to be still clear, and skips blending with it. */
    cairo_surface_mark_dirty(surface);
}

void ts_painter_end(TsPainter *painter)
{
    g_clear_pointer(&painter->cr, cairo_destroy);
    g_clear_pointer(&painter->last_image, ts_image_unref);
    cairo_surface_mark_dirty(painter->surface);
    g_clear_pointer(&painter->surface, cairo_surface_destroy);
}

static void apply_clip(TsPainter *painter)
{
    TsRect clip = painter->pixels.clip;
    cairo_reset_clip(painter->cr);
    cairo_rectangle(painter->cr, clip.x, clip.y, clip.width, clip.height);
    cairo_clip(painter->cr);
}

void ts_painter_clip(TsPainter *painter, TsRect device)
{
    painter->pixels.clip = ts_rect_intersection(device, ts_pixels_of(painter->surface).clip);
    if (painter->cr)
        apply_clip(painter);
}

void ts_painter_set_camera(TsPainter *painter, TsCamera camera)
{
    painter->camera = camera;
}

const TsCamera *ts_painter_camera(const TsPainter *painter)
{
    return &painter->camera;
}

TsBox ts_painter_visible(const TsPainter *painter)
{
    return ts_camera_box(&painter->camera, painter->pixels.clip);
}

cairo_t *ts_painter_cairo(TsPainter *painter)
{
    if (!painter->cr) {
        painter->cr = cairo_create(painter->surface);
        cairo_set_line_width(painter->cr, painter->density);
        apply_clip(painter);
    }
    return painter->cr;
}

guint64 ts_painter_next_change(const TsPainter *painter)
{
    return painter->next_change;
}

void ts_painter_note_animation(TsPainter *painter, TsRect device, guint64 next_change)
{
    TsRect seen = ts_pixels_crop(&painter->pixels, device);
    if (next_change == TS_TIME_STILL || ts_rect_is_empty(seen))
        return;
    painter->next_change = MIN(painter->next_change, next_change);
    painter->animated = ts_rect_union(painter->animated, seen);
}

void ts_painter_enter_picture(TsPainter *painter)
{
    cairo_t *cr = ts_painter_cairo(painter);
    cairo_translate(cr, -painter->camera.corner.x, -painter->camera.corner.y);
    cairo_scale(cr, painter->camera.scale.x, painter->camera.scale.y);
}

void ts_painter_set_color(TsPainter *painter, TsColor color)
{
    cairo_set_source_rgba(ts_painter_cairo(painter), (color >> 16 & 255) / 255.0,
                          (color >> 8 & 255) / 255.0, (color & 255) / 255.0, (color >> 24) / 255.0);
}

void ts_paint_clear(TsPainter *painter, TsColor color)
{
    ts_pixels_set(&painter->pixels, painter->pixels.clip, ts_pixel_from_color(color));
}

void ts_paint_box(TsPainter *painter, TsBox box, TsColor color)
{
    TsRect device = ts_camera_rect(&painter->camera, box);
    if (color >> 24 == 255)
        ts_pixels_set(&painter->pixels, device, color);
    else
        ts_pixels_fill(&painter->pixels, device, ts_pixel_from_color(color));
}

static double path_coordinate(double device)
{
    return fmax(-MAX_PATH_COORDINATE, fmin(device, MAX_PATH_COORDINATE));
}

void ts_painter_trace(TsPainter *painter, const TsPoint *points, guint count, TsPoint offset,
                      gboolean closed)
{
    cairo_t *cr = ts_painter_cairo(painter);
    cairo_new_sub_path(cr);
    for (guint i = 0; i < count; i++) {
        TsPoint device = ts_camera_to_device(
            &painter->camera, (TsPoint){points[i].x + offset.x, points[i].y + offset.y});
        cairo_line_to(cr, path_coordinate(device.x), path_coordinate(device.y));
    }
    if (closed && count)
        cairo_close_path(cr);
}
