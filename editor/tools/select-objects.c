#include "editor/tools/frame.h"

#include <glib/gi18n.h>
#include <math.h>

typedef enum { BAND, MOVING, HANDLE } Mode;

static gboolean is_selected(TsToolbox *box, TsObjectRef ref)
{
    return ts_selection_has_object(box->document, ts_object_key(ts_object_of(ref)));
}

static void open_object(TsToolbox *box, TsObjectRef ref)
{
    ts_select_objects(box->document, &ref, 1, TS_SELECT_REPLACE);
    if (ts_object_has_points(ts_object_of(ref)))
        ts_toolbox_set_tool(box, TS_TOOL_EDIT_POINTS);
    else
        g_signal_emit_by_name(box, "edit-text");
}

static gboolean press(TsToolbox *box)
{
    TsObjectRef hit = ts_tool_object(box);
    const TsObject *object = hit.layer ? ts_object_of(hit) : NULL;
    if (object && box->pointer.clicks == 2 &&
        (ts_object_has_points(object) || object->shape == TS_SHAPE_TEXT)) {
        open_object(box, hit);
        return FALSE;
    }
    box->drag.handle = ts_frame_handle_at(box);
    box->drag.mode = box->drag.handle != TS_NO_HANDLE ? HANDLE : BAND;
    /* Alt drags the selection from anywhere; Shift draws a band from anywhere. */
    if (box->drag.mode == BAND && !ts_tool_holds(box, TS_SHIFT) &&
        (object || ts_tool_holds(box, TS_ALT)))
        box->drag.mode = MOVING;
    if (ts_tool_is_right(box) && object && !is_selected(box, hit))
        ts_select_objects(box->document, &hit, 1, TS_SELECT_REPLACE);
    return !ts_tool_is_right(box);
}

static TsObjectRef pressed_object(TsToolbox *box)
{
    return ts_objects_at(box->drag.base, box->drag.start.at, ts_tool_reach(box));
}

/* By whole cells, and on to the grid if the first object was off it. */
static TsPoint snapped_way(TsToolbox *box, TsPoint way)
{
    const TsGrid *grid = ts_tool_grid(box);
    TsPoint origin = ts_grid_cell_centre(grid, ts_grid_cell_at(grid, box->drag.start.at));
    TsCell landing = ts_grid_cell_at(grid, ts_point_add(origin, way));
    TsPoint whole = ts_point_subtract(ts_grid_cell_centre(grid, landing), origin);
    TsPoint anchor = ts_object_anchor(ts_object_of(ts_object_ref_at(box->drag.objects, 0)), grid);
    TsPoint half = ts_snap(grid, anchor, TRUE);
    if (ts_grid_is_staggered(grid) || ts_segment_distance(anchor, half, half) < 0.01)
        return whole;
    return ts_point_subtract(ts_snap(grid, ts_point_add(anchor, way), FALSE), anchor);
}

static void move(TsToolbox *box, TsMapEdit *edit)
{
    TsPoint way = ts_point_subtract(box->pointer.at, box->drag.start.at);
    way = ts_tool_snaps(box) ? snapped_way(box, way) : (TsPoint){round(way.x), round(way.y)};
    for (guint i = 0; i < box->drag.objects->len; i++) {
        TsObjectRef ref = ts_object_ref_at(box->drag.objects, i);
        ts_object_move(ts_map_edit_object(edit, ref), ts_object_of(ref), &box->drag.base->grid,
                       way);
    }
}

static void take_hold(TsToolbox *box)
{
    TsObjectRef hit = pressed_object(box);
    if (box->drag.mode == MOVING && hit.layer && !is_selected(box, hit) &&
        !(box->drag.start.modifiers & TS_ALT))
        ts_select_objects(box->document, &hit, 1, TS_SELECT_REPLACE);
    box->drag.objects = ts_objects_changeable(box->document);
}

static void drag(TsToolbox *box)
{
    if (box->drag.mode == BAND || !box->drag.has_moved)
        return;
    if (!box->drag.objects && ts_tool_map(box) == box->drag.base)
        take_hold(box);
    if (!box->drag.objects || box->drag.objects->len == 0)
        return;
    TsMapEdit *edit = ts_map_edit_begin(box->drag.base);
    const char *label = _("Move Objects");
    if (box->drag.mode == MOVING) {
        move(box, edit);
    } else {
        ts_frame_drag(box, edit);
        label = box->drag.handle == TS_ROTATE_HANDLE ? _("Rotate Objects") : _("Resize Objects");
    }
    ts_document_commit(box->document, edit, label);
}

static void select_in_band(TsToolbox *box)
{
    const TsMap *map = ts_tool_map(box);
    g_autoptr(GArray) keys = g_array_new(FALSE, FALSE, sizeof(TsKey));
    g_autoptr(GArray) near = g_array_new(FALSE, FALSE, sizeof(guint));
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        if (!layer->object_count || !ts_layer_is_open(layer))
            continue;
        TsPoint back = ts_point_subtract((TsPoint){0}, layer->style.offset);
        ts_layer_find_objects(layer, ts_box_moved(ts_tool_dragged_box(box), back),
                              g_array_set_size(near, 0));
        for (guint i = 0; i < near->len; i++) {
            const TsObject *object = ts_layer_object(layer, g_array_index(near, guint, i));
            TsKey key = ts_object_key(object);
            if (object->visible)
                g_array_append_val(keys, key);
        }
    }
    ts_select_keys(box->document, (const TsKey *)keys->data, keys->len, ts_tool_select_mode(box));
}

static void release(TsToolbox *box)
{
    if (box->drag.has_moved) {
        if (box->drag.mode == BAND)
            select_in_band(box);
        return;
    }
    TsObjectRef hit = ts_tool_object(box);
    TsSelectMode mode = TS_SELECT_REPLACE;
    if (ts_tool_select_mode(box) != TS_SELECT_REPLACE)
        mode = hit.layer && is_selected(box, hit) ? TS_SELECT_SUBTRACT : TS_SELECT_ADD;
    ts_select_objects(box->document, &hit, hit.layer != NULL, mode);
}

static void nudge(TsToolbox *box, TsCell step, gboolean by_cell)
{
    const TsGrid *grid = ts_tool_grid(box);
    TsPoint by = {step.x, step.y};
    if (by_cell)
        by = ts_point_subtract(ts_grid_cell_centre(grid, step),
                               ts_grid_cell_centre(grid, (TsCell){0}));
    ts_document_join_next(box->document, g_str_hash(G_STRLOC));
    ts_objects_move(box->document, by);
}

static gboolean key(TsToolbox *box, guint key, TsModifiers modifiers)
{
    static const guint stack_keys[] = {
        [TS_STACK_BOTTOM] = TS_KEY_END,
        [TS_STACK_LOWER] = TS_KEY_PAGE_DOWN,
        [TS_STACK_RAISE] = TS_KEY_PAGE_UP,
        [TS_STACK_TOP] = TS_KEY_HOME,
    };
    TsCell step;
    if (ts_selection_objects(box->document)->len == 0 || modifiers & ~TS_SHIFT)
        return FALSE;
    if (ts_key_direction(key, &step)) {
        nudge(box, step, modifiers != 0);
        return TRUE;
    }
    for (TsStacking stacking = 0; stacking < G_N_ELEMENTS(stack_keys); stacking++) {
        if (key == stack_keys[stacking]) {
            ts_objects_restack(box->document, stacking);
            return TRUE;
        }
    }
    return FALSE;
}

static void preview(TsToolbox *box)
{
    if (box->drag.base && box->drag.has_moved) {
        if (box->drag.mode == BAND)
            ts_preview_box(box, TS_MARK_AREA, ts_tool_dragged_box(box));
        box->preview.cursor = box->drag.mode == BAND ? "default" : "grabbing";
        return;
    }
    TsObjectRef hit = box->has_pointer ? ts_tool_object(box) : (TsObjectRef){0};
    ts_preview_object(box, TS_MARK_OUTLINE, hit);
    if (hit.layer)
        box->preview.cursor = "move";
    ts_frame_preview(box);
}

const TsTool ts_object_tool = {press, drag, release, key, preview, TRUE};
