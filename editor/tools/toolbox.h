/* The tools, behind one interface that knows no toolkit. A window has one toolbox, pointed at the
 * document in front, so the brush, stored stamps and clipboard go from map to map. The canvas feeds
 * it the pointer and keys and draws its preview; panning and zooming are the canvas's own.
 *
 * Signals:
 *   changed          the tool, stamp, terrain or an option changed
 *   preview-changed  the preview, or the cell under the pointer, changed
 *   reveal (x, y)    the keyboard moved the pointer to this point of the picture: scroll to it
 *   edit-text        a text object was made or double-clicked, and is selected: offer its words */
#pragma once

#include "editor/document/clip.h"
#include "editor/document/terrain.h"
#include "editor/tools/preview.h"
#include "editor/tools/stamp.h"

typedef enum {
    TS_TOOL_BRUSH,
    TS_TOOL_TERRAIN,
    TS_TOOL_FILL,
    TS_TOOL_LINE,
    TS_TOOL_RECTANGLE,
    TS_TOOL_ELLIPSE,
    TS_TOOL_ERASER,
    TS_TOOL_SELECT_AREA,
    TS_TOOL_WAND,
    TS_TOOL_SAME_TILE,
    TS_TOOL_SELECT_OBJECTS,
    TS_TOOL_EDIT_POINTS,
    TS_TOOL_LINK,
    TS_TOOL_ADD_RECTANGLE,
    TS_TOOL_ADD_ELLIPSE,
    TS_TOOL_ADD_POINT,
    TS_TOOL_ADD_POLYGON,
    TS_TOOL_ADD_TEXT,
    TS_TOOL_ADD_TILE,
    TS_TOOL_COUNT,
} TsToolId;

typedef struct {
    const char *name;         /* "brush", "select-area"...: for actions and icons */
    const char *label, *hint; /* to be passed through gettext; the hint tells its gestures */
    char key;                 /* as a capital; 0 for none */
    gboolean is_for_objects;  /* where two share a key, the current layer's kind decides */
} TsToolInfo;

const TsToolInfo *ts_tool_info(TsToolId tool);

/* The values of these three are GDK's, so events pass straight through. */
typedef enum { TS_SHIFT = 1 << 0, TS_CONTROL = 1 << 2, TS_ALT = 1 << 3 } TsModifiers;
typedef enum { TS_MOUSE_NONE = 0, TS_MOUSE_LEFT = 1, TS_MOUSE_RIGHT = 3 } TsMouseButton;
enum {
    TS_KEY_BACKSPACE = 0xff08,
    TS_KEY_ENTER = 0xff0d,
    TS_KEY_ESCAPE = 0xff1b,
    TS_KEY_HOME = 0xff50,
    TS_KEY_LEFT,
    TS_KEY_UP,
    TS_KEY_RIGHT,
    TS_KEY_DOWN,
    TS_KEY_PAGE_UP,
    TS_KEY_PAGE_DOWN,
    TS_KEY_END,
    TS_KEY_DELETE = 0xffff,
};

typedef struct {
    TsPoint at; /* in the picture */
    TsModifiers modifiers;
    TsMouseButton button; /* that went down or up; not read for a move */
    int clicks;           /* 2 for the second press of a double click */
    double zoom;          /* screen pixels to a pixel of the picture; 0 counts as 1 */
} TsPointer;

typedef enum {
    TS_OPTION_RANDOM,     /* paint single tiles drawn from the stamp */
    TS_OPTION_JOIN,       /* the kit's walls, water and paths join up; on at first */
    TS_OPTION_SNAP,       /* objects keep to the grid, and Ctrl frees them; on at first */
    TS_OPTION_ALL_LAYERS, /* a selected area takes in every layer; on at first */
    TS_OPTION_COUNT,
} TsToolOption;

#define TS_TYPE_TOOLBOX (ts_toolbox_get_type())
G_DECLARE_FINAL_TYPE(TsToolbox, ts_toolbox, TS, TOOLBOX, GObject)

TsToolbox *ts_toolbox_new(void);
/* May be NULL. Each document gets back the stamp that it last had, at first its first block. */
void ts_toolbox_set_document(TsToolbox *self, TsDocument *document);
TsDocument *ts_toolbox_document(TsToolbox *self);

TsToolId ts_toolbox_tool(TsToolbox *self);
void ts_toolbox_set_tool(TsToolbox *self, TsToolId tool);
gboolean ts_toolbox_option(TsToolbox *self, TsToolOption option);
void ts_toolbox_set_option(TsToolbox *self, TsToolOption option, gboolean on);

/* May be NULL. Setting one takes up the brush, unless the tool in hand paints stamps. */
const TsStamp *ts_toolbox_stamp(TsToolbox *self);
void ts_toolbox_set_stamp(TsToolbox *self, const TsStamp *stamp);
void ts_toolbox_turn_stamp(TsToolbox *self, TsStampTurn turn);

/* May be NULL. Setting one takes up the terrain brush; colour 0 rubs terrain out. */
const TsTerrainSet *ts_toolbox_terrain(TsToolbox *self, guint *color);
void ts_toolbox_set_terrain(TsToolbox *self, const TsTerrainSet *set, guint color);

void ts_toolbox_press(TsToolbox *self, const TsPointer *pointer);
void ts_toolbox_move(TsToolbox *self, const TsPointer *pointer);
void ts_toolbox_release(TsToolbox *self, const TsPointer *pointer);
void ts_toolbox_leave(TsToolbox *self);

/* Returns whether it used the key. It takes the tools' letters; X, Y, Z and D; 1 to 9 and
 * Ctrl+1 to 9 for stored stamps; Delete and Escape; and the arrows, which nudge the selection or
 * else move the pointer a cell, where Enter clicks and Shift+arrows drag. */
gboolean ts_toolbox_key(TsToolbox *self, guint key, TsModifiers modifiers);

/* On the selection; see editor/document/clip.h. A paste lands under the pointer. */
void ts_toolbox_cut(TsToolbox *self);
void ts_toolbox_copy(TsToolbox *self);
/* What was last cut or copied, or NULL. */
const TsClip *ts_toolbox_clip(TsToolbox *self);
void ts_toolbox_set_clip(TsToolbox *self, const TsClip *clip);
gboolean ts_toolbox_can_paste(TsToolbox *self);
void ts_toolbox_paste(TsToolbox *self, gboolean in_place);

/* The toolbox's own; it lasts until the next call on the toolbox or change to the document. */
const TsPreview *ts_toolbox_preview(TsToolbox *self);
/* FALSE when the pointer is off the canvas. */
gboolean ts_toolbox_cell(TsToolbox *self, TsCell *cell);
