/* An edit changes its own bytes and no others. */
#include "tests/support/maps.h"

static const char odd[] =
    "\xef\xbb\xbf<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM 'nowhere.dtd'>\n<!-- head -->\n"
    "<map xmlns:s='urn:s' orientation = 'orthogonal' width='2'\n\theight='2' tilewidth='8' "
    "tileheight='8' s:team='a&#38;b' xmlns='urn:t' >\n"
    "\t<!-- a <layer> in a comment --><?tool keep?>\n"
    "\t<s:light level='0.40'>warm <b>and</b> <![CDATA[<!-- soft>]]><!-- c --></s:light >\n"
    "\t<layer name='L' width='2' height='2' opacity='0.50'>\n"
    "\t\t<data encoding='csv'> 1, 02 ,\n3,4, </data>\n\t</layer>\n"
    "\t<objectgroup>\n\t\t<object id='1' x='1.50' y='2e0' note=\"it's &gt; 1\"></object>\n"
    "\t\t<!-- second -->\n\t\t<object id='2' x='0' y='0' />\n\t</objectgroup>\n</map>\n<!-- foot "
    "-->";

static void assert_saved_as(const TsMap *map, const char *original, const char *old,
                            const char *new)
{
    g_autofree char *expected = replaced(original, old, new);
    g_autofree char *saved = xml_of(map);
    g_assert_cmpstr(saved, ==, expected);
}

static void touch_everything(TsElement *element)
{
    ts_element_set(element, "for-a-moment", "1");
    ts_element_set(element, "for-a-moment", NULL);
    for (guint i = 0; i < ts_element_child_count(element); i++)
        touch_everything(ts_element_edit_child(element, i));
}

static void assert_comes_back(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) original = ts_file_read(path, NULL, NULL);
    g_autoptr(TsElement) root = ts_read_bytes(original, path, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(GBytes) copied = ts_write_bytes(root, TS_FORMAT_XML, NULL);
    /* Touched, it must be put together again from its smallest parts. */
    touch_everything(root);
    g_autoptr(GBytes) rebuilt = ts_write_bytes(root, TS_FORMAT_XML, NULL);
    if (!g_bytes_equal(original, copied) || !g_bytes_equal(original, rebuilt))
        g_test_fail_printf("%s does not come back", path);
}

static void odd_spellings_come_back(void)
{
    g_autofree char *path = ts_test_write("odd.tmx", odd);
    assert_comes_back(path);
}

static void every_outside_file_comes_back(void)
{
    static const char *const endings[] = {".tmx", ".tsx", ".tx"};
    const char *corpus = ts_test_need_corpus();
    for (guint e = 0; corpus && e < G_N_ELEMENTS(endings); e++) {
        g_autoptr(GPtrArray) paths = ts_test_find_files(corpus, endings[e]);
        g_assert_cmpuint(paths->len, >=, e ? 1 : 145);
        for (guint i = 0; i < paths->len; i++)
            assert_comes_back(paths->pdata[i]);
    }
}

static void awkward_maps_give_their_cells_and_come_back(void)
{
    static const struct {
        const char *name;
        guint layer;
        TsCell cell;
        TsGid gid;
    } maps[] = {
        {"doctype", 0, {1, 1}, 4},           {"flip-flags", 0, {1, 1}, 0xe0000004},
        {"latin-1", 0, {0, 1}, 3},           {"mixed-encodings", 1, {1, 0}, 2},
        {"mixed-encodings", 2, {0, 1}, 3},   {"mixed-encodings", 3, {1, 1}, 4},
        {"negative-chunks", 0, {-1, -1}, 3}, {"sparse-collection", 0, {1, 0}, 10},
        {"text-values", 0, {0, 0}, 1},       {"unknown-xml", 0, {1, 0}, 2},
        {"windows", 0, {1, 1}, 4},
    };
    const char *cases = ts_test_need_cases();
    for (guint i = 0; cases && i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *path = g_strdup_printf("%s/good/%s.tmx", cases, maps[i].name);
        assert_comes_back(path);
        g_autoptr(TsMap) map = ts_read_map(path, NULL, NULL, NULL);
        const TsCell cell = maps[i].cell;
        g_assert_cmpuint(ts_cells_get(map->layers[maps[i].layer].cells, cell.x, cell.y), ==,
                         maps[i].gid);
        g_assert_nonnull(ts_map_tile(map, maps[i].gid)->image);

        g_autoptr(TsMap) edited = painted(map, maps[i].layer, cell.x, cell.y, 7);
        g_autofree char *before = xml_of(map);
        g_autofree char *after = xml_of(edited);
        g_assert_cmpuint(ts_test_count_changed_lines(before, after), ==, 1);
    }
}

static void an_edit_of_an_outside_map_is_one_line(void)
{
    const char *corpus = ts_test_need_corpus();
    g_autoptr(GPtrArray) paths = corpus ? ts_test_find_files(corpus, ".tmx") : g_ptr_array_new();
    g_autoptr(TsLibrary) library = ts_read_library_new();
    for (guint i = 0; i < paths->len; i++) {
        g_autoptr(TsMap) map = ts_read_map(paths->pdata[i], library, NULL, NULL);
        g_autofree char *before = xml_of(map);
        TsMapEdit *edit = ts_map_edit_begin(map);
        guint edits = 0;
        for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
            const TsRect used = layer->cells ? ts_cells_bounds(layer->cells) : (TsRect){0};
            if (layer->object_count) {
                ts_element_set_number(ts_map_edit_object(edit, (TsObjectRef){layer, 0}), "x",
                                      0.125);
                edits++;
            }
            int x = used.x;
            while (used.width && !ts_cells_get(layer->cells, x, used.y))
                x++;
            if (used.width) {
                ts_cells_set(ts_map_edit_cells(edit, layer->key), x, used.y, 123456);
                edits++;
            }
        }
        g_autoptr(TsMap) edited = ts_map_edit_finish(edit);
        g_autofree char *after = xml_of(edited);
        g_assert_cmpuint(ts_test_count_changed_lines(before, after), ==, edits);
    }
}

static void a_painted_cell_changes_only_its_number(void)
{
    g_autoptr(TsMap) map = map_of(odd);
    g_autoptr(TsMap) next = painted(map, 0, 0, 1, TS_GID_FLIP_X | 7);
    assert_saved_as(next, odd, "\n3,4,", "\n2147483655,4,");
    g_autoptr(TsMap) back = painted(next, 0, 0, 1, 3);
    g_autofree char *saved = xml_of(back);
    g_assert_cmpstr(saved, ==, odd);
}

static void a_moved_object_keeps_its_other_spellings(void)
{
    g_autoptr(TsMap) map = map_of(odd);
    TsMapEdit *edit = ts_map_edit_begin(map);
    TsElement *object = ts_map_edit_object(edit, (TsObjectRef){&map->layers[1], 0});
    ts_element_set_number(object, "x", 0.2);
    ts_element_set_number(object, "y", 2);
    ts_element_set(object, "name", "<'a'\n\"b\">");
    g_autoptr(TsMap) next = ts_map_edit_finish(edit);
    assert_saved_as(next, odd, "x='1.50'", "name=\"&lt;'a'&#10;&quot;b&quot;&gt;\" x='0.2'");
}

static void a_removed_object_leaves_the_comment_before_it(void)
{
    g_autoptr(TsMap) map = map_of(odd);
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_map_edit_remove_object(edit, (TsObjectRef){&map->layers[1], 1});
    g_autoptr(TsMap) next = ts_map_edit_finish(edit);
    assert_saved_as(next, odd, "\n\t\t<object id='2' x='0' y='0' />", "");
}

static void new_elements_follow_the_files_indentation_and_line_ends(void)
{
    g_autoptr(GString) text = g_string_new(odd);
    g_string_replace(text, "\n", "\r\n", 0);
    g_autoptr(TsMap) map = map_of(text->str);
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_property_set(ts_map_edit_object(edit, (TsObjectRef){&map->layers[1], 1}), "poem",
                    TS_PROPERTY_STRING, "a\n b");
    g_autoptr(TsMap) next = ts_map_edit_finish(edit);
    assert_saved_as(next, text->str, "y='0' />",
                    "y='0' >\r\n\t\t\t<properties>\r\n\t\t\t\t<property name=\"poem\">a\r\n b"
                    "</property>\r\n\t\t\t</properties>\r\n\t\t</object>");
}

static void a_new_map_is_written_as_tiled_writes_it(void)
{
    g_autoptr(TsElement) root =
        ts_map_root_new(&(TsGrid){.width = 2, .height = 2, .tile_width = 16, .tile_height = 8});
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autoptr(TsMap) empty = ts_map_new(root, "/", library);
    TsMapEdit *edit = ts_map_edit_begin(empty);
    const TsKey tiles =
        ts_map_edit_insert_layer(edit, 0, 0, ts_map_edit_new_layer(edit, TS_LAYER_TILES, "Ground"));
    const TsKey things = ts_map_edit_insert_layer(
        edit, 0, G_MAXUINT, ts_map_edit_new_layer(edit, TS_LAYER_OBJECTS, "Things"));
    ts_cells_set(ts_map_edit_cells(edit, tiles), 1, 0, 5);
    TsElement *object = ts_map_edit_add_object(edit, things);
    ts_element_add(object, TS_TAG_POINT);
    ts_element_set_number(object, "y", 8);
    ts_element_set_number(object, "x", 4.5);
    ts_class_set(object, "hero");
    ts_property_set(object, "z", TS_PROPERTY_INT, "1");
    ts_property_set(object, "a", TS_PROPERTY_STRING, "");
    g_autoptr(TsMap) map = ts_map_edit_finish(edit);
    g_autofree char *saved = xml_of(map);
    g_assert_cmpstr(saved, ==,
                    PROLOG
                    "<map version=\"1.10\" orientation=\"orthogonal\" renderorder=\"right-down\" "
                    "width=\"2\" height=\"2\" tilewidth=\"16\" tileheight=\"8\" infinite=\"0\" "
                    "nextlayerid=\"3\" nextobjectid=\"2\">\n"
                    " <layer id=\"1\" name=\"Ground\" width=\"2\" height=\"2\">\n"
                    "  <data encoding=\"csv\">\n0,5,\n0,0\n</data>\n </layer>\n"
                    " <objectgroup id=\"2\" name=\"Things\">\n"
                    "  <object id=\"1\" type=\"hero\" x=\"4.5\" y=\"8\">\n   <properties>\n"
                    "    <property name=\"a\" value=\"\"/>\n"
                    "    <property name=\"z\" type=\"int\" value=\"1\"/>\n   </properties>\n"
                    "   <point/>\n  </object>\n </objectgroup>\n</map>\n");
}

static void each_encoding_is_patched_in_place(void)
{
    static const char *const cases[][3] = {
        {MAP(LAYER("<data><tile gid='1'/><tile k='v'/><tile/><tile/></data>")), "<tile k='v'/>",
         "<tile gid=\"2\" k='v'/>"},
        {MAP(LAYER("<data encoding='base64'>\tAQAAAAAAAAAAAAAAAAAAAA== </data>")), "AQAAAAAAAAAA",
         "AQAAAAIAAAAA"},
        {MAP(LAYER(CSV("1,0,0,0<!-- one row -->"))), "1,0,0,0", "1,2,0,0"},
        {MAP(LAYER("<data encoding='csv'/>")), "'csv'/>", "'csv'>\n0,2,\n0,0\n</data>"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsMap) map = map_of(cases[i][0]);
        g_autoptr(TsMap) next = painted(map, 0, 1, 0, 2);
        assert_saved_as(next, cases[i][0], cases[i][1], cases[i][2]);
    }
}

static void chunks_come_and_go_with_their_cells(void)
{
    static const char text[] =
        INFINITE_MAP(" <editorsettings><chunksize width='4' height='4'/></editorsettings>\n" LAYER(
            CSV("\n   <chunk x='1' y='0' width='3' height='1'>0,9,0</chunk>\n  ")));
    g_autoptr(TsMap) map = map_of(text);
    g_autoptr(TsMap) grown = painted(map, 0, -1, -4, 7);
    assert_saved_as(grown, text, "<chunk x='1'",
                    "<chunk x=\"-4\" y=\"-4\" width=\"4\" height=\"4\">\n0,0,0,7,\n0,0,0,0,\n"
                    "0,0,0,0,\n0,0,0,0\n</chunk>\n   <chunk x='1'");
    g_autoptr(TsMap) emptied = painted(map, 0, 2, 0, 0);
    assert_saved_as(emptied, text,
                    ">\n   <chunk x='1' y='0' width='3' height='1'>0,9,0</chunk>\n  </data>", "/>");
}

static void a_layer_grows_to_keep_cells_painted_past_it(void)
{
    g_autoptr(TsMap) map = map_of(MAP(LAYER(CSV("1,2,3,4"))));
    for (int x = -1; x <= 2; x += 3) {
        g_autoptr(TsMap) next = painted(map, 0, x, 1, 9);
        g_autofree char *saved = xml_of(next);
        g_autoptr(TsMap) again = map_of(saved);
        g_assert_true(ts_cells_equal(again->layers[0].cells, next->layers[0].cells));
    }
}

static void other_encodings_are_kept_through_an_edit(void)
{
    static const char *const encodings[][2] = {
        {"ISO-8859-1", "ISO-8859-1"},
        {"windows-1252", "CP1252"},
        {"UTF-16", "UTF-16LE"},
        {"UTF-16", "UTF-16BE"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
        const gboolean is_wide = g_str_equal(encodings[i][0], "UTF-16");
        g_autofree char *text = g_strdup_printf(
            "%s<?xml version='1.0' encoding='%s'?>\n" MAP_TAG(" a='Forêt' b=''") "</map>",
            is_wide ? "\xef\xbb\xbf" : "", encodings[i][0]);
        g_autofree char *edited = replaced(text, "b=''", is_wide ? "b='é森'" : "b='é&#x68EE;'");
        gsize length = 0, edited_length = 0;
        char *file = g_convert(text, -1, encodings[i][1], "UTF-8", NULL, &length, NULL);
        g_autofree char *expected =
            g_convert(edited, -1, encodings[i][1], "UTF-8", NULL, &edited_length, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(file, length);
        g_autoptr(GError) error = NULL;
        g_autoptr(TsElement) root = ts_read_bytes(bytes, "map.tmx", NULL, &error);
        g_assert_no_error(error);
        g_assert_cmpstr(ts_element_get(root, "a"), ==, "Forêt");
        ts_element_set(root, "b", "é森");
        g_autoptr(GBytes) saved = ts_write_bytes(root, TS_FORMAT_XML, NULL);
        g_assert_cmpmem(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), expected,
                        edited_length);
    }
}

static void characters_that_xml_cannot_hold_never_break_the_file(void)
{
    g_autoptr(TsElement) root = root_of(MAP(""));
    ts_element_set(root, "class", "a\x01\xff");
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) saved = ts_write_bytes(root, TS_FORMAT_XML, losses);
    g_autoptr(TsElement) again = ts_read_bytes(saved, "map.tmx", NULL, NULL);
    g_assert_cmpstr(ts_element_get(again, "class"), ==, "a\ufffd\ufffd");
    g_assert_cmpuint(losses->len, ==, 2);
}

static void a_moved_layer_is_indented_for_its_new_depth(void)
{
    g_autoptr(TsMap) map = map_of(MAP(LAYER(CSV("\n1,2,\n3,4\n")) " <group id=\"2\"/>\n"));
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_map_edit_insert_layer(edit, map->layers[1].key, 0,
                             ts_map_edit_take_layer(edit, map->layers[0].key));
    g_autoptr(TsMap) next = ts_map_edit_finish(edit);
    g_autofree char *saved = xml_of(next);
    g_assert_cmpstr(
        saved, ==,
        MAP(" <group id=\"2\">\n  <layer id=\"1\" name=\"L\" width=\"2\" height=\"2\">\n"
            "   " CSV("\n1,2,\n3,4\n") "\n  </layer>\n </group>\n"));
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    ADD_TEST("lossless", odd_spellings_come_back);
    ADD_TEST("lossless", every_outside_file_comes_back);
    ADD_TEST("lossless", awkward_maps_give_their_cells_and_come_back);
    ADD_TEST("lossless", an_edit_of_an_outside_map_is_one_line);
    ADD_TEST("lossless", a_painted_cell_changes_only_its_number);
    ADD_TEST("lossless", a_moved_object_keeps_its_other_spellings);
    ADD_TEST("lossless", a_removed_object_leaves_the_comment_before_it);
    ADD_TEST("lossless", new_elements_follow_the_files_indentation_and_line_ends);
    ADD_TEST("lossless", a_new_map_is_written_as_tiled_writes_it);
    ADD_TEST("lossless", each_encoding_is_patched_in_place);
    ADD_TEST("lossless", chunks_come_and_go_with_their_cells);
    ADD_TEST("lossless", a_layer_grows_to_keep_cells_painted_past_it);
    ADD_TEST("lossless", other_encodings_are_kept_through_an_edit);
    ADD_TEST("lossless", characters_that_xml_cannot_hold_never_break_the_file);
    ADD_TEST("lossless", a_moved_layer_is_indented_for_its_new_depth);
    return g_test_run();
}
