/* Tiled's JSON goes through the same model as TMX. Tiled itself is the reference. */
#include "tests/support/maps.h"

#include <json-glib/json-glib.h>

static const char modern[] =
    "{\"type\":\"map\",\"version\":\"1.10\",\"orientation\":\"orthogonal\",\"width\":2,"
    "\"height\":1,\"tilewidth\":8,\"tileheight\":8,\"infinite\":false,\"studio\":{\"a\":[1,null]},"
    "\"tilesets\":[{\"firstgid\":1,\"name\":\"t\",\"image\":\"t.png\",\"imagewidth\":8,"
    "\"transparentcolor\":\"#ff00ff\",\"tiles\":[{\"id\":0,\"terrain\":[0,-1,0,0],"
    "\"animation\":[{\"tileid\":0,\"duration\":5}]}]}],"
    "\"properties\":[{\"name\":\"c\",\"type\":\"class\",\"propertytype\":\"P\","
    "\"value\":{\"on\":true,\"in\":{\"r\":0.2}}},{\"name\":\"l\",\"type\":\"list\",\"value\":"
    "[{\"type\":\"file\",\"value\":\"a\\nb\"},{\"type\":\"list\",\"value\":[]}]}],"
    "\"layers\":[{\"type\":\"tilelayer\",\"width\":2,\"height\":1,\"opacity\":1,"
    "\"data\":[1,2147483649]},{\"type\":\"objectgroup\",\"objects\":[{\"id\":1,\"x\":0.1,"
    "\"template\":\"a.tj\",\"visible\":true},{\"visible\":true,\"polygon\":[{\"x\":0,\"y\":1.5}]},"
    "{\"text\":{\"text\":\"<é>\",\"wrap\":true}},{\"capsule\":true}]}]}";

static void assert_same_json(const char *a, const char *b)
{
    g_autoptr(JsonNode) first = json_from_string(a, NULL);
    g_autoptr(JsonNode) second = json_from_string(b, NULL);
    if (!first || !second || !json_node_equal(first, second))
        g_assert_cmpstr(a, ==, b);
}

static void json_keeps_its_content_unknown_members_too(void)
{
    g_autoptr(TsElement) root = root_of(modern);
    g_autofree char *saved = text_of(root, TS_FORMAT_JSON);
    assert_same_json(saved, modern);
    ts_assert_contains(saved, "\"r\":0.2\n");
}

static void json_becomes_the_tmx_that_tiled_would_write(void)
{
    g_autoptr(TsElement) root = root_of(modern);
    g_autofree char *xml = text_of(root, TS_FORMAT_XML);
    ts_assert_contains(xml, "<image source=\"t.png\" trans=\"ff00ff\" width=\"8\"/>");
    ts_assert_contains(xml, "<tile id=\"0\" terrain=\"0,,0,0\">");
    ts_assert_contains(xml, "<property name=\"on\" type=\"bool\" value=\"true\"/>");
    ts_assert_contains(xml, "<item type=\"file\">a\nb</item>");
    ts_assert_contains(xml, "<layer width=\"2\" height=\"1\">\n  " CSV("\n1,2147483649\n"));
    ts_assert_contains(xml, "<object id=\"1\" template=\"a.tj\" x=\"0.1\" visible=\"1\"/>");
    ts_assert_contains(xml, "<object>\n   <polygon points=\"0,1.5\"/>");
    ts_assert_contains(xml, "<text wrap=\"1\">&lt;é&gt;</text>");
}

static void json_from_before_tiled_1_2_is_read(void)
{
    g_autoptr(TsElement) root = root_of(
        "\xef\xbb\xbf{\"tilewidth\":8,\"properties\":{\"a\":\"x.png\",\"b\":3},\"propertytypes\":"
        "{\"a\":\"file\"},\"tileproperties\":{\"1\":{\"c\":true},\"2\":{\"d\":\"e\"}},"
        "\"tiles\":{\"2\":{\"type\":\"door\"}}}");
    g_assert_cmpint(ts_property_type(ts_property_find(root, "a")), ==, TS_PROPERTY_FILE);
    g_assert_cmpint(ts_property_type(ts_property_find(root, "b")), ==, TS_PROPERTY_INT);
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autoptr(TsTileset) tileset = ts_tileset_new(root, NULL, "/", library);
    g_assert_cmpuint(tileset->tile_count, ==, 2);
    g_assert_nonnull(ts_property_find(ts_tileset_tile(tileset, 1)->element, "c"));
    g_assert_nonnull(ts_property_find(ts_tileset_tile(tileset, 2)->element, "d"));
    g_assert_cmpstr(ts_tileset_tile(tileset, 2)->class_name, ==, "door");
}

static void what_json_cannot_carry_is_listed(void)
{
    g_autoptr(TsElement) root = root_of(MAP(
        "<!-- a -->\n<lamp/>\n<group depth='1'/>\n<imagelayer><image><data/></image></imagelayer>\n"
        "<properties><property name='c' type='class'><properties>"
        "<property name='m' type='color' "
        "value='#ff000000'/></properties></property></properties>"));
    g_autoptr(GPtrArray) losses = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    g_bytes_unref(ts_write_bytes(root, TS_FORMAT_JSON, losses));
    g_autofree char *list = g_strjoinv("; ", (char **)losses->pdata);
    g_assert_cmpstr(
        list, ==,
        "line 3: a comment; line 4: the element <lamp>; line 7: the type of the class "
        "member “m”; line 5: the attribute depth of <group>; line 6: an embedded image");
}

static char *export_with_tiled(const char *in, const char *format, const char *name)
{
    g_autofree char *out = ts_test_path(name);
    g_autoptr(TsTestRun) run = ts_test_run("tiled", "--export-map", format, in, out);
    g_assert_cmpint(run->status, ==, 0);
    return ts_test_read(out);
}

static void save_as(const char *in, const char *out)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsElement) root = ts_read_file(in, NULL, &error);
    g_assert_no_error(error);
    g_autofree char *folder = ts_path_folder(in);
    g_assert_true(ts_write_file(root, folder, out, NULL, NULL, NULL));
}

/* Tiled writes the same TMX for a map whichever of us took it through JSON. */
static void assert_tiled_agrees(const char *path)
{
    g_test_message("%s", path);
    g_autofree char *ours = ts_test_path("ours.tmj");
    g_autofree char *theirs = ts_test_path("theirs.tmj");
    g_autofree char *converted = ts_test_path("converted.tmx");
    g_free(export_with_tiled(path, "json", "theirs.tmj"));
    save_as(path, ours);
    save_as(theirs, converted);
    g_autofree char *expected = export_with_tiled(theirs, "tmx", "expected.tmx");
    g_autofree char *written = export_with_tiled(ours, "tmx", "written.tmx");
    g_autofree char *read = export_with_tiled(converted, "tmx", "read.tmx");
    g_assert_cmpstr(written, ==, expected);
    g_assert_cmpstr(read, ==, expected);
}

static void tiled_agrees_both_ways_on_outside_maps(void)
{
    static const char *const maps[] = {
        "tiled/examples/orthogonal-outside.tmx",
        "tiled/examples/sticker-knight/map/sandbox.tmx",
        "tiled/examples/hexagonal-mini.tmx",
        "tiled/examples/isometric_staggered_grass_and_water.tmx",
        "rs-tiled/assets/tiled_group_layers.tmx",
        "tuxemon/mods/tuxemon/maps/37707_town_missing.tmx",
    };
    const char *corpus = ts_test_need_corpus();
    for (guint i = 0; corpus && i < G_N_ELEMENTS(maps) && ts_test_need_program("tiled"); i++) {
        g_autofree char *path = g_build_filename(corpus, maps[i], NULL);
        assert_tiled_agrees(path);
    }
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    ADD_TEST("json", json_keeps_its_content_unknown_members_too);
    ADD_TEST("json", json_becomes_the_tmx_that_tiled_would_write);
    ADD_TEST("json", json_from_before_tiled_1_2_is_read);
    ADD_TEST("json", what_json_cannot_carry_is_listed);
    ADD_TEST("json", tiled_agrees_both_ways_on_outside_maps);
    return g_test_run();
}
