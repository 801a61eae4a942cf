/* An element's life, its text and its identity. */
#include "game/map/element-private.h"

/* Each thread takes keys in runs, so that those reading files at once do not fight for a counter.
 */
static TsKey next_key(void)
{
    enum { RUN = 256 };
    static guint taken;
    static _Thread_local TsKey last;
    if (++last % RUN == 1)
        last = (TsKey)g_atomic_int_add(&taken, RUN) + 1;
    return last ? last : next_key();
}

TsElement *ts_element_allocate(TsTag tag, gsize size, TsSource *reading)
{
    TsElement *in_source = reading ? ts_source_allocate(reading, sizeof(TsElement) + size) : NULL;
    TsElement *element = in_source ? in_source : g_malloc(sizeof(TsElement) + size);
    memset(element, 0, sizeof(TsElement));
    element->lies_in_source = in_source != NULL;
    element->source = reading ? ts_source_ref(reading) : NULL;
    g_atomic_ref_count_init(&element->refs);
    element->key = next_key();
    element->tag = (guint8)tag;
    element->slots = &element->first_slot;
    element->strings = element->first_strings;
    return element;
}

TsElement *ts_element_new(const char *name)
{
    TsElement *element = ts_element_allocate(ts_tag_from_name(name), strlen(name) + 2, NULL);
    g_stpcpy(element->strings, name)[1] = '\0';
    return element;
}

static TsContent *copy_content(const TsContent *content)
{
    TsContent *copy = g_memdup2(content, sizeof *content);
    copy->text = content->text ? g_bytes_ref(content->text) : NULL;
    copy->cells = content->cells ? ts_cells_copy(content->cells) : NULL;
    copy->cells_read = content->cells_read ? ts_cells_copy(content->cells_read) : NULL;
    return copy;
}

static void free_content(TsContent *content)
{
    g_bytes_unref(content->text);
    ts_cells_free(content->cells);
    ts_cells_free(content->cells_read);
    g_free(content);
}

TsElement *ts_element_copy(const TsElement *element)
{
    const gsize size = ts_element_strings_size(element);
    TsElement *copy = ts_element_allocate(element->tag, size, NULL);
    memcpy(copy->strings, element->strings, size);
    copy->key = element->key;
    copy->flags = element->flags;
    copy->depth = element->depth;
    copy->markup = element->markup;
    copy->source = element->source ? ts_source_ref(element->source) : NULL;
    copy->content = element->content ? copy_content(element->content) : NULL;
    ts_element_share_children(copy, element);
    return copy;
}

TsElement *ts_element_duplicate(const TsElement *element)
{
    TsElement *copy = ts_element_copy(element);
    copy->key = next_key();
    /* Nothing names the chunks and cells of a layer, and there can be millions. */
    for (guint i = 0; element->tag != TS_TAG_DATA && i < element->child_count; i++)
        ts_element_replace(copy, i, ts_element_duplicate(ts_element_child(element, i)));
    return copy;
}

TsElement *ts_element_ref(const TsElement *element)
{
    TsElement *shared = (TsElement *)element;
    g_atomic_ref_count_inc(&shared->refs);
    return shared;
}

void ts_element_unref(TsElement *element)
{
    if (!g_atomic_ref_count_dec(&element->refs))
        return;
    ts_element_drop_children(element);
    g_clear_pointer(&element->content, free_content);
    if (element->strings != element->first_strings)
        g_free(element->strings);
    TsSource *source = element->source;
    if (!element->lies_in_source)
        g_free(element);
    if (source)
        ts_source_unref(source);
}

void ts_element_touch(TsElement *element, TsElementFlags flags)
{
    g_assert(g_atomic_ref_count_compare(&element->refs, 1));
    element->flags |= (guint8)(flags | TS_EDITED_WITHIN);
}

TsContent *ts_element_content(TsElement *element)
{
    if (!element->content)
        element->content = g_new0(TsContent, 1);
    return element->content;
}

const char *ts_element_name(const TsElement *element)
{
    return element->strings;
}

TsTag ts_element_tag(const TsElement *element)
{
    return element->tag;
}

TsKey ts_element_key(const TsElement *element)
{
    return element->key;
}

TsPlace ts_element_place(const TsElement *element)
{
    return element->source ? ts_source_place(element->source, element->markup.start) : (TsPlace){0};
}

gboolean ts_element_is_from_json(const TsElement *element)
{
    return element->source && !ts_element_is_from_xml(element);
}

guint32 ts_element_close_offset(const TsElement *element)
{
    const TsMarkup markup = element->markup;
    if (markup.content == markup.end)
        return markup.end;
    const char *text = element->source->text;
    return (guint32)((const char *)memrchr(text + markup.tail, '<', markup.end - markup.tail) -
                     text);
}

gboolean ts_span_is_blank(TsSpan span)
{
    for (gsize i = 0; i < span.length; i++)
        if (!ts_is_blank(span.data[i]))
            return FALSE;
    return TRUE;
}

TsSpan ts_element_text(const TsElement *element)
{
    if (element && element->content && element->content->text)
        return (TsSpan){g_bytes_get_data(element->content->text, NULL),
                        g_bytes_get_size(element->content->text)};
    if (element && element->flags & TS_TEXT_IN_SOURCE)
        return (TsSpan){element->source->text + element->markup.content,
                        ts_element_close_offset(element) - element->markup.content};
    return (TsSpan){"", 0};
}

static gboolean spans_equal(TsSpan a, TsSpan b)
{
    return a.length == b.length && !memcmp(a.data, b.data, a.length);
}

/* Takes over `text`, which has a NUL after its length. */
static void replace_text(TsElement *element, char *text, gsize length)
{
    TsContent *content = ts_element_content(element);
    g_bytes_unref(content->text);
    content->text = length ? g_bytes_new_take(text, length) : NULL;
    if (!length)
        g_free(text);
    element->flags &= (guint8) ~(TS_TEXT_IN_SOURCE | TS_TEXT_AS_SOURCE);
}

void ts_element_store_text(TsElement *element, const char *text, gsize length)
{
    replace_text(element, g_strndup(text, length), length);
}

void ts_element_take_text(TsElement *element, GString *text)
{
    const gsize length = text->len;
    replace_text(element, g_realloc(g_string_free(text, FALSE), length + 1), length);
}

void ts_element_set_text(TsElement *element, const char *text)
{
    const TsSpan wanted = {text ? text : "", text ? strlen(text) : 0};
    if (spans_equal(ts_element_text(element), wanted))
        return;
    ts_element_touch(element, TS_EDITED_TEXT);
    ts_element_store_text(element, wanted.data, wanted.length);
}

static gboolean attributes_equal(const TsElement *a, const TsElement *b)
{
    for (TsAttribute attribute = {0}; ts_element_next_attribute(a, &attribute);)
        if (g_strcmp0(attribute.value, ts_element_get(b, attribute.name)) != 0)
            return FALSE;
    /* All of a's are in b, so b has no others unless it is longer. */
    return ts_element_strings_size(a) == ts_element_strings_size(b);
}

/* Passes over the children that only spell a layer's cells. */
static const TsElement *next_real_child(const TsElement *element, guint *index)
{
    while (*index < element->child_count) {
        const TsElement *child = ts_element_child(element, (*index)++);
        if (element->tag != TS_TAG_DATA || !ts_tag_holds(TS_TAG_DATA, child->tag))
            return child;
    }
    return NULL;
}

gboolean ts_element_equal(const TsElement *a, const TsElement *b)
{
    if (a == b)
        return TRUE;
    if (!a || !b || !g_str_equal(a->strings, b->strings) || !attributes_equal(a, b))
        return FALSE;
    const TsCells *a_cells = a->content ? a->content->cells : NULL;
    const TsCells *b_cells = b->content ? b->content->cells : NULL;
    if (a_cells || b_cells ? !ts_cells_equal(a_cells, b_cells)
                           : !spans_equal(ts_element_text(a), ts_element_text(b)))
        return FALSE;
    for (guint i = 0, j = 0; i < a->child_count || j < b->child_count;)
        if (!ts_element_equal(next_real_child(a, &i), next_real_child(b, &j)))
            return FALSE;
    return TRUE;
}
