/* The box with handles round the selected objects, and what dragging those handles does. */
#pragma once

#include "editor/tools/tool.h"

/* Handles 0 to 7 go clockwise from the top left corner. */
enum { TS_NO_HANDLE = -1, TS_ROTATE_HANDLE = 8, TS_HANDLE_COUNT };

/* The handle under the pointer. */
int ts_frame_handle_at(TsToolbox *box);
void ts_frame_preview(TsToolbox *box);
/* Resizes or rotates the drag's objects, by its handle. */
void ts_frame_drag(TsToolbox *box, TsMapEdit *edit);
