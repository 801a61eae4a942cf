/* What there is to paint with: the kit, each of the map's tilesets, terrains and templates. It
 * turns to wherever the brush's tile is. */
#pragma once

#include "ui/panel.h"

GtkWidget *ts_palette_panel_new(TsToolbox *toolbox);
/* Shows the next page, or for -1 the one before. */
void ts_palette_panel_step(GtkWidget *panel, int step);
/* The tileset on show, else that of the brush; NULL if the map has neither. */
const TsMapTileset *ts_palette_panel_tileset(GtkWidget *panel);
