#include "editor/document/layers.h"

#include "editor/document/new-tileset.h"
#include "editor/document/object-edit.h"
#include "editor/document/region.h"
#include "editor/document/selection.h"
#include "editor/document/transfer.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

/* Below the deepest group come a layer, an object and its properties, which nest too. */
enum { MAX_GROUP_DEPTH = TS_MAX_NESTING / 2 };

static TsKey parent_key(const TsLayer *layer)
{
    return layer && layer->parent ? layer->parent->key : 0;
}

/* Among the layers of its group, from the bottom. */
static guint position_of(const TsMap *map, const TsLayer *layer)
{
    guint position = 0;
    for (guint i = 0; i < layer->index; i++)
        position += map->layers[i].parent == layer->parent;
    return position;
}

static const TsLayer *sibling(const TsMap *map, const TsLayer *layer, int direction)
{
    for (guint i = layer->index + direction; i < map->layer_count; i += direction) {
        if (map->layers[i].parent == layer->parent)
            return &map->layers[i];
    }
    return NULL;
}

static gboolean is_within(const TsLayer *layer, const TsLayer *group)
{
    while (layer && layer != group)
        layer = layer->parent;
    return layer != NULL;
}

static const TsLayer *find(TsDocument *document, TsKey layer)
{
    return ts_map_find_layer(ts_document_map(document), layer);
}

const TsLayer *ts_layer_named(const TsMap *map, TsLayerKind kind, const char *name)
{
    for (guint i = 0; i < map->layer_count; i++) {
        if (map->layers[i].kind == kind && !g_ascii_strcasecmp(map->layers[i].name, name))
            return &map->layers[i];
    }
    return NULL;
}

TsKey ts_layer_insert_above(TsMapEdit *edit, const TsLayer *below, TsElement *layer)
{
    guint position = below ? position_of(ts_map_edit_base(edit), below) + 1 : 0;
    return ts_map_edit_insert_layer(edit, parent_key(below), position, layer);
}

static char *unused_name(const TsMap *map, TsLayerKind kind)
{
    static const char *const stems[] = {N_("Tile Layer"), N_("Object Layer"), N_("Image Layer"),
                                        N_("Group")};
    for (guint number = 1;; number++) {
        g_autofree char *name = g_strdup_printf("%s %u", _(stems[kind]), number);
        if (!ts_layer_named(map, kind, name))
            return g_steal_pointer(&name);
    }
}

static TsKey insert_new(TsMapEdit *edit, const TsLayer *below, TsLayerKind kind, const char *name)
{
    g_autofree char *numbered = unused_name(ts_map_edit_base(edit), kind);
    return ts_layer_insert_above(edit, below,
                                 ts_map_edit_new_layer(edit, kind, name ? name : numbered));
}

TsKey ts_layers_add(TsDocument *document, TsLayerKind kind, const char *name)
{
    TsMapEdit *edit = ts_map_edit_begin(ts_document_map(document));
    TsKey key = insert_new(edit, ts_document_layer(document), kind, name);
    ts_document_commit(document, edit, _("Add Layer"));
    ts_document_set_layer(document, key);
    return key;
}

void ts_layers_remove(TsDocument *document, TsKey layer)
{
    if (!find(document, layer))
        return;
    TsMapEdit *edit = ts_map_edit_begin(ts_document_map(document));
    ts_element_unref(ts_map_edit_take_layer(edit, layer));
    ts_document_commit(document, edit, _("Remove Layer"));
}

static void renumber(TsMapEdit *edit, TsElement *layer, GHashTable *object_ids)
{
    ts_element_set_int(layer, "id", ts_map_edit_next_layer_id(edit));
    for (guint i = 0; i < ts_element_child_count(layer); i++) {
        TsTag tag = ts_element_tag(ts_element_child(layer, i));
        if (ts_tag_is_layer(tag)) {
            renumber(edit, ts_element_edit_child(layer, i), object_ids);
        } else if (tag == TS_TAG_OBJECT) {
            TsElement *object = ts_element_edit_child(layer, i);
            guint32 old_id = ts_element_get_id(object, "id");
            ts_element_set_int(object, "id", ts_map_edit_next_object_id(edit));
            ts_note_new_id(object_ids, old_id, object);
        }
    }
}

void ts_layers_duplicate(TsDocument *document, TsKey layer)
{
    const TsLayer *original = find(document, layer);
    if (!original)
        return;
    TsMapEdit *edit = ts_map_edit_begin(ts_document_map(document));
    TsElement *copy = ts_element_duplicate(original->element);
    g_autofree char *name = g_strdup_printf(_("%s copy"), original->name);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    ts_element_set(copy, "name", name);
    renumber(edit, copy, ids);
    ts_relink(copy, ids, TRUE);
    TsKey key = ts_layer_insert_above(edit, original, copy);
    ts_document_commit(document, edit, _("Duplicate Layer"));
    ts_document_set_layer(document, key);
}

static void take_selected_objects(TsDocument *document, TsMapEdit *edit, const TsLayer *from,
                                  TsElement *to, gboolean moves)
{
    const GArray *objects = ts_selection_objects(document);
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < objects->len; i++) {
        const TsObjectRef ref = g_array_index(objects, TsObjectRef, i);
        if (ref.layer != from)
            continue;
        const TsObject *object = ts_layer_object(ref.layer, ref.index);
        TsElement *copy = ts_element_duplicate(object->element);
        if (moves) {
            ts_map_edit_remove_object(edit, ref);
        } else {
            ts_element_set_int(copy, "id", ts_map_edit_next_object_id(edit));
            ts_note_new_id(ids, object->id, copy);
        }
        ts_element_append(to, copy);
    }
    ts_relink(to, ids, TRUE);
}

static void add_from_selection(TsDocument *document, TsKey layer, gboolean moves)
{
    const TsLayer *original = find(document, layer);
    const TsCells *mask = ts_selection_cells(document);
    if (!original || (moves && !ts_document_may_change(document, original)))
        return;
    g_autoptr(TsMapEdit) edit = ts_map_edit_begin(ts_document_map(document));
    g_autofree char *name = unused_name(ts_document_map(document), original->kind);
    g_autoptr(TsElement) added = ts_map_edit_new_layer(edit, original->kind, name);
    ts_element_set(added, "offsetx", ts_element_get(original->element, "offsetx"));
    ts_element_set(added, "offsety", ts_element_get(original->element, "offsety"));
    if (original->cells && mask) {
        ts_tile_data_set(added, ts_region_within(original->cells, mask));
        if (moves)
            ts_region_paint(ts_map_edit_cells(edit, layer), mask, 0);
    } else {
        take_selected_objects(document, edit, original, added, moves);
    }
    if (!ts_element_find(added, TS_TAG_OBJECT) && ts_cells_equal(ts_tile_data_cells(added), NULL)) {
        ts_document_notice(document, _("Nothing is selected on “%s”"), original->name);
        return;
    }
    TsKey key = ts_layer_insert_above(edit, original, g_steal_pointer(&added));
    ts_document_commit(document, g_steal_pointer(&edit), _("New Layer from Selection"));
    ts_document_set_layer(document, key);
}

void ts_layers_copy_selection(TsDocument *document, TsKey layer)
{
    add_from_selection(document, layer, FALSE);
}

void ts_layers_cut_selection(TsDocument *document, TsKey layer)
{
    add_from_selection(document, layer, TRUE);
}

/* Whether the layer and all in it may sit at that depth. */
static gboolean may_nest(TsDocument *document, const TsLayer *layer, guint depth)
{
    const TsMap *map = ts_document_map(document);
    for (guint i = layer->index; i < map->layer_count && is_within(&map->layers[i], layer); i++) {
        if (depth > layer->depth && map->layers[i].depth - layer->depth + depth > MAX_GROUP_DEPTH) {
            ts_document_notice(document, _("Groups nest at most %d deep"), MAX_GROUP_DEPTH);
            return FALSE;
        }
    }
    return TRUE;
}

void ts_layers_move(TsDocument *document, TsKey layer, TsKey parent, TsKey below)
{
    const TsMap *map = ts_document_map(document);
    const TsLayer *moved = find(document, layer), *group = find(document, parent);
    const TsLayer *under = find(document, below);
    if (!moved || moved == under || is_within(group, moved) || (under && under->parent != group) ||
        (group && (group->kind != TS_LAYER_GROUP || !may_nest(document, moved, group->depth + 1))))
        return;
    guint position = under ? position_of(map, under) + 1 : 0;
    if (under && moved->parent == group && moved->index < under->index)
        position--;
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_map_edit_insert_layer(edit, group ? parent : 0, position,
                             ts_map_edit_take_layer(edit, layer));
    ts_document_commit(document, edit, _("Move Layer"));
}

void ts_layers_raise(TsDocument *document, TsKey layer)
{
    const TsLayer *moved = find(document, layer);
    if (!moved)
        return;
    const TsLayer *above = sibling(ts_document_map(document), moved, 1);
    const TsLayer *passed = above ? above : moved->parent;
    if (passed)
        ts_layers_move(document, layer, parent_key(passed), passed->key);
}

void ts_layers_lower(TsDocument *document, TsKey layer)
{
    const TsMap *map = ts_document_map(document);
    const TsLayer *moved = find(document, layer);
    if (!moved)
        return;
    const TsLayer *below = sibling(map, moved, -1);
    const TsLayer *passed = below ? below : moved->parent;
    const TsLayer *under = passed ? sibling(map, passed, -1) : NULL;
    if (passed)
        ts_layers_move(document, layer, parent_key(passed), under ? under->key : 0);
}

void ts_layers_group(TsDocument *document, TsKey layer)
{
    const TsLayer *member = find(document, layer);
    if (!member || !may_nest(document, member, member->depth + 1))
        return;
    TsMapEdit *edit = ts_map_edit_begin(ts_document_map(document));
    TsKey group = insert_new(edit, member, TS_LAYER_GROUP, NULL);
    ts_map_edit_insert_layer(edit, group, 0, ts_map_edit_take_layer(edit, layer));
    ts_document_commit(document, edit, _("Group Layer"));
}

/* So that the layer stays where it is drawn, and hidden if it was. */
static void take_on_style(TsElement *element, const TsLayerStyle *own, const TsLayerStyle *group)
{
    ts_object_set_measure(element, "offsetx", own->offset.x + group->offset.x);
    ts_object_set_measure(element, "offsety", own->offset.y + group->offset.y);
    if (group->opacity != 1)
        ts_element_set_number(element, "opacity", own->opacity * group->opacity);
    if (!group->visible)
        ts_element_set(element, "visible", "0");
}

void ts_layers_ungroup(TsDocument *document, TsKey group)
{
    const TsMap *map = ts_document_map(document);
    const TsLayer *holder = find(document, group);
    if (!holder || holder->kind != TS_LAYER_GROUP)
        return;
    TsMapEdit *edit = ts_map_edit_begin(map);
    for (guint i = map->layer_count; i-- > holder->index;) {
        if (map->layers[i].parent != holder)
            continue;
        TsElement *member = ts_map_edit_take_layer(edit, map->layers[i].key);
        take_on_style(member, &map->layers[i].own, &holder->own);
        ts_layer_insert_above(edit, holder, member);
    }
    ts_element_unref(ts_map_edit_take_layer(edit, group));
    ts_document_commit(document, edit, _("Ungroup Layers"));
}

gboolean ts_layers_can_merge_down(const TsMap *map, const TsLayer *layer)
{
    const TsLayer *below = layer ? sibling(map, layer, -1) : NULL;
    return below && below->kind == layer->kind &&
           (layer->kind == TS_LAYER_TILES || layer->kind == TS_LAYER_OBJECTS);
}

void ts_layers_merge_down(TsDocument *document, TsKey layer)
{
    const TsMap *map = ts_document_map(document);
    const TsLayer *top = find(document, layer);
    if (!ts_layers_can_merge_down(map, top))
        return;
    const TsLayer *below = sibling(map, top, -1);
    TsKey below_key = below->key;
    if (!ts_document_may_change(document, top) || !ts_document_may_change(document, below))
        return;
    TsMapEdit *edit = ts_map_edit_begin(map);
    if (top->kind == TS_LAYER_TILES)
        ts_region_overlay(ts_map_edit_cells(edit, below_key), top->cells,
                          ts_paintable_rect(&map->grid));
    for (guint i = 0; i < top->object_count; i++)
        ts_object_append_to(edit, (TsObjectRef){top, i}, below);
    ts_element_unref(ts_map_edit_take_layer(edit, layer));
    ts_document_commit(document, edit, _("Merge Layer Down"));
    ts_document_set_layer(document, below_key);
}

/* `away` is the attribute's value that takes a layer out of the way. */
static void toggle_others(TsDocument *document, TsKey layer, const char *attribute, gboolean away,
                          const char *label)
{
    const TsMap *map = ts_document_map(document);
    const TsLayer *kept = find(document, layer);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    gboolean all_away = TRUE;
    for (const TsLayer *other = map->layers; other < map->layers + map->layer_count; other++) {
        if (is_within(kept, other) || is_within(other, kept))
            continue;
        g_ptr_array_add(others, (gpointer)other);
        all_away &= ts_element_get_bool(other->element, attribute, !away) == away;
    }
    TsMapEdit *edit = ts_map_edit_begin(map);
    for (guint i = 0; i < others->len; i++)
        ts_element_set_or_omit(ts_map_edit_layer(edit, ((TsLayer *)others->pdata[i])->key),
                               attribute, away != all_away ? "1" : "0");
    ts_document_commit(document, edit, label);
}

void ts_layers_toggle_others_visible(TsDocument *document, TsKey layer)
{
    toggle_others(document, layer, "visible", FALSE, _("Show or Hide Other Layers"));
}

void ts_layers_toggle_others_locked(TsDocument *document, TsKey layer)
{
    toggle_others(document, layer, "locked", TRUE, _("Lock or Unlock Other Layers"));
}

void ts_layers_set_image(TsDocument *document, TsKey layer, const char *path)
{
    const TsMap *map = ts_document_map(document);
    const TsLayer *target = find(document, layer);
    if (!target || target->kind != TS_LAYER_IMAGE)
        return;
    g_autoptr(TsImage) picture = ts_image_new_from_file(path, 0);
    if (ts_image_error(picture)) {
        ts_document_notice(document, "%s", ts_image_error(picture)->message);
        return;
    }
    TsMapEdit *edit = ts_map_edit_begin(map);
    ts_image_element_set(ts_map_edit_layer(edit, layer), picture, map->folder);
    ts_document_commit(document, edit, _("Set Image"));
}
