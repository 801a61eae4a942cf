#include "editor/playtest/samples.h"

#include "game/map/file.h"
#include "game/map/path.h"

#define SAMPLES TS_BUILT_IN_FOLDER "/samples"

GStrv ts_sample_paths(void)
{
    g_autoptr(GBytes) index = ts_file_read(SAMPLES "/index.txt", NULL, NULL);
    g_autofree char *text = g_strndup(g_bytes_get_data(index, NULL), g_bytes_get_size(index));
    GStrv paths = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **path = paths; *path; path++) {
        g_autofree char *name = *path;
        *path = ts_path_resolve(SAMPLES, name);
    }
    return paths;
}
