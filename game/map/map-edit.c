#include "game/map/map-edit.h"

#include "game/map/path.h"

typedef struct {
    TsKey layer, object;
    guint child_index; /* when the edit began */
} ObjectPlace;

struct TsMapEdit {
    TsMap *base;
    TsElement *root;
    GArray *removals;
    guint32 next_object_id, next_layer_id; /* 0 until first needed */
};

TsElement *ts_map_root_new(const TsGrid *grid)
{
    TsElement *root = ts_element_new("map");
    ts_element_set(root, "version", "1.10");
    ts_grid_write(grid, root);
    ts_element_set(root, "nextlayerid", "1");
    ts_element_set(root, "nextobjectid", "1");
    return root;
}

TsMapEdit *ts_map_edit_begin(const TsMap *map)
{
    TsMapEdit *edit = g_new0(TsMapEdit, 1);
    edit->base = ts_map_ref(map);
    edit->root = ts_element_copy(map->root);
    edit->removals = g_array_new(FALSE, FALSE, sizeof(ObjectPlace));
    return edit;
}

void ts_map_edit_abandon(TsMapEdit *edit)
{
    ts_map_unref(edit->base);
    ts_element_unref(edit->root);
    g_array_unref(edit->removals);
    g_free(edit);
}

const TsMap *ts_map_edit_base(const TsMapEdit *edit)
{
    return edit->base;
}

TsElement *ts_map_edit_root(TsMapEdit *edit)
{
    return edit->root;
}

/* The index of the child that is the layer or holds it, or -1. */
static int way_to(const TsElement *parent, TsKey layer)
{
    int index = ts_element_index_of(parent, layer);
    const TsElement *group;
    for (guint i = 0; index < 0 && (group = ts_element_next(parent, TS_TAG_GROUP, &i));)
        if (way_to(group, layer) >= 0)
            index = (int)i - 1;
    return index;
}

/* The layer's editable parent and its index there; NULL if there is no such layer. */
static TsElement *edit_parent(TsMapEdit *edit, TsKey layer, guint *index)
{
    TsElement *parent = edit->root;
    for (int way; (way = way_to(parent, layer)) >= 0; parent = ts_element_edit_child(parent, way)) {
        if (ts_element_key(ts_element_child(parent, way)) == layer) {
            *index = way;
            return parent;
        }
    }
    return NULL;
}

TsElement *ts_map_edit_layer(TsMapEdit *edit, TsKey layer)
{
    if (!layer)
        return edit->root;
    guint index = 0;
    TsElement *parent = edit_parent(edit, layer, &index);
    return parent ? ts_element_edit_child(parent, index) : NULL;
}

TsCells *ts_map_edit_cells(TsMapEdit *edit, TsKey layer)
{
    return ts_tile_data_edit(ts_map_edit_layer(edit, layer));
}

static guint32 take_id(TsMapEdit *edit, const char *counter, guint32 *next)
{
    *next = MAX(*next, ts_element_get_id(edit->root, counter));
    ts_element_set_int(edit->root, counter, MIN((gint64)*next + 1, G_MAXINT32));
    return (*next)++;
}

guint32 ts_map_edit_next_layer_id(TsMapEdit *edit)
{
    if (!edit->next_layer_id) {
        edit->next_layer_id = 1;
        for (guint i = 0; i < edit->base->layer_count; i++)
            edit->next_layer_id = MAX(edit->next_layer_id, edit->base->layers[i].id + 1);
    }
    return take_id(edit, "nextlayerid", &edit->next_layer_id);
}

static void note_objects(const TsMap *map, guint32 *highest_id, TsGid *highest_gid)
{
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (guint p = 0; p < layer->page_count; p++) {
            const TsObjectPage *page = layer->pages[p];
            for (guint i = 0; i < page->count; i++) {
                *highest_id = MAX(*highest_id, page->objects[i].id);
                if (!page->objects[i].tile)
                    *highest_gid = MAX(*highest_gid, page->objects[i].gid & ~TS_GID_FLAGS);
            }
        }
    }
}

guint32 ts_map_edit_next_object_id(TsMapEdit *edit)
{
    if (!edit->next_object_id) {
        note_objects(edit->base, &edit->next_object_id, &(TsGid){0});
        edit->next_object_id++;
    }
    return take_id(edit, "nextobjectid", &edit->next_object_id);
}

static TsEncoding usual_encoding(const TsMap *map)
{
    for (guint i = map->layer_count; i-- > 0;)
        if (map->layers[i].kind == TS_LAYER_TILES)
            return ts_tile_data_encoding(map->layers[i].element);
    return TS_ENCODING_CSV;
}

TsElement *ts_map_edit_new_layer(TsMapEdit *edit, TsLayerKind kind, const char *name)
{
    TsElement *layer = ts_element_new(ts_tag_name(TS_TAG_LAYER + kind));
    ts_element_set_int(layer, "id", ts_map_edit_next_layer_id(edit));
    ts_element_set_or_omit(layer, "name", name);
    if (kind == TS_LAYER_TILES) {
        const TsGrid grid = ts_grid_read(edit->root);
        ts_element_set_int(layer, "width", grid.width);
        ts_element_set_int(layer, "height", grid.height);
        ts_tile_data_set_encoding(layer, usual_encoding(edit->base));
    }
    return layer;
}

TsKey ts_map_edit_insert_layer(TsMapEdit *edit, TsKey parent, guint position, TsElement *layer)
{
    TsElement *holder = ts_map_edit_layer(edit, parent);
    guint index = 0;
    for (guint passed = 0; index < ts_element_child_count(holder); index++)
        if (ts_tag_is_layer(ts_element_tag(ts_element_child(holder, index))) &&
            passed++ == position)
            break;
    ts_element_insert(holder, index, layer);
    return ts_element_key(layer);
}

TsElement *ts_map_edit_take_layer(TsMapEdit *edit, TsKey layer)
{
    guint index = 0;
    TsElement *parent = edit_parent(edit, layer, &index);
    if (!parent)
        return NULL;
    TsElement *taken = ts_element_ref(ts_element_edit_child(parent, index));
    ts_element_remove(parent, index);
    return taken;
}

/* Where the object is now; nearly always where it was, or one off for a change of <properties>. */
static int current_index(const TsElement *layer, TsKey object, guint old_index)
{
    static const int shifts[] = {0, 1, -1};
    for (guint i = 0; i < G_N_ELEMENTS(shifts); i++) {
        const TsElement *child = ts_element_child(layer, old_index + shifts[i]);
        if (child && ts_element_key(child) == object)
            return (int)old_index + shifts[i];
    }
    return ts_element_index_of(layer, object);
}

static ObjectPlace locate(TsObjectRef object)
{
    return (ObjectPlace){object.layer->key,
                         ts_object_key(ts_layer_object(object.layer, object.index)),
                         ts_layer_object_child_index(object.layer, object.index)};
}

TsElement *ts_map_edit_object(TsMapEdit *edit, TsObjectRef object)
{
    const ObjectPlace place = locate(object);
    TsElement *layer = ts_map_edit_layer(edit, place.layer);
    const int index = current_index(layer, place.object, place.child_index);
    return index < 0 ? NULL : ts_element_edit_child(layer, index);
}

TsElement *ts_map_edit_add_object(TsMapEdit *edit, TsKey layer)
{
    TsElement *object = ts_element_new("object");
    ts_element_set_int(object, "id", ts_map_edit_next_object_id(edit));
    ts_element_append(ts_map_edit_layer(edit, layer), object);
    return object;
}

void ts_map_edit_remove_object(TsMapEdit *edit, TsObjectRef object)
{
    const ObjectPlace removal = locate(object);
    g_array_append_val(edit->removals, removal);
}

static int compare_last_first(gconstpointer a, gconstpointer b)
{
    return (int)((const ObjectPlace *)b)->child_index - (int)((const ObjectPlace *)a)->child_index;
}

TsMap *ts_map_edit_finish(TsMapEdit *edit)
{
    g_array_sort(edit->removals, compare_last_first);
    for (guint i = 0; i < edit->removals->len; i++) {
        const ObjectPlace removal = g_array_index(edit->removals, ObjectPlace, i);
        TsElement *layer = ts_map_edit_layer(edit, removal.layer);
        const int index = current_index(layer, removal.object, removal.child_index);
        if (index >= 0)
            ts_element_remove(layer, index);
    }
    TsMap *map = ts_map_with_root(edit->base, edit->root);
    ts_map_edit_abandon(edit);
    return map;
}

static void note_gids(int chunk_x, int chunk_y, const TsGid *gids, gpointer data)
{
    TsGid highest = *(TsGid *)data;
    for (int i = 0; i < TS_CHUNK_CELLS; i++)
        highest = MAX(highest, gids[i] & ~TS_GID_FLAGS);
    *(TsGid *)data = highest;
}

/* Past every gid in use too, so that cells whose tileset is missing do not change their meaning. */
static guint32 first_free_gid(const TsMap *listed, const TsMap *base)
{
    TsGid highest = 0;
    for (guint i = 0; i < listed->tileset_count; i++) {
        const TsMapTileset *entry = &listed->tilesets[i];
        highest = MAX(highest, entry->first_gid + MAX(entry->tileset->id_span, 1) - 1);
    }
    for (guint i = 0; i < base->layer_count; i++)
        if (base->layers[i].cells)
            ts_cells_foreach_chunk(base->layers[i].cells, note_gids, &highest);
    note_objects(base, &(guint32){0}, &highest);
    return highest + 1;
}

/* A map of only the tilesets that the edit has by now. */
static TsMap *listed_tilesets(const TsMapEdit *edit)
{
    g_autoptr(TsElement) root = ts_element_new("map");
    const TsElement *tileset;
    for (guint i = 0; (tileset = ts_element_next(edit->root, TS_TAG_TILESET, &i));)
        ts_element_append(root, ts_element_ref(tileset));
    return ts_map_with_root(edit->base, root);
}

static TsElement *embedded_copy(const TsTileset *tileset, const char *folder)
{
    g_autoptr(TsElement) rebased = ts_path_rebase_all(tileset->element, tileset->folder, folder);
    return ts_element_copy(rebased);
}

static const TsMapTileset *find_equal_copy(const TsMap *listed, TsElement *copy)
{
    for (guint i = 0; i < listed->tileset_count; i++) {
        ts_element_set(copy, "firstgid", ts_element_get(listed->tilesets[i].element, "firstgid"));
        if (ts_element_equal(copy, listed->tilesets[i].element))
            return &listed->tilesets[i];
    }
    return NULL;
}

guint32 ts_map_edit_use_tileset(TsMapEdit *edit, const TsTileset *tileset)
{
    g_autoptr(TsMap) listed = listed_tilesets(edit);
    const TsMapTileset *entry = ts_map_find_tileset(listed, tileset);
    g_autoptr(TsElement) copy =
        entry || tileset->path ? NULL : embedded_copy(tileset, listed->folder);
    if (copy)
        entry = find_equal_copy(listed, copy);
    if (entry)
        return entry->first_gid;

    const guint32 first_gid = first_free_gid(listed, edit->base);
    TsElement *added = ts_element_add(edit->root, TS_TAG_TILESET);
    if (copy) {
        const int index = ts_element_index_of(edit->root, ts_element_key(added));
        added = g_steal_pointer(&copy);
        ts_element_replace(edit->root, index, added);
    } else {
        g_autofree char *source = ts_path_relative(listed->folder, tileset->path);
        ts_element_set(added, "source", source);
    }
    ts_element_set_int(added, "firstgid", first_gid);
    return first_gid;
}
