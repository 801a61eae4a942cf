#include "game/map/path.h"

#include "game/map/file.h"
#include "game/map/property.h"

gboolean ts_path_is_built_in(const char *path)
{
    return g_str_has_prefix(path, ":/");
}

static char *join(const char *folder, const char *reference)
{
    const gboolean in_built_in_folder =
        folder && ts_path_is_built_in(folder) && !g_path_is_absolute(reference);
    if (!ts_path_is_built_in(reference) && !in_built_in_folder)
        return g_canonicalize_filename(reference, g_path_is_absolute(reference) ? NULL : folder);
    g_autofree char *resource = ts_path_is_built_in(reference)
                                    ? g_canonicalize_filename(reference + 1, NULL)
                                    : g_canonicalize_filename(reference, folder + 1);
    return g_strconcat(":", resource, NULL);
}

char *ts_path_resolve(const char *folder, const char *reference)
{
    g_autofree char *path = join(folder, reference);
    if (!folder || !strchr(reference, '\\') || ts_file_exists(path))
        return g_steal_pointer(&path);
    /* Written on Windows, where a backslash parts folders. */
    g_autofree char *with_slashes = g_strdelimit(g_strdup(reference), "\\", '/');
    return join(folder, with_slashes);
}

char *ts_path_folder(const char *path)
{
    g_autofree char *absolute = ts_path_resolve(NULL, path);
    return g_path_get_dirname(absolute);
}

char *ts_path_relative(const char *folder, const char *path)
{
    if (ts_path_is_built_in(folder) != ts_path_is_built_in(path))
        return g_strdup(path);
    g_auto(GStrv) from = g_strsplit(g_str_equal(folder, "/") ? "" : folder, "/", -1);
    g_auto(GStrv) to = g_strsplit(path, "/", -1);
    guint shared = 0;
    while (from[shared] && !g_strcmp0(from[shared], to[shared]))
        shared++;

    g_autoptr(GStrvBuilder) parts = g_strv_builder_new();
    for (guint i = shared; from[i]; i++)
        g_strv_builder_add(parts, "..");
    for (guint i = shared; to[i]; i++)
        if (*to[i])
            g_strv_builder_add(parts, to[i]);
    g_auto(GStrv) relative = g_strv_builder_end(parts);
    return *relative ? g_strjoinv("/", relative) : g_strdup(".");
}

/* The attribute in which the element holds a path, if it can hold one. */
static const char *path_attribute(const TsElement *element)
{
    switch (ts_element_tag(element)) {
    case TS_TAG_TILESET:
    case TS_TAG_IMAGE:
        return "source";
    case TS_TAG_OBJECT:
        return "template";
    case TS_TAG_EXPORT:
        return "target";
    case TS_TAG_PROPERTY:
    case TS_TAG_ITEM:
        return ts_property_type(element) == TS_PROPERTY_FILE ? "value" : NULL;
    default:
        return NULL;
    }
}

/* An edited copy, or NULL when nothing is replaced. */
static TsElement *replace_paths(const TsElement *element, TsPathFunc func, gpointer data)
{
    TsElement *copy = NULL;
    const char *attribute = path_attribute(element);
    const gboolean is_property = !g_strcmp0(attribute, "value");
    const char *reference = is_property ? ts_property_value(element)
                            : attribute ? ts_element_get(element, attribute)
                                        : NULL;
    g_autofree char *replacement = reference && *reference ? func(element, reference, data) : NULL;
    if (replacement && !g_str_equal(replacement, reference)) {
        copy = ts_element_copy(element);
        if (is_property)
            ts_property_set_value(copy, TS_PROPERTY_FILE, replacement);
        else
            ts_element_set(copy, attribute, replacement);
    }
    for (guint i = 0; i < ts_element_child_count(element); i++) {
        const TsElement *child = ts_element_child(element, i);
        const TsTag tag = ts_element_tag(child);
        if (tag == TS_TAG_DATA || !ts_tag_holds(ts_element_tag(element), tag))
            continue;
        TsElement *new_child = replace_paths(child, func, data);
        if (new_child) {
            copy = copy ? copy : ts_element_copy(element);
            ts_element_replace(copy, i, new_child);
        }
    }
    return copy;
}

TsElement *ts_path_replace_all(const TsElement *root, TsPathFunc func, gpointer data)
{
    TsElement *copy = replace_paths(root, func, data);
    return copy ? copy : ts_element_ref(root);
}

gboolean ts_path_is_relative(const char *reference)
{
    /* ":/kit", "https://host" and "C:\art" all start with a colon and a separator. */
    const char *colon = reference + strcspn(reference, ":/\\");
    const gboolean has_scheme = colon[0] == ':' && (colon[1] == '/' || colon[1] == '\\');
    return !has_scheme && *reference != '/' && *reference != '\\';
}

typedef struct {
    const char *from, *to;
} Move;

static char *rebase(const TsElement *holder, const char *reference, gpointer data)
{
    const Move *move = data;
    if (!ts_path_is_relative(reference))
        return NULL;
    g_autofree char *path = ts_path_resolve(move->from, reference);
    g_autofree char *from_new_folder = ts_path_resolve(move->to, reference);
    return g_str_equal(path, from_new_folder) ? NULL : ts_path_relative(move->to, path);
}

TsElement *ts_path_rebase_all(const TsElement *root, const char *from_folder, const char *to_folder)
{
    if (g_str_equal(from_folder, to_folder))
        return ts_element_ref(root);
    return ts_path_replace_all(root, rebase, &(Move){from_folder, to_folder});
}
