/* The manual's pages on the command line and CI: their tables are current, and their commands run.
 */
#include "tests/editor/check/checking.h"
#include "tests/game/level/sketch.h"

static char *read_page(const char *name)
{
    return ts_test_read(g_test_get_filename(G_TEST_DIST, name, NULL));
}

static void the_table_of_rules_is_current(void)
{
    static const char heading[] = "| Rule | Default | Finds |\n| --- | --- | --- |\n";
    g_autofree char *page = read_page("docs/command-line.md");
    const char *rows = strstr(page, heading) + strlen(heading);
    g_autoptr(GString) current = g_string_new_len(page, rows - page);
    for (TsRuleId id = 0; id < TS_RULE_COUNT; id++)
        g_string_append_printf(current, "| `%s` | %s | %s |\n", ts_rule(id)->id,
                               ts_severity_name(ts_rule(id)->severity), ts_rule(id)->summary);
    g_string_append(current, strstr(rows - 1, "\n\n") + 1);
    assert_is_current("docs/command-line.md", current->str);
}

/* The first group of each match, a line each. */
static char *matches_in(const char *text, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GString *all = g_string_new(NULL);
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *part = g_match_info_fetch(match, 1);
        g_string_append_printf(all, "%s\n", part);
    }
    g_assert_cmpuint(all->len, >, 0);
    return g_string_free(all, FALSE);
}

static void every_command_and_option_is_described(void)
{
    g_autofree char *page = read_page("docs/command-line.md");
    g_autoptr(TsTestRun) help = ts_test_cli("--help");
    g_autofree char *list = matches_in(help->out, "^  ([a-z][a-z-]+)  ");
    g_auto(GStrv) commands = g_strsplit(g_strchomp(list), "\n", -1);
    for (guint i = 0; commands[i]; i++) {
        g_autofree char *pattern = g_strdup_printf("(?s)^## %s\n(.*?)(?:^## |\\z)", commands[i]);
        g_autofree char *section = matches_in(page, pattern);
        g_autoptr(TsTestRun) run = ts_test_cli(commands[i], "--help");
        g_autofree char *names = matches_in(run->out, "^  (?:-., )?(--[a-z-]+)");
        g_auto(GStrv) options = g_strsplit(g_strchomp(names), "\n", -1);
        for (guint j = 0; options[j]; j++) {
            if (!g_str_equal(options[j], "--help"))
                ts_assert_contains(section, options[j]);
        }
    }
}

static void write_level(const char *name, const char *rows)
{
    g_autofree char *tmx = ts_sketch_tmx(TS_SKETCH(rows));
    put_file(name, tmx);
}

static TsTestRun *run_script(const char *script)
{
    g_autofree char *folder = g_path_get_dirname(ts_test_cli_path());
    g_autofree char *full = g_strdup_printf("PATH=$1:$PATH SCHEMAS=$2\n%s", script);
    return ts_test_run("sh", "-ec", full, "sh", folder,
                       g_test_get_filename(G_TEST_DIST, "data", "schema", NULL));
}

static void assert_runs(const char *script)
{
    g_autoptr(TsTestRun) run = run_script(script);
    g_assert_cmpstr(run->status ? run->err : "", ==, "");
    g_assert_cmpint(run->status, ==, 0);
}

static void the_examples_of_the_commands_run(void)
{
    write_level("maps/cave.tmx", "@...E\n.....\n");
    write_level("base.tmx", "@...E\n.....\n");
    write_level("ours.tmx", "@...E\n#....\n");
    write_level("theirs.tmx", "@...E\n....#\n");
    g_autofree char *page = read_page("docs/command-line.md");
    g_autofree char *script = matches_in(page, "(?s)^```sh\n(.*?)^```");
    assert_runs(script);
}

static void the_set_ups_for_git_and_ci_work(void)
{
    if (!ts_test_need_program("git") || !ts_test_need_program("xmllint"))
        return;
    write_level("maps/cave.tmx", "@...E\n.....\n");
    assert_runs(
        "git init -q -b main; git config user.name A; git config user.email a@example.invalid");
    g_autofree char *page = read_page("docs/ci.md");
    g_autofree char *attributes = matches_in(page, "(?s)^```gitattributes\n(.*?)^```");
    g_autofree char *script = matches_in(page, "(?s)^```sh\n(.*?)^```");
    g_autofree char *jobs = matches_in(page, "^ +(?:- run:|run:|entry:|-) (tilestep-cli .*)$");
    put_file(".gitattributes", attributes);
    assert_runs(script);
    assert_runs(jobs);

    assert_runs("git add maps .gitattributes; git commit -qm base; git checkout -qb other");
    write_level("maps/cave.tmx", "@...E\n....#\n");
    assert_runs("git commit -qam theirs; git checkout -q main");
    write_level("maps/cave.tmx", "@...E\n#....\n");
    assert_runs("git commit -qam ours; git merge -q --no-edit other; git diff HEAD~2 | grep '2 "
                "cells changed'");

    write_level("maps/cave.tmx", "@.#.E\n#.#.#\n");
    g_autoptr(TsTestRun) refused = run_script("git commit -qam broken");
    g_assert_cmpint(refused->status, ==, 1);
    ts_assert_contains(refused->err, "[impossible]");
}

void add_manual_tests(void)
{
    ADD_TEST("manual", the_table_of_rules_is_current);
    ADD_TEST("manual", every_command_and_option_is_described);
    ADD_TEST("manual", the_examples_of_the_commands_run);
    ADD_TEST("manual", the_set_ups_for_git_and_ci_work);
}
