/* The buttons for the tools and the brush's options. */
#pragma once

#include "ui/commands/commands.h"

GtkWidget *ts_tools_panel_new(TsToolbox *toolbox, const TsCommands *commands);
