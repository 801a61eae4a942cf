/* Play in the real program: the editor's F5, the play-test loop, and the player's window. */
#include "game/solve/replay.h"
#include "tests/game/level/sketch.h"
#include "tests/window/drive.h"

static void write_level(void)
{
    g_autofree char *tmx = ts_sketch_tmx(TS_SKETCH("#######\n#@.$.E#\n#.....#\n#######\n"));
    g_free(ts_test_write("a.tmx", tmx));
}

static void hold_until_won(TsDrive *drive, const char *key)
{
    ts_drive_send(drive, "keydown %s", key);
    ts_drive_wait(drive, "Won*");
    ts_drive_send(drive, "keyup %s", key);
}

static TsReplay *save_run(TsDrive *drive, const char *name)
{
    g_autofree char *path = ts_test_path(name);
    ts_drive_keys(drive, "F4");
    ts_drive_choose_file(drive, path);
    ts_drive_wait_file(drive, path, "\nend ");
    return ts_replay_load(path, NULL);
}

static guint all_buttons(const TsReplay *replay)
{
    guint buttons = 0;
    for (guint step = 0; step < ts_replay_length(replay); step++)
        buttons |= ts_replay_input(replay, step).buttons;
    return buttons;
}

static void run_is_rewound_taken_over_and_resumed(void)
{
    write_level();
    g_autoptr(TsDrive) drive = ts_drive_start("a.tmx");
    ts_drive_wait(drive, "TsCanvas");
    ts_drive_keys(drive, "F5");
    ts_drive_wait(drive, "TsGameScreen");
    ts_drive_until(drive, g_strcmp0(ts_drive_wait(drive, "play-clock")->text, "0:00.20") > 0);
    ts_drive_keys(drive, "Delete");
    hold_until_won(drive, "d");

    ts_drive_send(drive, "keydown BackSpace");
    ts_drive_wait(drive, "0:00.00");
    ts_drive_send(drive, "keyup BackSpace");
    ts_drive_keys(drive, "period period period comma");
    ts_drive_wait(drive, "0:00.03");
    hold_until_won(drive, "Right");
    ts_drive_keys(drive, "Escape");
    ts_drive_wait_gone(drive, "TsGameScreen");
    g_assert_nonnull(ts_drive_find(drive, "TsCanvas"));

    ts_drive_keys(drive, "ctrl+F5");
    ts_drive_wait(drive, "TsGameScreen");
    ts_drive_keys(drive, "p");
    ts_drive_wait(drive, "Won*");
    g_autoptr(TsReplay) replay = save_run(drive, "a.replay");
    g_assert_cmpuint(all_buttons(replay), ==, TS_BUTTON_RIGHT);
    g_autoptr(TsTestRun) check = ts_test_cli("replay", "a.tmx", "a.replay");
    g_assert_cmpint(check->status, ==, 0);
}

static void player_rebinds_uses_the_pad_and_picks_a_sample(void)
{
    write_level();
    g_autoptr(TsDrive) drive = ts_drive_start("--play", "a.tmx");
    ts_drive_click(drive, "Controls and Sound (F2)");
    /* The window manager may still be placing the dialog. */
    ts_drive_until(
        drive, (ts_drive_click(drive, "Key 1 for Right"), ts_drive_find(drive, "Press a key*")));
    g_autofree char *paused_at = g_strdup(ts_drive_wait(drive, "play-clock")->text);
    ts_drive_keys(drive, "l");
    ts_drive_wait(drive, "L");
    ts_drive_keys(drive, "Escape");
    ts_drive_wait_gone(drive, "Key 1 for Right");
    g_assert_cmpstr(ts_drive_wait(drive, "play-clock")->text, ==, paused_at);
    hold_until_won(drive, "l");
    g_autofree char *progress =
        g_build_filename(g_get_user_data_dir(), "tilestep", "progress.ini", NULL);
    ts_drive_wait_file(drive, progress, "best-score=1");

    ts_drive_keys(drive, "r");
    ts_drive_wait_gone(drive, "Won*");
    ts_drive_click(drive, "On-Screen Pad");
    const TsCell stick = ts_drive_locate(drive, "Move");
    ts_drive_send(drive, "mousemove %d %d mousedown 1", stick.x + 50, stick.y);
    ts_drive_wait(drive, "Won*");
    ts_drive_send(drive, "mouseup 1");

    ts_drive_click(drive, "Choose Another Game");
    ts_drive_wait(drive, "Jump course");
    ts_drive_keys(drive, "Right Right Return");
    ts_drive_wait(drive, "TsGameScreen");
    g_assert_nonnull(ts_drive_find(drive, "Meadow"));
    ts_drive_keys(drive, "F11");
    ts_drive_wait_gone(drive, "TsPlayBar");
    ts_drive_keys(drive, "Escape");
    ts_drive_wait(drive, "TsPlayBar");
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/play/run-is-rewound-taken-over-and-resumed",
                    run_is_rewound_taken_over_and_resumed);
    g_test_add_func("/play/player-rebinds-uses-the-pad-and-picks-a-sample",
                    player_rebinds_uses_the_pad_and_picks_a_sample);
    return g_test_run();
}
