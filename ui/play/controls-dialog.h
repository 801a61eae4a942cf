/* The dialog in which keys are bound and volumes set. Changes take effect at once. */
#pragma once

#include <gtk/gtk.h>

void ts_controls_dialog_show(GtkWidget *parent);
