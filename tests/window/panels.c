/* Each panel, through the pointer, judged by the file that is saved. One start serves them all. */
#include "game/map/property.h"
#include "tests/window/maps.h"

static void use_sheet(TsDrive *drive, const char *path)
{
    ts_drive_locate(drive, "TsSheet");
    TsRect sheet = ts_drive_wait(drive, "TsSheet")->box;
    int side = sheet.width / 4;
    ts_drive_drag(drive, 1, (TsCell){sheet.x + side * 3 / 2, sheet.y + side / 2},
                  (TsCell){sheet.x + side * 5 / 2, sheet.y + side * 3 / 2});
    ts_drive_click(drive, "Floor");
    ts_drive_click_cell(drive, 1, 4, 3);
    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    const TsCells *cells = ts_layer_called(map, "Floor")->cells;
    TsRect painted = ts_cells_bounds(cells);
    g_assert_cmpint(painted.width * painted.height, ==, 4);
    TsGid gids[4];
    ts_cells_read(cells, painted, gids);
    g_assert_cmpmem(gids, sizeof gids, ((TsGid[]){2, 3, 6, 7}), sizeof gids);
}

static void use_templates_and_terrains(TsDrive *drive, const char *path)
{
    ts_drive_keys(drive, "bracketleft");
    ts_drive_click(drive, "chest.tx");
    ts_drive_click(drive, "Things");
    ts_drive_click_cell(drive, 1, 6, 0);
    ts_drive_keys(drive, "bracketleft");
    ts_drive_click(drive, "Snow");
    ts_drive_click(drive, "Floor");
    ts_drive_send(drive, "keydown ctrl");
    ts_drive_click_cell(drive, 1, 1, 1);
    ts_drive_send(drive, "keyup ctrl");
    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    g_assert_cmpuint(ts_gid_at(map, "Floor", 1, 1), ==, 16);
    const TsLayer *things = ts_layer_called(map, "Things");
    g_assert_cmpuint(things->object_count, ==, 4);
    g_assert_cmpstr(ts_layer_object(things, 3)->name, ==, "chest");
}

static void use_layers(TsDrive *drive, const char *path)
{
    TsCell floor = ts_drive_locate(drive, "Lock Floor"), roof = ts_drive_locate(drive, "Lock Roof");
    ts_drive_drag(drive, 1, (TsCell){floor.x - 60, floor.y}, (TsCell){roof.x - 60, roof.y - 8});
    ts_drive_until(drive, ts_drive_locate(drive, "Lock Floor").y == roof.y);
    ts_drive_click(drive, "Hide Roof");
    ts_drive_keys(drive, "F2");
    ts_drive_until(drive, ts_drive_wait(drive, "GtkEntry")->focused);
    ts_drive_type(drive, "<b>Sky & sea");
    ts_drive_keys(drive, "Return");
    ts_drive_wait(drive, "Hide <b>Sky & sea");
    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    g_assert_cmpstr(map->layers[2].name, ==, "<b>Sky & sea");
    g_assert_false(ts_layer_called(map, "Roof")->own.visible);
}

static void use_search_and_inspector(TsDrive *drive, const char *path)
{
    ts_drive_keys(drive, "ctrl+f");
    ts_drive_wait(drive, "coin #3");
    ts_drive_until(drive, ts_drive_wait(drive, "Such as *")->focused);
    ts_drive_type(drive, "enemy");
    ts_drive_keys(drive, "Return");
    ts_drive_wait_gone(drive, "coin #3");
    ts_drive_wait(drive, "2 objects");
    ts_drive_fill(drive, "life", "5");
    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    for (guint i = 0; i < 3; i++) {
        const TsObject *object = ts_layer_object(ts_layer_called(map, "Things"), i);
        g_assert_cmpstr(ts_property_value(ts_object_property(object, "life")), ==,
                        i < 2 ? "5" : NULL);
    }
}

static void use_minimap_and_status_line(TsDrive *drive)
{
    TsCell at = ts_drive_cell(drive, 6, 2);
    ts_drive_send(drive, "mousemove %d %d", at.x, at.y);
    ts_drive_wait(drive, "6, 2*");
    ts_drive_click(drive, "Minimap");
    TsCell middle = ts_drive_locate(drive, "TsMinimap");
    ts_drive_send(drive, "mousemove %d %d click 1", middle.x + 50, middle.y);
    ts_drive_until(drive, ts_drive_cell(drive, 6, 2).x < at.x);
}

static void use_command_list_and_form(TsDrive *drive, const char *path)
{
    ts_drive_command(drive, "resize");
    ts_drive_fill(drive, "Columns", "12");
    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    g_assert_cmpint(map->grid.width, ==, 12);
    g_assert_cmpint(map->grid.height, ==, 6);
}

static void test_panels_edit_the_map(void)
{
    g_autofree char *path = ts_write_small_map(
        "small.tmx", "<object id='1' type='enemy' x='0' y='64' width='16' height='16'/>"
                     "<object id='2' type='enemy' x='32' y='64' width='16' height='16'/>"
                     "<object id='3' type='coin' x='96' y='64' width='16' height='16'/>");
    g_free(ts_test_write("chest.tx",
                         "<template><object name='chest' width='16' height='16'/></template>"));
    g_autoptr(TsDrive) drive = ts_drive_start("small.tmx");
    use_sheet(drive, path);
    use_templates_and_terrains(drive, path);
    use_layers(drive, path);
    use_search_and_inspector(drive, path);
    use_minimap_and_status_line(drive);
    use_command_list_and_form(drive, path);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/window/each-panel-edits-the-map", test_panels_edit_the_map);
    return g_test_run();
}
