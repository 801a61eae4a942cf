#include "editor/document/layers.h"
#include "editor/document/objects.h"
#include "editor/document/plays-as.h"
#include "editor/document/selection.h"
#include "game/map/path.h"
#include "ui/inspector/listing.h"

#include <glib/gi18n.h>

typedef struct {
    const TsField *field;
    const char *value;
    const char *name; /* of what is added, from here */
    TsPropertyType type;
    const char *type_name;
} Change;

static int index_of_item(const TsElement *list, int item)
{
    guint index = 0;
    while (item >= 0 && ts_element_next(list, TS_TAG_ITEM, &index))
        item--;
    return item < 0 ? (int)index - 1 : -1;
}

static void give_type(TsElement *property, TsPropertyType type, const char *type_name,
                      const char *value)
{
    ts_property_set_value(property, type, value);
    ts_element_set(property, "propertytype", type_name);
}

/* The owner's own editable element for the field, made along with all that it lies in. NULL for an
 * item that this owner's list lacks. */
static TsElement *reach(TsElement *owner, const TsField *field)
{
    if (!field || field->role == TS_FIELD_HEADING)
        return owner;
    TsElement *holder = reach(owner, field->parent);
    if (!holder || field->item >= 0) {
        int index = index_of_item(holder, field->item);
        return holder && index >= 0 ? ts_element_edit_child(holder, index) : NULL;
    }
    gboolean is_new = !ts_property_find(holder, field->name);
    TsElement *property = ts_property_edit(holder, field->name);
    if (is_new && field->control == TS_CONTROL_NONE)
        give_type(property, field->type, field->type_name, NULL);
    const TsElement *item;
    for (guint i = 0; is_new && (item = ts_element_next(field->model, TS_TAG_ITEM, &i));)
        ts_element_append(property, ts_element_duplicate(item));
    return property;
}

static void set_value(TsElement *owner, gpointer data)
{
    const Change *change = data;
    const TsField *field = change->field;
    TsElement *element = reach(owner, change->value ? field : field->parent);
    if (element && change->value)
        give_type(element, field->type, field->type_name, change->value);
    else if (element && field->item < 0)
        ts_property_remove(element, field->name);
    else if (element && index_of_item(element, field->item) >= 0)
        ts_element_remove(element, index_of_item(element, field->item));
}

static gboolean accepts(TsDocument *document, const TsField *field, const char *value)
{
    g_autofree char *takes = NULL;
    if (field->trait && !ts_trait_parse(field->trait, value, NULL))
        takes = ts_trait_describe(field->trait);
    else if ((field->type == TS_PROPERTY_INT || field->type == TS_PROPERTY_OBJECT) &&
             !ts_parse_int(value, &(gint64){0}))
        takes = g_strdup(_("a whole number"));
    else if (field->type == TS_PROPERTY_FLOAT && !ts_parse_number(value, &(double){0}))
        takes = g_strdup(_("a number"));
    else if (field->type == TS_PROPERTY_COLOR && *value && !ts_parse_color(value, &(TsColor){0}))
        takes = g_strdup(_("a colour such as #80c040"));
    if (takes)
        ts_document_notice(document, _("“%s” takes %s"), field->name, takes);
    return !takes && ts_text_may_be_stored(document, value);
}

static TsSpelling flag_bits(const TsField *field, const char *names)
{
    g_auto(GStrv) chosen = g_strsplit(names, ",", -1);
    guint32 bits = 0;
    for (guint i = 0; i < MIN(field->values->len, 32); i++)
        if (g_strv_contains((const char *const *)chosen, field->values->pdata[i]))
            bits |= 1U << i;
    return ts_spell_number((gint32)bits);
}

static gboolean is_plays_as(const TsField *field)
{
    return field->role == TS_FIELD_PROPERTY && !field->parent &&
           g_str_equal(field->name, TS_PLAYS_AS);
}

static void set_property(const TsInspected *subject, const TsField *field, const char *value)
{
    TsSpelling spelling;
    TsColor color;
    if (value && !*value && (field->trait || is_plays_as(field))) {
        value = NULL;
    } else if (value && field->control == TS_CONTROL_FLAGS && field->type == TS_PROPERTY_INT) {
        spelling = flag_bits(field, value);
        value = spelling.text;
    } else if (value && field->type == TS_PROPERTY_COLOR && ts_parse_color(value, &color)) {
        spelling = ts_spell_color(color, TRUE);
        value = spelling.text;
    } else if (value && field->type == TS_PROPERTY_BOOL) {
        value = g_str_equal(value, "1") ? "true" : "false";
    }
    if (value && !accepts(subject->document, field, value))
        return;
    g_autofree char *label = g_strdup_printf(value ? _("Set “%s”") : _("Reset “%s”"), field->name);
    gboolean is_typed =
        value && (field->control == TS_CONTROL_NUMBER || field->control == TS_CONTROL_LINES);
    ts_owners_edit(subject->document, subject->owners, label, is_typed ? label : NULL, set_value,
                   &(Change){field, value});
}

void ts_field_set(const TsInspected *subject, const TsField *field, const char *value)
{
    TsDocument *document = subject->document;
    if (field->role != TS_FIELD_PROPERTY && field->control == TS_CONTROL_COLOR && value && !*value)
        value = NULL;
    if (field->role == TS_FIELD_ATTRIBUTE) {
        ts_owners_set_attribute(document, subject->owners, field->name, value);
    } else if (field->role == TS_FIELD_CLASS) {
        ts_owners_set_class(document, subject->owners, value);
    } else if (field->role == TS_FIELD_WORDS) {
        ts_texts_set(document, value);
    } else if (field->role == TS_FIELD_TEXT_STYLE) {
        ts_texts_set_attribute(document, field->name, value);
    } else if (field->role == TS_FIELD_PROPERTY) {
        set_property(subject, field, value);
    } else if (value && *value) {
        g_autofree char *path = ts_path_resolve(ts_document_map(document)->folder, value);
        ts_layers_set_image(document, subject->owners.key, path);
    }
}

static void add_value(TsElement *owner, gpointer data)
{
    const Change *change = data;
    TsElement *holder = reach(owner, change->field);
    if (holder && change->field->type == TS_PROPERTY_LIST)
        give_type(ts_element_add(holder, TS_TAG_ITEM), change->type, change->type_name,
                  change->value);
    else if (holder && !ts_property_find(holder, change->name))
        give_type(ts_property_edit(holder, change->name), change->type, change->type_name,
                  change->value);
}

void ts_field_add(const TsInspected *subject, const TsField *parent, const char *name,
                  TsPropertyType type, const TsProjectType *project_type)
{
    static const char *const first_values[TS_PROPERTY_UNKNOWN] = {
        [TS_PROPERTY_STRING] = "",    [TS_PROPERTY_INT] = "0",  [TS_PROPERTY_FLOAT] = "0",
        [TS_PROPERTY_BOOL] = "false", [TS_PROPERTY_COLOR] = "", [TS_PROPERTY_FILE] = "",
        [TS_PROPERTY_OBJECT] = "0",
    };
    if (project_type)
        type = project_type->is_class           ? TS_PROPERTY_CLASS
               : project_type->is_stored_as_int ? TS_PROPERTY_INT
                                                : TS_PROPERTY_STRING;
    Change change = {parent, first_values[type], name, type,
                     project_type ? project_type->name : NULL};
    if (project_type && type == TS_PROPERTY_STRING && !project_type->is_flags &&
        project_type->values[0])
        change.value = project_type->values[0];
    if (ts_text_may_be_stored(subject->document, name))
        ts_owners_edit(subject->document, subject->owners, _("Add Property"), NULL, add_value,
                       &change);
}

/* The name that tilestep.ini would know the owners by, or "". */
static const char *shared_name(const TsInspected *subject)
{
    const GArray *objects = ts_selection_objects(subject->document);
    if (subject->owners.kind == TS_OWNER_OBJECTS && objects->len)
        return ts_object_of(g_array_index(objects, TsObjectRef, 0))->class_name;
    const TsLayer *layer =
        ts_map_find_layer(ts_document_map(subject->document), subject->owners.key);
    return subject->owners.kind == TS_OWNER_LAYER && layer ? layer->name : "";
}

gboolean ts_field_can_share(const TsInspected *subject, const TsField *field)
{
    return is_plays_as(field) && field->value && *field->value && *shared_name(subject);
}

void ts_field_share(const TsInspected *subject, const TsField *field)
{
    g_autofree char *name = g_strdup(shared_name(subject));
    g_autoptr(GError) error = NULL;
    if (!(subject->owners.kind == TS_OWNER_LAYER
              ? ts_plays_as_share_layer
              : ts_plays_as_share_class)(subject->document, name, field->value, &error)) {
        ts_document_notice(subject->document, "%s", error->message);
        return;
    }
    /* The file says it now, so the map need not. */
    ts_field_set(subject, field, NULL);
    ts_document_notice(subject->document, _("In tilestep.ini, “%s” now plays as %s"), name,
                       field->value);
}
