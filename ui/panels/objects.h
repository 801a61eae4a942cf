/* Searches the map's objects. Choosing one selects it and scrolls the canvas to it. */
#pragma once

#include "ui/canvas/canvas.h"
#include "ui/panel.h"

GtkWidget *ts_objects_panel_new(TsToolbox *toolbox);
/* May be NULL. The caller keeps it alive. */
void ts_objects_panel_set_canvas(GtkWidget *panel, TsCanvas *canvas);
/* Puts the keyboard in the search field. */
void ts_objects_panel_search(GtkWidget *panel);
