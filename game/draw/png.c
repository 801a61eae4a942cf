#include "game/draw/png.h"

#include "game/draw/pixels.h"
#include "game/map/parallel.h"

#include <libdeflate.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    STRIP_BYTES = 2 << 20,
    LEAST_STRIP_ROWS = 32,
    PIXEL_BYTES = 4,
};

typedef enum { FILTER_NONE = 0, FILTER_SUB = 1, FILTER_UP = 2, FILTER_PAETH = 4 } Filter;

/* A small picture is written in a blink, and can afford a longer search. */
typedef struct {
    gsize below_bytes;
    int level;
    guint filter_count;
    int trial_share; /* filters are tried on one part in this many of each strip */
} Effort;

static const Effort EFFORTS[] = {{1 << 20, 8, 4, 1}, {24 << 20, 7, 3, 12}, {G_MAXSIZE, 5, 2, 32}};
static const double BUSY_SHARE = 0.08, CLEAR_LEAD = 0.85;

typedef struct {
    GByteArray *deflated;
    guint32 checksum;
    gsize length;
} Strip;

typedef struct {
    int width, height, strip_rows;
    gsize row_bytes; /* with the filter's byte */
    TsStripFunc draw;
    gpointer data;
    guint strip_count, next;
    Strip *strips;
} Picture;

typedef struct {
    const Effort *effort;
    struct libdeflate_compressor *hasty, *thorough;
    TsPixel *pixels; /* also scratch space, once they have been turned into rows */
    guint8 *rows, *packed;
    gsize capacity;
} Worker;

typedef struct {
    struct libdeflate_compressor *compressor;
    Filter filter;
} Method;

static void pack_row(const TsPixel *pixels, int width, guint8 *row)
{
    for (int x = 0; x < width; x++) {
        TsColor color = pixels[x] >> 24 == 255 ? pixels[x] : ts_pixel_to_color(pixels[x]);
        guint32 bytes = GUINT32_TO_BE(color << 8 | color >> 24);
        memcpy(row + x * PIXEL_BYTES, &bytes, PIXEL_BYTES);
    }
}

static inline guint8 paeth(int left, int above, int corner)
{
    int from_left = abs(above - corner), from_above = abs(left - corner);
    int from_corner = abs(left + above - 2 * corner);
    if (from_left <= from_above && from_left <= from_corner)
        return (guint8)left;
    return (guint8)(from_above <= from_corner ? above : corner);
}

/* `row` and `above` point past the filter's byte. This works in place, so from the end. */
static void filter_row(guint8 *row, const guint8 *above, gsize length, Filter filter)
{
    if (filter == FILTER_SUB)
        for (gsize i = length; i-- > PIXEL_BYTES;)
            row[i] -= row[i - PIXEL_BYTES];
    if (filter == FILTER_PAETH)
        for (gsize i = length; i-- > PIXEL_BYTES;)
            row[i] -= paeth(row[i - PIXEL_BYTES], above[i], above[i - PIXEL_BYTES]);
    if (filter == FILTER_UP || filter == FILTER_PAETH)
        for (gsize i = 0; i < (filter == FILTER_UP ? length : PIXEL_BYTES); i++)
            row[i] -= above[i];
}

static void filter_rows(guint8 *rows, gsize row_bytes, int count, Filter filter)
{
    for (int y = count - 1; y >= 0; y--) {
        guint8 *row = rows + y * row_bytes;
        /* The row above the first belongs to another strip. */
        row[0] = (guint8)(y == 0 ? MIN(filter, FILTER_SUB) : filter);
        filter_row(row + 1, y ? row + 1 - row_bytes : row, row_bytes - 1, row[0]);
    }
}

/* The packed share of a sample of the strip's rows. */
static double try_method(Worker *worker, Method method, gsize row_bytes, int count)
{
    int rows = MIN(MAX(count / worker->effort->trial_share, 4), count);
    gsize length = rows * row_bytes;
    guint8 *trial = (guint8 *)worker->pixels;
    memcpy(trial, worker->rows + (count - rows) / 2 * row_bytes, length);
    filter_rows(trial, row_bytes, rows, method.filter);
    return (double)libdeflate_deflate_compress(method.compressor, trial, length, worker->packed,
                                               worker->capacity) /
           (double)length;
}

/* Pixel art packs best as it is, and painted art as differences. Only a trial tells which. */
static Method choose_method(Worker *worker, gsize row_bytes, int count)
{
    /* Busy pixel art is slow to search and gains little by it, and unfiltered it is already far
     * smaller than other programs write it. */
    Method best = {worker->hasty, FILTER_NONE};
    double least = try_method(worker, best, row_bytes, count);
    if (least > BUSY_SHARE &&
        least <
            CLEAR_LEAD * try_method(worker, (Method){worker->hasty, FILTER_UP}, row_bytes, count))
        return best;

    static const Filter filters[] = {FILTER_NONE, FILTER_UP, FILTER_PAETH, FILTER_SUB};
    for (guint i = 0; i < worker->effort->filter_count; i++) {
        Method method = {worker->thorough, filters[i]};
        double share = try_method(worker, method, row_bytes, count);
        if (i == 0 || share < least) {
            least = share;
            best = method;
        }
    }
    return best;
}

/* libdeflate is three times as quick as zlib but writes only whole streams. To let another follow,
 * this has zlib find the last block, unmarks it, and pads to a byte with an empty stored block. */
static void leave_open(GByteArray *stream, guint8 *scratch, gsize scratch_size)
{
    enum { UNUSED_BITS = 7, IN_LAST_BLOCK = 64, AT_BLOCK_END = 128 };
    z_stream reader = {.next_in = stream->data, .avail_in = stream->len};
    reader.next_out = scratch;
    reader.avail_out = (uInt)scratch_size;
    inflateInit2(&reader, -MAX_WBITS);
    gsize block_start = 0, block_end = 0; /* in bits */
    do {
        int status = inflate(&reader, Z_BLOCK);
        g_assert(status == Z_OK && reader.data_type & AT_BLOCK_END);
        block_start = block_end;
        block_end = reader.total_in * 8 - (reader.data_type & UNUSED_BITS);
    } while (!(reader.data_type & IN_LAST_BLOCK));
    inflateEnd(&reader);

    stream->data[block_start / 8] &= (guint8) ~(1U << block_start % 8);
    const guint8 empty_block[] = {0, 0, 0, 0xff, 0xff};
    guint header_fits = stream->len * (gsize)8 - block_end >= 3;
    g_byte_array_append(stream, empty_block + header_fits, sizeof empty_block - header_fits);
}

static Strip encode_strip(const Picture *picture, Worker *worker, guint number, guint index)
{
    int top = (int)index * picture->strip_rows;
    int count = MIN(picture->strip_rows, picture->height - top);
    cairo_surface_t *surface =
        cairo_image_surface_create_for_data((guchar *)worker->pixels, CAIRO_FORMAT_ARGB32,
                                            picture->width, count, picture->width * PIXEL_BYTES);
    picture->draw(surface, top, number, picture->data);
    cairo_surface_destroy(surface);

    gsize row_bytes = picture->row_bytes, length = count * row_bytes;
    for (int y = 0; y < count; y++)
        pack_row(worker->pixels + (gsize)y * picture->width, picture->width,
                 worker->rows + y * row_bytes + 1);
    Method method = choose_method(worker, row_bytes, count);
    filter_rows(worker->rows, row_bytes, count, method.filter);
    guint size = (guint)libdeflate_deflate_compress(method.compressor, worker->rows, length,
                                                    worker->packed, worker->capacity);
    Strip strip = {g_byte_array_sized_new(size + 8), libdeflate_adler32(1, worker->rows, length),
                   length};
    g_byte_array_append(strip.deflated, worker->packed, size);
    if (index + 1 < picture->strip_count)
        leave_open(strip.deflated, worker->rows, length + 1);
    return strip;
}

static void run_worker(guint number, gpointer data)
{
    Picture *picture = data;
    gsize length = picture->strip_rows * picture->row_bytes;
    const Effort *effort = EFFORTS;
    while (picture->height * picture->row_bytes >= effort->below_bytes)
        effort++;
    Worker worker = {
        .effort = effort,
        .hasty = libdeflate_alloc_compressor(1),
        .thorough = libdeflate_alloc_compressor(effort->level),
        .pixels = g_malloc(length),
        .rows = g_malloc(length + 1),
        .capacity = libdeflate_deflate_compress_bound(NULL, length),
    };
    worker.packed = g_malloc(worker.capacity);
    for (guint i; (i = (guint)g_atomic_int_add(&picture->next, 1)) < picture->strip_count;)
        picture->strips[i] = encode_strip(picture, &worker, number, i);
    libdeflate_free_compressor(worker.hasty);
    libdeflate_free_compressor(worker.thorough);
    g_free(worker.pixels);
    g_free(worker.rows);
    g_free(worker.packed);
}

static void add_number(GString *file, guint32 number)
{
    number = GUINT32_TO_BE(number);
    g_string_append_len(file, (const char *)&number, sizeof number);
}

static void add_chunk(GString *file, const char *kind, const void *body, guint32 length)
{
    add_number(file, length);
    gsize start = file->len;
    g_string_append(file, kind);
    g_string_append_len(file, body, length);
    add_number(file, libdeflate_crc32(0, file->str + start, file->len - start));
}

static GBytes *join_strips(const Picture *picture)
{
    const struct {
        guint32 width, height;
        guint8 depth, color_type, compression, filter, interlace;
    } header = {GUINT32_TO_BE(picture->width), GUINT32_TO_BE(picture->height), 8, 6};
    enum { HEADER_BYTES = 13 };
    GString *file = g_string_new("\x89PNG\r\n\x1a\n");
    add_chunk(file, "IHDR", &header, HEADER_BYTES);

    const guint8 zlib_header[] = {0x78, 0x9c};
    g_byte_array_prepend(picture->strips[0].deflated, zlib_header, sizeof zlib_header);
    uLong checksum = 1;
    for (guint i = 0; i < picture->strip_count; i++) {
        const Strip *strip = &picture->strips[i];
        checksum = adler32_combine(checksum, strip->checksum, (z_off_t)strip->length);
        guint32 trailer = GUINT32_TO_BE((guint32)checksum);
        if (i + 1 == picture->strip_count)
            g_byte_array_append(strip->deflated, (const guint8 *)&trailer, sizeof trailer);
        add_chunk(file, "IDAT", strip->deflated->data, strip->deflated->len);
        g_byte_array_unref(strip->deflated);
    }
    add_chunk(file, "IEND", "", 0);
    return g_string_free_to_bytes(file);
}

GBytes *ts_png_encode_strips(int width, int height, TsStripFunc draw, gpointer data)
{
    g_assert(width > 0 && height > 0);
    Picture picture = {width, height, .row_bytes = 1 + (gsize)width * PIXEL_BYTES, draw, data};
    picture.strip_rows = MIN(MAX(STRIP_BYTES / (int)picture.row_bytes, LEAST_STRIP_ROWS), height);
    picture.strip_count = (height + picture.strip_rows - 1) / picture.strip_rows;
    g_autofree Strip *strips = g_new(Strip, picture.strip_count);
    picture.strips = strips;
    guint workers = MIN(MIN(g_get_num_processors(), TS_PNG_MAX_WORKERS), picture.strip_count);
    ts_parallel_for(workers, run_worker, &picture);
    return join_strips(&picture);
}

static void copy_strip(cairo_surface_t *strip, int top, guint worker, gpointer whole)
{
    TsPixels to = ts_pixels_of(strip);
    ts_pixels_copy(&to, whole, 0, -top);
}

GBytes *ts_png_encode(cairo_surface_t *surface)
{
    TsPixels whole = ts_pixels_of(surface);
    return ts_png_encode_strips(whole.clip.width, whole.clip.height, copy_strip, &whole);
}
