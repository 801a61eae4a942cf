/* The tree of layers, top first. A row is dragged to reorder it, or onto a group to put it in. */
#pragma once

#include "ui/commands/commands.h"

GtkWidget *ts_layers_panel_new(TsToolbox *toolbox, const TsCommands *commands);
