#include "ui/commands/commands.h"
#include "ui/dialogs.h"

static void list_commands(const TsContext *context)
{
    ts_command_list_show(context->window);
}

static void show_shortcuts(const TsContext *context)
{
    ts_shortcuts_show(context->window);
}

static void about(const TsContext *context)
{
    ts_dialog_about(GTK_WIDGET(context->window));
}

const TsCommand ts_help_commands[] = {
    {"commands", N_("Find a Command…"), "<Control><Shift>p", TS_NEEDS_NOTHING, list_commands},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question|F1", TS_NEEDS_NOTHING,
     show_shortcuts},
    {"about", N_("About Tilestep"), NULL, TS_NEEDS_NOTHING, about},
    {NULL},
};
