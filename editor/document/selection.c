#include "editor/document/selection.h"

#include "editor/document/document-private.h"
#include "editor/document/objects.h"
#include "editor/document/region.h"

struct TsSelected {
    TsCells *cells; /* NULL for none */
    TsRect bounds;
    GHashTable *keys; /* of objects, some of which may have been deleted since; NULL for none */
};

static void clear_selected(gpointer data)
{
    TsSelected *selected = data;
    g_clear_pointer(&selected->cells, ts_cells_free);
    g_clear_pointer(&selected->keys, g_hash_table_unref);
}

TsSelected *ts_selected_ref(TsSelected *selected)
{
    return selected ? g_rc_box_acquire(selected) : NULL;
}

void ts_selected_unref(TsSelected *selected)
{
    if (selected)
        g_rc_box_release_full(selected, clear_selected);
}

static GHashTable *selected_keys(TsDocument *self)
{
    return self->selected ? self->selected->keys : NULL;
}

gboolean ts_selection_has_object(TsDocument *document, TsKey object)
{
    GHashTable *keys = selected_keys(document);
    return keys && g_hash_table_contains(keys, GUINT_TO_POINTER(object));
}

static void find_objects(TsDocument *self)
{
    g_array_set_size(self->selected_objects, 0);
    if (!selected_keys(self))
        return;
    for (TsObjectWalk walk = {self->map}; ts_object_walk(&walk);) {
        if (ts_selection_has_object(self, ts_object_key(walk.object)))
            g_array_append_val(self->selected_objects, walk.ref);
    }
}

/* Most edits leave every object in its place, which spares looking through them all. */
static gboolean find_objects_in_place(TsDocument *self)
{
    const TsLayer *old = NULL, *layer = NULL;
    for (guint i = 0; i < self->selected_objects->len; i++) {
        TsObjectRef *ref = &g_array_index(self->selected_objects, TsObjectRef, i);
        if (ref->layer != old) {
            old = ref->layer;
            layer = ts_map_find_layer(self->map, old->key);
        }
        if (!layer || layer->index != old->index || ref->index >= layer->object_count ||
            ts_object_key(ts_layer_object(layer, ref->index)) != ts_object_key(ts_object_of(*ref)))
            return FALSE;
        ref->layer = layer;
    }
    return TRUE;
}

gboolean ts_selection_follow(TsDocument *self)
{
    guint count = self->selected_objects->len;
    if (find_objects_in_place(self))
        return FALSE;
    find_objects(self);
    return count != self->selected_objects->len;
}

void ts_selection_restore(TsDocument *self, TsSelected *selected)
{
    if (selected == self->selected && !selected_keys(self))
        return;
    TsSelected *old = self->selected;
    self->selected = ts_selected_ref(selected);
    ts_selected_unref(old);
    find_objects(self);
    g_signal_emit_by_name(self, "selection-changed");
}

/* Takes over both, either of which may be NULL. */
static void select_both(TsDocument *self, TsCells *cells, GHashTable *keys)
{
    TsSelected parts = {cells, cells ? ts_cells_bounds(cells) : (TsRect){0}, keys};
    if (ts_rect_is_empty(parts.bounds))
        g_clear_pointer(&parts.cells, ts_cells_free);
    if (keys && g_hash_table_size(keys) == 0)
        g_clear_pointer(&parts.keys, g_hash_table_unref);
    TsSelected *selected = parts.cells || parts.keys ? g_rc_box_dup(sizeof parts, &parts) : NULL;
    ts_selection_restore(self, selected);
    ts_selected_unref(selected);
}

const TsCells *ts_selection_cells(TsDocument *document)
{
    return document->selected ? document->selected->cells : NULL;
}

TsRect ts_selection_bounds(TsDocument *document)
{
    return document->selected ? document->selected->bounds : (TsRect){0};
}

void ts_select_cells(TsDocument *document, const TsCells *cells, TsSelectMode mode)
{
    const TsCells *old = ts_selection_cells(document);
    TsCells *result;
    if (mode == TS_SELECT_REPLACE || (mode == TS_SELECT_ADD && !old)) {
        result = ts_cells_copy(cells);
    } else if (!old) {
        result = NULL;
    } else if (mode == TS_SELECT_INTERSECT) {
        result = ts_region_within(old, cells);
    } else {
        result = ts_cells_copy(old);
        ts_region_paint(result, cells, mode == TS_SELECT_ADD);
    }
    select_both(document, result, NULL);
}

void ts_select_rect(TsDocument *document, TsRect rect, TsSelectMode mode)
{
    g_autoptr(TsCells) cells = ts_cells_new();
    rect = ts_rect_intersection(rect, ts_paintable_rect(&document->map->grid));
    if (!ts_document_may_cover(document, rect))
        return;
    ts_cells_fill(cells, rect, 1);
    ts_select_cells(document, cells, mode);
}

const GArray *ts_selection_objects(TsDocument *document)
{
    return document->selected_objects;
}

static GHashTable *combine_keys(TsDocument *self, const TsKey *objects, guint count,
                                TsSelectMode mode)
{
    GHashTable *keys = g_hash_table_new(NULL, NULL);
    if (mode == TS_SELECT_ADD || mode == TS_SELECT_SUBTRACT) {
        for (guint i = 0; i < self->selected_objects->len; i++) {
            const TsObject *object = ts_object_of(ts_object_ref_at(self->selected_objects, i));
            g_hash_table_add(keys, GUINT_TO_POINTER(ts_object_key(object)));
        }
    }
    for (guint i = 0; i < count; i++) {
        if (mode == TS_SELECT_SUBTRACT)
            g_hash_table_remove(keys, GUINT_TO_POINTER(objects[i]));
        else if (mode != TS_SELECT_INTERSECT || ts_selection_has_object(self, objects[i]))
            g_hash_table_add(keys, GUINT_TO_POINTER(objects[i]));
    }
    return keys;
}

void ts_select_keys(TsDocument *document, const TsKey *objects, guint count, TsSelectMode mode)
{
    select_both(document, NULL, combine_keys(document, objects, count, mode));
}

void ts_select_piece(TsDocument *document, const TsCells *cells, const GArray *keys)
{
    select_both(document, cells ? ts_cells_copy(cells) : NULL,
                combine_keys(document, (const TsKey *)keys->data, keys->len, TS_SELECT_REPLACE));
}

void ts_select_objects(TsDocument *document, const TsObjectRef *objects, guint count,
                       TsSelectMode mode)
{
    g_autofree TsKey *keys = g_new(TsKey, count);
    for (guint i = 0; i < count; i++)
        keys[i] = ts_object_key(ts_object_of(objects[i]));
    ts_select_keys(document, keys, count, mode);
}

gboolean ts_selection_is_empty(TsDocument *document)
{
    return !ts_selection_cells(document) && document->selected_objects->len == 0;
}

void ts_select_all(TsDocument *document)
{
    const TsLayer *layer = ts_document_layer(document);
    if (!layer || layer->kind != TS_LAYER_OBJECTS) {
        ts_select_rect(document, ts_map_bounds(document->map), TS_SELECT_REPLACE);
        return;
    }
    g_autofree TsKey *keys = g_new(TsKey, layer->object_count);
    for (guint i = 0; i < layer->object_count; i++)
        keys[i] = ts_object_key(ts_layer_object(layer, i));
    ts_select_keys(document, keys, layer->object_count, TS_SELECT_REPLACE);
}

void ts_select_none(TsDocument *document)
{
    ts_selection_restore(document, NULL);
}
