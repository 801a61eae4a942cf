#include "tests/game/level/sketch.h"

#include "game/format/read.h"
#include "game/map/path.h"
#include "tests/support/support.h"

enum { TILE = 16, FIRST_ID = 1000 };

#define WITH(name, value) "<properties>" TS_SKETCH_SET(name, value) "</properties>"
#define SHAPED(points)                                                                             \
    "<objectgroup><object x='0' y='0'><polygon points='" points "'/></object></objectgroup>"

static const struct {
    char symbol;
    const char *class_name, *content;
} legend[] = {
    {'#', "block", ""},
    {'@', "hero", ""},
    {'=', "ledge", ""},
    {'H', "ladder", ""},
    {'^', "hazard", ""},
    {'/', "block", SHAPED("0,16 16,0 16,16")},
    {'\\', "block", SHAPED("0,0 16,16 0,16")},
    {'"', "bush", ""},
    {'E', "exit", ""},
    {'$', "coin", ""},
    {'o', "critter", ""},
    {'+', "heart", ""},
    {'t', "sword", ""},
    {'*', "power", ""},
    {'C', "checkpoint", ""},
    {'y', "key", ""},
    {'r', "key", WITH("color", "red")},
    {'g', "key", WITH("color", "green")},
    {'b', "key", WITH("color", "blue")},
    {'Y', "door", ""},
    {'R', "door", WITH("color", "red")},
    {'G', "door", WITH("color", "green")},
    {'B', "door", WITH("color", "blue")},
    {'e', "enemy", ""},
    {'S', "enemy", WITH("solid", "true")},
    {'p', "enemy", WITH("behavior", "patrol")},
    {'w', "enemy", WITH("behavior", "wander")},
    {'c', "enemy", WITH("behavior", "chase")},
    {'s', "enemy", WITH("behavior", "shoot")},
    {'K', "boss", ""},
};

static guint gid_of(char symbol)
{
    for (guint i = 0; i < G_N_ELEMENTS(legend); i++) {
        if (legend[i].symbol == symbol)
            return i + 1;
    }
    return 0;
}

static void add_properties(GString *tmx, const char *play)
{
    g_autofree char *all = g_strconcat(strstr(play, "goal=") ? "" : "goal=exit ", play, NULL);
    g_auto(GStrv) settings = g_strsplit(all, " ", -1);
    g_string_append(tmx, "<properties>\n");
    for (char **setting = settings; *setting; setting++) {
        g_auto(GStrv) parts = g_strsplit(*setting, "=", 2);
        if (parts[0] && *parts[1])
            g_string_append_printf(tmx, "<property name='play.%s' value='%s'/>\n", parts[0],
                                   parts[1]);
    }
    g_string_append(tmx, "</properties>\n");
}

static void add_tileset(GString *tmx, int tile_width)
{
    g_string_append_printf(
        tmx, "<tileset firstgid='1' name='sketch' tilewidth='%d' tileheight='16'>\n", tile_width);
    for (guint i = 0; i < G_N_ELEMENTS(legend); i++)
        g_string_append_printf(tmx, "<tile id='%u' type='%s'>%s</tile>\n", i, legend[i].class_name,
                               legend[i].content);
    g_string_append(tmx, "</tileset>\n");
}

/* Spells out the cell='x,y' of TS_SKETCH_OBJECT. */
static void add_objects(GString *tmx, const char *objects)
{
    for (const char *mark; (mark = strstr(objects, "cell='"));) {
        g_string_append_len(tmx, objects, mark - objects);
        char *end;
        const long column = strtol(mark + strlen("cell='"), &end, 10),
                   row = strtol(end + 1, &end, 10);
        g_string_append_printf(tmx, "x='%ld' y='%ld' width='16' height='16'", column * TILE,
                               row * TILE);
        objects = end + 1;
    }
    g_string_append(tmx, objects);
}

char *ts_sketch_tmx(const TsSketch *sketch)
{
    g_auto(GStrv) rows = g_strsplit(sketch->rows, "\n", -1);
    const int height = (int)g_strv_length(rows) - 1, width = (int)strlen(rows[0]);
    const int tile_width = sketch->isometric ? 2 * TILE : TILE;
    GString *tmx = g_string_new(NULL);
    g_string_append_printf(tmx,
                           "<map version='1.8' orientation='%s' width='%d' height='%d' "
                           "tilewidth='%d' tileheight='16'>\n",
                           sketch->isometric ? "isometric" : "orthogonal", width, height,
                           tile_width);
    add_properties(tmx, sketch->play ? sketch->play : "");
    add_tileset(tmx, tile_width);

    g_autoptr(GString) objects = g_string_new(NULL);
    g_string_append_printf(
        tmx, "<layer id='1' name='Cells' width='%d' height='%d'><data encoding='csv'>", width,
        height);
    for (int y = 0; y < height; y++) {
        g_assert_cmpint((int)strlen(rows[y]), ==, width);
        for (int x = 0; x < width; x++) {
            const guint gid = gid_of(rows[y][x]);
            g_string_append_printf(tmx, "%s%u", x || y ? "," : "", sketch->as_objects ? 0 : gid);
            if (gid && sketch->as_objects)
                g_string_append_printf(objects, "<object id='%d' gid='%u' x='%d' y='%d'/>\n",
                                       FIRST_ID + y * width + x, gid,
                                       (x + sketch->isometric) * TILE, (y + 1) * TILE);
        }
    }
    g_string_append_printf(tmx, "</data></layer>\n<objectgroup id='2' name='Objects'>\n%s",
                           objects->str);
    add_objects(tmx, sketch->objects ? sketch->objects : "");
    g_string_append(tmx, "</objectgroup>\n</map>\n");
    return g_string_free(tmx, FALSE);
}

TsMap *ts_sketch_read(const char *tmx)
{
    g_autofree char *path = ts_test_path("sketch.tmx");
    g_autofree char *folder = ts_path_folder(path);
    g_autoptr(GBytes) bytes = g_bytes_new(tmx, strlen(tmx));
    g_autoptr(GError) error = NULL;
    g_autoptr(TsElement) root = ts_read_bytes(bytes, path, NULL, &error);
    g_assert_no_error(error);
    g_autoptr(TsLibrary) library = ts_read_library_new();
    return ts_map_new(root, folder, library);
}

TsLevel *ts_sketch_level_of(const char *tmx)
{
    g_autoptr(TsMap) map = ts_sketch_read(tmx);
    g_autoptr(GError) error = NULL;
    TsLevel *level = ts_level_new(map, NULL, &error);
    g_assert_no_error(error);
    return level;
}

TsLevel *ts_sketch_level(const TsSketch *sketch)
{
    g_autofree char *tmx = ts_sketch_tmx(sketch);
    return ts_sketch_level_of(tmx);
}
