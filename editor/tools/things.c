/* Objects that are painted like tiles. */
#include "editor/document/kit.h"
#include "editor/document/layers.h"
#include "editor/tools/paint.h"
#include "game/level/vocabulary.h"

#include <glib/gi18n.h>

const TsLayer *ts_things_layer(TsToolbox *box, const TsMap *map)
{
    const TsLayer *current = ts_document_layer(box->document);
    if (current && current->kind == TS_LAYER_OBJECTS && ts_map_find_layer(map, current->key))
        return ts_map_find_layer(map, current->key);
    return ts_layer_named(map, TS_LAYER_OBJECTS, ts_kit_layer_name(TS_KIT_OBJECTS));
}

TsKey ts_things_ensure_layer(TsToolbox *box, TsMapEdit *edit)
{
    const TsLayer *layer = ts_things_layer(box, ts_map_edit_base(edit));
    if (layer)
        return layer->key;
    return ts_map_edit_insert_layer(
        edit, 0, G_MAXUINT,
        ts_map_edit_new_layer(edit, TS_LAYER_OBJECTS, ts_kit_layer_name(TS_KIT_OBJECTS)));
}

static gboolean is_hero(const TsObject *object)
{
    return g_ascii_strcasecmp(object->class_name, ts_class_info(TS_CLASS_HERO)->name) == 0;
}

gboolean ts_things_is_hero(const TsStamp *stamp)
{
    const TsTile *tile = stamp->cells[0].tile;
    g_autoptr(TsElement) element =
        stamp->object ? ts_element_ref(stamp->object) : ts_element_new("object");
    TsObject object = ts_object_read_full(element, stamp->template, tile);
    return is_hero(&object) ||
           (!*object.class_name && tile && ts_class_from_name(tile->class_name) == TS_CLASS_HERO);
}

TsElement *ts_things_add(TsMapEdit *edit, TsKey layer, const TsStamp *stamp, TsStampCell look,
                         TsCell cell)
{
    const TsMap *map = ts_map_edit_base(edit);
    g_autoptr(TsTransfer) transfer = ts_transfer_new(edit);
    TsElement *element;
    if (stamp->object) {
        element = ts_transfer_object(transfer, layer, stamp->object, look.tile, stamp->folder);
        TsGid gid = ts_element_get_id(element, "gid"), flips = TS_GID_FLIP_X | TS_GID_FLIP_Y;
        if (gid)
            ts_element_set_int(element, "gid", (gid & ~flips) | (look.flags & flips));
    } else if (stamp->template) {
        g_autofree char *reference = ts_path_relative(map->folder, stamp->template->path);
        element = ts_map_edit_add_object(edit, layer);
        ts_element_set(element, "template", reference);
    } else {
        element = ts_object_add_tile(edit, layer, look.tile,
                                     ts_transfer_tile(transfer, look.tile) | look.flags);
    }
    ts_object_put_in_cell(element, stamp->template, look.tile, &map->grid, cell);
    return element;
}

/* Areas and paths overlap things freely, so only tiles and the stamp's own like count. */
TsCells *ts_things_occupants(const TsMap *map, TsKey layer_key, const TsStamp *stamp, TsRect area)
{
    const TsLayer *layer = ts_map_find_layer(map, layer_key);
    TsCells *occupants = ts_cells_new();
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    if (layer)
        ts_layer_find_objects(layer, ts_grid_rect_box(&map->grid, area), near);
    for (guint i = 0; i < near->len; i++) {
        guint index = g_array_index(near, guint, i);
        const TsObject *object = ts_layer_object(layer, index);
        gboolean is_like = stamp->template ? object->template == stamp->template
                                           : stamp->object && !strcmp(ts_class_of(stamp->object),
                                                                      object->class_name);
        TsCell cell = ts_object_cell(object, &map->grid);
        if (object->tile || is_like)
            ts_cells_set(occupants, cell.x, cell.y, index + 1);
    }
    return occupants;
}

static gboolean move_hero(TsMapEdit *edit, TsCell cell)
{
    const TsMap *map = ts_map_edit_base(edit);
    for (TsObjectWalk walk = {map}; ts_object_walk(&walk);) {
        if (is_hero(walk.object) && !walk.ref.layer->style.locked) {
            ts_object_put_in_cell(ts_map_edit_object(edit, walk.ref), walk.object->template,
                                  walk.object->tile, &map->grid, cell);
            return TRUE;
        }
    }
    return FALSE;
}

/* A slope stays, as things stand on it in the same cell. */
static void clear_wall(TsMapEdit *edit, TsCell cell)
{
    const TsMap *map = ts_map_edit_base(edit);
    const TsLayer *walls = ts_layer_named(map, TS_LAYER_TILES, ts_kit_layer_name(TS_KIT_BLOCKS));
    if (!walls || !ts_layer_is_open(walls))
        return;
    const TsTile *tile = ts_map_tile(map, ts_cells_get(walls->cells, cell.x, cell.y));
    if (tile && ts_class_from_name(tile->class_name) == TS_CLASS_BLOCK &&
        !ts_element_find(tile->element, TS_TAG_OBJECTGROUP))
        ts_cells_set(ts_map_edit_cells(edit, walls->key), cell.x, cell.y, 0);
}

static gboolean looks_like(const TsMap *map, const TsObject *object, TsStampCell look)
{
    if (!look.tile)
        return !object->tile;
    return object->tile &&
           ts_map_gid_of(map, object->tile) == ts_transfer_known_gid(map, look.tile) &&
           object->tile->id == look.tile->id && (object->gid & TS_GID_FLAGS) == look.flags;
}

void ts_things_put(TsMapEdit *edit, TsKey layer, const TsCells *occupants, const TsStamp *stamp,
                   TsStampCell look, TsCell cell)
{
    const TsMap *map = ts_map_edit_base(edit);
    guint number = ts_cells_get(occupants, cell.x, cell.y);
    TsObjectRef there = {number ? ts_map_find_layer(map, layer) : NULL, number - 1};
    if (ts_kit_layer_for(look.tile) == TS_KIT_OBJECTS && *look.tile->class_name &&
        ts_class_from_name(look.tile->class_name) != TS_CLASS_BLOCK)
        clear_wall(edit, cell);
    if (there.layer && (is_hero(ts_object_of(there)) || looks_like(map, ts_object_of(there), look)))
        return;
    if (there.layer)
        ts_map_edit_remove_object(edit, there);
    if (!ts_things_is_hero(stamp) || !move_hero(edit, cell))
        ts_things_add(edit, layer, stamp, look, cell);
}

gboolean ts_things_may_add(TsToolbox *box)
{
    const TsLayer *layer = ts_things_layer(box, ts_tool_map(box));
    return !layer || ts_document_may_change(box->document, layer);
}

static TsPoint layer_offset(TsToolbox *box)
{
    const TsLayer *layer = ts_things_layer(box, ts_tool_map(box));
    return layer ? layer->style.offset : (TsPoint){0};
}

TsPoint ts_things_snap(TsToolbox *box, TsPoint picture, gboolean halves)
{
    return ts_tool_snap(box, picture, layer_offset(box), halves);
}

TsPoint ts_things_position(TsToolbox *box, TsPoint picture)
{
    return ts_grid_to_object(ts_tool_grid(box), ts_point_subtract(picture, layer_offset(box)));
}

void ts_things_commit(TsToolbox *box, TsMapEdit *edit, const TsElement *object)
{
    TsKey key = ts_element_key(object);
    if (ts_document_commit(box->document, edit, _("Add Object")))
        ts_select_keys(box->document, &key, 1, TS_SELECT_REPLACE);
}
