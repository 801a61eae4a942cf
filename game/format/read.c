#include "game/format/reading.h"
#include "game/map/path.h"

#include <glib/gi18n.h>

static gboolean looks_like_json(GBytes *bytes)
{
    gsize length = 0;
    const char *text = g_bytes_get_data(bytes, &length);
    gsize at = length >= 3 && !memcmp(text, "\xef\xbb\xbf", 3) ? 3 : 0;
    while (at < length && g_ascii_isspace(text[at]))
        at++;
    return at < length && (text[at] == '{' || text[at] == '[');
}

/* A parser's own words for git's markers would not help anyone. */
static void explain_conflict(TsReading *reading, GBytes *bytes)
{
    static const char marker[] = "\n<<<<<<< ";
    g_autoptr(TsSource) source = ts_source_new(bytes, reading->path, NULL);
    const gsize length = strlen(marker);
    if (source->length < length)
        return;
    const char *found = memmem(source->text, source->length, marker, length);
    const gboolean is_first = !memcmp(source->text, marker + 1, length - 1);
    if (!found && !is_first)
        return;
    g_clear_error(&reading->error);
    ts_reading_report(reading, TS_ERROR_CONFLICT,
                      ts_source_place(source, is_first ? 0 : found + 1 - source->text),
                      _("The file holds an unresolved merge conflict"));
}

static const char *kind_name(TsTag kind)
{
    switch (kind) {
    case TS_TAG_MAP:
        return _("a map");
    case TS_TAG_TILESET:
        return _("a tileset");
    case TS_TAG_TEMPLATE:
        return _("an object template");
    default:
        return NULL;
    }
}

static void check_kind(TsReading *reading, const TsElement *root)
{
    const TsTag wanted = reading->options.kind;
    if (!kind_name(root->tag))
        ts_reading_report(reading, TS_ERROR_KIND, ts_element_place(root),
                          _("This is not a Tiled map, tileset or template: it starts with <%s>"),
                          ts_element_name(root));
    else if (wanted != TS_TAG_OTHER && wanted != root->tag)
        ts_reading_report(reading, TS_ERROR_KIND, ts_element_place(root), _("This is %s, not %s"),
                          kind_name(root->tag), kind_name(wanted));
}

TsElement *ts_read_bytes(GBytes *bytes, const char *path, const TsReadOptions *options,
                         GError **error)
{
    TsReading reading = {path, options ? *options : (TsReadOptions){0}};
    g_autoptr(TsElement) root =
        looks_like_json(bytes) ? ts_json_read(&reading, bytes) : ts_xml_read(&reading, bytes);
    if (g_error_matches(reading.error, TS_ERROR, TS_ERROR_SYNTAX))
        explain_conflict(&reading, bytes);
    if (root)
        check_kind(&reading, root);
    if (root && ts_reading_go_on(&reading, 600))
        ts_validate(&reading, root);
    if (root && ts_reading_go_on(&reading, 650) && root->tag == TS_TAG_MAP)
        ts_tiles_read(&reading, root);
    if (ts_reading_go_on(&reading, 1000))
        return g_steal_pointer(&root);
    g_propagate_error(error, reading.error);
    return NULL;
}

TsElement *ts_read_file(const char *path, const TsReadOptions *options, GError **error)
{
    g_autoptr(GBytes) bytes = ts_file_read(path, options ? options->stamp : NULL, error);
    return bytes ? ts_read_bytes(bytes, path, options, error) : NULL;
}

static TsElement *read_asset(const char *path, TsTag kind, GError **error)
{
    return ts_read_file(path, &(TsReadOptions){.kind = kind}, error);
}

TsLibrary *ts_read_library_new(void)
{
    return ts_library_new(read_asset);
}

TsMap *ts_read_map(const char *path, TsLibrary *library, const TsReadOptions *options,
                   GError **error)
{
    TsReadOptions for_map = options ? *options : (TsReadOptions){0};
    for_map.kind = TS_TAG_MAP;
    g_autoptr(TsElement) root = ts_read_file(path, &for_map, error);
    if (!root)
        return NULL;
    g_autofree char *folder = ts_path_folder(path);
    g_autoptr(TsLibrary) own = library ? NULL : ts_read_library_new();
    return ts_map_new(root, folder, library ? library : own);
}
