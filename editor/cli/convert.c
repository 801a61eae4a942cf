/* tilestep-cli convert: loads and saves a map, tileset or template. */
#include "editor/cli/command.h"
#include "game/format/read.h"
#include "game/format/write.h"
#include "game/map/path.h"
#include "game/map/tile-data.h"

#include <glib/gi18n.h>

enum { MOST_LOSSES_SHOWN = 50 };

static void encode_layers(TsElement *parent, TsEncoding encoding)
{
    for (guint i = 0; i < ts_element_child_count(parent); i++) {
        const TsTag tag = ts_element_tag(ts_element_child(parent, i));
        if (tag == TS_TAG_LAYER)
            ts_tile_data_set_encoding(ts_element_edit_child(parent, i), encoding);
        else if (tag == TS_TAG_GROUP)
            encode_layers(ts_element_edit_child(parent, i), encoding);
    }
}

static void report_losses(const char *in, const char *out, const GPtrArray *losses)
{
    g_autofree char *from = g_filename_display_name(in);
    g_autofree char *to = g_filename_display_name(out);
    if (losses->len)
        g_printerr(_("%s cannot carry these parts of %s:\n"), to, from);
    for (guint i = 0; i < MIN(losses->len, MOST_LOSSES_SHOWN); i++)
        g_printerr("  %s\n", (const char *)losses->pdata[i]);
    if (losses->len > MOST_LOSSES_SHOWN)
        g_printerr(_("  and %u more\n"), losses->len - MOST_LOSSES_SHOWN);
}

static TsExit run(const TsCommand *command, int argc, char **argv)
{
    g_autofree char *encoding_name = NULL;
    const GOptionEntry options[] = {
        {"encoding", 0, 0, G_OPTION_ARG_STRING, &encoding_name, N_("Encode every layer anew"),
         "csv|base64|zlib|gzip|zstd"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = ts_command_parse(command, options, argc, argv, 2, 2);
    if (!paths)
        return TS_EXIT_USAGE;
    TsEncoding encoding = TS_ENCODING_CSV;
    if (encoding_name && !ts_encoding_from_name(encoding_name, &encoding))
        return ts_command_misuse(command, _("“%s” is not csv, base64, zlib, gzip or zstd"),
                                 encoding_name);

    g_autoptr(GError) error = NULL;
    TsFileStamp stamp = {0};
    g_autoptr(TsElement) root = ts_read_file(paths[0], &(TsReadOptions){.stamp = &stamp}, &error);
    if (!root)
        return ts_command_fail(error);
    const gboolean is_in_place = ts_file_stamp_equal(stamp, ts_file_stamp(paths[1]));
    if (encoding_name && ts_element_tag(root) == TS_TAG_MAP)
        encode_layers(root, encoding);

    g_autofree char *folder = ts_path_folder(paths[0]);
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    if (!ts_write_file(root, folder, paths[1], is_in_place ? &stamp : NULL, losses, &error))
        return ts_command_fail(error);
    report_losses(paths[0], paths[1], losses);
    ts_command_keep_until_exit(g_steal_pointer(&root));
    return TS_EXIT_OK;
}

const TsCommand ts_command_convert = {
    "convert", "IN OUT", N_("Save a map, tileset or template under another name, folder or format"),
    run};
