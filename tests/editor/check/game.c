/* The game's rules, the solver's verdicts and stored replays. */
#include "tests/editor/check/checking.h"
#include "tests/game/level/sketch.h"

#define OBJECT TS_SKETCH_OBJECT
#define SET TS_SKETCH_SET

static void write_level(const char *name, const TsSketch *sketch)
{
    g_autofree char *tmx = ts_sketch_tmx(sketch);
    put_file(name, tmx);
}

/* Without the lines, which are the sketch's business. */
static void assert_level(const TsSketch *sketch, const char *expected)
{
    g_autofree char *tmx = ts_sketch_tmx(sketch);
    g_autofree char *found = rules_of(tmx);
    g_autoptr(GRegex) lines = g_regex_new(":[0-9]+", 0, 0, NULL);
    g_autofree char *rules = g_regex_replace_literal(lines, found, -1, 0, "", 0, NULL);
    g_assert_cmpstr(rules, ==, expected);
}

static void each_fault_of_a_level_is_found(void)
{
    static const struct {
        TsSketch sketch;
        const char *rules;
    } cases[] = {
        {{"@.$E\n"}, ""},
        {{"..E\n"}, "no-hero"},
        {{"@@E\n"}, "several-heroes"},
        {{"#.E\n", .objects = OBJECT(1, "hero", 0, 0, "")}, "start-in-wall"},
        {{"@ER\n"}, "door-without-key"},
        {{"@E.\n", .objects = OBJECT(1, "gate", 2, 0, "")}, "gate-without-switch"},
        {{"@E.\n", .objects = OBJECT(1, "warp", 2, 0, SET("map", "gone.tmx"))}, "broken-warp"},
        {{"@E.\n", .objects = OBJECT(1, "enemy", 2, 0, SET("life", "-4"))}, "bad-value"},
        {{"@E.\n", .objects = OBJECT(1, "enemey", 2, 0, "")}, "misspelt-class"},
        {{"@E.\n", .objects = OBJECT(1, "enemy", 2, 0, SET("behaviour", "chase"))},
         "misspelt-property"},
        {{"@E.\n", .objects = OBJECT(1, "lamp", 2, 0, SET("lfie", "1"))}, ""},
        {{"@E\n", "goal= gaol=exit"}, "misspelt-property"},
        {{"@#E\n"}, "impossible"},
        {{"@E#$\n"}, "unreachable-pickup"},
        {{"@..\n"}, "impossible no-exit"},
        {{"..R\n", "goal=", OBJECT(1, "enemey", 2, 0, "")}, ""},
        {{"......\n@....E\n##.###\n##.###\n##.###\n##.###\n##.###\n##.###\n", "mode=platform"},
         "trap"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_level(&cases[i].sketch, cases[i].rules);
}

static void a_fault_behind_a_warp_is_reported_in_its_own_map(void)
{
    write_level("cave.tmx",
                TS_SKETCH("..E.\n", "goal=",
                          OBJECT(1, "warp", 3, 0, SET("map", "m.tmx") SET("entry", "nowhere"))));
    assert_level(TS_SKETCH("@.\n", .objects = OBJECT(1, "warp", 1, 0,
                                                     SET("map", "cave.tmx") SET("to_x", "0")
                                                         SET("to_y", "0"))),
                 "cave.tmx:broken-warp");
}

static void a_stored_replay_is_a_regression_test(void)
{
    write_level("m.tmx", TS_SKETCH("@...E\n.....\n.....\n"));
    g_autoptr(TsTestRun) solve = ts_test_cli("solve", "m.tmx", "--out", "m.quick.replay");
    g_assert_cmpint(solve->status, ==, 0);
    assert_level(TS_SKETCH("@...E\n.....\n.....\n"), "");
    assert_level(TS_SKETCH("@.#.E\n..#..\n.....\n"), "replay");
    assert_says("The replay “m.quick.replay” does not win");
    put_file("m.quick.replay", "nonsense\n");
    assert_level(TS_SKETCH("@...E\n"), "m.quick.replay:replay");
}

static void undecided_is_a_warning_until_a_replay_wins(void)
{
    write_level("m.tmx", TS_SKETCH("@........E\n"));
    g_autoptr(TsTestRun) unsure = ts_test_cli("check", "--budget", "1", "m.tmx");
    g_assert_cmpint(unsure->status, ==, 0);
    ts_assert_contains(unsure->out, "[undecided]");
    ts_test_run_free(ts_test_cli("solve", "m.tmx", "--out", "m.replay"));
    g_autoptr(TsTestRun) sure = ts_test_cli("check", "--budget", "1", "m.tmx");
    g_assert_cmpstr(sure->out, ==, "");
}

static void a_snapshot_is_checked_with_the_solution_that_it_is_given(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@#E\n"));
    TsCheckOptions options = {.skip_solver = TRUE};
    g_autoptr(GPtrArray) without = ts_check_map(ts_level_map(level, 0), NULL, &options);
    g_assert_cmpuint(without->len, ==, 0);
    g_autoptr(TsSolution) solution = ts_solve(level, NULL, NULL);
    options.solution = solution;
    g_autoptr(GPtrArray) with = ts_check_map(ts_level_map(level, 0), NULL, &options);
    g_assert_cmpuint(with->len, ==, 1);
    g_assert_cmpint(((TsFinding *)with->pdata[0])->rule, ==, TS_RULE_IMPOSSIBLE);
}

void add_game_tests(void)
{
    ADD_TEST("game", each_fault_of_a_level_is_found);
    ADD_TEST("game", a_fault_behind_a_warp_is_reported_in_its_own_map);
    ADD_TEST("game", a_stored_replay_is_a_regression_test);
    ADD_TEST("game", undecided_is_a_warning_until_a_replay_wins);
    ADD_TEST("game", a_snapshot_is_checked_with_the_solution_that_it_is_given);
}
