#include "editor/document/tile-edits.h"

#include "editor/document/object-edit.h"
#include "editor/document/properties.h"

#include <glib/gi18n.h>

/* Puts `child` in place of the tile's child with that tag; NULL just removes that one. */
typedef struct {
    TsTag tag;
    const TsElement *child;
} Swap;

static void swap_child(TsElement *tile, gpointer data)
{
    const Swap *swap = data;
    int index = ts_element_index_of(tile, ts_element_key(ts_element_ensure(tile, swap->tag)));
    if (swap->child)
        ts_element_replace(tile, index, ts_element_ref(swap->child));
    else
        ts_element_remove(tile, index);
}

void ts_tile_set_animation(TsDocument *document, TsKey tileset, guint32 tile_id,
                           const TsFrame *frames, guint count)
{
    g_autoptr(TsElement) animation = ts_element_new("animation");
    for (guint i = 0; i < count; i++) {
        TsElement *frame = ts_element_add(animation, TS_TAG_FRAME);
        ts_element_set_int(frame, "tileid", frames[i].tile_id);
        ts_element_set_int(frame, "duration", frames[i].duration_ms);
    }
    g_autofree char *topic = g_strdup_printf("%u frames", count);
    ts_owners_edit(document, (TsOwners){TS_OWNER_TILES, tileset, &tile_id, 1},
                   _("Change Animation"), topic, swap_child,
                   &(Swap){TS_TAG_ANIMATION, count ? animation : NULL});
}

static TsElement *shapes_layer(const TsTile *tile)
{
    const TsElement *shapes = ts_element_find(tile->element, TS_TAG_OBJECTGROUP);
    if (shapes)
        return ts_element_copy(shapes);
    TsElement *layer = ts_element_new("objectgroup");
    ts_element_set(layer, "draworder", "index");
    ts_element_set_int(layer, "id", 2);
    return layer;
}

TsMap *ts_tile_stage_new(const TsTile *tile, TsLibrary *library)
{
    const TsTileset *tileset = tile->tileset;
    TsGrid grid = {.width = tile->source.width,
                   .height = tile->source.height,
                   .tile_width = 1,
                   .tile_height = 1};
    g_autoptr(TsElement) root = ts_map_root_new(&grid);
    g_autoptr(TsMap) empty = ts_map_new(root, tileset->folder, library);
    TsMapEdit *edit = ts_map_edit_begin(empty);
    TsElement *picture = ts_map_edit_new_layer(edit, TS_LAYER_OBJECTS, _("Tile"));
    ts_element_set(picture, "locked", "1");
    TsKey key = ts_map_edit_insert_layer(edit, 0, 0, picture);
    TsElement *object = ts_element_add(ts_map_edit_layer(edit, key), TS_TAG_OBJECT);
    ts_element_set_int(object, "gid", ts_map_edit_use_tileset(edit, tileset) + tile->id);
    TsObject view = ts_object_read_full(object, NULL, tile);
    TsBox bounds = ts_object_bounds(&view, &grid);
    ts_object_set_position(object, (TsPoint){-bounds.left, -bounds.top});
    ts_map_edit_insert_layer(edit, 0, G_MAXUINT, shapes_layer(tile));
    return ts_map_edit_finish(edit);
}

static const TsElement *shapes_of(const TsMap *stage)
{
    const TsLayer *layer = &stage->layers[stage->layer_count - 1];
    return layer->object_count ? layer->element : NULL;
}

gboolean ts_tile_stage_matches(const TsMap *stage, const TsTile *tile)
{
    const TsElement *shapes = ts_element_find(tile->element, TS_TAG_OBJECTGROUP);
    return ts_element_equal(shapes_of(stage),
                            ts_element_find(shapes, TS_TAG_OBJECT) ? shapes : NULL);
}

void ts_tile_set_collision(TsDocument *document, TsKey tileset, guint32 tile_id, const TsMap *stage)
{
    ts_owners_edit(document, (TsOwners){TS_OWNER_TILES, tileset, &tile_id, 1},
                   _("Change Collision Shapes"), NULL, swap_child,
                   &(Swap){TS_TAG_OBJECTGROUP, shapes_of(stage)});
}
