#include "game/format/csv.h"

enum { LONGEST_VALUE = sizeof "4294967295," - 1 };

/* The rows from `y` to the end of their chunks. Cells move in and out a band at a time. */
static TsRect band_at(TsRect rect, int y)
{
    const int end = MIN((y | (TS_CHUNK_SIDE - 1)) + 1, rect.y + rect.height);
    return (TsRect){rect.x, y, rect.width, end - y};
}

static TsGid *band_new(TsRect rect)
{
    return g_new(TsGid, (gsize)rect.width * MIN(rect.height, TS_CHUNK_SIDE) + 1);
}

static inline gboolean is_digit(char character)
{
    return (guint8)(character - '0') < 10;
}

/* The text is followed by a '<' or a NUL, which ends every loop here without a test of length. */
static inline const char *skip_blanks(const char *at)
{
    while (ts_is_blank(*at))
        at++;
    return at;
}

/* Returns how many values it read, and moves `cursor` past them and their commas. */
static gsize read_values(const char **cursor, const char *end, TsGid *gids, gsize wanted)
{
    const char *at = *cursor;
    gsize count = 0;
    while (count < wanted) {
        if (G_UNLIKELY(!is_digit(*at)) && !is_digit(*(at = skip_blanks(at))))
            break;
        const char *next = at + 1;
        guint64 value = (guint8)(*at - '0');
        for (; is_digit(*next) && value <= G_MAXUINT32; next++)
            value = value * 10 + (guint8)(*next - '0');
        if (G_UNLIKELY(value > G_MAXUINT32))
            break;
        if (G_UNLIKELY(*next != ',') && (next = skip_blanks(next)) != end && *next != ',')
            break;
        gids[count++] = (TsGid)value;
        at = next + (next != end);
    }
    *cursor = at;
    return count;
}

TsCsvResult ts_csv_read(TsSpan text, TsRect rect, TsCells *cells)
{
    const char *at = text.data, *end = text.data + text.length;
    g_autofree TsGid *gids = band_new(rect);
    gsize count = 0;
    for (TsRect band = band_at(rect, rect.y); !ts_rect_is_empty(band);
         band = band_at(rect, band.y + band.height)) {
        const gsize wanted = (gsize)band.width * band.height;
        const gsize got = read_values(&at, end, gids, wanted);
        count += got;
        if (got < wanted)
            break;
        ts_cells_write(cells, band, gids);
    }
    while (read_values(&at, end, gids, 1))
        count++;
    at = skip_blanks(at);
    return (TsCsvResult){count, at == end ? NULL : at};
}

static char *put_any_value(char *at, TsGid gid)
{
    char digits[LONGEST_VALUE];
    char *first = digits + sizeof digits;
    do
        *--first = (char)('0' + gid % 10);
    while (gid /= 10);
    return mempcpy(at, first, digits + sizeof digits - first);
}

/* The hot loop of a save. A gid below 10,000 is spelled with no branch, as eight bytes of which the
 * next value overwrites the rest. */
static char *put_row(char *at, const TsGid *gids, int count)
{
    for (int x = 0; x < count; x++) {
        const TsGid gid = gids[x];
        if (G_UNLIKELY(gid >= 10000)) {
            at = put_any_value(at, gid);
            *at++ = ',';
            continue;
        }
        const guint32 pairs = gid / 100 | gid % 100 << 16;
        const guint32 tens = pairs * 103 >> 10 & 0x000f000f;
        const guint32 digits = tens | (pairs - 10 * tens) << 8;
        const int zeros = __builtin_ctz(digits | 1U << 24) / 8;
        const guint64 text = GUINT64_TO_LE(((guint64)',' << 32 | digits | 0x30303030) >> 8 * zeros);
        memcpy(at, &text, sizeof text);
        at += 5 - zeros;
    }
    return at;
}

void ts_csv_write(GString *out, const TsCells *cells, TsRect rect)
{
    if (ts_rect_is_empty(rect))
        return;
    g_autofree TsGid *gids = band_new(rect);
    const gsize longest_row = (gsize)rect.width * LONGEST_VALUE + 1;
    for (TsRect band = band_at(rect, rect.y); !ts_rect_is_empty(band);
         band = band_at(rect, band.y + band.height)) {
        ts_cells_read(cells, band, gids);
        const gsize start = out->len;
        g_string_set_size(out, start + longest_row * band.height);
        char *at = out->str + start;
        for (gsize row = 0; row < (gsize)band.height; row++) {
            at = put_row(at, gids + row * rect.width, rect.width);
            *at++ = '\n';
        }
        g_string_truncate(out, at - out->str);
    }
    g_string_truncate(out, out->len - strlen(",\n"));
}

static const char *skip_values(const char *at, const char *end, gsize count)
{
    /* Counting whole blocks lets the compiler use vector instructions. */
    enum { BLOCK = 64 };
    while (count > BLOCK && end - at >= BLOCK) {
        guint8 commas = 0;
        for (int i = 0; i < BLOCK; i++)
            commas = (guint8)(commas + (at[i] == ','));
        count -= commas;
        at += BLOCK;
    }
    for (; count && at < end; at++)
        count -= *at == ',';
    return skip_blanks(at);
}

void ts_csv_patch(GString *out, TsSpan text, const TsCells *before, const TsCells *after,
                  TsRect rect)
{
    g_autofree TsGid *old = band_new(rect);
    g_autofree TsGid *new = band_new(rect);
    const char *copied = text.data, *end = text.data + text.length;
    gsize index = 0, index_at_copied = 0;
    for (TsRect band = band_at(rect, rect.y); !ts_rect_is_empty(band);
         band = band_at(rect, band.y + band.height)) {
        const gsize count = (gsize)band.width * band.height;
        ts_cells_read(before, band, old);
        ts_cells_read(after, band, new);
        for (gsize i = memcmp(old, new, count * sizeof *old) != 0 ? 0 : count; i < count; i++) {
            if (old[i] == new[i])
                continue;
            const char *value = skip_values(copied, end, index + i - index_at_copied);
            char spelling[LONGEST_VALUE];
            g_string_append_len(out, copied, value - copied);
            g_string_append_len(out, spelling, put_any_value(spelling, new[i]) - spelling);
            for (copied = value; is_digit(*copied);)
                copied++;
            index_at_copied = index + i;
        }
        index += count;
    }
    g_string_append_len(out, copied, end - copied);
}
