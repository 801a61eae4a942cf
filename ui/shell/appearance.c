#include "ui/shell/appearance.h"

#include "ui/settings.h"

static void store(GObject *object, GParamSpec *property, const char *key)
{
    int value;
    g_object_get(object, property->name, &value, NULL);
    ts_settings_set("window", key, value);
}

void ts_appearance_remember(gpointer object, const char *property, const char *key, int fallback)
{
    g_auto(GValue) value = G_VALUE_INIT;
    g_value_set_int(g_value_init(&value, G_TYPE_INT),
                    CLAMP(ts_settings_get("window", key, fallback), 0, G_MAXINT16));
    g_object_set_property(object, property, &value);
    g_autofree char *signal = g_strconcat("notify::", property, NULL);
    g_signal_connect(object, signal, G_CALLBACK(store), (gpointer)key);
}

void ts_appearance_set_scheme(AdwColorScheme scheme)
{
    ts_settings_set("window", "color-scheme", scheme);
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), scheme);
}

void ts_appearance_set_up(GtkWindow *window)
{
    ts_appearance_set_scheme(CLAMP(ts_settings_get("window", "color-scheme", 0),
                                   ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_DARK));
    ts_appearance_remember(window, "default-width", "width", 1280);
    ts_appearance_remember(window, "default-height", "height", 720);
    ts_appearance_remember(window, "maximized", "maximized", FALSE);
}
