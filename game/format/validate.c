/* Holds the attributes that Tiled defines to their types, so that nothing is silently misread. */
#include "game/format/reading.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

static const struct {
    TsTag parent, tag;
    const char *names[6];
} required[] = {
    {TS_TAG_OTHER, TS_TAG_MAP, {"orientation", "width", "height", "tilewidth", "tileheight"}},
    {TS_TAG_MAP, TS_TAG_TILESET, {"firstgid"}},
    {TS_TAG_TILESET, TS_TAG_TILE, {"id"}},
    {TS_TAG_DATA, TS_TAG_CHUNK, {"x", "y", "width", "height"}},
};

static void report(TsReading *reading, TsErrorCode code, const TsElement *element,
                   TsAttribute attribute, const char *complaint)
{
    ts_reading_report(reading, code, ts_element_place(element), _("%s=\"%.60s\" in <%s> %s"),
                      attribute.name, attribute.value, ts_element_name(element), complaint);
}

static const char *number_complaint(const char *value)
{
    g_autofree char *with_dot = g_strdelimit(g_strdup(value), ",", '.');
    return ts_parse_number(with_dot, &(double){0})
               ? _("is not a number: decimals need a dot, not a comma")
               : _("is not a number");
}

static void check_int(TsReading *reading, const TsElement *element, TsAttribute attribute,
                      const TsAttributeSpec *spec)
{
    gint64 whole = 0;
    const gboolean is_whole = ts_parse_int(attribute.value, &whole);
    if (is_whole && whole >= spec->min && whole <= spec->max)
        return;
    const gboolean is_only_long = attribute.value[strspn(attribute.value, "0123456789")] == '\0';
    if (!is_whole && !is_only_long) {
        report(reading, TS_ERROR_VALUE, element, attribute, _("is not a whole number"));
        return;
    }
    const gboolean is_past_limit = spec->max == TS_MAX_MAP_SIDE && (!is_whole || whole > 0);
    g_autofree char *complaint =
        is_past_limit ? g_strdup_printf(_("is past the limit of %d tiles a side"), TS_MAX_MAP_SIDE)
                      : g_strdup_printf(_("is outside the limits of %lld to %lld"),
                                        (long long)spec->min, (long long)spec->max);
    report(reading, is_past_limit ? TS_ERROR_LIMIT : TS_ERROR_VALUE, element, attribute, complaint);
}

static void check_choice(TsReading *reading, const TsElement *element, TsAttribute attribute,
                         const TsAttributeSpec *spec)
{
    if (ts_attribute_choice(spec, attribute.value) >= 0)
        return;
    g_autofree char *choices = g_strjoinv(", ", (char **)spec->choices);
    g_autofree char *complaint = g_strdup_printf(_("is not one of: %s"), choices);
    report(reading, TS_ERROR_VALUE, element, attribute, complaint);
}

static gboolean are_points(const char *value)
{
    g_autoptr(GArray) points = ts_parse_points(value);
    return points != NULL;
}

static void check_attribute(TsReading *reading, const TsElement *element, TsAttribute attribute)
{
    const TsAttributeSpec *spec = ts_tag_attribute(element->tag, attribute.name);
    const char *value = attribute.value, *complaint = NULL;
    /* Exporters write an empty value for "none", and Tiled reads it so. */
    if (!spec || !*value)
        return;
    if (spec->type == TS_VALUE_INT)
        check_int(reading, element, attribute, spec);
    else if (spec->type == TS_VALUE_CHOICE)
        check_choice(reading, element, attribute, spec);
    else if (spec->type == TS_VALUE_NUMBER && !ts_parse_number(value, &(double){0}))
        complaint = number_complaint(value);
    else if (spec->type == TS_VALUE_BOOL && !ts_parse_bool(value, &(gboolean){0}))
        complaint = _("is not 0 or 1");
    else if (spec->type == TS_VALUE_COLOR && !ts_parse_color(value, &(TsColor){0}))
        complaint = _("is not a colour such as #rrggbb or #aarrggbb");
    else if (spec->type == TS_VALUE_POINTS && !are_points(value))
        complaint = _("is not a list of points such as \"0,0 1.5,2\"");
    if (complaint)
        report(reading, TS_ERROR_VALUE, element, attribute, complaint);
}

static void check_required(TsReading *reading, const TsElement *element, TsTag parent)
{
    for (guint i = 0; i < G_N_ELEMENTS(required); i++) {
        if (required[i].tag != element->tag || required[i].parent != parent)
            continue;
        for (const char *const *name = required[i].names; *name; name++)
            if (!*ts_element_get_text(element, *name, ""))
                ts_reading_report(reading, TS_ERROR_VALUE, ts_element_place(element),
                                  _("<%s> has no %s"), ts_element_name(element), *name);
    }
}

static void check_tree(TsReading *reading, const TsElement *element, TsTag parent)
{
    for (TsAttribute attribute = {0}; ts_element_next_attribute(element, &attribute);)
        check_attribute(reading, element, attribute);
    check_required(reading, element, parent);
    for (guint i = 0; i < element->child_count && !reading->error; i++) {
        const TsElement *child = ts_element_child(element, i);
        /* A property's value is the game's business, and a bad one does not stop the map. */
        if (child->tag != TS_TAG_PROPERTIES && ts_tag_holds(element->tag, child->tag))
            check_tree(reading, child, element->tag);
    }
}

void ts_validate(TsReading *reading, const TsElement *root)
{
    check_tree(reading, root, TS_TAG_OTHER);
}

void ts_validate_map_size(TsReading *reading, const TsElement *map)
{
    static const char *const sides[] = {"width", "height"};
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
        gint64 side = 0;
        const TsAttribute attribute = {sides[i], ts_element_get_text(map, sides[i], "")};
        if (ts_parse_int(attribute.value, &side) && side > TS_MAX_MAP_SIDE)
            check_attribute(reading, map, attribute);
    }
}

void ts_validate_object_count(TsReading *reading, guint count, const TsElement *object)
{
    if (count == TS_MAX_OBJECTS + 1)
        ts_reading_report(reading, TS_ERROR_LIMIT, ts_element_place(object),
                          _("The map has more objects than the limit of %d"), TS_MAX_OBJECTS);
}
