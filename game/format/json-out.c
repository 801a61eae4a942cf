#include "game/format/json-out.h"

static void put_new_line(TsJsonOut *out)
{
    g_string_append_c(out->text, '\n');
    for (guint i = 0; i < out->depth; i++)
        g_string_append_c(out->text, ' ');
}

static void put_quoted(GString *text, const char *value)
{
    g_autofree char *valid = g_utf8_make_valid(value, -1);
    g_string_append_c(text, '"');
    for (const char *at = valid; *at; at++) {
        if (*at == '"' || *at == '\\')
            g_string_append_c(text, '\\');
        if (*at == '\n')
            g_string_append(text, "\\n");
        else if ((guchar)*at < ' ')
            g_string_append_printf(text, "\\u%04x", (guint)*at);
        else
            g_string_append_c(text, *at);
    }
    g_string_append_c(text, '"');
}

void ts_json_out_raw(TsJsonOut *out, const char *name, const char *json)
{
    if (out->depth) {
        g_string_append(out->text, out->is_first ? "" : ",");
        put_new_line(out);
    }
    out->is_first = FALSE;
    if (name) {
        put_quoted(out->text, name);
        g_string_append_c(out->text, ':');
    }
    g_string_append(out->text, json);
}

void ts_json_out_string(TsJsonOut *out, const char *name, const char *value)
{
    ts_json_out_raw(out, name, "");
    put_quoted(out->text, value);
}

void ts_json_out_open(TsJsonOut *out, const char *name, char bracket)
{
    ts_json_out_raw(out, name, (char[]){bracket, '\0'});
    out->depth++;
    out->is_first = TRUE;
}

void ts_json_out_close(TsJsonOut *out, char bracket)
{
    out->depth--;
    if (!out->is_first)
        put_new_line(out);
    g_string_append_c(out->text, bracket);
    out->is_first = FALSE;
}
