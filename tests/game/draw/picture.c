#include "tests/game/draw/picture.h"

#include "game/format/read.h"

static const char LETTERS[] = ".rgbywk";
static const TsPixel COLORS[] = {0,          0xffff0000, 0xff00ff00, 0xff0000ff,
                                 0xffffff00, 0xffffffff, 0xff000000};

TsPicture *ts_picture_load(const char *path)
{
    TsPicture *loaded = cairo_image_surface_create_from_png(path);
    g_assert_cmpint(cairo_surface_status(loaded), ==, CAIRO_STATUS_SUCCESS);
    return loaded;
}

TsPicture *ts_picture_from_letters(const char *rows)
{
    g_auto(GStrv) lines = g_strsplit(rows, "/", -1);
    TsPicture *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)strlen(lines[0]),
                                                    (int)g_strv_length(lines));
    TsPixels pixels = ts_pixels_of(picture);
    for (int y = 0; y < pixels.clip.height; y++)
        for (int x = 0; x < pixels.clip.width; x++)
            *ts_pixels_at(&pixels, x, y) = COLORS[strchr(LETTERS, lines[y][x]) - LETTERS];
    cairo_surface_mark_dirty(picture);
    return picture;
}

char *ts_picture_letters(TsPicture *picture)
{
    GString *text = g_string_new(NULL);
    TsPixels pixels = ts_pixels_of(picture);
    for (int y = 0; y < pixels.clip.height; y++) {
        g_string_append(text, y ? "/" : "");
        for (int x = 0; x < pixels.clip.width; x++) {
            char letter = '?';
            for (guint i = 0; i < G_N_ELEMENTS(COLORS); i++)
                if (COLORS[i] == *ts_pixels_at(&pixels, x, y))
                    letter = LETTERS[i];
            g_string_append_c(text, letter);
        }
    }
    return g_string_free(text, FALSE);
}

void ts_picture_save_letters(const char *name, const char *rows)
{
    g_autofree char *path = ts_test_path(name);
    g_autoptr(TsPicture) picture = ts_picture_from_letters(rows);
    g_assert_cmpint(cairo_surface_write_to_png(picture, path), ==, CAIRO_STATUS_SUCCESS);
}

TsRect ts_picture_area(TsPicture *picture)
{
    return ts_pixels_of(picture).clip;
}

TsPixel ts_picture_at(TsPicture *picture, int x, int y)
{
    TsPixels pixels = ts_pixels_of(picture);
    g_assert_true(ts_rect_contains(pixels.clip, x, y));
    return *ts_pixels_at(&pixels, x, y);
}

static gboolean is_near(TsPixel a, TsPixel b, int tolerance)
{
    for (int shift = 0; a != b && shift < 32; shift += 8)
        if (abs((int)(a >> shift & 255) - (int)(b >> shift & 255)) > tolerance)
            return FALSE;
    return TRUE;
}

guint64 ts_picture_differences(TsPicture *a, TsPicture *b, int tolerance)
{
    TsPixels first = ts_pixels_of(a), second = ts_pixels_of(b);
    g_assert_cmpint(first.clip.width, ==, second.clip.width);
    g_assert_cmpint(first.clip.height, ==, second.clip.height);
    guint64 count = 0;
    for (int y = 0; y < first.clip.height; y++) {
        const TsPixel *one = ts_pixels_at(&first, 0, y), *other = ts_pixels_at(&second, 0, y);
        if (memcmp(one, other, first.clip.width * sizeof(TsPixel)) != 0)
            for (int x = 0; x < first.clip.width; x++)
                count += !is_near(one[x], other[x], tolerance);
    }
    return count;
}

TsMap *ts_picture_map(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GString) xml = g_string_new(text);
    if (!strstr(text, "orientation="))
        g_string_replace(xml, "<map", "<map orientation='orthogonal'", 1);
    g_autofree char *path = ts_test_write("map.tmx", xml->str);
    g_autoptr(GError) error = NULL;
    TsMap *map = ts_read_map(path, NULL, NULL, &error);
    g_assert_no_error(error);
    return map;
}

TsPicture *ts_picture_draw(const TsScene *scene, TsCamera camera, int width, int height,
                           TsFilter filter)
{
    TsPicture *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    g_autoptr(TsPainter) painter = ts_painter_new();
    ts_painter_set_filter(painter, filter);
    ts_painter_begin(painter, picture, camera);
    ts_paint_scene(painter, scene);
    ts_painter_end(painter);
    return picture;
}

char *ts_picture_of_scene(const TsScene *scene)
{
    TsBox box = ts_map_picture_box(scene->map);
    g_autoptr(TsPicture) picture =
        ts_picture_draw(scene, (TsCamera){{1, 1}, {box.left, box.top}}, (int)(box.right - box.left),
                        (int)(box.bottom - box.top), TS_FILTER_CRISP);
    return ts_picture_letters(picture);
}
