/* Stacks a map's layers. */
#include "game/draw/painter-private.h"

#include <math.h>

static const double DIMMED_OPACITY = 0.4;
/* The size of the placeholder for an image that does not say its own. */
enum { UNKNOWN_IMAGE_SIDE = 64 };

static const cairo_operator_t OPERATORS[] = {
    [TS_BLEND_NORMAL] = CAIRO_OPERATOR_OVER,
    [TS_BLEND_ADD] = CAIRO_OPERATOR_ADD,
    [TS_BLEND_MULTIPLY] = CAIRO_OPERATOR_MULTIPLY,
    [TS_BLEND_SCREEN] = CAIRO_OPERATOR_SCREEN,
    [TS_BLEND_OVERLAY] = CAIRO_OPERATOR_OVERLAY,
    [TS_BLEND_DARKEN] = CAIRO_OPERATOR_DARKEN,
    [TS_BLEND_LIGHTEN] = CAIRO_OPERATOR_LIGHTEN,
    [TS_BLEND_COLOR_DODGE] = CAIRO_OPERATOR_COLOR_DODGE,
    [TS_BLEND_COLOR_BURN] = CAIRO_OPERATOR_COLOR_BURN,
    [TS_BLEND_HARD_LIGHT] = CAIRO_OPERATOR_HARD_LIGHT,
    [TS_BLEND_SOFT_LIGHT] = CAIRO_OPERATOR_SOFT_LIGHT,
    [TS_BLEND_DIFFERENCE] = CAIRO_OPERATOR_DIFFERENCE,
    [TS_BLEND_EXCLUSION] = CAIRO_OPERATOR_EXCLUSION,
};

void ts_paint_blended(TsPainter *painter, TsBlendMode mode, TsRect device, TsPaintFunc paint,
                      gconstpointer data)
{
    if (mode == TS_BLEND_NORMAL) {
        paint(painter, data);
        return;
    }
    TsRect area = ts_pixels_crop(&painter->pixels, device);
    if (ts_rect_is_empty(area))
        return;
    cairo_t *cr = ts_painter_cairo(painter);
    cairo_surface_t *below = painter->surface;
    TsPixels pixels = painter->pixels;
    TsCamera camera = painter->camera;
    guint64 next_change = painter->next_change;
    TsRect animated = painter->animated;

    cairo_surface_t *sheet =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    painter->surface = NULL;
    painter->cr = NULL;
    ts_painter_begin(
        painter, sheet,
        (TsCamera){camera.scale, {camera.corner.x + area.x, camera.corner.y + area.y}});
    paint(painter, data);
    ts_painter_end(painter);

    guint64 sheet_change = painter->next_change;
    painter->surface = below;
    painter->cr = cr;
    painter->pixels = pixels;
    painter->camera = camera;
    painter->next_change = next_change;
    painter->animated = animated;
    ts_painter_note_animation(painter, area, sheet_change);

    cairo_save(cr);
    cairo_set_operator(cr, OPERATORS[mode]);
    cairo_set_source_surface(cr, sheet, area.x, area.y);
    cairo_paint(cr);
    cairo_restore(cr);
    cairo_surface_destroy(sheet);
}

typedef struct {
    const TsLayer *layer;
    TsPoint offset;
    TsColor tint;
} ImageJob;

typedef struct {
    double first, period;
    int count;
} Repeats;

/* Copies are at least a device pixel apart, which bounds their number. */
static Repeats repeats_of(gboolean repeats, double start, double size, double from, double to,
                          double scale)
{
    if (!repeats)
        return (Repeats){start, size, 1};
    double period = size * ceil(1 / (size * scale));
    double first = start + floor((from - start) / period) * period;
    return (Repeats){first, period, (int)ceil((to - first) / period)};
}

static TsRect size_of_image(const TsLayer *layer)
{
    if (ts_image_width(layer->image) > 0)
        return (TsRect){0, 0, ts_image_width(layer->image), ts_image_height(layer->image)};
    const TsElement *image = ts_element_find(layer->element, TS_TAG_IMAGE);
    int width = ts_element_get_int(image, "width", 0),
        height = ts_element_get_int(image, "height", 0);
    return (TsRect){0, 0, width > 0 ? width : UNKNOWN_IMAGE_SIDE,
                    height > 0 ? height : UNKNOWN_IMAGE_SIDE};
}

static void paint_image(TsPainter *painter, gconstpointer data)
{
    const ImageJob *job = data;
    const TsElement *element = job->layer->element;
    TsRect size = size_of_image(job->layer);
    TsBox seen = ts_painter_visible(painter);
    TsPoint scale = painter->camera.scale;
    Repeats across = repeats_of(ts_element_get_bool(element, "repeatx", FALSE), job->offset.x,
                                size.width, seen.left, seen.right, scale.x);
    Repeats down = repeats_of(ts_element_get_bool(element, "repeaty", FALSE), job->offset.y,
                              size.height, seen.top, seen.bottom, scale.y);
    TsFigure figure = ts_figure_of_image(painter, job->layer->image, size, (TsBox){0});
    for (int y = 0; y < down.count; y++) {
        for (int x = 0; x < across.count; x++) {
            TsBox box = {across.first + x * across.period, down.first + y * down.period,
                         across.first + (x + 1) * across.period,
                         down.first + (y + 1) * down.period};
            ts_figure_draw(painter, &figure, ts_camera_rect(&painter->camera, box), job->tint,
                           TS_SAMPLE_NEAREST);
        }
    }
}

static void paint_cells(TsPainter *painter, gconstpointer job)
{
    ts_paint_cells_job(painter, job);
}

static gboolean is_within(const TsLayer *layer, TsKey key)
{
    while (layer && layer->key != key)
        layer = layer->parent;
    return layer != NULL;
}

static void paint_layer(TsPainter *painter, const TsScene *scene, const TsLayer *layer)
{
    double opacity = layer->style.opacity;
    if (scene->focus && !is_within(layer, scene->focus))
        opacity *= DIMMED_OPACITY;
    TsPoint offset = ts_scene_layer_offset(scene, layer);
    TsColor tint = ts_color_faded(layer->style.tint, opacity);
    TsBlendMode mode = layer->style.blend;
    if (opacity <= 0)
        return;
    if (layer->kind == TS_LAYER_OBJECTS)
        ts_paint_object_layer(painter, scene, layer, opacity);
    else if (layer->kind == TS_LAYER_TILES)
        ts_paint_blended(
            painter, mode, painter->pixels.clip, paint_cells,
            &(TsCellsJob){scene->map, layer->cells, layer, scene->hooks, offset, tint});
    else if (layer->image)
        ts_paint_blended(painter, mode, painter->pixels.clip, paint_image,
                         &(ImageJob){layer, offset, tint});
}

void ts_paint_scene(TsPainter *painter, const TsScene *scene)
{
    if (ts_rect_is_empty(painter->pixels.clip))
        return;
    for (guint i = 0; i < scene->map->layer_count; i++) {
        const TsLayer *layer = &scene->map->layers[i];
        if (layer->kind != TS_LAYER_GROUP && ts_scene_shows_layer(scene, layer))
            paint_layer(painter, scene, layer);
    }
}

cairo_surface_t *ts_thumbnail_new(const TsMap *map, int width, int height)
{
    TsBox box = ts_map_cells_box(map);
    TsCamera camera = ts_camera_fit(box, width, height);
    TsRect used = ts_camera_rect(&camera, box);
    camera.corner = (TsPoint){camera.corner.x + used.x, camera.corner.y + used.y};
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, CLAMP(used.width, 1, width), CLAMP(used.height, 1, height));
    g_autoptr(TsPainter) painter = ts_painter_new();
    ts_painter_begin(painter, surface, camera);
    ts_paint_clear(painter, map->background);
    ts_paint_scene(painter, &(TsScene){.map = map, .hides_shapes = TRUE});
    ts_painter_end(painter);
    return surface;
}
