#include "tests/editor/check/schema-text.h"

#include "game/map/tag.h"

#define NUMBER "[+\\-]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][+\\-]?[0-9]+)?"

/* An element whose rules depend on where it stands has a row of its own. */
typedef struct {
    const char *name;
    TsTag tag, parent; /* TS_TAG_OTHER: anywhere else */
    const char *required;
    gboolean is_childless;
} Kind;

static const Kind special[] = {
    {"map", TS_TAG_MAP, TS_TAG_OTHER, " orientation width height tilewidth tileheight "},
    {"listed-tileset", TS_TAG_TILESET, TS_TAG_MAP, " firstgid "},
    {"described-tile", TS_TAG_TILE, TS_TAG_TILESET, " id "},
    {"tile", TS_TAG_TILE, TS_TAG_OTHER, "", TRUE},
    {"chunk", TS_TAG_CHUNK, TS_TAG_OTHER, " x y width height "},
    {"property", TS_TAG_PROPERTY, TS_TAG_OTHER, " name "},
    {"frame", TS_TAG_FRAME, TS_TAG_OTHER, " tileid duration "},
};

static const struct {
    const char *name, *pattern;
} patterns[] = {
    [TS_VALUE_NUMBER] = {"number", NUMBER},
    [TS_VALUE_BOOL] = {"truth", "0|1|true|false"},
    [TS_VALUE_COLOR] = {"colour", "#?([0-9a-fA-F]{2})?[0-9a-fA-F]{6}"},
    [TS_VALUE_POINTS] = {"points", NUMBER "," NUMBER "( " NUMBER "," NUMBER ")*"},
};

static Kind kind_of(TsTag parent, TsTag tag)
{
    for (guint i = 0; i < G_N_ELEMENTS(special); i++) {
        if (special[i].tag == tag && (special[i].parent == parent || !special[i].parent))
            return special[i];
    }
    return (Kind){ts_tag_name(tag), tag, .required = ""};
}

static gboolean holds(Kind kind, TsTag child)
{
    return !kind.is_childless && ts_tag_holds(kind.tag, child);
}

static gboolean has_only_single_children(TsTag tag)
{
    return tag == TS_TAG_LAYER || tag == TS_TAG_IMAGELAYER || tag == TS_TAG_OBJECT ||
           tag == TS_TAG_TILE || tag == TS_TAG_TEMPLATE || tag == TS_TAG_IMAGE;
}

static gboolean has_text(TsTag tag)
{
    return tag == TS_TAG_DATA || tag == TS_TAG_CHUNK || tag == TS_TAG_TEXT ||
           tag == TS_TAG_PROPERTY || tag == TS_TAG_ITEM;
}

static gboolean is_required(Kind kind, const TsAttributeSpec *spec)
{
    g_autofree char *word = g_strdup_printf(" %s ", spec->name);
    return strstr(kind.required, word) != NULL;
}

static gboolean is_text(const TsAttributeSpec *spec)
{
    return spec->type == TS_VALUE_TEXT || spec->type == TS_VALUE_PATH;
}

static gboolean has_named_type(const TsAttributeSpec *spec)
{
    return spec->type < G_N_ELEMENTS(patterns) && patterns[spec->type].name;
}

static void write_value(GString *out, const TsAttributeSpec *spec, gboolean may_be_empty)
{
    g_autofree char *choices = spec->choices ? g_strjoinv("|", (char **)spec->choices) : NULL;
    g_string_append(out, may_be_empty ? "<xs:union memberTypes=\"empty\"><xs:simpleType>" : "");
    if (spec->type == TS_VALUE_INT)
        g_string_append_printf(
            out,
            "<xs:restriction base=\"xs:integer\"><xs:minInclusive value=\"%lld\"/>"
            "<xs:maxInclusive value=\"%lld\"/>",
            (long long)spec->min, (long long)spec->max);
    else
        g_string_append_printf(out, "<xs:restriction base=\"xs:token\"><xs:pattern value=\"%s\"/>",
                               choices ? choices : patterns[spec->type].pattern);
    g_string_append_printf(out, "</xs:restriction>%s",
                           may_be_empty ? "</xs:simpleType></xs:union>" : "");
}

static void write_attribute(GString *out, Kind kind, const TsAttributeSpec *spec)
{
    g_string_append_printf(out, "  <xs:attribute name=\"%s\"%s", spec->name,
                           is_required(kind, spec) ? " use=\"required\"" : "");
    if (is_text(spec) || has_named_type(spec)) {
        g_string_append_printf(out, " type=\"%s\"/>\n",
                               is_text(spec) ? "xs:string" : patterns[spec->type].name);
        return;
    }
    g_string_append(out, "><xs:simpleType>");
    write_value(out, spec, !is_required(kind, spec));
    g_string_append(out, "</xs:simpleType></xs:attribute>\n");
}

static void write_strict_children(GString *out, Kind kind)
{
    const gboolean is_single = has_only_single_children(kind.tag) && !kind.is_childless;
    g_string_append(out, is_single ? "  <xs:all>\n"
                                   : "  <xs:choice minOccurs=\"0\" maxOccurs=\"unbounded\">\n");
    for (TsTag child = TS_TAG_MAP; child < TS_TAG_COUNT; child++) {
        if (holds(kind, child))
            g_string_append_printf(out, "   <xs:element name=\"%s\" type=\"%s\"%s/>\n",
                                   ts_tag_name(child), kind_of(kind.tag, child).name,
                                   is_single ? " minOccurs=\"0\"" : "");
    }
    g_string_append(out, is_single ? "  </xs:all>\n" : "  </xs:choice>\n");
}

static void write_type(GString *out, Kind kind, gboolean strict)
{
    g_string_append_printf(out, " <xs:complexType name=\"%s\"%s>\n", kind.name,
                           has_text(kind.tag) ? " mixed=\"true\"" : "");
    if (strict)
        write_strict_children(out, kind);
    else
        g_string_append(out, "  <xs:group ref=\"anything\"/>\n");
    for (const TsAttributeSpec *spec = ts_tag_attributes(kind.tag); spec->name; spec++)
        write_attribute(out, kind, spec);
    g_string_append(out, "  <xs:anyAttribute processContents=\"skip\"/>\n </xs:complexType>\n");
}

static void write_key(GString *out, const char *name, const char *selector, const char *field)
{
    g_string_append_printf(
        out,
        "  <xs:key name=\"%s\"><xs:selector xpath=\"%s\"/><xs:field xpath=\"@%s\"/></xs:key>\n",
        name, selector, field);
}

/* XSD 1.0 cannot say "any element but these". A key can: it asks of each misplaced element an
 * attribute that none has. */
static void write_open_element(GString *out, TsTag tag)
{
    const char *name = ts_tag_name(tag);
    g_autoptr(GString) misplaced = g_string_new(NULL);
    for (TsTag child = TS_TAG_MAP; child < TS_TAG_COUNT; child++) {
        if (!ts_tag_holds(tag, child))
            g_string_append_printf(misplaced, "%s%s", misplaced->len ? "|" : "",
                                   ts_tag_name(child));
    }
    g_string_append_printf(out, " <xs:element name=\"%s\" type=\"%s\">\n", name, name);
    g_autofree char *key = g_strdup_printf("it-cannot-stand-in-%s", name);
    write_key(out, key, misplaced->str, "misplaced");
    if (tag == TS_TAG_MAP)
        write_key(out, "each-tileset-has-its-own-firstgid", "tileset", "firstgid");
    g_string_append(out, " </xs:element>\n");
}

static void write_element(GString *out, TsTag tag, gboolean strict)
{
    if (!strict)
        write_open_element(out, tag);
    else if (tag == TS_TAG_MAP || tag == TS_TAG_TILESET || tag == TS_TAG_TEMPLATE)
        g_string_append_printf(out, " <xs:element name=\"%s\" type=\"%s\"/>\n", ts_tag_name(tag),
                               ts_tag_name(tag));
    write_type(out, kind_of(TS_TAG_OTHER, tag), strict);
}

char *ts_schema_text(gboolean strict)
{
    GString *out = g_string_new(NULL);
    g_string_printf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<!-- Tiled's maps, tilesets and templates. Elements that Tiled does not define are %s.\n"
        "     Written by tests/editor/check/schema-text.c; do not edit. -->\n"
        "<xs:schema xmlns:xs=\"http://www.w3.org/2001/XMLSchema\">\n"
        " <xs:simpleType name=\"empty\"><xs:restriction base=\"xs:string\">"
        "<xs:length value=\"0\"/></xs:restriction></xs:simpleType>\n",
        strict ? "refused" : "allowed");
    for (TsValueType type = 0; type < G_N_ELEMENTS(patterns); type++) {
        if (!patterns[type].name)
            continue;
        g_string_append_printf(out, " <xs:simpleType name=\"%s\">", patterns[type].name);
        write_value(out, &(TsAttributeSpec){.type = type}, TRUE);
        g_string_append(out, "</xs:simpleType>\n");
    }
    if (!strict)
        g_string_append(
            out, " <xs:group name=\"anything\"><xs:sequence><xs:any minOccurs=\"0\" "
                 "maxOccurs=\"unbounded\" processContents=\"lax\"/></xs:sequence></xs:group>\n");
    for (TsTag tag = TS_TAG_MAP; tag < TS_TAG_COUNT; tag++)
        write_element(out, tag, strict);
    for (guint i = 0; strict && i < G_N_ELEMENTS(special); i++) {
        if (special[i].parent)
            write_type(out, special[i], strict);
    }
    return g_string_free(g_string_append(out, "</xs:schema>\n"), FALSE);
}
