/* The terrains of the map's tilesets, for the terrain brush. */
#pragma once

#include "ui/panel.h"

GtkWidget *ts_terrains_panel_new(TsToolbox *toolbox);
