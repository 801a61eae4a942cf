#include "editor/document/joining.h"

#include "editor/document/tileset-document.h"
#include "editor/document/transfer.h"
#include "editor/tools/palette.h"
#include "editor/tools/tool.h"

#include <math.h>

#define STAMP_OF_DOCUMENT "tilestep-stamp"

/* On screen, how far the pointer may slip during a click. */
static const double SLIP = 3;

G_DEFINE_FINAL_TYPE(TsToolbox, ts_toolbox, G_TYPE_OBJECT)

static void forget_drag(TsToolbox *self)
{
    g_clear_pointer(&self->drag.base, ts_map_unref);
    g_clear_pointer(&self->drag.visited, ts_cells_free);
    g_clear_pointer(&self->drag.objects, g_array_unref);
    self->drag = (TsDrag){0};
}

static void ts_toolbox_finalize(GObject *object)
{
    TsToolbox *self = TS_TOOLBOX(object);
    if (self->drag.base)
        ts_document_end_gesture(self->document);
    forget_drag(self);
    g_clear_object(&self->document);
    g_clear_pointer(&self->stamp, ts_stamp_unref);
    for (guint i = 0; i < TS_STORED_STAMPS; i++)
        g_clear_pointer(&self->stored[i], ts_stamp_unref);
    g_clear_pointer(&self->terrain, ts_terrain_set_unref);
    g_clear_pointer(&self->clip, ts_clip_unref);
    ts_link_finder_free(self->link_finder);
    g_rand_free(self->random);
    GArray *arrays[] = {self->outline,       self->chosen_points,  self->preview.ghosts,
                        self->preview.marks, self->preview.points, self->preview.links};
    for (guint i = 0; i < G_N_ELEMENTS(arrays); i++)
        g_array_unref(arrays[i]);
    G_OBJECT_CLASS(ts_toolbox_parent_class)->finalize(object);
}

static void ts_toolbox_class_init(TsToolboxClass *class)
{
    static const char *const plain[] = {"changed", "preview-changed", "edit-text"};
    G_OBJECT_CLASS(class)->finalize = ts_toolbox_finalize;
    for (guint i = 0; i < G_N_ELEMENTS(plain); i++)
        g_signal_new(plain[i], TS_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                     0);
    g_signal_new("reveal", TS_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_DOUBLE, G_TYPE_DOUBLE);
}

static void ts_toolbox_init(TsToolbox *self)
{
    for (TsToolOption option = 0; option < TS_OPTION_COUNT; option++)
        self->options[option] = option != TS_OPTION_RANDOM;
    self->random = g_rand_new_with_seed(g_random_int());
    self->link_finder = ts_link_finder_new();
    self->outline = g_array_new(FALSE, FALSE, sizeof(TsPoint));
    self->chosen_points = g_array_new(FALSE, TRUE, sizeof(gboolean));
    self->preview = (TsPreview){g_array_new(FALSE, FALSE, sizeof(TsGhost)),
                                g_array_new(FALSE, FALSE, sizeof(TsMark)),
                                g_array_new(FALSE, FALSE, sizeof(TsPoint)),
                                g_array_new(FALSE, FALSE, sizeof(TsObjectLink)), "default"};
}

TsToolbox *ts_toolbox_new(void)
{
    return g_object_new(TS_TYPE_TOOLBOX, NULL);
}

void ts_toolbox_touch_preview(TsToolbox *box)
{
    box->is_preview_stale = TRUE;
    g_signal_emit_by_name(box, "preview-changed");
}

static void announce(TsToolbox *self)
{
    if (self->document) {
        ts_join_set_enabled(self->document, self->options[TS_OPTION_JOIN]);
        ts_selection_set_all_layers(self->document, self->options[TS_OPTION_ALL_LAYERS]);
    }
    g_signal_emit_by_name(self, "changed");
    ts_toolbox_touch_preview(self);
}

/* Undo and saving end the gesture from outside, and the drag with it. */
static gboolean is_dragging(TsToolbox *self)
{
    if (self->drag.base && ts_document_gesture_base(self->document) != self->drag.base)
        forget_drag(self);
    return self->drag.base != NULL;
}

void ts_toolbox_end_drag(TsToolbox *box, gboolean keep)
{
    if (!is_dragging(box))
        return;
    const TsTool *tool = ts_toolbox_implementation(box);
    box->drag.is_in_tool = TRUE;
    if (keep && tool->release)
        tool->release(box);
    forget_drag(box);
    if (keep)
        ts_document_end_gesture(box->document);
    else
        ts_document_cancel_gesture(box->document);
    ts_toolbox_touch_preview(box);
}

static void settle(TsToolbox *self)
{
    if (!self->drag.is_in_tool)
        ts_toolbox_end_drag(self, TRUE);
}

static void put_tool_down(TsToolbox *self)
{
    settle(self);
    self->has_anchor = FALSE;
    self->points_owner = 0;
    g_array_set_size(self->outline, 0);
}

static void hold_stamp(TsToolbox *self, const TsStamp *stamp)
{
    TsStamp *held = stamp ? ts_stamp_ref(stamp) : NULL;
    g_clear_pointer(&self->stamp, ts_stamp_unref);
    self->stamp = held;
    if (stamp && self->document)
        g_object_set_data_full(G_OBJECT(self->document), STAMP_OF_DOCUMENT, ts_stamp_ref(stamp),
                               (GDestroyNotify)ts_stamp_unref);
}

static TsStamp *first_stamp(const TsMap *map)
{
    g_autoptr(TsPalette) palette = ts_palette_new(map);
    if (palette->count && ts_map_gid_of(map, palette->items[0].tile))
        return ts_stamp_new_tile(palette->items[0].tile);
    for (guint i = 0; i < map->tileset_count; i++) {
        if (map->tilesets[i].tileset->tile_count)
            return ts_stamp_new_tile(&map->tilesets[i].tileset->tiles[0]);
    }
    return NULL;
}

/* The terrain in hand is a view of one reading of its tileset. */
static void follow_terrain(TsToolbox *self)
{
    const TsMap *map = ts_tool_map(self);
    for (guint i = 0; self->terrain && i < map->tileset_count; i++) {
        const TsTileset *tileset = map->tilesets[i].tileset;
        if (tileset == self->terrain->tileset ||
            !ts_tileset_is_same(tileset, self->terrain->tileset))
            continue;
        g_autoptr(GPtrArray) sets = ts_terrain_sets(tileset);
        for (guint s = 0; s < sets->len; s++) {
            const TsTerrainSet *set = sets->pdata[s];
            if (!g_str_equal(set->name, self->terrain->name))
                continue;
            ts_terrain_set_unref(self->terrain);
            self->terrain = ts_terrain_set_ref(set);
            self->terrain_color = MIN(self->terrain_color, set->color_count);
            return;
        }
    }
}

static void on_layer_changed(TsToolbox *self)
{
    /* What a drag may paint was settled for the layer that it began on. */
    if (self->drag.base && ts_document_layer_is_chosen(self->document))
        settle(self);
    ts_toolbox_touch_preview(self);
}

static void on_document_changed(TsToolbox *self)
{
    self->are_links_stale = TRUE;
    if (!self->drag.base)
        follow_terrain(self);
    ts_toolbox_touch_preview(self);
}

void ts_toolbox_set_document(TsToolbox *self, TsDocument *document)
{
    static const char *const followed[] = {"changed", "selection-changed"};
    if (document == self->document)
        return;
    put_tool_down(self);
    if (self->document)
        g_signal_handlers_disconnect_by_data(self->document, self);
    g_set_object(&self->document, document);
    ts_link_finder_free(self->link_finder);
    self->link_finder = ts_link_finder_new();
    self->are_links_stale = TRUE;
    self->has_pointer = FALSE;
    if (document) {
        for (guint i = 0; i < G_N_ELEMENTS(followed); i++)
            g_signal_connect_object(document, followed[i], G_CALLBACK(on_document_changed), self,
                                    G_CONNECT_SWAPPED);
        g_signal_connect_object(document, "layer-changed", G_CALLBACK(on_layer_changed), self,
                                G_CONNECT_SWAPPED);
        const TsStamp *last = g_object_get_data(G_OBJECT(document), STAMP_OF_DOCUMENT);
        g_autoptr(TsStamp) stamp = last ? ts_stamp_ref(last) : first_stamp(ts_tool_map(self));
        hold_stamp(self, stamp);
    }
    announce(self);
}

TsDocument *ts_toolbox_document(TsToolbox *self)
{
    return self->document;
}

TsToolId ts_toolbox_tool(TsToolbox *self)
{
    return self->tool;
}

void ts_toolbox_set_tool(TsToolbox *self, TsToolId tool)
{
    if (tool == self->tool)
        return;
    put_tool_down(self);
    self->tool = tool;
    announce(self);
}

gboolean ts_toolbox_option(TsToolbox *self, TsToolOption option)
{
    return self->options[option];
}

void ts_toolbox_set_option(TsToolbox *self, TsToolOption option, gboolean on)
{
    if (self->options[option] == !!on)
        return;
    self->options[option] = !!on;
    announce(self);
}

const TsStamp *ts_toolbox_stamp(TsToolbox *self)
{
    return self->stamp;
}

void ts_toolbox_set_stamp(TsToolbox *self, const TsStamp *stamp)
{
    settle(self);
    hold_stamp(self, stamp);
    if (stamp && !ts_tool_paints_stamps(self))
        ts_toolbox_set_tool(self, TS_TOOL_BRUSH);
    announce(self);
}

void ts_toolbox_turn_stamp(TsToolbox *self, TsStampTurn turn)
{
    if (!self->stamp || !self->document)
        return;
    g_autoptr(TsStamp) turned = ts_stamp_turn(self->stamp, turn, ts_tool_grid(self));
    hold_stamp(self, turned);
    announce(self);
}

const TsTerrainSet *ts_toolbox_terrain(TsToolbox *self, guint *color)
{
    if (color)
        *color = self->terrain_color;
    return self->terrain;
}

void ts_toolbox_set_terrain(TsToolbox *self, const TsTerrainSet *set, guint color)
{
    settle(self);
    TsTerrainSet *held = set ? ts_terrain_set_ref(set) : NULL;
    g_clear_pointer(&self->terrain, ts_terrain_set_unref);
    self->terrain = held;
    self->terrain_color = set ? MIN(color, set->color_count) : 0;
    if (set)
        ts_toolbox_set_tool(self, TS_TOOL_TERRAIN);
    announce(self);
}

static void track(TsToolbox *self, const TsPointer *pointer)
{
    self->pointer = *pointer;
    self->pointer.zoom = pointer->zoom > 0 ? pointer->zoom : 1;
    self->has_pointer = TRUE;
    self->is_pointer_by_keyboard = FALSE;
}

static void drag_on(TsToolbox *self)
{
    const TsTool *tool = ts_toolbox_implementation(self);
    TsPoint way = ts_point_subtract(self->pointer.at, self->drag.start.at);
    self->drag.has_moved |= hypot(way.x, way.y) * self->pointer.zoom > SLIP;
    self->drag.is_in_tool = TRUE;
    if (tool->drag)
        tool->drag(self);
    self->drag.is_in_tool = FALSE;
    self->drag.last = self->pointer.at;
}

static void make_room_for_tiles(TsToolbox *self)
{
    const TsStamp *stamp = ts_tool_paints_stamps(self) ? self->stamp : NULL;
    const TsTerrainSet *set = self->tool == TS_TOOL_TERRAIN ? self->terrain : NULL;
    /* What was captured is in the map already. */
    for (int i = 0; stamp && !stamp->is_captured && i < stamp->width * stamp->height; i++) {
        if (stamp->cells[i].tile)
            ts_tilesets_make_room(self->document, stamp->cells[i].tile);
    }
    if (set && set->tile_count)
        ts_tilesets_make_room(self->document, &set->tileset->tiles[set->tileset->tile_count - 1]);
}

void ts_toolbox_press(TsToolbox *self, const TsPointer *pointer)
{
    if (!self->document || (pointer->button != TS_MOUSE_LEFT && pointer->button != TS_MOUSE_RIGHT))
        return;
    /* The other button calls a drag off. */
    gboolean cancels = is_dragging(self) && pointer->button != self->drag.start.button;
    ts_toolbox_end_drag(self, !cancels);
    track(self, pointer);
    if (cancels)
        return;
    if (pointer->button == TS_MOUSE_LEFT)
        make_room_for_tiles(self);
    ts_document_begin_gesture(self->document);
    self->drag = (TsDrag){ts_map_ref(ts_tool_map(self)), self->pointer, pointer->at};
    self->drag.is_in_tool = TRUE;
    gboolean begins = ts_toolbox_implementation(self)->press(self);
    if (begins) {
        drag_on(self);
    } else {
        forget_drag(self);
        ts_document_end_gesture(self->document);
    }
    ts_toolbox_touch_preview(self);
}

void ts_toolbox_move(TsToolbox *self, const TsPointer *pointer)
{
    if (!self->document)
        return;
    if (self->drag.is_by_keyboard)
        ts_toolbox_end_drag(self, TRUE);
    track(self, pointer);
    if (is_dragging(self))
        drag_on(self);
    ts_toolbox_touch_preview(self);
}

void ts_toolbox_release(TsToolbox *self, const TsPointer *pointer)
{
    if (!self->document || !is_dragging(self) || pointer->button != self->drag.start.button)
        return;
    if (pointer->at.x != self->pointer.at.x || pointer->at.y != self->pointer.at.y)
        ts_toolbox_move(self, pointer);
    ts_toolbox_end_drag(self, TRUE);
}

void ts_toolbox_leave(TsToolbox *self)
{
    if (self->drag.is_by_keyboard)
        ts_toolbox_end_drag(self, TRUE);
    self->has_pointer = is_dragging(self);
    ts_toolbox_touch_preview(self);
}

const TsPreview *ts_toolbox_preview(TsToolbox *self)
{
    is_dragging(self);
    if (self->is_preview_stale)
        ts_preview_build(self);
    self->is_preview_stale = FALSE;
    return &self->preview;
}

gboolean ts_toolbox_cell(TsToolbox *self, TsCell *cell)
{
    if (self->has_pointer)
        *cell = ts_tool_cell(self);
    return self->has_pointer;
}
