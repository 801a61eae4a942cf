/* The canvas's own gestures, and that what it shows keeps moving by itself. */
#include "tests/window/maps.h"

static gboolean shows_cell_at(TsDrive *drive, TsCell place)
{
    TsCell now = ts_drive_cell(drive, 2, 2);
    return abs(now.x - place.x) <= 2 && abs(now.y - place.y) <= 2;
}

static char *write_blinking_map(void)
{
    g_free(ts_write_small_map("other.tmx", ""));
    return ts_test_write(
        "map.tmx",
        "<map orientation='orthogonal' width='3' height='3' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16'><image source='tiles.png'/>"
        "<tile id='1'><animation><frame tileid='5' duration='130'/><frame tileid='10' "
        "duration='170'/></animation></tile></tileset><layer name='Floor' width='3' height='3'>"
        "<data encoding='csv'>2,0,0,0,0,0,0,0,0</data></layer></map>");
}

static void test_gestures_move_the_camera_and_paint_nothing(void)
{
    g_autofree char *path = write_blinking_map();
    g_autoptr(TsDrive) drive = ts_drive_start(path);
    ts_drive_until(drive, ts_drive_zoom(drive) == 4);

    TsCell blinking = ts_drive_cell(drive, 0, 0);
    const TsDesktop *desktop = ts_drive_desktop(drive);
    for (int changes = 0; changes < 3; changes++) {
        guint32 before = ts_desktop_pixel(desktop, blinking.x, blinking.y);
        ts_drive_until(drive, ts_desktop_pixel(desktop, blinking.x, blinking.y) != before);
    }

    TsCell place = ts_drive_cell(drive, 2, 2);
    ts_drive_send(drive, "mousemove %d %d keydown ctrl click 4 keyup ctrl", place.x, place.y);
    ts_drive_until(drive, ts_drive_zoom(drive) == 6 && shows_cell_at(drive, place));

    ts_drive_send(drive, "click 5");
    ts_drive_until(drive, ts_drive_cell(drive, 2, 2).y < place.y - 10);

    place = ts_drive_cell(drive, 2, 2);
    TsCell dragged = {place.x - 50, place.y + 30};
    ts_drive_send(drive, "keydown space");
    ts_drive_drag(drive, 1, place, dragged);
    ts_drive_send(drive, "keyup space");
    ts_drive_until(drive, shows_cell_at(drive, dragged));

    ts_drive_click_cell(drive, 1, 1, 0);
    g_autoptr(TsMap) saved = ts_save_and_read(drive, path);
    g_assert_cmpuint(ts_gid_at(saved, "Floor", 1, 0), !=, 0);
    g_assert_cmpuint(ts_gid_at(saved, "Floor", 2, 2), ==, 0);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/canvas/gestures-move-the-camera-and-paint-nothing",
                    test_gestures_move_the_camera_and_paint_nothing);
    return g_test_run();
}
