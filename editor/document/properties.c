#include "editor/document/properties.h"

#include "editor/document/object-edit.h"
#include "editor/document/selection.h"
#include "editor/document/tileset-document.h"

#include <glib/gi18n.h>

typedef struct {
    const char *name, *value;
    TsPropertyType type;
} Change;

static void add_element(GPtrArray *elements, const TsElement *element)
{
    g_ptr_array_add(elements, (gpointer)element);
}

GPtrArray *ts_owners_elements(TsDocument *document, TsOwners owners)
{
    const TsMap *map = ts_document_map(document);
    const TsLayer *layer = ts_map_find_layer(map, owners.key);
    const TsMapTileset *entry = ts_find_tileset(map, owners.key);
    const GArray *objects = ts_selection_objects(document);
    GPtrArray *elements = g_ptr_array_new();
    if (owners.kind == TS_OWNER_MAP)
        add_element(elements, map->root);
    if (owners.kind == TS_OWNER_LAYER && layer)
        add_element(elements, layer->element);
    if (owners.kind == TS_OWNER_TILESET && entry)
        add_element(elements, entry->element);
    for (guint i = 0; owners.kind == TS_OWNER_OBJECTS && i < objects->len; i++)
        add_element(elements, ts_object_of(ts_object_ref_at(objects, i))->element);
    for (guint i = 0; owners.kind == TS_OWNER_TILES && entry && i < owners.tile_count; i++) {
        const TsTile *tile = ts_tileset_tile(entry->tileset, owners.tile_ids[i]);
        add_element(elements, tile ? tile->element : NULL);
    }
    return elements;
}

/* The index of the <tile> with that id, which is added in order if there is none. */
static guint ensure_tile(TsElement *tileset, guint32 id)
{
    int place = -1;
    const TsElement *tile;
    for (guint i = 0; (tile = ts_element_next(tileset, TS_TAG_TILE, &i));) {
        guint32 other = ts_element_get_id(tile, "id");
        if (other == id)
            return i - 1;
        if (other > id && place < 0)
            place = (int)i - 1;
    }
    if (place < 0)
        place = ts_element_index_of(tileset, ts_element_key(ts_element_add(tileset, TS_TAG_TILE)));
    else
        ts_element_insert(tileset, place, ts_element_new("tile"));
    ts_element_set_int(ts_element_edit_child(tileset, place), "id", id);
    return place;
}

void ts_tileset_edit_tile(TsElement *tileset, guint32 id, TsOwnerFunc func, gpointer data)
{
    guint index = ensure_tile(tileset, id);
    TsElement *element = ts_element_edit_child(tileset, index);
    func(element, data);
    guint attributes = 0;
    for (TsAttribute attribute = {0}; ts_element_next_attribute(element, &attribute);)
        attributes++;
    if (attributes == 1 && ts_element_child_count(element) == 0)
        ts_element_remove(tileset, index);
}

static void edit_in_tileset(TsMapEdit *edit, TsOwners owners, TsOwnerFunc func, gpointer data)
{
    const TsMapTileset *entry = ts_find_tileset(ts_map_edit_base(edit), owners.key);
    if (!entry || entry->tileset->path)
        return;
    TsElement *root = ts_map_edit_root(edit);
    TsElement *tileset = ts_element_edit_child(root, ts_element_index_of(root, owners.key));
    if (owners.kind == TS_OWNER_TILESET)
        func(tileset, data);
    for (guint i = 0; owners.kind == TS_OWNER_TILES && i < owners.tile_count; i++) {
        if (ts_tileset_tile(entry->tileset, owners.tile_ids[i]))
            ts_tileset_edit_tile(tileset, owners.tile_ids[i], func, data);
    }
}

static void join_on(TsDocument *document, TsOwners owners, const char *topic)
{
    if (!topic)
        return;
    guint hash = g_str_hash(topic) * 31 + owners.kind * 7 + owners.key;
    const GArray *objects = ts_selection_objects(document);
    for (guint i = 0; owners.kind == TS_OWNER_OBJECTS && i < objects->len; i++)
        hash = hash * 31 + ts_object_key(ts_object_of(ts_object_ref_at(objects, i)));
    for (guint i = 0; owners.kind == TS_OWNER_TILES && i < owners.tile_count; i++)
        hash = hash * 31 + owners.tile_ids[i];
    ts_document_join_next(document, hash);
}

typedef struct {
    TsOwnerFunc func;
    gpointer data;
} Call;

static void edit_object(TsMapEdit *edit, TsObjectRef ref, gpointer data)
{
    const Call *call = data;
    call->func(ts_map_edit_object(edit, ref), call->data);
}

void ts_owners_edit(TsDocument *document, TsOwners owners, const char *label, const char *topic,
                    TsOwnerFunc func, gpointer data)
{
    const TsMap *map = ts_document_map(document);
    join_on(document, owners, topic);
    if (owners.kind == TS_OWNER_OBJECTS) {
        ts_objects_edit(document, label, edit_object, &(Call){func, data});
        return;
    }
    TsMapEdit *edit = ts_map_edit_begin(map);
    if (owners.kind == TS_OWNER_MAP)
        func(ts_map_edit_root(edit), data);
    else if (owners.kind != TS_OWNER_LAYER)
        edit_in_tileset(edit, owners, func, data);
    else if (ts_map_find_layer(map, owners.key))
        func(ts_map_edit_layer(edit, owners.key), data);
    ts_document_commit(document, edit, label);
}

/* XML has no way to write the other control characters. */
static gboolean is_writable_text(const char *text)
{
    if (!g_utf8_validate(text, -1, NULL))
        return FALSE;
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);
        if ((c < ' ' && c != '\t' && c != '\n' && c != '\r') || c == 0xfffe || c == 0xffff)
            return FALSE;
    }
    return TRUE;
}

gboolean ts_text_may_be_stored(TsDocument *document, const char *text)
{
    if (!text || is_writable_text(text))
        return TRUE;
    ts_document_notice(document, _("That text holds a character that a map cannot store"));
    return FALSE;
}

static gboolean fits(const TsAttributeSpec *spec, const char *value)
{
    gint64 whole;
    switch (spec->type) {
    case TS_VALUE_INT:
        return ts_parse_int(value, &whole) && whole >= spec->min && whole <= spec->max;
    case TS_VALUE_NUMBER:
        return ts_parse_number(value, &(double){0});
    case TS_VALUE_BOOL:
        return ts_parse_bool(value, &(gboolean){0});
    case TS_VALUE_COLOR:
        return ts_parse_color(value, &(TsColor){0});
    case TS_VALUE_CHOICE:
        return g_strv_contains(spec->choices, value);
    default:
        return TRUE;
    }
}

static gboolean may_set(TsDocument *document, TsTag tag, const char *name, const char *value)
{
    const TsAttributeSpec *spec = ts_tag_attribute(tag, name);
    if (!value || !spec || fits(spec, value))
        return ts_text_may_be_stored(document, value);
    ts_document_notice(document, _("“%s” is not a value that %s can have"), value, name);
    return FALSE;
}

static TsTag tag_of(TsDocument *document, TsOwners owners)
{
    static const TsTag tags[] = {TS_TAG_MAP, TS_TAG_LAYER, TS_TAG_OBJECT, TS_TAG_TILESET,
                                 TS_TAG_TILE};
    const TsLayer *layer = ts_map_find_layer(ts_document_map(document), owners.key);
    return owners.kind == TS_OWNER_LAYER && layer ? ts_element_tag(layer->element)
                                                  : tags[owners.kind];
}

static void set_attribute(TsElement *owner, gpointer data)
{
    const Change *change = data;
    /* An instance must spell a default out, or its template's value would show through. */
    if (!change->value || ts_element_get(owner, "template"))
        ts_element_set(owner, change->name, change->value);
    else
        ts_element_set_or_omit(owner, change->name, change->value);
}

void ts_owners_set_attribute(TsDocument *document, TsOwners owners, const char *name,
                             const char *value)
{
    TsTag tag = tag_of(document, owners);
    if (!may_set(document, tag, name, value))
        return;
    const TsAttributeSpec *spec = ts_tag_attribute(tag, name);
    g_autofree char *label = g_strdup_printf(_("Change “%s”"), name);
    ts_owners_edit(document, owners, label, spec && spec->type == TS_VALUE_BOOL ? NULL : name,
                   set_attribute, &(Change){name, value});
}

static void set_class(TsElement *owner, gpointer class_name)
{
    ts_class_set(owner, class_name);
}

void ts_owners_set_class(TsDocument *document, TsOwners owners, const char *class_name)
{
    if (ts_text_may_be_stored(document, class_name))
        ts_owners_edit(document, owners, _("Change Class"), "class", set_class,
                       (gpointer)(class_name ? class_name : ""));
}

static void set_property(TsElement *owner, gpointer data)
{
    const Change *change = data;
    ts_property_set(owner, change->name, change->type, change->value);
}

void ts_owners_set_property(TsDocument *document, TsOwners owners, const char *name,
                            TsPropertyType type, const char *value)
{
    if (!ts_text_may_be_stored(document, name) || !ts_text_may_be_stored(document, value))
        return;
    g_autofree char *label = g_strdup_printf(_("Set “%s”"), name);
    ts_owners_edit(document, owners, label, type == TS_PROPERTY_BOOL ? NULL : label, set_property,
                   &(Change){name, value, type});
}

static void remove_property(TsElement *owner, gpointer name)
{
    ts_property_remove(owner, name);
}

void ts_owners_remove_property(TsDocument *document, TsOwners owners, const char *name)
{
    g_autofree char *label = g_strdup_printf(_("Remove “%s”"), name);
    ts_owners_edit(document, owners, label, NULL, remove_property, (gpointer)name);
}

static void rename_property(TsElement *owner, gpointer data)
{
    const Change *change = data;
    if (ts_property_find(owner, change->name))
        ts_element_set(ts_property_edit(owner, change->name), "name", change->value);
}

void ts_owners_rename_property(TsDocument *document, TsOwners owners, const char *name,
                               const char *new_name)
{
    if (g_str_equal(name, new_name) || !ts_text_may_be_stored(document, new_name))
        return;
    g_autoptr(GPtrArray) elements = ts_owners_elements(document, owners);
    for (guint i = 0; i < elements->len; i++) {
        if (ts_property_find(elements->pdata[i], new_name)) {
            ts_document_notice(document, _("There is already a property named “%s”"), new_name);
            return;
        }
    }
    ts_owners_edit(document, owners, _("Rename Property"), NULL, rename_property,
                   &(Change){name, new_name});
}

/* With no name, the words themselves. */
static void change_text(TsMapEdit *edit, TsObjectRef ref, gpointer data)
{
    const Change *change = data;
    if (ts_object_of(ref)->shape != TS_SHAPE_TEXT)
        return;
    TsElement *text = ts_object_edit_shape(ts_map_edit_object(edit, ref), ts_object_of(ref));
    if (change->name)
        set_attribute(text, data);
    else
        ts_element_set_text(text, change->value);
}

void ts_texts_set(TsDocument *document, const char *text)
{
    if (!ts_text_may_be_stored(document, text))
        return;
    join_on(document, (TsOwners){TS_OWNER_OBJECTS}, "<text>");
    ts_objects_edit(document, _("Edit Text"), change_text, &(Change){NULL, text});
}

void ts_texts_set_attribute(TsDocument *document, const char *name, const char *value)
{
    if (!may_set(document, TS_TAG_TEXT, name, value))
        return;
    join_on(document, (TsOwners){TS_OWNER_OBJECTS}, name);
    ts_objects_edit(document, _("Change Text Style"), change_text, &(Change){name, value});
}
