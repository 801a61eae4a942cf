/* The solver in the window: its verdict follows the edits, and a click shows the cause or the run.
 */
#include "tests/game/level/sketch.h"
#include "tests/window/drive.h"

static guint32 pixel_in(TsDrive *drive, int x, int y)
{
    const TsCell at = ts_drive_cell(drive, x, y);
    return ts_desktop_pixel(ts_drive_desktop(drive), at.x, at.y);
}

static void test_verdict_follows_edits(void)
{
    g_autofree char *tmx = ts_sketch_tmx(TS_SKETCH(".Y.y.@.Y..y.YE\n"
                                                   "##############\n"));
    g_autofree char *path = ts_test_write("hall.tmx", tmx);
    g_autoptr(TsDrive) drive = ts_drive_start(path);
    ts_drive_wait(drive, "with 1 trap");
    const guint32 plain = pixel_in(drive, 6, 0);

    ts_drive_keys(drive, "e");
    ts_drive_click_cell(drive, 1, 3, 0);
    ts_drive_click(drive, "Impossible");
    ts_drive_wait(drive, "Always Shade *");
    ts_drive_wait(drive, "The gold key at (10, 0) is behind the gold door at (7, 0)*it.");
    ts_drive_keys(drive, "Escape");
    ts_drive_wait_gone(drive, "Always Shade *");
    ts_drive_until(drive, pixel_in(drive, 6, 0) != plain);
    g_assert_cmphex(pixel_in(drive, 9, 0), ==, plain);

    ts_drive_keys(drive, "ctrl+z");
    ts_drive_wait(drive, "Beatable");
    ts_drive_click(drive, "Verdict Details");
    ts_drive_wait(drive, "A key spent on the gold door at (1, 0) can leave*");
    ts_drive_click(drive, "Show the Trap");
    ts_drive_wait_gone(drive, "Show the Trap");
    ts_drive_click(drive, "Beatable");
    ts_drive_wait_gone(drive, "TsCanvas");
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/verdict/follows-the-edits-and-shows-the-cause-or-the-run",
                    test_verdict_follows_edits);
    return g_test_run();
}
