#include "editor/document/new-tileset.h"

#include "game/map/path.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

TsCell ts_cut_count(const TsCut *cut, const TsImage *image)
{
    if (cut->tile_width < 1 || cut->tile_height < 1 || cut->margin < 0 || cut->spacing < 0)
        return (TsCell){0};
    int spare = cut->spacing - cut->margin;
    return (TsCell){MAX(ts_image_width(image) + spare, 0) / (cut->tile_width + cut->spacing),
                    MAX(ts_image_height(image) + spare, 0) / (cut->tile_height + cut->spacing)};
}

void ts_image_element_set(TsElement *holder, const TsImage *image, const char *folder)
{
    TsElement *element = ts_element_ensure(holder, TS_TAG_IMAGE);
    g_autofree char *relative = folder ? ts_path_relative(folder, ts_image_path(image)) : NULL;
    ts_element_set(element, "source", folder ? relative : ts_image_path(image));
    ts_element_set_int(element, "width", ts_image_width(image));
    ts_element_set_int(element, "height", ts_image_height(image));
}

TsElement *ts_new_tileset_named(const char *path)
{
    TsElement *tileset = ts_element_new("tileset");
    g_autofree char *name = g_filename_display_basename(path);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    ts_element_set(tileset, "name", name);
    return tileset;
}

static void raise_to(TsElement *element, const char *name, int value)
{
    ts_element_set_int(element, name, MAX(value, ts_element_get_int(element, name, 0)));
}

TsElement *ts_new_tileset_add_tile(TsElement *tileset, const TsImage *image, TsRect source)
{
    int id = ts_element_get_int(tileset, "tilecount", 0);
    raise_to(tileset, "tilewidth", source.width);
    raise_to(tileset, "tileheight", source.height);
    raise_to(tileset, "tilecount", id + 1);
    raise_to(tileset, "columns", 0);
    TsElement *tile = ts_element_new("tile");
    ts_element_set_int(tile, "id", id);
    if (!ts_rect_equal(source, (TsRect){0, 0, ts_image_width(image), ts_image_height(image)})) {
        ts_element_set_int(tile, "x", source.x);
        ts_element_set_int(tile, "y", source.y);
        ts_element_set_int(tile, "width", source.width);
        ts_element_set_int(tile, "height", source.height);
    }
    ts_image_element_set(tile, image, NULL);
    ts_element_append(tileset, tile);
    return tile;
}

static gboolean can_cut(const TsImage *image, TsCell count, GError **error)
{
    TsPlace place = {ts_image_path(image)};
    if (ts_image_error(image))
        g_propagate_error(error, g_error_copy(ts_image_error(image)));
    else if (count.x == 0 || count.y == 0)
        ts_error_set(error, TS_ERROR_VALUE, place, _("not one whole tile fits in %d by %d px"),
                     ts_image_width(image), ts_image_height(image));
    else if (count.x * count.y > TS_MAX_TILESET_TILES)
        ts_error_set(error, TS_ERROR_LIMIT, place, _("a tileset has at most %d tiles"),
                     TS_MAX_TILESET_TILES);
    else
        return TRUE;
    return FALSE;
}

TsElement *ts_new_tileset_from_image(const char *path, const TsCut *cut, GError **error)
{
    g_autoptr(TsImage) image = ts_image_new_from_file(path, 0);
    TsCell count = ts_cut_count(cut, image);
    if (!can_cut(image, count, error))
        return NULL;
    TsElement *tileset = ts_new_tileset_named(path);
    ts_element_set_int(tileset, "tilewidth", cut->tile_width);
    ts_element_set_int(tileset, "tileheight", cut->tile_height);
    if (cut->spacing)
        ts_element_set_int(tileset, "spacing", cut->spacing);
    if (cut->margin)
        ts_element_set_int(tileset, "margin", cut->margin);
    ts_element_set_int(tileset, "tilecount", count.x * count.y);
    ts_element_set_int(tileset, "columns", count.x);
    ts_image_element_set(tileset, image, NULL);
    TsSpelling clear = ts_spell_color(cut->clear, FALSE);
    if (cut->clear)
        ts_element_set(ts_element_ensure(tileset, TS_TAG_IMAGE), "trans", clear.text + 1);
    return tileset;
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    g_autofree char *a_key = g_utf8_collate_key_for_filename(*(char *const *)a, -1);
    g_autofree char *b_key = g_utf8_collate_key_for_filename(*(char *const *)b, -1);
    return strcmp(a_key, b_key);
}

TsElement *ts_new_tileset_from_folder(const char *folder, GError **error)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, error);
    if (!dir)
        return NULL;
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (const char *name; (name = g_dir_read_name(dir));) {
        if (*name != '.' && g_utf8_validate(name, -1, NULL))
            g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, compare_names);

    g_autoptr(TsElement) tileset = ts_new_tileset_named(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *path = g_build_filename(folder, names->pdata[i], NULL);
        g_autoptr(TsImage) image = ts_image_new_from_file(path, 0);
        if (!ts_image_error(image))
            ts_new_tileset_add_tile(tileset, image,
                                    (TsRect){0, 0, ts_image_width(image), ts_image_height(image)});
    }
    if (ts_element_child_count(tileset) > 0)
        return g_steal_pointer(&tileset);
    ts_error_set(error, TS_ERROR_MISSING, (TsPlace){folder}, _("there are no images in it"));
    return NULL;
}
