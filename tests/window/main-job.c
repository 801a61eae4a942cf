/* The editor's main job, from the start page to a won level. */
#include "tests/window/maps.h"

static guint count_objects(const TsMap *map, const char *class_name)
{
    const TsLayer *layer = ts_layer_called(map, "Objects");
    guint count = 0;
    for (guint i = 0; i < layer->object_count; i++)
        count += g_str_equal(ts_layer_object(layer, i)->class_name, class_name);
    return count;
}

static void paint(TsDrive *drive)
{
    ts_drive_click(drive, "New Top-Down Level");
    ts_drive_click(drive, "Crate *");
    ts_drive_drag(drive, 1, ts_drive_cell(drive, 3, 5), ts_drive_cell(drive, 20, 5));
    ts_drive_keys(drive, "e");
    ts_drive_click_cell(drive, 1, 10, 5);
    ts_drive_click_cell(drive, 1, 12, 5);
    ts_drive_keys(drive, "ctrl+z ctrl+z ctrl+shift+z b");
    ts_drive_click(drive, "Sentry *");
    ts_drive_click_cell(drive, 1, 8, 12);
    ts_drive_click_cell(drive, 3, 3, 5);
    ts_drive_click_cell(drive, 1, 3, 7);
}

static void assert_painted(const char *path)
{
    g_autoptr(TsMap) map = ts_read_map(path, NULL, NULL, NULL);
    TsGid crate = ts_gid_at(map, "Blocks", 3, 5);
    g_assert_cmpstr(ts_map_tile(map, crate)->class_name, ==, "block");
    for (int x = 3; x <= 20; x++)
        g_assert_cmpuint(ts_gid_at(map, "Blocks", x, 5), ==, x == 10 ? 0 : crate);
    g_assert_cmpuint(ts_gid_at(map, "Blocks", 3, 7), ==, crate);
    g_assert_cmpuint(count_objects(map, "enemy"), ==, 1);
    g_autoptr(GPtrArray) errors = ts_map_asset_errors(map);
    g_assert_cmpuint(errors->len, ==, 0);
    g_assert_true(g_str_has_prefix(map->tilesets[0].tileset->path, map->folder));
}

static void test_paint_save_play_win(void)
{
    g_autofree char *path = ts_test_path("first.tmx");
    g_autoptr(TsDrive) drive = ts_drive_start(NULL);
    paint(drive);
    ts_drive_keys(drive, "ctrl+s");
    ts_drive_choose_file(drive, path);
    ts_drive_wait(drive, "first.tmx — Tilestep");
    assert_painted(path);

    ts_drive_until(drive, ts_drive_wait(drive, "TsCanvas")->focused);
    ts_drive_keys(drive, "F5");
    ts_drive_wait_gone(drive, "TsCanvas");
    ts_drive_send(drive, "keydown Right");
    ts_drive_wait(drive, "Won*");
    ts_drive_send(drive, "keyup Right key Escape");
    ts_drive_until(drive, ts_drive_wait(drive, "TsCanvas")->focused);
    ts_drive_keys(drive, "ctrl+q");
    ts_drive_wait_exit(drive);
}

static void zoom_and_pan(TsDrive *drive)
{
    double fitted = ts_drive_zoom(drive);
    ts_drive_keys(drive, "ctrl+0");
    ts_drive_until(drive, ts_drive_zoom(drive) == 1);
    ts_drive_keys(drive, "ctrl+plus");
    ts_drive_until(drive, ts_drive_zoom(drive) > 1);
    ts_drive_keys(drive, "ctrl+minus ctrl+minus");
    ts_drive_until(drive, ts_drive_zoom(drive) < 1);
    ts_drive_keys(drive, "ctrl+slash");
    ts_drive_until(drive, ts_drive_zoom(drive) >= fitted);

    TsCell from = ts_drive_cell(drive, 4, 3), to = {from.x + 40, from.y + 20};
    ts_drive_drag(drive, 2, from, to);
    ts_drive_until(drive, ABS(ts_drive_cell(drive, 4, 3).x - to.x) <= 1);
}

/* A control's parts share its tooltip. The buttons of the window's frame are GTK's own. */
static gboolean has_tooltip(const GArray *widgets, TsRect box)
{
    for (guint i = 0; i < widgets->len; i++) {
        const TsSeen *seen = &g_array_index(widgets, TsSeen, i);
        if ((*seen->tooltip || g_str_equal(seen->type, "GtkWindowControls")) &&
            ts_rect_contains(seen->box, box.x + box.width / 2, box.y + box.height / 2))
            return TRUE;
    }
    return FALSE;
}

static void assert_controls_have_tooltips(TsDrive *drive)
{
    const GArray *widgets = ts_drive_look(drive);
    for (guint i = 0; i < widgets->len; i++) {
        const TsSeen *seen = &g_array_index(widgets, TsSeen, i);
        if (g_regex_match_simple("(Button|Entry|DropDown|Scale)$", seen->type, 0, 0) &&
            !has_tooltip(widgets, seen->box))
            g_error("The %s at %d, %d has no tooltip", seen->type, seen->box.x, seen->box.y);
    }
}

static void test_keys_work_with_no_click(void)
{
    g_autofree char *path = ts_write_small_map("small.tmx", "");
    g_autoptr(TsDrive) drive = ts_drive_start("small.tmx");
    ts_drive_until(drive, ts_drive_wait(drive, "TsCanvas")->focused);
    ts_drive_until(drive, ts_drive_wait(drive, "*Brush (B)")->checked);
    TsCell at = ts_drive_cell(drive, 1, 1);
    ts_drive_send(drive, "mousemove %d %d", at.x, at.y);
    ts_drive_wait(drive, "1, 1");
    ts_drive_keys(drive, "Right Return Right Return");
    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    TsRect painted = ts_cells_bounds(ts_layer_called(map, "Floor")->cells);
    g_assert_true(ts_rect_equal(painted, (TsRect){2, 1, 2, 1}));

    zoom_and_pan(drive);
    assert_controls_have_tooltips(drive);
    ts_drive_keys(drive, "F1");
    ts_drive_wait(drive, "Ctrl+S");
}

static void test_command_line_needs_no_display(void)
{
    const char *program = ts_drive_program();
    g_autoptr(TsTestRun) version = ts_test_run(program, "--version");
    g_assert_cmpint(version->status, ==, 0);
    g_assert_cmpstr(version->out, ==, "tilestep " TS_VERSION "\n");
    g_autoptr(TsTestRun) wrong = ts_test_run(program, "--play", "a.tmx", "b.tmx");
    g_assert_cmpint(wrong->status, ==, 2);
    ts_assert_contains(wrong->err, "one map");
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/window/a-level-is-painted-saved-played-and-won", test_paint_save_play_win);
    g_test_add_func("/window/keys-paint-and-zoom-with-no-click-first",
                    test_keys_work_with_no_click);
    g_test_add_func("/window/version-and-usage-need-no-display",
                    test_command_line_needs_no_display);
    return g_test_run();
}
