#include "game/map/value.h"

#include <math.h>

static const char *skip_blanks(const char *text)
{
    while (ts_is_blank(*text))
        text++;
    return text;
}

gboolean ts_parse_int(const char *text, gint64 *value)
{
    const char *at = skip_blanks(text);
    const gboolean negative = *at == '-';
    at += negative || *at == '+';
    const char *digits = at;
    gint64 magnitude = 0;
    for (; g_ascii_isdigit(*at); at++) {
        if (magnitude >= G_MAXINT64 / 10)
            return FALSE;
        magnitude = magnitude * 10 + (*at - '0');
    }
    if (at == digits || *skip_blanks(at))
        return FALSE;
    *value = negative ? -magnitude : magnitude;
    return TRUE;
}

/* Returns the end of the decimal number at `text`, or NULL. */
static const char *read_number(const char *text, double *value)
{
    char *end = NULL;
    const double number = g_ascii_strtod(text, &end);
    const gboolean is_decimal = strspn(text, " \t\r\n+-.0123456789eE") >= (gsize)(end - text);
    if (end == text || !is_decimal || !isfinite(number))
        return NULL;
    *value = number;
    return end;
}

gboolean ts_parse_number(const char *text, double *value)
{
    /* Most are whole, and those parse several times faster. */
    gint64 whole = 0;
    if (ts_parse_int(text, &whole)) {
        *value = (double)whole;
        return TRUE;
    }
    double number = 0;
    const char *end = read_number(text, &number);
    if (!end || *skip_blanks(end))
        return FALSE;
    *value = number;
    return TRUE;
}

gboolean ts_parse_bool(const char *text, gboolean *value)
{
    const gboolean is_true = g_str_equal(text, "1") || !g_ascii_strcasecmp(text, "true");
    if (!is_true && !g_str_equal(text, "0") && g_ascii_strcasecmp(text, "false") != 0)
        return FALSE;
    *value = is_true;
    return TRUE;
}

gboolean ts_parse_color(const char *text, TsColor *color)
{
    text += *text == '#';
    const gsize length = strlen(text);
    if (length != 3 && length != 6 && length != 8)
        return FALSE;
    TsColor digits = 0;
    for (; *text; text++) {
        const int digit = g_ascii_xdigit_value(*text);
        if (digit < 0)
            return FALSE;
        digits = length == 3 ? digits << 8 | (TsColor)digit * 0x11 : digits << 4 | (TsColor)digit;
    }
    *color = length == 8 ? digits : digits | 0xff000000U;
    return TRUE;
}

GArray *ts_parse_points(const char *text)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(TsPoint));
    for (const char *at = skip_blanks(text); *at; at = skip_blanks(at)) {
        TsPoint point;
        at = read_number(at, &point.x);
        if (!at || *at != ',')
            return NULL;
        at = read_number(at + 1, &point.y);
        if (!at || (*at && !g_ascii_isspace(*at)))
            return NULL;
        g_array_append_val(points, point);
    }
    return g_steal_pointer(&points);
}

TsSpelling ts_spell_number(double value)
{
    static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
    TsSpelling spelling;
    if (fabs(value) < 1e15 && value == trunc(value)) {
        g_snprintf(spelling.text, sizeof spelling.text, "%" G_GINT64_FORMAT, (gint64)value);
        return spelling;
    }
    for (guint i = 0; i < G_N_ELEMENTS(formats); i++) {
        g_ascii_formatd(spelling.text, sizeof spelling.text, formats[i], value);
        if (g_ascii_strtod(spelling.text, NULL) == value)
            break;
    }
    return spelling;
}

TsSpelling ts_spell_color(TsColor color, gboolean always_alpha)
{
    TsSpelling spelling;
    if (always_alpha || color >> 24 != 0xff)
        g_snprintf(spelling.text, sizeof spelling.text, "#%08x", color);
    else
        g_snprintf(spelling.text, sizeof spelling.text, "#%06x", color & 0xffffff);
    return spelling;
}

char *ts_spell_points(const TsPoint *points, guint count)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s,%s", i ? " " : "", ts_spell_number(points[i].x).text,
                               ts_spell_number(points[i].y).text);
    return g_string_free(text, FALSE);
}
