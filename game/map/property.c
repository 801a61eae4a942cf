#include "game/map/property.h"

static const char *const type_names[] = {
    "string", "int", "float", "bool", "color", "file", "object", "class", "list", "string",
};

const char *ts_property_type_name(TsPropertyType type)
{
    return type_names[type];
}

TsPropertyType ts_property_type_from_name(const char *name)
{
    TsPropertyType type = TS_PROPERTY_STRING;
    while (*name && type < TS_PROPERTY_UNKNOWN && !g_str_equal(name, type_names[type]))
        type++;
    return type;
}

static const TsElement *list_of(const TsElement *owner)
{
    return ts_element_find(owner, TS_TAG_PROPERTIES);
}

const TsElement *ts_property_next(const TsElement *owner, guint *index)
{
    return ts_element_next(list_of(owner), TS_TAG_PROPERTY, index);
}

/* The index of the last property of that name among the children of <properties>, or -1. */
static int find_index(const TsElement *list, const char *name,
                      int (*compare)(const char *, const char *))
{
    int index = (int)ts_element_child_count(list);
    while (index-- > 0) {
        const TsElement *child = ts_element_child(list, index);
        if (ts_element_tag(child) == TS_TAG_PROPERTY && !compare(ts_property_name(child), name))
            break;
    }
    return index;
}

const TsElement *ts_property_find(const TsElement *owner, const char *name)
{
    const TsElement *list = list_of(owner);
    return ts_element_child(list, find_index(list, name, strcmp));
}

const TsElement *ts_property_find_any_case(const TsElement *owner, const char *name)
{
    const TsElement *list = list_of(owner);
    return ts_element_child(list, find_index(list, name, g_ascii_strcasecmp));
}

const char *ts_property_name(const TsElement *property)
{
    return ts_element_get_text(property, "name", "");
}

TsPropertyType ts_property_type(const TsElement *property)
{
    return ts_property_type_from_name(ts_element_get_text(property, "type", ""));
}

const char *ts_property_value(const TsElement *property)
{
    if (!property)
        return NULL;
    const char *value = ts_element_get_text(property, "value", "");
    return *value ? value : ts_element_text(property).data;
}

gboolean ts_property_is_valid(const TsElement *property)
{
    const char *value = ts_property_value(property);
    if (!value || !*value)
        return TRUE;
    switch (ts_property_type(property)) {
    case TS_PROPERTY_INT:
    case TS_PROPERTY_OBJECT:
        return ts_parse_int(value, &(gint64){0});
    case TS_PROPERTY_FLOAT:
        return ts_parse_number(value, &(double){0});
    case TS_PROPERTY_BOOL:
        return ts_parse_bool(value, &(gboolean){0});
    case TS_PROPERTY_COLOR:
        return ts_parse_color(value, &(TsColor){0});
    default:
        return TRUE;
    }
}

TsElement *ts_property_edit(TsElement *owner, const char *name)
{
    TsElement *list = ts_element_ensure(owner, TS_TAG_PROPERTIES);
    const int found = find_index(list, name, strcmp);
    if (found >= 0)
        return ts_element_edit_child(list, found);

    guint index = ts_element_child_count(list);
    while (index > 0 && strcmp(ts_property_name(ts_element_child(list, index - 1)), name) > 0)
        index--;
    TsElement *property = ts_element_new("property");
    ts_element_set(property, "name", name);
    ts_element_insert(list, index, property);
    return property;
}

void ts_property_set_value(TsElement *property, TsPropertyType type, const char *value)
{
    /* The value may be the property's own, which the first change would free. */
    g_autofree char *wanted = g_strdup(value);
    if (type != ts_property_type(property)) {
        ts_element_set_or_omit(property, "type", ts_property_type_name(type));
        for (guint i = ts_element_child_count(property); i-- > 0;)
            if (ts_tag_holds(TS_TAG_PROPERTY, ts_element_tag(ts_element_child(property, i))))
                ts_element_remove(property, i);
    }
    if (wanted && *wanted && g_str_equal(wanted, ts_property_value(property)))
        return;
    const gboolean as_text = wanted && strchr(wanted, '\n');
    ts_element_set(property, "value", as_text ? NULL : wanted);
    ts_element_set_text(property, as_text ? wanted : NULL);
}

void ts_property_set(TsElement *owner, const char *name, TsPropertyType type, const char *value)
{
    ts_property_set_value(ts_property_edit(owner, name), type, value);
}

void ts_property_remove(TsElement *owner, const char *name)
{
    if (!ts_property_find(owner, name))
        return;
    TsElement *list = ts_element_ensure(owner, TS_TAG_PROPERTIES);
    for (int index; (index = find_index(list, name, strcmp)) >= 0;)
        ts_element_remove(list, index);
    if (!ts_element_child_count(list) && !ts_element_next_attribute(list, &(TsAttribute){0}))
        ts_element_remove(owner, ts_element_index_of(owner, ts_element_key(list)));
}
