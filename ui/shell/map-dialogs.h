/* The forms for a new map, a map's size, and how it is stored. */
#pragma once

#include "ui/shell/window.h"

void ts_new_map_dialog_show(TsWindow *window);
void ts_resize_dialog_show(TsTab *tab);
void ts_storage_dialog_show(TsTab *tab);
