/* How layers and objects are drawn, in the features that Debian's Tiled is too old to show. */
#include "tests/game/draw/picture.h"
#include "tests/game/draw/suites.h"

#define TILES                                                                                      \
    "<tileset firstgid='1' tilewidth='1' tileheight='1' %s><image source='tiles.png'/></tileset>"

/* Gids 1 to 5 are red, green, blue, white and black. */
static TsMap *map_with(int width, int height, const char *attributes, const char *layers)
{
    ts_picture_save_letters("tiles.png", "rgbwk");
    return ts_picture_map("<map width='%d' height='%d' tilewidth='1' tileheight='1' %s>" TILES
                          "%s</map>",
                          width, height, attributes, "tilerendersize='grid'", layers);
}

#define DOT(attributes, gid)                                                                       \
    "<layer width='1' height='1' " attributes "><data encoding='csv'>" gid "</data></layer>"

static TsPixel first_pixel(const TsScene *scene)
{
    g_autoptr(TsPicture) picture =
        ts_picture_draw(scene, (TsCamera){{8, 8}}, 8, 8, TS_FILTER_CRISP);
    return ts_picture_at(picture, 4, 4);
}

/* A quarter grey under a three-quarter grey, by the formulas of the W3C's compositing standard. */
static void test_blend_modes_follow_their_formulas(void)
{
    static const struct {
        const char *mode;
        int grey;
    } modes[] = {{"normal", 192},   {"add", 255},        {"multiply", 48},   {"screen", 208},
                 {"overlay", 96},   {"darken", 64},      {"lighten", 192},   {"color-dodge", 255},
                 {"color-burn", 1}, {"hard-light", 161}, {"soft-light", 96}, {"difference", 128},
                 {"exclusion", 160}};
    static const char *const tops[] = {
        "<layer width='1' height='1' mode='MODE' tintcolor='#c0c0c0'><data encoding='csv'>4</data>"
        "</layer>",
        "<objectgroup mode='MODE' tintcolor='#c0c0c0'><object gid='4' x='0' y='1'/></objectgroup>",
    };
    for (guint i = 0; i < G_N_ELEMENTS(modes) * G_N_ELEMENTS(tops); i++) {
        g_autoptr(GString) layers = g_string_new(DOT("tintcolor='#404040'", "4"));
        g_string_append(layers, tops[i % 2]);
        g_string_replace(layers, "MODE", modes[i / 2].mode, 0);
        g_autoptr(TsMap) map = map_with(1, 1, "", layers->str);
        int grey = (int)(first_pixel(&(TsScene){.map = map}) & 255);
        g_assert_cmpint(abs(grey - modes[i / 2].grey), <=, 1);
    }
}

static void test_opacities_multiply(void)
{
    g_autoptr(TsMap) map = map_with(1, 1, "",
                                    "<group opacity='0.5'><objectgroup><object gid='4' x='0' y='1' "
                                    "opacity='0.5'/></objectgroup></group>");
    g_assert_cmphex(first_pixel(&(TsScene){.map = map}), ==, 0x3f3f3f3f);
}

static void test_focus_dims_the_other_layers(void)
{
    g_autoptr(TsMap) map = map_with(1, 1, "", "<group>" DOT("", "1") "</group><objectgroup/>");
    g_assert_cmphex(first_pixel(&(TsScene){.map = map, .focus = map->layers[0].key}), ==,
                    0xffff0000);
    g_assert_cmphex(first_pixel(&(TsScene){.map = map, .focus = map->layers[2].key}), ==,
                    0x65650000);
}

static void test_images_repeat_both_ways(void)
{
    ts_picture_save_letters("pattern.png", "rg/by");
    g_autoptr(TsMap) across = map_with(4, 3, "",
                                       "<imagelayer repeatx='1' offsetx='1' offsety='0'><image "
                                       "source='pattern.png'/></imagelayer>");
    ts_assert_looks(&(TsScene){.map = across}, "grgrg/ybyby/.....");
    g_autoptr(TsMap) down =
        map_with(3, 3, "", "<imagelayer repeaty='1'><image source='pattern.png'/></imagelayer>");
    ts_assert_looks(&(TsScene){.map = down}, "rg./by./rg.");
}

/* With the eye on the parallax origin, no layer is moved. */
static void test_parallax_follows_the_eye(void)
{
    g_autoptr(TsMap) map = map_with(6, 1, "parallaxoriginx='2'", DOT("parallaxx='0.5'", "1"));
    TsScene scene = {.map = map, .eye = {4, 0}};
    ts_assert_looks(&scene, "r.....");
    scene.has_parallax = TRUE;
    ts_assert_looks(&scene, ".r....");
    scene.eye.x = 2;
    ts_assert_looks(&scene, "r.....");
}

static void test_objects_are_drawn_top_down_unless_by_index(void)
{
#define OBJECTS                                                                                    \
    "<object gid='1' x='0' y='2' width='1' height='2'/><object gid='2' x='0' "                     \
    "y='1'/></objectgroup>"
    g_autoptr(TsMap) by_depth = map_with(1, 2, "", "<objectgroup>" OBJECTS);
    ts_assert_looks(&(TsScene){.map = by_depth}, "r/r");
    g_autoptr(TsMap) by_index = map_with(1, 2, "", "<objectgroup draworder='index'>" OBJECTS);
    ts_assert_looks(&(TsScene){.map = by_index}, "g/r");
}

static TsGid without_red(const TsLayer *layer, TsCell cell, TsGid gid, gpointer data)
{
    return gid == 1 ? 0 : gid;
}

static gboolean all_but_the_first(const TsLayer *layer, guint index, gpointer data)
{
    return index > 0;
}

static void test_hooks_and_ranges_leave_things_out(void)
{
    g_autoptr(TsMap) map =
        map_with(4, 1, "",
                 "<layer width='4' height='1'><data encoding='csv'>1,2,0,0</data>"
                 "</layer><objectgroup><object gid='3' x='2' y='1'/>"
                 "<object gid='4' x='3' y='1'/></objectgroup>");
    TsScene hooked = {.map = map,
                      .hooks = {.cell = without_red, .shows_object = all_but_the_first}};
    TsScene lower = {.map = map, .layer_count = 1}, upper = {.map = map, .first_layer = 1};
    ts_assert_looks(&hooked, ".g.w");
    ts_assert_looks(&lower, "rg..");
    ts_assert_looks(&upper, "..bw");
}

/* Whether anything is drawn in each ninth of a 90 px square, as three rows of # and dots. */
static char *ninths_drawn(const char *object)
{
    g_autofree char *layer = g_strconcat("<objectgroup>", object, "</objectgroup>", NULL);
    g_autoptr(TsMap) map = map_with(90, 90, "", layer);
    g_autoptr(TsPicture) picture =
        ts_picture_draw(&(TsScene){.map = map}, (TsCamera){{1, 1}}, 90, 90, TS_FILTER_CRISP);
    char *ninths = g_strdup(".../.../...");
    for (int i = 0; i < 90 * 90; i++)
        if (ts_picture_at(picture, i % 90, i / 90))
            ninths[i / 90 / 30 * 4 + i % 90 / 30] = '#';
    return ninths;
}

static void test_every_shape_is_drawn_in_its_place(void)
{
#define TEXT(attributes, words)                                                                    \
    "<object width='90' height='90'><text pixelsize='12' " attributes ">" words "</text></object>"
    static const char *const shapes[][2] = {
        {"<object x='35' y='5' width='50' height='20'/>", ".##/.../..."},
        {"<object x='25' y='5' width='50' height='20' rotation='90'/>", "#../#../..."},
        {"<object x='45' y='45'/>", ".../.#./..."},
        {"<object x='28' y='28' width='33' height='33'><ellipse/></object>", ".#./###/.#."},
        {"<object x='5' y='35' width='80' height='20'><capsule/></object>", ".../###/..."},
        {"<object x='75' y='85'><point/></object>", ".../.../..#"},
        {"<object x='5' y='5'><polyline points='0,0 80,0 80,80'/></object>", "###/..#/..#"},
        {"<object x='5' y='5'><polygon points='0,0 70,0 0,70'/></object>", "###/##./#.."},
        {"<object x='5' y='5' width='9' height='9' visible='0'/>", ".../.../..."},
        {TEXT("", "Hi"), "#../.../..."},
        {TEXT("halign='center' valign='center'", "Hi"), ".../.#./..."},
        {TEXT("halign='right' valign='bottom' wrap='1'", "Hi"), ".../.../..#"},
        {TEXT("", "&lt;b>&lt;/b>&lt;b>&lt;/b>&lt;b>&lt;/b>"), "###/.../..."},
    };
    for (guint i = 0; i < G_N_ELEMENTS(shapes); i++) {
        g_autofree char *ninths = ninths_drawn(shapes[i][0]);
        g_assert_cmpstr(ninths, ==, shapes[i][1]);
    }
}

static void test_absurd_numbers_spoil_nothing_else(void)
{
    g_autoptr(TsMap) map = map_with(
        1, 1, "",
        DOT("offsetx='1e300'",
            "2") "<imagelayer repeatx='1' repeaty='1' offsetx='-1e300'>"
                 "<image source='tiles.png'/></imagelayer><objectgroup>"
                 "<object gid='1' x='-1e300' y='1e300' width='1e308' height='1e308' rotation='7'/>"
                 "<object gid='1' x='0' y='1e9' width='1e9' height='1e9'/>"
                 "<object gid='1' x='0' y='1' width='-3' height='1e-300' rotation='1e300'/>"
                 "<object x='-1e9' y='-1e9' width='1e300' height='1e300'><ellipse/></object>"
                 "<object width='1e300' height='1e-300'><text pixelsize='999' "
                 "wrap='1'>x</text></object>"
                 "</objectgroup>" DOT("mode='lighten'", "4"));
    g_assert_cmphex(first_pixel(&(TsScene){.map = map}), ==, TS_COLOR_WHITE);
}

static void test_grid_lines_bound_each_cell(void)
{
    const TsGrid grid = {.width = 2, .height = 1, .tile_width = 20, .tile_height = 20};
    g_autoptr(TsPicture) picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 64, 32);
    g_autoptr(TsPainter) painter = ts_painter_new();
    ts_painter_begin(painter, picture, (TsCamera){{1, 1}});
    ts_paint_grid(painter, &grid, (TsPoint){0}, TS_COLOR_WHITE);
    ts_painter_end(painter);
    for (int x = 0; x < 64; x++)
        g_assert_cmpint(ts_picture_at(picture, x, 10) != 0, ==, x % 20 == 0 && x <= 40);
    for (int y = 0; y < 32; y++)
        g_assert_cmpint(ts_picture_at(picture, 10, y) != 0, ==, y % 20 == 0);
}

static void test_thumbnail_fits_the_map(void)
{
    g_autoptr(TsMap) map = map_with(2, 1, "backgroundcolor='#0000ff'", DOT("", "1"));
    g_autoptr(TsPicture) thumbnail = ts_thumbnail_new(map, 4, 4);
    g_autofree char *letters = ts_picture_letters(thumbnail);
    g_assert_cmpstr(letters, ==, "rrbb/rrbb");
}

void ts_add_layer_tests(void)
{
    g_test_add_func("/layers/blend-modes-follow-their-formulas",
                    test_blend_modes_follow_their_formulas);
    g_test_add_func("/layers/opacities-multiply", test_opacities_multiply);
    g_test_add_func("/layers/focus-dims-the-others", test_focus_dims_the_other_layers);
    g_test_add_func("/layers/images-repeat-both-ways", test_images_repeat_both_ways);
    g_test_add_func("/layers/parallax-follows-the-eye", test_parallax_follows_the_eye);
    g_test_add_func("/layers/objects-are-top-down-unless-by-index",
                    test_objects_are_drawn_top_down_unless_by_index);
    g_test_add_func("/layers/hooks-and-ranges-leave-things-out",
                    test_hooks_and_ranges_leave_things_out);
    g_test_add_func("/layers/every-shape-is-in-its-place", test_every_shape_is_drawn_in_its_place);
    g_test_add_func("/layers/absurd-numbers-spoil-nothing-else",
                    test_absurd_numbers_spoil_nothing_else);
    g_test_add_func("/layers/grid-lines-bound-each-cell", test_grid_lines_bound_each_cell);
    g_test_add_func("/layers/thumbnail-fits-the-map", test_thumbnail_fits_the_map);
}
