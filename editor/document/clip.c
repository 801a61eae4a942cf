#include "editor/document/clip.h"

#include "editor/document/floating.h"
#include "editor/document/joining.h"
#include "editor/document/lattice.h"
#include "editor/document/layers.h"
#include "editor/document/object-edit.h"
#include "editor/document/region.h"
#include "editor/document/selection.h"
#include "editor/document/tileset-document.h"
#include "editor/document/transfer.h"
#include "game/format/read.h"
#include "game/format/write.h"

#include <glib/gi18n.h>

/* Nothing is under it, so every path from it is written out in full. */
#define NOWHERE ":/clipboard"

/* A snapshot costs nothing to keep, so a clip only says which part of one it is. */
struct TsClip {
    TsMap *map;
    TsCells *mask; /* NULL when there are only objects */
    GPtrArray *layers;
    GArray *objects;
    TsRect bounds;
    TsKey current_layer; /* when it was copied */
};

typedef struct {
    TsDocument *document;
    const TsClip *clip;
    TsMapEdit *edit;
    TsTransfer *transfer;
    TsFloating *floating;
    TsCell from, to;
} Paste;

static void clear_clip(gpointer data)
{
    TsClip *clip = data;
    ts_map_unref(clip->map);
    g_clear_pointer(&clip->mask, ts_cells_free);
    g_ptr_array_unref(clip->layers);
    g_array_unref(clip->objects);
}

TsClip *ts_clip_ref(const TsClip *clip)
{
    return g_rc_box_acquire((TsClip *)clip);
}

void ts_clip_unref(TsClip *clip)
{
    g_rc_box_release_full(clip, clear_clip);
}

static TsRect cells_of_objects(const TsMap *map, const GArray *objects)
{
    TsRect bounds = {0};
    for (guint i = 0; i < objects->len; i++) {
        TsCell cell = ts_object_centre_cell(map, ts_object_ref_at(objects, i));
        bounds = ts_rect_union(bounds, ts_rect_between(cell, cell));
    }
    return bounds;
}

static gboolean has_tiles_in(const TsLayer *layer, const TsCells *mask)
{
    g_autoptr(TsCells) cells = ts_region_within(layer->cells, mask);
    return !ts_rect_is_empty(ts_cells_bounds(cells));
}

/* Takes over all but the map. */
static TsClip *clip_new(const TsMap *map, TsCells *mask, GPtrArray *layers, GArray *objects)
{
    TsClip *clip = g_rc_box_new0(TsClip);
    *clip = (TsClip){ts_map_ref(map), mask, layers, objects};
    clip->bounds = mask ? ts_cells_bounds(mask) : cells_of_objects(map, objects);
    for (guint i = layers->len; i-- > 0;) {
        if (!has_tiles_in(layers->pdata[i], mask))
            g_ptr_array_remove_index(layers, i);
    }
    return clip;
}

TsClip *ts_clip_copy(TsDocument *document)
{
    if (ts_selection_is_empty(document))
        return NULL;
    const TsCells *mask = ts_selection_cells(document);
    GArray *objects = mask ? ts_selection_contents(document)
                           : g_array_copy((GArray *)ts_selection_objects(document));
    TsClip *clip = clip_new(document->map, mask ? ts_cells_copy(mask) : NULL,
                            ts_selection_layers(document), objects);
    clip->current_layer = document->layer;
    return clip;
}

static gboolean is_only_of_its_kind(const TsClip *clip, const TsLayer *layer)
{
    if (layer->kind == TS_LAYER_TILES)
        return clip->layers->len == 1;
    return ts_object_ref_at(clip->objects, 0).layer ==
           ts_object_ref_at(clip->objects, clip->objects->len - 1).layer;
}

/* The same layer, or one of its name. A lone layer goes to the current one if the designer has
 * picked that since, or if there is no other. */
static const TsLayer *existing_target(const Paste *paste, const TsLayer *source)
{
    const TsMap *map = paste->document->map;
    const TsLayer *current = ts_document_layer(paste->document);
    const TsLayer *same = ts_map_find_layer(map, source->key);
    if (!same)
        same = ts_layer_named(map, source->kind, source->name);
    if (!current || current->kind != source->kind || !is_only_of_its_kind(paste->clip, source))
        return same;
    gboolean was_picked =
        paste->document->layer_is_chosen && current->key != paste->clip->current_layer;
    return !same || was_picked ? current : same;
}

/* 0 for a layer that may not be changed. `*target` is NULL for a new one. */
static TsKey target_layer(const Paste *paste, const TsLayer *source, const TsLayer **target)
{
    *target = existing_target(paste, source);
    if (*target)
        return ts_document_may_change(paste->document, *target) ? (*target)->key : 0;
    return ts_map_edit_insert_layer(paste->edit, 0, G_MAXUINT,
                                    ts_map_edit_new_layer(paste->edit, source->kind, source->name));
}

static void paste_tiles(const Paste *paste, const TsLayer *source)
{
    const TsLayer *target;
    TsKey key = target_layer(paste, source, &target);
    if (!key)
        return;
    g_autoptr(TsCells) taken = ts_region_within(source->cells, paste->clip->mask);
    g_autoptr(TsCells) local = ts_transfer_cells(paste->transfer, paste->clip->map, taken);
    ts_floating_add_layer(
        paste->floating, key, target ? ts_cells_copy(target->cells) : ts_cells_new(),
        ts_region_shift(local, &paste->document->map->grid, paste->from, paste->to));
}

/* By way of its cell, so that it keeps its place among the tiles on a grid of another size. */
static void place_object(const Paste *paste, TsElement *copy, TsObjectRef ref,
                         const TsLayer *target)
{
    const TsGrid *from_grid = &paste->clip->map->grid, *grid = &paste->document->map->grid;
    const TsObject *object = ts_object_of(ref);
    TsCell cell = ts_object_centre_cell(paste->clip->map, ref);
    TsCell landing = ts_cell_shift(grid, cell, paste->from, paste->to);
    TsPoint at = ts_grid_to_picture(from_grid, (TsPoint){object->x, object->y});
    at = ts_point_subtract(ts_point_add(at, ref.layer->style.offset),
                           ts_grid_cell_centre(from_grid, cell));
    at = ts_point_subtract(ts_point_add(at, ts_grid_cell_centre(grid, landing)),
                           target ? target->style.offset : (TsPoint){0});
    ts_object_set_position(copy, ts_grid_to_object(grid, at));
}

static GHashTable *ids_in_use(const TsMap *map)
{
    GHashTable *ids = g_hash_table_new(NULL, NULL);
    for (TsObjectWalk walk = {map}; ts_object_walk(&walk);)
        g_hash_table_add(ids, GUINT_TO_POINTER(walk.object->id));
    return ids;
}

static void paste_objects(const Paste *paste)
{
    const TsClip *clip = paste->clip;
    const TsMap *map = paste->document->map;
    gboolean is_home = ts_element_key(map->root) == ts_element_key(clip->map->root);
    g_autoptr(GHashTable) used = is_home && clip->objects->len ? ids_in_use(map) : NULL;
    g_autoptr(GHashTable) ids = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) copies = g_ptr_array_new();
    const TsLayer *target = NULL;
    TsKey key = 0;
    for (guint i = 0; i < clip->objects->len; i++) {
        TsObjectRef ref = ts_object_ref_at(clip->objects, i);
        const TsObject *object = ts_object_of(ref);
        if (i == 0 || ref.layer != ts_object_ref_at(clip->objects, i - 1).layer)
            key = target_layer(paste, ref.layer, &target);
        if (!key)
            continue;
        TsElement *copy = ts_transfer_object(paste->transfer, key, object->element, object->tile,
                                             clip->map->folder);
        /* What was cut gets its id back, so that links to it from outside the piece hold. */
        if (used && object->id && object->id < ts_element_get_id(map->root, "nextobjectid") &&
            g_hash_table_add(used, GUINT_TO_POINTER(object->id)))
            ts_element_set_int(copy, "id", object->id);
        place_object(paste, copy, ref, target);
        ts_note_new_id(ids, object->id, copy);
        g_ptr_array_add(copies, copy);
        ts_floating_add_object(paste->floating, ts_element_key(copy));
    }
    for (guint i = 0; i < copies->len; i++)
        ts_relink(copies->pdata[i], ids, is_home);
}

static void paste_moved(TsDocument *document, const TsClip *clip, TsCell from, TsCell to)
{
    TsMapEdit *edit = ts_map_edit_begin(document->map);
    g_autoptr(TsTransfer) transfer = ts_transfer_new(edit);
    TsCells *mask = clip->mask ? ts_region_shift(clip->mask, &document->map->grid, from, to) : NULL;
    Paste paste = {document, clip, edit, transfer, ts_floating_new(mask), from, to};
    for (guint i = 0; i < clip->layers->len; i++)
        paste_tiles(&paste, clip->layers->pdata[i]);
    paste_objects(&paste);
    ts_floating_put_down(paste.floating, document, edit, _("Paste"));
}

/* The clip's map may reach tiles of a grown tileset that this map has no gids for yet. */
static void make_room(TsDocument *document, const TsMap *source)
{
    for (guint i = 0; i < source->tileset_count; i++) {
        const TsMapTileset *entry = &source->tilesets[i];
        const TsTileset *tileset = entry->tileset;
        guint count = tileset->tile_count;
        while (count &&
               ts_map_tileset_of(source, entry->first_gid + tileset->tiles[count - 1].id) != entry)
            count--;
        if (count)
            ts_tilesets_make_room(document, &tileset->tiles[count - 1]);
    }
}

void ts_clip_paste(TsDocument *document, const TsClip *clip, const TsCell *centre)
{
    make_room(document, clip->map);
    TsCell middle = {clip->bounds.x + clip->bounds.width / 2,
                     clip->bounds.y + clip->bounds.height / 2};
    paste_moved(document, clip, middle, centre ? *centre : middle);
}

GBytes *ts_clip_to_tmx(const TsClip *clip)
{
    TsGrid grid = clip->map->grid;
    TsCell corner = {clip->bounds.x, clip->bounds.y};
    if (ts_grid_is_staggered(&grid))
        corner = (TsCell){corner.x & ~1, corner.y & ~1};
    grid.infinite = FALSE;
    grid.width = clip->bounds.x + clip->bounds.width - corner.x;
    grid.height = clip->bounds.y + clip->bounds.height - corner.y;
    g_autoptr(TsElement) root = ts_map_root_new(&grid);
    g_autoptr(TsMap) empty = ts_map_new(root, NOWHERE, clip->map->library);
    g_autoptr(TsDocument) document = ts_document_new(empty);
    ts_join_set_enabled(document, FALSE);
    paste_moved(document, clip, corner, (TsCell){0, 0});
    return ts_write_bytes(document->map->root, TS_FORMAT_XML, NULL);
}

TsClip *ts_clip_from_tmx(GBytes *tmx, GError **error)
{
    g_autoptr(TsElement) root =
        ts_read_bytes(tmx, _("clipboard"), &(TsReadOptions){TS_TAG_MAP}, error);
    if (!root)
        return NULL;
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autoptr(TsMap) map = ts_map_new(root, NOWHERE, library);
    GPtrArray *layers = g_ptr_array_new();
    for (guint i = 0; i < map->layer_count; i++) {
        if (map->layers[i].cells)
            g_ptr_array_add(layers, (gpointer)&map->layers[i]);
    }
    TsCells *mask = layers->len ? ts_cells_new() : NULL;
    for (guint i = 0; map->grid.infinite && i < layers->len; i++)
        ts_region_paint(mask, ((const TsLayer *)layers->pdata[i])->cells, 1);
    if (mask && !map->grid.infinite)
        ts_cells_fill(mask, ts_map_bounds(map), 1);
    return clip_new(map, mask, layers, ts_objects_search(map, "", G_MAXUINT));
}
