#include "ui/palette/tile-image.h"

#include "ui/canvas/screen.h"

void ts_paint_tile_in_square(TsPainter *painter, const TsTile *tile, TsRect square)
{
    double scale = (double)square.width / MAX(tile->source.width, tile->source.height);
    double margin_x = (square.width - tile->source.width * scale) / 2;
    double margin_y = (square.height - tile->source.height * scale) / 2;
    ts_paint_tile(painter, tile, 0,
                  (TsBox){square.x + margin_x, square.y + margin_y,
                          square.x + square.width - margin_x, square.y + square.height - margin_y},
                  TS_COLOR_WHITE);
}

GtkWidget *ts_tile_image_new(TsPainter *painter, const TsTile *tile, int size, GtkWidget *near)
{
    int side = size * gtk_widget_get_scale_factor(near);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    ts_painter_begin(painter, surface, (TsCamera){{1, 1}});
    if (tile)
        ts_paint_tile_in_square(painter, tile, (TsRect){0, 0, side, side});
    ts_painter_end(painter);
    g_autoptr(GdkTexture) texture = ts_texture_new_for_surface(surface);
    cairo_surface_destroy(surface);
    return g_object_new(GTK_TYPE_IMAGE, "paintable", texture, "pixel-size", size, NULL);
}
