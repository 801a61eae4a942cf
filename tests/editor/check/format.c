/* The rules that hold for any map, and --fix. */
#include "tests/editor/check/checking.h"

#define SOUND_LAYER LAYER(CSV("1,2,3,4"))
#define TSX(more) PROLOG "<tileset name=\"T\" tilewidth=\"8\" tileheight=\"8\"" more "</tileset>\n"
#define USE(source) " <tileset firstgid=\"1\" source=\"" source "\"/>\n"
#define COUNTED_MAP(counters, content) PROLOG MAP_TAG(" " counters) content "</map>\n"

static void each_fault_is_found_on_its_line(void)
{
    static const char *const cases[][2] = {
        {MAP(TILESET(1, "") SOUND_LAYER), ""},
        {PROLOG MAP_TAG("") " <layer", "syntax:3"},
        {MAP("<<<<<<< HEAD\n"), "conflict-markers:3"},
        {PROLOG "<html/>", "wrong-kind:2"},
        {MAP(" <group opacity=\"0,5\"/>\n <group visible=\"x\"/>\n"),
         "bad-attribute:3 bad-attribute:4"},
        {MAP(" <layer width=\"70000\" height=\"1\"/>\n"), "limit:3"},
        {MAP(TILESET(1, "") LAYER(CSV("1,2,3"))), "tile-data:5"},
        {MAP(TILESET(1, "") LAYER(CSV("\n1,2,\n3,2147483653\n"))), "unknown-tile:7"},
        {MAP(TILESET(1, "") OBJECTS("<object gid=\"9\"/>\n")), "unknown-tile:5"},
        {MAP(TILESET(1, "") TILESET(1, "")), "same-first-gid:4"},
        {MAP(TILESET(1, "") TILESET(3, "")), "overlapping-gids:4"},
        {MAP(USE("gone.tsx") SOUND_LAYER), "missing-tileset:3"},
        {MAP(USE(":/automap-tiles.tsx") SOUND_LAYER), "built-in-file:3"},
        {MAP(OBJECTS("<object template=\"a.tx\"/>\n<object template=\"a.tx\"/>\n")),
         "missing-template:4"},
        {MAP(" <imagelayer><image source=\"gone.png\"/></imagelayer>\n"), "missing-image:3"},
        {MAP(" <imagelayer><image source=\"tiles.png\" width=\"9\"/></imagelayer>\n"),
         "stale-size:3"},
        {MAP(" <layer width=\"1\" height=\"1\">" CSV("0") "</layer>\n"), "stale-size:3"},
        {COUNTED_MAP("nextlayerid=\"2\"", OBJECTS("")), "stale-counter:2"},
        {MAP(OBJECTS("<object id=\"1\"/>\n<object/>\n<object/>\n<object id=\"1\"/>\n")),
         "duplicate-id:7"},
        {MAP(OBJECTS("") OBJECTS("")), "duplicate-id:5"},
        {MAP(TILESET(1, "<tile id=\"0\"/><tile id=\"0\"/>")), "duplicate-id:3"},
        {MAP(TILESET(1, "<tile id=\"0\"><animation><frame tileid=\"7\" duration=\"1\"/>"
                        "<frame tileid=\"8\" duration=\"1\"/></animation></tile>")),
         "dangling-tile:3"},
        {MAP(PROPERTIES(PROPERTY("a", "float", "1,5"))), "bad-property:3"},
        {MAP(PROPERTIES(PROPERTY("a", "integer", "1"))), "unknown-type:3"},
        {MAP(PROPERTIES(PROPERTY("a", "int", "1") PROPERTY("a", "int", "2"))),
         "duplicate-property:3"},
        {MAP(PROPERTIES(PROPERTY("a", "object", "5") PROPERTY("b", "object", "0"))),
         "dangling-object:3"},
        {MAP(PROPERTIES(PROPERTY("a", "file", "gone.lua") PROPERTY("b", "file", ""))),
         "dangling-file:3"},
        {MAP(PROPERTIES(PROPERTY("a", "file", "C:/art/a.png"))), "dangling-file:3 absolute-path:3"},
        {MAP(PROPERTIES(PROPERTY("a", "file", ".\\tiles.png"))), "backslash-path:3"},
        {MAP(PROPERTIES(PROPERTY("a", "file", "Tiles.PNG"))), "path-case:3"},
        {MAP(" <studio><object gid=\"x\"/><image source=\"gone.png\"/></studio>\n"), ""},
    };
    write_tiles();
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_rules(cases[i][0], cases[i][1]);
}

static void an_unknown_tile_is_placed_by_cell_line_and_column(void)
{
    write_tiles();
    put_file("m.tmx",
             INFINITE_MAP(TILESET(1, "") LAYER(
                 CSV("<chunk x=\"-2\" y=\"-2\" width=\"2\" height=\"2\">\n1,2,\n4,77\n</chunk>"
                     "<chunk x=\"0\" y=\"0\" width=\"2\" height=\"2\">\n77,0,\n0,0\n</chunk>"))));
    assert_says(
        "m.tmx:7:3: error: No tileset has gid 77, at (-1, -1) in layer “L”; 2 cells have it");
}

static void an_image_that_is_damaged_past_its_header_is_an_error(void)
{
    write_image("tiles.png", 64, 64, 0x102030);
    g_autofree char *path = ts_test_path("tiles.png");
    g_assert_no_errno(truncate(path, 70));
    assert_rules(MAP(TILESET(1, "") SOUND_LAYER), "missing-image:3");
    g_assert_no_errno(truncate(path, 500));
    assert_rules(MAP(TILESET(1, "") SOUND_LAYER), "missing-image:3");
}

static void a_shared_tileset_is_reported_once_in_its_own_file(void)
{
    write_tiles();
    put_file("t.tsx", TSX(" tilecount=\"9\">" SHEET));
    put_file("maps/a.tmx", MAP(USE("../t.tsx")));
    put_file("maps/b.tmx", MAP(USE("../t.tsx")));
    g_autoptr(TsTestRun) run = ts_test_cli("check", "maps");
    g_assert_cmpint(run->status, ==, 0);
    g_assert_true(g_str_has_prefix(run->out, "t.tsx:2:1: warning: "));
    g_assert_cmpstr(strchr(run->out, '\n'), ==, "\n");

    put_file("t.tsx", TSX(" margin=\"x\" spacing=\"y\">" SHEET));
    assert_rules(MAP(USE("t.tsx")),
                 "missing-tileset:3 t.tsx:bad-attribute:2 t.tsx:bad-attribute:2");
}

static void a_template_is_held_to_its_own_tileset(void)
{
    write_tiles();
    put_file("t.tsx", TSX(">" SHEET));
    put_file("a.tx", PROLOG "<template>\n" USE("t.tsx") " <object gid=\"5\"/>\n</template>\n");
    assert_rules(MAP(OBJECTS("<object template=\"a.tx\"/>\n")), "a.tx:unknown-tile:4");
}

static void nothing_to_check_is_never_a_pass(void)
{
    put_file("web/button.tsx", "import React from 'react';\n");
    put_file("web/.hidden/a.tmx", MAP(""));
    const char *const paths[] = {"gone.tmx", "web"};
    for (guint i = 0; i < G_N_ELEMENTS(paths); i++) {
        g_autoptr(TsTestRun) run = ts_test_cli("check", paths[i]);
        g_assert_cmpint(run->status, ==, 2);
        ts_assert_contains(run->err, paths[i]);
    }
    put_file("web/deep/A.TMX", MAP(""));
    put_file("web/empty.tsx", "");
    g_autoptr(TsTestRun) run = ts_test_cli("check", "web", "web/deep");
    g_assert_cmpint(run->status, ==, 1);
    ts_assert_contains(run->err, "Checked 2 files: 1 error");
}

static void assert_fixed(const char *before, const char *after)
{
    g_autofree char *path = ts_test_write("m.tmx", before);
    g_autoptr(TsTestRun) run = ts_test_cli("check", "--fix", "m.tmx");
    g_autofree char *fixed = ts_test_read(path);
    g_assert_cmpstr(fixed, ==, after ? after : before);
    g_assert_cmpint(strstr(run->err, "Repaired") != NULL, ==, after != NULL);
}

static void fix_repairs_only_what_cannot_change_the_meaning(void)
{
#define TWINS(id, link)                                                                            \
    OBJECTS("<object id='1'/><!-- kept -->\n<object id='" id "'>" link "</object>\n")
#define LINK(name, type, id) PROPERTIES(PROPERTY(name, type, id))
    assert_fixed(COUNTED_MAP("nextlayerid='1' nextobjectid='1'", TWINS("1", "")),
                 COUNTED_MAP("nextlayerid='3' nextobjectid='3'", TWINS("2", "")));
    assert_fixed(COUNTED_MAP("nextobjectid='9'", TWINS("1", LINK("to", "object", "9"))),
                 COUNTED_MAP("nextobjectid='11'", TWINS("10", LINK("to", "object", "9"))));
    assert_fixed(COUNTED_MAP("nextobjectid='2'", TWINS("1", LINK("to", "object", "1"))), NULL);
    assert_fixed(COUNTED_MAP("nextobjectid='2'", TWINS("1", LINK("switch", "int", "1"))), NULL);
    assert_fixed(COUNTED_MAP("nextobjectid='1'", TWINS("1", "") LAYER(CSV("0"))), NULL);
}

static void every_corpus_map_passes_and_every_bad_case_fails(void)
{
    const char *corpus = ts_test_need_corpus(), *cases = corpus ? ts_test_need_cases() : NULL;
    if (!cases)
        return;
    g_autofree char *good = g_build_filename(cases, "good", NULL);
    g_autofree char *bad = g_build_filename(cases, "bad", NULL);
    g_autoptr(TsTestRun) real = ts_test_cli("check", corpus);
    g_autoptr(TsTestRun) awkward = ts_test_cli("check", "--strict", good);
    g_autoptr(TsTestRun) broken = ts_test_cli("check", bad);
    g_assert_cmpint(real->status, ==, 0);
    g_assert_cmpint(awkward->status, ==, 0);
    g_assert_cmpint(broken->status, ==, 1);
    g_autoptr(GPtrArray) paths = ts_test_find_files(bad, ".tmx");
    for (guint i = 0; i < paths->len; i++)
        ts_assert_contains(broken->out, paths->pdata[i]);
    g_assert_null(strstr(broken->out, ": warning: "));
}

void add_format_tests(void)
{
    ADD_TEST("format", each_fault_is_found_on_its_line);
    ADD_TEST("format", an_unknown_tile_is_placed_by_cell_line_and_column);
    ADD_TEST("format", an_image_that_is_damaged_past_its_header_is_an_error);
    ADD_TEST("format", a_shared_tileset_is_reported_once_in_its_own_file);
    ADD_TEST("format", a_template_is_held_to_its_own_tileset);
    ADD_TEST("format", nothing_to_check_is_never_a_pass);
    ADD_TEST("format", fix_repairs_only_what_cannot_change_the_meaning);
    ADD_TEST("format", every_corpus_map_passes_and_every_bad_case_fails);
}
