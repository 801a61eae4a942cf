/* The solver as its callers see it: budgets, cancelling, other maps, the samples and the command.
 */
#include "game/solve/solver.h"

#include "game/solve/replay.h"
#include "tests/game/level/sketch.h"
#include "tests/support/support.h"

static const TsSketch arena = {"@....w...#..\n"
                               "..#....c.#.E\n"
                               "..#.s....Y..\n"
                               "y.#...K..#..\n",
                               "goal=defeat"};

static char *write_sketch(const char *name, const TsSketch *sketch)
{
    g_autofree char *tmx = ts_sketch_tmx(sketch);
    return ts_test_write(name, tmx);
}

static TsSolution *solve_file(const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsLevel) level = ts_level_load(path, &error);
    g_assert_no_error(error);
    return ts_solve(level, NULL, NULL);
}

static void test_samples(void)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "data", "samples", NULL);
    g_autoptr(GPtrArray) maps = ts_test_find_files(folder, ".tmx");
    guint proved = 0;
    for (guint i = 0; i < maps->len; i++) {
        g_autoptr(TsSolution) solution = solve_file(maps->pdata[i]);
        if (solution->verdict == TS_VERDICT_ENDLESS)
            continue;
        g_assert_cmpstr(ts_verdict_name(solution->verdict), ==, "beatable");
        g_assert_cmpuint(solution->out_of_reach->len, ==, 0);
        proved++;
    }
    g_assert_cmpuint(proved, >=, 8);
}

static void test_repeatable(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(&arena);
    g_autoptr(TsSolution) first = ts_solve(level, NULL, NULL);
    g_autoptr(TsSolution) second = ts_solve(level, NULL, NULL);
    g_assert_cmpuint(first->work, ==, second->work);
    g_assert_cmpmem(first->witness->inputs->data, ts_replay_length(first->witness),
                    second->witness->inputs->data, ts_replay_length(second->witness));
}

static void test_any_budget(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(&arena);
    TsVerdict verdict = TS_VERDICT_UNDECIDED;
    guint64 budget = 1;
    for (; verdict == TS_VERDICT_UNDECIDED; budget += 1 + budget / 4) {
        g_autoptr(TsSolution) solution = ts_solve(level, &(TsSolveOptions){budget}, NULL);
        g_assert_cmpuint(solution->work, <, budget + 5000);
        verdict = solution->verdict;
    }
    g_assert_cmpint(verdict, ==, TS_VERDICT_BEATABLE);
    g_assert_cmpuint(budget, >, 1000);
}

static void test_cancelled(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(&arena);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_assert_null(ts_solve(level, NULL, cancellable));
}

static void test_other_maps(void)
{
    g_autofree char *path = write_sketch(
        "hall.tmx",
        TS_SKETCH("ER.@.\n", "",
                  TS_SKETCH_OBJECT(1, "warp", 4, 0, TS_SKETCH_SET("map", "cellar.tmx"))));
    const char *back = TS_SKETCH_OBJECT(1, "warp", 0, 0, TS_SKETCH_SET("map", "hall.tmx"));
    g_autofree char *cellar =
        write_sketch("cellar.tmx", TS_SKETCH("..@.r\n", "goal= mode=platform", back));
    g_autoptr(TsSolution) there_and_back = solve_file(path);
    g_assert_cmpint(there_and_back->verdict, ==, TS_VERDICT_BEATABLE);

    g_free(write_sketch("cellar.tmx", TS_SKETCH("..@#r\n", "goal=", back)));
    g_autoptr(TsSolution) walled = solve_file(path);
    g_assert_cmpstr(walled->reason.text, ==,
                    "the exit at (0, 0) is behind the red door at (1, 0); "
                    "the red key at (4, 0) in cellar.tmx is walled off from the hero");
    g_assert_cmpuint(walled->reason.room, ==, 1);
    g_assert_cmpstr(walled->reason.path, ==, cellar);
    g_assert_cmpint(walled->reason.cell.x, ==, 4);
}

static void test_shade(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@.#..\n"
                                                         "..Y..\n",
                                                         "goal="));
    g_autoptr(TsSolution) solution = ts_solve(level, NULL, NULL);
    g_assert_cmpint(solution->verdict, ==, TS_VERDICT_ENDLESS);
    g_autoptr(GArray) rects = ts_shade_rects(solution->shade, 0);
    g_assert_cmpuint(rects->len, ==, 1);
    g_assert_true(ts_rect_equal(g_array_index(rects, TsRect, 0), (TsRect){0, 0, 2, 2}));
    g_assert_false(ts_shade_contains(solution->shade, 0, (TsCell){3, 1}));
}

static void test_huge(void)
{
    g_autoptr(TsMap) map = ts_sketch_read(
        "<map orientation='orthogonal' width='60000' height='60000' tilewidth='1' tileheight='1'>"
        "<properties>" TS_SKETCH_SET(
            "play.goal", "exit") "</properties><objectgroup>"
                                 "<object type='hero' x='9' y='9' width='1' height='1'/>"
                                 "<object type='exit' x='59000' y='59000' width='1' "
                                 "height='1'/></objectgroup></map>");
    g_autoptr(TsLevel) level = ts_level_new(map, NULL, NULL);
    g_autoptr(TsSolution) solution = ts_solve(level, &(TsSolveOptions){200000}, NULL);
    g_assert_cmpint(solution->verdict, ==, TS_VERDICT_UNDECIDED);
    g_assert_null(solution->shade);
    g_assert_cmpuint(solution->work, <, 210000);
}

/* Eight by eight rooms, with a door in every wall: fourteen lie between the corners. */
static TsVerdict solve_rooms(int keys)
{
    enum { SIDE = 8 * 5 - 1 };
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            const bool is_wall = x % 5 == 4 || y % 5 == 4, is_door = x % 5 == 1 || y % 5 == 1;
            g_string_append_c(rows, is_wall ? "#Y"[is_door] : ".y"[x < 4 && y * 4 + x < keys]);
        }
        g_string_append_c(rows, '\n');
    }
    rows->str[3 * (SIDE + 1) + 3] = '@';
    rows->str[rows->len - 2] = 'E';
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH(rows->str));
    g_autoptr(TsSolution) solution = ts_solve(level, NULL, NULL);
    return solution->verdict;
}

static void test_many_doors(void)
{
    g_assert_cmpint(solve_rooms(13), ==, TS_VERDICT_IMPOSSIBLE);
    g_assert_cmpint(solve_rooms(14), ==, TS_VERDICT_BEATABLE);
}

static void test_unlucky_seed(void)
{
    const char *spawner =
        "<object type='spawner' x='16' y='0' width='48' height='16'><properties>" TS_SKETCH_SET(
            "count", "2") "</properties></object>";
    g_autoptr(TsLevel) any_seed = ts_sketch_level(TS_SKETCH("@.#.\n", "goal=collect", spawner));
    g_autoptr(TsSolution) doubt = ts_solve(any_seed, NULL, NULL);
    g_assert_cmpint(doubt->verdict, ==, TS_VERDICT_UNDECIDED);
    ts_assert_contains(doubt->reason.text,
                       "with seed 1 a spawner puts the coin at (3, 0) out of reach");

    g_autoptr(TsLevel) one_seed =
        ts_sketch_level(TS_SKETCH("@.#.\n", "goal=collect seed=5", spawner));
    g_autoptr(TsSolution) sure = ts_solve(one_seed, NULL, NULL);
    g_assert_cmpint(sure->verdict, ==, TS_VERDICT_IMPOSSIBLE);
}

static void test_intricate(void)
{
    g_autoptr(GString) objects = g_string_new(NULL);
    for (int i = 0; i < 2000; i++)
        g_string_append_printf(objects, "<object type='ledge' x='%g' y='%g' width='1' height='1'/>",
                               32 + i / 128.0, i / 128.0);
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@...E\n", "mode=platform", objects->str));
    g_autoptr(TsSolution) solution = ts_solve(level, &(TsSolveOptions){100000}, NULL);
    g_assert_cmpint(solution->verdict, !=, TS_VERDICT_IMPOSSIBLE);
    g_assert_null(solution->shade);
}

static void test_command(void)
{
    g_free(write_sketch("good.tmx", &arena));
    g_autoptr(TsTestRun) good = ts_test_cli("solve", "good.tmx", "--out", "good.replay");
    g_assert_cmpint(good->status, ==, 0);
    ts_assert_contains(good->out, "good.tmx: beatable: a run wins in ");
    g_autofree char *path = ts_test_path("good.replay");
    g_autoptr(TsReplay) replay = ts_replay_load(path, NULL);
    g_autoptr(TsLevel) level = ts_sketch_level(&arena);
    g_autofree TsState *end = ts_replay_run(replay, level);
    g_assert_cmpint(end->outcome, ==, TS_WON);

    g_autoptr(TsTestRun) hurried = ts_test_cli("solve", "good.tmx", "--budget", "1000");
    g_assert_cmpint(hurried->status, ==, 3);
    g_autoptr(TsTestRun) misused = ts_test_cli("solve", "good.tmx", "--budget", "0");
    g_assert_cmpint(misused->status, ==, 2);

    g_free(write_sketch("bad.tmx", TS_SKETCH("@R.rE\n")));
    g_autoptr(TsTestRun) bad = ts_test_cli("solve", "bad.tmx");
    g_assert_cmpint(bad->status, ==, 1);
    g_assert_cmpstr(bad->out, ==,
                    "bad.tmx: impossible: the red key at (3, 0) is behind the only red door\n"
                    "bad.tmx: out of reach: the hero cannot get to the red key at (3, 0)\n");
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/solver/every-sample-with-a-goal-is-beatable", test_samples);
    g_test_add_func("/solver/the-same-level-gives-the-same-run", test_repeatable);
    g_test_add_func("/solver/too-small-a-budget-is-only-ever-undecided", test_any_budget);
    g_test_add_func("/solver/a-cancelled-search-gives-nothing", test_cancelled);
    g_test_add_func("/solver/warps-lead-to-other-maps-and-so-do-reasons", test_other_maps);
    g_test_add_func("/solver/the-shade-stops-at-a-door-with-no-key", test_shade);
    g_test_add_func("/solver/a-huge-map-ends-within-the-budget", test_huge);
    g_test_add_func("/solver/a-cell-with-too-many-shapes-is-no-wall", test_intricate);
    g_test_add_func("/solver/a-hundred-doors-are-counted-and-not-tried", test_many_doors);
    g_test_add_func("/solver/a-bad-scatter-is-impossible-only-with-a-fixed-seed",
                    test_unlucky_seed);
    g_test_add_func("/solver/the-command-tells-the-verdict-by-its-status", test_command);
    return g_test_run();
}
