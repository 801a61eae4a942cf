#include "tests/editor/check/checking.h"

void write_tiles(void)
{
    write_image("tiles.png", 16, 16, 0x4080c0);
}

void put_file(const char *name, const char *text)
{
    g_free(ts_test_write(name, text));
}

char *rules_of(const char *tmx)
{
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(paths, ts_test_write("m.tmx", tmx));
    g_auto(TsCheckResult) result = ts_check_files(paths, &(TsCheckOptions){0});
    GString *rules = g_string_new(NULL);
    for (guint i = 0; i < result.findings->len; i++) {
        const TsFinding *finding = result.findings->pdata[i];
        g_autofree char *name = g_path_get_basename(finding->path);
        const gboolean is_own = g_str_equal(name, "m.tmx");
        g_string_append_printf(rules, "%s%s%s%s:%u", i ? " " : "", is_own ? "" : name,
                               is_own ? "" : ":", ts_rule(finding->rule)->id, finding->line);
    }
    return g_string_free(rules, FALSE);
}

void assert_says(const char *part)
{
    g_autoptr(TsTestRun) run = ts_test_cli("check", "m.tmx");
    ts_assert_contains(run->out, part);
}

void assert_is_current(const char *name, const char *text)
{
    const char *path = g_test_get_filename(G_TEST_DIST, name, NULL);
    if (g_getenv("TILESTEP_UPDATE"))
        g_assert_true(g_file_set_contents(path, text, -1, NULL));
    g_autofree char *stored = ts_test_read(path);
    if (!g_str_equal(stored, text))
        g_test_fail_printf("%s is out of date: run this test with TILESTEP_UPDATE=1", name);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    add_format_tests();
    add_team_tests();
    add_game_tests();
    add_report_tests();
    add_schema_tests();
    add_manual_tests();
    return g_test_run();
}
