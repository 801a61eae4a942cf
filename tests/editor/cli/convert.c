/* tilestep-cli convert, run as users run it. */
#include "tests/support/maps.h"

static const char odd_name[] = "-ö %s #1 \\ 'İ'/m&p.tmx";
static const char map[] =
    MAP(" <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n <group opacity=\"0.35\"/>\n" LAYER(
        CSV("\n1,2,\n3,4\n")));

static void assert_file_is(const char *name, const char *expected)
{
    g_autofree char *path = ts_test_path(name);
    g_autofree char *text = ts_test_read(path);
    g_assert_cmpstr(text, ==, expected);
}

static void assert_ends(TsTestRun *run, int status, const char *complaint)
{
    g_assert_cmpstr(run->out, ==, "");
    ts_assert_contains(run->err, complaint);
    g_assert_cmpint(run->status, ==, status);
    ts_test_run_free(run);
}

static void every_encoding_and_json_lead_back_to_the_same_bytes(void)
{
    static const char *const encodings[] = {"base64", "zlib", "gzip", "zstd"};
    g_free(ts_test_write("a.tmx", map));
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
        assert_ends(ts_test_cli("convert", "a.tmx", "b.tmx", "--encoding", encodings[i]), 0, "");
        g_autofree char *path = ts_test_path("b.tmx");
        g_autofree char *text = ts_test_read(path);
        ts_assert_contains(text, encodings[i]);
        assert_ends(ts_test_cli("convert", "b.tmx", "c.TMJ"), 0, "");
        assert_ends(ts_test_cli("convert", "c.TMJ", "d.tmx", "--encoding=csv"), 0, "");
        g_autofree char *expected =
            replaced(map, "tileheight=\"8\"", "tileheight=\"8\" infinite=\"0\"");
        assert_file_is("d.tmx", expected);
    }
}

static void paths_are_rebased_whatever_their_characters(void)
{
    g_autofree char *in = ts_test_write(odd_name, map);
    assert_ends(ts_test_cli("convert", in, "out.tmx"), 0, "");
    g_autofree char *expected = replaced(map, "tiles.tsx", "-ö %s #1 \\ 'İ'/tiles.tsx");
    assert_file_is("out.tmx", expected);
}

static void the_status_tells_whose_fault_it_is(void)
{
    g_free(ts_test_write("good.tmx", map));
    g_free(ts_test_write("é.tmx", MAP(LAYER(CSV("1")))));
    assert_ends(ts_test_cli("convert", "é.tmx", "good.tmx"), 1, "é.tmx:4:3: Layer “L” has 1 cell");
    assert_file_is("good.tmx", map);
    assert_ends(ts_test_cli("convert", "none.tmx", "out.tmx"), 2, "none.tmx: No such file");
    assert_ends(ts_test_cli("convert", "good.tmx", "none/out.tmx"), 2, "Not saved");
    assert_ends(ts_test_cli("convert", "good.tmx"), 2, "Expected IN OUT");
    assert_ends(ts_test_cli("convert", "good.tmx", "out.tmx", "--encoding=rar"), 2, "“rar”");
    assert_ends(ts_test_cli("convret"), 2, "no command “convret”");
}

static void converting_to_json_says_what_is_left_behind(void)
{
    g_free(ts_test_write("a.tmx", MAP("<!-- mine -->")));
    assert_ends(ts_test_cli("convert", "a.tmx", "a.json"), 0,
                "a.json cannot carry these parts of a.tmx:\n  line 3: a comment\n");
}

static void a_full_disk_leaves_the_old_file_whole(void)
{
    static const char mount[] = "mkdir -p disk && mount -t tmpfs -o size=16k none disk";
    g_autoptr(TsTestRun) trial = ts_test_run("unshare", "-rm", "sh", "-c", mount);
    if (trial->status != 0) {
        g_test_skip("a small disk cannot be mounted here");
        return;
    }
    g_autofree char *padding = g_strnfill(64 << 10, ' ');
    g_autofree char *large = g_strconcat(map, padding, NULL);
    g_free(ts_test_write("large.tmx", large));
    g_autofree char *script =
        g_strconcat(mount,
                    " && echo old >disk/a.tmx; \"$0\" convert large.tmx disk/a.tmx; "
                    "echo $? $(ls disk) $(cat disk/a.tmx)",
                    NULL);
    g_autoptr(TsTestRun) run =
        ts_test_run("unshare", "-rm", "sh", "-c", script, ts_test_cli_path());
    g_assert_cmpstr(run->out, ==, "2 a.tmx old\n");
    ts_assert_contains(run->err, "No space left");
}

static void a_size_past_the_limits_is_refused_in_little_memory(void)
{
    if (g_strcmp0(g_getenv("TILESTEP_SANITIZER"), "none") != 0) {
        g_test_skip("the sanitizer itself needs more address space than the cap");
        return;
    }
    g_free(ts_test_write("a.tmx", MAP("<layer width='65536' height='65536'>" CSV("1") "</layer>")));
    assert_ends(ts_test_run("sh", "-c", "ulimit -v 1000000; \"$0\" convert a.tmx b.tmx",
                            ts_test_cli_path()),
                1, "limit of 268435456");
}

static void german_and_turkish_locales_change_nothing(void)
{
    static const char *const locales[] = {"de_DE", "tr_TR"};
    static const char script[] =
        "export LOCPATH=$PWD LC_ALL=$1; [ $(locale decimal_point) = , ] && "
        "\"$0\" convert a.tmx b.json && \"$0\" convert b.json c.JSON";
    g_free(
        ts_test_write("a.tmx", MAP("<group opacity='0.35' tintcolor='#AABBCC' visible='TRUE'/>")));
    assert_ends(ts_test_cli("convert", "a.tmx", "plain.json"), 0, "");
    g_autofree char *plain = ts_test_path("plain.json");
    g_autofree char *expected = ts_test_read(plain);
    ts_assert_contains(expected, "\"opacity\":0.35");
    for (guint i = 0; i < G_N_ELEMENTS(locales); i++) {
        g_autofree char *folder = ts_test_path(locales[i]);
        g_autoptr(TsTestRun) made =
            ts_test_run("localedef", "-i", locales[i], "-f", "UTF-8", folder);
        g_assert_cmpint(made->status, ==, 0);
        assert_ends(ts_test_run("sh", "-c", script, ts_test_cli_path(), locales[i]), 0, "");
        assert_file_is("c.JSON", expected);
    }
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    ADD_TEST("convert", every_encoding_and_json_lead_back_to_the_same_bytes);
    ADD_TEST("convert", paths_are_rebased_whatever_their_characters);
    ADD_TEST("convert", the_status_tells_whose_fault_it_is);
    ADD_TEST("convert", converting_to_json_says_what_is_left_behind);
    ADD_TEST("convert", a_full_disk_leaves_the_old_file_whole);
    ADD_TEST("convert", a_size_past_the_limits_is_refused_in_little_memory);
    ADD_TEST("convert", german_and_turkish_locales_change_nothing);
    return g_test_run();
}
