#include "game/format/write.h"

#include "game/format/writing.h"
#include "game/map/path.h"
#include "game/map/size-limits.h"

#include <glib/gi18n.h>

void ts_losses_add(GPtrArray *losses, const TsElement *element, const char *format, ...)
{
    if (!losses)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *what = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    const guint line = ts_element_place(element).line;
    g_ptr_array_add(losses, line ? g_strdup_printf(_("line %u: %s"), line, what) : g_strdup(what));
}

TsFormat ts_format_of_path(const char *path)
{
    static const char *const endings[] = {".tmj", ".tsj", ".tj", ".json"};
    const char *ending = strrchr(path, '.');
    for (guint i = 0; ending && i < G_N_ELEMENTS(endings); i++)
        if (!g_ascii_strcasecmp(ending, endings[i]))
            return TS_FORMAT_JSON;
    return TS_FORMAT_XML;
}

static TsOutput *write_tree(const TsElement *root, TsFormat format, GPtrArray *losses)
{
    g_autoptr(TsElement) current = ts_tiles_write(root);
    TsOutput *output = ts_output_new(current);
    (format == TS_FORMAT_JSON ? ts_json_write : ts_xml_write)(output, current, losses);
    return output;
}

GBytes *ts_write_bytes(const TsElement *root, TsFormat format, GPtrArray *losses)
{
    g_autoptr(TsOutput) output = write_tree(root, format, losses);
    return ts_output_join(output);
}

gboolean ts_write_file(const TsElement *root, const char *folder, const char *path,
                       TsFileStamp *stamp, GPtrArray *losses, GError **error)
{
    g_autofree char *new_folder = ts_path_folder(path);
    g_autoptr(TsElement) rebased = ts_path_rebase_all(root, folder, new_folder);
    const TsFormat format = ts_format_of_path(path);
    g_autoptr(TsOutput) output = write_tree(rebased, format, losses);
    /* Never save what could not be opened again. */
    if (format == TS_FORMAT_JSON && ts_output_text(output)->len > TS_MAX_JSON_BYTES) {
        ts_error_set(error, TS_ERROR_LIMIT, (TsPlace){.path = path},
                     _("Not saved: the file would be larger than the limit of 64 MiB for JSON. "
                       "Save it as TMX, or compress its layers"));
        return FALSE;
    }
    return ts_file_write_pieces(path, ts_output_pieces(output), stamp, error);
}
