#include "tests/editor/merge/merging.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the edits join pieces of XML on purpose */

static void assert_diff(const char *const *edits, const char *expected)
{
    g_autofree char *after = edited(cave, edits);
    g_autofree char *lines = diff_texts(cave, after);
    g_assert_cmpstr(lines, ==, expected);
}

static void changes_are_told_in_a_designers_words(void)
{
    assert_diff(EDITS("2,0,0,1", "2,3,0,1"), "Walls: 1 cell changed at (1, 1)\n");
    assert_diff(EDITS("2,0,0,1,\n3,4,1,2", "2,3,3,1,\n3,4,1,0"),
                "Walls: 3 cells changed within (1, 1) to (3, 2)\n");
    assert_diff(EDITS("value=\"2\"", "value=\"3\""), "enemy 1: life 2 to 3\n");
    assert_diff(
        EDITS("y=\"8\"/>",
              "y=\"8\"><properties><property name=\"value\" value=\"5\"/></properties></object>"),
        "coin 2: value 1 to 5\n");
    assert_diff(EDITS("x=\"16\"", "x=\"24\""), "coin 2: moved from (16, 8) to (24, 8)\n");
    assert_diff(EDITS(COIN, ""), "coin 2: removed from Things at (16, 8)\n");
    assert_diff(EDITS(COIN, "", "\"Spare\"/>", "\"Spare\">" COIN "</objectgroup>"),
                "coin 2: moved from Things into Spare\n");
    assert_diff(EDITS("name='Walls'", "name='Stone walls' visible='0'"),
                "Stone walls: name Walls to “Stone walls”\nStone walls: visible 1 to 0\n");
    assert_diff(EDITS(ADD_LAYER("<group id=\"4\" name=\"Sky\"/>")), "Sky: layer added\n");
    assert_diff(EDITS("warm", "cold"), "map: lighting lamp text warm to cold\n");
    assert_diff(EDITS(ADD_TILESET("<tileset firstgid=\"5\" source=\"ice.tsx\"/>")),
                "map: tileset “ice.tsx” added\n");
    assert_diff(EDITS(RESIZE(5, 3, "0,1,2,3,4,0,2,0,0,1,0,3,4,1,2"), "x=\"16\"", "x=\"24\"",
                      "x=\"8\"", "x=\"16\""),
                "map: resized from 4 by 3 to 5 by 3\nmap: content moved by (1, 0) cells\n");
}

static void only_content_counts(void)
{
    assert_diff(EDITS("8.50", "8.5", "name='Walls'", "name=\"Walls\" opacity=\"1\"",
                      "nextobjectid=\"3\"", "nextobjectid=\"9\"", "type=\"coin\"",
                      "class=\"coin\""),
                "");
    assert_diff(
        EDITS("firstgid=\"1\"", "firstgid=\"11\"", ALL_CELLS, "11,12,13,14,12,0,0,11,13,14,11,12"),
        "");

    g_free(ts_test_write("a.tmx", cave));
    ts_test_run_free(ts_test_cli("convert", "a.tmx", "b.tmx", "--encoding", "zstd"));
    g_autoptr(TsTestRun) run = ts_test_cli("diff", "a.tmx", "b.tmx");
    g_assert_cmpstr(run->out, ==, "");
    g_assert_cmpint(run->status, ==, 0);
}

static void every_corpus_map_is_the_same_as_its_json(void)
{
    const char *corpus = ts_test_need_corpus();
    g_autoptr(GPtrArray) paths = corpus ? ts_test_find_files(corpus, ".tmx") : NULL;
    for (guint i = 0; paths && i < paths->len; i++) {
        g_autoptr(TsElement) root = ts_read_file(paths->pdata[i], NULL, NULL);
        g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
        g_bytes_unref(ts_write_bytes(root, TS_FORMAT_JSON, losses));
        g_autofree char *xml = text_of(root, TS_FORMAT_XML);
        g_autofree char *json = text_of(root, TS_FORMAT_JSON);
        g_autofree char *lines = diff_texts(xml, json);
        /* JSON holds only the present form of a terrain's marks. */
        if (losses->len == 0 && !strstr(xml, "wangid=\"0x"))
            g_assert_cmpstr(lines, ==, "");
    }
}

static guint32 pixel_at(cairo_surface_t *image, int x, int y)
{
    const guchar *row =
        cairo_image_surface_get_data(image) + y * cairo_image_surface_get_stride(image);
    return ((const guint32 *)row)[x] & 0xffffff;
}

static void the_image_shows_changes_and_veils_the_rest(void)
{
    write_image("rock.png", 16, 16, 0x00ff00);
    g_autofree char *after = edited(cave, EDITS("3,4,1,2", "0,4,1,2"));
    g_free(ts_test_write("a.tmx", cave));
    g_free(ts_test_write("b.tmx", after));
    g_autoptr(TsTestRun) run = ts_test_cli("diff", "a.tmx", "b.tmx", "--image", "d.png");
    g_assert_cmpint(run->status, ==, 1);

    g_autofree char *path = ts_test_path("d.png");
    cairo_surface_t *image = cairo_image_surface_create_from_png(path);
    const int half = cairo_image_surface_get_width(image) / 2;
    const int low = cairo_image_surface_get_height(image) * 5 / 6;
    g_assert_cmphex(pixel_at(image, half / 7, low), ==, 0x00ff00);
    g_assert_cmphex(pixel_at(image, half + half / 7, low) & 0xff00, <, 0x8000);
    const guint32 veiled = pixel_at(image, half * 6 / 7, low) & 0xff00;
    g_assert_true(veiled > 0x8000 && veiled < 0xe000);
    cairo_surface_destroy(image);
}

static void a_file_that_cannot_be_compared_says_why(void)
{
    g_free(ts_test_write("a.tmx", cave));
    g_free(ts_test_write("t.tsx", "<tileset name=\"T\"/>"));
    g_autoptr(TsTestRun) missing = ts_test_cli("diff", "a.tmx", "gone.tmx");
    g_assert_cmpint(missing->status, ==, 2);
    g_autoptr(TsTestRun) unlike = ts_test_cli("diff", "a.tmx", "t.tsx");
    g_assert_cmpint(unlike->status, ==, 1);
    ts_assert_contains(unlike->err, "This is a tileset, and the other file is a map");
}

void add_diff_tests(void)
{
    ADD_TEST("diff", changes_are_told_in_a_designers_words);
    ADD_TEST("diff", only_content_counts);
    ADD_TEST("diff", every_corpus_map_is_the_same_as_its_json);
    ADD_TEST("diff", the_image_shows_changes_and_veils_the_rest);
    ADD_TEST("diff", a_file_that_cannot_be_compared_says_why);
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */
