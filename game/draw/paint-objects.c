/* Finds the objects in view, puts them in order and draws each as its shape asks. */
#include "game/draw/painter-private.h"

#include <math.h>
#include <string.h>

static const TsColor SHAPE_COLOR = 0xffa0a0a4;
static const double TIE_BREAK = 1.0 / 4096;

typedef struct {
    const TsGrid *grid;
    const TsObject *object;
    TsPoint offset;
    TsColor tint, shape_color;
    double opacity;
} ObjectJob;

typedef struct {
    guint64 depth; /* rises with y */
    const TsObject *object;
} Found;

static void paint_object(TsPainter *painter, gconstpointer data)
{
    const ObjectJob *job = data;
    const TsObject *object = job->object;
    double opacity = job->opacity * object->opacity;
    if (object->shape != TS_SHAPE_TILE && object->shape != TS_SHAPE_TEXT) {
        ts_paint_shape(painter, job->grid, object, job->offset,
                       ts_color_faded(job->shape_color, opacity));
        return;
    }
    cairo_matrix_t matrix = ts_object_matrix(object, job->grid);
    matrix.x0 += job->offset.x;
    matrix.y0 += job->offset.y;
    if (object->shape == TS_SHAPE_TEXT) {
        ts_paint_text(painter, object, &matrix, opacity);
        return;
    }
    /* Halfway between pixels, Tiled rounds a flipped tile the other way. */
    matrix.x0 -= object->gid & TS_GID_FLIP_X ? TIE_BREAK : 0;
    matrix.y0 -= object->gid & TS_GID_FLIP_Y ? TIE_BREAK : 0;
    TsBox box = {0, 0, object->width, object->height};
    TsFigure figure =
        object->tile ? ts_figure_in_box(painter, object->tile, object->gid, box, painter->time_ms)
                     : ts_figure_of_mark(painter, TS_MARK_MISSING, box);
    ts_figure_draw_transformed(painter, &figure, &matrix, ts_color_faded(job->tint, opacity));
}

void ts_paint_object(TsPainter *painter, const TsGrid *grid, const TsObject *object, TsPoint offset,
                     TsColor tint)
{
    paint_object(painter, &(ObjectJob){grid, object, offset, tint | 0xff000000, SHAPE_COLOR,
                                       (tint >> 24) / 255.0});
}

static guint64 depth_of(double y)
{
    guint64 bits;
    y += 0.0; /* -0 becomes 0 */
    memcpy(&bits, &y, sizeof bits);
    return bits >> 63 ? ~bits : bits | 1ULL << 63;
}

/* A radix sort: stable, and several times quicker than qsort() on 100,000 objects. */
static void sort_by_depth(Found *found, guint count)
{
    guint64 varying = 0;
    for (guint i = 1; i < count; i++)
        varying |= found[i].depth ^ found[0].depth;
    g_autofree Found *spare = g_new(Found, count);
    Found *from = found, *to = spare;
    for (int shift = 0; shift < 64; shift += 8) {
        if (!(varying >> shift & 255))
            continue;
        guint starts[257] = {0};
        for (guint i = 0; i < count; i++)
            starts[(from[i].depth >> shift & 255) + 1]++;
        for (guint digit = 1; digit < 256; digit++)
            starts[digit] += starts[digit - 1];
        for (guint i = 0; i < count; i++)
            to[starts[from[i].depth >> shift & 255]++] = from[i];
        Found *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != found)
        memcpy(found, from, count * sizeof(Found));
}

static gboolean shows_object(const TsScene *scene, const TsLayer *layer, const TsObject *object,
                             guint index)
{
    if (!object->visible ||
        (scene->hides_shapes && object->shape != TS_SHAPE_TILE && object->shape != TS_SHAPE_TEXT))
        return FALSE;
    return !scene->hooks.shows_object || scene->hooks.shows_object(layer, index, scene->hooks.data);
}

static GArray *find_objects(const TsScene *scene, const TsLayer *layer, TsBox picture)
{
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(guint));
    ts_layer_find_objects(layer, picture, indices);
    GArray *found = g_array_sized_new(FALSE, FALSE, sizeof(Found), indices->len);
    g_array_set_size(found, indices->len);
    guint page = 0, count = 0;
    for (guint i = 0; i < indices->len; i++) {
        guint index = g_array_index(indices, guint, i);
        while (index >= layer->page_starts[page] + layer->pages[page]->count)
            page++;
        const TsObject *object = &layer->pages[page]->objects[index - layer->page_starts[page]];
        if (shows_object(scene, layer, object, index))
            g_array_index(found, Found, count++) = (Found){depth_of(object->y), object};
    }
    return g_array_set_size(found, count);
}

void ts_paint_object_layer(TsPainter *painter, const TsScene *scene, const TsLayer *layer,
                           double opacity)
{
    const TsCamera *camera = &painter->camera;
    ObjectJob job = {
        .grid = &scene->map->grid,
        .offset = ts_scene_layer_offset(scene, layer),
        .tint = layer->style.tint,
        .shape_color = ts_element_get_color(layer->element, "color", SHAPE_COLOR),
        .opacity = opacity,
    };
    double reach = ts_object_reach(camera, painter->density);
    TsBox seen = ts_box_moved(ts_painter_visible(painter), (TsPoint){-job.offset.x, -job.offset.y});
    g_autoptr(GArray) found = find_objects(scene, layer, ts_box_grown(seen, reach));
    if (g_strcmp0(ts_element_get(layer->element, "draworder"), "index") != 0)
        sort_by_depth((Found *)(void *)found->data, found->len);

    for (guint i = 0; i < found->len; i++) {
        job.object = g_array_index(found, Found, i).object;
        if (layer->style.blend == TS_BLEND_NORMAL || job.object->shape != TS_SHAPE_TILE) {
            paint_object(painter, &job);
            continue;
        }
        TsBox box = ts_box_moved(ts_object_bounds(job.object, job.grid), job.offset);
        ts_paint_blended(painter, layer->style.blend,
                         ts_camera_rect(camera, ts_box_grown(box, 1 / camera->scale.x)),
                         paint_object, &job);
    }
}
