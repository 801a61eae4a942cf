#include "tests/game/draw/random-map.h"

#include "tests/game/draw/picture.h"

enum { TILES_A_SET = 4, TILESETS = 3, CHUNK = 16 };

#define PICK(rand, choices) (choices)[g_rand_int_range(rand, 0, G_N_ELEMENTS(choices))]

typedef struct {
    GRand *rand;
    TsRandomFeatures features;
    GString *xml;
    int width, height, tile_width, tile_height;
    gboolean is_infinite, is_hexagonal;
} Maker;

static int between(const Maker *maker, int least, int most)
{
    return g_rand_int_range(maker->rand, least, most + 1);
}

static gboolean one_in(const Maker *maker, int count)
{
    return between(maker, 1, count) == 1;
}

static void save_noise(const Maker *maker, const char *name, int width, int height)
{
    static const guint32 alphas[] = {0, 160, 255, 255, 255};
    g_autoptr(TsPicture) picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    TsPixels pixels = ts_pixels_of(picture);
    for (int i = 0; i < width * height; i++)
        *ts_pixels_at(&pixels, i % width, i / width) =
            ts_pixel_from_color(PICK(maker->rand, alphas) << 24 | g_rand_int(maker->rand) >> 8);
    cairo_surface_mark_dirty(picture);
    g_autofree char *path = ts_test_path(name);
    cairo_surface_write_to_png(picture, path);
}

/* The first tileset fits the grid, the second has any size, and the third is a collection. */
static void add_tileset(const Maker *maker, int number)
{
    static const char *const alignments[] = {"unspecified", "topleft", "center", "bottomright"};
    int width = number ? between(maker, 5, 40) : maker->tile_width;
    int height = number ? between(maker, 5, 40) : maker->tile_height;
    int margin = between(maker, 0, 2), spacing = between(maker, 0, 2);
    g_string_append_printf(maker->xml,
                           "<tileset firstgid='%d' name='t' tilewidth='%d' tileheight='%d' "
                           "margin='%d' spacing='%d' objectalignment='%s'>",
                           1 + number * TILES_A_SET, width, height, margin, spacing,
                           PICK(maker->rand, alignments));
    int offset_x = between(maker, -9, 9), offset_y = between(maker, -9, 9);
    if (number && one_in(maker, 2))
        g_string_append_printf(maker->xml, "<tileoffset x='%d' y='%d'/>", offset_x, offset_y);
    for (int i = 0; i < (number == 2 ? TILES_A_SET : 1); i++) {
        g_autofree char *name = g_strdup_printf("tiles-%d-%d.png", number, i);
        if (number == 2) {
            save_noise(maker, name, width + i, height + 2 * i);
            g_string_append_printf(maker->xml, "<tile id='%d'><image source='%s'/></tile>", i,
                                   name);
        } else {
            save_noise(maker, name, 2 * (margin + width) + spacing,
                       2 * (margin + height) + spacing);
            g_string_append_printf(maker->xml, "<image source='%s'/>", name);
        }
    }
    if (number == 0)
        g_string_append(maker->xml, "<tile id='3'><animation><frame tileid='1' duration='90'/>"
                                    "<frame tileid='2' duration='60'/></animation></tile>");
    g_string_append(maker->xml, "</tileset>\n");
}

TsGid ts_random_gid(GRand *rand, TsRandomFeatures features, gboolean is_hexagonal)
{
    TsGid flags = TS_GID_FLIP_X | TS_GID_FLIP_Y;
    if (!is_hexagonal)
        flags |= TS_GID_FLIP_DIAGONAL;
    else if (features & TS_RANDOM_SLANTS)
        flags = TS_GID_FLAGS;
    TsGid gid = g_rand_int_range(rand, 1, 1 + TILESETS * TILES_A_SET);
    return g_rand_boolean(rand) ? gid : gid | (g_rand_int(rand) & flags);
}

/* Fractions never add up to a half, where a rounding error would decide the pixel. */
static void add_position(const Maker *maker, const char *name, int least, int most)
{
    const char *fraction = name[0] == 'o' ? ".21" : name[0] == 'x' ? ".13" : ".06";
    int whole = between(maker, least, most);
    g_string_append_printf(maker->xml, " %s='%d%s'", name, whole, one_in(maker, 2) ? fraction : "");
}

static void open_layer(const Maker *maker, const char *tag)
{
    g_string_append_printf(maker->xml, "<%s name='%s'", tag, tag);
    if (g_str_equal(tag, "layer"))
        g_string_append_printf(maker->xml, " width='%d' height='%d'", maker->width, maker->height);
    if (one_in(maker, 3)) {
        add_position(maker, "offsetx", -20, 20);
        add_position(maker, "offsety", -20, 20);
    }
    g_string_append(maker->xml, one_in(maker, 4) ? " opacity='0.7'" : "");
    g_string_append(maker->xml, one_in(maker, 4) ? " tintcolor='#ff9040'" : "");
    g_string_append(maker->xml, one_in(maker, 2) ? " draworder='index'>" : ">");
}

static void add_gids(const Maker *maker, int count)
{
    for (int i = 0; i < count; i++) {
        TsGid gid = ts_random_gid(maker->rand, maker->features, maker->is_hexagonal);
        g_string_append_printf(maker->xml, "%s%u", i ? "," : "", one_in(maker, 3) ? gid : 0);
    }
}

static void add_tile_layer(const Maker *maker)
{
    open_layer(maker, "layer");
    g_string_append(maker->xml, "<data encoding='csv'>");
    if (maker->is_infinite) {
        int x = between(maker, -1, 0) * CHUNK, y = between(maker, -1, 0) * CHUNK;
        g_string_append_printf(maker->xml, "<chunk x='%d' y='%d' width='%d' height='%d'>", x, y,
                               CHUNK, CHUNK);
    }
    add_gids(maker, maker->is_infinite ? CHUNK * CHUNK : maker->width * maker->height);
    g_string_append(maker->xml,
                    maker->is_infinite ? "</chunk></data></layer>\n" : "</data></layer>\n");
}

static void add_object(const Maker *maker, int id)
{
    static const char *const shapes[] = {"", "<ellipse/>", "<point/>",
                                         "<polygon points='0,0 30,4 12,25'/>"};
    gboolean is_shape = maker->features & TS_RANDOM_SHAPES && one_in(maker, 3);
    g_string_append_printf(maker->xml, "<object id='%d'", id);
    add_position(maker, "x", 0, maker->width * maker->tile_height);
    add_position(maker, "y", 0, maker->height * maker->tile_height);
    if (!is_shape)
        g_string_append_printf(maker->xml, " gid='%u'", ts_random_gid(maker->rand, 0, TRUE));
    if (is_shape || (maker->features & TS_RANDOM_SLANTS && one_in(maker, 2))) {
        add_position(maker, "width", 4, 50);
        add_position(maker, "height", 4, 50);
    }
    if (maker->features & TS_RANDOM_SLANTS && one_in(maker, 3))
        add_position(maker, "rotation", -180, 180);
    g_string_append_printf(maker->xml, ">%s</object>", is_shape ? PICK(maker->rand, shapes) : "");
}

static void add_layers(const Maker *maker)
{
    save_noise(maker, "backdrop.png", 37, 23);
    open_layer(maker, "imagelayer");
    g_string_append(maker->xml, "<image source='backdrop.png'/></imagelayer>\n");
    add_tile_layer(maker);
    open_layer(maker, "group");
    add_tile_layer(maker);
    g_string_append(maker->xml, "</group>");
    open_layer(maker, "objectgroup");
    for (int i = 0; maker->features & TS_RANDOM_TILE_OBJECTS && i < 20; i++)
        add_object(maker, i + 1);
    g_string_append(maker->xml, "</objectgroup>\n");
}

TsMap *ts_random_map(GRand *rand, TsRandomFeatures features)
{
    static const char *const kinds[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    static const char *const orders[] = {"right-down", "right-up", "left-down", "left-up"};
    g_autoptr(GString) xml = g_string_new(NULL);
    Maker maker = {rand, features, xml};
    const char *kind = PICK(rand, kinds), *order = PICK(rand, orders);
    maker.is_hexagonal = g_str_equal(kind, "hexagonal");
    maker.is_infinite = one_in(&maker, 4) && !g_str_equal(kind, "isometric");
    maker.width = between(&maker, 2, 14);
    maker.height = between(&maker, 2, 14);
    /* With odd sizes on these grids, Tiled's own pixels depend on its version and its view. */
    int unit = maker.is_hexagonal || g_str_equal(kind, "isometric") ? 2 : 1;
    maker.tile_width = between(&maker, 12, 24) / unit * unit;
    maker.tile_height = between(&maker, 12, 24) / unit * unit;
    int side = 2 * between(&maker, 1, 5), axis = between(&maker, 'x', 'y');
    g_string_printf(xml,
                    "<map orientation='%s' renderorder='%s' width='%d' height='%d' tilewidth='%d' "
                    "tileheight='%d' infinite='%d' hexsidelength='%d' staggeraxis='%c' "
                    "staggerindex='%s'>\n",
                    kind, order, maker.width, maker.height, maker.tile_width, maker.tile_height,
                    maker.is_infinite, side, axis, one_in(&maker, 2) ? "odd" : "even");
    for (int i = 0; i < TILESETS; i++)
        add_tileset(&maker, i);
    add_layers(&maker);
    return ts_picture_map("%s</map>\n", xml->str);
}
