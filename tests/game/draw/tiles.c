/* Where tiles land and which way round. The pictures are worked out from Tiled's reference. */
#include "tests/game/draw/picture.h"
#include "tests/game/draw/suites.h"

#include <math.h>

typedef struct {
    const char *name, *image, *map, *tileset, *inside_tileset, *gids, *picture;
} Case;

#define ONE_CELL(side) "width='1' height='1' tilewidth='" #side "' tileheight='" #side "'"
#define TILE(width, height) "tilewidth='" #width "' tileheight='" #height "'"
#define FOUR_DOTS "width='2' height='2' tilewidth='1' tileheight='1'"

static const Case CASES[] = {
    {"flips-across", "rg/by", ONE_CELL(2), TILE(2, 2), "", "2147483649", "gr/yb"},
    {"flips-down", "rg/by", ONE_CELL(2), TILE(2, 2), "", "1073741825", "by/rg"},
    {"flips-diagonally-first", "rg/by", ONE_CELL(2), TILE(2, 2), "", "2684354561", "br/yg"},
    {"diagonal-flip-keeps-the-bottom-left", "rgb", ONE_CELL(3), TILE(3, 1), "", "536870913",
     "r../g../b.."},
    {"hexagon-turns-half-way", "rg/by", ONE_CELL(2) " orientation='hexagonal'", TILE(2, 2), "",
     "805306369", "yb/gr"},
    {"offset-moves-a-tile", "r", ONE_CELL(2), TILE(1, 1), "<tileoffset x='1' y='-1'/>", "1",
     ".r/.."},
    {"grid-size-stretches", "rg", ONE_CELL(4), TILE(2, 1) " tilerendersize='grid'", "", "1",
     "rrgg/rrgg/rrgg/rrgg"},
    {"fit-keeps-the-aspect-and-centres", "rg", ONE_CELL(4),
     TILE(2, 1) " tilerendersize='grid' fillmode='preserve-aspect-fit'", "", "1",
     "..../rrgg/rrgg/...."},
    {"offset-is-stretched-with-the-tile", "rg/by", ONE_CELL(4), TILE(2, 2) " tilerendersize='grid'",
     "<tileoffset x='1' y='0'/>", "1", "..rr/..rr/..bb/..bb"},
    {"right-down-ends-at-the-right", "rrgg", "width='2' height='1' tilewidth='1' tileheight='1'",
     TILE(2, 1), "", "1,2", "rg"},
    {"left-down-ends-at-the-left", "rrgg",
     "width='2' height='1' tilewidth='1' tileheight='1' renderorder='left-down'", TILE(2, 1), "",
     "1,2", "rr"},
    {"right-up-ends-at-the-top", "rg/rg", FOUR_DOTS " renderorder='right-up'", TILE(1, 2), "",
     "1,0,2,2", "rg/gg"},
    {"oblique-rows-lean", "rg", FOUR_DOTS " orientation='oblique' skewx='1'", TILE(1, 1), "",
     "1,2,2,1", ".rg./..gr"},
    {"oblique-columns-lean", "rg", FOUR_DOTS " orientation='oblique' skewy='1'", TILE(1, 1), "",
     "1,2,2,1", "r./gg/.r/.."},
};

static TsMap *map_of(const Case *c)
{
    ts_picture_save_letters("tiles.png", c->image);
    g_autoptr(TsMap) empty = ts_picture_map("<map %s/>", c->map);
    return ts_picture_map(
        "<map %s><tileset firstgid='1' %s>%s<image source='tiles.png'/></tileset>"
        "<layer width='%d' height='%d'><data encoding='csv'>%s</data></layer></map>",
        c->map, c->tileset, c->inside_tileset, empty->grid.width, empty->grid.height, c->gids);
}

static void test_case(gconstpointer data)
{
    const Case *c = data;
    g_autoptr(TsMap) map = map_of(c);
    ts_assert_looks(&(TsScene){.map = map}, c->picture);
}

static void test_part_of_an_image_is_a_tile(void)
{
    ts_picture_save_letters("sheet.png", "wwww/wrgw/wbyw");
    g_autoptr(TsMap) map = ts_picture_map(
        "<map " ONE_CELL(2) "><tileset firstgid='1'><tile id='0' x='1' y='1' width='2' height='2'>"
                            "<image source='sheet.png'/></tile></tileset><layer width='1' "
                            "height='1'><data encoding='csv'>1</data></layer></map>");
    ts_assert_looks(&(TsScene){.map = map}, "rg/by");
}

static void test_animation_says_when_it_changes(void)
{
    g_autoptr(TsMap) map = map_of(
        &(Case){.image = "rgb",
                ONE_CELL(1),
                TILE(1, 1) " tilerendersize='grid'",
                "<tile id='0'><animation><frame tileid='1' duration='100'/><frame tileid='2' "
                "duration='50'/></animation></tile>",
                "1"});
    const struct {
        guint64 time, next;
        const char *letter;
    } moments[] = {
        {0, 100, "g"}, {120, 150, "b"}, {310, 400, "g"}, {TS_TIME_STILL, TS_TIME_STILL, "r"}};
    g_autoptr(TsPainter) painter = ts_painter_new();
    g_autoptr(TsPicture) picture = ts_picture_from_letters("..../..../..../....");
    for (guint i = 0; i < G_N_ELEMENTS(moments); i++) {
        ts_painter_set_time(painter, moments[i].time);
        ts_painter_begin(painter, picture, (TsCamera){{4, 4}});
        ts_paint_scene(painter, &(TsScene){.map = map});
        g_assert_cmpuint(ts_painter_next_change(painter), ==, moments[i].next);
        ts_painter_end(painter);
        g_autofree char *letters = ts_picture_letters(picture);
        g_assert_cmpint(letters[0], ==, moments[i].letter[0]);
    }
}

static void test_missing_and_unknown_tiles_are_marked(void)
{
    ts_picture_save_letters("tiles.png", "g");
    g_autoptr(TsMap) map = ts_picture_map(
        "<map width='3' height='1' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='tiles.png'/></tileset>"
        "<tileset firstgid='100' source='absent.tsx'/>"
        "<layer width='3' height='1'><data encoding='csv'>77,101,0</data></layer></map>");
    g_autoptr(TsPicture) picture =
        ts_picture_draw(&(TsScene){.map = map}, (TsCamera){{1, 1}}, 48, 16, TS_FILTER_CRISP);
    TsPixel unknown = ts_picture_at(picture, 8, 8), missing = ts_picture_at(picture, 24, 8);
    g_assert_cmphex(unknown, ==, 0xffe01b24);
    g_assert_cmphex(missing, !=, 0);
    g_assert_cmphex(missing, !=, unknown);
    g_assert_cmphex(ts_picture_at(picture, 40, 8), ==, 0);
}

/* A tile that is white on exactly the pixels of a cell. */
static void save_cell_shape(const TsGrid *grid)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    TsBox box = ts_grid_cell_box(grid, (TsCell){2, 2});
    for (int y = 0; y < grid->tile_height; y++) {
        g_string_append(rows, y ? "/" : "");
        for (int x = 0; x < grid->tile_width; x++) {
            TsCell cell = ts_grid_cell_at(grid, (TsPoint){box.left + x + 0.5, box.top + y + 0.51});
            g_string_append_c(rows, cell.x == 2 && cell.y == 2 ? 'w' : '.');
        }
    }
    ts_picture_save_letters("cell.png", rows->str);
}

static void test_no_seams_at_any_zoom(gconstpointer grid)
{
    enum { SIDE = 200, VIEW = 64 };
    g_autofree char *head = g_strdup_printf(
        "<map width='%d' height='%d' tilewidth='32' tileheight='16' %s>", SIDE, SIDE, (char *)grid);
    g_autoptr(TsMap) empty = ts_picture_map("%s</map>", head);
    save_cell_shape(&empty->grid);
    g_autoptr(GString) gids = g_string_new("1");
    for (int i = 1; i < SIDE * SIDE; i++)
        g_string_append(gids, ",1");
    g_autoptr(TsMap) map = ts_picture_map(
        "%s<tileset firstgid='1' tilewidth='32' tileheight='16'><image "
        "source='cell.png'/></tileset>"
        "<layer width='%d' height='%d' offsetx='0.5'><data encoding='csv'>%s</data></layer></map>",
        head, SIDE, SIDE, gids->str);

    for (int step = 0; step < 120; step++) {
        double scale = 0.05 * pow(1.05, step);
        TsCamera camera = ts_camera_new(scale, ts_box_centre(ts_map_cells_box(map)),
                                        (TsPoint){VIEW / 2.0, VIEW / 2.0});
        for (TsFilter filter = TS_FILTER_CRISP; filter <= TS_FILTER_SMOOTH; filter++) {
            g_autoptr(TsPicture) picture =
                ts_picture_draw(&(TsScene){.map = map}, camera, VIEW, VIEW, filter);
            g_autofree char *letters = ts_picture_letters(picture);
            if (strspn(letters, "w/") != strlen(letters))
                g_error("a seam at zoom %g with filter %d: %s", scale, filter, letters);
        }
    }
}

static void test_distant_cells_have_their_mean_color(void)
{
    ts_picture_save_letters("tiles.png", "rrgg/bbgg");
    g_autoptr(TsMap) map = ts_picture_map(
        "<map infinite='1' width='1' height='1' tilewidth='2' tileheight='2'><tileset firstgid='1' "
        "tilewidth='2' "
        "tileheight='2'><image source='tiles.png'/></tileset><layer width='1' height='1'><data "
        "encoding='csv'>"
        "<chunk x='-1' y='-1' width='2' height='1'>1,2</chunk></data></layer></map>");
    g_autoptr(TsPicture) picture = ts_picture_draw(
        &(TsScene){.map = map}, (TsCamera){{0.5, 0.5}, {-1, -1}}, 3, 2, TS_FILTER_CRISP);
    g_autofree char *letters = ts_picture_letters(picture);
    g_assert_cmpstr(letters, ==, "?g./...");
    g_assert_cmphex(ts_picture_at(picture, 0, 0), ==, 0xff800080);
}

void ts_add_tile_tests(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *path = g_strconcat("/tiles/", CASES[i].name, NULL);
        g_test_add_data_func(path, &CASES[i], test_case);
    }
    g_test_add_func("/tiles/part-of-an-image-is-a-tile", test_part_of_an_image_is_a_tile);
    g_test_add_func("/tiles/animation-says-when-it-changes", test_animation_says_when_it_changes);
    g_test_add_func("/tiles/missing-and-unknown-are-marked",
                    test_missing_and_unknown_tiles_are_marked);
    g_test_add_func("/tiles/distant-cells-have-their-mean-color",
                    test_distant_cells_have_their_mean_color);
    static const char *const grids[][2] = {
        {"/no-seams/orthogonal", "orientation='orthogonal'"},
        {"/no-seams/isometric", "orientation='isometric'"},
        {"/no-seams/staggered", "orientation='staggered'"},
        {"/no-seams/hexagonal", "orientation='hexagonal' staggeraxis='x' hexsidelength='16'"},
    };
    for (guint i = 0; i < G_N_ELEMENTS(grids); i++)
        g_test_add_data_func(grids[i][0], grids[i][1], test_no_seams_at_any_zoom);
}
