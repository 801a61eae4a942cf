#include "game/format/json-parse.h"

#include "game/map/size-limits.h"

#include <glib/gi18n.h>

/* json-glib would recurse without end on deep nesting, and quietly misreads some text that is not
 * JSON. A first pass keeps both from it, and notes where each object starts. */
typedef struct {
    const char *at, *end;
    int depth;
    TsErrorCode code;
} Scan;

static const char *pass_string(Scan *scan)
{
    while (++scan->at < scan->end && *scan->at != '"') {
        if (scan->end - scan->at >= 6 && !memcmp(scan->at, "\\u0000", 6))
            return _("Text cannot hold a NUL character");
        scan->at += *scan->at == '\\' && scan->at + 1 < scan->end;
    }
    return scan->at < scan->end ? NULL : _("The file ends early");
}

static const char *pass_number(Scan *scan)
{
    const char *first = scan->at;
    gsize digits = 0;
    while (first + digits < scan->end && g_ascii_isdigit(first[digits]))
        digits++;
    while (scan->at + 1 < scan->end && strchr("0123456789.eE+-", scan->at[1]))
        scan->at++;
    if (*first == '0' && digits > 1)
        return _("Malformed JSON: a number starts with a needless zero");
    return digits > 18 && scan->at < first + digits ? _("The number is too large") : NULL;
}

static const char *pass_token(Scan *scan)
{
    if (*scan->at == '"')
        return pass_string(scan);
    if (g_ascii_isdigit(*scan->at))
        return pass_number(scan);
    scan->depth += (*scan->at == '{' || *scan->at == '[') - (*scan->at == '}' || *scan->at == ']');
    if (scan->depth > TS_MAX_NESTING) {
        scan->code = TS_ERROR_LIMIT;
        return _("Values are nested deeper than the limit of 128");
    }
    return strchr("{}[]:,- \t\r\ntruefalsn", *scan->at) ? NULL
                                                        : _("Malformed JSON: unexpected character");
}

/* Returns a complaint, with the scan at its place, or NULL. */
static const char *scan_text(Scan *scan, const TsSource *source, GArray *starts)
{
    gboolean has_begun = FALSE;
    for (; scan->at < scan->end; scan->at++) {
        if (has_begun && !scan->depth && !g_ascii_isspace(*scan->at))
            return _("Malformed JSON: there is more after the end");
        if (*scan->at == '{')
            g_array_append_vals(starts, &(guint){(guint)(scan->at - source->text)}, 1);
        const char *complaint = pass_token(scan);
        if (complaint)
            return complaint;
        has_begun |= scan->depth > 0;
    }
    return scan->depth ? _("The file ends early") : NULL;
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
    const gsize mark = source->text[0] == '\xef' ? strlen("\xef\xbb\xbf") : 0;
    Scan scan = {source->text + mark, source->text + source->length, 0, TS_ERROR_SYNTAX};
    const char *complaint = NULL, *invalid = NULL;
    if (source->length > TS_MAX_JSON_BYTES) {
        scan.code = TS_ERROR_LIMIT;
        complaint = _("The file is larger than the limit of 64 MiB for JSON");
    } else if (!g_utf8_validate_len(source->text, source->length, &invalid)) {
        scan.at = invalid;
        complaint = _("JSON must be UTF-8 text");
    } else {
        complaint = scan_text(&scan, source, starts);
    }
    if (complaint) {
        ts_reading_report(reading, scan.code, ts_source_place(source, scan.at - source->text), "%s",
                          complaint);
        return FALSE;
    }

    g_autoptr(JsonParser) parser = json_parser_new();
    g_autoptr(GError) error = NULL;
    g_signal_connect(parser, "error", G_CALLBACK(on_error), reading);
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
