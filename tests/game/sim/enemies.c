#include "tests/game/sim/run.h"

enum { FOE_SPEED = 171 };

/* The box round all the places where thing 0 has been. */
static TsArea range_over(Run *run, int steps)
{
    TsArea range = thing_box(run, 0);
    for (int step = 0; step < steps; step++) {
        hold(run, 0, 1);
        range = ts_area_union(range, thing_box(run, 0));
    }
    return range;
}

static void assert_area(TsArea area, int left, int top, int right, int bottom)
{
    assert_corner(area, left, top);
    g_assert_cmpint(area.right, ==, right);
    g_assert_cmpint(area.bottom, ==, bottom);
}

static void test_stand(void)
{
    g_autoptr(Run) run = run_sketch("e.@\n");
    const guint64 hash = ts_state_hash_timeless(run->world, run->state);
    hold(run, 0, 100);
    g_assert_cmphex(ts_state_hash_timeless(run->world, run->state), ==, hash);
}

static void test_pace(void)
{
    g_autoptr(Run) across = run_sketch(".p..#@\n");
    hold(across, 0, 10);
    g_assert_cmpint(thing_box(across, 0).left, ==, TS_CELL + GAP + 10 * FOE_SPEED);
    assert_area(range_over(across, 300), 0, GAP, 4 * TS_CELL, TS_CELL - GAP);

    g_autoptr(Run) upright = run_sketch(".#@\np#.\n.#.\n");
    assert_area(range_over(upright, 300), GAP, 0, TS_CELL, 3 * TS_CELL);
}

static void test_turns_at_drop(void)
{
    g_autoptr(Run) run = run_sketch("..p...\n"
                                    ".#==..\n"
                                    ".....@\n",
                                    "mode=platform");
    const TsArea range = range_over(run, 600);
    g_assert_cmpint(range.bottom, ==, TS_CELL);
    g_assert_cmpint(abs(range.left - TS_CELL), <, FOE_SPEED);
    g_assert_cmpint(abs(range.right - 4 * TS_CELL), <, FOE_SPEED);
}

static void test_patrols_slopes(void)
{
    g_autoptr(Run) run = run_sketch(".......#@\n"
                                    "p./#\\..#.\n",
                                    "mode=platform");
    assert_area(range_over(run, 600), 0, TS_CELL - BODY, 7 * TS_CELL, 2 * TS_CELL);
}

#define WALKER                                                                                     \
    TS_SKETCH_OBJECT(1, "enemy", 0, 0, TS_SKETCH_SET("path", "2") TS_SKETCH_SET("speed", "7.5"))

static void test_path(void)
{
    static const char rows[] = "....\n....\n...@\n";
    g_autoptr(Run) line = run_sketch(
        rows, NULL,
        WALKER "<object id='2' x='8' y='8'><polyline points='0,0 32,0 32,16'/></object>");
    hold(line, 0, 1 + 16 + 8);
    assert_corner(thing_box(line, 0), 2 * TS_CELL + GAP, TS_CELL + GAP);
    hold(line, 0, 8);
    assert_corner(thing_box(line, 0), 2 * TS_CELL + GAP, GAP);

    g_autoptr(Run) loop = run_sketch(
        rows, NULL,
        WALKER "<object id='2' x='8' y='8'><polygon points='0,0 32,0 32,16 0,16'/></object>");
    hold(loop, 0, 1 + 16 + 8 + 16);
    assert_corner(thing_box(loop, 0), GAP, TS_CELL + GAP);
    hold(loop, 0, 8);
    assert_corner(thing_box(loop, 0), GAP, GAP);
}

static void test_wander(void)
{
    g_autoptr(Run) run = run_sketch("...#@\n.w.#.\n...#.\n");
    assert_area(range_over(run, 3000), 0, 0, 3 * TS_CELL, 3 * TS_CELL);
}

static void test_chase(void)
{
    g_autoptr(Run) maze = run_sketch("c#...\n"
                                     ".#.#.\n"
                                     "...#@\n");
    /* Ten cells, less the bodies' reach, at 24 steps a cell. */
    g_assert_cmpint(abs(hold_until(maze, 0, TS_EVENT_HURT) - 225), <, 15);

    g_autoptr(Run) fenced =
        run_sketch("c...@\n.....\n.....\n.....\n", NULL,
                   "<object type='block' x='32' y='0'><polyline points='0,0 0,48'/></object>"
                   "<object type='block' x='50' y='19' width='9' height='7'/>");
    hold_until(fenced, 0, TS_EVENT_HURT);
}

static void test_chase_door(void)
{
    g_autoptr(Run) run = run_sketch("c.Y.@\n"
                                    ".###.\n"
                                    ".....\n");
    hold_until(run, 0, TS_EVENT_HURT);
    g_assert_cmpint(thing_box(run, 0).top, >, TS_CELL / 2);
}

static void test_sight(void)
{
    g_autoptr(Run) run = run_sketch("......@\n", NULL,
                                    TS_SKETCH_OBJECT(1, "enemy", 0, 0,
                                                     TS_SKETCH_SET("behavior", "chase")
                                                         TS_SKETCH_SET("sight", "5")));
    g_assert_cmpint(range_over(run, 60).right, ==, TS_CELL - GAP);
    hold(run, LEFT, 11);
    hold_until(run, 0, TS_EVENT_HURT);
}

static void test_shoot(void)
{
    g_autoptr(Run) run = run_sketch("s...@\n");
    g_assert_cmpint(hold_until(run, 0, TS_EVENT_WINDUP), ==, 1);
    g_assert_cmpint(hold_until(run, 0, TS_EVENT_SHOOT), ==, TS_WINDUP_STEPS);
    g_assert_cmpint(hold_until(run, 0, TS_EVENT_HURT), ==, 35);
    g_assert_cmpint(ts_state_shots(run->world, run->state)->steps_left, ==, 0);
}

static int furthest_shot(Run *run, int buttons)
{
    hold_until(run, 0, TS_EVENT_SHOOT);
    int furthest = 0;
    for (const TsShot *shot = ts_state_shots(run->world, run->state); shot->steps_left;
         hold(run, buttons, 1))
        furthest = shot->centre.x;
    assert_count(run, HURT, 0);
    return furthest;
}

static void test_shot_ends(void)
{
    g_autoptr(Run) walled = run_sketch("s..#@\n");
    g_assert_cmpint(furthest_shot(walled, 0), ==, TS_CELL / 2 + 23 * TS_SHOT_SPEED);
    g_autoptr(Run) open = run_sketch("s......@......\n");
    g_assert_cmpint(furthest_shot(open, RIGHT), ==, TS_CELL / 2 + 79 * TS_SHOT_SPEED);
}

static void test_parry(void)
{
    g_autoptr(Run) run = run_sketch("@\n.\n.\n.\ns\n");
    hold_until(run, 0, TS_EVENT_SHOOT);
    hold(run, 0, 22);
    hold_until(run, ATTACK, TS_EVENT_CLANG);
    hold(run, 0, 30);
    assert_count(run, HURT, 0);
}

static void test_boss(void)
{
    g_autoptr(Run) run = run_sketch("K..............@\n", "life=99");
    g_assert_cmpint(hold_until(run, 0, TS_EVENT_WINDUP), ==, 1);
    g_assert_cmpint(range_over(run, TS_WINDUP_STEPS - 1).right, ==, TS_CELL - GAP);
    g_assert_cmpint(ts_thing_look(run->world, run->state, 0).pose, ==, TS_POSE_WINDUP);

    g_assert_cmpint(hold_until(run, 0, TS_EVENT_WINDUP), ==, 121);
    const int after_chase = thing_box(run, 0).left;
    g_assert_cmpint(after_chase, ==, GAP + 120 * FOE_SPEED);
    g_assert_cmpint(hold_until(run, 0, TS_EVENT_SHOOT), ==, TS_WINDUP_STEPS);
    hold_until(run, 0, TS_EVENT_WINDUP);
    assert_count(run, SHOOT, 15);

    g_assert_cmpint(hold_until(run, 0, TS_EVENT_WINDUP), ==, TS_WINDUP_STEPS + 40 + 90);
    g_assert_cmpint(thing_box(run, 0).left, ==, after_chase + 40 * 4 * FOE_SPEED);
}

static void test_boss_pattern(void)
{
    g_autoptr(Run) run =
        run_sketch("...#@\n", NULL,
                   TS_SKETCH_OBJECT(1, "boss", 0, 0, TS_SKETCH_SET("pattern", "Charge, charge")));
    hold(run, 0, 1);
    for (int round = 0; round < 3; round++)
        g_assert_cmpint(hold_until(run, 0, TS_EVENT_WINDUP), ==, TS_WINDUP_STEPS + 40);
    g_assert_cmpint(thing_box(run, 0).right, ==, 3 * TS_CELL);
    assert_count(run, SHOOT, 0);
}

void add_enemy_tests(void)
{
    g_test_add_func("/enemies/one-that-stands-leaves-the-state-alone", test_stand);
    g_test_add_func("/enemies/a-patrol-paces-between-walls", test_pace);
    g_test_add_func("/enemies/a-patrol-turns-at-a-drop", test_turns_at_drop);
    g_test_add_func("/enemies/a-patrol-walks-over-slopes", test_patrols_slopes);
    g_test_add_func("/enemies/a-patrol-goes-back-along-a-line-and-round-a-polygon", test_path);
    g_test_add_func("/enemies/a-wanderer-roams-its-pen", test_wander);
    g_test_add_func("/enemies/a-chaser-finds-the-way-round-walls", test_chase);
    g_test_add_func("/enemies/a-chaser-goes-round-a-shut-door", test_chase_door);
    g_test_add_func("/enemies/a-chaser-waits-until-the-hero-is-in-sight", test_sight);
    g_test_add_func("/enemies/a-shooter-signals-then-fires", test_shoot);
    g_test_add_func("/enemies/shots-end-at-walls-and-at-their-range", test_shot_ends);
    g_test_add_func("/enemies/the-blade-parries-a-shot", test_parry);
    g_test_add_func("/enemies/a-boss-signals-each-attack-of-its-pattern", test_boss);
    g_test_add_func("/enemies/a-wall-stops-a-charge-but-not-the-pattern", test_boss_pattern);
}
