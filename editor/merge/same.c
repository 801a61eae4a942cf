#include "editor/merge/same.h"

#include "game/map/property.h"
#include "game/map/tile-data.h"

static const char *value_or_default(const TsElement *element, const TsAttributeSpec *spec)
{
    const char *value = ts_element_get(element, spec->name);
    /* What an object leaves out it takes from its template, whatever the default. */
    if (value || ts_element_get(element, "template"))
        return value;
    if (spec->fallback)
        return spec->fallback;
    if (spec->type == TS_VALUE_BOOL || g_str_equal(spec->name, "x") || g_str_equal(spec->name, "y"))
        return "0";
    return spec->choices ? spec->choices[0] : NULL;
}

static gboolean same_points(const char *first, const char *second)
{
    g_autoptr(GArray) a = ts_parse_points(first);
    g_autoptr(GArray) b = ts_parse_points(second);
    return a && b && a->len == b->len && a->len > 0 &&
           memcmp(a->data, b->data, a->len * sizeof(TsPoint)) == 0;
}

static gboolean same_value(TsValueType type, const char *first, const char *second)
{
    double numbers[2];
    gboolean truths[2];
    TsColor colors[2];
    switch (type) {
    case TS_VALUE_INT:
    case TS_VALUE_NUMBER:
        return ts_parse_number(first, &numbers[0]) && ts_parse_number(second, &numbers[1]) &&
               numbers[0] == numbers[1];
    case TS_VALUE_BOOL:
        return ts_parse_bool(first, &truths[0]) && ts_parse_bool(second, &truths[1]) &&
               truths[0] == truths[1];
    case TS_VALUE_COLOR:
        return ts_parse_color(first, &colors[0]) && ts_parse_color(second, &colors[1]) &&
               colors[0] == colors[1];
    case TS_VALUE_POINTS:
        return same_points(first, second);
    default:
        return FALSE;
    }
}

gboolean ts_same_attribute(const TsElement *a, const TsElement *b, const char *name)
{
    if (g_strcmp0(ts_element_get(a, name), ts_element_get(b, name)) == 0)
        return TRUE;
    const TsAttributeSpec *spec = ts_tag_attribute(ts_element_tag(a ? a : b), name);
    const char *first = spec ? value_or_default(a, spec) : NULL;
    const char *second = spec ? value_or_default(b, spec) : NULL;
    return first && second && (g_str_equal(first, second) || same_value(spec->type, first, second));
}

gboolean ts_is_bookkeeping(TsTag tag, const char *name, gboolean infinite)
{
    static const char *const stamps[] = {"version",     "tiledversion", "compressionlevel",
                                         "nextlayerid", "nextobjectid", NULL};
    if (tag == TS_TAG_DATA)
        return g_str_equal(name, "encoding") || g_str_equal(name, "compression");
    if (infinite && (tag == TS_TAG_MAP || tag == TS_TAG_LAYER) &&
        (g_str_equal(name, "width") || g_str_equal(name, "height")))
        return TRUE;
    return (tag == TS_TAG_MAP || tag == TS_TAG_TILESET) && g_strv_contains(stamps, name);
}

static gboolean same_property_value(const TsElement *a, const TsElement *b)
{
    static const TsValueType types[TS_PROPERTY_UNKNOWN + 1] = {
        [TS_PROPERTY_INT] = TS_VALUE_INT,
        [TS_PROPERTY_FLOAT] = TS_VALUE_NUMBER,
        [TS_PROPERTY_BOOL] = TS_VALUE_BOOL,
        [TS_PROPERTY_COLOR] = TS_VALUE_COLOR,
    };
    const char *first = ts_property_value(a), *second = ts_property_value(b);
    return g_str_equal(first, second) || same_value(types[ts_property_type(a)], first, second);
}

static gboolean has_value(const TsElement *element)
{
    return ts_element_tag(element) == TS_TAG_PROPERTY || ts_element_tag(element) == TS_TAG_ITEM;
}

static gboolean shares_attributes(const TsElement *a, const TsElement *b)
{
    for (TsAttribute attribute = {0}; ts_element_next_attribute(a, &attribute);) {
        if (!ts_same_attribute(a, b, attribute.name) &&
            !ts_is_bookkeeping(ts_element_tag(a), attribute.name, TRUE) &&
            !(has_value(a) && g_str_equal(attribute.name, "value")))
            return FALSE;
    }
    return TRUE;
}

static gboolean same_text(const TsElement *a, const TsElement *b)
{
    const TsSpan first = ts_element_text(a), second = ts_element_text(b);
    return first.length == second.length &&
           (first.length == 0 || memcmp(first.data, second.data, first.length) == 0);
}

static gboolean says_nothing(const TsElement *element)
{
    if (!element)
        return TRUE;
    const TsTag tag = ts_element_tag(element);
    return ts_element_child_count(element) == 0 &&
           (tag == TS_TAG_PROPERTIES ||
            (tag == TS_TAG_IMAGE && !*ts_element_get_text(element, "source", "")));
}

static const TsElement *next_child(const TsElement *parent, guint *index)
{
    while (*index < ts_element_child_count(parent)) {
        const TsElement *child = ts_element_child(parent, (*index)++);
        const gboolean is_cells =
            ts_element_tag(parent) == TS_TAG_LAYER && ts_element_tag(child) == TS_TAG_DATA;
        if (!is_cells && !says_nothing(child))
            return child;
    }
    return NULL;
}

static const TsElement *namesake_in(const TsElement *list, const TsElement *property)
{
    const TsElement *other;
    for (guint i = 0; (other = ts_element_next(list, TS_TAG_PROPERTY, &i));) {
        if (g_str_equal(ts_property_name(other), ts_property_name(property)))
            break;
    }
    return other;
}

static gboolean same_children(const TsElement *a, const TsElement *b)
{
    for (guint i = 0, j = 0;;) {
        const TsElement *first = next_child(a, &i), *second = next_child(b, &j);
        if (!first || !second)
            return !first && !second;
        const gboolean is_shuffled =
            ts_element_tag(first) == TS_TAG_PROPERTY && !ts_same_attribute(first, second, "name");
        if (is_shuffled ? !ts_same_content(first, namesake_in(b, first)) ||
                              !ts_same_content(second, namesake_in(a, second))
                        : !ts_same_content(first, second))
            return FALSE;
    }
}

gboolean ts_same_content(const TsElement *a, const TsElement *b)
{
    if (!a || !b)
        return says_nothing(a) && says_nothing(b);
    if (a == b)
        return TRUE;
    if (!g_str_equal(ts_element_name(a), ts_element_name(b)) || !shares_attributes(a, b) ||
        !shares_attributes(b, a))
        return FALSE;
    if (ts_element_tag(a) == TS_TAG_LAYER &&
        !ts_cells_equal(ts_tile_data_cells(a), ts_tile_data_cells(b)))
        return FALSE;
    return (has_value(a) ? same_property_value(a, b) : same_text(a, b)) && same_children(a, b);
}
