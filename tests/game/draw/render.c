/* The render command beside tmxrasterizer. With TILESTEP_QUICK set, only a sample of maps is tried.
 */
#include "game/format/read.h"
#include "tests/game/draw/picture.h"
#include "tests/game/draw/random-map.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

enum { TOLERANCE = 2, THIN_SHARE = 10, THIN_MOST_CELLS = 5000, FULL_SIZE_MOST_CELLS = 25000 };

static GdkPixbuf *rendered_by(const char *const *command, const char *const *options,
                              const char *map)
{
    g_autofree char *out = ts_test_path("out.png");
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_addv(builder, (const char **)command);
    g_strv_builder_addv(builder, (const char **)options);
    g_strv_builder_add_many(builder, map, out, NULL);
    g_auto(GStrv) argv = g_strv_builder_end(builder);
    g_autoptr(TsTestRun) run = ts_test_run_argv((const char *const *)argv);
    if (run->status != 0)
        g_error("%s failed on %s: %s", command[0], map, run->err);
    GdkPixbuf *picture = gdk_pixbuf_new_from_file(out, NULL);
    g_assert_true(picture && gdk_pixbuf_get_has_alpha(picture));
    return picture;
}

static gboolean is_unlike(const guint8 *a, const guint8 *b)
{
    return (a[3] || b[3]) && (abs(a[0] - b[0]) > TOLERANCE || abs(a[1] - b[1]) > TOLERANCE ||
                              abs(a[2] - b[2]) > TOLERANCE || abs(a[3] - b[3]) > TOLERANCE);
}

static void assert_drawn_alike(const char *map, const char *const *options, double most_unlike)
{
    g_autoptr(GdkPixbuf) theirs =
        rendered_by((const char *const[]){"tmxrasterizer", NULL}, options, map);
    g_autoptr(GdkPixbuf) ours =
        rendered_by((const char *const[]){ts_test_cli_path(), "render", NULL}, options, map);
    g_assert_cmpint(gdk_pixbuf_get_width(ours), ==, gdk_pixbuf_get_width(theirs));
    g_assert_cmpint(gdk_pixbuf_get_height(ours), ==, gdk_pixbuf_get_height(theirs));
    const guint8 *a = gdk_pixbuf_read_pixels(ours), *b = gdk_pixbuf_read_pixels(theirs);
    gsize length = gdk_pixbuf_get_byte_length(ours), unlike = 0;
    for (gsize i = 0; i < length; i += 4)
        unlike += memcmp(a + i, b + i, 4) != 0 && is_unlike(a + i, b + i);
    g_assert_cmpfloat(4.0 * (double)unlike / (double)length, <=, most_unlike);
}

static void compare_without_objects(const char *path)
{
    g_autoptr(TsMap) map = ts_read_map(path, NULL, NULL, NULL);
    g_assert_nonnull(map);
    if (g_getenv("TILESTEP_QUICK") && map->grid.width * map->grid.height > THIN_MOST_CELLS)
        return;
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "--no-smoothing");
    /* The few largest pictures would take over a minute: the option "-m slow" asks for them. */
    if (!g_test_slow() && map->grid.width * map->grid.height > FULL_SIZE_MOST_CELLS)
        g_strv_builder_add(builder, "--scale=0.5");
    for (guint i = 0; i < map->layer_count; i++)
        if (map->layers[i].kind == TS_LAYER_OBJECTS)
            g_strv_builder_add_many(builder, "--hide-layer", map->layers[i].name, NULL);
    g_auto(GStrv) options = g_strv_builder_end(builder);
    assert_drawn_alike(path, (const char *const *)options, 0.001);
}

static void test_corpus_is_drawn_alike(void)
{
    enum { PATH_COLUMN = 0, TILED_COLUMN = 8 };
    const char *corpus = ts_test_need_corpus();
    if (!corpus || !ts_test_need_program("tmxrasterizer"))
        return;
    g_autofree char *manifest_path = g_build_filename(corpus, "MANIFEST.tsv", NULL);
    g_autofree char *manifest = ts_test_read(manifest_path);
    g_auto(GStrv) lines = g_strsplit(manifest, "\n", -1);
    guint count = 0;
    for (guint i = 0; lines[i]; i++) {
        g_auto(GStrv) columns = g_strsplit(lines[i], "\t", -1);
        if (g_strv_length(columns) <= TILED_COLUMN || !g_str_equal(columns[TILED_COLUMN], "yes") ||
            (count++ % THIN_SHARE && g_getenv("TILESTEP_QUICK")))
            continue;
        g_test_message("%s", columns[PATH_COLUMN]);
        g_autofree char *path = g_build_filename(corpus, columns[PATH_COLUMN], NULL);
        compare_without_objects(path);
    }
    g_assert_cmpuint(count, >, 0);
}

/* The tiles are noise, so a tile or an object that is one pixel out differs all over. */
static void test_random_maps_are_drawn_alike(void)
{
    if (!ts_test_need_program("tmxrasterizer"))
        return;
    g_autofree char *path = ts_test_path("map.tmx");
    for (guint seed = 0; seed < (g_getenv("TILESTEP_QUICK") ? 6 : 30); seed++) {
        gboolean slants = seed % 6 == 5;
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        ts_map_unref(ts_random_map(rand, TS_RANDOM_TILE_OBJECTS | (slants ? TS_RANDOM_SLANTS : 0)));
        g_test_message("seed %u", seed);
        assert_drawn_alike(path, (const char *const[]){"--no-smoothing", NULL},
                           slants ? 0.05 : 0.005);
    }
}

static char *write_layered_map(void)
{
#define LAYER(attributes, gids)                                                                    \
    "<layer width='3' height='1' " attributes "><data encoding='csv'>" gids "</data></layer>"
    ts_picture_save_letters("tiles.png", "rrrgbbyy/rgggbbyy/rrggbbyy/rrggbbyy");
    return ts_test_write(
        "map.tmx",
        "<map orientation='orthogonal' width='3' height='1' tilewidth='2' tileheight='4'>"
        "<tileset firstgid='1' tilewidth='2' tileheight='4'><image source='tiles.png'/><tile "
        "id='0'>"
        "<animation><frame tileid='0' duration='50'/><frame tileid='3' duration='50'/></animation>"
        "</tile></tileset>" LAYER("name='Ground'", "1,0,0") "<group name='Höhe'>" LAYER(
            "name='Roof'", "0,2,0") "</group>" LAYER("name='Notes' visible='0'", "0,0,3") "</map>");
}

static void test_options_mean_the_same(void)
{
    static const char *const options[][6] = {
        {NULL},
        {"--no-smoothing", "--scale", "3"},
        {"--no-smoothing", "--scale", "0.5"},
        {"--no-smoothing", "--scale", "5", "--tilesize", "8"},
        {"--no-smoothing", "--tilesize", "8", "--size", "3"},
        {"--size", "100"},
        {"--hide-layer", "ground", "--hide-layer", "Roof"},
        {"--show-layer", "Roof", "--show-layer", "Notes"},
        {"--ignore-visibility", "--hide-layer", "Ground"},
        {"--advance-animations", "70"},
    };
    if (!ts_test_need_program("tmxrasterizer"))
        return;
    g_autofree char *map = write_layered_map();
    for (guint i = 0; i < G_N_ELEMENTS(options); i++) {
        g_test_message("options %u", i);
        assert_drawn_alike(map, options[i], 0);
    }
}

static void test_naming_a_group_names_its_layers(void)
{
    g_autofree char *map = write_layered_map(), *out = ts_test_path("out.png");
    g_autoptr(TsTestRun) run =
        ts_test_cli("render", "--show-layer", "HÖHE", "--hide-layer", "Sky", map, out);
    g_assert_cmpint(run->status, ==, 0);
    ts_assert_contains(run->err, "no layer named");
    g_autoptr(TsPicture) picture = ts_picture_load(out);
    g_autofree char *letters = ts_picture_letters(picture);
    g_assert_cmpstr(letters, ==, "..rg../..gg../..gg../..gg..");
}

static void test_absurd_requests_are_refused(void)
{
    static const struct {
        const char *option, *value, *out;
        int status;
        const char *complaint;
    } requests[] = {
        {"--scale", "1e9", "old.png", 1, "limit is 32767"},
        {"--scale", "0.001", "old.png", 1, "would be empty"},
        {"--scale", "-1", "old.png", 2, "above 0"},
        {"--scale", "nan", "old.png", 2, "above 0"},
        {"--size", "0", "old.png", 2, "above 0"},
        {"--tilesize", "big", "old.png", 2, "above 0"},
        {"--scale", "1", "map.tmx", 2, "replace the map"},
        {"--scale", "1", "absent/new.png", 2, "new.png"},
    };
    g_autofree char *map = write_layered_map(), *old = ts_test_write("old.png", "old");
    for (guint i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(TsTestRun) run =
            ts_test_cli("render", requests[i].option, requests[i].value, map, requests[i].out);
        g_assert_cmpint(run->status, ==, requests[i].status);
        ts_assert_contains(run->err, requests[i].complaint);
        g_autofree char *kept = ts_test_read(old);
        g_assert_cmpstr(kept, ==, "old");
    }
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/render/random-maps-are-drawn-alike", test_random_maps_are_drawn_alike);
    g_test_add_func("/render/options-mean-the-same", test_options_mean_the_same);
    g_test_add_func("/render/naming-a-group-names-its-layers",
                    test_naming_a_group_names_its_layers);
    g_test_add_func("/render/absurd-requests-are-refused", test_absurd_requests_are_refused);
    g_test_add_func("/render/corpus-is-drawn-alike", test_corpus_is_drawn_alike);
    return g_test_run();
}
