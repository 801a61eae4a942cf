/* Work is never lost: not to a kill, a broken file, a change on disk or a careless close. */
#include "tests/window/maps.h"

#include <glib/gstdio.h>

static gboolean has_draft(void)
{
    g_autofree char *folder = g_build_filename(g_get_user_state_dir(), "tilestep", NULL);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return FALSE;
    g_autoptr(GPtrArray) drafts = ts_test_find_files(folder, ".draft");
    return drafts->len > 0;
}

static void test_work_survives_a_broken_file_and_a_kill(void)
{
    g_autofree char *path = ts_write_small_map("small.tmx", "");
    g_autofree char *original = ts_test_read(path);
    g_autofree char *broken = ts_test_write("broken.tmx", "<map>\n<layer></map>");
    g_autoptr(TsDrive) drive = ts_drive_start("small.tmx");
    ts_drive_click_cell(drive, 1, 2, 2);

    ts_drive_keys(drive, "ctrl+o");
    ts_drive_choose_file(drive, broken);
    ts_drive_wait(drive, "*broken.tmx:2:*");
    ts_drive_click(drive, "Close");
    ts_drive_wait(drive, "• small.tmx — Tilestep");

    ts_drive_until(drive, has_draft());
    ts_drive_kill_and_restart(drive);
    g_autofree char *untouched = ts_test_read(path);
    g_assert_cmpstr(untouched, ==, original);
    ts_drive_click(drive, "Recover");
    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    g_assert_cmpuint(ts_gid_at(map, "Floor", 2, 2), ==, 1);
    ts_drive_until(drive, !has_draft());
}

static void test_questions_come_before_any_loss(void)
{
    g_autofree char *path = ts_write_small_map("small.tmx", "");
    g_autofree char *sheet = ts_test_path("tiles.png"), *moved = ts_test_path("art/tiles.png");
    g_assert_no_errno(g_rename(sheet, moved));
    g_autoptr(TsDrive) drive = ts_drive_start("small.tmx");
    ts_drive_wait(drive, "“tiles.png” is missing");
    ts_drive_click(drive, "Locate…");
    ts_drive_choose_file(drive, moved);
    ts_drive_wait_gone(drive, "* is missing");

    g_free(ts_write_small_map("small.tmx", "<object id='1' name='theirs' x='0' y='0'/>"));
    ts_drive_click(drive, "Keep Mine");
    ts_drive_until(drive, ts_drive_wait(drive, "TsWindow")->focused);
    ts_drive_keys(drive, "alt+F4");
    ts_drive_click(drive, "Cancel");
    ts_drive_until(drive, ts_drive_wait(drive, "TsWindow")->focused);
    ts_drive_keys(drive, "alt+F4");
    ts_drive_wait(drive, "Save Changes?");
    ts_drive_click(drive, "Save");
    ts_drive_wait(drive, "Replace the Other Version?");
    ts_drive_wait_file(drive, path, "theirs");
    ts_drive_click(drive, "Replace");
    ts_drive_wait_exit(drive);
    g_autofree char *saved = ts_test_read(path);
    ts_assert_contains(saved, "art/tiles.png");
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/window/work-survives-a-broken-file-and-a-kill",
                    test_work_survives_a_broken_file_and_a_kill);
    g_test_add_func("/window/locating-reloading-and-closing-ask-first",
                    test_questions_come_before_any_loss);
    return g_test_run();
}
