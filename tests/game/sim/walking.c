#include "tests/game/sim/run.h"

static const char field[] = ".......\n"
                            ".......\n"
                            "...@...\n"
                            ".......\n"
                            ".......\n";

static void test_speed(void)
{
    g_autoptr(Run) run = run_sketch(field);
    assert_corner(hero_box(run), 3 * TS_CELL + GAP, 2 * TS_CELL + GAP);
    hold(run, RIGHT, 16);
    assert_corner(hero_box(run), 3 * TS_CELL + GAP + TS_CELL * 3 / 2, 2 * TS_CELL + GAP);
}

static void test_diagonal(void)
{
    g_autoptr(Run) run = run_sketch(field);
    hold(run, RIGHT | UP, 10);
    assert_corner(hero_box(run), 3 * TS_CELL + GAP + 2710, 2 * TS_CELL + GAP - 2710);
    g_assert_cmpint(ts_vec_length((TsVec){2710, 2710}), <=, 10 * SPEED);
}

static void test_opposites(void)
{
    g_autoptr(Run) run = run_sketch(field);
    hold(run, LEFT | RIGHT | DOWN, 1);
    assert_corner(hero_box(run), 3 * TS_CELL + GAP, 2 * TS_CELL + GAP + SPEED);
}

static void test_facing(void)
{
    g_autoptr(Run) run = run_sketch(field);
    hold(run, UP, 1);
    hold(run, UP | LEFT, 1);
    g_assert_cmpint(ts_hero_look(run->world, run->state).facing, ==, TS_FACING_UP);
    g_assert_cmpint(ts_hero_look(run->world, run->state).pose, ==, TS_POSE_WALK);
    hold(run, LEFT, 1);
    hold(run, 0, 5);
    g_assert_cmpint(ts_hero_look(run->world, run->state).facing, ==, TS_FACING_LEFT);
    g_assert_cmpint(ts_hero_look(run->world, run->state).pose, ==, TS_POSE_STAND);
}

static void test_edges(void)
{
    g_autoptr(Run) run = run_sketch(field);
    hold(run, LEFT | UP, 100);
    assert_corner(hero_box(run), 0, 0);
    hold(run, RIGHT | DOWN, 200);
    assert_corner(hero_box(run), 7 * TS_CELL - BODY, 5 * TS_CELL - BODY);
}

static void test_slides(void)
{
    g_autoptr(Run) run = run_sketch("#####\n"
                                    "@...#\n"
                                    "....#\n");
    hold(run, RIGHT | UP, 10);
    assert_corner(hero_box(run), GAP + 2710, TS_CELL);
    hold(run, RIGHT | UP, 100);
    assert_corner(hero_box(run), 4 * TS_CELL - BODY, TS_CELL);
}

static void test_nudge(void)
{
    static const char rows[] = "..#..\n"
                               "@....\n"
                               "..#..\n";
    g_autoptr(Run) near = run_sketch(rows);
    hold(near, DOWN, 5);
    hold(near, RIGHT, 60);
    g_assert_cmpint(hero_box(near).right, ==, 5 * TS_CELL);

    g_autoptr(Run) far = run_sketch(rows);
    hold(far, DOWN, 6);
    hold(far, RIGHT, 60);
    assert_corner(hero_box(far), 2 * TS_CELL - BODY, TS_CELL + GAP + 6 * SPEED);
}

static void test_thin_wall(void)
{
    static const char *const walls[] = {
        "<object type='block' x='80' y='0'><polyline points='0,0 0,80'/></object>",
        "<object type='block' x='80' y='0' width='0.1' height='80'/>",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(walls); i++) {
        g_autoptr(Run) run = run_sketch(field, "speed=120", walls[i]);
        hold(run, RIGHT, 10);
        assert_corner(hero_box(run), 5 * TS_CELL - BODY, 2 * TS_CELL + GAP);
    }
}

static void test_fast_pickup(void)
{
    g_autoptr(Run) run = run_sketch("@$$$$$$.\n", "speed=120");
    hold(run, RIGHT, 4);
    g_assert_cmpint(run->state->score, ==, 6);
}

static void test_slant(void)
{
    g_autoptr(Run) run = run_sketch(".....\n"
                                    "..../\n"
                                    ".../#\n"
                                    "@./##\n");
    TsArea before = hero_box(run);
    for (int step = 0; step < 120; step++) {
        hold(run, RIGHT, 1);
        const TsVec moved = ts_vec_between(ts_area_corner(before), run->state->hero.corner);
        g_assert_cmpint(ts_vec_length(moved), <=, SPEED);
        before = hero_box(run);
    }
    g_assert_cmpint(before.right, ==, 5 * TS_CELL);
    g_assert_cmpint(before.bottom, <=, TS_CELL);
}

static void test_wedge(void)
{
    g_autoptr(Run) run = run_sketch(
        field, NULL,
        "<object type='block' x='64' y='0'><polyline points='0,0 40,40 0,80'/></object>");
    hold(run, RIGHT, 60);
    const TsArea rest = hero_box(run);
    hold(run, RIGHT, 1);
    assert_corner(hero_box(run), rest.left, rest.top);
    g_assert_cmpint(rest.right, ==, 6 * TS_CELL + GAP);
}

static void test_isometric(void)
{
    g_autoptr(Run) run = run_sketch(field, .isometric = true);
    const cairo_matrix_t matrix = ts_level_matrix(run->level, 0);
    const TsVec start = run->state->hero.corner;
    hold(run, RIGHT, 10);
    TsPoint moved = {run->state->hero.corner.x - start.x, run->state->hero.corner.y - start.y};
    g_assert_cmpfloat(moved.x, ==, 2710);
    cairo_matrix_transform_distance(&matrix, &moved.x, &moved.y);
    g_assert_cmpfloat(moved.x, >, 0);
    g_assert_cmpfloat(moved.y, ==, 0);
    g_assert_cmpint(run->state->hero.facing, ==, TS_FACING_RIGHT);
}

void add_walking_tests(void)
{
    g_test_add_func("/walking/covers-play-speed-cells-a-second", test_speed);
    g_test_add_func("/walking/diagonals-are-no-faster", test_diagonal);
    g_test_add_func("/walking/opposite-keys-cancel-and-leave-the-rest", test_opposites);
    g_test_add_func("/walking/facing-is-kept-on-diagonals-and-when-standing", test_facing);
    g_test_add_func("/walking/the-maps-edges-are-solid", test_edges);
    g_test_add_func("/walking/slides-along-walls-and-stops-in-corners", test_slides);
    g_test_add_func("/walking/is-nudged-into-a-near-gap-only", test_nudge);
    g_test_add_func("/walking/top-speed-stops-at-a-thin-wall", test_thin_wall);
    g_test_add_func("/walking/top-speed-skips-no-pickup", test_fast_pickup);
    g_test_add_func("/walking/follows-a-slanted-wall-at-no-more-than-its-speed", test_slant);
    g_test_add_func("/walking/comes-to-rest-in-a-wedge", test_wedge);
    g_test_add_func("/walking/keys-keep-screen-directions-on-an-isometric-grid", test_isometric);
}
