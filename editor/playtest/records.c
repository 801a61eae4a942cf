#include "editor/playtest/records.h"

#include "game/map/error.h"
#include "game/map/file.h"
#include "game/solve/replay.h"

#include <glib/gi18n.h>

#define HEADER "tilestep-progress"

enum { VERSION = 1 };

void ts_records_clear(TsRecords *progress)
{
    g_clear_pointer(&progress->reached, g_free);
}

static char *file_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "tilestep", "progress.ini", NULL);
}

/* A path can hold bytes that a key file cannot. */
static char *escape(const char *path)
{
    return g_uri_escape_string(path, "/:", TRUE);
}

static GKeyFile *load(const char *path, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) fault = NULL;
    if (!ts_file_exists(path))
        g_key_file_set_integer(file, HEADER, "version", VERSION);
    else if (!g_key_file_load_from_file(file, path, G_KEY_FILE_KEEP_COMMENTS, &fault))
        ts_error_set(error, TS_ERROR_SYNTAX, (TsPlace){path}, "%s", fault->message);
    if (fault)
        return NULL;
    if (g_key_file_get_integer(file, HEADER, "version", NULL) == VERSION)
        return g_steal_pointer(&file);
    ts_error_set(error, TS_ERROR_KIND, (TsPlace){path}, _("Not a progress file of version %d"),
                 VERSION);
    return NULL;
}

static char *key_name(int color)
{
    return g_strconcat("keys-", ts_trait(TS_TRAIT_COLOR)->choices[color], NULL);
}

static int get_count(GKeyFile *file, const char *group, const char *key)
{
    const int count = g_key_file_get_integer(file, group, key, NULL);
    return MAX(count, 0);
}

TsRecords ts_records_get(const char *level)
{
    g_autofree char *path = file_path();
    g_autoptr(GKeyFile) file = load(path, NULL);
    if (!file)
        return (TsRecords){0};
    g_autofree char *group = escape(level);
    g_autofree char *reached = g_key_file_get_value(file, group, "reached", NULL);
    TsRecords progress = {
        .best_score = get_count(file, group, "best-score"),
        .best_steps = get_count(file, group, "best-steps"),
        .reached = g_uri_unescape_string(reached, NULL),
        .items = {get_count(file, group, "sword"),
                  MIN(get_count(file, group, "hearts"), G_MAXUINT8),
                  get_count(file, group, "score")},
    };
    for (int color = 0; color < TS_KEY_COLORS; color++) {
        g_autofree char *key = key_name(color);
        progress.items.keys[color] = MIN(get_count(file, group, key), G_MAXUINT16);
    }
    return progress;
}

static void set_count(GKeyFile *file, const char *group, const char *key, int count)
{
    if (count)
        g_key_file_set_integer(file, group, key, count);
}

gboolean ts_records_set(const char *level, const TsRecords *progress, GError **error)
{
    g_autofree char *path = file_path();
    g_autoptr(GKeyFile) file = load(path, error);
    if (!file)
        return FALSE;
    g_autofree char *group = escape(level);
    g_key_file_remove_group(file, group, NULL);
    set_count(file, group, "best-score", progress->best_score);
    set_count(file, group, "best-steps", (int)progress->best_steps);
    if (progress->reached) {
        g_autofree char *reached = escape(progress->reached);
        g_key_file_set_value(file, group, "reached", reached);
        set_count(file, group, "sword", progress->items.sword);
        set_count(file, group, "hearts", progress->items.hearts);
        set_count(file, group, "score", progress->items.score);
        for (int color = 0; color < TS_KEY_COLORS; color++) {
            g_autofree char *key = key_name(color);
            set_count(file, group, key, progress->items.keys[color]);
        }
    }
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    gsize length;
    char *text = g_key_file_to_data(file, &length, NULL);
    g_autoptr(GBytes) bytes = g_bytes_new_take(text, length);
    return ts_file_write(path, bytes, NULL, error);
}

guint ts_records_count_run(TsRecords *progress, const TsState *state)
{
    guint records = 0;
    if (state->score > progress->best_score) {
        progress->best_score = state->score;
        records |= TS_RECORD_SCORE;
    }
    if (state->outcome == TS_WON &&
        (!progress->best_steps || state->steps < progress->best_steps)) {
        progress->best_steps = state->steps;
        records |= TS_RECORD_TIME;
    }
    return records;
}

char *ts_records_describe(const TsRecords *progress)
{
    g_autofree char *time = ts_steps_to_text(progress->best_steps);
    if (progress->best_steps && progress->best_score)
        return g_strdup_printf(_("Best time %s, best score %d"), time, progress->best_score);
    if (progress->best_steps)
        return g_strdup_printf(_("Best time %s"), time);
    return progress->best_score ? g_strdup_printf(_("Best score %d"), progress->best_score) : NULL;
}
