/* The player's choices, kept in the settings under [play]. */
#pragma once

#include "editor/playtest/controls.h"

typedef enum {
    TS_PREFER_EFFECTS, /* these two are volumes, in percent */
    TS_PREFER_MUSIC,
    TS_PREFER_MUTE, /* the rest are 0 or 1 */
    TS_PREFER_PAD,
} TsPreference;

int ts_preference_get(TsPreference preference);
void ts_preference_set(TsPreference preference, int value);

TsBindings ts_bindings_load(void);
void ts_bindings_save(const TsBindings *bindings);
