/* Gets cairo's pixels to GTK with no scaling. In a widget's snapshot function:
 *
 *     cairo_surface_t *surface = ts_screen_begin(screen, widget);
 *     ... draw every pixel ...
 *     ts_screen_present(screen, snapshot);
 */
#pragma once

#include <gtk/gtk.h>

typedef struct TsScreen TsScreen;

TsScreen *ts_screen_new(void);
void ts_screen_free(TsScreen *screen);

/* An ARGB32 surface of the widget's size in device pixels (at least 1 by 1), with no device scale.
 * The screen owns it, and it holds an old frame. */
cairo_surface_t *ts_screen_begin(TsScreen *screen, GtkWidget *widget);
void ts_screen_present(TsScreen *screen, GtkSnapshot *snapshot);

/* A new texture that refs an ARGB32 surface, which must not change afterwards. */
GdkTexture *ts_texture_new_for_surface(cairo_surface_t *surface);
