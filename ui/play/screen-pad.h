/* The on-screen pad, for mouse and touch: a stick and two buttons that act while they are held.
 * Each is a widget of its own, so that several fingers work at once. */
#pragma once

#include <gtk/gtk.h>

typedef void (*TsScreenPadFunc)(guint buttons, gpointer data);

/* `changed` gets all the TS_BUTTON bits that are held. */
GtkWidget *ts_screen_pad_new(TsScreenPadFunc changed, gpointer data);
