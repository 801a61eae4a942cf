/* Which layer the designer means, and taking stamps from the map. */
#include "editor/document/joining.h"
#include "editor/document/kit.h"
#include "editor/document/region.h"
#include "editor/tools/tool.h"

#include <glib/gi18n.h>

enum { MAX_STAMP_CELLS = 1 << 22 };

gboolean ts_tool_has_kit_layers(TsToolbox *box)
{
    const TsMap *map = ts_tool_map(box);
    const TsLayer *layer = ts_document_layer(box->document);
    if (!layer || ts_document_layer_is_chosen(box->document) ||
        ts_kit_layer_of(layer) == TS_KIT_NO_LAYER)
        return FALSE;
    /* A map that was only given a hero or some coins from the kit lists its own tiles first. */
    return map->tileset_count && ts_kit_relative_path(map->tilesets[0].tileset->path);
}

static gboolean has_tiles(const TsLayer *layer, TsRect rect)
{
    if (!layer || !layer->cells)
        return FALSE;
    if (rect.width == 1 && rect.height == 1)
        return ts_cells_get(layer->cells, rect.x, rect.y) != 0;
    g_autoptr(TsCells) inside = ts_cells_new();
    ts_region_overlay(inside, layer->cells, rect);
    return !ts_rect_is_empty(ts_cells_bounds(inside));
}

static const TsLayer *top_layer(const TsMap *map, TsRect rect)
{
    for (guint i = map->layer_count; i-- > 0;) {
        if (map->layers[i].style.visible && has_tiles(&map->layers[i], rect))
            return &map->layers[i];
    }
    return NULL;
}

const TsLayer *ts_tool_layer_at(TsToolbox *box, TsRect rect)
{
    const TsLayer *current = ts_document_layer(box->document);
    gboolean holds_tiles = current && current->cells;
    const TsLayer *top =
        !holds_tiles || ts_tool_has_kit_layers(box) ? top_layer(ts_tool_map(box), rect) : NULL;
    if (top)
        ts_document_follow_layer(box->document, top->key);
    else if (!holds_tiles)
        ts_document_notice(box->document, _("Select a tile layer first"));
    if (top)
        return top;
    return holds_tiles ? current : NULL;
}

TsStamp *ts_tool_capture(TsToolbox *box, TsRect rect, const TsCells *mask)
{
    rect = ts_rect_intersection(rect, ts_map_bounds(ts_tool_map(box)));
    if ((gint64)rect.width * rect.height > MAX_STAMP_CELLS) {
        ts_document_notice(box->document,
                           _("A stamp holds at most %d cells: copy and paste instead"),
                           MAX_STAMP_CELLS);
        return NULL;
    }
    const TsLayer *layer = ts_tool_layer_at(box, rect);
    return layer ? ts_stamp_capture(ts_tool_map(box), layer, rect, mask) : NULL;
}

/* Shapes are see-through, so they are picked only while working on objects. */
static TsStamp *pick_object(TsToolbox *box)
{
    const TsLayer *current = ts_document_layer(box->document);
    TsObjectRef ref = ts_tool_object(box);
    if (!ref.layer)
        return NULL;
    const TsObject *object = ts_object_of(ref);
    gboolean is_meant = current->kind == TS_LAYER_OBJECTS ||
                        ts_kit_layer_for(object->tile) == TS_KIT_OBJECTS ||
                        (object->tile && !ts_document_layer_is_chosen(box->document));
    return is_meant ? ts_stamp_new_object(ts_tool_map(box), object) : NULL;
}

/* What is seen there, unless the designer has chosen a layer that has a tile there. */
static TsStamp *pick_tile(TsToolbox *box, TsRect rect)
{
    const TsMap *map = ts_tool_map(box);
    const TsLayer *current = ts_document_layer(box->document);
    gboolean stays = ts_document_layer_is_chosen(box->document) && current && current->cells;
    const TsLayer *layer = stays && has_tiles(current, rect) ? current : top_layer(map, rect);
    if (!layer)
        return NULL;
    TsGid gid = ts_cells_get(layer->cells, rect.x, rect.y);
    const TsTile *tile = ts_map_tile(map, gid);
    if (!tile)
        return NULL;
    if (!stays && !layer->style.locked)
        ts_document_follow_layer(box->document, layer->key);
    return ts_stamp_new_flipped(box->options[TS_OPTION_JOIN] ? ts_join_labelled_tile(tile) : tile,
                                gid);
}

void ts_tool_pick(TsToolbox *box)
{
    TsRect rect = ts_tool_dragged_rect(box);
    g_autoptr(TsStamp) stamp = NULL;
    if (rect.width > 1 || rect.height > 1) {
        stamp = ts_tool_capture(box, rect, NULL);
    } else if (ts_tool_holds(box, TS_CONTROL)) {
        const TsLayer *layer = top_layer(ts_tool_map(box), rect);
        ts_document_set_layer(box->document, layer ? layer->key : 0);
    } else {
        stamp = pick_object(box);
        stamp = stamp ? stamp : pick_tile(box, rect);
    }
    if (stamp)
        ts_toolbox_set_stamp(box, stamp);
}
