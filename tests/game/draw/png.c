/* libpng, through cairo, must read back what the strips hold. */
#include "game/draw/png.h"
#include "game/map/file.h"
#include "tests/game/draw/picture.h"
#include "tests/game/draw/suites.h"

/* Bands of noise, ramps and flat colour, so that every filter and kind of block is used. */
static TsPixel pixel_at(GRand *rand, int x, int y)
{
    const TsColor kinds[] = {g_rand_int(rand), 0xff000000 | (x * 3 + y) % 256 * 0x010101,
                             0xff000000 | (guint32)(x * x / 64), 0xff336699};
    return ts_pixel_from_color(kinds[y / 150 % G_N_ELEMENTS(kinds)]);
}

static void test_pictures_survive(void)
{
    static const TsCell sizes[] = {{1, 1}, {3, 700}, {300, 300}, {2000, 1300}, {20000, 97}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autofree char *path = ts_test_path("picture.png");
    for (guint i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_autoptr(TsPicture) picture =
            cairo_image_surface_create(CAIRO_FORMAT_ARGB32, sizes[i].x, sizes[i].y);
        TsPixels pixels = ts_pixels_of(picture);
        for (int y = 0; y < sizes[i].y; y++)
            for (int x = 0; x < sizes[i].x; x++)
                *ts_pixels_at(&pixels, x, y) = pixel_at(rand, x, y + 150);
        cairo_surface_mark_dirty(picture);
        g_autoptr(GBytes) png = ts_png_encode(picture);
        g_assert_true(ts_file_write(path, png, NULL, NULL));
        g_autoptr(TsPicture) loaded = ts_picture_load(path);
        g_assert_cmpuint(ts_picture_differences(picture, loaded, 0), ==, 0);
    }
}

void ts_add_png_tests(void)
{
    g_test_add_func("/png/pictures-survive", test_pictures_survive);
}
