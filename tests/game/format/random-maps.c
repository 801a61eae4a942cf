/* Seeded random maps and edits survive save and load in every encoding and both formats. */
#include "tests/support/maps.h"

enum { SEEDS = 20, ROUNDS = 5, ENCODINGS = TS_ENCODING_ZSTD + 1 };

#define BELOW(end) g_rand_int_range(rand, 0, (gint32)(end))

static char *random_text(GRand *rand)
{
    static const char *const pieces[] = {"a", " ", "\n", "\r", "\t", "&",  "<",   ">",    "\"",
                                         "'", "é", "森", "😀",  "\\", "%s", "]]>", "&amp;"};
    GString *text = g_string_new(NULL);
    for (int count = BELOW(6); count > 0; count--)
        g_string_append(text, pieces[BELOW(G_N_ELEMENTS(pieces))]);
    return g_string_free(text, FALSE);
}

static void paint_at_random(GRand *rand, TsMapEdit *edit, const TsLayer *layer)
{
    const TsGrid *grid = &ts_map_edit_base(edit)->grid;
    const TsRect room =
        grid->infinite ? (TsRect){-70, -70, 140, 140} : (TsRect){0, 0, grid->width, grid->height};
    const TsRect rect = {room.x + BELOW(room.width), room.y + BELOW(room.height), 1 + BELOW(40),
                         1 + BELOW(BELOW(2) ? 2 : 40)};
    const TsGid gids[] = {0, 1 + BELOW(300), g_rand_int(rand)};
    ts_cells_fill(ts_map_edit_cells(edit, layer->key), ts_rect_intersection(rect, room),
                  gids[BELOW(3)]);
}

static void change_objects_at_random(GRand *rand, TsMapEdit *edit, const TsLayer *layer)
{
    const TsObjectRef existing = {layer, layer->object_count ? BELOW(layer->object_count) : 0};
    if (layer->object_count && !BELOW(4)) {
        ts_map_edit_remove_object(edit, existing);
        return;
    }
    TsElement *object = layer->object_count && BELOW(2) ? ts_map_edit_object(edit, existing)
                                                        : ts_map_edit_add_object(edit, layer->key);
    g_autofree char *name = random_text(rand);
    g_autofree char *value = random_text(rand);
    ts_element_set_number(object, "x", g_rand_double_range(rand, -1e4, 1e4));
    ts_element_set_number(object, "y", BELOW(1000) / 8.0);
    ts_element_set_or_omit(object, "name", name);
    ts_property_set(object, name, TS_PROPERTY_STRING, value);
}

static TsMap *edit_at_random(GRand *rand, const TsMap *map)
{
    TsMapEdit *edit = ts_map_edit_begin(map);
    for (int count = BELOW(12); count > 0; count--) {
        const TsLayer *layer = &map->layers[BELOW(map->layer_count)];
        if (layer->kind == TS_LAYER_OBJECTS)
            change_objects_at_random(rand, edit, layer);
        else if (layer->kind == TS_LAYER_TILES && BELOW(12))
            paint_at_random(rand, edit, layer);
        else if (layer->kind == TS_LAYER_TILES)
            ts_tile_data_set_encoding(ts_map_edit_layer(edit, layer->key), BELOW(ENCODINGS));
    }
    return ts_map_edit_finish(edit);
}

static TsMap *empty_map(GRand *rand, TsEncoding encoding)
{
    g_autoptr(TsElement) root = ts_map_root_new(&(TsGrid){.infinite = BELOW(2),
                                                          .width = 1 + BELOW(70),
                                                          .height = 1 + BELOW(70),
                                                          .tile_width = 8,
                                                          .tile_height = 8});
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autoptr(TsMap) bare = ts_map_new(root, "/", library);
    TsMapEdit *edit = ts_map_edit_begin(bare);
    const TsKey group =
        ts_map_edit_insert_layer(edit, 0, 0, ts_map_edit_new_layer(edit, TS_LAYER_GROUP, "g"));
    for (int i = 0; i < 4; i++) {
        TsElement *layer =
            ts_map_edit_new_layer(edit, i % 2 ? TS_LAYER_OBJECTS : TS_LAYER_TILES, "l");
        if (i % 2 == 0)
            ts_tile_data_set_encoding(layer, encoding);
        ts_map_edit_insert_layer(edit, i < 2 ? 0 : group, G_MAXUINT, layer);
    }
    return ts_map_edit_finish(edit);
}

static void assert_same_content(const TsMap *a, const TsMap *b)
{
    g_assert_cmpuint(a->layer_count, ==, b->layer_count);
    for (guint l = 0; l < a->layer_count; l++) {
        const TsLayer *first = &a->layers[l], *second = &b->layers[l];
        g_assert_true(ts_cells_equal(first->cells, second->cells));
        g_assert_cmpuint(first->object_count, ==, second->object_count);
        for (guint i = 0; i < first->object_count; i++)
            g_assert_true(ts_element_equal(ts_layer_object(first, i)->element,
                                           ts_layer_object(second, i)->element));
    }
}

static void survive_in(gconstpointer encoding)
{
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed * ENCODINGS + GPOINTER_TO_UINT(encoding));
        g_autoptr(TsMap) map = empty_map(rand, GPOINTER_TO_UINT(encoding));
        for (int round = 0; round < ROUNDS; round++) {
            g_autofree char *before = xml_of(map);
            g_autoptr(TsMap) edited = edit_at_random(rand, map);
            g_autofree char *saved = xml_of(edited);
            g_autofree char *undone = xml_of(map);
            g_assert_cmpstr(undone, ==, before);

            g_clear_pointer(&map, ts_map_unref);
            map = map_of(saved);
            g_assert_true(ts_element_equal(map->root, edited->root));
            if (round % 2)
                continue;
            g_autofree char *json = text_of(edited->root, TS_FORMAT_JSON);
            g_autoptr(TsMap) from_json = map_of(json);
            g_autofree char *converted = xml_of(from_json);
            g_autoptr(TsMap) back = map_of(converted);
            assert_same_content(back, edited);
        }
    }
}

/* Large enough for threads and bulk memory, and with every short gid in it. */
static void a_large_layer_survives_as_csv(void)
{
    enum { SIDE = 1056 };
    g_autoptr(TsMap) map = map_of(MAP("<layer/>"));
    TsMapEdit *edit = ts_map_edit_begin(map);
    TsCells *cells = ts_map_edit_cells(edit, map->layers[0].key);
    for (int i = 0; i < SIDE * SIDE; i++)
        ts_cells_set(cells, i % SIDE, i / SIDE, (i + 1) % 10007);
    g_autoptr(TsMap) large = ts_map_edit_finish(edit);
    g_autofree char *saved = xml_of(large);
    ts_assert_contains(saved, ",9998,9999,10000,10001,10002,10003,10004,10005,10006,0,1,2,");
    g_autoptr(TsMap) loaded = map_of(saved);
    g_autoptr(TsMap) edited = painted(loaded, 0, 1000, 1000, 1);
    g_assert_true(ts_cells_equal(loaded->layers[0].cells, large->layers[0].cells));
    g_assert_false(ts_cells_equal(edited->layers[0].cells, large->layers[0].cells));
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    for (guint encoding = 0; encoding < ENCODINGS; encoding++) {
        g_autofree char *name =
            g_strconcat("/random-maps/survive_in_", ts_encoding_name(encoding), NULL);
        g_test_add_data_func(name, GUINT_TO_POINTER(encoding), survive_in);
    }
    ADD_TEST("random-maps", a_large_layer_survives_as_csv);
    return g_test_run();
}
