#include "ui/canvas/screen.h"

/* GTK keeps the last frame while the next is drawn. */
enum { SURFACES = 2 };

struct TsScreen {
    cairo_surface_t *surfaces[SURFACES];
    guint current;
    int density;
    gboolean is_software;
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
    return cairo_surface_get_reference_count(surface) > 1;
}

cairo_surface_t *ts_screen_begin(TsScreen *screen, GtkWidget *widget)
{
    screen->density = gtk_widget_get_scale_factor(widget);
    int width = MAX(gtk_widget_get_width(widget), 1) * screen->density;
    int height = MAX(gtk_widget_get_height(widget), 1) * screen->density;
    screen->is_software =
        GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)));
    screen->current = (screen->current + 1) % SURFACES;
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
    cairo_surface_t *surface = screen->surfaces[screen->current];
    const float scale = 1.0F / (float)screen->density;
    graphene_rect_t bounds;
    graphene_rect_init(&bounds, 0, 0, (float)cairo_image_surface_get_width(surface) * scale,
                       (float)cairo_image_surface_get_height(surface) * scale);
    if (!screen->is_software) {
        g_autoptr(GdkTexture) texture = ts_texture_new_for_surface(surface);
        gtk_snapshot_append_texture(snapshot, texture, &bounds);
        return;
    }
    /* Without GL, GTK 4.8 converts a texture's every pixel to floating point and back. */
    cairo_t *cr = gtk_snapshot_append_cairo(snapshot, &bounds);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, surface, 0, 0);
    cairo_paint(cr);
    cairo_destroy(cr);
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
