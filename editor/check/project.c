#include "editor/check/project.h"

#include "game/format/json-parse.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

typedef struct {
    TsProject view;
    GArray *types;       /* of TsProjectType */
    GHashTable *by_name; /* to the index plus one */
    GStringChunk *strings;
} Project;

static const char *const use_names[] = {"property", "map",       "layer",   "object", "tile",
                                        "tileset",  "wangcolor", "wangset", NULL};

guint ts_class_use_of(TsTag tag)
{
    static const guint8 uses[TS_TAG_COUNT] = {
        [TS_TAG_PROPERTY] = TS_USE_PROPERTY, [TS_TAG_ITEM] = TS_USE_PROPERTY,
        [TS_TAG_MAP] = TS_USE_MAP,           [TS_TAG_OBJECT] = TS_USE_OBJECT,
        [TS_TAG_TILE] = TS_USE_TILE,         [TS_TAG_TILESET] = TS_USE_TILESET,
        [TS_TAG_WANGSET] = TS_USE_WANG_SET,  [TS_TAG_WANGCOLOR] = TS_USE_WANG_COLOR,
    };
    return ts_tag_is_layer(tag) ? TS_USE_LAYER : uses[tag];
}

static char *find_in(const char *folder)
{
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_autofree char *first = NULL;
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (g_str_has_suffix(name, ".tiled-project") && (!first || strcmp(name, first) < 0)) {
            g_free(first);
            first = g_strdup(name);
        }
    }
    return first ? g_build_filename(folder, first, NULL) : NULL;
}

char *ts_project_find(const char *folder)
{
    if (!g_path_is_absolute(folder))
        return NULL;
    char *found = find_in(folder);
    g_autofree char *parent = g_path_get_dirname(folder);
    return found || g_str_equal(parent, folder) ? found : ts_project_find(parent);
}

/* json-glib's own getters raise criticals on a member of the wrong type; these give a fallback. */

static JsonNode *member_of(JsonNode *node, const char *name)
{
    return node && JSON_NODE_HOLDS_OBJECT(node)
               ? json_object_get_member(json_node_get_object(node), name)
               : NULL;
}

static guint length_of(JsonNode *node)
{
    return node && JSON_NODE_HOLDS_ARRAY(node) ? json_array_get_length(json_node_get_array(node))
                                               : 0;
}

static JsonNode *item_of(JsonNode *node, guint index)
{
    return json_array_get_element(json_node_get_array(node), index);
}

static char *spell(JsonNode *node)
{
    switch (node ? json_node_get_value_type(node) : G_TYPE_INVALID) {
    case G_TYPE_STRING:
        return json_node_dup_string(node);
    case G_TYPE_BOOLEAN:
        return g_strdup(json_node_get_boolean(node) ? "true" : "false");
    case G_TYPE_INT64:
    case G_TYPE_DOUBLE: {
        const TsSpelling number = ts_spell_number(json_node_get_double(node));
        return g_strdup(number.text);
    }
    default:
        return g_strdup("");
    }
}

static const char *text_of(Project *project, JsonNode *node)
{
    g_autofree char *text = spell(node);
    return g_string_chunk_insert_const(project->strings, text);
}

static gboolean member_is(Project *project, JsonNode *node, const char *name, const char *value)
{
    return g_str_equal(text_of(project, member_of(node, name)), value);
}

typedef struct {
    Project *project;
    JsonNode *types;
} Reader;

static void fill(const Reader *reader, TsElement *property, JsonNode *declaration, JsonNode *value,
                 guint depth);

/* A class value names its members only, so their types come from the class. */
static void fill_class(const Reader *reader, TsElement *property, const char *class_name,
                       JsonNode *value, guint depth)
{
    const guint number =
        GPOINTER_TO_UINT(g_hash_table_lookup(reader->project->by_name, class_name));
    JsonNode *members = number ? member_of(item_of(reader->types, number - 1), "members") : NULL;
    for (guint i = 0; i < length_of(members); i++) {
        JsonNode *member = item_of(members, i);
        const char *name = text_of(reader->project, member_of(member, "name"));
        if (member_of(value, name))
            fill(reader, ts_property_edit(property, name), member, member_of(value, name), depth);
    }
}

static TsPropertyType type_named(const char *name)
{
    for (TsPropertyType type = 0; type < TS_PROPERTY_UNKNOWN; type++) {
        if (g_str_equal(ts_property_type_name(type), name))
            return type;
    }
    return TS_PROPERTY_STRING;
}

static void fill(const Reader *reader, TsElement *property, JsonNode *declaration, JsonNode *value,
                 guint depth)
{
    const TsPropertyType type =
        type_named(text_of(reader->project, member_of(declaration, "type")));
    const char *custom = text_of(reader->project, member_of(declaration, "propertyType"));
    const gboolean nests = type == TS_PROPERTY_CLASS || type == TS_PROPERTY_LIST;
    ts_property_set_value(property, type, nests ? NULL : text_of(reader->project, value));
    if (*custom)
        ts_element_set(property, "propertytype", custom);
    if (depth >= TS_MAX_NESTING)
        return;
    if (type == TS_PROPERTY_CLASS)
        fill_class(reader, property, custom, value, depth + 1);
    for (guint i = 0; type == TS_PROPERTY_LIST && i < length_of(value); i++) {
        JsonNode *item = item_of(value, i);
        fill(reader, ts_element_add(property, TS_TAG_ITEM), item, member_of(item, "value"),
             depth + 1);
    }
}

static guint read_uses(Project *project, JsonNode *list)
{
    /* Before Tiled had the list, classes were only the types of properties. */
    guint uses = list ? 0 : TS_USE_PROPERTY;
    for (guint i = 0; i < length_of(list); i++) {
        for (guint bit = 0; use_names[bit]; bit++)
            uses |= g_str_equal(use_names[bit], text_of(project, item_of(list, i))) << bit;
    }
    return uses;
}

static void read_class(const Reader *reader, JsonNode *node, TsProjectType *type)
{
    TsElement *owner = ts_element_new("property");
    JsonNode *members = member_of(node, "members");
    for (guint i = 0; i < length_of(members); i++) {
        JsonNode *member = item_of(members, i);
        const char *name = text_of(reader->project, member_of(member, "name"));
        fill(reader, ts_property_edit(owner, name), member, member_of(member, "value"), 0);
    }
    type->members = owner;
    type->uses = read_uses(reader->project, member_of(node, "useAs"));
    ts_parse_color(text_of(reader->project, member_of(node, "color")), &type->color);
}

static void read_enum(Project *project, JsonNode *node, TsProjectType *type)
{
    JsonNode *list = member_of(node, "values");
    const char **values = g_new0(const char *, length_of(list) + 1);
    for (guint i = 0; i < length_of(list); i++)
        values[i] = text_of(project, item_of(list, i));
    type->values = values;
    type->is_flags = member_is(project, node, "valuesAsFlags", "true");
    type->is_stored_as_int = member_is(project, node, "storageType", "int");
}

static void read_types(Project *project, JsonNode *list)
{
    const Reader reader = {project, list};
    for (guint i = 0; i < length_of(list); i++) {
        const TsProjectType type = {
            .name = text_of(project, member_of(item_of(list, i), "name")),
            .is_class = member_is(project, item_of(list, i), "type", "class"),
        };
        g_array_append_val(project->types, type);
        g_hash_table_insert(project->by_name, (gpointer)type.name, GUINT_TO_POINTER(i + 1));
    }
    for (guint i = 0; i < project->types->len; i++) {
        TsProjectType *type = &g_array_index(project->types, TsProjectType, i);
        if (type->is_class)
            read_class(&reader, item_of(list, i), type);
        else
            read_enum(project, item_of(list, i), type);
    }
}

/* The parser of maps, for its limits and for errors that have a line. */
static JsonNode *parse(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ts_file_read(path, NULL, error);
    if (!bytes)
        return NULL;
    TsReading reading = {path};
    TsJsonDocument document = {0};
    if (ts_json_parse(&document, &reading, bytes) && !JSON_NODE_HOLDS_OBJECT(document.root))
        ts_reading_report(&reading, TS_ERROR_KIND, (TsPlace){path}, "%s",
                          _("The project file is not a JSON object"));
    JsonNode *root = reading.error ? NULL : json_node_ref(document.root);
    ts_json_document_clear(&document);
    if (!root)
        g_propagate_error(error, reading.error);
    return root;
}

TsProject *ts_project_read(const char *path, GError **error)
{
    g_autoptr(JsonNode) root = parse(path, error);
    if (!root)
        return NULL;
    Project *project = g_atomic_rc_box_new0(Project);
    project->types = g_array_new(FALSE, FALSE, sizeof(TsProjectType));
    project->by_name = g_hash_table_new(g_str_hash, g_str_equal);
    project->strings = g_string_chunk_new(1024);
    read_types(project, member_of(root, "propertyTypes"));
    project->view = (TsProject){g_string_chunk_insert(project->strings, path), project->types->len,
                                (const TsProjectType *)project->types->data};
    return &project->view;
}

TsProject *ts_project_ref(const TsProject *project)
{
    return g_atomic_rc_box_acquire((TsProject *)project);
}

static void clear_project(gpointer data)
{
    Project *project = data;
    for (guint i = 0; i < project->view.type_count; i++) {
        const TsProjectType *type = &project->view.types[i];
        if (type->members)
            ts_element_unref((TsElement *)type->members);
        g_free((gpointer)type->values);
    }
    g_array_unref(project->types);
    g_hash_table_unref(project->by_name);
    g_string_chunk_free(project->strings);
}

void ts_project_unref(TsProject *project)
{
    g_atomic_rc_box_release_full(project, clear_project);
}

const TsProjectType *ts_project_type(const TsProject *project, const char *name)
{
    if (!project || !name)
        return NULL;
    const guint number =
        GPOINTER_TO_UINT(g_hash_table_lookup(((const Project *)project)->by_name, name));
    return number ? &project->types[number - 1] : NULL;
}

const TsProjectType *ts_project_type_of(const TsProject *project, const TsElement *property)
{
    return ts_project_type(project, ts_element_get(property, "propertytype"));
}
