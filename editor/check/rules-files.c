/* Rules for the paths in a file: what they name must be there, here and on any other machine. */
#include "editor/check/subject.h"
#include "game/map/file.h"
#include "game/map/path.h"

#include <glib/gi18n.h>

typedef struct {
    GHashTable *used;      /* the path of each tileset and template, to its TsTag */
    GHashTable *templates; /* references already judged: thousands of objects share one */
    GHashTable *sound;     /* likewise, the files of properties that had no fault */
} Files;

static gboolean is_absolute(const char *reference)
{
    const gboolean has_drive = g_ascii_isalpha(reference[0]) && reference[1] == ':';
    return has_drive || reference[0] == '/' || reference[0] == '\\';
}

static gboolean is_url(const char *reference)
{
    const char *scheme = g_uri_peek_scheme(reference);
    return scheme && strlen(scheme) > 1;
}

typedef enum { PATH_SOUND, PATH_UNPORTABLE, PATH_MISSING, PATH_BUILT_IN } PathState;

static PathState check_built_in(const TsSubject *subject, const TsWhere *where, const char *path)
{
    if (subject->is_open && ts_file_exists(path))
        return PATH_SOUND;
    ts_subject_report(subject, TS_RULE_BUILT_IN_FILE, where,
                      _("“%s” is built into an editor, and other programs do not have it"), path);
    return PATH_BUILT_IN;
}

static PathState check_path(const TsSubject *subject, const TsWhere *where, const char *reference)
{
    g_autofree char *slashed = g_strdelimit(g_strdup(reference), "\\", '/');
    g_autofree char *path = ts_path_resolve(subject->folder, slashed);
    if (ts_path_is_built_in(path))
        return check_built_in(subject, where, path);

    PathState state = PATH_SOUND;
    if (is_absolute(reference) && !ts_path_is_built_in(subject->folder)) {
        ts_subject_report(subject, TS_RULE_ABSOLUTE_PATH, where, _("The path “%s” is absolute"),
                          reference);
        state = PATH_UNPORTABLE;
    } else if (!g_str_equal(slashed, reference)) {
        ts_subject_report(subject, TS_RULE_BACKSLASH_PATH, where,
                          _("The path “%s” has backslashes, which work only on Windows"),
                          reference);
        state = PATH_UNPORTABLE;
    }
    const char *real = ts_surroundings_spelling(subject->surroundings, subject->folder, path);
    if (!real)
        return PATH_MISSING;
    if (g_str_equal(real, path))
        return state;
    g_autofree char *spelling = ts_path_relative(subject->folder, real);
    ts_subject_report(subject, TS_RULE_PATH_CASE, where,
                      _("The path “%s” differs in letter case from the file, “%s”"), reference,
                      spelling);
    return PATH_UNPORTABLE;
}

static void report_unusable(const TsSubject *subject, TsRuleId rule, const TsWhere *where,
                            const char *noun, const char *reference, const GError *error)
{
    if (g_error_matches(error, TS_ERROR, TS_ERROR_MISSING))
        ts_subject_report(subject, rule, where, _("The %s “%s” is missing"), noun, reference);
    else
        ts_subject_report(subject, rule, where, _("The %s “%s” cannot be read: %s"), noun,
                          reference,
                          error->domain == TS_ERROR ? ts_error_cause(error) : error->message);
}

/* A file of the wrong kind, or one that will not open, has no faults of its own to look for. */
static void note_use(Files *files, const char *path, TsTag kind, const GError *error)
{
    if (!error || !(ts_error_is_io(error) || g_error_matches(error, TS_ERROR, TS_ERROR_KIND)))
        g_hash_table_insert(files->used, g_strdup(path), GUINT_TO_POINTER(kind));
}

static void check_tileset(const TsSubject *subject, const TsWhere *where, Files *files)
{
    const char *source = ts_element_get(where->element, "source");
    if (!source || check_path(subject, where, source) == PATH_BUILT_IN)
        return;
    g_autofree char *path = ts_path_resolve(subject->folder, source);
    g_autoptr(TsTileset) tileset = ts_library_tileset(subject->library, path);
    if (tileset->error)
        report_unusable(subject, TS_RULE_MISSING_TILESET, where, _("tileset"), source,
                        tileset->error);
    note_use(files, path, TS_TAG_TILESET, tileset->error);
}

static void check_template(const TsSubject *subject, const TsWhere *where, Files *files)
{
    const char *source = ts_element_get(where->element, "template");
    if (!source || !*source || !g_hash_table_add(files->templates, (gpointer)source) ||
        check_path(subject, where, source) == PATH_BUILT_IN)
        return;
    g_autofree char *path = ts_path_resolve(subject->folder, source);
    g_autoptr(TsTemplate) template = ts_library_template(subject->library, path);
    if (template->error)
        report_unusable(subject, TS_RULE_MISSING_TEMPLATE, where, _("template"), source,
                        template->error);
    note_use(files, path, TS_TAG_TEMPLATE, template->error);
}

static void check_image(const TsSubject *subject, const TsWhere *where)
{
    const char *source = ts_element_get_text(where->element, "source", "");
    if (*source && check_path(subject, where, source) == PATH_BUILT_IN)
        return;
    g_autoptr(TsImage) image = ts_library_image(subject->library, where->element, subject->folder);
    if (!image || ts_subject_is_cancelled(subject))
        return;
    const char *name = *source ? source : _("embedded");
    /* Only decoding shows that an image is cut short. */
    if (!ts_image_surface(image)) {
        report_unusable(subject, TS_RULE_MISSING_IMAGE, where, _("image"), name,
                        ts_image_error(image));
        return;
    }
    const int width = ts_image_width(image), height = ts_image_height(image);
    const int said_width = ts_element_get_int(where->element, "width", width);
    const int said_height = ts_element_get_int(where->element, "height", height);
    if (said_width != width || said_height != height)
        ts_subject_report(subject, TS_RULE_STALE_SIZE, where,
                          _("The image “%s” is %d by %d pixels, but is declared as %d by %d"), name,
                          width, height, said_width, said_height);
}

static void check_property(const TsSubject *subject, const TsWhere *where, Files *files)
{
    if (ts_property_type(where->element) != TS_PROPERTY_FILE)
        return;
    const char *reference = ts_property_value(where->element);
    if (!*reference || is_url(reference) || g_hash_table_contains(files->sound, reference))
        return;
    const PathState state = check_path(subject, where, reference);
    if (state == PATH_SOUND)
        g_hash_table_add(files->sound, (gpointer)reference);
    if (state != PATH_MISSING)
        return;
    g_autofree char *owner = ts_subject_name(subject, where);
    ts_subject_report(subject, TS_RULE_DANGLING_FILE, where,
                      _("The property “%s” of %s names “%s”, which does not exist"),
                      ts_property_name(where->element), owner, reference);
}

static void visit(const TsSubject *subject, const TsWhere *where, gpointer data)
{
    switch (ts_element_tag(where->element)) {
    case TS_TAG_TILESET:
        check_tileset(subject, where, data);
        break;
    case TS_TAG_OBJECT:
        check_template(subject, where, data);
        break;
    case TS_TAG_IMAGE:
        check_image(subject, where);
        break;
    case TS_TAG_PROPERTY:
    case TS_TAG_ITEM:
        check_property(subject, where, data);
        break;
    default:
        break;
    }
}

void ts_rules_files(const TsSubject *subject, GHashTable *used)
{
    g_autoptr(GHashTable) templates = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) sound = g_hash_table_new(g_str_hash, g_str_equal);
    Files files = {used, templates, sound};
    ts_subject_walk(subject, visit, &files);

    if (ts_element_tag(subject->root) != TS_TAG_TEMPLATE)
        return;
    g_autoptr(TsTemplate) template = ts_library_template(subject->library, subject->path);
    const TsWhere where = {.element = ts_element_find(subject->root, TS_TAG_OBJECT)};
    const TsGid gid = ts_element_get_id(where.element, "gid") & ~TS_GID_FLAGS;
    if (gid && !template->error && !template->tile &&
        (!template->tileset || ts_tileset_is_whole(template->tileset)))
        ts_subject_report(subject, TS_RULE_UNKNOWN_TILE, &where,
                          _("The template's tileset has no gid %u"), gid);
}
