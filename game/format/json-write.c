/* Writes a tree as Tiled's JSON, and lists what JSON has no place for. */
#include "game/format/csv.h"
#include "game/format/json-layout.h"
#include "game/format/json-out.h"
#include "game/format/writing.h"
#include "game/map/property.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

typedef struct {
    TsJsonOut out;
    GPtrArray *losses;
    gboolean infinite;
} Writer;

/* The attributes that Tiled's JSON has even at their defaults; engines' loaders count on them. */
static const char *const always_written[TS_TAG_COUNT] = {
    [TS_TAG_MAP] = " compressionlevel infinite ",
    [TS_TAG_TILESET] = " margin spacing ",
    [TS_TAG_LAYER] = " name x y visible opacity ",
    [TS_TAG_OBJECTGROUP] = " draworder name x y visible opacity ",
    [TS_TAG_IMAGELAYER] = " name x y visible opacity ",
    [TS_TAG_GROUP] = " name x y visible opacity ",
    [TS_TAG_OBJECT] = " name type width height rotation visible ",
    [TS_TAG_PROPERTY] = " type ",
    [TS_TAG_ITEM] = " type ",
};

static void put_element(Writer *writer, const char *name, const TsElement *element);
static void put_members(Writer *writer, const TsElement *element);

static void put_number(Writer *writer, const char *name, double value)
{
    ts_json_out_raw(&writer->out, name, ts_spell_number(value).text);
}

/* A value that is not of its type stays text, so that it is still there to be mended. */
static void put_typed(Writer *writer, const char *name, TsValueType type, const char *value)
{
    gint64 whole = 0;
    double number = 0;
    gboolean truth = FALSE;
    const gboolean is_number = type == TS_VALUE_INT || type == TS_VALUE_NUMBER;
    if (is_number && ts_parse_int(value, &whole)) {
        ts_json_out_raw(&writer->out, name, "");
        g_string_append_printf(writer->out.text, "%" G_GINT64_FORMAT, whole);
    } else if (is_number && (!*value || ts_parse_number(value, &number))) {
        put_number(writer, name, number);
    } else if (type == TS_VALUE_BOOL && (!*value || ts_parse_bool(value, &truth))) {
        ts_json_out_raw(&writer->out, name, truth ? "true" : "false");
    } else if (type == TS_VALUE_COLOR && *value && *value != '#') {
        g_autofree char *color = g_strconcat("#", value, NULL);
        ts_json_out_string(&writer->out, name, color);
    } else {
        ts_json_out_string(&writer->out, name, value);
    }
}

/* A terrain's corners or a Wang id: numbers with commas, or before 1.5 eight hexadecimal digits. */
static void put_number_list(Writer *writer, TsAttribute attribute)
{
    g_autoptr(GString) list = g_string_new("[");
    if (g_str_has_prefix(attribute.value, "0x")) {
        const guint64 digits = g_ascii_strtoull(attribute.value, NULL, 16);
        for (int i = 0; i < 8; i++)
            g_string_append_printf(list, "%s%u", i ? ", " : "", (guint)(digits >> 4 * i & 0xf));
    } else {
        g_auto(GStrv) parts = g_strsplit(attribute.value, ",", -1);
        for (guint i = 0; parts[i]; i++) {
            gint64 value = -1;
            ts_parse_int(parts[i], &value);
            g_string_append_printf(list, "%s%" G_GINT64_FORMAT, i ? ", " : "", value);
        }
    }
    ts_json_out_raw(&writer->out, attribute.name, g_string_append_c(list, ']')->str);
}

/* Before 1.6 the version was a number. */
static gboolean is_old_version(TsAttribute attribute)
{
    return g_str_equal(attribute.name, "version") && strlen(attribute.value) <= strlen("1.5") &&
           *attribute.value && strcmp(attribute.value, "1.6") < 0;
}

static void put_attribute(Writer *writer, const TsElement *element, const TsAttributeSpec *spec)
{
    TsAttribute attribute = {spec->name, ts_element_get(element, spec->name)};
    /* An instance's or a reference's missing values come from its file; JSON's stay missing. */
    if (!attribute.value && always_written[element->tag] && !ts_element_is_from_json(element) &&
        !ts_element_get(element, "template") && !ts_element_get(element, "source")) {
        char word[32];
        g_snprintf(word, sizeof word, " %s ", spec->name);
        if (strstr(always_written[element->tag], word))
            attribute.value = spec->fallback ? spec->fallback : "0";
    }
    if (!attribute.value || g_str_equal(spec->name, "value"))
        return;
    if (g_str_equal(spec->name, "terrain") || g_str_equal(spec->name, "wangid"))
        put_number_list(writer, attribute);
    else if (*attribute.value || spec->type == TS_VALUE_TEXT || ts_element_is_from_json(element))
        put_typed(writer, spec->name, is_old_version(attribute) ? TS_VALUE_NUMBER : spec->type,
                  attribute.value);
}

static gboolean is_kept_member(const TsElement *element)
{
    if (element->tag != TS_TAG_OTHER ||
        !g_str_equal(ts_element_name(element), TS_JSON_MEMBER_ELEMENT))
        return FALSE;
    g_autoptr(JsonNode) value = json_from_string(ts_element_text(element).data, NULL);
    return value && ts_element_get(element, "name");
}

/* `holds_members` is unset for elements that have no JSON object of their own. */
static void note_unknown(Writer *writer, const TsElement *element, gboolean holds_members)
{
    const char *name = ts_element_name(element);
    for (TsAttribute attribute = {0}; ts_element_next_attribute(element, &attribute);)
        if (!ts_tag_attribute(element->tag, attribute.name))
            ts_losses_add(writer->losses, element, _("the attribute %s of <%s>"), attribute.name,
                          name);
    const gboolean has_use_for_text = element->tag == TS_TAG_TEXT || element->tag == TS_TAG_DATA ||
                                      element->tag == TS_TAG_CHUNK ||
                                      ts_tag_holds(element->tag, TS_TAG_ITEM);
    if (!has_use_for_text && !ts_span_is_blank(ts_element_text(element)))
        ts_losses_add(writer->losses, element, _("the text inside <%s>"), name);
    for (guint i = 0; i < element->child_count; i++) {
        const TsElement *child = ts_element_child(element, i);
        if (holds_members && is_kept_member(child))
            ts_json_out_raw(&writer->out, ts_element_get(child, "name"),
                            ts_element_text(child).data);
        else if (child->tag == TS_TAG_COMMENT)
            ts_losses_add(writer->losses, child, _("a comment"));
        else if (!ts_tag_holds(element->tag, child->tag))
            ts_losses_add(writer->losses, child, _("the element <%s>"), ts_element_name(child));
    }
}

static void put_array(Writer *writer, const char *name, const TsElement *parent, TsTag tag)
{
    const TsElement *child;
    ts_json_out_open(&writer->out, name, '[');
    for (guint i = 0; (child = ts_element_next(parent, tag, &i));)
        put_element(writer, NULL, child);
    ts_json_out_close(&writer->out, ']');
}

static void put_value(Writer *writer, const char *name, const TsElement *property);

/* JSON keeps only the members' values; their types are in the project's classes. */
static void put_class(Writer *writer, const char *name, const TsElement *property)
{
    const TsElement *list = ts_element_find(property, TS_TAG_PROPERTIES), *member;
    ts_json_out_open(&writer->out, name, '{');
    if (list)
        note_unknown(writer, list, FALSE);
    for (guint i = 0; (member = ts_property_next(property, &i));) {
        const TsPropertyType type = ts_property_type(member);
        if ((type >= TS_PROPERTY_COLOR && type <= TS_PROPERTY_OBJECT) ||
            ts_element_get(member, "propertytype"))
            ts_losses_add(writer->losses, member, _("the type of the class member “%s”"),
                          ts_property_name(member));
        note_unknown(writer, member, FALSE);
        put_value(writer, ts_property_name(member), member);
        /* With a fraction, a whole float reads back as a float. */
        if (type == TS_PROPERTY_FLOAT && ts_parse_int(ts_property_value(member), &(gint64){0}))
            g_string_append(writer->out.text, ".0");
    }
    ts_json_out_close(&writer->out, '}');
}

static void put_value(Writer *writer, const char *name, const TsElement *property)
{
    static const TsValueType types[TS_PROPERTY_UNKNOWN + 1] = {
        [TS_PROPERTY_INT] = TS_VALUE_INT,
        [TS_PROPERTY_FLOAT] = TS_VALUE_NUMBER,
        [TS_PROPERTY_BOOL] = TS_VALUE_BOOL,
        [TS_PROPERTY_OBJECT] = TS_VALUE_INT,
    };
    const TsPropertyType type = ts_property_type(property);
    if (type == TS_PROPERTY_CLASS)
        put_class(writer, name, property);
    else if (type == TS_PROPERTY_LIST)
        put_array(writer, name, property, TS_TAG_ITEM);
    else
        put_typed(writer, name, types[type], ts_property_value(property));
}

static void put_image(Writer *writer, const TsElement *owner)
{
    const TsElement *image = ts_element_find(owner, TS_TAG_IMAGE);
    if (owner->tag == TS_TAG_IMAGELAYER && !ts_element_get(image, "source"))
        ts_json_out_string(&writer->out, "image", "");
    if (!image)
        return;
    for (const TsJsonImageMember *rule = ts_json_image_members; rule->member; rule++)
        if (ts_element_get(image, rule->attribute))
            put_typed(writer, rule->member, ts_tag_attribute(TS_TAG_IMAGE, rule->attribute)->type,
                      ts_element_get(image, rule->attribute));
    if (ts_element_find(image, TS_TAG_DATA))
        ts_losses_add(writer->losses, image, _("an embedded image"));
    note_unknown(writer, image, FALSE);
}

static void put_cells(Writer *writer, const TsElement *layer, const TsElement *holder, TsRect rect)
{
    const TsSpan text = ts_element_text(holder);
    if (ts_tile_data_encoding(layer) >= TS_ENCODING_BASE64) {
        g_autofree char *base64 = g_strndup(text.data, text.length);
        ts_json_out_string(&writer->out, "data", g_strstrip(base64));
        return;
    }
    ts_json_out_raw(&writer->out, "data", "[\n");
    ts_csv_write(writer->out.text, ts_tile_data_cells(layer), rect);
    g_string_append_c(writer->out.text, ']');
}

/* Returns the rectangle round the chunks. */
static TsRect put_chunks(Writer *writer, const TsElement *layer, const TsElement *data)
{
    const TsRect origin = ts_tile_data_rect(layer);
    TsRect bounds = {0};
    const TsElement *chunk;
    ts_json_out_open(&writer->out, "chunks", '[');
    for (guint i = 0; (chunk = ts_element_next(data, TS_TAG_CHUNK, &i));) {
        const TsRect rect = ts_tile_data_rect(chunk);
        bounds = ts_rect_union(bounds, rect);
        ts_json_out_open(&writer->out, NULL, '{');
        put_members(writer, chunk);
        put_cells(writer, layer, chunk,
                  (TsRect){origin.x + rect.x, origin.y + rect.y, rect.width, rect.height});
        ts_json_out_close(&writer->out, '}');
    }
    ts_json_out_close(&writer->out, ']');
    return bounds;
}

static void put_tile_layer(Writer *writer, const TsElement *layer)
{
    const TsElement *data = ts_element_find(layer, TS_TAG_DATA);
    TsRect size = ts_tile_data_rect(layer);
    if (data)
        note_unknown(writer, data, FALSE);
    if (ts_tile_data_encoding(layer) == TS_ENCODING_XML)
        ts_losses_add(writer->losses, layer, _("the XML encoding of layer “%s”: it becomes CSV"),
                      ts_element_get_text(layer, "name", ""));
    if (ts_tile_data_encoding(layer) >= TS_ENCODING_BASE64) {
        ts_json_out_string(&writer->out, "encoding", "base64");
        ts_json_out_string(&writer->out, "compression",
                           ts_element_get_text(data, "compression", ""));
    }
    if (ts_element_find(data, TS_TAG_CHUNK) ||
        (writer->infinite && !ts_tile_data_holds_whole_rect(data))) {
        const TsRect bounds = put_chunks(writer, layer, data);
        put_number(writer, "startx", bounds.x);
        put_number(writer, "starty", bounds.y);
        /* In JSON an infinite layer's size is that of its content. */
        if (writer->infinite && !ts_rect_is_empty(bounds))
            size = ts_element_is_from_json(layer) && size.width >= bounds.width &&
                           size.height >= bounds.height
                       ? size
                       : bounds;
    } else {
        put_cells(writer, layer, data, size);
    }
    put_number(writer, "width", MIN(size.width, TS_MAX_MAP_SIDE));
    put_number(writer, "height", MIN(size.height, TS_MAX_MAP_SIDE));
}

static void put_shapes(Writer *writer, const TsElement *object)
{
    for (TsTag tag = TS_TAG_ELLIPSE; tag <= TS_TAG_POLYLINE; tag++) {
        const TsElement *shape = ts_element_find(object, tag);
        if (!shape)
            continue;
        note_unknown(writer, shape, FALSE);
        if (tag < TS_TAG_POLYGON) {
            ts_json_out_raw(&writer->out, ts_tag_name(tag), "true");
            continue;
        }
        g_autoptr(GArray) points = ts_parse_points(ts_element_get_text(shape, "points", ""));
        ts_json_out_open(&writer->out, ts_tag_name(tag), '[');
        for (guint i = 0; points && i < points->len; i++) {
            const TsPoint point = g_array_index(points, TsPoint, i);
            ts_json_out_raw(&writer->out, NULL, "");
            g_string_append_printf(writer->out.text, "{\"x\":%s, \"y\":%s}",
                                   ts_spell_number(point.x).text, ts_spell_number(point.y).text);
        }
        ts_json_out_close(&writer->out, ']');
    }
}

static void put_layers(Writer *writer, const TsElement *parent)
{
    ts_json_out_open(&writer->out, "layers", '[');
    for (guint i = 0; i < parent->child_count; i++)
        if (ts_tag_is_layer(ts_element_child(parent, i)->tag))
            put_element(writer, NULL, ts_element_child(parent, i));
    ts_json_out_close(&writer->out, ']');
}

static void put_children(Writer *writer, const TsElement *element)
{
    for (const TsJsonChild *rule = ts_json_children; rule->member; rule++) {
        if (rule->parent != element->tag)
            continue;
        const TsElement *parent = rule->wrapper ? ts_element_find(element, rule->wrapper) : element;
        const TsElement *first = ts_element_find(parent, rule->child);
        const gboolean is_always_there = rule->parent == TS_TAG_MAP ||
                                         rule->parent == TS_TAG_OBJECTGROUP ||
                                         rule->child == TS_TAG_WANGTILE;
        if (rule->wrapper && parent)
            note_unknown(writer, parent, FALSE);
        if (rule->is_array && (first || is_always_there || (rule->wrapper && parent)))
            put_array(writer, rule->member, parent, rule->child);
        else if (first)
            put_element(writer, rule->member, first);
    }
}

static void put_members(Writer *writer, const TsElement *element)
{
    const TsTag tag = element->tag;
    if (ts_json_type_of(tag) && (writer->out.depth == 1 || ts_tag_is_layer(tag)))
        ts_json_out_string(&writer->out, "type", ts_json_type_of(tag));
    for (const TsAttributeSpec *spec = ts_tag_attributes(tag); spec->name; spec++)
        if (tag != TS_TAG_LAYER || spec->max != TS_MAX_MAP_SIDE)
            put_attribute(writer, element, spec);
    note_unknown(writer, element, TRUE);

    const TsElement *properties = ts_element_find(element, TS_TAG_PROPERTIES);
    if (ts_tag_holds(tag, TS_TAG_ITEM)) {
        put_value(writer, "value", element);
    } else if (properties && ts_tag_holds(tag, TS_TAG_PROPERTIES)) {
        note_unknown(writer, properties, FALSE);
        put_array(writer, "properties", properties, TS_TAG_PROPERTY);
    }
    if (ts_tag_holds(tag, TS_TAG_IMAGE))
        put_image(writer, element);
    put_children(writer, element);
    if (ts_tag_holds(tag, TS_TAG_LAYER))
        put_layers(writer, element);
    else if (tag == TS_TAG_LAYER)
        put_tile_layer(writer, element);
    else if (tag == TS_TAG_OBJECT)
        put_shapes(writer, element);
    else if (tag == TS_TAG_TEXT)
        ts_json_out_string(&writer->out, "text", ts_element_text(element).data);
}

static void put_element(Writer *writer, const char *name, const TsElement *element)
{
    ts_json_out_open(&writer->out, name, '{');
    put_members(writer, element);
    ts_json_out_close(&writer->out, '}');
}

static void note_outer_comments(Writer *writer, const TsElement *root)
{
    if (!ts_element_is_from_xml(root) || root->depth)
        return;
    const TsSource *source = root->source;
    if (memmem(source->text, root->markup.start, "<!--", 4) ||
        memmem(source->text + root->markup.end, source->length - root->markup.end, "<!--", 4))
        ts_losses_add(writer->losses, root, _("a comment outside <%s>"), ts_element_name(root));
}

void ts_json_write(TsOutput *output, const TsElement *root, GPtrArray *losses)
{
    Writer writer = {
        {ts_output_text(output)}, losses, ts_element_get_bool(root, "infinite", FALSE)};
    note_outer_comments(&writer, root);
    put_element(&writer, NULL, root);
    g_string_append_c(writer.out.text, '\n');
}
