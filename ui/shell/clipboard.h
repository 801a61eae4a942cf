/* Carries the toolbox's clipboard to and from the system's, as TMX, which Tiled uses too. */
#pragma once

#include "editor/tools/toolbox.h"

#include <gtk/gtk.h>

/* After a cut or a copy. */
void ts_clipboard_offer(GtkWidget *widget, TsToolbox *toolbox);
/* Pastes another program's map if that is the newest thing copied, else the toolbox's own. */
void ts_clipboard_paste(GtkWidget *widget, TsToolbox *toolbox, gboolean in_place);
