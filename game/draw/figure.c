/* Works out which pixels a tile shows and where, and puts them on the surface. */
#include "game/draw/painter-private.h"

#include <math.h>

static const TsGid FLIPS = TS_GID_FLIP_X | TS_GID_FLIP_Y | TS_GID_FLIP_DIAGONAL;

/* A missing picture is a hatched grey box; a gid that no tileset has is a red cross. */
static TsColor mark_color(TsShapeMark mark, int x, int y)
{
    const int last = TS_MARK_SIDE - 1;
    gboolean on_border = x == 0 || y == 0 || x == last || y == last;
    if (mark == TS_MARK_MISSING)
        return on_border || (x + y) % 5 == 0 ? 0xe0c0bfbc : 0x905e5c64;
    return on_border || abs(x - y) <= 1 || abs(x + y - last) <= 1 ? 0xffe01b24 : 0xa0000000;
}

void ts_marks_init(TsPainter *painter)
{
    for (TsShapeMark mark = 0; mark < TS_MARK_COUNT; mark++)
        for (int i = 0; i < TS_MARK_SIDE * TS_MARK_SIDE; i++)
            painter->marks[mark][i] =
                ts_pixel_from_color(mark_color(mark, i % TS_MARK_SIDE, i / TS_MARK_SIDE));
}

TsFigure ts_figure_of_mark(const TsPainter *painter, TsShapeMark mark, TsBox box)
{
    return (TsFigure){
        .source = {painter->marks[mark], 1, TS_MARK_SIDE, TS_MARK_SIDE, TS_MARK_SIDE},
        .box = box,
        .next_change = TS_TIME_STILL,
    };
}

static const TsPixels *pixels_of_image(TsPainter *painter, const TsImage *image)
{
    if (image != painter->last_image) {
        cairo_surface_t *surface = ts_image_surface(image);
        g_clear_pointer(&painter->last_image, ts_image_unref);
        painter->last_image = ts_image_ref(image);
        painter->last_image_pixels = surface ? ts_pixels_of(surface) : (TsPixels){0};
    }
    return &painter->last_image_pixels;
}

TsFigure ts_figure_of_image(TsPainter *painter, const TsImage *image, TsRect part, TsBox box)
{
    const TsPixels *pixels = image ? pixels_of_image(painter, image) : &(const TsPixels){0};
    TsRect inside = ts_pixels_crop(pixels, part);
    if (ts_rect_is_empty(inside))
        return ts_figure_of_mark(painter, TS_MARK_MISSING, box);
    if (!ts_rect_equal(inside, part)) {
        double x_scale = (box.right - box.left) / part.width;
        double y_scale = (box.bottom - box.top) / part.height;
        box.left += (inside.x - part.x) * x_scale;
        box.top += (inside.y - part.y) * y_scale;
        box.right = box.left + inside.width * x_scale;
        box.bottom = box.top + inside.height * y_scale;
    }
    return (TsFigure){
        .source = {ts_pixels_at(pixels, inside.x, inside.y), 1, (int)pixels->stride, inside.width,
                   inside.height},
        .image = image,
        .box = box,
        .next_change = TS_TIME_STILL,
    };
}

static guint64 next_frame_time(const TsTile *tile, guint64 time_ms)
{
    guint64 loop = 0;
    for (guint i = 0; i < tile->frame_count; i++)
        loop += tile->frames[i].duration_ms;
    if (tile->frame_count < 2 || loop == 0 || time_ms == TS_TIME_STILL)
        return TS_TIME_STILL;
    guint64 end = time_ms - time_ms % loop;
    for (guint i = 0; end <= time_ms; i++)
        end += tile->frames[i].duration_ms;
    return end;
}

static const TsTile *frame_of(const TsTile *tile, guint64 time_ms)
{
    const TsTile *frame =
        tile->frame_count && time_ms != TS_TIME_STILL ? ts_tile_frame_at(tile, time_ms) : NULL;
    return frame ? frame : tile;
}

static TsBox box_about(TsPoint centre, double width, double height)
{
    return (TsBox){centre.x - width / 2, centre.y - height / 2, centre.x + width / 2,
                   centre.y + height / 2};
}

/* How much a frame is enlarged to fill a box, or to fit it. */
static TsPoint stretch_of(const TsTile *frame, TsBox box)
{
    TsPoint stretch = {(box.right - box.left) / frame->source.width,
                       (box.bottom - box.top) / frame->source.height};
    if (frame->tileset->keeps_aspect)
        stretch.x = stretch.y = fmin(stretch.x, stretch.y);
    return stretch;
}

TsFigure ts_figure_in_box(TsPainter *painter, const TsTile *tile, TsGid flips, TsBox box,
                          guint64 time_ms)
{
    if (!tile)
        return ts_figure_of_mark(painter, TS_MARK_UNKNOWN, box);
    const TsTile *frame = frame_of(tile, time_ms);
    if (tile->tileset->keeps_aspect) {
        double stretch = stretch_of(frame, box).x;
        box = box_about(ts_box_centre(box), frame->source.width * stretch,
                        frame->source.height * stretch);
    }
    TsFigure figure = ts_figure_of_image(painter, frame->image, frame->source, box);
    if (flips & FLIPS)
        figure.source = ts_pixel_source_flipped(figure.source, flips);
    if (tile->frame_count)
        figure.next_change = next_frame_time(tile, time_ms);
    return figure;
}

static TsBox cell_at_origin(const TsGrid *grid)
{
    return (TsBox){0, -grid->tile_height, grid->tile_width, 0};
}

TsFigure ts_figure_in_cell(TsPainter *painter, const TsGrid *grid, const TsTile *tile, TsGid flips,
                           guint64 time_ms)
{
    TsBox slot = cell_at_origin(grid);
    if (!tile)
        return ts_figure_of_mark(painter, TS_MARK_UNKNOWN, slot);
    if (!tile->tileset->draws_at_grid_size)
        slot = (TsBox){0, -tile->source.height, tile->source.width, 0};

    int sixths = 0;
    if (grid->orientation == TS_ORIENTATION_HEXAGONAL) {
        sixths = (flips & TS_GID_FLIP_DIAGONAL ? 1 : 0) + (flips & TS_GID_TURN_120 ? 2 : 0);
        flips &= ~TS_GID_FLIP_DIAGONAL;
    }
    if (sixths == 3) {
        flips ^= TS_GID_FLIP_X | TS_GID_FLIP_Y;
        sixths = 0;
    }
    TsFigure figure = ts_figure_in_box(painter, tile, flips, slot, time_ms);
    figure.turn = sixths * G_PI / 3;
    if (flips & TS_GID_FLIP_DIAGONAL)
        figure.box =
            box_about((TsPoint){-slot.top / 2, -slot.right / 2}, figure.box.bottom - figure.box.top,
                      figure.box.right - figure.box.left);
    TsPoint stretch = stretch_of(frame_of(tile, time_ms), slot);
    figure.box = ts_box_moved(figure.box, (TsPoint){tile->tileset->offset_x * stretch.x,
                                                    tile->tileset->offset_y * stretch.y});
    return figure;
}

TsFigure ts_figure_of_gid(TsPainter *painter, const TsMap *map, TsGid gid, guint64 time_ms)
{
    const TsTile *tile = ts_map_tile(map, gid);
    const TsMapTileset *owner = tile ? NULL : ts_map_tileset_of(map, gid);
    if (owner &&
        (owner->tileset->error || (owner->tileset->image && ts_image_error(owner->tileset->image))))
        return ts_figure_of_mark(painter, TS_MARK_MISSING, cell_at_origin(&map->grid));
    return ts_figure_in_cell(painter, &map->grid, tile, gid, time_ms);
}

static TsTileLook look_of(const TsPainter *painter, const TsFigure *figure, TsRect device,
                          TsColor tint, TsSampling edges)
{
    const TsPixelSource *source = &figure->source;
    TsTileLook look = {*source, device.width, device.height, tint, TS_SAMPLE_NEAREST};
    if (painter->filter != TS_FILTER_NEAREST &&
        (device.width < source->width || device.height < source->height))
        look.sampling |= TS_SAMPLE_MEAN;
    if (edges && (device.width % source->width || device.height % source->height))
        look.sampling |= edges;
    return look;
}

/* Interpolation would blur the edges of diamonds and hexagons into seams. */
static gboolean is_interpolated(const TsPainter *painter, const TsTileLook *look, TsSampling edges)
{
    return painter->filter == TS_FILTER_SMOOTH && !edges && !(look->sampling & TS_SAMPLE_MEAN) &&
           (look->width > look->source.width || look->height > look->source.height);
}

const TsCachedTile *ts_figure_cached(TsPainter *painter, const TsFigure *figure, TsRect device,
                                     TsColor tint, TsSampling edges)
{
    TsTileLook look = look_of(painter, figure, device, tint, edges);
    if (figure->turn != 0 || is_interpolated(painter, &look, edges) ||
        !ts_tile_cache_would_keep(&look))
        return NULL;
    return ts_tile_cache_get(&painter->cache, &look, figure->image);
}

/* Has cairo draw a look over (0, 0) to (1, 1) of the space that `to_device` leads from. */
static void draw_with_cairo(TsPainter *painter, const TsTileLook *look, const TsImage *image,
                            const cairo_matrix_t *to_device)
{
    cairo_matrix_t inverse = *to_device;
    if (cairo_matrix_invert(&inverse) != CAIRO_STATUS_SUCCESS)
        return;
    const TsCachedTile *cached = ts_tile_cache_get(&painter->cache, look, image);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (guchar *)cached->pixels, CAIRO_FORMAT_ARGB32, look->width, look->height,
        look->width * (int)sizeof(TsPixel));
    /* Its own context, because a transform that cairo cannot honour spoils the one that it is in.
     */
    cairo_t *cr = cairo_create(painter->surface);
    TsRect clip = painter->pixels.clip;
    cairo_rectangle(cr, clip.x, clip.y, clip.width, clip.height);
    cairo_clip(cr);
    cairo_transform(cr, to_device);
    cairo_scale(cr, 1.0 / look->width, 1.0 / look->height);
    cairo_set_source_surface(cr, surface, 0, 0);
    if (painter->filter == TS_FILTER_SMOOTH) {
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_BILINEAR);
        cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_PAD);
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_NONE);
        cairo_rectangle(cr, 0, 0, look->width, look->height);
        cairo_fill(cr);
    } else {
        cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
        cairo_paint(cr);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

/* The figure fills the unit square of `to_device`. */
static void draw_slanted(TsPainter *painter, const TsFigure *figure,
                         const cairo_matrix_t *to_device, TsColor tint)
{
    TsPoint corners[] = {{0, 0}, {1, 0}, {0, 1}, {1, 1}};
    for (guint i = 0; i < G_N_ELEMENTS(corners); i++)
        cairo_matrix_transform_point(to_device, &corners[i].x, &corners[i].y);
    TsRect device = ts_snap_box(ts_box_grown(ts_box_around(corners, G_N_ELEMENTS(corners)), 1),
                                (TsPoint){1, 1}, (TsPoint){0});
    if (ts_rect_is_empty(ts_pixels_crop(&painter->pixels, device)))
        return;
    ts_painter_note_animation(painter, device, figure->next_change);

    TsRect size = {0, 0, figure->source.width, figure->source.height};
    if (painter->filter != TS_FILTER_NEAREST) {
        size.width = CLAMP(ts_snap(hypot(to_device->xx, to_device->yx)), 1, size.width);
        size.height = CLAMP(ts_snap(hypot(to_device->xy, to_device->yy)), 1, size.height);
    }
    TsTileLook look = look_of(painter, figure, size, tint, TS_SAMPLE_NEAREST);
    draw_with_cairo(painter, &look, figure->image, to_device);
}

void ts_figure_draw(TsPainter *painter, const TsFigure *figure, TsRect device, TsColor tint,
                    TsSampling edges)
{
    if (ts_rect_is_empty(device))
        return;
    TsTileLook look = look_of(painter, figure, device, tint, edges);
    if (figure->turn != 0 || is_interpolated(painter, &look, edges)) {
        /* Turned tiles overlap a little when scaled, so that their neighbours still meet them. */
        double spread = look.sampling & TS_SAMPLE_SOLID_EDGES ? 2 : 0;
        cairo_matrix_t to_device;
        cairo_matrix_init_translate(&to_device, device.x + device.width / 2.0,
                                    device.y + device.height / 2.0);
        cairo_matrix_rotate(&to_device, figure->turn);
        cairo_matrix_scale(&to_device, device.width + spread, device.height + spread);
        cairo_matrix_translate(&to_device, -0.5, -0.5);
        draw_slanted(painter, figure, &to_device, tint);
        return;
    }
    if (ts_rect_is_empty(ts_pixels_crop(&painter->pixels, device)))
        return;
    if (figure->next_change != TS_TIME_STILL)
        ts_painter_note_animation(painter, device, figure->next_change);
    if (ts_tile_cache_would_keep(&look)) {
        const TsCachedTile *cached = ts_tile_cache_get(&painter->cache, &look, figure->image);
        ts_pixels_blit(&painter->pixels, device, cached->pixels, cached->extents);
    } else {
        ts_sample_onto(&look, &painter->pixels, device.x, device.y);
    }
}

void ts_figure_draw_transformed(TsPainter *painter, const TsFigure *figure,
                                const cairo_matrix_t *matrix, TsColor tint)
{
    const TsCamera *camera = &painter->camera;
    TsBox box = figure->box;
    /* Unsmoothed, a stretched picture is sampled where it truly lies, and not from whole pixels. */
    gboolean is_exact =
        painter->filter == TS_FILTER_NEAREST && (box.right - box.left != figure->source.width ||
                                                 box.bottom - box.top != figure->source.height);
    if (!is_exact && matrix->xx == 1 && matrix->yy == 1 && matrix->xy == 0 && matrix->yx == 0) {
        TsRect device =
            ts_camera_rect(camera, ts_box_moved(box, (TsPoint){matrix->x0, matrix->y0}));
        /* An object stays a speck however far away it is. */
        if (box.right > box.left && box.bottom > box.top)
            device = (TsRect){device.x, device.y, MAX(device.width, 1), MAX(device.height, 1)};
        ts_figure_draw(painter, figure, device, tint, TS_SAMPLE_NEAREST);
        return;
    }
    cairo_matrix_t to_device = {camera->scale.x,  0, 0, camera->scale.y, -camera->corner.x,
                                -camera->corner.y};
    cairo_matrix_multiply(&to_device, matrix, &to_device);
    cairo_matrix_translate(&to_device, box.left, box.top);
    cairo_matrix_scale(&to_device, box.right - box.left, box.bottom - box.top);
    draw_slanted(painter, figure, &to_device, tint);
}

void ts_paint_tile(TsPainter *painter, const TsTile *tile, TsGid flips, TsBox box, TsColor tint)
{
    TsFigure figure = ts_figure_in_box(painter, tile, flips, box, painter->time_ms);
    ts_figure_draw(painter, &figure, ts_camera_rect(&painter->camera, figure.box), tint,
                   TS_SAMPLE_NEAREST);
}

void ts_paint_tile_in_cell(TsPainter *painter, const TsGrid *grid, const TsTile *tile, TsGid flips,
                           TsCell cell, TsPoint offset, TsColor tint)
{
    TsFigure figure = ts_figure_in_cell(painter, grid, tile, flips, painter->time_ms);
    TsBox box =
        ts_box_moved(ts_box_moved(figure.box, ts_grid_anchor(grid, cell.x, cell.y)), offset);
    ts_figure_draw(painter, &figure, ts_camera_rect(&painter->camera, box), tint,
                   TS_SAMPLE_NEAREST);
}
