/* What a command is. The tables in this folder are the only list of them: the actions, the keys,
 * the menus, the buttons, the command list and the shortcuts window all come from there. */
#pragma once

#include "ui/shell/window.h"

#include <glib/gi18n.h>

/* What a command acts on. All but `window` and `toolbox` may be NULL, unless the command needs it.
 */
typedef struct {
    TsWindow *window;
    TsToolbox *toolbox;
    TsTab *tab;
    TsDocument *document;
    TsCanvas *canvas;
    const TsLayer *layer;
    int arg; /* the command's own */
} TsContext;

typedef enum {
    TS_NEEDS_NOTHING,
    TS_NEEDS_TAB,
    TS_NEEDS_MAP,
    TS_NEEDS_EDITOR, /* a map that is not being played; so do all that follow */
    TS_NEEDS_FILE,
    TS_NEEDS_UNDO,
    TS_NEEDS_REDO,
    TS_NEEDS_STAMP,
    TS_NEEDS_SELECTION,
    TS_NEEDS_OBJECTS,
    TS_NEEDS_LAYER,
    TS_NEEDS_GROUP,
    TS_NEEDS_MERGE,
} TsNeeds;

typedef enum {
    TS_COMMAND_NEW_SECTION = 1 << 0,
    TS_COMMAND_TOOL_KEY = 1 << 1, /* the toolbox reads its key, which is only shown here */
} TsCommandFlags;

typedef struct {
    const char *name;  /* of its action, after "win."; with no `run`, another group's whole name */
    const char *label; /* marked for translation */
    const char *keys;  /* as GtkShortcutTrigger spells them; the first is shown */
    TsNeeds needs;
    void (*run)(const TsContext *context);
    int arg;
    TsCommandFlags flags;
    gboolean (*is_on)(const TsContext *context); /* makes it a toggle */
    const char *icon;
} TsCommand;

/* Each of these ends with a NULL name. */
extern const TsCommand ts_file_commands[], ts_edit_commands[], ts_brush_commands[],
    ts_object_commands[], ts_layer_commands[], ts_map_commands[], ts_view_commands[],
    ts_play_commands[], ts_help_commands[];

/* The row for one of the toolbox's tools. */
TsCommand ts_tool_command(TsToolId tool);
