#include "editor/merge/diff.h"
#include "editor/check/printable.h"
#include "editor/cli/command.h"
#include "editor/merge/versions.h"
#include "game/draw/png.h"
#include "game/format/read.h"
#include "game/map/path.h"

#include <glib/gi18n.h>

/* Git gives PATH, then a file, hash and mode for each version, and two more for a rename. For a
 * path that is not merged yet it gives only the path. */
enum { GIT_OLD = 1, GIT_NEW = 4, GIT_ARGUMENTS = 7, GIT_RENAME_ARGUMENTS = 9 };

static gboolean write_image(const TsDiff *diff, const TsVersions *versions, TsLibrary *library,
                            const char *folder, const char *path, GError **error)
{
    TsMap *maps[2];
    for (TsSide side = TS_BASE; side <= TS_OURS; side++) {
        /* A copy that was taken out of version control has no tilesets beside it. */
        g_autofree char *own_folder = ts_path_folder(versions->path[side]);
        maps[side] = ts_map_new(versions->root[side], own_folder, library);
        g_autoptr(GPtrArray) missing = ts_map_asset_errors(maps[side]);
        if (missing->len > 0) {
            ts_map_unref(maps[side]);
            maps[side] = ts_map_new(versions->root[side], folder, library);
        }
    }
    cairo_surface_t *surface = ts_diff_draw(diff, maps[TS_BASE], maps[TS_OURS]);
    g_autoptr(GBytes) png = ts_png_encode(surface);
    cairo_surface_destroy(surface);
    ts_map_unref(maps[TS_BASE]);
    ts_map_unref(maps[TS_OURS]);
    return ts_file_write(path, png, NULL, error);
}

static TsExit compare(const TsCommand *command, TsVersions *versions, const char *home,
                      const char *image)
{
    g_autoptr(GError) error = NULL;
    if (!ts_versions_read(versions, &error))
        return ts_command_fail(error);
    const TsElement *before = versions->root[TS_BASE], *after = versions->root[TS_OURS];
    if (!before && !after)
        return ts_command_misuse(command, "%s", _("Neither version exists"));
    const gboolean draws = image && before && after && ts_element_tag(after) == TS_TAG_MAP;
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autofree char *folder = ts_path_folder(home);
    g_auto(TsDiff) diff = ts_diff(before, after, library, folder);
    for (guint i = 0; i < diff.lines->len; i++)
        ts_print_line(stdout, diff.lines->pdata[i]);
    if (image && !draws)
        return ts_command_misuse(command, "%s", _("--image needs two maps"));
    if (draws && !write_image(&diff, versions, library, folder, image, &error))
        return ts_command_fail(error);
    return diff.lines->len > 0 ? TS_EXIT_INPUT : TS_EXIT_OK;
}

/* Any other status than 0 would stop git before the next file, so a broken map only gets a word. */
static TsExit compare_for_git(const TsCommand *command, char **arguments, const char *image)
{
    const guint count = g_strv_length(arguments);
    if (count != 1 && count != GIT_ARGUMENTS && count != GIT_RENAME_ARGUMENTS)
        return ts_command_misuse(command, "%s",
                                 _("--git takes the seven arguments that git gives"));
    const char *home = arguments[count == GIT_RENAME_ARGUMENTS ? GIT_ARGUMENTS : 0];
    g_autofree char *heading = g_strdup_printf("diff --tilestep a/%s b/%s", arguments[0], home);
    ts_print_line(stdout, heading);
    if (count == 1) {
        ts_print_line(stdout, _("not merged yet"));
        return TS_EXIT_OK;
    }
    g_autofree char *old_name = g_strconcat("a/", arguments[0], NULL);
    g_autofree char *new_name = g_strconcat("b/", home, NULL);
    g_auto(TsVersions) versions = {.name = {old_name, new_name}};
    for (TsSide side = TS_BASE; side <= TS_OURS; side++) {
        const char *path = arguments[side == TS_BASE ? GIT_OLD : GIT_NEW];
        versions.path[side] = g_str_equal(path, "/dev/null") ? NULL : path;
    }
    const TsExit status = compare(command, &versions, home, image);
    if (status == TS_EXIT_OK)
        ts_print_line(stdout, _("the content is the same"));
    return status == TS_EXIT_USAGE ? status : TS_EXIT_OK;
}

static TsExit run(const TsCommand *command, int argc, char **argv)
{
    g_autofree char *image = NULL;
    gboolean for_git = FALSE;
    const GOptionEntry entries[] = {
        {"image", 0, 0, G_OPTION_ARG_FILENAME, &image,
         N_("Draw before and after, with the changes marked"), "OUT.png"},
        {"git", 0, 0, G_OPTION_ARG_NONE, &for_git,
         N_("Take the arguments of a git diff driver, and exit 0 on differences")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments =
        ts_command_parse(command, entries, argc, argv, 1, GIT_RENAME_ARGUMENTS);
    if (!arguments)
        return TS_EXIT_USAGE;
    if (for_git)
        return compare_for_git(command, arguments, image);
    if (g_strv_length(arguments) != 2)
        return ts_command_misuse(command, _("Expected %s"), command->arguments);
    g_auto(TsVersions) versions = {.path = {arguments[0], arguments[1]}};
    return compare(command, &versions, arguments[1], image);
}

const TsCommand ts_command_diff = {
    "diff",
    "OLD NEW",
    N_("Say what changed between two versions of a map"),
    run,
};
