#include "game/map/image.h"

#include "game/map/error.h"
#include "game/map/file.h"
#include "game/map/size-limits.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

enum { HEADER_PIECE = 512 };

struct TsImage {
    char *path;
    GBytes *bytes; /* the file, until it is decoded */
    TsColor clear;
    int width, height;
    gsize is_decoded;
    cairo_surface_t *surface;
    GError *error;
};

static void fail(TsImage *image, const char *cause)
{
    GError *error = NULL;
    ts_error_set(&error, TS_ERROR_IMAGE, (TsPlace){.path = image->path},
                 _("The image cannot be read: %s"), cause ? cause : _("it has no pixels"));
    g_atomic_pointer_set(&image->error, error);
}

static void on_size_prepared(GdkPixbufLoader *loader, int width, int height, TsImage *image)
{
    image->width = width;
    image->height = height;
    /* This stops the loader before it allocates the pixels. */
    gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* gdk-pixbuf takes these without a word, and leaves the missing rows as they happen to be. */
static gboolean is_cut_png(const guchar *data, gsize length)
{
    return length >= 4 && !memcmp(data, "\x89PNG", 4) && !memmem(data, length, "IEND", 4);
}

static void read_size(TsImage *image)
{
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    g_autoptr(GError) error = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_prepared), image);
    gsize length = 0;
    const guchar *data = g_bytes_get_data(image->bytes, &length);
    for (gsize at = 0; at < length && !image->width && !error; at += HEADER_PIECE)
        gdk_pixbuf_loader_write(loader, data + at, MIN(HEADER_PIECE, length - at), &error);
    gdk_pixbuf_loader_close(loader, error ? NULL : &error);

    if (image->width <= 0 || image->height <= 0)
        fail(image, error ? error->message : NULL);
    else if (is_cut_png(data, length))
        fail(image, _("the file ends early"));
    else if (MAX(image->width, image->height) > TS_MAX_IMAGE_SIDE)
        ts_error_set(&image->error, TS_ERROR_LIMIT, (TsPlace){.path = image->path},
                     _("The image is %d by %d pixels; the limit is %d a side"), image->width,
                     image->height, TS_MAX_IMAGE_SIDE);
    if (image->error)
        image->width = image->height = 0;
}

TsImage *ts_image_new_from_file(const char *path, TsColor clear)
{
    TsImage *image = g_atomic_rc_box_new0(TsImage);
    image->path = g_strdup(path);
    image->clear = clear;
    image->bytes = ts_file_read(path, NULL, &image->error);
    if (image->bytes)
        read_size(image);
    return image;
}

TsImage *ts_image_new_from_bytes(GBytes *bytes, TsColor clear)
{
    TsImage *image = g_atomic_rc_box_new0(TsImage);
    image->clear = clear;
    image->bytes = g_bytes_ref(bytes);
    read_size(image);
    return image;
}

TsImage *ts_image_ref(const TsImage *image)
{
    return g_atomic_rc_box_acquire((TsImage *)image);
}

static void clear_image(gpointer data)
{
    TsImage *image = data;
    g_free(image->path);
    g_bytes_unref(image->bytes);
    cairo_surface_destroy(image->surface);
    g_clear_error(&image->error);
}

void ts_image_unref(TsImage *image)
{
    g_atomic_rc_box_release_full(image, clear_image);
}

const char *ts_image_path(const TsImage *image)
{
    return image->path;
}

int ts_image_width(const TsImage *image)
{
    return image->width;
}

int ts_image_height(const TsImage *image)
{
    return image->height;
}

const GError *ts_image_error(const TsImage *image)
{
    return g_atomic_pointer_get(&((TsImage *)image)->error);
}

static guint32 premultiply(guint32 channel, guint32 alpha)
{
    const guint32 product = channel * alpha + 0x80;
    return (product + (product >> 8)) >> 8;
}

static void convert_row(const guint8 *from, int channels, guint32 *to, int width, TsColor clear)
{
    for (int x = 0; x < width; x++, from += channels) {
        const guint32 alpha = channels == 4 ? from[3] : 0xff;
        guint32 pixel = alpha << 24;
        if (alpha == 0xff)
            pixel |= (guint32)from[0] << 16 | (guint32)from[1] << 8 | from[2];
        else if (alpha)
            pixel |= premultiply(from[0], alpha) << 16 | premultiply(from[1], alpha) << 8 |
                     premultiply(from[2], alpha);
        to[x] = pixel == clear ? 0 : pixel;
    }
}

static void decode(TsImage *image)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(image->bytes);
    g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream(stream, NULL, &error);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, image->width, image->height);
    guchar *pixels = cairo_image_surface_get_data(surface);
    if (!pixbuf || !pixels) {
        cairo_surface_destroy(surface);
        fail(image, error ? error->message : NULL);
        return;
    }
    const gsize from_stride = gdk_pixbuf_get_rowstride(pixbuf);
    const gsize to_stride = cairo_image_surface_get_stride(surface);
    for (int y = 0; y < MIN(image->height, gdk_pixbuf_get_height(pixbuf)); y++)
        convert_row(gdk_pixbuf_read_pixels(pixbuf) + y * from_stride,
                    gdk_pixbuf_get_n_channels(pixbuf), (guint32 *)(pixels + y * to_stride),
                    MIN(image->width, gdk_pixbuf_get_width(pixbuf)), image->clear);
    cairo_surface_mark_dirty(surface);
    image->surface = surface;
}

cairo_surface_t *ts_image_surface(const TsImage *image)
{
    TsImage *self = (TsImage *)image;
    if (g_once_init_enter(&self->is_decoded)) {
        if (!self->error)
            decode(self);
        g_clear_pointer(&self->bytes, g_bytes_unref);
        g_once_init_leave(&self->is_decoded, 1);
    }
    return self->surface;
}
