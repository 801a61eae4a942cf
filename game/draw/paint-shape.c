/* Draws the objects that have no picture: an outline with a shadow round a faint fill. */
#include "game/draw/painter-private.h"

#include <math.h>

static const double FILL_OPACITY = 0.2, LINE_WIDTH = 2;
/* A point is a pin, and a shape with no size a square, of these sizes in the picture. */
static const double PIN_RADIUS = 6, PIN_HEIGHT = 18, EMPTY_RADIUS = 10;
/* A shape this small, in device pixels, is only a speck. */
enum { SPECK_SIDE = 4 };

double ts_object_reach(const TsCamera *camera, double density)
{
    return PIN_HEIGHT + 3 * density / fmin(camera->scale.x, camera->scale.y);
}

/* Lines `line` wide along the sides of a rectangle, and centred on them. */
static void frame(const TsPixels *pixels, TsRect rect, int line, TsPixel color)
{
    int x = rect.x - line / 2, y = rect.y - line / 2, inner = rect.height - line;
    ts_pixels_fill(pixels, (TsRect){x, y, rect.width + line, line}, color);
    ts_pixels_fill(pixels, (TsRect){x, y + rect.height, rect.width + line, line}, color);
    ts_pixels_fill(pixels, (TsRect){x, y + line, line, inner}, color);
    ts_pixels_fill(pixels, (TsRect){x + rect.width, y + line, line, inner}, color);
}

static void paint_upright_box(TsPainter *painter, TsRect rect, TsColor color)
{
    int line = (int)ceil(LINE_WIDTH * painter->density);
    const TsPixels *pixels = &painter->pixels;
    frame(pixels, (TsRect){rect.x + line / 2, rect.y + line / 2, rect.width, rect.height}, line,
          color & 0xff000000);
    ts_pixels_fill(pixels, rect, ts_pixel_from_color(ts_color_faded(color, FILL_OPACITY)));
    frame(pixels, rect, line, ts_pixel_from_color(color));
}

static GArray *pin_outline(TsPoint tip)
{
    enum { SIDES = 16 };
    GArray *points = g_array_new(FALSE, FALSE, sizeof(TsPoint));
    g_array_append_val(points, tip);
    for (int i = 0; i <= SIDES; i++) {
        double angle = G_PI * (5 + 8.0 * i / SIDES) / 6;
        TsPoint point = {tip.x + PIN_RADIUS * cos(angle),
                         tip.y - PIN_HEIGHT + PIN_RADIUS * (1 + sin(angle))};
        g_array_append_val(points, point);
    }
    return points;
}

static void paint_outline(TsPainter *painter, const GArray *outline, TsPoint offset,
                          gboolean closed, TsColor color)
{
    cairo_t *cr = ts_painter_cairo(painter);
    const TsPoint *points = (const void *)outline->data;
    cairo_save(cr);
    cairo_set_line_width(cr, LINE_WIDTH * painter->density);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    cairo_translate(cr, painter->density, painter->density);
    ts_painter_trace(painter, points, outline->len, offset, closed);
    ts_painter_set_color(painter, color & 0xff000000);
    cairo_stroke(cr);
    cairo_translate(cr, -painter->density, -painter->density);
    ts_painter_trace(painter, points, outline->len, offset, closed);
    if (closed) {
        ts_painter_set_color(painter, ts_color_faded(color, FILL_OPACITY));
        cairo_fill_preserve(cr);
    }
    ts_painter_set_color(painter, color);
    cairo_stroke(cr);
    cairo_restore(cr);
}

/* Returns whether the shape is an area that had no size, and has been given one. */
static gboolean give_size(TsObject *object)
{
    if (object->width != 0 || object->height != 0 || object->shape > TS_SHAPE_CAPSULE)
        return FALSE;
    object->x -= EMPTY_RADIUS;
    object->y -= EMPTY_RADIUS;
    object->width = object->height = 2 * EMPTY_RADIUS;
    object->rotation = 0;
    return TRUE;
}

void ts_paint_shape(TsPainter *painter, const TsGrid *grid, const TsObject *object, TsPoint offset,
                    TsColor color)
{
    TsObject shown = *object;
    const TsGrid plain = {.tile_width = 1, .tile_height = 1};
    TsPoint origin = ts_grid_to_picture(grid, (TsPoint){object->x, object->y});
    if (give_size(&shown)) {
        /* Its size is in the picture, so it stays within the reach whatever the grid. */
        offset = (TsPoint){offset.x + origin.x - object->x, offset.y + origin.y - object->y};
        grid = &plain;
    }
    gboolean is_point = shown.shape == TS_SHAPE_POINT;
    TsBox box = is_point ? (TsBox){origin.x - PIN_RADIUS, origin.y - PIN_HEIGHT,
                                   origin.x + PIN_RADIUS, origin.y}
                         : ts_object_bounds(&shown, grid);
    TsRect rect = ts_camera_rect(&painter->camera, ts_box_moved(box, offset));
    cairo_matrix_t matrix = ts_object_matrix(&shown, grid);
    if (MAX(rect.width, rect.height) <= SPECK_SIDE) {
        rect = (TsRect){rect.x, rect.y, MAX(rect.width, 1), MAX(rect.height, 1)};
        ts_pixels_fill(&painter->pixels, rect, ts_pixel_from_color(color));
    } else if (shown.shape == TS_SHAPE_RECTANGLE && matrix.xy == 0 && matrix.yx == 0) {
        paint_upright_box(painter, rect, color);
    } else {
        g_autoptr(GArray) outline =
            is_point ? pin_outline(origin) : ts_object_outline(&shown, grid);
        paint_outline(painter, outline, offset, shown.shape != TS_SHAPE_POLYLINE, color);
    }
}
