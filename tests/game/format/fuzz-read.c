/* libFuzzer's target for both readers. Whatever they accept must come back byte for byte, build a
 * view, and still be readable after an edit and in the other format. */
#include "game/format/read.h"
#include "game/format/write.h"
#include "game/map/map-edit.h"
#include "game/map/path.h"
#include "game/map/property.h"

/* Larger layers are legal, but would only make each run slow. */
enum { MOST_CELLS = 1 << 14 };

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* Maps name other files, and a fuzzer has no business opening them. */
static TsElement *read_nothing(const char *path, TsTag kind, GError **error)
{
    ts_error_set(error, TS_ERROR_MISSING, (TsPlace){.path = path}, "not read");
    return NULL;
}

static char *drop_image_path(const TsElement *holder, const char *reference, gpointer data)
{
    return ts_element_tag(holder) == TS_TAG_IMAGE ? g_strdup(":/none") : NULL;
}

static TsElement *save_and_load(const TsElement *root, TsFormat format)
{
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) saved = ts_write_bytes(root, format, losses);
    g_autoptr(GError) error = NULL;
    TsElement *again = ts_read_bytes(saved, "saved", NULL, &error);
    if (!again && error->code != TS_ERROR_LIMIT)
        g_error("%s in %.*s", error->message, (int)g_bytes_get_size(saved),
                (const char *)g_bytes_get_data(saved, NULL));
    return again;
}

static TsMap *edit_all_layers(const TsMap *map)
{
    g_autoptr(TsMapEdit) edit = ts_map_edit_begin(map);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        const TsRect rect = ts_tile_data_rect(layer->element);
        if (layer->cells && (gint64)rect.width * rect.height > MOST_CELLS)
            return NULL;
        if (layer->cells)
            ts_cells_set(ts_map_edit_cells(edit, layer->key), rect.x, rect.y, 77);
        for (guint i = 0; i < layer->object_count; i++) {
            ts_object_bounds(ts_layer_object(layer, i), &map->grid);
            ts_property_set(ts_map_edit_object(edit, (TsObjectRef){layer, i}), "p",
                            TS_PROPERTY_STRING, "a\nb");
        }
    }
    return ts_map_edit_finish(g_steal_pointer(&edit));
}

static void try_map(const TsElement *root)
{
    g_autoptr(TsLibrary) library = ts_library_new(read_nothing);
    g_autoptr(TsElement) harmless = ts_path_replace_all(root, drop_image_path, NULL);
    g_autoptr(TsMap) map = ts_map_new(harmless, "/", library);
    g_autoptr(TsMap) edited = edit_all_layers(map);
    for (TsFormat format = TS_FORMAT_XML; edited && format <= TS_FORMAT_JSON; format++) {
        g_autoptr(TsElement) again = save_and_load(edited->root, format);
        g_autoptr(TsMap) loaded = again ? ts_map_new(again, "/", library) : NULL;
        for (guint i = 0; loaded && i < edited->layer_count; i++)
            g_assert_true(ts_cells_equal(edited->layers[i].cells, loaded->layers[i].cells));
    }
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(TsElement) root = ts_read_bytes(bytes, "input", NULL, NULL);
    if (!root)
        return 0;
    if (size && data[0] == '<') {
        g_autoptr(GBytes) saved = ts_write_bytes(root, TS_FORMAT_XML, NULL);
        g_assert_true(g_bytes_equal(saved, bytes));
    }
    if (ts_element_tag(root) == TS_TAG_MAP)
        try_map(root);
    for (TsFormat format = 0; ts_element_tag(root) != TS_TAG_MAP && format <= TS_FORMAT_JSON;
         format++)
        g_clear_pointer(&(TsElement *){save_and_load(root, format)}, ts_element_unref);
    return 0;
}
