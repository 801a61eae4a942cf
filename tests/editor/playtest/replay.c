#include "tests/editor/playtest/suite.h"

#define HEAD "tilestep-replay 1\nrules 1\nseed 1\n"

static void is_readable_text(void)
{
    const TsStart start = {-7, true, {1, {4608, -512}}, {true, 2, 15, {[TS_KEY_RED] = 3}}};
    g_autoptr(TsReplay) replay = ts_replay_new(&start);
    replay->rules = 1;
    static const guint8 buttons[] = {0, 0, TS_BUTTON_RIGHT, TS_BUTTON_RIGHT | TS_BUTTON_JUMP};
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++)
        ts_replay_append(replay, (TsInput){buttons[i]});
    g_autofree char *text = ts_replay_to_text(replay);
    g_assert_cmpstr(text, ==,
                    "tilestep-replay 1\nrules 1\nseed -7\nstart 1 4608 -512\nsword\nhearts 2\n"
                    "score 15\nkeys red 3\n2\n1 right\n1 right jump\nend 4\n");
    g_autoptr(TsReplay) again = ts_replay_parse(text, strlen(text), "a", NULL);
    g_autofree char *text_again = ts_replay_to_text(again);
    g_assert_cmpstr(text_again, ==, text);
}

static void survives_a_file(void)
{
    g_autoptr(TsReplay) replay = random_replay(5, 5000);
    g_autofree char *path = ts_test_path("a.replay");
    g_assert_true(ts_replay_save(replay, path, NULL));
    g_autoptr(TsReplay) again = ts_replay_load(path, NULL);
    g_assert_cmpmem(again->inputs->data, again->inputs->len, replay->inputs->data, 5000);
}

static void takes_comments_and_any_line_ends(void)
{
    static const char text[] =
        "\xef\xbb\xbf# from a tester\r\ntilestep-replay 1\r\nrules 1\r\n\r\nseed 3\r\n"
        " 5\tleft # hurry\r\nend 5";
    g_autoptr(TsReplay) replay = ts_replay_parse(text, sizeof text - 1, "a", NULL);
    g_assert_cmpuint(ts_replay_length(replay), ==, 5);
    g_assert_cmpuint(ts_replay_input(replay, 4).buttons, ==, TS_BUTTON_LEFT);
}

static void names_the_line_and_cause_of_damage(void)
{
    static const struct {
        const char *text;
        guint line;
        const char *cause;
    } cases[] = {
        {"", 1, "cut short"},
        {"<?xml version='1.0'?>", 1, "Not a replay"},
        {"\x89PNG\r\n", 1, "Not a replay"},
        {"tilestep-replay 2\n", 1, "newer Tilestep"},
        {HEAD "3 right\n", 4, "cut short"},
        {HEAD "3 rigth\nend 3\n", 4, "“rigth” is not left"},
        {HEAD "0 right\nend 0\n", 4, "whole number from 1"},
        {HEAD "3 right\nend 4\n", 5, "add up to 3 steps, not 4"},
        {HEAD "end 0\n1 left\n", 5, "more after"},
        {HEAD "2000000000 left\n", 4, "at most 24 hours"},
        {HEAD "start 0 1\n", 4, "start MAP X Y"},
        {HEAD "keys pink 1\n", 4, "no key colour “pink”"},
        {HEAD "<<<<<<< HEAD\n", 4, "cannot begin with"},
        {HEAD "1 \xff\n", 4, "not text"},
        {"tilestep-replay 1\nrules 1\nend 0\n", 3, "no “seed” line"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(ts_replay_parse(cases[i].text, strlen(cases[i].text), "a.replay", &error));
        ts_assert_contains(error->message, cases[i].cause);
        g_assert_cmpuint(ts_error_place(error).line, ==, cases[i].line);
    }
}

static void is_found_beside_its_map(void)
{
    static const char *const names[] = {"cave.replay", "cave.fast.replay", "cavern.replay",
                                        "cave.txt"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        g_free(ts_test_write(names[i], ""));
    g_autofree char *map = ts_test_path("cave.tmx");
    g_autoptr(GPtrArray) paths = ts_replay_find_beside(map);
    g_assert_cmpuint(paths->len, ==, 2);
    g_assert_true(g_str_has_suffix(paths->pdata[0], "/cave.fast.replay"));
    g_assert_true(g_str_has_suffix(paths->pdata[1], "/cave.replay"));
}

static void start_leaves_a_wall_or_a_lost_map(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@.##.E\n"));
    const TsWorld *world = ts_level_world(level);
    g_autoptr(TsReplay) replay = ts_replay_new(&(TsStart){1, true, {0, {3 * TS_CELL + 512, 512}}});
    g_autofree TsState *moved = ts_replay_begin(replay, level);
    g_assert_cmpint(ts_cell_of(ts_area_centre(ts_hero_box(world, moved)).x), ==, 4);

    replay->start.place.room = 3;
    g_autofree TsState *home = ts_replay_begin(replay, level);
    g_assert_cmpint(home->hero.corner.x, ==, world->start.corner.x);
}

static void command_says_how_the_run_ended(void)
{
    static const struct {
        const char *replay;
        int status;
        const char *out, *err;
    } cases[] = {
        {HEAD "60 right\nend 60\n", 0, "a.replay: won after 0:00.38 at (2, 0), with a score of 1\n",
         ""},
        {HEAD "11 right\nend 11\n", 1, "stopped short after 0:00.18 at (1, 0)", ""},
        {HEAD "6 rihgt\n", 1, "", "a.replay:4:1: “rihgt”"},
        {"tilestep-replay 1\nrules 999\nseed 1\n60 right\nend 60\n", 0, "won",
         "version 999 of the rules"},
    };
    g_autofree char *tmx = ts_sketch_tmx(TS_SKETCH("@$.E\n"));
    g_free(ts_test_write("a.tmx", tmx));
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_free(ts_test_write("a.replay", cases[i].replay));
        g_autoptr(TsTestRun) run = ts_test_cli("replay", "a.tmx", "a.replay");
        ts_assert_contains(run->out, cases[i].out);
        ts_assert_contains(run->err, cases[i].err);
        g_assert_cmpint(run->status, ==, cases[i].status);
    }
    g_autoptr(TsTestRun) missing = ts_test_cli("replay", "a.tmx", "none.replay");
    g_assert_cmpint(missing->status, ==, 2);
}

void add_replay_tests(void)
{
    g_test_add_func("/replay/is-readable-text", is_readable_text);
    g_test_add_func("/replay/survives-a-file", survives_a_file);
    g_test_add_func("/replay/takes-comments-and-any-line-ends", takes_comments_and_any_line_ends);
    g_test_add_func("/replay/names-the-line-and-cause-of-damage",
                    names_the_line_and_cause_of_damage);
    g_test_add_func("/replay/is-found-beside-its-map", is_found_beside_its_map);
    g_test_add_func("/replay/start-leaves-a-wall-or-a-lost-map", start_leaves_a_wall_or_a_lost_map);
    g_test_add_func("/replay/command-says-how-the-run-ended", command_says_how_the_run_ended);
}
