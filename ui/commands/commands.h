/* A window's commands, as actions with keys, and the widgets that are made from them. */
#pragma once

#include "ui/commands/command.h"

typedef struct TsCommands TsCommands;

typedef struct {
    TsCommand command;
    const char *group; /* its menu's title, not translated */
    gboolean works_while_typing;
    char *action;          /* "win.save" */
    char *accelerator;     /* the first of its keys, or NULL */
    char *keys_label;      /* "Ctrl+S", or "" */
    GSimpleAction *simple; /* NULL when another group has the action */
    TsWindow *window;
} TsCommandEntry;

TsCommands *ts_commands_new(TsWindow *window);
void ts_commands_free(TsCommands *commands);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsCommands, ts_commands_free)

TsCommands *ts_commands_of(TsWindow *window);
/* Turns each action on or off, and sets the toggles. */
void ts_commands_update(TsCommands *commands);

/* In the order of the menus. */
const TsCommandEntry *ts_commands_list(const TsCommands *commands, guint *count);
gboolean ts_command_is_enabled(const TsCommandEntry *entry);

/* A button with the command's icon, and its label and keys as a tooltip. */
GtkWidget *ts_commands_button_new(const TsCommands *commands, const char *name);
/* Gives the button one group's menu, or for NULL the main menu, when it is first opened. */
void ts_commands_attach_menu(const TsCommands *commands, GtkMenuButton *button, const char *group);

/* These two are windows of their own. */
void ts_command_list_show(TsWindow *window);
void ts_shortcuts_show(TsWindow *window);
