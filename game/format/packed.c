#include "game/format/packed.h"

#include <libdeflate.h>
#include <zstd.h>
#include <zstd_errors.h>

/* At 5, libdeflate makes maps no larger than zlib does at its default of 6. */
enum { USUAL_LEVEL = 5, HIGHEST_DEFLATE_LEVEL = 9 };

struct TsPacker {
    TsEncoding encoding;
    int level;
    struct libdeflate_compressor *deflater;
    struct libdeflate_decompressor *inflater;
    ZSTD_CCtx *zstd_packer;
    ZSTD_DCtx *zstd_unpacker;
};

TsPacker *ts_packer_new(TsEncoding encoding, int level)
{
    TsPacker *packer = g_new0(TsPacker, 1);
    const int highest = encoding == TS_ENCODING_ZSTD ? ZSTD_maxCLevel() : HIGHEST_DEFLATE_LEVEL;
    packer->encoding = encoding;
    packer->level = level == -1 ? USUAL_LEVEL : CLAMP(level, 1, highest);
    return packer;
}

void ts_packer_free(TsPacker *packer)
{
    libdeflate_free_compressor(packer->deflater);
    libdeflate_free_decompressor(packer->inflater);
    ZSTD_freeCCtx(packer->zstd_packer);
    ZSTD_freeDCtx(packer->zstd_unpacker);
    g_free(packer);
}

static void swap_little_endian(TsGid *gids, gsize count)
{
    for (gsize i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < count; i++)
        gids[i] = GUINT32_SWAP_LE_BE(gids[i]);
}

static TsUnpackResult unpack_zstd(TsPacker *packer, TsSpan in, void *out, gsize *size)
{
    if (!packer->zstd_unpacker)
        packer->zstd_unpacker = ZSTD_createDCtx();
    *size = ZSTD_decompressDCtx(packer->zstd_unpacker, out, *size, in.data, in.length);
    if (!ZSTD_isError(*size))
        return TS_UNPACK_OK;
    return ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall ? TS_UNPACK_TOO_LONG
                                                                   : TS_UNPACK_DAMAGED;
}

static TsUnpackResult inflate(TsPacker *packer, TsSpan in, void *out, gsize *size)
{
    if (!packer->inflater)
        packer->inflater = libdeflate_alloc_decompressor();
    /* Tiled goes by the header whichever of the two is declared, so mislabelled maps exist. */
    const gboolean is_gzip = in.length >= 2 && !memcmp(in.data, "\x1f\x8b", 2);
    const enum libdeflate_result result =
        (is_gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
            packer->inflater, in.data, in.length, out, *size, size);
    if (result == LIBDEFLATE_SUCCESS)
        return TS_UNPACK_OK;
    return result == LIBDEFLATE_INSUFFICIENT_SPACE ? TS_UNPACK_TOO_LONG : TS_UNPACK_DAMAGED;
}

TsUnpackResult ts_packer_read(TsPacker *packer, TsSpan text, TsRect rect, TsCells *cells,
                              gsize *count)
{
    /* GLib's decoder would pass over anything else. A '<' or a NUL follows the text. */
    if (strspn(text.data, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/= \t\r\n") < text.length)
        return TS_UNPACK_DAMAGED;
    const gsize wanted = (gsize)rect.width * rect.height * sizeof(TsGid);
    const gboolean is_compressed = packer->encoding != TS_ENCODING_BASE64;
    g_autofree void *packed = g_try_malloc(text.length / 4 * 3 + 3);
    g_autofree void *unpacked = is_compressed ? g_try_malloc(wanted + 1) : NULL;
    TsGid *gids = is_compressed ? unpacked : packed;
    if (!packed || !gids)
        return TS_UNPACK_NO_MEMORY;

    const TsSpan in = {
        packed, g_base64_decode_step(text.data, text.length, packed, &(int){0}, &(guint){0})};
    gsize size = is_compressed ? wanted : in.length;
    if (is_compressed) {
        const TsUnpackResult result =
            (packer->encoding == TS_ENCODING_ZSTD ? unpack_zstd : inflate)(packer, in, gids, &size);
        if (result != TS_UNPACK_OK)
            return result;
    }
    *count = size / sizeof(TsGid);
    if (size != wanted)
        return size < wanted ? TS_UNPACK_TOO_SHORT : TS_UNPACK_TOO_LONG;
    swap_little_endian(gids, *count);
    ts_cells_write(cells, rect, gids);
    return TS_UNPACK_OK;
}

/* Returns new bytes, and sets `size` to their number. */
static void *compress(TsPacker *packer, const void *in, gsize *size)
{
    const gboolean is_zstd = packer->encoding == TS_ENCODING_ZSTD;
    if (is_zstd && !packer->zstd_packer)
        packer->zstd_packer = ZSTD_createCCtx();
    if (!is_zstd && !packer->deflater)
        packer->deflater = libdeflate_alloc_compressor(packer->level);

    const gsize room = is_zstd ? ZSTD_compressBound(*size)
                               : libdeflate_gzip_compress_bound(packer->deflater, *size);
    void *out = g_malloc(room);
    if (is_zstd)
        *size = ZSTD_compressCCtx(packer->zstd_packer, out, room, in, *size, packer->level);
    else if (packer->encoding == TS_ENCODING_GZIP)
        *size = libdeflate_gzip_compress(packer->deflater, in, *size, out, room);
    else
        *size = libdeflate_zlib_compress(packer->deflater, in, *size, out, room);
    /* With that much room, only a lack of memory can fail; a bad layer must never be saved. */
    g_assert(*size > 0 && *size <= room);
    return out;
}

void ts_packer_write(TsPacker *packer, GString *out, const TsCells *cells, TsRect rect)
{
    const gsize count = (gsize)rect.width * rect.height;
    g_autofree TsGid *gids = g_new(TsGid, count + 1);
    ts_cells_read(cells, rect, gids);
    swap_little_endian(gids, count);
    gsize size = count * sizeof(TsGid);
    g_autofree void *compressed =
        packer->encoding == TS_ENCODING_BASE64 ? NULL : compress(packer, gids, &size);
    g_autofree char *base64 = g_base64_encode(compressed ? compressed : (void *)gids, size);
    g_string_append(out, base64);
}
