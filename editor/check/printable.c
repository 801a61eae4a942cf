#include "editor/check/printable.h"

void ts_append_printable(GString *out, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        const gunichar letter = g_utf8_get_char(at);
        if (letter == '\n')
            g_string_append(out, "\\n");
        else if (g_unichar_iscntrl(letter) || letter == 0xfffe || letter == 0xffff)
            g_string_append_printf(out, "\\u%04x", letter);
        else
            g_string_append_unichar(out, letter);
    }
}

void ts_print_line(FILE *stream, const char *text)
{
    g_autoptr(GString) line = g_string_new(NULL);
    ts_append_printable(line, text);
    fprintf(stream, "%s\n", line->str);
}
