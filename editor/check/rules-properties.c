/* Rules for custom properties, whoever reads them. */
#include "editor/check/subject.h"
#include "editor/merge/conflict.h"

#include <glib/gi18n.h>

static const char *expectation_of(TsPropertyType type)
{
    switch (type) {
    case TS_PROPERTY_FLOAT:
        return _("a number, with a dot for any decimals");
    case TS_PROPERTY_BOOL:
        return _("true or false");
    case TS_PROPERTY_COLOR:
        return _("a colour such as #ff8800");
    case TS_PROPERTY_OBJECT:
        return _("the id of an object");
    default:
        return _("a whole number");
    }
}

static void check_value(const TsSubject *subject, const TsWhere *where)
{
    const TsElement *property = where->element;
    const TsPropertyType type = ts_property_type(property);
    if (type != TS_PROPERTY_UNKNOWN && ts_property_is_valid(property))
        return;
    g_autofree char *owner = ts_subject_name(subject, where);
    if (type == TS_PROPERTY_UNKNOWN)
        ts_subject_report(subject, TS_RULE_UNKNOWN_TYPE, where,
                          _("The property “%s” of %s has the unknown type “%s”, and reads as text"),
                          ts_property_name(property), owner, ts_element_get(property, "type"));
    else
        ts_subject_report(subject, TS_RULE_BAD_PROPERTY, where,
                          _("The property “%s” of %s is “%s”, which is not %s"),
                          ts_property_name(property), owner, ts_property_value(property),
                          expectation_of(type));
}

static void check_names(const TsSubject *subject, const TsWhere *list, GHashTable *names)
{
    if (ts_element_child_count(list->element) < 2)
        return;
    TsWhere where = *list;
    for (guint i = 0; (where.element = ts_element_next(list->element, TS_TAG_PROPERTY, &i));) {
        const char *name = ts_property_name(where.element);
        if (g_hash_table_add(names, (gpointer)name))
            continue;
        g_autofree char *owner = ts_subject_name(subject, &where);
        ts_subject_report(subject, TS_RULE_DUPLICATE_PROPERTY, &where,
                          _("The property “%s” of %s is set twice"), name, owner);
    }
    g_hash_table_remove_all(names);
}

/* The first cell that either side has in the layers that hold a conflict's cells. */
static void place_conflict(const TsMap *map, TsFinding *finding)
{
    for (guint i = 0; map && i < map->layer_count && !finding->has_cell; i++) {
        const TsLayer *layer = &map->layers[i];
        if (!layer->cells || !ts_conflict_marks_layer(layer->element, finding->conflict))
            continue;
        const TsRect box = ts_cells_bounds(layer->cells);
        for (int x = box.x; x < box.x + box.width && !finding->has_cell; x++) {
            finding->has_cell = ts_cells_get(layer->cells, x, box.y) != 0;
            finding->cell = (TsCell){x, box.y};
        }
    }
}

static void check_conflict(const TsSubject *subject, const TsWhere *where)
{
    const guint number = ts_conflict_number(where->element);
    TsFinding *finding = number ? ts_subject_report(subject, TS_RULE_MERGE_CONFLICT, where,
                                                    _("Unresolved merge conflict: %s"),
                                                    ts_property_value(where->element))
                                : NULL;
    if (finding) {
        finding->conflict = number;
        place_conflict(subject->map, finding);
    }
}

static void visit(const TsSubject *subject, const TsWhere *where, gpointer names)
{
    const TsTag tag = ts_element_tag(where->element);
    if (tag == TS_TAG_PROPERTIES)
        check_names(subject, where, names);
    else if (tag == TS_TAG_PROPERTY || tag == TS_TAG_ITEM)
        check_value(subject, where);
    check_conflict(subject, where);
}

void ts_rules_properties(const TsSubject *subject)
{
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    ts_subject_walk(subject, visit, names);
}
