/* The tabs and all round them: tools and palette on the left, layers and inspector on the right,
 * problems and the status line below. The panels give way while a level is played. */
#pragma once

#include "ui/commands/commands.h"

#define TS_TYPE_WORKSPACE (ts_workspace_get_type())
G_DECLARE_FINAL_TYPE(TsWorkspace, ts_workspace, TS, WORKSPACE, AdwBin)

/* `verdict_place` gets the verdict button of the map in front. */
GtkWidget *ts_workspace_new(AdwTabView *tabs, TsToolbox *toolbox, const TsCommands *commands,
                            AdwBin *verdict_place);
/* `tab` is the one in front if that has a map, else NULL. */
void ts_workspace_update(TsWorkspace *self, TsTab *tab);

GtkWidget *ts_workspace_palette(GtkWidget *workspace);
/* Shows the list of objects, with the keyboard in its search field. */
void ts_workspace_find_objects(GtkWidget *workspace);
