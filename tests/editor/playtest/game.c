#include "editor/playtest/game.h"
#include "editor/playtest/notes.h"
#include "editor/playtest/records.h"
#include "tests/editor/playtest/suite.h"

#include <glib/gstdio.h>

static char *write_level(const char *name, const TsSketch *sketch)
{
    g_autofree char *tmx = ts_sketch_tmx(sketch);
    return ts_test_write(name, tmx);
}

static void note_message(const char *message, gpointer messages)
{
    if (messages)
        g_string_append(messages, message);
}

static TsGame *start(const char *path, GString *messages)
{
    g_autoptr(TsLevel) level = ts_level_load(path, NULL);
    return ts_game_new(level, NULL, &(TsGameOptions){TRUE, .told = note_message, .data = messages});
}

static const TsState *state_of(TsGame *game)
{
    return ts_timeline_state(ts_game_run(game)->timeline);
}

static void hold_for(TsGame *game, guint buttons, guint steps)
{
    TsRun *run = ts_game_run(game);
    ts_controls_hold(&run->controls, TS_SOURCE_KEYS, buttons);
    for (guint frame = 0; frame <= steps; frame++)
        ts_game_tick(game, run->pace.last_frame_us + (frame ? 16667 : 1));
    ts_controls_hold(&run->controls, TS_SOURCE_KEYS, 0);
}

static void finish_after(TsGame *game, guint idle_steps)
{
    hold_for(game, 0, idle_steps);
    hold_for(game, TS_BUTTON_RIGHT, 120);
    g_assert_true(ts_run_is_over(ts_game_run(game)));
}

static guint best_steps(const char *path)
{
    g_auto(TsRecords) records = ts_records_get(path);
    return records.best_steps;
}

static void keeps_the_best_of_unassisted_runs(void)
{
    g_autofree char *path = write_level("a [1] é.tmx", TS_SKETCH("@$.E\n"));
    g_autoptr(TsGame) game = start(path, NULL);
    finish_after(game, 20);
    g_assert_cmpuint(best_steps(path), ==, 43);
    ts_game_confirm(game);
    finish_after(game, 30);
    g_assert_cmpuint(best_steps(path), ==, 43);
    ts_game_confirm(game);
    ts_run_seek(ts_game_run(game), 0);
    ts_game_press(game, TS_BUTTON_RIGHT);
    finish_after(game, 0);
    g_assert_cmpuint(best_steps(path), ==, 43);
    ts_game_press(game, TS_BUTTON_JUMP);
    finish_after(game, 10);

    g_auto(TsRecords) records = ts_records_get(path);
    g_autofree char *text = ts_records_describe(&records);
    g_assert_cmpstr(text, ==, "Best time 0:00.55, best score 1");
}

static void endless_level_keeps_its_score_when_left(void)
{
    g_autofree char *path = write_level("a.tmx", TS_SKETCH("@$$.\n", "goal=none"));
    TsGame *game = start(path, NULL);
    hold_for(game, TS_BUTTON_RIGHT, 60);
    ts_game_free(game);
    g_auto(TsRecords) records = ts_records_get(path);
    g_assert_cmpint(records.best_score, ==, 2);
}

static void next_level_gets_the_items_and_is_remembered(void)
{
    g_autofree char *first = write_level("a.tmx", TS_SKETCH("@$rE\n", "next=b.tmx"));
    g_free(write_level("b.tmx", TS_SKETCH("@.R.E\n")));
    g_autoptr(TsGame) game = start(first, NULL);
    g_assert_false(ts_game_continue(game));
    finish_after(game, 0);
    ts_game_confirm(game);
    g_assert_cmpint(state_of(game)->score, ==, 1);
    g_assert_cmpuint(state_of(game)->steps, ==, 0);
    g_assert_cmpuint(ts_replay_length(ts_game_last_run(game)), ==, 23);

    g_autoptr(TsGame) later = start(first, NULL);
    g_assert_true(ts_game_continue(later));
    hold_for(later, TS_BUTTON_RIGHT, 20);
    ts_game_retry(later);
    g_assert_cmpint(state_of(later)->keys[TS_KEY_RED], ==, 1);
    finish_after(later, 0);
    ts_game_confirm(later);
    g_assert_cmpint(state_of(later)->score, ==, 0);
    g_assert_false(ts_game_continue(later));
}

static void missing_next_level_is_named(void)
{
    g_autofree char *path = write_level("a.tmx", TS_SKETCH("@.E\n", "next=gone.tmx"));
    g_autoptr(GString) messages = g_string_new(NULL);
    g_autoptr(TsGame) game = start(path, messages);
    finish_after(game, 0);
    g_string_truncate(messages, 0);
    ts_game_confirm(game);
    ts_assert_contains(messages->str, "gone.tmx");
    g_assert_cmpint(state_of(game)->outcome, ==, TS_WON);
}

static void unusable_progress_file_is_left_alone(void)
{
    static const char *const texts[] = {"[tilestep-progress]\nversion=2\n", "not a key file\n"};
    g_autofree char *path = write_level("a.tmx", TS_SKETCH("@.E\n"));
    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "tilestep", NULL);
    g_autofree char *file = g_build_filename(folder, "progress.ini", NULL);
    g_mkdir_with_parents(folder, 0700);
    for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_assert_true(g_file_set_contents(file, texts[i], -1, NULL));
        g_autoptr(GString) messages = g_string_new(NULL);
        g_autoptr(TsGame) game = start(path, messages);
        finish_after(game, 0);
        ts_assert_contains(messages->str, "Progress was not saved");
        g_autofree char *after = ts_test_read(file);
        g_assert_cmpstr(after, ==, texts[i]);
    }
}

static void idle_retry_does_not_replace_the_last_run(void)
{
    g_autofree char *path = write_level("a.tmx", TS_SKETCH("@......E\n"));
    g_autoptr(TsGame) game = start(path, NULL);
    g_assert_null(ts_game_last_run(game));
    hold_for(game, TS_BUTTON_RIGHT, 25);
    ts_game_retry(game);
    hold_for(game, 0, 5);
    g_assert_cmpuint(ts_replay_length(ts_game_last_run(game)), ==, 25);
}

static void fixed_seed_is_kept_and_zero_is_replaced(void)
{
    g_autoptr(TsLevel) fixed = ts_sketch_level(TS_SKETCH("@E\n", "seed=-5"));
    g_autoptr(TsLevel) open = ts_sketch_level(TS_SKETCH("@E\n"));
    g_assert_cmpint(ts_run_fresh_start(fixed).seed, ==, -5);
    g_assert_cmpint(ts_run_fresh_start(open).seed, !=, 0);
}

static void tells_of_no_walls_and_bad_values(void)
{
    const struct {
        const TsSketch *sketch;
        const char *note;
    } cases[] = {
        {TS_SKETCH("...\n", "goal="), "No walls were found"},
        {TS_SKETCH("@.E\n", "speed=fast"), "play.speed"},
        {TS_SKETCH("@.E\n", "speed=fast life=0"), "and 1 more problem"},
        {TS_SKETCH(".#.\n", "goal="), NULL},
        {TS_SKETCH("@.E\n"), NULL},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsLevel) level = ts_sketch_level(cases[i].sketch);
        g_autofree char *note = ts_level_note(level);
        if (cases[i].note)
            ts_assert_contains(note, cases[i].note);
        else
            g_assert_cmpstr(note, ==, NULL);
    }
}

void add_game_tests(void)
{
    g_test_add_func("/game/keeps-the-best-of-unassisted-runs", keeps_the_best_of_unassisted_runs);
    g_test_add_func("/game/endless-level-keeps-its-score-when-left",
                    endless_level_keeps_its_score_when_left);
    g_test_add_func("/game/next-level-gets-the-items-and-is-remembered",
                    next_level_gets_the_items_and_is_remembered);
    g_test_add_func("/game/missing-next-level-is-named", missing_next_level_is_named);
    g_test_add_func("/game/unusable-progress-file-is-left-alone",
                    unusable_progress_file_is_left_alone);
    g_test_add_func("/game/idle-retry-does-not-replace-the-last-run",
                    idle_retry_does_not_replace_the_last_run);
    g_test_add_func("/game/fixed-seed-is-kept-and-zero-is-replaced",
                    fixed_seed_is_kept_and_zero_is_replaced);
    g_test_add_func("/game/tells-of-no-walls-and-bad-values", tells_of_no_walls_and_bad_values);
}
