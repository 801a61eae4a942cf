/* How the window looks, and remembering it: its size, dividers and colour scheme. */
#pragma once

#include <adwaita.h>

void ts_appearance_set_up(GtkWindow *window);
void ts_appearance_set_scheme(AdwColorScheme scheme);
/* Restores an int or boolean property from the settings' window group, and stores its changes. */
void ts_appearance_remember(gpointer object, const char *property, const char *key, int fallback);
