/* The palette's labelled things, by group. */
#pragma once

#include "ui/panel.h"

GtkWidget *ts_kit_panel_new(TsToolbox *toolbox);
