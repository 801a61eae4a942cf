/* Turns Tiled's JSON, from 1.0 on, into the elements that the same content has in TMX. */
#include "game/format/json-layout.h"
#include "game/format/json-parse.h"
#include "game/map/property.h"

#include <glib/gi18n.h>

typedef struct {
    TsReading *reading;
    TsJsonDocument document;
    guint object_count;
} Reader;

/* The member being read, and where it goes. */
typedef struct {
    Reader *reader;
    TsElement *element;
    JsonObject *owner;
    const char *name;
    JsonNode *value;
} Member;

static void read_members(Reader *reader, TsElement *element, JsonObject *object);

static JsonObject *as_object(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_OBJECT(node) ? json_node_get_object(node) : NULL;
}

static JsonNode *member_of(JsonObject *object, const char *name)
{
    return object ? json_object_get_member(object, name) : NULL;
}

static guint length_of(JsonNode *node)
{
    return JSON_NODE_HOLDS_ARRAY(node) ? json_array_get_length(json_node_get_array(node)) : 0;
}

static JsonNode *item_of(JsonNode *node, guint index)
{
    return json_array_get_element(json_node_get_array(node), index);
}

static GType scalar_type(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_VALUE(node) ? json_node_get_value_type(node) : G_TYPE_NONE;
}

/* A scalar as TMX would spell it, perhaps in `buffer`; NULL for anything else. */
static const char *spell(JsonNode *node, TsSpelling *buffer)
{
    switch (scalar_type(node)) {
    case G_TYPE_STRING:
        return json_node_get_string(node);
    case G_TYPE_BOOLEAN:
        return json_node_get_boolean(node) ? "1" : "0";
    case G_TYPE_INT64:
        g_snprintf(buffer->text, sizeof buffer->text, "%" G_GINT64_FORMAT, json_node_get_int(node));
        return buffer->text;
    case G_TYPE_DOUBLE:
        *buffer = ts_spell_number(json_node_get_double(node));
        return buffer->text;
    default:
        return NULL;
    }
}

#define SPELL(node) spell(node, &(TsSpelling){{0}})

static TsElement *place(Reader *reader, TsElement *element, JsonObject *object)
{
    if (!element->source) {
        element->source = ts_source_ref(reader->document.source);
        element->markup.start =
            GPOINTER_TO_UINT(g_hash_table_lookup(reader->document.offsets, object));
    }
    return element;
}

static TsElement *add(const Member *member, TsElement *parent, TsTag tag, JsonObject *object)
{
    return place(member->reader, ts_element_add(parent, tag), object ? object : member->owner);
}

static TsElement *ensure(const Member *member, TsElement *parent, TsTag tag)
{
    return place(member->reader, ts_element_ensure(parent, tag), member->owner);
}

/* The readers of members return whether the value had the right shape. */

static gboolean read_child(const Member *member, TsElement *parent, TsTag tag, JsonNode *node)
{
    JsonObject *object = as_object(node);
    if (!object)
        return FALSE;
    TsElement *child = add(member, parent, tag, object);
    if (tag == TS_TAG_OBJECT)
        ts_validate_object_count(member->reader->reading, ++member->reader->object_count, child);
    read_members(member->reader, child, object);
    return TRUE;
}

static gboolean read_children(const Member *member, TsElement *parent, TsTag tag)
{
    for (guint i = 0; i < length_of(member->value) && !member->reader->reading->error; i++)
        if (!read_child(member, parent, tag, item_of(member->value, i)))
            return FALSE;
    return JSON_NODE_HOLDS_ARRAY(member->value);
}

static TsTag tag_of_type(JsonObject *object)
{
    JsonNode *type = member_of(object, "type");
    for (TsTag tag = 0; scalar_type(type) == G_TYPE_STRING && tag < TS_TAG_COUNT; tag++)
        if (!g_strcmp0(ts_json_type_of(tag), json_node_get_string(type)))
            return tag;
    return TS_TAG_OTHER;
}

static gboolean read_layers(const Member *member)
{
    for (guint i = 0; i < length_of(member->value); i++) {
        JsonNode *layer = item_of(member->value, i);
        const TsTag tag = tag_of_type(as_object(layer));
        if (!ts_tag_is_layer(tag) || !read_child(member, member->element, tag, layer))
            return FALSE;
    }
    return JSON_NODE_HOLDS_ARRAY(member->value);
}

static const char *type_by_look(JsonNode *value)
{
    if (!JSON_NODE_HOLDS_VALUE(value))
        return as_object(value) ? "class" : JSON_NODE_HOLDS_ARRAY(value) ? "list" : NULL;
    const GType type = scalar_type(value);
    return type == G_TYPE_BOOLEAN  ? "bool"
           : type == G_TYPE_INT64  ? "int"
           : type == G_TYPE_DOUBLE ? "float"
                                   : NULL;
}

static void read_named_values(const Member *member, TsElement *owner, JsonObject *values,
                              JsonObject *types);

static void read_value(const Member *member, TsElement *property, JsonNode *value)
{
    if (!ts_element_get(property, "type"))
        ts_element_set(property, "type", type_by_look(value));
    const char *text = scalar_type(value) != G_TYPE_BOOLEAN ? SPELL(value)
                       : json_node_get_boolean(value)       ? "true"
                                                            : "false";
    if (text)
        ts_property_set_value(property, ts_property_type(property), text);
    read_named_values(member, property, as_object(value), NULL);
    for (guint i = 0; i < length_of(value); i++) {
        JsonNode *item = item_of(value, i);
        if (member_of(as_object(item), "value"))
            read_child(member, property, TS_TAG_ITEM, item);
        else
            read_value(member, add(member, property, TS_TAG_ITEM, NULL), item);
    }
}

/* The members of a class, and properties as Tiled wrote them before 1.2. */
static void read_named_values(const Member *member, TsElement *owner, JsonObject *values,
                              JsonObject *types)
{
    if (!values)
        return;
    JsonObjectIter iter;
    json_object_iter_init_ordered(&iter, values);
    const char *name = NULL;
    for (JsonNode *value; json_object_iter_next_ordered(&iter, &name, &value);) {
        TsElement *property =
            add(member, ensure(member, owner, TS_TAG_PROPERTIES), TS_TAG_PROPERTY, values);
        ts_element_set(property, "name", name);
        ts_element_set(property, "type", SPELL(member_of(types, name)));
        read_value(member, property, value);
    }
}

static gboolean read_properties(const Member *member)
{
    if (!as_object(member->value))
        return read_children(member, ensure(member, member->element, TS_TAG_PROPERTIES),
                             TS_TAG_PROPERTY);
    read_named_values(member, member->element, as_object(member->value),
                      as_object(member_of(member->owner, "propertytypes")));
    return TRUE;
}

static gboolean read_property_value(const Member *member)
{
    ts_element_set(member->element, "type", SPELL(member_of(member->owner, "type")));
    read_value(member, member->element, member->value);
    return TRUE;
}

/* Before 1.2, "tiles" and "tileproperties" were two objects keyed by tile id. */
static gboolean read_old_tiles(const Member *member)
{
    JsonObject *tiles = as_object(member_of(member->owner, "tiles"));
    JsonObject *properties = as_object(member_of(member->owner, "tileproperties"));
    JsonObject *types = as_object(member_of(member->owner, "tilepropertytypes"));
    JsonObject *own = as_object(member->value);
    g_autoptr(GList) ids = own ? json_object_get_members(own) : NULL;
    for (const GList *id = ids; id; id = id->next) {
        if (own != tiles && member_of(tiles, id->data))
            continue;
        JsonObject *details = as_object(member_of(tiles, id->data));
        TsElement *tile = add(member, member->element, TS_TAG_TILE, details);
        ts_element_set(tile, "id", id->data);
        if (details)
            read_members(member->reader, tile, details);
        read_named_values(member, tile, as_object(member_of(properties, id->data)),
                          as_object(member_of(types, id->data)));
    }
    return own != NULL;
}

static gboolean read_tiles(const Member *member)
{
    return as_object(member->value) ? read_old_tiles(member)
                                    : read_children(member, member->element, TS_TAG_TILE);
}

static TsElement *data_of(const Member *member)
{
    if (member->element->tag == TS_TAG_CHUNK)
        return member->element;
    TsElement *data = ensure(member, member->element, TS_TAG_DATA);
    if (!ts_element_get(data, "encoding"))
        ts_element_set(data, "encoding", "csv");
    return data;
}

static gboolean read_data_attribute(const Member *member)
{
    const char *value = SPELL(member->value);
    if (value && (*value || !g_str_equal(member->name, "encoding")))
        ts_element_set(data_of(member), member->name, value);
    return value != NULL;
}

/* Joins an array of numbers with commas, in rows of `width` if that is not 0. */
static gboolean join(GString *text, JsonNode *array, guint width, const char *blank_for)
{
    for (guint i = 0; i < length_of(array); i++) {
        JsonNode *item = item_of(array, i);
        if (scalar_type(item) != G_TYPE_INT64 && scalar_type(item) != G_TYPE_DOUBLE)
            return FALSE;
        const char *value = SPELL(item);
        g_string_append(text, !i ? "" : width && i % width == 0 ? ",\n" : ",");
        g_string_append(text, g_strcmp0(value, blank_for) != 0 ? value : "");
    }
    return JSON_NODE_HOLDS_ARRAY(array);
}

static gboolean read_data(const Member *member)
{
    g_autoptr(GString) text = g_string_new("\n");
    JsonNode *width = member_of(member->owner, "width");
    if (scalar_type(member->value) == G_TYPE_STRING)
        g_string_append_printf(text, "   %s\n  ", json_node_get_string(member->value));
    else if (join(text, member->value,
                  scalar_type(width) == G_TYPE_INT64 ? (guint)json_node_get_int(width) : 0, NULL))
        g_string_append_c(text, '\n');
    else
        return FALSE;
    ts_element_store_text(data_of(member), text->str, text->len);
    return TRUE;
}

static gboolean read_chunks(const Member *member)
{
    return read_children(member, data_of(member), TS_TAG_CHUNK);
}

static gboolean read_number_list(const Member *member)
{
    g_autoptr(GString) text = g_string_new(NULL);
    if (!join(text, member->value, 0, member->element->tag == TS_TAG_TILE ? "-1" : NULL))
        return FALSE;
    ts_element_set(member->element, member->name, text->str);
    return TRUE;
}

static gboolean read_shape_flag(const Member *member)
{
    if (scalar_type(member->value) == G_TYPE_BOOLEAN && json_node_get_boolean(member->value))
        add(member, member->element, ts_tag_from_name(member->name), NULL);
    return scalar_type(member->value) == G_TYPE_BOOLEAN;
}

static gboolean read_points(const Member *member)
{
    g_autoptr(GString) points = g_string_new(NULL);
    for (guint i = 0; i < length_of(member->value); i++) {
        JsonObject *point = as_object(item_of(member->value, i));
        const char *x = SPELL(member_of(point, "x")), *y = SPELL(member_of(point, "y"));
        if (!x || !y)
            return FALSE;
        g_string_append_printf(points, "%s%s,%s", i ? " " : "", x, y);
    }
    ts_element_set(add(member, member->element, ts_tag_from_name(member->name), NULL), "points",
                   points->str);
    return JSON_NODE_HOLDS_ARRAY(member->value);
}

static gboolean read_text(const Member *member)
{
    ts_element_set_text(member->element, SPELL(member->value));
    return JSON_NODE_HOLDS_VALUE(member->value);
}

/* Read with another member, or worked out again when it is written. */
static gboolean pass_over(const Member *member)
{
    return TRUE;
}

static const struct {
    const char *name;
    TsTag within; /* the member is known in elements that can hold this tag, or are it */
    gboolean is_self;
    gboolean (*read)(const Member *member);
} readers[] = {
    {"layers", TS_TAG_LAYER, FALSE, read_layers},
    {"properties", TS_TAG_PROPERTIES, FALSE, read_properties},
    {"propertytypes", TS_TAG_PROPERTIES, FALSE, pass_over},
    {"value", TS_TAG_ITEM, FALSE, read_property_value},
    {"tiles", TS_TAG_TILESET, TRUE, read_tiles},
    {"tileproperties", TS_TAG_TILESET, TRUE, read_old_tiles},
    {"tilepropertytypes", TS_TAG_TILESET, TRUE, pass_over},
    {"terrain", TS_TAG_TILE, TRUE, read_number_list},
    {"wangid", TS_TAG_WANGTILE, TRUE, read_number_list},
    {"data", TS_TAG_LAYER, TRUE, read_data},
    {"data", TS_TAG_CHUNK, TRUE, read_data},
    {"chunks", TS_TAG_LAYER, TRUE, read_chunks},
    {"encoding", TS_TAG_LAYER, TRUE, read_data_attribute},
    {"compression", TS_TAG_LAYER, TRUE, read_data_attribute},
    {"startx", TS_TAG_LAYER, TRUE, pass_over},
    {"starty", TS_TAG_LAYER, TRUE, pass_over},
    {"ellipse", TS_TAG_OBJECT, TRUE, read_shape_flag},
    {"capsule", TS_TAG_OBJECT, TRUE, read_shape_flag},
    {"point", TS_TAG_OBJECT, TRUE, read_shape_flag},
    {"polygon", TS_TAG_OBJECT, TRUE, read_points},
    {"polyline", TS_TAG_OBJECT, TRUE, read_points},
    {"text", TS_TAG_TEXT, TRUE, read_text},
};

static gboolean read_attribute(TsElement *element, const char *name, JsonNode *node)
{
    const char *value = SPELL(node);
    /* TMX writes this one colour without its '#'. */
    ts_element_set(element, name,
                   value && g_str_equal(name, "trans") ? value + (*value == '#') : value);
    return value != NULL;
}

static gboolean keep_unknown(const Member *member)
{
    g_autofree char *json = json_to_string(member->value, FALSE);
    TsElement *kept = place(member->reader, ts_element_new(TS_JSON_MEMBER_ELEMENT), member->owner);
    ts_element_set(kept, "name", member->name);
    ts_element_set_text(kept, json);
    ts_element_append(member->element, kept);
    return TRUE;
}

static gboolean read_member(const Member *member)
{
    TsElement *element = member->element;
    const TsTag tag = element->tag;
    if (JSON_NODE_HOLDS_NULL(member->value))
        return ts_tag_attribute(tag, member->name) || keep_unknown(member);
    for (guint i = 0; i < G_N_ELEMENTS(readers); i++)
        if ((readers[i].is_self ? tag == readers[i].within
                                : ts_tag_holds(tag, readers[i].within)) &&
            g_str_equal(member->name, readers[i].name))
            return readers[i].read(member);
    if (ts_tag_attribute(tag, member->name))
        return read_attribute(element, member->name, member->value);
    for (const TsJsonChild *rule = ts_json_children; rule->member; rule++) {
        if (rule->parent != tag || !g_str_equal(member->name, rule->member))
            continue;
        TsElement *parent = rule->wrapper ? ensure(member, element, rule->wrapper) : element;
        return rule->is_array ? read_children(member, parent, rule->child)
                              : read_child(member, parent, rule->child, member->value);
    }
    for (const TsJsonImageMember *rule = ts_json_image_members; rule->member; rule++)
        if (ts_tag_holds(tag, TS_TAG_IMAGE) && g_str_equal(member->name, rule->member))
            return read_attribute(ensure(member, element, TS_TAG_IMAGE), rule->attribute,
                                  member->value);
    return (ts_json_type_of(tag) && g_str_equal(member->name, "type")) || keep_unknown(member);
}

static void read_members(Reader *reader, TsElement *element, JsonObject *object)
{
    Member member = {reader, element, object};
    JsonObjectIter iter;
    json_object_iter_init_ordered(&iter, object);
    while (json_object_iter_next_ordered(&iter, &member.name, &member.value))
        if (!read_member(&member))
            ts_reading_report(reader->reading, TS_ERROR_VALUE, ts_element_place(element),
                              _("“%s” in this %s does not have the form that Tiled gives it"),
                              member.name, ts_element_name(element));
}

/* Files from before Tiled 1.0, and some exporters' files, have no "type". */
static TsTag root_tag(JsonObject *root)
{
    const TsTag tag = tag_of_type(root);
    if (member_of(root, "type"))
        return ts_tag_is_layer(tag) ? TS_TAG_OTHER : tag;
    if (!member_of(root, "tilewidth"))
        return TS_TAG_OTHER;
    return member_of(root, "layers") ? TS_TAG_MAP : TS_TAG_TILESET;
}

TsElement *ts_json_read(TsReading *reading, GBytes *bytes)
{
    Reader reader = {reading};
    g_autoptr(TsElement) root = NULL;
    if (ts_json_parse(&reader.document, reading, bytes)) {
        JsonObject *object = as_object(reader.document.root);
        const TsTag tag = root_tag(object);
        if (tag) {
            root = place(&reader, ts_element_new(ts_tag_name(tag)), object);
            read_members(&reader, root, object);
        } else {
            ts_reading_report(reading, TS_ERROR_KIND, ts_source_place(reader.document.source, 0),
                              _("This JSON is not a Tiled map, tileset or template"));
        }
    }
    ts_json_document_clear(&reader.document);
    return reading->error ? NULL : g_steal_pointer(&root);
}
