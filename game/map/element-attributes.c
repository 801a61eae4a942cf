/* Reads and edits the attributes packed in an element's strings. */
#include "game/map/element-private.h"

static const char *past(const char *string)
{
    return string + strlen(string) + 1;
}

gboolean ts_element_next_attribute(const TsElement *element, TsAttribute *attribute)
{
    const char *mark = past(attribute->value ? attribute->value : element->strings);
    if (!*mark)
        return FALSE;
    *attribute = (TsAttribute){mark + 1, past(mark + 1)};
    return TRUE;
}

gsize ts_element_strings_size(const TsElement *element)
{
    TsAttribute last = {.value = element->strings};
    while (ts_element_next_attribute(element, &last))
        continue;
    return (gsize)(past(last.value) + 1 - element->strings);
}

const char *ts_element_get(const TsElement *element, const char *name)
{
    for (TsAttribute attribute = {0}; element && ts_element_next_attribute(element, &attribute);)
        if (attribute.name[0] == name[0] && g_str_equal(attribute.name, name))
            return attribute.value;
    return NULL;
}

const char *ts_element_get_text(const TsElement *element, const char *name, const char *fallback)
{
    const char *value = ts_element_get(element, name);
    return value ? value : fallback;
}

int ts_element_get_int(const TsElement *element, const char *name, int fallback)
{
    gint64 value = 0;
    if (!ts_parse_int(ts_element_get_text(element, name, ""), &value))
        return fallback;
    const TsAttributeSpec *spec = ts_tag_attribute(element->tag, name);
    const gboolean in_range =
        !spec || spec->type != TS_VALUE_INT || (value >= spec->min && value <= spec->max);
    return in_range && value == (int)value ? (int)value : fallback;
}

guint32 ts_element_get_id(const TsElement *element, const char *name)
{
    gint64 value = 0;
    ts_parse_int(ts_element_get_text(element, name, ""), &value);
    return value == (guint32)value ? (guint32)value : 0;
}

double ts_element_get_number(const TsElement *element, const char *name, double fallback)
{
    const char *text = ts_element_get(element, name);
    if (text)
        ts_parse_number(text, &fallback);
    return fallback;
}

gboolean ts_element_get_bool(const TsElement *element, const char *name, gboolean fallback)
{
    const char *text = ts_element_get(element, name);
    if (text)
        ts_parse_bool(text, &fallback);
    return fallback;
}

TsColor ts_element_get_color(const TsElement *element, const char *name, TsColor fallback)
{
    ts_parse_color(ts_element_get_text(element, name, ""), &fallback);
    return fallback;
}

int ts_element_get_choice(const TsElement *element, const char *name, int fallback)
{
    const char *text = ts_element_get(element, name);
    const TsAttributeSpec *spec = text ? ts_tag_attribute(element->tag, name) : NULL;
    const int choice = spec && spec->choices ? ts_attribute_choice(spec, text) : -1;
    return choice < 0 ? fallback : choice;
}

/* The bytes that the attribute takes, or the empty place where it would go: after the last
 * attribute that Tiled writes before it, or at the end if Tiled does not know it. */
static TsSpan entry_of(const TsElement *element, const char *name)
{
    const TsAttributeSpec *spec = ts_tag_attribute(element->tag, name);
    const char *place = past(element->strings);
    for (TsAttribute other = {0}; ts_element_next_attribute(element, &other);) {
        if (g_str_equal(other.name, name))
            return (TsSpan){other.name - 1, (gsize)(past(other.value) - other.name) + 1};
        const TsAttributeSpec *other_spec =
            spec ? ts_tag_attribute(element->tag, other.name) : NULL;
        if (!spec || (other_spec && other_spec < spec))
            place = past(other.value);
    }
    return (TsSpan){place, 0};
}

void ts_element_set(TsElement *element, const char *name, const char *value)
{
    if (!g_strcmp0(ts_element_get(element, name), value))
        return;
    ts_element_touch(element, TS_EDITED_ATTRIBUTES);
    const TsSpan old = entry_of(element, name);
    const gsize before = (gsize)(old.data - element->strings);
    const gsize after = ts_element_strings_size(element) - before - old.length;
    char *strings = g_malloc(before + (value ? strlen(name) + strlen(value) + 3 : 0) + after);
    char *at = mempcpy(strings, element->strings, before);
    if (value) {
        *at++ = TS_ATTRIBUTE_EDITED;
        at = g_stpcpy(g_stpcpy(at, name) + 1, value) + 1;
    }
    memcpy(at, old.data + old.length, after);
    if (element->strings != element->first_strings)
        g_free(element->strings);
    element->strings = strings;
}

void ts_element_set_int(TsElement *element, const char *name, gint64 value)
{
    ts_element_set_number(element, name, (double)value);
}

void ts_element_set_number(TsElement *element, const char *name, double value)
{
    const char *old_text = ts_element_get(element, name);
    double old = 0;
    if (!old_text || !ts_parse_number(old_text, &old) || old != value)
        ts_element_set(element, name, ts_spell_number(value).text);
}

void ts_element_set_or_omit(TsElement *element, const char *name, const char *value)
{
    const TsAttributeSpec *spec = ts_tag_attribute(element->tag, name);
    if (g_strcmp0(ts_element_get(element, name), value) != 0)
        ts_element_set(element, name, spec && !g_strcmp0(value, spec->fallback) ? NULL : value);
}
