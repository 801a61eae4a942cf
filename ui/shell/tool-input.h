/* Hands a canvas's pointer and keys to the toolbox, while that is pointed at `document`. */
#pragma once

#include "editor/tools/toolbox.h"
#include "ui/canvas/canvas.h"

/* The toolbox must outlive the canvas. */
void ts_tool_input_attach(TsCanvas *canvas, TsToolbox *toolbox, TsDocument *document);
/* Makes the tools' letters and digits work wherever the focus is, except in a text field.
 * The window owns the controller. */
GtkEventController *ts_tool_input_attach_keys(GtkWidget *window, TsToolbox *toolbox);
