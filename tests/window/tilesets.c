/* Making a tileset from an image, and each page of the tileset editor. */
#include "editor/document/terrain.h"
#include "tests/window/maps.h"

static void make_tileset(TsDrive *drive)
{
    g_autofree char *image = ts_test_path("tiles.png");
    ts_drive_command(drive, "New Tileset");
    ts_drive_click(drive, "From an Image…");
    ts_drive_choose_file(drive, image);
    ts_drive_wait(drive, "tiles: 16 tiles");
    ts_drive_click(drive, "A tile's width*");
    ts_drive_keys(drive, "ctrl+a 3 2 Tab");
    ts_drive_wait(drive, "tiles: 8 tiles");
    ts_drive_click(drive, "Add");
    ts_drive_wait_gone(drive, "New Tileset");
}

static void drag_from(TsDrive *drive, TsCell from, int across, int down)
{
    ts_drive_drag(drive, 1, from, (TsCell){from.x + across, from.y + down});
}

static void edit_tileset(TsDrive *drive)
{
    ts_drive_command(drive, "Edit Tileset");
    ts_drive_click(drive, "Collision");
    drag_from(drive, ts_drive_locate(drive, "TsCanvas"), 80, 60);
    ts_drive_until(drive, ts_drive_wait(drive, "Undo")->sensitive);

    TsRect sheet = ts_drive_wait(drive, "TsSheet")->box;
    drag_from(drive, (TsCell){sheet.x + 8, sheet.y + 8}, 100, 0);
    ts_drive_click(drive, "Animation");
    ts_drive_click(drive, "Animate Picked Tiles");
    ts_drive_wait(drive, "Tile 1");

    ts_drive_click(drive, "Terrain");
    ts_drive_click(drive, "Add Terrain Set");
    ts_drive_wait(drive, "Terrain 1");
    TsCell centre = ts_drive_locate(drive, "TsCanvas");
    drag_from(drive, (TsCell){centre.x - 20, centre.y - 20}, 40, 0);
    ts_drive_click(drive, "Tile");
    ts_drive_click(drive, "Tileset");
    ts_drive_keys(drive, "ctrl+w");
    ts_drive_wait_gone(drive, "TsTilesetEditor");
}

static void tileset_is_cut_and_edited(void)
{
    g_autofree char *path = ts_write_small_map("map.tmx", "");
    g_autoptr(TsDrive) drive = ts_drive_start(path);
    make_tileset(drive);
    edit_tileset(drive);

    g_autoptr(TsMap) map = ts_save_and_read(drive, path);
    const TsTileset *tileset = map->tilesets[1].tileset;
    g_assert_cmpint(tileset->tile_width, ==, 32);
    g_assert_cmpuint(tileset->tiles[0].frame_count, ==, 2);
    g_assert_nonnull(ts_element_find(tileset->tiles[0].element, TS_TAG_OBJECTGROUP));
    g_autoptr(GPtrArray) sets = ts_terrain_sets(tileset);
    g_assert_cmphex(ts_terrain_id_of(sets->pdata[0], 0, 0), ==, ts_wang_with(0, 1, 1));
    g_assert_cmphex(ts_terrain_id_of(sets->pdata[0], 1, 0), ==, ts_wang_with(0, 7, 1));
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/tilesets/tileset-is-cut-and-edited", tileset_is_cut_and_edited);
    return g_test_run();
}
