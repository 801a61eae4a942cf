#include "editor/merge/merge.h"
#include "editor/check/printable.h"
#include "editor/cli/command.h"
#include "editor/merge/versions.h"
#include "game/format/read.h"
#include "game/format/write.h"
#include "game/map/path.h"

#include <glib/gi18n.h>

static void print_each(FILE *stream, const char *name, const char *kind, const GPtrArray *lines)
{
    for (guint i = 0; i < lines->len; i++) {
        g_autofree char *line = g_strdup_printf("%s: %s: %s", name, kind, (char *)lines->pdata[i]);
        ts_print_line(stream, line);
    }
}

/* Git's temporary files have no ending to go by. */
static TsFormat format_for(const char *path, gboolean was_json)
{
    const gboolean has_ending =
        g_regex_match_simple("\\.(t[ms]?[xj]|json|xml)$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
    return has_ending ? ts_format_of_path(path) : was_json ? TS_FORMAT_JSON : TS_FORMAT_XML;
}

static TsExit merge(TsVersions *versions, const char *out, const char *home)
{
    g_autoptr(GError) error = NULL;
    if (!ts_versions_read(versions, &error)) {
        const TsExit status = ts_command_fail(error);
        g_printerr(_("Nothing was merged: %s has none of their edits.\n"), home);
        return status;
    }
    for (TsSide side = 0; side < TS_SIDES; side++)
        if (versions->root[side])
            ts_command_keep_until_exit(ts_element_ref(versions->root[side]));
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autofree char *folder = ts_path_folder(home);
    g_auto(TsMerged) merged = ts_merge(versions->root[TS_BASE], versions->root[TS_OURS],
                                       versions->root[TS_THEIRS], library, folder);

    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes =
        ts_write_bytes(merged.root, format_for(out, versions->is_json[TS_OURS]), losses);
    if (!ts_file_write(out, bytes, NULL, &error))
        return ts_command_fail(error);
    print_each(stdout, home, _("conflict"), merged.conflicts);
    print_each(stderr, home, _("lost"), losses);
    if (merged.conflicts->len > 0)
        g_printerr(_("Both versions are kept. Open %s in Tilestep and choose under Problems.\n"),
                   home);
    return merged.conflicts->len + losses->len > 0 ? TS_EXIT_INPUT : TS_EXIT_OK;
}

static TsExit run(const TsCommand *command, int argc, char **argv)
{
    g_autofree char *out = NULL, *home = NULL;
    const GOptionEntry entries[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, N_("Write here, and not over OURS"), N_("FILE")},
        {"path", 0, 0, G_OPTION_ARG_FILENAME, &home,
         N_("Where the map lives, if the three are temporary copies"), N_("NAME")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = ts_command_parse(command, entries, argc, argv, TS_SIDES, TS_SIDES);
    if (!paths)
        return TS_EXIT_USAGE;

    g_auto(TsVersions) versions = {0};
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (TsSide side = 0; side < TS_SIDES; side++) {
        versions.path[side] = paths[side];
        g_ptr_array_add(names, home ? g_strdup_printf("%s (%s)", home, ts_side_name(side)) : NULL);
        versions.name[side] = names->pdata[side];
    }
    /* When both branches added the file, git gives an empty base. */
    if (g_file_test(paths[TS_BASE], G_FILE_TEST_IS_REGULAR) &&
        ts_file_stamp(paths[TS_BASE]).size == 0)
        versions.path[TS_BASE] = NULL;
    return merge(&versions, out ? out : paths[TS_OURS], home ? home : paths[TS_OURS]);
}

const TsCommand ts_command_merge = {
    "merge",
    "BASE OURS THEIRS",
    N_("Merge two edits of a map, by cell, object and property"),
    run,
};
