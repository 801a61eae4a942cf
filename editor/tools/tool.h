/* What a tool is, and what it may use of the toolbox. For this folder only. */
#pragma once

#include "editor/document/links.h"
#include "editor/document/object-edit.h"
#include "editor/document/selection.h"
#include "editor/tools/toolbox.h"

/* The toolbox makes each drag one gesture of the document. Only `press` and `preview` are needed.
 */
typedef struct {
    /* Returns whether a drag begins; if so, `drag` is called at once. */
    gboolean (*press)(TsToolbox *box);
    void (*drag)(TsToolbox *box);
    void (*release)(TsToolbox *box);
    gboolean (*key)(TsToolbox *box, guint key, TsModifiers modifiers);
    void (*preview)(TsToolbox *box);
    gboolean shows_without_pointer;
} TsTool;

extern const TsTool ts_brush_tool, ts_terrain_tool, ts_fill_tool, ts_shape_tool, ts_eraser_tool,
    ts_area_tool, ts_object_tool, ts_points_tool, ts_link_tool, ts_add_tool, ts_polygon_tool;

/* From a press to its release. */
typedef struct {
    TsMap *base; /* the snapshot at the press; NULL when there is no drag */
    TsPointer start;
    TsPoint last;       /* where the pointer was at the last call of `drag` */
    gboolean has_moved; /* by more than a shaky click does */
    gboolean is_by_keyboard, was_refused;
    gboolean is_in_tool; /* the tool is at work, and may change the stamp or layer */
    int mode;            /* this and the rest are the tool's to use, and start empty */
    int handle;
    TsCell cell;
    TsCells *visited;
    GArray *objects; /* of TsObjectRef into `base` */
} TsDrag;

enum { TS_STORED_STAMPS = 9 };

struct _TsToolbox {
    GObject parent_instance;
    TsDocument *document;
    TsToolId tool;
    gboolean options[TS_OPTION_COUNT];
    TsStamp *stamp, *stored[TS_STORED_STAMPS];
    TsTerrainSet *terrain;
    guint terrain_color;
    TsClip *clip;
    GRand *random;

    TsPointer pointer;
    gboolean has_pointer, is_pointer_by_keyboard;
    TsDrag drag;

    /* These last from click to click, until the tool or the document is changed. */
    gboolean has_anchor;
    TsPoint anchor;        /* where the last stroke ended, for lines with Shift */
    GArray *outline;       /* of TsPoint: the polygon being drawn */
    TsKey points_owner;    /* the object whose points are chosen */
    GArray *chosen_points; /* of gboolean */

    TsPreview preview;
    gboolean is_preview_stale, are_links_stale;
    TsLinkFinder *link_finder;
};

static inline const TsMap *ts_tool_map(TsToolbox *box)
{
    return ts_document_map(box->document);
}

static inline const TsGrid *ts_tool_grid(TsToolbox *box)
{
    return &ts_tool_map(box)->grid;
}

static inline gboolean ts_tool_holds(TsToolbox *box, TsModifiers modifier)
{
    return (box->pointer.modifiers & modifier) != 0;
}

static inline gboolean ts_tool_is_right(TsToolbox *box)
{
    return box->drag.base && box->drag.start.button == TS_MOUSE_RIGHT;
}

static inline gboolean ts_tool_paints_stamps(TsToolbox *box)
{
    return (box->tool <= TS_TOOL_ELLIPSE && box->tool != TS_TOOL_TERRAIN) ||
           box->tool == TS_TOOL_ADD_TILE;
}

/* pointer.c */
/* The current layer's offset. */
TsPoint ts_tool_offset(TsToolbox *box);
TsCell ts_tool_cell_at(TsToolbox *box, TsPoint picture);
TsCell ts_tool_cell(TsToolbox *box);
/* From the press to the pointer. */
TsRect ts_tool_dragged_rect(TsToolbox *box);
TsBox ts_tool_dragged_box(TsToolbox *box);
/* How far a fill or the wand may go: on an infinite map, its content and the chunk clicked. */
TsRect ts_tool_flood_bounds(TsToolbox *box, TsCell start);
/* How near a click must come to a line or handle, in the picture. */
double ts_tool_reach(TsToolbox *box);
gboolean ts_tool_is_near(TsToolbox *box, TsPoint point);
gboolean ts_tool_snaps(TsToolbox *box);
/* The nearest corner of a cell, or with `halves` its centre or the middle of a side too. */
TsPoint ts_snap(const TsGrid *grid, TsPoint picture, gboolean halves);
/* Likewise, if snapping is on, for a layer with that offset. */
TsPoint ts_tool_snap(TsToolbox *box, TsPoint picture, TsPoint offset, gboolean halves);
/* What Shift and Ctrl meant at the press. */
TsSelectMode ts_tool_select_mode(TsToolbox *box);
TsObjectRef ts_tool_object(TsToolbox *box);

/* preview.c */
void ts_preview_build(TsToolbox *box);
void ts_preview_mark(TsToolbox *box, TsMarkKind kind, const TsPoint *points, guint count);
void ts_preview_box(TsToolbox *box, TsMarkKind kind, TsBox picture);
void ts_preview_cells(TsToolbox *box, TsMarkKind kind, TsRect cells);
void ts_preview_object(TsToolbox *box, TsMarkKind kind, TsObjectRef object);
void ts_preview_stamp(TsToolbox *box, TsCell at);

/* toolbox.c */
const TsTool *ts_toolbox_implementation(TsToolbox *box);
void ts_toolbox_touch_preview(TsToolbox *box);
/* Ends a drag as its release would, or takes it back. */
void ts_toolbox_end_drag(TsToolbox *box, gboolean keep);

/* keys.c; FALSE for a key that is no arrow. */
gboolean ts_key_direction(guint key, TsCell *direction);

/* picking.c */
/* Whether the map is laid out as the kit expects, and the designer has not singled out a layer:
 * then tools find the layer that is meant by themselves. */
gboolean ts_tool_has_kit_layers(TsToolbox *box);
/* The layer whose tiles in `rect` are meant, made the current one; with a notice if there is none.
 */
const TsLayer *ts_tool_layer_at(TsToolbox *box, TsRect rect);
/* A new stamp of those tiles, or NULL. `mask` may be NULL. */
TsStamp *ts_tool_capture(TsToolbox *box, TsRect rect, const TsCells *mask);
/* The right button of the tools that paint: takes what was clicked or dragged over as the stamp. */
void ts_tool_pick(TsToolbox *box);
