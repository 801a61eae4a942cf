/* The vocabulary as Tiled's custom types, so that Tiled offers our classes with their properties.
 */
#include "game/level/vocabulary.h"

#include <json-glib/json-glib.h>

static JsonArray *new_strings(const char *const *strings)
{
    JsonArray *array = json_array_new();
    for (; *strings; strings++)
        json_array_add_string_element(array, *strings);
    return array;
}

static JsonObject *add_type(JsonArray *types, const char *name, const char *kind)
{
    JsonObject *type = json_object_new();
    json_array_add_object_element(types, type);
    json_object_set_int_member(type, "id", json_array_get_length(types));
    json_object_set_string_member(type, "name", name);
    json_object_set_string_member(type, "type", kind);
    return type;
}

/* Enums and classes share one set of names. */
static char *enum_name(const TsTrait *trait)
{
    return g_strconcat("tilestep.", trait->name, NULL);
}

static void add_enum(JsonArray *types, const TsTrait *trait)
{
    g_autofree char *name = enum_name(trait);
    JsonObject *type = add_type(types, name, "enum");
    json_object_set_string_member(type, "storageType", "string");
    json_object_set_array_member(type, "values", new_strings(trait->choices));
    json_object_set_boolean_member(type, "valuesAsFlags", FALSE);
}

static JsonObject *new_member(const TsTrait *trait)
{
    JsonObject *member = json_object_new();
    json_object_set_string_member(member, "name", trait->name);
    json_object_set_string_member(member, "type", ts_trait_tiled_type(trait));
    if (trait->type == TS_TRAIT_IS_CHOICE) {
        g_autofree char *name = enum_name(trait);
        json_object_set_string_member(member, "propertyType", name);
    }

    double number = 0;
    ts_trait_parse(trait, trait->fallback, &number);
    if (trait->type == TS_TRAIT_IS_BOOL)
        json_object_set_boolean_member(member, "value", number == 1);
    else if (trait->type == TS_TRAIT_IS_FLOAT)
        json_object_set_double_member(member, "value", number);
    else if (trait->type == TS_TRAIT_IS_INT || trait->type == TS_TRAIT_IS_OBJECT)
        json_object_set_int_member(member, "value", (gint64)number);
    else
        json_object_set_string_member(member, "value", trait->fallback);
    return member;
}

static void add_class(JsonArray *types, TsClass kind)
{
    const TsClassInfo *info = ts_class_info(kind);
    const bool is_map = kind == TS_CLASS_NONE;
    JsonObject *type = add_type(types, is_map ? "level" : info->name, "class");
    g_autofree char *color = g_strdup_printf("#ff%06x", info->color);
    json_object_set_string_member(type, "color", color);
    const char *const *uses =
        is_map ? (const char *const[]){"map", NULL} : (const char *const[]){"object", "tile", NULL};
    json_object_set_array_member(type, "useAs", new_strings(uses));

    JsonArray *members = json_array_new();
    json_object_set_array_member(type, "members", members);
    for (TsTraitId id = 0; id < TS_TRAITS; id++) {
        if (ts_trait_applies(ts_trait(id), kind))
            json_array_add_object_element(members, new_member(ts_trait(id)));
    }
}

char *ts_vocabulary_tiled_project(void)
{
    JsonArray *types = json_array_new();
    for (TsTraitId id = 0; id < TS_TRAITS; id++) {
        if (ts_trait(id)->type == TS_TRAIT_IS_CHOICE)
            add_enum(types, ts_trait(id));
    }
    for (TsClass kind = 0; kind < TS_CLASS_COUNT; kind++)
        add_class(types, kind);

    JsonObject *project = json_object_new();
    json_object_set_array_member(project, "folders", new_strings((const char *[]){".", NULL}));
    json_object_set_array_member(project, "propertyTypes", types);
    g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
    json_node_take_object(root, project);
    g_autofree char *text = json_to_string(root, TRUE);
    return g_strconcat(text, "\n", NULL);
}
