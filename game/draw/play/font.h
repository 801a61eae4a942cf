/* The game's pixel font, for the characters from ' ' to '~'. */
#pragma once

enum { TS_FONT_ROWS = 9 };

int ts_font_width(char character);
/* One row of a glyph: ts_font_width() characters, of which '#' is ink. */
const char *ts_font_row(char character, int row);
