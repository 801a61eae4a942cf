#include "ui/canvas/screen.h"

/* GTK keeps the last frame's texture while the next is drawn, and may keep one more. */
enum { SURFACES = 3 };

struct TsScreen {
    cairo_surface_t *surfaces[SURFACES];
    guint current;
    int density;
};

TsScreen *ts_screen_new(void)
{
    return g_new0(TsScreen, 1);
}

void ts_screen_free(TsScreen *screen)
{
    for (guint i = 0; i < SURFACES; i++)
        cairo_surface_destroy(screen->surfaces[i]);
    g_free(screen);
}

static gboolean is_in_use(cairo_surface_t *surface)
{
    return surface && cairo_surface_get_reference_count(surface) > 1;
}

cairo_surface_t *ts_screen_begin(TsScreen *screen, GtkWidget *widget)
{
    screen->density = gtk_widget_get_scale_factor(widget);
    int width = MAX(gtk_widget_get_width(widget), 1) * screen->density;
    int height = MAX(gtk_widget_get_height(widget), 1) * screen->density;
    screen->current = 0;
    while (screen->current < SURFACES - 1 && is_in_use(screen->surfaces[screen->current]))
        screen->current++;
    cairo_surface_t **surface = &screen->surfaces[screen->current];
    if (!*surface || is_in_use(*surface) || cairo_image_surface_get_width(*surface) != width ||
        cairo_image_surface_get_height(*surface) != height) {
        cairo_surface_destroy(*surface);
        *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    }
    return *surface;
}

void ts_screen_present(TsScreen *screen, GtkSnapshot *snapshot)
{
    g_autoptr(GdkTexture) texture = ts_texture_new_for_surface(screen->surfaces[screen->current]);
    graphene_rect_t bounds;
    graphene_rect_init(&bounds, 0, 0,
                       (float)gdk_texture_get_width(texture) / (float)screen->density,
                       (float)gdk_texture_get_height(texture) / (float)screen->density);
    gtk_snapshot_append_texture(snapshot, texture, &bounds);
}

GdkTexture *ts_texture_new_for_surface(cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    int height = cairo_image_surface_get_height(surface);
    gsize stride = cairo_image_surface_get_stride(surface);
    g_autoptr(GBytes) bytes = g_bytes_new_with_free_func(
        cairo_image_surface_get_data(surface), stride * height,
        (GDestroyNotify)cairo_surface_destroy, cairo_surface_reference(surface));
    return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height,
                                  GDK_MEMORY_DEFAULT, bytes, stride);
}
