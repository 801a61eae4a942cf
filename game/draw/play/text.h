/* Text over the game or the map, in device pixels and with a dark edge. Plain ASCII is set in the
 * game's own pixel font; anything else goes to Pango, so every script can be read. */
#pragma once

#include "game/draw/painter.h"

enum { TS_TEXT_LINE = 11 }; /* a line's height, in units */

typedef struct {
    int unit; /* device pixels to one of the font's */
    TsColor color;
    double align;    /* 0 puts x at each line's left, 0.5 at its middle and 1 at its right */
    int wrap;        /* the longest line, or 0 for no limit */
    gboolean smooth; /* never the pixel font */
} TsTextStyle;

/* The rectangle that ts_text_paint() would fill. */
TsRect ts_text_measure(TsPainter *painter, const char *text, int x, int y, TsTextStyle style);
TsRect ts_text_paint(TsPainter *painter, const char *text, int x, int y, TsTextStyle style);

/* A line of the editor's text on a dark plate, after a patch of `swatch` unless that is 0. Returns
 * the plate. */
TsRect ts_paint_label(TsPainter *painter, const char *text, int x, int y, TsColor swatch);

/* Lays a colour over device pixels. */
void ts_paint_pixels(TsPainter *painter, TsRect device, TsColor color);
