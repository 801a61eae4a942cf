#include "tests/editor/check/checking.h"
#include "tests/editor/check/schema-text.h"

static const char *const schemas[] = {"data/schema/tmx.xsd", "data/schema/tmx-strict.xsd"};

static TsTestRun *validate(gboolean strict, const GPtrArray *paths)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "xmllint", "--nonet", "--noout", "--schema",
                            g_test_get_filename(G_TEST_DIST, schemas[strict], NULL), NULL);
    for (guint i = 0; i < paths->len; i++)
        g_strv_builder_add(builder, paths->pdata[i]);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    return ts_test_run_argv((const char *const *)argv);
}

static void assert_all_valid(const char *folder)
{
    g_autoptr(GPtrArray) paths = ts_test_find_files(folder, ".tmx");
    g_ptr_array_extend_and_steal(paths, ts_test_find_files(folder, ".tsx"));
    g_ptr_array_extend_and_steal(paths, ts_test_find_files(folder, ".tx"));
    g_assert_cmpuint(paths->len, >, 0);
    for (int strict = 0; strict < 2; strict++) {
        g_autoptr(TsTestRun) run = validate(strict, paths);
        g_assert_cmpstr(run->status ? run->err : "", ==, "");
    }
}

static void the_schemas_are_current(void)
{
    for (int strict = 0; strict < 2; strict++) {
        g_autofree char *text = ts_schema_text(strict);
        assert_is_current(schemas[strict], text);
    }
}

static void every_corpus_file_is_valid(void)
{
    const char *corpus = ts_test_need_corpus();
    if (corpus && ts_test_need_program("xmllint"))
        assert_all_valid(corpus);
}

static void what_tilestep_writes_is_valid(void)
{
    if (!ts_test_need_program("xmllint"))
        return;
    assert_all_valid(g_test_get_filename(G_TEST_DIST, "data", NULL));
    for (TsEncoding encoding = 0; encoding <= 2 * TS_ENCODING_ZSTD + 1; encoding++) {
        const TsGrid grid = {
            .infinite = encoding % 2, .width = 3, .height = 3, .tile_width = 8, .tile_height = 8};
        g_autoptr(TsElement) root = ts_map_root_new(&grid);
        g_autoptr(TsLibrary) library = ts_read_library_new();
        g_autoptr(TsMap) empty = ts_map_new(root, "/", library);
        TsMapEdit *edit = ts_map_edit_begin(empty);
        for (TsLayerKind kind = 0; kind <= TS_LAYER_GROUP; kind++) {
            const TsKey key =
                ts_map_edit_insert_layer(edit, 0, 0, ts_map_edit_new_layer(edit, kind, "L"));
            ts_property_set(ts_map_edit_layer(edit, key), "poem", TS_PROPERTY_STRING, "a\nb");
            if (kind == TS_LAYER_OBJECTS)
                ts_element_set_number(ts_map_edit_add_object(edit, key), "x", -1e-7);
            if (kind != TS_LAYER_TILES)
                continue;
            ts_cells_set(ts_map_edit_cells(edit, key), 1, 1, TS_GID_FLIP_X | 1);
            ts_tile_data_set_encoding(ts_map_edit_layer(edit, key), encoding / 2);
        }
        g_autoptr(TsMap) map = ts_map_edit_finish(edit);
        g_autofree char *name = g_strdup_printf("%u.tmx", encoding);
        g_autofree char *xml = xml_of(map);
        put_file(name, xml);
    }
    g_autofree char *folder = ts_test_path(".");
    assert_all_valid(folder);
}

static void wrong_structure_and_types_are_refused(void)
{
    static const struct {
        const char *text;
        gboolean passes_open;
    } cases[] = {
        {MAP("<object id=\"1\"/>")},
        {MAP(OBJECTS(LAYER("")))},
        {MAP(LAYER("<data encoding=\"hex\"/>"))},
        {MAP("<group opacity=\"0,5\"/>")},
        {MAP("<group visible=\"yes\"/>")},
        {MAP("<group tintcolor=\"red\"/>")},
        {MAP(OBJECTS("<object gid=\"-1\"/>"))},
        {MAP(OBJECTS("<object><polygon points=\"1 2\"/></object>"))},
        {MAP("<tileset source=\"a.tsx\"/>")},
        {MAP("<properties><property value=\"1\"/></properties>")},
        {"<map orientation=\"round\" width=\"1\" height=\"1\" tilewidth=\"1\" tileheight=\"1\"/>"},
        {"<map orientation=\"orthogonal\"/>"},
        {"<level/>"},
        {MAP("<lighting ambient=\"0.4\"><lamp>warm</lamp></lighting>"), TRUE},
    };
    if (!ts_test_need_program("xmllint"))
        return;
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strdup_printf("%u.tmx", i);
        g_ptr_array_add(paths, ts_test_write(name, cases[i].text));
    }
    for (int strict = 0; strict < 2; strict++) {
        g_autoptr(TsTestRun) run = validate(strict, paths);
        for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
            g_autofree char *verdict = g_strdup_printf(
                "/%u.tmx %s", i,
                cases[i].passes_open && !strict ? "validates" : "fails to validate");
            ts_assert_contains(run->err, verdict);
        }
    }
}

void add_schema_tests(void)
{
    ADD_TEST("schema", the_schemas_are_current);
    ADD_TEST("schema", every_corpus_file_is_valid);
    ADD_TEST("schema", what_tilestep_writes_is_valid);
    ADD_TEST("schema", wrong_structure_and_types_are_refused);
}
