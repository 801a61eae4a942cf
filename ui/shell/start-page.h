/* What the window shows with no map open: new levels, recovered work, recent maps and samples. */
#pragma once

#include <gtk/gtk.h>

GtkWidget *ts_start_page_new(void);
