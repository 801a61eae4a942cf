#include "tests/game/sim/run.h"

#define PLATFORM "mode=platform"

static const char flat[] = "......\n"
                           "@.....\n"
                           "######\n";

/* Holds Jump for some steps and returns how high the feet got before landing. */
static int jump_height(Run *run, int held_steps)
{
    const int ground = hero_box(run).bottom, landings = run->counts[TS_EVENT_LAND];
    int highest = ground;
    for (int step = 0; run->counts[TS_EVENT_LAND] == landings; step++) {
        g_assert_cmpint(step, <, 10000);
        hold(run, step < held_steps ? JUMP : 0, 1);
        highest = MIN(highest, hero_box(run).bottom);
    }
    g_assert_cmpint(hero_box(run).bottom, ==, ground);
    return ground - highest;
}

static void test_full_jump(void)
{
    static const struct {
        const char *play;
        int height;
    } cases[] = {
        {PLATFORM, TS_CELL * 13 / 4},
        {PLATFORM " jump=1", TS_CELL},
        {PLATFORM " jump=64 gravity=1", 64 * TS_CELL},
        {PLATFORM " jump=20 gravity=2000", 20 * TS_CELL},
        {PLATFORM " jump=0.25 gravity=2000", TS_CELL / 4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Run) run = run_sketch(flat, cases[i].play);
        g_assert_cmpint(jump_height(run, 10000), ==, cases[i].height);
    }
}

static void test_short_jump(void)
{
    g_autoptr(Run) run = run_sketch(flat, PLATFORM);
    int last = 0;
    for (int held = 1; held <= 9; held += 4) {
        const int height = jump_height(run, held);
        g_assert_cmpint(height, >, last);
        last = height;
    }
    g_assert_cmpint(jump_height(run, 1), <, TS_CELL * 5 / 4);
}

static void test_held_jump(void)
{
    g_autoptr(Run) run = run_sketch(flat, PLATFORM);
    hold(run, JUMP, 200);
    assert_count(run, JUMP, 1);
}

static void test_wall_height(void)
{
    static const char rows[] = ".E\n"
                               ".#\n"
                               ".#\n"
                               "@#\n";
    g_autoptr(Run) enough = run_sketch(rows, PLATFORM " jump=3");
    hold(enough, RIGHT | JUMP, 60);
    g_assert_cmpint(enough->state->outcome, ==, TS_WON);
    g_autoptr(Run) lacking = run_sketch(rows, PLATFORM " jump=2.99");
    hold(lacking, RIGHT | JUMP, 60);
    g_assert_cmpint(hero_box(lacking).bottom, ==, 4 * TS_CELL);
}

static const char cliff[] = "@.....\n"
                            "#.....\n"
                            "#.....\n"
                            "#.....\n";

static void test_grace_after_edge(void)
{
    for (int late = TS_GRACE_STEPS; late <= TS_GRACE_STEPS + 1; late++) {
        g_autoptr(Run) run = run_sketch(cliff, PLATFORM);
        while (run->state->hero.footing == TS_ON_GROUND)
            hold(run, RIGHT, 1);
        hold(run, 0, late - 1);
        hold(run, JUMP, 1);
        assert_count(run, JUMP, late == TS_GRACE_STEPS);
    }
}

static void test_grace_before_landing(void)
{
    g_autoptr(Run) timer = run_sketch(cliff, PLATFORM);
    const int landing = hold_until(timer, RIGHT, TS_EVENT_LAND);
    for (int early = TS_GRACE_STEPS; early <= TS_GRACE_STEPS + 1; early++) {
        g_autoptr(Run) run = run_sketch(cliff, PLATFORM);
        hold(run, RIGHT, landing - early);
        hold(run, JUMP, 20);
        assert_count(run, JUMP, early == TS_GRACE_STEPS);
    }
}

static void test_ceiling(void)
{
    g_autoptr(Run) run = run_sketch("###\n"
                                    "...\n"
                                    ".@.\n",
                                    PLATFORM);
    g_assert_cmpint(jump_height(run, 100), ==, 2 * TS_CELL - BODY);
}

static void test_ceiling_corner(void)
{
    g_autoptr(Run) run = run_sketch("...\n"
                                    "#.#\n"
                                    "...\n"
                                    ".@.\n",
                                    PLATFORM);
    hold(run, RIGHT, 2);
    g_assert_cmpint(jump_height(run, 100), >, 2 * TS_CELL);
}

static void test_ledge(void)
{
    g_autoptr(Run) run = run_sketch("...\n"
                                    "===\n"
                                    ".@.\n",
                                    PLATFORM);
    hold_until(run, JUMP, TS_EVENT_LAND);
    g_assert_cmpint(hero_box(run).bottom, ==, TS_CELL);
    hold(run, DOWN, 10);
    g_assert_cmpint(hero_box(run).bottom, ==, TS_CELL);
    hold_until(run, DOWN | JUMP, TS_EVENT_LAND);
    g_assert_cmpint(hero_box(run).bottom, ==, 3 * TS_CELL);
}

static void test_warp_under_ledge(void)
{
    g_autoptr(Run) run = run_sketch(
        "@.\n=.\n..\n", PLATFORM,
        TS_SKETCH_OBJECT(1, "warp", 0, 1, TS_SKETCH_SET("to_x", "1") TS_SKETCH_SET("to_y", "2")));
    g_assert_cmpint(hold_until(run, DOWN | JUMP, TS_EVENT_WARP), ==, 1);
}

static const char shaft[] = "...\n"
                            "#H#\n"
                            ".H.\n"
                            "@H.\n"
                            "===\n"
                            "...\n";

static void test_ladder(void)
{
    g_autoptr(Run) run = run_sketch(shaft, PLATFORM);
    hold(run, RIGHT, 8);
    hold(run, UP, 4);
    hold(run, 0, 30);
    g_assert_cmpint(hero_box(run).bottom, ==, 4 * TS_CELL - 4 * 256);
    g_assert_cmpint(ts_hero_look(run->world, run->state).pose, ==, TS_POSE_CLIMB);
    hold(run, UP, 100);
    g_assert_cmpint(hero_box(run).bottom, ==, TS_CELL);
    g_assert_cmpint(run->state->hero.footing, ==, TS_ON_GROUND);
    hold(run, DOWN, 100);
    g_assert_cmpint(hero_box(run).bottom, ==, 4 * TS_CELL);
    g_assert_cmpint(run->state->hero.footing, ==, TS_ON_GROUND);
}

static void test_jump_from_ladder(void)
{
    g_autoptr(Run) run = run_sketch(shaft, PLATFORM " jump=1");
    hold(run, RIGHT, 10);
    hold(run, UP, 4);
    const int feet = hero_box(run).bottom;
    hold(run, JUMP, 1);
    while (run->state->hero.fall < 0)
        hold(run, JUMP, 1);
    g_assert_cmpint(hero_box(run).bottom, ==, feet - TS_CELL);
}

static void test_slopes(void)
{
    static const char *const plays[] = {PLATFORM, PLATFORM " speed=0.5", PLATFORM " speed=30"};
    for (size_t i = 0; i < G_N_ELEMENTS(plays); i++) {
        g_autoptr(Run) run = run_sketch(".........\n"
                                        ".../#\\...\n"
                                        "@./###\\..\n",
                                        plays[i]);
        const int speed = run->world->rooms[0].rules.speed;
        int highest = INT_MAX;
        for (int x = GAP; x + speed + BODY <= 9 * TS_CELL; x += speed) {
            hold(run, RIGHT, 1);
            g_assert_cmpint(hero_box(run).left, ==, x + speed);
            g_assert_cmpint(run->state->hero.footing, ==, TS_ON_GROUND);
            highest = MIN(highest, hero_box(run).bottom);
        }
        g_assert_cmpint(highest, ==, TS_CELL);
        g_assert_cmpint(hero_box(run).bottom, ==, 3 * TS_CELL);
    }
}

static void test_steep_slope(void)
{
    g_autoptr(Run) run = run_sketch(
        flat, PLATFORM,
        "<object type='block' x='48' y='32'><polygon points='0,0 4,-32 16,0'/></object>");
    hold(run, RIGHT, 200);
    assert_corner(hero_box(run), 3 * TS_CELL - BODY, 2 * TS_CELL - BODY);
}

static void test_solid_enemy_on_the_head(void)
{
    g_autoptr(Run) run = run_sketch("#.#\n#.#\n#@#\n", PLATFORM,
                                    TS_SKETCH_OBJECT(1, "enemy", 1, 0,
                                                     TS_SKETCH_SET("solid", "true")
                                                         TS_SKETCH_SET("behavior", "patrol")));
    const int enemy = find_thing(run, TS_CLASS_ENEMY);
    hold(run, 0, 40);
    g_assert_cmpint(thing_box(run, enemy).bottom, ==, 3 * TS_CELL);
    assert_count(run, HURT, 1);
}

static void test_stomp(void)
{
    static const char *const levels[] = {"@\n.\n.\ne\n", "@\n.\n.\nS\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(levels); i++) {
        g_autoptr(Run) run = run_sketch(levels[i], PLATFORM);
        hold_until(run, 0, TS_EVENT_STOMP);
        assert_count(run, DEFEAT, 1);
        assert_count(run, HURT, 0);
        const int feet = hero_box(run).bottom;
        hold(run, JUMP, 19);
        g_assert_cmpint(feet - hero_box(run).bottom, >, 2 * TS_CELL);
        g_assert_cmpint(feet - hero_box(run).bottom, <=, run->world->rooms[0].rules.jump_height);
    }
}

static void test_side_touch(void)
{
    g_autoptr(Run) run = run_sketch("..@.e\n", PLATFORM);
    hold_until(run, RIGHT, TS_EVENT_HURT);
    const TsArea hurt = hero_box(run);
    hold(run, RIGHT, TS_KNOCK_STEPS);
    assert_corner(hero_box(run), hurt.left - TS_KNOCK_STEPS * SPEED, hurt.top);
}

void add_platform_tests(void)
{
    g_test_add_func("/platform/a-full-jump-rises-exactly-play-jump", test_full_jump);
    g_test_add_func("/platform/height-follows-the-press", test_short_jump);
    g_test_add_func("/platform/holding-jump-jumps-once", test_held_jump);
    g_test_add_func("/platform/a-wall-is-cleared-only-by-a-jump-as-high", test_wall_height);
    g_test_add_func("/platform/a-jump-works-just-after-an-edge", test_grace_after_edge);
    g_test_add_func("/platform/a-jump-pressed-just-before-landing-waits",
                    test_grace_before_landing);
    g_test_add_func("/platform/a-ceiling-ends-a-jump", test_ceiling);
    g_test_add_func("/platform/a-jump-is-nudged-into-a-gap", test_ceiling_corner);
    g_test_add_func("/platform/ledges-bear-from-above-until-down-and-jump", test_ledge);
    g_test_add_func("/platform/dropping-through-a-ledge-enters-a-warp-below",
                    test_warp_under_ledge);
    g_test_add_func("/platform/ladders-lead-through-a-floor-and-back", test_ladder);
    g_test_add_func("/platform/a-jump-from-a-ladder-is-a-full-one", test_jump_from_ladder);
    g_test_add_func("/platform/slopes-are-run-over-without-leaving-the-ground", test_slopes);
    g_test_add_func("/platform/a-very-steep-slope-is-a-wall", test_steep_slope);
    g_test_add_func("/platform/landing-on-an-enemy-beats-it-and-bounces", test_stomp);
    g_test_add_func("/platform/a-solid-enemy-cannot-rest-on-the-hero",
                    test_solid_enemy_on_the_head);
    g_test_add_func("/platform/an-enemys-side-hurts-and-pushes-sideways", test_side_touch);
}
