/* The commands of objects.h that are about templates. */
#include "editor/document/object-edit.h"
#include "editor/document/selection.h"
#include "editor/document/transfer.h"
#include "game/format/write.h"
#include "game/map/path.h"
#include "game/map/property.h"

#include <glib/gi18n.h>

static void inherit_properties(TsElement *element, const TsElement *model)
{
    const TsElement *property;
    for (guint i = 0; (property = ts_property_next(model, &i));) {
        if (ts_property_find(element, ts_property_name(property)))
            continue;
        TsKey key = ts_element_key(ts_property_edit(element, ts_property_name(property)));
        TsElement *list = ts_element_ensure(element, TS_TAG_PROPERTIES);
        ts_element_replace(list, ts_element_index_of(list, key), ts_element_duplicate(property));
    }
}

/* Gives the element all that the object gets from its template, but for the gid. */
static void inherit(TsElement *element, const TsObject *object, const char *folder)
{
    const TsTemplate *template = object->template;
    g_autoptr(TsElement) model = ts_path_rebase_all(template->object, template->folder, folder);
    if (!*ts_class_of(element) && *ts_class_of(model))
        ts_class_set(element, ts_class_of(model));
    static const char *const own[] = {"id", "gid", "x", "y", "type", "class", NULL};
    for (TsAttribute attribute = {0}; ts_element_next_attribute(model, &attribute);) {
        if (!g_strv_contains(own, attribute.name) && !ts_element_get(element, attribute.name))
            ts_element_set(element, attribute.name, attribute.value);
    }
    inherit_properties(element, model);
    if (object->shape_element)
        ts_object_edit_shape(element, object);
    ts_element_set(element, "template", NULL);
}

static gboolean is_readable_instance(const TsObject *object)
{
    return object->template && object->template->object;
}

static void detach_one(TsMapEdit *edit, TsObjectRef ref, gpointer data)
{
    const TsObject *object = ts_object_of(ref);
    if (!is_readable_instance(object))
        return;
    TsElement *element = ts_map_edit_object(edit, ref);
    inherit(element, object, ts_map_edit_base(edit)->folder);
    if (object->tile) {
        g_autoptr(TsTransfer) transfer = ts_transfer_new(edit);
        ts_element_set_int(element, "gid",
                           ts_transfer_tile(transfer, object->tile) | (object->gid & TS_GID_FLAGS));
    }
}

void ts_objects_detach(TsDocument *document)
{
    ts_objects_edit(document, _("Detach from Template"), detach_one, NULL);
}

/* Leaves what Tiled does not define, which is no template's. */
static void drop_overrides(TsElement *element)
{
    static const char *const own[] = {"id", "template", "x", "y", NULL};
    for (const TsAttributeSpec *spec = ts_tag_attributes(TS_TAG_OBJECT); spec->name; spec++) {
        if (!g_strv_contains(own, spec->name))
            ts_element_set(element, spec->name, NULL);
    }
    for (guint i = ts_element_child_count(element); i-- > 0;) {
        if (ts_tag_holds(TS_TAG_OBJECT, ts_element_tag(ts_element_child(element, i))))
            ts_element_remove(element, i);
    }
}

static void reset_one(TsMapEdit *edit, TsObjectRef ref, gpointer data)
{
    if (is_readable_instance(ts_object_of(ref)))
        drop_overrides(ts_map_edit_object(edit, ref));
}

void ts_objects_reset(TsDocument *document)
{
    ts_objects_edit(document, _("Reset to Template"), reset_one, NULL);
}

static TsElement *template_root(const TsObject *object, const char *folder)
{
    TsElement *root = ts_element_new("template");
    TsElement *model = ts_element_duplicate(object->element);
    if (is_readable_instance(object))
        inherit(model, object, folder);
    ts_element_set(model, "id", NULL);
    ts_element_set(model, "x", NULL);
    ts_element_set(model, "y", NULL);
    if (object->tile) {
        TsElement *tileset = ts_element_add(root, TS_TAG_TILESET);
        g_autofree char *source = ts_path_relative(folder, object->tile->tileset->path);
        ts_element_set_int(tileset, "firstgid", 1);
        ts_element_set(tileset, "source", source);
        ts_element_set_int(model, "gid", (object->tile->id + 1) | (object->gid & TS_GID_FLAGS));
    }
    ts_element_append(root, model);
    return root;
}

static void make_instance(TsMapEdit *edit, TsObjectRef ref, gpointer path)
{
    TsElement *element = ts_map_edit_object(edit, ref);
    g_autofree char *reference = ts_path_relative(ts_map_edit_base(edit)->folder, path);
    drop_overrides(element);
    ts_element_set(element, "template", reference);
}

static const char *why_no_template(const GArray *refs)
{
    if (refs->len != 1)
        return _("select one object to make a template of");
    const TsObject *object = ts_object_of(ts_object_ref_at(refs, 0));
    if (object->shape != TS_SHAPE_TILE)
        return NULL;
    if (!object->tile || !object->tile->tileset->path)
        return _("a template's tile must come from a tileset that has a file of its own");
    if (ts_path_is_built_in(object->tile->tileset->path))
        return _("save the level first, so that it has its own copy of the kit");
    return NULL;
}

gboolean ts_objects_save_template(TsDocument *document, const char *path, GError **error)
{
    const TsMap *map = ts_document_map(document);
    const GArray *refs = ts_selection_objects(document);
    const char *refusal = why_no_template(refs);
    if (refusal) {
        ts_error_set(error, TS_ERROR_KIND, (TsPlace){path}, "%s", refusal);
        return FALSE;
    }
    g_autoptr(TsElement) root = template_root(ts_object_of(ts_object_ref_at(refs, 0)), map->folder);
    if (!ts_write_file(root, map->folder, path, NULL, NULL, error))
        return FALSE;
    ts_library_forget(map->library, path);
    ts_objects_edit(document, _("Save as Template"), make_instance, (gpointer)path);
    return TRUE;
}
