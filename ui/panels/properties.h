/* The inspector, under a switch between the map, the layer, the brush's tile and the selected
 * objects. It follows what the designer last chose. */
#pragma once

#include "ui/panel.h"

GtkWidget *ts_properties_panel_new(TsToolbox *toolbox);
