#include "game/format/json-parse.h"

#include "game/map/size-limits.h"

#include <glib/gi18n.h>

/* Notes where each object starts, and keeps from json-glib what it would recurse on without end or
 * quietly cut short. Returns a complaint, with `offset` at its place, or NULL. */
static const char *scan(const TsSource *source, GArray *starts, guint *offset, TsErrorCode *code)
{
    int depth = 0;
    gboolean in_string = FALSE;
    for (; *offset < source->length; ++*offset) {
        const char *at = source->text + *offset;
        if (in_string && *at == '\\' && *offset + 1 < source->length) {
            if (source->length - *offset >= 6 && !memcmp(at, "\\u0000", 6))
                return _("Text cannot hold a NUL character");
            ++*offset;
        } else if (*at == '"') {
            in_string = !in_string;
        } else if (!in_string && (*at == '{' || *at == '[')) {
            if (*at == '{')
                g_array_append_val(starts, *offset);
            if (++depth > TS_MAX_NESTING) {
                *code = TS_ERROR_LIMIT;
                return _("Values are nested deeper than the limit of 128");
            }
        } else if (!in_string && (*at == '}' || *at == ']')) {
            depth--;
        } else if (!in_string && (*at == '\'' || *at == '/' || *at == '#')) {
            return _("Malformed JSON: comments and single quotes are not allowed");
        }
    }
    return depth > 0 || in_string ? _("The file ends early") : NULL;
}

/* Objects start in the text in the order that this walk meets them. */
static void note_offsets(JsonNode *node, const GArray *starts, GHashTable *offsets)
{
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *array = json_node_get_array(node);
        for (guint i = 0; i < json_array_get_length(array); i++)
            note_offsets(json_array_get_element(array, i), starts, offsets);
    } else if (JSON_NODE_HOLDS_OBJECT(node) && g_hash_table_size(offsets) < starts->len) {
        JsonObject *object = json_node_get_object(node);
        const guint offset = g_array_index(starts, guint, g_hash_table_size(offsets));
        g_hash_table_insert(offsets, object, GUINT_TO_POINTER(offset));
        JsonObjectIter members;
        json_object_iter_init_ordered(&members, object);
        const char *name = NULL;
        for (JsonNode *value; json_object_iter_next_ordered(&members, &name, &value);)
            note_offsets(value, starts, offsets);
    }
}

static void on_error(JsonParser *parser, const GError *error, TsReading *reading)
{
    const char *detail = strstr(error->message, ": ");
    const TsPlace place = {NULL, MAX(json_parser_get_current_line(parser), 1),
                           MAX(json_parser_get_current_pos(parser), 1)};
    ts_reading_report(reading, TS_ERROR_SYNTAX, place, _("Malformed JSON: %s"),
                      detail ? detail + 2 : error->message);
}

gboolean ts_json_parse(TsJsonDocument *document, TsReading *reading, GBytes *bytes)
{
    TsSource *source = document->source = ts_source_new(bytes, reading->path, NULL);
    g_autoptr(GArray) starts = g_array_new(FALSE, FALSE, sizeof(guint));
    TsErrorCode code = TS_ERROR_SYNTAX;
    const char *complaint = NULL, *invalid = NULL;
    guint offset = 0;
    if (source->length > TS_MAX_JSON_BYTES) {
        code = TS_ERROR_LIMIT;
        complaint = _("The file is larger than the limit of 64 MiB for JSON");
    } else if (!g_utf8_validate_len(source->text, source->length, &invalid)) {
        offset = (guint)(invalid - source->text);
        complaint = _("JSON must be UTF-8 text");
    } else {
        complaint = scan(source, starts, &offset, &code);
    }
    if (complaint) {
        ts_reading_report(reading, code, ts_source_place(source, offset), "%s", complaint);
        return FALSE;
    }

    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) error = NULL;
    g_signal_connect(parser, "error", G_CALLBACK(on_error), reading);
    const gsize mark = source->text[0] == '\xef' ? strlen("\xef\xbb\xbf") : 0;
    if (!json_parser_load_from_data(parser, source->text + mark, (gssize)(source->length - mark),
                                    &error) ||
        !json_parser_get_root(parser)) {
        ts_reading_report(reading, TS_ERROR_SYNTAX, ts_source_place(source, 0),
                          _("Malformed JSON: %s"), error ? error->message : _("it holds no value"));
        return FALSE;
    }
    document->root = json_parser_steal_root(parser);
    document->offsets = g_hash_table_new(NULL, NULL);
    note_offsets(document->root, starts, document->offsets);
    return ts_reading_go_on(reading, 400);
}

void ts_json_document_clear(TsJsonDocument *document)
{
    g_clear_pointer(&document->source, ts_source_unref);
    g_clear_pointer(&document->root, json_node_unref);
    g_clear_pointer(&document->offsets, g_hash_table_unref);
}
