#include "tests/window/maps.h"

#define EMPTY_ROWS                                                                                 \
    "0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,0"

static void write_sheet(void)
{
    cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 64, 64);
    guint32 *pixels = (guint32 *)cairo_image_surface_get_data(sheet);
    for (guint32 i = 0; i < 64 * 64; i++)
        pixels[i] = (i % 64 / 16 * 0x50) << 16 | (i / 64 / 16 * 0x50) << 8 | 0xff;
    cairo_surface_mark_dirty(sheet);
    g_autofree char *path = ts_test_path("tiles.png");
    g_assert_cmpint(cairo_surface_write_to_png(sheet, path), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(sheet);
}

char *ts_write_small_map(const char *name, const char *objects)
{
    write_sheet();
    g_autofree char *text = g_strdup_printf(
        "<map version='1.10' orientation='orthogonal' width='8' height='6' tilewidth='16'"
        " tileheight='16' nextlayerid='4' nextobjectid='10'>\n"
        " <tileset firstgid='1' name='tiles' tilewidth='16' tileheight='16' tilecount='16'"
        " columns='4'><image source='tiles.png' width='64' height='64'/>"
        "<wangsets><wangset name='Land' type='corner' tile='-1'>"
        "<wangcolor name='Snow' color='#ffffff' tile='15' probability='1'/>"
        "<wangtile tileid='15' wangid='0,1,0,1,0,1,0,1'/></wangset></wangsets></tileset>\n"
        " <layer id='1' name='Floor' width='8' height='6'><data encoding='csv'>\n"
        "0,0,0,0,0,0,0,0,\n" EMPTY_ROWS "\n</data></layer>\n"
        " <objectgroup id='3' name='Things'>%s</objectgroup>\n"
        " <layer id='2' name='Roof' width='8' height='6'><data encoding='csv'>\n"
        "16,0,0,0,0,0,0,0,\n" EMPTY_ROWS "\n</data></layer>\n"
        "</map>\n",
        objects);
    return ts_test_write(name, text);
}

TsMap *ts_save_and_read(TsDrive *drive, const char *path)
{
    ts_drive_wait(drive, "• *Tilestep");
    ts_drive_until(drive, ts_drive_wait(drive, "TsWindow")->focused);
    ts_drive_keys(drive, "ctrl+s");
    ts_drive_wait_gone(drive, "• *Tilestep");
    g_autoptr(GError) error = NULL;
    TsMap *map = ts_read_map(path, NULL, NULL, &error);
    g_assert_no_error(error);
    return map;
}

const TsLayer *ts_layer_called(const TsMap *map, const char *name)
{
    for (guint i = 0; i < map->layer_count; i++)
        if (g_str_equal(map->layers[i].name, name))
            return &map->layers[i];
    g_error("There is no layer named %s", name);
}

TsGid ts_gid_at(const TsMap *map, const char *layer, int x, int y)
{
    return ts_cells_get(ts_layer_called(map, layer)->cells, x, y);
}
