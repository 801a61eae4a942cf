#include "game/level/ini.h"

#include "game/level/vocabulary.h"
#include "game/map/error.h"
#include "game/map/file.h"
#include "game/map/path.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

struct TsIni {
    char *path;
    GArray *entries;
    GStringChunk *strings;
};

/* GKeyFile reads the values but keeps neither line numbers nor layout, so lines are told apart
 * here too. */
typedef struct {
    char *section; /* that the line is in, or opens */
    char *key;     /* or NULL */
    bool is_heading, is_junk;
} Line;

static void line_clear(Line *line)
{
    g_free(line->section);
    g_free(line->key);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Line, line_clear)

static void line_read(Line *line, const char *raw)
{
    g_autofree char *text = g_strstrip(g_strdup(raw));
    const char *equals = strchr(text, '=');
    g_clear_pointer(&line->key, g_free);
    line->is_heading = text[0] == '[' && g_str_has_suffix(text, "]");
    line->is_junk = false;
    if (line->is_heading) {
        g_free(line->section);
        line->section = g_strndup(text + 1, strlen(text) - 2);
    } else if (text[0] != '#' && text[0] != '\0') {
        line->is_junk = !equals || equals == text || !line->section;
        if (!line->is_junk)
            line->key = g_strchomp(g_strndup(text, equals - text));
    }
}

static bool is(const char *a, const char *b)
{
    return a && g_ascii_strcasecmp(a, b) == 0;
}

static const TsTrait *play_trait(const char *key)
{
    g_autofree char *name = g_strconcat("play.", key, NULL);
    const TsTrait *trait = ts_trait_find(TS_CLASS_NONE, key);
    return trait ? trait : ts_trait_find(TS_CLASS_NONE, name);
}

static char *judge_play(const TsIniEntry *entry)
{
    const TsTrait *trait = play_trait(entry->key);
    if (!trait)
        return g_strdup_printf(_("there is no map property play.%s"), entry->key);
    if (ts_trait_parse(trait, entry->value, NULL))
        return NULL;
    g_autofree char *wanted = ts_trait_describe(trait);
    return g_strdup_printf(_("%s is “%s”, but must be %s"), entry->key, entry->value, wanted);
}

static char *judge_class(const TsIniEntry *entry)
{
    TsClass kind;
    if (ts_class_parse(entry->value, &kind))
        return NULL;
    return g_strdup_printf(_("“%s” is not one of Tilestep's classes, or none"), entry->value);
}

static char *judge_property(const TsIniEntry *entry)
{
    for (TsTraitId id = 0; id < TS_TRAITS; id++) {
        if (is(entry->value, ts_trait(id)->name))
            return NULL;
    }
    return g_strdup_printf(_("“%s” is not one of Tilestep's properties"), entry->value);
}

static char *judge_rule(const TsIniEntry *entry)
{
    if (is(entry->value, "off") || is(entry->value, "warning") || is(entry->value, "error"))
        return NULL;
    return g_strdup_printf(_("%s is “%s”, but must be off, warning or error"), entry->key,
                           entry->value);
}

static char *judge(const TsIniEntry *entry)
{
    static const struct {
        const char *name;
        char *(*judge)(const TsIniEntry *entry);
    } sections[] = {
        {"play", judge_play},           {"layers", judge_class}, {"classes", judge_class},
        {"properties", judge_property}, {"rules", judge_rule},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(sections); i++) {
        if (is(entry->section, sections[i].name))
            return sections[i].judge(entry);
    }
    return g_strdup_printf(
        _("[%s] is not a section: use play, layers, classes, properties or rules"), entry->section);
}

static void add_entry(TsIni *ini, GKeyFile *keys, const Line *line, int number)
{
    g_autofree char *value = g_key_file_get_string(keys, line->section, line->key, NULL);
    TsIniEntry entry = {
        .section = g_string_chunk_insert(ini->strings, line->section),
        .key = g_string_chunk_insert(ini->strings, line->key),
        .value = g_string_chunk_insert(ini->strings, value ? g_strstrip(value) : ""),
        .line = number,
    };
    g_autofree char *fault = judge(&entry);
    if (fault)
        entry.fault = g_string_chunk_insert(ini->strings, fault);
    g_array_append_val(ini->entries, entry);
}

static const char *skip_byte_order_mark(const char *text)
{
    return g_str_has_prefix(text, "\xef\xbb\xbf") ? text + 3 : text;
}

static TsIni *parse(const char *path, const char *text, GError **error)
{
    g_autoptr(TsIni) ini = g_atomic_rc_box_new0(TsIni);
    ini->path = g_strdup(path);
    ini->entries = g_array_new(FALSE, FALSE, sizeof(TsIniEntry));
    ini->strings = g_string_chunk_new(256);

    text = skip_byte_order_mark(text);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(GError) cause = NULL;
    g_key_file_load_from_data(keys, text, -1, G_KEY_FILE_NONE, &cause);

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_auto(Line) line = {0};
    guint bad_line = 0;
    for (int i = 0; lines[i] && !bad_line; i++) {
        line_read(&line, lines[i]);
        if (cause &&
            (line.is_junk || (line.key && !g_key_file_has_key(keys, line.section, line.key, NULL))))
            bad_line = i + 1;
        else if (line.key)
            add_entry(ini, keys, &line, i + 1);
    }
    if (cause) {
        ts_error_set(error, TS_ERROR_SYNTAX, (TsPlace){path, MAX(bad_line, 1), 1}, "%s",
                     cause->message);
        return NULL;
    }
    return g_steal_pointer(&ini);
}

static char *read_text(const char *path, GError **error)
{
    g_autoptr(GBytes) bytes = ts_file_read(path, NULL, error);
    if (!bytes)
        return NULL;
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    if (size > 0 && !g_utf8_validate_len(data, size, NULL)) {
        ts_error_set(error, TS_ERROR_SYNTAX, (TsPlace){path, 1, 1},
                     _("the file is not UTF-8 text"));
        return NULL;
    }
    return g_strndup(size ? data : "", size);
}

TsIni *ts_ini_load(const char *path, GError **error)
{
    g_autofree char *text = read_text(path, error);
    return text ? parse(path, text, error) : NULL;
}

char *ts_ini_find(const char *folder)
{
    if (ts_path_is_built_in(folder))
        return NULL;
    g_autoptr(GFile) place = g_file_new_for_path(folder);
    while (place) {
        char *path = g_build_filename(g_file_peek_path(place), TS_INI_NAME, NULL);
        if (ts_file_exists(path))
            return path;
        g_free(path);
        g_autoptr(GFile) child = place;
        place = g_file_get_parent(child);
    }
    return NULL;
}

TsIni *ts_ini_ref(TsIni *ini)
{
    return g_atomic_rc_box_acquire(ini);
}

static void ini_clear(gpointer data)
{
    TsIni *ini = data;
    g_free(ini->path);
    g_array_unref(ini->entries);
    g_string_chunk_free(ini->strings);
}

void ts_ini_unref(TsIni *ini)
{
    g_atomic_rc_box_release_full(ini, ini_clear);
}

const char *ts_ini_path(const TsIni *ini)
{
    return ini ? ini->path : NULL;
}

const TsIniEntry *ts_ini_entries(const TsIni *ini, guint *count)
{
    *count = ini ? ini->entries->len : 0;
    return ini ? (const TsIniEntry *)ini->entries->data : NULL;
}

/* The next sound entry of a section, from *index on. */
static const TsIniEntry *next_entry(const TsIni *ini, const char *section, guint *index)
{
    while (ini && *index < ini->entries->len) {
        const TsIniEntry *entry = &g_array_index(ini->entries, TsIniEntry, (*index)++);
        if (!entry->fault && is(entry->section, section))
            return entry;
    }
    return NULL;
}

const char *ts_ini_value(const TsIni *ini, const char *section, const char *key)
{
    const TsIniEntry *entry;
    for (guint i = 0; (entry = next_entry(ini, section, &i));) {
        if (is(entry->key, key))
            return entry->value;
    }
    return NULL;
}

const TsIniEntry *ts_ini_play_entry(const TsIni *ini, const char *property)
{
    const TsIniEntry *entry;
    for (guint i = 0; (entry = next_entry(ini, "play", &i));) {
        if (is(play_trait(entry->key)->name, property))
            return entry;
    }
    return NULL;
}

bool ts_ini_match(const TsIni *ini, const char *section, const char *name, TsClass *kind)
{
    const TsIniEntry *entry;
    for (guint i = 0; *name && (entry = next_entry(ini, section, &i));) {
        g_autofree char *pattern = g_utf8_casefold(entry->key, -1);
        g_autofree char *folded = g_utf8_casefold(name, -1);
        if (g_pattern_match_simple(pattern, folded))
            return ts_class_parse(entry->value, kind);
    }
    return false;
}

/* The text with `setting` in place of the key's line, or else after its section's last. */
static char *with_line(const char *text, const char *section, const char *key, const char *setting)
{
    const char *ending = strstr(text, "\r\n") ? "\r\n" : "\n";
    g_auto(Line) line = {0};
    gssize from = -1, to = -1;
    bool found = false;
    for (const char *start = skip_byte_order_mark(text); *start;) {
        const char *end = start + strcspn(start, "\n");
        g_autofree char *raw = g_strndup(start, end - start);
        end += *end == '\n';
        line_read(&line, raw);
        const bool matches = is(line.section, section) && is(line.key, key);
        if (matches || (!found && is(line.section, section) && (line.key || line.is_heading))) {
            from = (matches ? start : end) - text;
            to = end - text;
        }
        found |= matches;
        start = end;
    }

    const gsize kept = from < 0 ? strlen(text) : (gsize)from;
    GString *result = g_string_new_len(text, kept);
    if (kept > 0 && text[kept - 1] != '\n')
        g_string_append(result, ending);
    if (from < 0)
        g_string_append_printf(result, "%s[%s]%s", kept ? ending : "", section, ending);
    g_string_append_printf(result, "%s%s%s", setting, ending, from < 0 ? "" : text + to);
    return g_string_free(result, FALSE);
}

gboolean ts_ini_write_line(const char *path, const char *section, const char *key,
                           const char *value, GError **error)
{
    if (!*key || *key == '#' || strpbrk(key, "=[]\r\n") || g_ascii_isspace(*key) ||
        g_ascii_isspace(key[strlen(key) - 1])) {
        ts_error_set(
            error, TS_ERROR_VALUE, (TsPlace){path},
            _("“%s” cannot be a key: write ? in place of each =, [, ], leading # or outer space"),
            key);
        return FALSE;
    }
    g_autofree char *old = ts_file_exists(path) ? read_text(path, error) : g_strdup("");
    if (!old)
        return FALSE;

    g_autoptr(GKeyFile) escaper = g_key_file_new();
    g_key_file_set_string(escaper, "any", "any", value);
    g_autofree char *escaped = g_key_file_get_value(escaper, "any", "any", NULL);
    g_autofree char *setting = g_strdup_printf("%s=%s", key, escaped);
    g_autofree char *text = with_line(old, section, key, setting);
    g_autoptr(TsIni) proof = parse(path, text, error);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    return proof && ts_file_write(path, bytes, NULL, error);
}
