#include "ui/shell/recent.h"

#include "ui/settings.h"

enum { MOST_RECENT = 10 };

/* They are kept as URIs, since a file's name need not be UTF-8. */
void ts_recent_add(const char *path)
{
    g_autofree char *uri = path ? g_filename_to_uri(path, NULL, NULL) : NULL;
    if (!uri)
        return;
    g_auto(GStrv) old = ts_settings_get_list("files", "recent");
    const char *uris[MOST_RECENT + 1] = {uri};
    for (guint i = 0, count = 1; old[i] && count < MOST_RECENT; i++)
        if (!g_str_equal(old[i], uri))
            uris[count++] = old[i];
    ts_settings_set_list("files", "recent", uris);
}

GStrv ts_recent_paths(void)
{
    g_auto(GStrv) uris = ts_settings_get_list("files", "recent");
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (char **uri = uris; *uri; uri++) {
        g_autofree char *path = g_filename_from_uri(*uri, NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_EXISTS))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

char *ts_recent_folder(const char *path)
{
    if (path)
        return g_path_get_dirname(path);
    g_auto(GStrv) paths = ts_recent_paths();
    return paths[0] ? g_path_get_dirname(paths[0]) : NULL;
}

char *ts_folder_label(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    gsize home_length = strlen(g_get_home_dir());
    gboolean is_at_home = g_str_has_prefix(folder, g_get_home_dir()) &&
                          (folder[home_length] == '/' || !folder[home_length]);
    g_autofree char *label = g_filename_display_name(folder + (is_at_home ? home_length : 0));
    return g_strconcat(is_at_home ? "~" : "", label, NULL);
}
