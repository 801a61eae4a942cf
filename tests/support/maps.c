#include "tests/support/maps.h"

static TsElement *read_text(const char *text, GError **error)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text) + 1);
    g_autoptr(GBytes) content = g_bytes_new_from_bytes(bytes, 0, strlen(text));
    return ts_read_bytes(content, "map.tmx", NULL, error);
}

TsElement *root_of(const char *text)
{
    g_autoptr(GError) error = NULL;
    TsElement *root = read_text(text, &error);
    g_assert_no_error(error);
    return root;
}

TsMap *map_of(const char *text)
{
    g_autoptr(TsElement) root = root_of(text);
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autofree char *path = ts_test_path("map.tmx");
    g_autofree char *folder = ts_path_folder(path);
    return ts_map_new(root, folder, library);
}

GError *error_of(const char *text)
{
    GError *error = NULL;
    g_autoptr(TsElement) root = read_text(text, &error);
    g_assert_null(root);
    g_assert_nonnull(error);
    return error;
}

char *text_of(const TsElement *root, TsFormat format)
{
    g_autoptr(GBytes) bytes = ts_write_bytes(root, format, NULL);
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

char *xml_of(const TsMap *map)
{
    return text_of(map->root, TS_FORMAT_XML);
}

TsMap *painted(const TsMap *map, guint layer, int x, int y, TsGid gid)
{
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_cells_set(ts_map_edit_cells(edit, map->layers[layer].key), x, y, gid);
    return ts_map_edit_finish(edit);
}

void write_image(const char *name, int width, int height, guint32 rgb)
{
    g_autofree char *path = ts_test_path(name);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
    cairo_paint(cr);
    g_assert_cmpint(cairo_surface_write_to_png(surface, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

char *replaced(const char *text, const char *old, const char *new)
{
    GString *copy = g_string_new(text);
    g_assert_cmpuint(g_string_replace(copy, old, new, 0), ==, 1);
    return g_string_free(copy, FALSE);
}
