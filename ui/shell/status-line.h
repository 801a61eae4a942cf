/* The line under the canvas: how the tool works, what is under the pointer, and the zoom. */
#pragma once

#include "ui/commands/commands.h"

/* `problems` is the panel whose errors and warnings it counts. */
GtkWidget *ts_status_line_new(TsToolbox *toolbox, const TsCommands *commands, GtkWidget *problems);
/* May be NULL. */
void ts_status_line_set_canvas(GtkWidget *line, TsCanvas *canvas);
