/* Draws the selection and the tool's preview over a canvas, and sets its cursor. */
#pragma once

#include "editor/tools/toolbox.h"
#include "ui/canvas/canvas.h"

/* The toolbox must outlive the canvas. */
void ts_tool_overlay_attach(TsCanvas *canvas, TsToolbox *toolbox, TsDocument *document);
