/* Numbers, truth values and colours as Tiled's files spell them, in any locale.
 * The parsers take the whole string or fail, and leave the result alone when they fail. */
#pragma once

#include "game/map/geometry.h"

typedef guint32 TsColor; /* 0xAARRGGBB, not premultiplied */

#define TS_COLOR_WHITE 0xffffffffU

typedef struct {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
} TsSpelling;

/* XML's and JSON's white space, which is less than C's. */
static inline gboolean ts_is_blank(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

gboolean ts_parse_int(const char *text, gint64 *value);
/* Finite numbers only. */
gboolean ts_parse_number(const char *text, double *value);
/* 1, 0, true or false. */
gboolean ts_parse_bool(const char *text, gboolean *value);
/* RGB, RRGGBB or AARRGGBB, with or without '#'. */
gboolean ts_parse_color(const char *text, TsColor *color);
/* "x,y x,y ...". Returns a new array of TsPoint, or NULL. */
GArray *ts_parse_points(const char *text);

/* The shortest spelling that reads back as the same number. */
TsSpelling ts_spell_number(double value);
/* #rrggbb when opaque and `always_alpha` is unset, else #aarrggbb. */
TsSpelling ts_spell_color(TsColor color, gboolean always_alpha);
/* The caller frees the string. */
char *ts_spell_points(const TsPoint *points, guint count);
