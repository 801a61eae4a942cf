/* Names come from files, and may hold anything. These keep such a text to one line, and to
 * characters that XML can hold and that a terminal only shows. */
#pragma once

#include <glib.h>
#include <stdio.h>

void ts_append_printable(GString *out, const char *text);
/* As UTF-8 in any locale. */
void ts_print_line(FILE *stream, const char *text);
