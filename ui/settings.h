/* Preferences and window state, in tilestep/settings.ini in the user's configuration folder.
 * They belong to the running GApplication, load on first use and are written shortly after a
 * change. For the main thread. */
#pragma once

#include <glib.h>

/* Truth values are 0 and 1. */
int ts_settings_get(const char *group, const char *key, int fallback);
void ts_settings_set(const char *group, const char *key, int value);

/* A new list, empty if there is none. */
GStrv ts_settings_get_list(const char *group, const char *key);
void ts_settings_set_list(const char *group, const char *key, const char *const *values);
