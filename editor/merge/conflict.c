#include "editor/merge/conflict.h"

#include "editor/merge/pair.h"
#include "editor/merge/record.h"
#include "game/format/write.h"

const char *const ts_record_kinds[] = {"cells", "value", "element", "deleted", "moved",
                                       "order", "size",  "tileset", NULL};

TsRecordName ts_record_name(guint number, const char *part, const char *detail)
{
    TsRecordName name;
    g_snprintf(name.text, sizeof name.text, "merge.%u%s%s%s%s", number, part ? "." : "",
               part ? part : "", detail ? "." : "", detail ? detail : "");
    return name;
}

static void set(TsElement *owner, guint number, const char *part, const char *value)
{
    const TsRecordName name = ts_record_name(number, part, NULL);
    if (value)
        ts_property_set(owner, name.text, TS_PROPERTY_STRING, value);
}

TsElement *ts_record_rebuild(const TsElement *element)
{
    TsElement *copy = ts_element_new(ts_element_name(element));
    for (TsAttribute attribute = {0}; ts_element_next_attribute(element, &attribute);)
        ts_element_set(copy, attribute.name, attribute.value);
    const TsSpan span = ts_element_text(element);
    g_autofree char *text = g_strndup(span.data, span.length);
    if (span.length)
        ts_element_set_text(copy, text);
    for (guint i = 0; i < ts_element_child_count(element); i++)
        ts_element_append(copy, ts_record_rebuild(ts_element_child(element, i)));
    return copy;
}

void ts_record_put_property(TsElement *owner, const TsElement *property, const char *name)
{
    const TsKey slot = ts_element_key(ts_property_edit(owner, name));
    TsElement *list = ts_element_ensure(owner, TS_TAG_PROPERTIES);
    TsElement *copy = ts_record_rebuild(property);
    ts_element_set(copy, "name", name);
    ts_element_replace(list, ts_element_index_of(list, slot), copy);
}

static char *to_xml(const TsElement *element)
{
    g_autoptr(TsElement) wrapper = ts_element_new("theirs");
    ts_element_append(wrapper, ts_record_rebuild(element));
    g_autoptr(GBytes) bytes = ts_write_bytes(wrapper, TS_FORMAT_XML, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    return g_strdup(g_strchomp(strstr(text, "<theirs>")));
}

void ts_conflict_record(TsElement *owner, const TsConflict *conflict)
{
    set(owner, conflict->number, NULL, conflict->description);
    set(owner, conflict->number, "kind", ts_record_kinds[conflict->kind]);
    set(owner, conflict->number, "at", conflict->at);
    for (TsSide side = TS_OURS; side < TS_SIDES; side++)
        set(owner, conflict->number, ts_side_name(side), conflict->version[side]);
    if (!conflict->element)
        return;
    if (ts_element_tag(conflict->element) == TS_TAG_PROPERTY) {
        const TsRecordName name = ts_record_name(conflict->number, "theirs", NULL);
        ts_record_put_property(owner, conflict->element, name.text);
    } else {
        g_autofree char *xml = to_xml(conflict->element);
        set(owner, conflict->number, "theirs", xml);
    }
}

void ts_conflict_mark_layer(TsElement *layer, guint number, TsSide side)
{
    const TsRecordName name = ts_record_name(number, ts_side_name(side), "layer");
    ts_property_set(layer, name.text, TS_PROPERTY_BOOL, "true");
}

gboolean ts_conflict_marks_layer(const TsElement *layer, guint number)
{
    const TsRecordName ours = ts_record_name(number, "ours", "layer");
    const TsRecordName theirs = ts_record_name(number, "theirs", "layer");
    return ts_property_find(layer, ours.text) || ts_property_find(layer, theirs.text);
}

char *ts_conflict_step(const TsElement *parent, const TsElement *child)
{
    guint twins = 0;
    for (guint i = 0; i < ts_element_child_count(parent); i++) {
        const TsElement *sibling = ts_element_child(parent, i);
        if (sibling == child)
            break;
        twins += g_str_equal(ts_element_name(sibling), ts_element_name(child)) &&
                 g_str_equal(ts_label_of(sibling), ts_label_of(child));
    }
    GString *step = g_string_new(ts_element_name(child));
    if (*ts_label_of(child))
        g_string_append_uri_escaped(g_string_append_c(step, '='), ts_label_of(child), " ", TRUE);
    if (twins)
        g_string_append_printf(step, "+%u", twins);
    return g_string_free(step, FALSE);
}

char *ts_conflict_order_line(const TsElement *element)
{
    const char *id = ts_element_get_text(element, "id", "0");
    g_autofree char *name =
        g_uri_escape_string(ts_element_get_text(element, "name", ""), " ", TRUE);
    return g_strdup_printf("%s:%s", id, name);
}

guint ts_conflict_number(const TsElement *element)
{
    const char *name = ts_element_tag(element) == TS_TAG_PROPERTY ? ts_property_name(element) : "";
    guint64 number = 0;
    if (g_str_has_prefix(name, "merge."))
        g_ascii_string_to_unsigned(name + strlen("merge."), 10, 1, G_MAXINT32, &number, NULL);
    return (guint)number;
}

guint ts_conflict_highest(const TsElement *root)
{
    guint highest = root ? ts_conflict_number(root) : 0;
    for (guint i = 0; i < ts_element_child_count(root); i++) {
        const guint inner = ts_conflict_highest(ts_element_child(root, i));
        highest = MAX(highest, inner);
    }
    return highest;
}
