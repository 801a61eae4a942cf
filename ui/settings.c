#include "ui/settings.h"

#include <gio/gio.h>

typedef struct {
    GKeyFile *file;
    char *path;
    guint save_timer;
} Settings;

static void save(gpointer data)
{
    Settings *settings = data;
    settings->save_timer = 0;
    g_autofree char *folder = g_path_get_dirname(settings->path);
    g_mkdir_with_parents(folder, 0700);
    g_autoptr(GError) error = NULL;
    if (!g_key_file_save_to_file(settings->file, settings->path, &error))
        g_message("Settings were not saved: %s", error->message);
}

static void settings_free(gpointer data)
{
    Settings *settings = data;
    if (settings->save_timer) {
        g_source_remove(settings->save_timer);
        save(settings);
    }
    g_key_file_unref(settings->file);
    g_free(settings->path);
    g_free(settings);
}

static Settings *get_settings(void)
{
    GObject *application = G_OBJECT(g_application_get_default());
    Settings *settings = g_object_get_data(application, "settings");
    if (settings)
        return settings;
    settings = g_new0(Settings, 1);
    settings->file = g_key_file_new();
    settings->path = g_build_filename(g_get_user_config_dir(), "tilestep", "settings.ini", NULL);
    g_key_file_load_from_file(settings->file, settings->path, G_KEY_FILE_KEEP_COMMENTS, NULL);
    g_object_set_data_full(application, "settings", settings, settings_free);
    return settings;
}

static void save_soon(Settings *settings)
{
    if (!settings->save_timer)
        settings->save_timer = g_timeout_add_once(1000, save, settings);
}

int ts_settings_get(const char *group, const char *key, int fallback)
{
    g_autoptr(GError) error = NULL;
    int value = g_key_file_get_integer(get_settings()->file, group, key, &error);
    return error ? fallback : value;
}

void ts_settings_set(const char *group, const char *key, int value)
{
    if (ts_settings_get(group, key, ~value) == value)
        return;
    g_key_file_set_integer(get_settings()->file, group, key, value);
    save_soon(get_settings());
}

GStrv ts_settings_get_list(const char *group, const char *key)
{
    GStrv values = g_key_file_get_string_list(get_settings()->file, group, key, NULL, NULL);
    return values ? values : g_new0(char *, 1);
}

void ts_settings_set_list(const char *group, const char *key, const char *const *values)
{
    g_key_file_set_string_list(get_settings()->file, group, key, values,
                               g_strv_length((GStrv)values));
    save_soon(get_settings());
}
