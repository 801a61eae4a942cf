#include "editor/document/object-edit.h"
#include "editor/document/selection.h"
#include "editor/document/transfer.h"

#include <glib/gi18n.h>

gboolean ts_object_walk(TsObjectWalk *walk)
{
    for (; walk->layer < walk->map->layer_count; walk->layer++, walk->page = 0) {
        const TsLayer *layer = &walk->map->layers[walk->layer];
        for (; walk->page < layer->page_count; walk->page++, walk->slot = 0) {
            const TsObjectPage *page = layer->pages[walk->page];
            if (walk->slot < page->count) {
                walk->ref = (TsObjectRef){layer, layer->page_starts[walk->page] + walk->slot};
                walk->object = &page->objects[walk->slot++];
                return TRUE;
            }
        }
    }
    return FALSE;
}

void ts_objects_edit(TsDocument *document, const char *label, TsObjectFunc func, gpointer data)
{
    g_autoptr(GArray) refs = ts_objects_changeable(document);
    TsMapEdit *edit = ts_map_edit_begin(ts_document_map(document));
    for (guint i = 0; i < refs->len; i++)
        func(edit, ts_object_ref_at(refs, i), data);
    ts_document_commit(document, edit, label);
}

static void delete_one(TsMapEdit *edit, TsObjectRef ref, gpointer data)
{
    ts_map_edit_remove_object(edit, ref);
}

void ts_objects_delete(TsDocument *document)
{
    ts_objects_edit(document, _("Delete Objects"), delete_one, NULL);
}

void ts_objects_duplicate(TsDocument *document)
{
    const TsMap *map = ts_document_map(document);
    g_autoptr(GArray) refs = ts_objects_changeable(document);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    g_autofree TsElement **copies = g_new(TsElement *, refs->len);
    g_autofree TsKey *keys = g_new(TsKey, refs->len);
    TsMapEdit *edit = ts_map_edit_begin(map);
    g_autoptr(TsTransfer) transfer = ts_transfer_new(edit);
    for (guint i = 0; i < refs->len; i++) {
        TsObjectRef ref = ts_object_ref_at(refs, i);
        const TsObject *object = ts_object_of(ref);
        copies[i] =
            ts_transfer_object(transfer, ref.layer->key, object->element, NULL, map->folder);
        keys[i] = ts_element_key(copies[i]);
        ts_note_new_id(ids, object->id, copies[i]);
    }
    for (guint i = 0; i < refs->len; i++)
        ts_relink(copies[i], ids, TRUE);
    ts_document_commit(document, edit, _("Duplicate Objects"));
    if (refs->len)
        ts_select_keys(document, keys, refs->len, TS_SELECT_REPLACE);
}

static void move_one(TsMapEdit *edit, TsObjectRef ref, gpointer by)
{
    ts_object_move(ts_map_edit_object(edit, ref), ts_object_of(ref), &ts_map_edit_base(edit)->grid,
                   *(const TsPoint *)by);
}

void ts_objects_move(TsDocument *document, TsPoint by)
{
    ts_objects_edit(document, _("Move Objects"), move_one, &by);
}

void ts_object_append_to(TsMapEdit *edit, TsObjectRef ref, const TsLayer *layer)
{
    TsElement *moved = ts_element_copy(ts_object_of(ref)->element);
    ts_object_move(moved, ts_object_of(ref), &ts_map_edit_base(edit)->grid,
                   ts_point_subtract(ref.layer->style.offset, layer->style.offset));
    ts_element_append(ts_map_edit_layer(edit, layer->key), moved);
}

static void move_one_to_layer(TsMapEdit *edit, TsObjectRef ref, gpointer layer)
{
    if (ref.layer == layer)
        return;
    ts_object_append_to(edit, ref, layer);
    ts_map_edit_remove_object(edit, ref);
}

void ts_objects_move_to_layer(TsDocument *document, TsKey layer)
{
    const TsLayer *target = ts_map_find_layer(ts_document_map(document), layer);
    if (target && target->kind == TS_LAYER_OBJECTS && ts_document_may_change(document, target))
        ts_objects_edit(document, _("Move to Layer"), move_one_to_layer, (gpointer)target);
}

typedef struct {
    TsPoint pivot;
    gboolean vertically;
    double degrees;
} Turn;

static TsPoint selection_centre(TsDocument *document)
{
    const GArray *refs = ts_selection_objects(document);
    return refs->len ? ts_box_centre(ts_objects_box(ts_document_map(document), refs))
                     : (TsPoint){0};
}

static void flip_one(TsMapEdit *edit, TsObjectRef ref, gpointer data)
{
    const Turn *turn = data;
    ts_object_flip(edit, ref, turn->pivot, turn->pivot, turn->vertically);
}

void ts_objects_flip(TsDocument *document, gboolean vertically)
{
    Turn turn = {selection_centre(document), .vertically = vertically};
    ts_objects_edit(document, _("Flip Objects"), flip_one, &turn);
}

static void rotate_one(TsMapEdit *edit, TsObjectRef ref, gpointer data)
{
    const Turn *turn = data;
    ts_object_rotate(ts_map_edit_object(edit, ref), ts_object_of(ref),
                     &ts_map_edit_base(edit)->grid,
                     ts_point_subtract(turn->pivot, ref.layer->style.offset), turn->degrees);
}

void ts_objects_rotate(TsDocument *document, double degrees)
{
    Turn turn = {selection_centre(document), .degrees = degrees};
    ts_objects_edit(document, _("Rotate Objects"), rotate_one, &turn);
}

/* The objects' new order, counted from the end of the stack that they move towards. */
static void reorder(const gboolean *is_selected, guint *order, guint count, gboolean all_the_way)
{
    guint filled = 0;
    for (guint i = 0; i < count; i++) {
        if (!all_the_way || is_selected[i])
            order[filled++] = i;
    }
    for (guint i = 0; i < count; i++) {
        if (all_the_way && !is_selected[i]) {
            order[filled++] = i;
        } else if (!all_the_way && i > 0 && is_selected[i] && !is_selected[order[i - 1]]) {
            order[i] = order[i - 1];
            order[i - 1] = i;
        }
    }
}

static void restack_layer(TsDocument *document, TsMapEdit *edit, const TsLayer *layer,
                          TsStacking stacking)
{
    guint count = layer->object_count;
    gboolean upwards = stacking == TS_STACK_RAISE || stacking == TS_STACK_TOP;
    g_autofree gboolean *is_selected = g_new(gboolean, count);
    g_autofree guint *order = g_new0(guint, count);
    for (guint i = 0; i < count; i++) {
        const TsObject *object = ts_layer_object(layer, upwards ? count - 1 - i : i);
        is_selected[i] = ts_selection_has_object(document, ts_object_key(object));
    }
    reorder(is_selected, order, count, stacking == TS_STACK_TOP || stacking == TS_STACK_BOTTOM);
    for (guint i = 0; i < count; i++) {
        if (order[i] == i)
            continue;
        const TsObject *object = ts_layer_object(layer, upwards ? count - 1 - order[i] : order[i]);
        ts_element_replace(ts_map_edit_layer(edit, layer->key),
                           ts_layer_object_child_index(layer, upwards ? count - 1 - i : i),
                           ts_element_ref(object->element));
    }
}

void ts_objects_restack(TsDocument *document, TsStacking stacking)
{
    g_autoptr(GArray) refs = ts_objects_changeable(document);
    TsMapEdit *edit = ts_map_edit_begin(ts_document_map(document));
    for (guint i = 0; i < refs->len; i++) {
        const TsLayer *layer = ts_object_ref_at(refs, i).layer;
        if (i == 0 || layer != ts_object_ref_at(refs, i - 1).layer)
            restack_layer(document, edit, layer, stacking);
    }
    ts_document_commit(document, edit, _("Reorder Objects"));
}
