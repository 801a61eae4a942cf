#include "editor/merge/versions.h"

#include "game/format/read.h"
#include "game/map/parallel.h"

#include <glib/gi18n.h>

typedef struct {
    TsVersions *versions;
    GError *errors[TS_SIDES];
} Reading;

static void read_one(guint side, gpointer data)
{
    Reading *reading = data;
    TsVersions *versions = reading->versions;
    const char *path = versions->path[side];
    g_autoptr(GBytes) bytes = path ? ts_file_read(path, NULL, &reading->errors[side]) : NULL;
    if (!bytes)
        return;
    versions->root[side] = ts_read_bytes(bytes, versions->name[side] ? versions->name[side] : path,
                                         NULL, &reading->errors[side]);
    versions->is_json[side] = versions->root[side] && ts_element_is_from_json(versions->root[side]);
}

gboolean ts_versions_read(TsVersions *versions, GError **error)
{
    Reading reading = {versions};
    ts_parallel_for(TS_SIDES, read_one, &reading);
    GError *first = NULL;
    const TsElement *model = NULL;
    for (TsSide side = 0; side < TS_SIDES; side++) {
        const TsElement *root = versions->root[side];
        if (root && model && ts_element_tag(root) != ts_element_tag(model))
            ts_error_set(&reading.errors[side], TS_ERROR_KIND, ts_element_place(root),
                         _("This is a %s, and the other file is a %s"), ts_element_name(root),
                         ts_element_name(model));
        model = model ? model : root;
        if (!first)
            first = g_steal_pointer(&reading.errors[side]);
        g_clear_error(&reading.errors[side]);
    }
    if (first)
        g_propagate_error(error, first);
    return first == NULL;
}

void ts_versions_clear(TsVersions *versions)
{
    for (TsSide side = 0; side < TS_SIDES; side++)
        g_clear_pointer(&versions->root[side], ts_element_unref);
}
