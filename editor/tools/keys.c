/* The toolbox's keys and clipboard. */
#include "editor/tools/tool.h"

typedef gboolean (*KeyFunc)(TsToolbox *box, guint key, TsModifiers modifiers);

void ts_toolbox_set_clip(TsToolbox *self, const TsClip *clip)
{
    TsClip *held = clip ? ts_clip_ref(clip) : NULL;
    g_clear_pointer(&self->clip, ts_clip_unref);
    self->clip = held;
    g_signal_emit_by_name(self, "changed");
}

const TsClip *ts_toolbox_clip(TsToolbox *self)
{
    return self->clip;
}

void ts_toolbox_copy(TsToolbox *self)
{
    g_autoptr(TsClip) clip = self->document ? ts_clip_copy(self->document) : NULL;
    if (clip)
        ts_toolbox_set_clip(self, clip);
}

void ts_toolbox_cut(TsToolbox *self)
{
    ts_toolbox_end_drag(self, TRUE);
    ts_toolbox_copy(self);
    if (self->document)
        ts_selection_delete(self->document);
}

gboolean ts_toolbox_can_paste(TsToolbox *self)
{
    return self->document && self->clip;
}

void ts_toolbox_paste(TsToolbox *self, gboolean in_place)
{
    if (!ts_toolbox_can_paste(self))
        return;
    ts_toolbox_end_drag(self, TRUE);
    TsCell cell;
    gboolean is_aimed = !in_place && ts_toolbox_cell(self, &cell);
    ts_clip_paste(self->document, self->clip, is_aimed ? &cell : NULL);
    ts_toolbox_set_tool(self, ts_selection_cells(self->document) ? TS_TOOL_SELECT_AREA
                                                                 : TS_TOOL_SELECT_OBJECTS);
}

static gboolean is_about_objects(TsToolbox *box)
{
    const TsLayer *layer = ts_document_layer(box->document);
    return layer && layer->kind == TS_LAYER_OBJECTS;
}

/* Where two tools share a key, it gives the one for the current layer, and then the other. */
static gboolean take_tool(TsToolbox *box, guint key, TsModifiers modifiers)
{
    TsToolId best = TS_TOOL_COUNT;
    int best_score = -1;
    gboolean wants_objects = is_about_objects(box) || (key == 'S' && ts_tool_has_kit_layers(box));
    for (TsToolId tool = 0; tool < TS_TOOL_COUNT && !modifiers; tool++) {
        const TsToolInfo *info = ts_tool_info(tool);
        int score = tool == box->tool ? 0 : 1 + (info->is_for_objects == wants_objects);
        if ((guint)info->key == key && score > best_score) {
            best = tool;
            best_score = score;
        }
    }
    if (key == 'V' && !modifiers)
        best = TS_TOOL_ADD_TILE;
    if (best != TS_TOOL_COUNT)
        ts_toolbox_set_tool(box, best);
    return best != TS_TOOL_COUNT;
}

static gboolean turn(TsToolbox *box, guint key, TsModifiers modifiers)
{
    if (key < 'X' || key > 'Z' || modifiers & ~TS_SHIFT)
        return FALSE;
    if (ts_tool_paints_stamps(box)) {
        TsStampTurn quarter = modifiers ? TS_TURN_LEFT : TS_TURN_RIGHT;
        ts_toolbox_turn_stamp(box, key == 'Z' ? quarter : TS_TURN_FLIP_X + (key == 'Y'));
        return TRUE;
    }
    ts_toolbox_end_drag(box, TRUE);
    if (key != 'Z')
        ts_selection_flip(box->document, key == 'Y');
    else if (!ts_selection_cells(box->document))
        ts_objects_rotate(box->document, modifiers ? -90 : 90);
    return TRUE;
}

static TsStamp *stamp_to_store(TsToolbox *box)
{
    const TsCells *mask = ts_selection_cells(box->document);
    TsRect bounds = ts_selection_bounds(box->document);
    if (ts_tool_paints_stamps(box) || !mask)
        return box->stamp ? ts_stamp_ref(box->stamp) : NULL;
    return ts_tool_capture(box, bounds, mask);
}

static gboolean use_stored_stamp(TsToolbox *box, guint key, TsModifiers modifiers)
{
    if (key < '1' || key > '9' || modifiers & TS_ALT)
        return FALSE;
    TsStamp **slot = &box->stored[key - '1'];
    TsStamp *stamp = modifiers & TS_CONTROL ? stamp_to_store(box) : NULL;
    if (stamp) {
        g_clear_pointer(slot, ts_stamp_unref);
        *slot = stamp;
    } else if (*slot && !(modifiers & TS_CONTROL)) {
        ts_toolbox_set_stamp(box, *slot);
    }
    return TRUE;
}

static gboolean escape(TsToolbox *box)
{
    gboolean is_used = box->drag.base || !ts_selection_is_empty(box->document);
    if (box->drag.base)
        ts_toolbox_end_drag(box, FALSE);
    else
        ts_select_none(box->document);
    return is_used;
}

static void show_pointer(TsToolbox *box)
{
    const TsGrid *grid = ts_tool_grid(box);
    if (!box->has_pointer && box->pointer.zoom == 0)
        box->pointer = (TsPointer){
            ts_grid_cell_centre(grid, (TsCell){grid->width / 2, grid->height / 2}), .zoom = 1};
    box->has_pointer = TRUE;
    box->pointer = (TsPointer){box->pointer.at, 0, TS_MOUSE_LEFT, 1, box->pointer.zoom};
}

static void click(TsToolbox *box)
{
    show_pointer(box);
    TsPointer pointer = box->pointer;
    if (!box->drag.base)
        ts_toolbox_press(box, &pointer);
    ts_toolbox_end_drag(box, TRUE);
    box->is_pointer_by_keyboard = TRUE;
}

static gboolean command(TsToolbox *box, guint key, TsModifiers modifiers)
{
    if (modifiers)
        return FALSE;
    if (key == TS_KEY_ESCAPE)
        return escape(box);
    if (key == 'D') {
        ts_toolbox_set_option(box, TS_OPTION_RANDOM, !box->options[TS_OPTION_RANDOM]);
    } else if (key == TS_KEY_ENTER) {
        click(box);
    } else if (key == TS_KEY_DELETE && !ts_selection_is_empty(box->document)) {
        ts_toolbox_end_drag(box, TRUE);
        ts_selection_delete(box->document);
    } else {
        return FALSE;
    }
    return TRUE;
}

gboolean ts_key_direction(guint key, TsCell *direction)
{
    static const TsCell directions[] = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};
    if (key < TS_KEY_LEFT || key > TS_KEY_DOWN)
        return FALSE;
    *direction = directions[key - TS_KEY_LEFT];
    return TRUE;
}

static gboolean move_pointer(TsToolbox *box, guint key, TsModifiers modifiers)
{
    TsCell step;
    if (!ts_key_direction(key, &step) || modifiers & ~TS_SHIFT)
        return FALSE;
    if (!modifiers)
        ts_toolbox_end_drag(box, TRUE);
    show_pointer(box);
    TsPointer pointer = box->pointer;
    if (modifiers && !box->drag.base)
        ts_toolbox_press(box, &pointer);

    const TsGrid *grid = ts_tool_grid(box);
    TsCell cell = ts_tool_cell(box);
    cell = (TsCell){cell.x + step.x, cell.y + step.y};
    if (!grid->infinite)
        cell = (TsCell){CLAMP(cell.x, 0, grid->width - 1), CLAMP(cell.y, 0, grid->height - 1)};
    pointer.at = ts_point_add(ts_grid_cell_centre(grid, cell), ts_tool_offset(box));
    box->drag.is_by_keyboard = FALSE;
    ts_toolbox_move(box, &pointer);
    box->drag.is_by_keyboard = box->drag.base != NULL;
    box->drag.has_moved = box->drag.is_by_keyboard;
    box->is_pointer_by_keyboard = TRUE;
    g_signal_emit_by_name(box, "reveal", pointer.at.x, pointer.at.y);
    return TRUE;
}

gboolean ts_toolbox_key(TsToolbox *self, guint key, TsModifiers modifiers)
{
    static const KeyFunc handlers[] = {turn, use_stored_stamp, command, move_pointer, take_tool};
    if (!self->document)
        return FALSE;
    key = key < 0x80 ? (guint)g_ascii_toupper((char)key) : key;
    modifiers &= TS_SHIFT | TS_CONTROL | TS_ALT;
    const TsTool *tool = ts_toolbox_implementation(self);
    gboolean is_used = !self->drag.base && tool->key && tool->key(self, key, modifiers);
    for (guint i = 0; !is_used && i < G_N_ELEMENTS(handlers); i++)
        is_used = handlers[i](self, key, modifiers);
    if (is_used)
        ts_toolbox_touch_preview(self);
    return is_used;
}
