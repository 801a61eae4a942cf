#include "ui/play/preferences.h"

#include "game/solve/replay.h"
#include "ui/settings.h"

#define GROUP "play"

static const struct {
    const char *key;
    int fallback, most;
} PREFERENCES[] = {
    [TS_PREFER_EFFECTS] = {"effects-volume", 80, 100},
    [TS_PREFER_MUSIC] = {"music-volume", 65, 100},
    [TS_PREFER_MUTE] = {"mute", 0, 1},
    [TS_PREFER_PAD] = {"screen-pad", 0, 1},
};

int ts_preference_get(TsPreference preference)
{
    const int value =
        ts_settings_get(GROUP, PREFERENCES[preference].key, PREFERENCES[preference].fallback);
    return CLAMP(value, 0, PREFERENCES[preference].most);
}

void ts_preference_set(TsPreference preference, int value)
{
    ts_settings_set(GROUP, PREFERENCES[preference].key, value);
}

static char *key_name(guint button, guint slot)
{
    return g_strdup_printf("key-%s-%u", ts_button_name(button), slot + 1);
}

TsBindings ts_bindings_load(void)
{
    TsBindings bindings = ts_bindings_default();
    for (guint button = 0; button < TS_BUTTONS; button++) {
        for (guint slot = 0; slot < TS_KEYS_PER_BUTTON; slot++) {
            g_autofree char *name = key_name(button, slot);
            guint *key = &bindings.keys[button][slot];
            *key = ts_settings_get(GROUP, name, (int)*key);
        }
    }
    return bindings;
}

void ts_bindings_save(const TsBindings *bindings)
{
    for (guint button = 0; button < TS_BUTTONS; button++) {
        for (guint slot = 0; slot < TS_KEYS_PER_BUTTON; slot++) {
            g_autofree char *name = key_name(button, slot);
            ts_settings_set(GROUP, name, (int)bindings->keys[button][slot]);
        }
    }
}
