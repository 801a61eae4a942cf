/* Builds a tree of elements from libxml2's events, noting where each lies in the text. The events
 * give the meaning; the offsets let the writer give back the bytes. */
#include "game/format/reading.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

/* Fed in pieces, libxml2 has no limit on the length of text, and needs no copy of the whole. */
enum { PIECE_BYTES = 64 * 1024, PARSED_PROGRESS = 600 };

#if LIBXML_VERSION >= 21200
typedef const xmlError ParserError;
#else
typedef xmlError ParserError;
#endif

typedef struct {
    TsElement *element;
    gsize text_start; /* of its character data in the parser's buffer */
} Open;

typedef struct {
    TsReading *reading;
    TsSource *source;
    xmlParserCtxt *context;
    TsElement *root;
    Open open[TS_MAX_NESTING];
    guint depth, object_count;
    guint32 cursor; /* the end of the last tag */
    GString *text;
    gboolean is_ending;
    char *other_encoding;
} Parser;

static guint32 offset(const Parser *parser)
{
#if LIBXML_VERSION >= 21500
    unsigned long consumed = 0;
    xmlCtxtGetInputPosition(parser->context, 0, NULL, NULL, NULL, &consumed);
#else
    const unsigned long consumed = xmlByteConsumed(parser->context);
#endif
    return (guint32)CLAMP(consumed, parser->cursor, parser->source->length);
}

static void refuse(Parser *parser, TsErrorCode code, const char *cause)
{
    ts_reading_report(parser->reading, code, ts_source_place(parser->source, offset(parser)), "%s",
                      cause);
    xmlStopParser(parser->context);
}

/* Offsets are right only in UTF-8, so any other text is converted and parsed again. */
static void on_document(void *data)
{
    Parser *parser = data;
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    const xmlCharEncodingHandler *encoder = parser->context->input->buf->encoder;
    const char *name = encoder ? encoder->name : NULL;
    G_GNUC_END_IGNORE_DEPRECATIONS
    if (name && g_ascii_strcasecmp(name, "UTF-8") != 0) {
        parser->other_encoding = g_strdup(name);
        xmlStopParser(parser->context);
    }
}

static gsize name_size(const xmlChar *prefix, const xmlChar *name)
{
    return (prefix ? strlen((const char *)prefix) + 1 : 0) + strlen((const char *)name) + 1;
}

static char *put_name(char *at, const xmlChar *prefix, const xmlChar *name)
{
    if (prefix) {
        at = stpcpy(at, (const char *)prefix);
        *at++ = ':';
    }
    return stpcpy(at, (const char *)name) + 1;
}

typedef struct {
    const xmlChar *name, *prefix, *uri, *value, *value_end;
} ParsedAttribute;

static TsElement *new_element(TsSource *source, const xmlChar *prefix, const xmlChar *name,
                              const ParsedAttribute *attributes, int count)
{
    gsize size = name_size(prefix, name) + 1;
    for (int i = 0; i < count; i++) {
        const ParsedAttribute *a = &attributes[i];
        size += 1 + name_size(a->prefix, a->name) + (a->value_end - a->value) + 1;
    }
    TsElement *element = ts_element_allocate(
        prefix ? TS_TAG_OTHER : ts_tag_from_name((const char *)name), size, source);
    char *at = put_name(element->strings, prefix, name);
    for (int i = 0; i < count; i++) {
        const ParsedAttribute *a = &attributes[i];
        *at++ = TS_ATTRIBUTE_AS_READ;
        at = mempcpy(put_name(at, a->prefix, a->name), a->value, a->value_end - a->value);
        *at++ = '\0';
    }
    *at = '\0';
    return element;
}

static void attach(Parser *parser, TsElement *element, guint32 start, guint32 content)
{
    element->depth = (guint8)parser->depth;
    element->markup =
        (TsMarkup){parser->depth ? parser->cursor : start, start, content, content, content};
    parser->cursor = content;
    if (parser->depth) {
        TsElement *parent = parser->open[parser->depth - 1].element;
        ts_element_store_child(parent, parent->child_count, element);
    } else {
        parser->root = element;
    }
}

/* Tile data can be most of a file. When nothing in it needs decoding, it is not copied. */
static gboolean holds_plain_data(const Parser *parser, const TsElement *element)
{
    if (element->tag != TS_TAG_DATA && element->tag != TS_TAG_CHUNK)
        return FALSE;
    const char *from = parser->source->text + element->markup.content;
    const char *end = parser->source->text + parser->source->length;
    const char *next = memchr(from, '<', end - from);
    return from[-2] != '/' && next && next + 1 < end && next[1] == '/' &&
           !memchr(from, '&', next - from);
}

static void on_start(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes)
{
    Parser *parser = data;
    if (parser->depth == TS_MAX_NESTING) {
        refuse(parser, TS_ERROR_LIMIT, _("Elements are nested deeper than the limit of 128"));
        return;
    }
    /* The parser stands just before the ">" or "/>", if the tag has one. */
    const char *text = parser->source->text;
    const guint32 here = offset(parser);
    const char *start = memrchr(text + parser->cursor, '<', here - parser->cursor);
    const char *close = memchr(text + here, '>', parser->source->length - here);
    if (!start || !close) {
        refuse(parser, TS_ERROR_SYNTAX, _("The file ends early, inside a tag"));
        return;
    }
    TsElement *element =
        new_element(parser->source, prefix, name, (const ParsedAttribute *)attributes,
                    attribute_count - defaulted_count);
    attach(parser, element, (guint32)(start - text), (guint32)(close + 1 - text));
    if (holds_plain_data(parser, element))
        element->flags |= TS_TEXT_IN_SOURCE | TS_TEXT_AS_SOURCE;
    parser->open[parser->depth++] = (Open){element, parser->text->len};

    if (element == parser->root && element->tag == TS_TAG_MAP)
        ts_validate_map_size(parser->reading, element);
    else if (element->tag == TS_TAG_OBJECT)
        ts_validate_object_count(parser->reading, ++parser->object_count, element);
}

static gboolean can_hold_only_blanks(const TsElement *element)
{
    return !element->child_count && (element->tag == TS_TAG_PROPERTY ||
                                     element->tag == TS_TAG_ITEM || element->tag == TS_TAG_TEXT);
}

static void on_end(void *data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
    Parser *parser = data;
    if (!parser->depth)
        return;
    const Open open = parser->open[--parser->depth];
    TsElement *element = open.element;
    element->markup.tail = parser->cursor;
    element->markup.end = parser->cursor = offset(parser);

    const TsSpan text = {parser->text->str + open.text_start, parser->text->len - open.text_start};
    if (text.length && (can_hold_only_blanks(element) || !ts_span_is_blank(text)))
        ts_element_store_text(element, text.data, text.length);
    g_string_truncate(parser->text, open.text_start);
}

static void on_characters(void *data, const xmlChar *characters, int length)
{
    Parser *parser = data;
    if (parser->depth && !(parser->open[parser->depth - 1].element->flags & TS_TEXT_IN_SOURCE))
        g_string_append_len(parser->text, (const char *)characters, length);
}

/* The first markup since the last tag that is not a CDATA section. */
static const char *find_comment(const char *from, const char *end)
{
    while (from && (from = memchr(from, '<', end - from)) && from[1] == '!' && from[2] == '[')
        from = memmem(from, end - from, "]]>", 3);
    return from;
}

/* Outside the root, comments are saved with the rest of what stands there. */
static void on_comment(void *data, const xmlChar *content)
{
    Parser *parser = data;
    const char *text = parser->source->text;
    const guint32 end = offset(parser);
    const char *start = parser->depth ? find_comment(text + parser->cursor, text + end) : NULL;
    if (!start)
        return;
    TsElement *comment = ts_element_new(ts_tag_name(TS_TAG_COMMENT));
    ts_element_store_text(comment, start, text + end - start);
    comment->source = ts_source_ref(parser->source);
    comment->flags |= TS_TEXT_AS_SOURCE;
    attach(parser, comment, (guint32)(start - text), end);
}

static void on_instruction(void *parser, const xmlChar *target, const xmlChar *content)
{
    on_comment(parser, content);
}

/* NOLINTBEGIN(readability-non-const-parameter): libxml2 fixes the signature */
static void on_entity(void *parser, const xmlChar *name, int type, const xmlChar *public_id,
                      const xmlChar *system_id, xmlChar *content)
{
    refuse(parser, TS_ERROR_SYNTAX, _("Entity declarations are not supported"));
}
/* NOLINTEND(readability-non-const-parameter) */

static void on_unparsed_entity(void *parser, const xmlChar *name, const xmlChar *public_id,
                               const xmlChar *system_id, const xmlChar *notation)
{
    on_entity(parser, name, 0, public_id, system_id, NULL);
}

static void on_error(void *data, ParserError *error)
{
    Parser *parser = data;
    /* With a DOCTYPE an unknown entity is only a warning, and its text would silently vanish. */
    if (error->level != XML_ERR_FATAL && error->code != XML_WAR_UNDECLARED_ENTITY)
        return;
    g_autofree char *message = g_strdup(error->message ? error->message : "");
    g_strchomp(g_strdelimit(message, "\n", ' '));
    const TsPlace place = {NULL, MAX(error->line, 1), MAX(error->int2, 1)};
    if (parser->is_ending && parser->depth)
        ts_reading_report(parser->reading, TS_ERROR_SYNTAX,
                          ts_source_place(parser->source, parser->source->length),
                          _("The file ends early, inside <%s>"),
                          ts_element_name(parser->open[parser->depth - 1].element));
    else if (parser->is_ending && !parser->root)
        ts_reading_report(parser->reading, TS_ERROR_SYNTAX, place,
                          parser->source->length ? _("The file ends early, before any element")
                                                 : _("The file is empty"));
    else if (error->code == XML_ERR_DOCUMENT_EMPTY)
        ts_reading_report(parser->reading, TS_ERROR_SYNTAX, place,
                          _("The file is neither XML nor JSON"));
    else
        ts_reading_report(parser->reading, TS_ERROR_SYNTAX, place, _("Malformed XML: %s"), message);
}

static void feed(Parser *parser)
{
    const TsSource *source = parser->source;
    for (gsize at = 0; at < source->length && !parser->other_encoding; at += PIECE_BYTES) {
        if (!ts_reading_go_on(parser->reading, (int)(at * PARSED_PROGRESS / source->length)))
            return;
        xmlParseChunk(parser->context, source->text + at,
                      (int)MIN(PIECE_BYTES, source->length - at), FALSE);
    }
    parser->is_ending = TRUE;
    if (!parser->other_encoding && !parser->reading->error)
        xmlParseChunk(parser->context, "", 0, TRUE);
}

/* Sets `other_encoding`, and reads nothing, if the text turns out not to be UTF-8. */
static TsElement *parse(TsReading *reading, GBytes *text, const char *converted_from,
                        char **other_encoding)
{
    xmlSAXHandler handler = {
        .initialized = XML_SAX2_MAGIC,
        .startDocument = on_document,
        .startElementNs = on_start,
        .endElementNs = on_end,
        .characters = on_characters,
        .ignorableWhitespace = on_characters,
        .cdataBlock = on_characters,
        .comment = on_comment,
        .processingInstruction = on_instruction,
        .entityDecl = on_entity,
        .unparsedEntityDecl = on_unparsed_entity,
        .serror = on_error,
    };
    g_autoptr(TsSource) source = ts_source_new(text, reading->path, converted_from);
    g_autoptr(GString) buffer = g_string_new(NULL);
    Parser parser = {.reading = reading, .source = source, .text = buffer};
    parser.context = xmlCreatePushParserCtxt(&handler, &parser, NULL, 0, NULL);
    /* No entity can be declared, so replacing entities only turns "&amp;" into "&". */
    xmlCtxtUseOptions(parser.context, XML_PARSE_NONET | XML_PARSE_NOENT |
                                          (converted_from ? XML_PARSE_IGNORE_ENC : 0));
    feed(&parser);
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    xmlFreeDoc(parser.context->myDoc);
    G_GNUC_END_IGNORE_DEPRECATIONS
    xmlFreeParserCtxt(parser.context);

    *other_encoding = parser.other_encoding;
    if (!reading->error && (converted_from || !parser.other_encoding) &&
        (!parser.root || parser.depth))
        ts_reading_report(reading, TS_ERROR_SYNTAX, ts_source_place(source, parser.cursor),
                          _("The file cannot be read as XML past this point"));
    if (reading->error)
        g_clear_pointer(&parser.root, ts_element_unref);
    return parser.root;
}

/* Without this, libxml2 prints some faults of encoding on standard error. */
static void ignore_error(void *data, ParserError *error)
{
}

static gpointer start_library(gpointer unused)
{
    xmlInitParser();
    return NULL;
}

TsElement *ts_xml_read(TsReading *reading, GBytes *bytes)
{
    static GOnce started = G_ONCE_INIT;
    g_once(&started, start_library, NULL);
    xmlSetStructuredErrorFunc(NULL, ignore_error);

    g_autofree char *encoding = NULL;
    TsElement *root = parse(reading, bytes, NULL, &encoding);
    if (!encoding || reading->error)
        return root;

    g_autoptr(GBytes) text = ts_convert_text(bytes, "UTF-8", encoding);
    g_autoptr(GBytes) back = text ? ts_convert_text(text, encoding, "UTF-8") : NULL;
    if (!back || !g_bytes_equal(back, bytes)) {
        ts_reading_report(
            reading, TS_ERROR_SYNTAX, (TsPlace){.line = 1, .column = 1},
            _("The file cannot be read as %s and saved unchanged; convert it to UTF-8"), encoding);
        return NULL;
    }
    g_autofree char *yet_another = NULL;
    return parse(reading, text, encoding, &yet_another);
}
