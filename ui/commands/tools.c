#include "ui/commands/command.h"
#include "ui/palette/palette.h"
#include "ui/shell/workspace.h"

static void take_up(const TsContext *context)
{
    ts_toolbox_set_tool(context->toolbox, context->arg);
}

static gboolean is_in_hand(const TsContext *context)
{
    return ts_toolbox_tool(context->toolbox) == (TsToolId)context->arg;
}

TsCommand ts_tool_command(TsToolId tool)
{
    const TsToolInfo *info = ts_tool_info(tool);
    return (TsCommand){info->name, info->label,         NULL,      TS_NEEDS_EDITOR, take_up,
                       tool,       TS_COMMAND_TOOL_KEY, is_in_hand};
}

static void turn(const TsContext *context)
{
    ts_toolbox_turn_stamp(context->toolbox, context->arg);
}

static gboolean has_option(const TsContext *context)
{
    return ts_toolbox_option(context->toolbox, context->arg);
}

static void toggle(const TsContext *context)
{
    ts_toolbox_set_option(context->toolbox, context->arg, !has_option(context));
}

static void step_palette(const TsContext *context)
{
    ts_palette_panel_step(ts_workspace_palette(ts_window_workspace(context->window)), context->arg);
}

const TsCommand ts_brush_commands[] = {
    {"flip-x", N_("Flip Horizontally"), "x", TS_NEEDS_STAMP, turn, TS_TURN_FLIP_X,
     TS_COMMAND_TOOL_KEY, .icon = "object-flip-horizontal"},
    {"flip-y", N_("Flip Vertically"), "y", TS_NEEDS_STAMP, turn, TS_TURN_FLIP_Y,
     TS_COMMAND_TOOL_KEY, .icon = "object-flip-vertical"},
    {"turn-right", N_("Rotate Right"), "z", TS_NEEDS_STAMP, turn, TS_TURN_RIGHT,
     TS_COMMAND_TOOL_KEY, .icon = "object-rotate-right"},
    {"turn-left", N_("Rotate Left"), "<Shift>z", TS_NEEDS_STAMP, turn, TS_TURN_LEFT,
     TS_COMMAND_TOOL_KEY, .icon = "object-rotate-left"},
    {"random", N_("Paint Random Tiles"), "d", TS_NEEDS_EDITOR, toggle, TS_OPTION_RANDOM,
     TS_COMMAND_TOOL_KEY | TS_COMMAND_NEW_SECTION, has_option},
    {"join", N_("Join Walls and Water Up"), NULL, TS_NEEDS_EDITOR, toggle, TS_OPTION_JOIN, 0,
     has_option},
    {"snap", N_("Snap Objects to the Grid"), NULL, TS_NEEDS_EDITOR, toggle, TS_OPTION_SNAP, 0,
     has_option},
    {"all-layers", N_("Select Areas on All Layers"), NULL, TS_NEEDS_EDITOR, toggle,
     TS_OPTION_ALL_LAYERS, 0, has_option},
    {"next-tileset", N_("Next Tileset"), "bracketright", TS_NEEDS_EDITOR, step_palette, 1,
     TS_COMMAND_NEW_SECTION},
    {"previous-tileset", N_("Previous Tileset"), "bracketleft", TS_NEEDS_EDITOR, step_palette, -1},
    {NULL},
};
