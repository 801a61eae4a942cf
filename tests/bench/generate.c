/* Writes the benchmark's maps, with none of Tilestep's own code. */
#include "tests/bench/bench.h"

#include <libdeflate.h>
#include <math.h>
#include <stdio.h>
#include <sys/wait.h>

enum { TILE = 16, PATCH = 8, CHUNK = 16, FLIPPED_PROPS = 16 };

typedef struct {
    TsBenchMap spec;
    FILE *file;
    guint64 random;
} Generator;

static guint32 below(Generator *generator, guint32 limit)
{
    generator->random = generator->random * 6364136223846793005U + 1442695040888963407U;
    return (guint32)((generator->random >> 32) * limit >> 32);
}

static FILE *create(const char *name)
{
    FILE *file = fopen(name, "w");
    if (!file)
        ts_bench_fail("cannot write %s: %s", name, g_strerror(errno));
    return file;
}

static void finish(FILE *file)
{
    if (ferror(file) || fclose(file) != 0)
        ts_bench_fail("cannot write a map: %s", g_strerror(errno));
}

/* Each tile is noise in four colours, and a prop is a disc of it. */
static void draw_tile(Generator *generator, guint32 *corner, int stride, gboolean is_prop)
{
    static const int shades[] = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3};
    guint32 palette[4];
    for (guint i = 0; i < G_N_ELEMENTS(palette); i++)
        palette[i] = 0xff000000 | below(generator, 1 << 24);
    for (int y = 0; y < TILE; y++)
        for (int x = 0; x < TILE; x++)
            if (!is_prop || hypot(x - 7.5, y - 7.5) <= 7)
                corner[y * stride + x] = palette[shades[below(generator, G_N_ELEMENTS(shades))]];
}

static void write_tileset(int tiles)
{
    Generator generator = {0};
    int columns = (int)sqrt(tiles), side = columns * TILE;
    cairo_surface_t *sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    guint32 *pixels = (void *)cairo_image_surface_get_data(sheet);
    for (int i = 0; i < tiles; i++)
        draw_tile(&generator, pixels + (i / columns * side + i % columns) * TILE, side,
                  i >= tiles / 2);
    cairo_surface_mark_dirty(sheet);
    g_autofree char *image = g_strdup_printf("tiles-%d.png", tiles);
    cairo_surface_write_to_png(sheet, image);
    cairo_surface_destroy(sheet);

    g_autofree char *name = g_strdup_printf("tiles-%d.tsx", tiles);
    FILE *file = create(name);
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\" name=\"bench\" "
            "tilewidth=\"%d\" tileheight=\"%d\" tilecount=\"%d\" columns=\"%d\">\n"
            " <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n</tileset>\n",
            TILE, TILE, tiles, columns, image, side, side);
    finish(file);
}

static TsGid any_prop(Generator *generator)
{
    guint32 half = generator->spec.tiles / 2, choice = below(generator, half + FLIPPED_PROPS);
    return choice < half ? half + 1 + choice : (choice + 1) | TS_GID_FLIP_X;
}

static void fill_ground(Generator *generator, TsGid *gids)
{
    int size = generator->spec.size;
    g_autofree TsGid *bases = g_new0(TsGid, size / PATCH + 1);
    for (int y = 0; y < size; y++) {
        for (int x = 0; y % PATCH == 0 && x <= size / PATCH; x++)
            bases[x] = 1 + 4 * below(generator, generator->spec.tiles / 8);
        for (int x = 0; x < size; x++) {
            guint32 variant = below(generator, 16);
            gids[y * size + x] = bases[x / PATCH] + (variant < 4 ? variant : 0);
        }
    }
}

static void write_csv(FILE *file, const TsGid *gids, int stride, int side)
{
    for (int y = 0; y < side; y++) {
        putc_unlocked('\n', file);
        for (int x = 0; x < side; x++) {
            char digits[10];
            int count = 0;
            for (TsGid gid = gids[y * stride + x]; gid || !count; gid /= 10)
                digits[count++] = (char)('0' + gid % 10);
            while (count)
                putc_unlocked(digits[--count], file);
            putc_unlocked(x + 1 < side || y + 1 < side ? ',' : '\n', file);
        }
    }
}

static void write_zlib(FILE *file, const TsGid *gids, gsize bytes)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(6);
    gsize room = libdeflate_zlib_compress_bound(compressor, bytes);
    g_autofree guchar *packed = g_malloc(room);
    g_autofree char *text =
        g_base64_encode(packed, libdeflate_zlib_compress(compressor, gids, bytes, packed, room));
    fprintf(file, "\n   %s\n  ", text);
    libdeflate_free_compressor(compressor);
}

static void write_chunks(FILE *file, const TsGid *gids, int size)
{
    int shift = size / 2 / CHUNK * CHUNK;
    for (int y = 0; y + CHUNK <= size; y += CHUNK) {
        for (int x = 0; x + CHUNK <= size; x += CHUNK) {
            fprintf(file, "\n   <chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">", x - shift,
                    y - shift, CHUNK, CHUNK);
            write_csv(file, gids + y * size + x, size, CHUNK);
            fputs("</chunk>", file);
        }
    }
    fputs("\n  ", file);
}

static void write_layer(Generator *generator, int depth)
{
    int size = generator->spec.size;
    g_autofree TsGid *gids = g_new0(TsGid, (gsize)size * size);
    if (depth == 0)
        fill_ground(generator, gids);
    for (int i = 0; depth > 0 && i < size * size; i++)
        gids[i] = below(generator, 4 * depth * depth) ? 0 : any_prop(generator);

    FILE *file = generator->file;
    fprintf(file, " <layer id=\"%d\" name=\"Layer %d\" width=\"%d\" height=\"%d\">\n  <data %s>",
            depth + 1, depth + 1, size, size,
            generator->spec.is_zlib ? "encoding=\"base64\" compression=\"zlib\""
                                    : "encoding=\"csv\"");
    if (generator->spec.is_zlib)
        write_zlib(file, gids, (gsize)size * size * sizeof *gids);
    else if (generator->spec.is_infinite)
        write_chunks(file, gids, size);
    else
        write_csv(file, gids, size, size);
    fputs("</data>\n </layer>\n", file);
}

static void write_object(Generator *generator, int id)
{
    static const char *const shapes[] = {"", "   <ellipse/>\n", "   <point/>\n",
                                         "   <polygon points=\"0,0 30,4 12,25\"/>\n"};
    FILE *file = generator->file;
    gboolean is_shape = generator->spec.has_shapes;
    fprintf(file, "  <object id=\"%d\" name=\"prop %d\"", id, id);
    if (!is_shape)
        fprintf(file, " gid=\"%u\"", any_prop(generator) & ~TS_GID_FLAGS);
    guint32 x = below(generator, generator->spec.size), y = below(generator, generator->spec.size);
    fprintf(file,
            " x=\"%u\" y=\"%u\" width=\"%d\" height=\"%d\">\n   <properties>\n"
            "    <property name=\"weight\" type=\"int\" value=\"%u\"/>\n   </properties>\n%s"
            "  </object>\n",
            x * TILE, (y + 1) * TILE, TILE, TILE, below(generator, 100),
            is_shape ? shapes[id % G_N_ELEMENTS(shapes)] : "");
}

static void write_map(TsBenchMap spec, const char *name)
{
    write_tileset(spec.tiles);
    Generator generator = {spec, create(name), spec.seed + 1};
    fprintf(generator.file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"%s\" "
            "renderorder=\"right-down\" width=\"%d\" height=\"%d\" tilewidth=\"%d\" "
            "tileheight=\"%d\" infinite=\"%d\"%s nextlayerid=\"%d\" nextobjectid=\"%d\">\n"
            " <tileset firstgid=\"1\" source=\"tiles-%d.tsx\"/>\n",
            spec.orientation, spec.size, spec.size, TILE, TILE, spec.is_infinite,
            g_str_equal(spec.orientation, "hexagonal")
                ? " hexsidelength=\"8\" staggeraxis=\"y\" staggerindex=\"odd\""
                : "",
            spec.layers + 2, spec.objects + 1, spec.tiles);
    for (int depth = 0; depth < spec.layers; depth++)
        write_layer(&generator, depth);
    fprintf(generator.file, " <objectgroup id=\"%d\" name=\"Objects\">\n", spec.layers + 1);
    for (int id = 1; id <= spec.objects; id++)
        write_object(&generator, id);
    fputs(" </objectgroup>\n</map>\n", generator.file);
    finish(generator.file);
}

const char *ts_bench_map(TsBenchMap spec)
{
    spec.layers = spec.layers ? spec.layers : 3;
    spec.tiles = spec.tiles ? spec.tiles : 256;
    spec.orientation = spec.orientation ? spec.orientation : "orthogonal";
    g_autofree char *name = g_strdup_printf(
        "%s-%d-%d-%d-%d-%d%d%d-%u.tmx", spec.orientation, spec.size, spec.objects, spec.layers,
        spec.tiles, spec.is_zlib, spec.is_infinite, spec.has_shapes, spec.seed);
    if (!g_file_test(name, G_FILE_TEST_EXISTS)) {
        /* Apart, because a program's peak memory starts from that of the process that runs it. */
        int status;
        pid_t child = fork();
        if (child == 0) {
            write_map(spec, name);
            _exit(EXIT_SUCCESS);
        }
        if (waitpid(child, &status, 0) < 0 || status != 0)
            ts_bench_fail("cannot generate %s", name);
    }
    return g_intern_string(name);
}
