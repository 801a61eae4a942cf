#include "game/draw/render.h"

#include "game/draw/png.h"

#include <glib/gi18n.h>
#include <math.h>

typedef struct {
    const TsRenderOptions *options;
    TsScene scene;
    TsCamera camera;
    TsPainter *painters[TS_PNG_MAX_WORKERS];
} Render;

static TsPoint scale_of(const TsRenderOptions *options, const TsGrid *grid, TsPoint size)
{
    if (options->size > 0) {
        double scale = fmin(1, options->size / fmax(size.x, size.y));
        return (TsPoint){scale, scale};
    }
    if (options->tile_size > 0)
        return (TsPoint){(double)options->tile_size / grid->tile_width,
                         (double)options->tile_size / grid->tile_height};
    return options->scale > 0 ? (TsPoint){options->scale, options->scale} : (TsPoint){1, 1};
}

static void draw_strip(cairo_surface_t *strip, int top, guint worker, gpointer data)
{
    Render *render = data;
    if (!render->painters[worker])
        render->painters[worker] = ts_painter_new();
    TsPainter *painter = render->painters[worker];
    TsCamera camera = render->camera;
    camera.corner.y += top;
    ts_painter_set_filter(painter, render->options->filter);
    ts_painter_set_time(painter, render->options->time_ms);
    ts_painter_begin(painter, strip, camera);
    ts_paint_clear(painter, 0);
    ts_paint_scene(painter, &render->scene);
    ts_painter_end(painter);
}

static gboolean check_size(double width, double height, GError **error)
{
    if (width < 1 || height < 1)
        ts_error_set(error, TS_ERROR_LIMIT, (TsPlace){0},
                     _("the picture would be empty, at %.0f by %.0f pixels"), width, height);
    else if (width > TS_MAX_RENDER_SIDE || height > TS_MAX_RENDER_SIDE)
        ts_error_set(error, TS_ERROR_LIMIT, (TsPlace){0},
                     _("the picture would be %.15g by %.15g pixels, and the limit is %d a side"),
                     width, height, TS_MAX_RENDER_SIDE);
    else
        return TRUE;
    return FALSE;
}

GBytes *ts_render_png(const TsMap *map, const TsRenderOptions *options, GError **error)
{
    const TsRenderOptions defaults = {0};
    options = options ? options : &defaults;
    TsBox box = ts_map_render_box(map);
    TsPoint size = {box.right - box.left, box.bottom - box.top};
    TsPoint scale = scale_of(options, &map->grid, size);
    double width = floor(size.x * scale.x), height = floor(size.y * scale.y);
    if (options->size > 0) {
        width = fmax(width, 1);
        height = fmax(height, 1);
    }
    if (!check_size(width, height, error))
        return NULL;

    Render render = {
        .options = options,
        .scene = {.map = map, .hooks = options->hooks},
        .camera = {scale, {round(box.left * scale.x), round(box.top * scale.y)}},
    };
    GBytes *png = ts_png_encode_strips((int)width, (int)height, draw_strip, &render);
    for (guint i = 0; i < TS_PNG_MAX_WORKERS; i++)
        g_clear_pointer(&render.painters[i], ts_painter_free);
    return png;
}
