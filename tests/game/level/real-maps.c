/* Other people's maps, as they are and with only a tilestep.ini. */
#include "tests/game/level/fixture.h"

/* Copies the files of a corpus folder that have these endings to below a new tilestep.ini. A link
 * will not do: GTest's clean-up follows it and empties the folder that it leads to. */
static bool copy_corpus(const char *folder, const char *const *endings, const char *ini)
{
    const char *corpus = ts_test_need_corpus();
    if (!corpus)
        return false;
    g_autofree char *source = g_build_filename(corpus, folder, NULL);
    for (; *endings; endings++) {
        g_autoptr(GPtrArray) paths = ts_test_find_files(source, *endings);
        for (guint i = 0; i < paths->len; i++) {
            const char *path = paths->pdata[i];
            g_autofree char *name = g_build_filename("theirs", path + strlen(source), NULL);
            g_autofree char *text = ts_test_read(path);
            write_file(name, text);
        }
    }
    write_file("tilestep.ini", ini);
    return true;
}

/* Returns how far from the start the hero got. */
static int stroll(Run *run)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    const TsVec start = run->state->hero.corner;
    int furthest = 0;
    for (int leg = 0; leg < 40; leg++) {
        hold(run, g_rand_int_range(rand, 0, 64), 20);
        g_assert_true(is_free(run, hero_box(run)));
        furthest = MAX(furthest, ts_vec_length(ts_vec_between(start, run->state->hero.corner)));
    }
    return furthest;
}

static void test_as_they_are(void)
{
    const char *corpus = ts_test_need_corpus();
    if (!corpus)
        return;
    g_autoptr(GPtrArray) paths = ts_test_find_files(corpus, ".tmx");
    int played = 0, walled = 0;
    for (guint i = 0; i < paths->len; i++) {
        const char *path = paths->pdata[i];
        g_autoptr(GError) error = NULL;
        g_autoptr(TsLevel) level = ts_level_load(path, &error);
        if (g_error_matches(error, TS_LEVEL_ERROR, TS_LEVEL_ERROR_GRID))
            continue;
        g_assert_no_error(error);
        g_autoptr(Run) run = run_level(ts_level_ref(level));
        const bool is_game = strstr(path, "tuxemon/maps/") || strstr(path, "themanaworld/maps/");
        if (!is_game && !is_free(run, hero_box(run)))
            continue;
        if (stroll(run) < TS_CELL && is_game)
            g_test_fail_printf("the hero cannot leave the start of %s", path);
        played++;
        walled += is_game && ts_level_has_walls(level, 0);
    }
    g_assert_cmpint(played, >=, 130);
    g_assert_cmpint(walled, >=, 34);
}

static void test_warps(void)
{
    static const char *const files[] = {"012-3.tmx", "012-4.tmx", ".tsx", NULL};
    if (!copy_corpus("themanaworld", files,
                     "[properties]\ndest_map=map\ndest_x=to_x\ndest_y=to_y\n"))
        return;
    g_autoptr(Run) run = run_level(load_file("theirs/maps/012-4.tmx"));
    g_assert_cmpint(run->world->room_count, ==, 2);

    /* Its first warp is at cell (193, 58), and leads to the other map. */
    const TsThing *warp = &run->world->things[0];
    assert_corner(warp->box, 193 * TS_CELL, 58 * TS_CELL);
    TsStart start = {.placed = true};
    g_assert_true(
        ts_level_place_hero(run->level, 0, ts_area_centre(ts_area_of_cell(193, 57)), &start.place));
    ts_state_init(run->world, run->state, &start);
    hold_until(run, DOWN, TS_EVENT_WARP);
    g_assert_true(g_str_has_suffix(ts_level_path(run->level, run->state->room), "/012-3.tmx"));
    assert_corner(hero_box(run), 448 * TS_CELL + GAP, 62 * TS_CELL + GAP);
}

static void test_large_hero(void)
{
    static const char *const files[] = {"sandbox.tmx", ".tsx", ".tx", NULL};
    if (!copy_corpus("tiled/examples/sticker-knight", files,
                     "[play]\nmode=platform\ngoal=exit\nspeed=16\ngravity=110\njump=9\n"))
        return;
    g_autoptr(Run) run = run_level(load_file("theirs/map/sandbox.tmx"));
    assert_problems(run->level, "");
    g_assert_cmpint(run->world->hero_size.x, ==, 3 * TS_CELL + BODY);
    g_assert_cmpint(run->world->hero_size.y, ==, 4 * TS_CELL + BODY);
    hold_until(run, 0, TS_EVENT_LAND);
    g_assert_cmpint(hero_box(run).bottom, ==, 991 * TS_CELL / 32);

    /* Takes the first diamond, leaps onto the high ground, and bounds on to the castle. */
    hold(run, RIGHT, 20);
    hold_until(run, RIGHT | JUMP, TS_EVENT_LAND);
    g_assert_cmpint(hero_box(run).bottom, ==, 735 * TS_CELL / 32);
    for (int leg = 0; leg < 20; leg++) {
        hold(run, RIGHT, 10);
        hold(run, RIGHT | JUMP, 30);
    }
    g_assert_cmpint(run->state->outcome, ==, TS_WON);
    g_assert_cmpint(run->state->score, >, 0);
}

void add_real_map_tests(void)
{
    g_test_add_func("/real-maps/can-be-walked-as-they-are", test_as_they_are);
    g_test_add_func("/real-maps/the-mana-worlds-warps-work-with-an-ini", test_warps);
    g_test_add_func("/real-maps/sticker-knight-is-won-as-a-platform-game-with-an-ini",
                    test_large_hero);
}
