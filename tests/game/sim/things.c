#include "tests/game/sim/run.h"

#define OBJECT TS_SKETCH_OBJECT
#define SET TS_SKETCH_SET

static int count_present(const Run *run, TsClass kind)
{
    int count = 0;
    for (int i = 0; i < run->world->thing_count; i++)
        count += run->world->things[i].kind == kind && ts_thing_present(run->world, run->state, i);
    return count;
}

static void test_coins(void)
{
    g_autoptr(Run) run = run_sketch("@$..\n", NULL, OBJECT(1, "coin", 2, 0, SET("value", "25")));
    g_assert_cmpint(hold_until(run, RIGHT, TS_EVENT_COIN), ==, 2);
    hold(run, RIGHT, 60);
    hold(run, LEFT, 60);
    g_assert_cmpint(run->state->score, ==, 26);
    g_assert_cmpuint(ts_state_size(run->world), ==, sizeof(TsState) + 8);
}

static void test_hearts(void)
{
    g_autoptr(Run) run = run_sketch("@++\n");
    run->state->hearts = 2;
    hold(run, RIGHT, 60);
    assert_count(run, HEART, 2);
    g_assert_cmpint(run->state->hearts, ==, 3);
}

static void test_doors(void)
{
    g_autoptr(Run) run = run_sketch("@rbRRE\n");
    hold(run, RIGHT, 120);
    g_assert_cmpint(hero_box(run).right, ==, 4 * TS_CELL);
    assert_count(run, DOOR, 1);
    assert_count(run, LOCKED, 1);
    g_assert_cmpint(run->state->keys[TS_KEY_RED], ==, 0);
    g_assert_cmpint(run->state->keys[TS_KEY_BLUE], ==, 1);
    g_assert_cmpint(ts_thing_look(run->world, run->state, 2).pose, ==, TS_POSE_OPEN);
}

static void test_gates(void)
{
    g_autoptr(Run) run = run_sketch(
        "..@.....\n", NULL,
        OBJECT(1, "gate", 3, 0, SET("switch", "3")) OBJECT(2, "gate", 4, 0, SET("switch", "3"))
            OBJECT(3, "switch", 0, 0, "") OBJECT(4, "gate", 6, 0, SET("switch", "5"))
                OBJECT(5, "switch", 7, 0, ""));
    hold(run, RIGHT, 60);
    g_assert_cmpint(hero_box(run).right, ==, 3 * TS_CELL);
    hold_until(run, LEFT, TS_EVENT_SWITCH);
    hold(run, RIGHT, 120);
    g_assert_cmpint(hero_box(run).right, ==, 6 * TS_CELL);
}

static void test_warps(void)
{
    g_autoptr(Run) run =
        run_sketch("@.#...\n", NULL,
                   OBJECT(1, "warp", 1, 0, SET("target", "2") SET("hidden", "true"))
                       OBJECT(2, "warp", 4, 0, SET("target", "1")));
    g_assert_false(ts_thing_look(run->world, run->state, 0).visible);
    hold_until(run, RIGHT, TS_EVENT_WARP);
    assert_corner(hero_box(run), 4 * TS_CELL + GAP, GAP);
    hold(run, RIGHT, 60);
    assert_count(run, WARP, 1);
    hold_until(run, LEFT, TS_EVENT_WARP);
    assert_corner(hero_box(run), TS_CELL + GAP, GAP);
}

static void test_sign(void)
{
    g_autoptr(Run) run =
        run_sketch("@.#\n", NULL, OBJECT(1, "sign", 2, 0, SET("text", "Keep &lt;out&gt;")));
    g_assert_cmpint(ts_hero_sign(run->world, run->state), ==, TS_NONE);
    hold(run, RIGHT, 60);
    assert_count(run, SIGN, 1);
    g_assert_cmpstr(ts_level_sign_text(run->level, ts_hero_sign(run->world, run->state)), ==,
                    "Keep <out>");
}

static void test_drops(void)
{
    static const char *const droppers[] = {
        OBJECT(1, "bush", 0, 1, SET("drops", "key") SET("color", "green")),
        OBJECT(1, "enemy", 0, 1, SET("drops", "key") SET("color", "green")),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(droppers); i++) {
        g_autoptr(Run) run = run_sketch("@\n.\n", NULL, droppers[i]);
        g_assert_cmpint(count_present(run, TS_CLASS_KEY), ==, 0);
        hold(run, ATTACK, 2);
        assert_corner(thing_box(run, find_thing(run, TS_CLASS_KEY)), 0, TS_CELL);
        hold_until(run, DOWN, TS_EVENT_KEY);
        g_assert_cmpint(run->state->keys[TS_KEY_GREEN], ==, 1);
    }
}

static void test_bush(void)
{
    g_autoptr(Run) run = run_sketch("@\".\n");
    hold(run, RIGHT, 60);
    g_assert_cmpint(hero_box(run).right, ==, 3 * TS_CELL);
    g_assert_cmpint(count_present(run, TS_CLASS_BUSH), ==, 1);
}

static void test_critter(void)
{
    g_autoptr(Run) run = run_sketch("@.o#............\n", "goal=none");
    hold_until(run, RIGHT, TS_EVENT_CRITTER);
    g_assert_cmpint(run->state->score, ==, 1);
    assert_corner(hero_box(run), GAP, GAP);
    assert_corner(thing_box(run, 0), TS_CELL, 0);
}

#define SPAWNER(properties)                                                                        \
    "<object id='1' type='spawner' x='0' y='0' width='80' height='16'><properties>" properties     \
    "</properties></object>"

static void test_spawner(void)
{
    g_autoptr(Run) run = run_sketch("@.#^....\n", "goal=collect", SPAWNER(SET("value", "7")));
    g_assert_cmpint(count_present(run, TS_CLASS_COIN), ==, 2);
    g_assert_cmpint(run->state->goal_left, ==, 2);
    g_assert_cmpint(thing_box(run, 0).left + thing_box(run, 1).left, ==, (1 + 4) * TS_CELL);
    hold(run, RIGHT, 60);
    g_assert_cmpint(run->state->score, ==, 7);
}

static void test_small_spawner(void)
{
    g_autoptr(Run) run =
        run_sketch("@....#..........\n", NULL, OBJECT(1, "spawner", 2, 0, SET("count", "4")));
    g_assert_cmpint(count_present(run, TS_CLASS_COIN), ==, 4);
    hold(run, RIGHT, 60);
    g_assert_cmpint(run->state->score, ==, 4);
}

static void test_respawn(void)
{
    g_autoptr(Run) run =
        run_sketch("@....\n", "goal=none", SPAWNER(SET("count", "2") SET("respawn", "true")));
    for (int step = 0; step < 600; step++) {
        hold(run, step / 50 % 2 ? LEFT : RIGHT, 1);
        g_assert_cmpint(count_present(run, TS_CLASS_COIN), ==, 2);
    }
    g_assert_cmpint(run->state->score, >, 10);
}

static void test_goals(void)
{
    static const struct {
        const char *rows, *play;
        int steps;
    } cases[] = {
        {"@$$$E\n", "goal=exit", 34},          {"@$$$.\n", "goal=collect", 23},
        {"@$$$.\n", "goal=score score=2", 13}, {"@e...\n", "goal=defeat", 2},
        {"@$$$E\n", "goal=collect", 34},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = run_sketch(cases[i].rows, cases[i].play);
        g_assert_cmpint(hold_until(run, RIGHT | ATTACK, TS_EVENT_WIN), ==, cases[i].steps);
    }
    g_autoptr(Run) endless = run_sketch("@$\n", "goal=none");
    hold(endless, RIGHT, 100);
    g_assert_cmpint(endless->state->outcome, ==, TS_PLAYING);
}

static void test_shut_exit(void)
{
    g_autoptr(Run) run = run_sketch("@E.$\n", "goal=collect");
    g_assert_cmpint(ts_thing_look(run->world, run->state, 0).pose, ==, TS_POSE_STAND);
    hold_until(run, RIGHT, TS_EVENT_EXIT_OPEN);
    assert_count(run, LOCKED, 1);
    g_assert_cmpint(ts_thing_look(run->world, run->state, 0).pose, ==, TS_POSE_OPEN);
    hold_until(run, LEFT, TS_EVENT_WIN);
}

static void test_dropped_coin(void)
{
    g_autoptr(Run) run =
        run_sketch("@.$\n...\n", "goal=collect", OBJECT(1, "bush", 0, 1, SET("drops", "coin")));
    g_assert_cmpint(run->state->goal_left, ==, 1);
    hold_until(run, DOWN | ATTACK, TS_EVENT_COIN);
    g_assert_cmpint(run->state->goal_left, ==, 1);
}

static void test_time(void)
{
    g_autoptr(Run) run = run_sketch("@.E\n", "time=1.5");
    g_assert_cmpint(hold_until(run, 0, TS_EVENT_LOSE), ==, 90);
    g_assert_cmpint(run->state->outcome, ==, TS_OUT_OF_TIME);
}

static void test_carry(void)
{
    g_autoptr(Run) first = run_sketch("@t$g^\n");
    hold_until(first, RIGHT, TS_EVENT_HURT);
    g_autoptr(Run) next = run_sketch("@$.#t\n", "goal=score score=1");
    TsStart start = {.items = ts_state_items(first->state), .placed = true};
    g_assert_true(
        ts_level_place_hero(next->level, 0, (TsVec){3 * TS_CELL, TS_CELL / 2}, &start.place));
    ts_state_init(next->world, next->state, &start);
    hold(next, 0, 1);

    assert_corner(hero_box(next), 3 * TS_CELL - BODY, GAP);
    g_assert_true(next->state->sword);
    g_assert_cmpint(next->state->hearts, ==, 2);
    g_assert_cmpint(next->state->keys[TS_KEY_GREEN], ==, 1);
    g_assert_cmpint(next->state->outcome, ==, TS_PLAYING);
    hold_until(next, LEFT, TS_EVENT_WIN);
    g_assert_cmpint(next->state->score, ==, 2);
}

void add_thing_tests(void)
{
    g_test_add_func("/things/a-coin-scores-its-value-once-and-costs-a-bit", test_coins);
    g_test_add_func("/things/a-heart-heals-up-to-play-life", test_hearts);
    g_test_add_func("/things/a-door-uses-up-a-key-of-its-colour", test_doors);
    g_test_add_func("/things/a-switch-opens-its-own-gates", test_gates);
    g_test_add_func("/things/arriving-on-a-warp-does-not-send-the-hero-back", test_warps);
    g_test_add_func("/things/a-sign-on-a-wall-can-be-read", test_sign);
    g_test_add_func("/things/a-drop-appears-in-its-droppers-place-and-colour", test_drops);
    g_test_add_func("/things/a-bush-is-not-solid", test_bush);
    g_test_add_func("/things/a-critter-scores-moves-and-sends-the-hero-home", test_critter);
    g_test_add_func("/things/a-spawner-fills-only-free-cells-of-its-area", test_spawner);
    g_test_add_func("/things/a-one-cell-spawner-of-several-fills-the-room-round-it",
                    test_small_spawner);
    g_test_add_func("/things/a-respawning-spawner-replaces-at-once", test_respawn);
    g_test_add_func("/things/each-goal-wins-on-the-step-that-meets-it", test_goals);
    g_test_add_func("/things/an-exit-opens-when-the-goal-is-met", test_shut_exit);
    g_test_add_func("/things/dropped-coins-are-not-needed-to-collect-all", test_dropped_coin);
    g_test_add_func("/things/time-runs-out", test_time);
    g_test_add_func("/things/items-carry-to-a-start-anywhere-but-score-no-goal", test_carry);
}
