/* Writes a tree as XML. Whatever was read and not edited is copied from its source: whole elements
 * where it can be, and else single tags, attributes and the blanks between them. */
#include "game/format/writing.h"

#include <glib/gi18n.h>

typedef struct {
    TsOutput *output;
    gboolean crlf;
    TsSpan indent; /* of one level */
    GPtrArray *losses;
} Writer;

static void put(Writer *writer, const char *text)
{
    g_string_append(ts_output_text(writer->output), text);
}

static void put_span(Writer *writer, TsSpan span)
{
    ts_output_borrow(writer->output, span);
}

/* `crlf` tells how the lines of the span end. They come out as the document's do. */
static void put_lines(Writer *writer, TsSpan span, gboolean crlf)
{
    const char *end = span.data + span.length, *line_end;
    while (crlf != writer->crlf && (line_end = memchr(span.data, '\n', end - span.data))) {
        const gboolean has_return = line_end > span.data && line_end[-1] == '\r';
        put_span(writer, (TsSpan){span.data, line_end - span.data - has_return});
        put(writer, writer->crlf ? "\r\n" : "\n");
        span.data = line_end + 1;
    }
    put_span(writer, (TsSpan){span.data, end - span.data});
}

static TsSpan span_of(const TsElement *element, gsize from, gsize to)
{
    return (TsSpan){element->source->text + from, to - from};
}

static void put_source(Writer *writer, const TsElement *element, gsize from, gsize to)
{
    put_lines(writer, span_of(element, from, to), element->source->crlf);
}

static void put_new_line(Writer *writer, guint depth)
{
    put(writer, writer->crlf ? "\r\n" : "\n");
    for (guint i = 0; i < depth; i++)
        put_span(writer, writer->indent);
}

/* `quote` is the attribute's, or NUL for an element's text. */
static const char *escape_of(const Writer *writer, char character, char quote)
{
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    case '\'':
        return quote == '\'' ? "&apos;" : NULL;
    case '\r':
        return "&#13;";
    case '\t':
        return quote ? "&#9;" : NULL;
    case '\n':
        return quote ? "&#10;" : writer->crlf ? "\r\n" : NULL;
    default:
        return NULL;
    }
}

static void put_escaped(Writer *writer, const TsElement *element, const char *text, char quote)
{
    for (const char *at = text; *at;) {
        const char *escape = escape_of(writer, *at, quote);
        const gunichar code =
            (guchar)*at < 0x80 ? (gunichar)*at : g_utf8_get_char_validated(at, -1);
        const gboolean is_valid = g_unichar_validate(code);
        const char *next = is_valid ? g_utf8_next_char(at) : at + 1;
        if (escape) {
            put(writer, escape);
        } else if (is_valid && (code >= ' ' || code == '\n' || code == '\t') && code != 0xfffe &&
                   code != 0xffff) {
            put_span(writer, (TsSpan){at, next - at});
        } else {
            /* No XML reader would open the file with it. */
            g_string_append_unichar(ts_output_text(writer->output), 0xfffd);
            ts_losses_add(writer->losses, element, _("a character that XML cannot hold, in <%s>"),
                          ts_element_name(element));
        }
        at = next;
    }
}

/* An attribute as it was written: blanks, name, "=" and the value in its quotes. */
typedef struct {
    const char *start, *name, *name_end, *quote, *end;
} Written;

/* The tag has been through the parser, so it is well-formed. */
static gboolean next_written(const char *at, Written *written)
{
    const char *name = at + strspn(at, " \t\r\n");
    if (*name == '>' || *name == '/')
        return FALSE;
    const char *quote = strpbrk(name, "\"'");
    *written = (Written){at, name, strpbrk(name, " \t\r\n="), quote, strchr(quote + 1, *quote) + 1};
    return TRUE;
}

static gboolean find_written(const char *attributes, const char *name, Written *written)
{
    const gsize length = strlen(name);
    for (const char *at = attributes; at && next_written(at, written); at = written->end)
        if ((gsize)(written->name_end - written->name) == length &&
            !memcmp(written->name, name, length))
            return TRUE;
    return FALSE;
}

/* The tree does not list xmlns attributes. Copies those from `at` up to `limit` (NULL for the end
 * of the tag), and returns where it stopped. */
static const char *put_namespaces(Writer *writer, const char *at, const char *limit)
{
    for (Written written; (!limit || at < limit) && next_written(at, &written); at = written.end)
        if (!strncmp(written.name, "xmlns", 5) &&
            (written.name[5] == ':' || written.name + 5 == written.name_end))
            put_span(writer, (TsSpan){written.start, written.end - written.start});
    return at;
}

/* JSON spells out defaults that TMX leaves out, except where they override a template. */
static gboolean is_needless(const TsElement *element, TsAttribute attribute)
{
    if (!ts_element_is_from_json(element) || ts_element_get(element, "template"))
        return FALSE;
    const TsAttributeSpec *spec = ts_tag_attribute(element->tag, attribute.name);
    return spec && !g_strcmp0(spec->fallback, attribute.value);
}

/* Writes all of the start tag but its ">" or "/>". */
static void put_start_tag(Writer *writer, const TsElement *element)
{
    const TsMarkup markup = element->markup;
    if (ts_element_is_from_xml(element) && !(element->flags & TS_EDITED_ATTRIBUTES)) {
        const gsize closing = strlen(markup.content == markup.end ? "/>" : ">");
        put_source(writer, element, markup.start, markup.content - closing);
        return;
    }
    const char *name = ts_element_name(element);
    const char *attributes = ts_element_is_from_xml(element)
                                 ? element->source->text + markup.start + 1 + strlen(name)
                                 : NULL;
    const char *passed = attributes;
    g_string_append(g_string_append_c(ts_output_text(writer->output), '<'), name);
    for (TsAttribute attribute = {0}; ts_element_next_attribute(element, &attribute);) {
        Written written;
        char quote = '"';
        if (find_written(attributes, attribute.name, &written)) {
            passed = put_namespaces(writer, passed, written.start);
            const gboolean is_as_read = attribute.name[-1] == TS_ATTRIBUTE_AS_READ;
            const char *end = is_as_read ? written.end : written.quote + 1;
            put_lines(writer, (TsSpan){written.start, end - written.start}, element->source->crlf);
            if (is_as_read)
                continue;
            quote = *written.quote;
        } else if (is_needless(element, attribute)) {
            continue;
        } else {
            g_string_append(g_string_append_c(ts_output_text(writer->output), ' '), attribute.name);
            put(writer, "=\"");
        }
        put_escaped(writer, element, attribute.value, quote);
        g_string_append_c(ts_output_text(writer->output), quote);
    }
    if (passed) {
        passed = put_namespaces(writer, passed, NULL);
        put_lines(writer, (TsSpan){passed, strspn(passed, " \t\r\n")}, element->source->crlf);
    }
}

static gboolean is_free_of_markup(TsSpan text)
{
    return !memchr(text.data, '<', text.length) && !memchr(text.data, '>', text.length) &&
           !memchr(text.data, '&', text.length);
}

static void put_text(Writer *writer, const TsElement *element)
{
    const TsSpan text = ts_element_text(element);
    const gboolean is_bulk = element->tag == TS_TAG_DATA || element->tag == TS_TAG_CHUNK;
    if (element->flags & TS_TEXT_AS_SOURCE)
        put_lines(writer, text, element->source->crlf);
    else if (element->tag == TS_TAG_COMMENT || (is_bulk && is_free_of_markup(text)))
        put_lines(writer, text, FALSE);
    else
        put_escaped(writer, element, text.data, '\0');
}

/* An element that has moved to another depth needs new indentation. */
static gboolean keeps_layout(const TsElement *element, guint depth)
{
    return ts_element_is_from_xml(element) && element->depth == depth;
}

static void put_element(Writer *writer, const TsElement *element, guint depth);

/* Text that was not edited lies in the source round the children, and is copied with them. */
static void put_text_as_read(Writer *writer, const TsElement *element, guint depth)
{
    for (guint i = 0; i < element->child_count; i++) {
        const TsElement *child = ts_element_child(element, i);
        if (child->source == element->source && child->markup.lead >= element->markup.content &&
            child->markup.end <= element->markup.tail)
            put_source(writer, child, child->markup.lead, child->markup.start);
        put_element(writer, child, depth + 1);
    }
    put_source(writer, element, element->markup.tail, ts_element_close_offset(element));
}

static void put_children(Writer *writer, const TsElement *element, guint depth)
{
    for (guint i = 0; i < element->child_count; i++) {
        const TsElement *child = ts_element_child(element, i);
        if (keeps_layout(child, depth + 1) &&
            ts_span_is_blank(span_of(child, child->markup.lead, child->markup.start)))
            put_source(writer, child, child->markup.lead, child->markup.start);
        else
            put_new_line(writer, depth + 1);
        put_element(writer, child, depth + 1);
    }
    const TsMarkup markup = element->markup;
    if (keeps_layout(element, depth) && markup.tail > markup.content &&
        ts_span_is_blank(span_of(element, markup.tail, ts_element_close_offset(element))))
        put_source(writer, element, markup.tail, ts_element_close_offset(element));
    else
        put_new_line(writer, depth);
}

static void put_content(Writer *writer, const TsElement *element, guint depth)
{
    const TsSpan text = ts_element_text(element);
    if (element->child_count && ts_span_is_blank(text)) {
        put_children(writer, element, depth);
    } else if (ts_element_is_from_xml(element) && !(element->flags & TS_EDITED_TEXT)) {
        put_text_as_read(writer, element, depth);
    } else {
        put_text(writer, element);
        for (guint i = 0; i < element->child_count; i++)
            put_element(writer, ts_element_child(element, i), depth + 1);
    }
}

static void put_element(Writer *writer, const TsElement *element, guint depth)
{
    const TsMarkup markup = element->markup;
    if (keeps_layout(element, depth) && !(element->flags & TS_EDITED_WITHIN)) {
        put_source(writer, element, markup.start, markup.end);
        return;
    }
    if (element->tag == TS_TAG_COMMENT) {
        put_text(writer, element);
        return;
    }
    const gboolean had_end_tag = markup.end > markup.content;
    const gboolean was_an_empty_pair =
        had_end_tag && markup.tail == markup.content && !(element->flags & TS_EDITED_TEXT);
    put_start_tag(writer, element);
    if (!element->child_count && !ts_element_text(element).length && !was_an_empty_pair) {
        put(writer, "/>");
        return;
    }
    put(writer, ">");
    put_content(writer, element, depth);
    if (had_end_tag)
        put_source(writer, element, ts_element_close_offset(element), markup.end);
    else
        g_string_append_printf(ts_output_text(writer->output), "</%s>", ts_element_name(element));
}

static TsSpan indent_of(const TsElement *root)
{
    for (guint i = 0; i < root->child_count; i++) {
        const TsElement *child = ts_element_child(root, i);
        if (child->source != root->source || !keeps_layout(child, 1))
            continue;
        const TsSpan lead = span_of(child, child->markup.lead, child->markup.start);
        const char *line_end = memrchr(lead.data, '\n', lead.length);
        if (line_end && ts_span_is_blank(lead))
            return (TsSpan){line_end + 1, lead.data + lead.length - line_end - 1};
    }
    return (TsSpan){" ", 1};
}

/* The text with a character reference for each character that the encoding lacks. */
static GBytes *fit_to_encoding(GBytes *utf8, const char *encoding)
{
    gsize size = 0;
    const char *at = g_bytes_get_data(utf8, &size), *end = at + size;
    GString *fitted = g_string_sized_new(size);
    for (; at < end; at = g_utf8_next_char(at)) {
        const gssize length = g_utf8_next_char(at) - at;
        const gboolean is_common = g_ascii_isalnum(*at) || strchr(", \r\n", *at);
        g_autofree char *trial =
            is_common ? NULL : g_convert(at, length, encoding, "UTF-8", NULL, NULL, NULL);
        if (is_common || trial)
            g_string_append_len(fitted, at, length);
        else
            g_string_append_printf(fitted, "&#x%X;", g_utf8_get_char(at));
    }
    return g_string_free_to_bytes(fitted);
}

static void convert(TsOutput *output, const char *encoding)
{
    g_autoptr(GBytes) utf8 = ts_output_join(output);
    g_autoptr(GBytes) fitted = fit_to_encoding(utf8, encoding);
    g_autoptr(GBytes) text = ts_convert_text(fitted, encoding, "UTF-8");
    g_assert(text);
    g_string_append_len(ts_output_text(output), g_bytes_get_data(text, NULL),
                        (gssize)g_bytes_get_size(text));
}

void ts_xml_write(TsOutput *output, const TsElement *root, GPtrArray *losses)
{
    const TsSource *source = keeps_layout(root, 0) ? root->source : NULL;
    Writer writer = {output, source && source->crlf, indent_of(root), losses};
    if (source)
        put_source(&writer, root, 0, root->markup.start);
    else
        put(&writer, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    put_element(&writer, root, 0);
    if (source)
        put_source(&writer, root, root->markup.end, source->length);
    else
        put(&writer, "\n");
    if (source && source->encoding)
        convert(output, source->encoding);
}
