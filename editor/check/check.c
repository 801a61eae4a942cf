#include "editor/check/subject.h"
#include "game/format/read.h"
#include "game/format/write.h"
#include "game/map/parallel.h"
#include "game/map/path.h"

static void check_used_file(const TsSubject *user, const char *path, TsTag kind);

/* A subject for a file that lies in `folder`, with the same check behind it as `other`. */
static TsSubject subject_at(const TsSubject *other, const char *path, const char *folder)
{
    return (TsSubject){
        .options = other->options,
        .surroundings = other->surroundings,
        .library = other->library,
        .findings = other->findings,
        .path = path,
        .folder = folder,
        .rules = ts_surroundings_rules(other->surroundings, folder),
    };
}

static void check_tilesets_of_map(const TsSubject *subject)
{
    for (guint i = 0; i < subject->map->tileset_count; i++) {
        const TsTileset *tileset = subject->map->tilesets[i].tileset;
        if (!tileset->path)
            ts_rules_tileset(subject, tileset);
    }
}

static void check_tree(const TsSubject *subject)
{
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    ts_rules_settings(subject);
    ts_rules_files(subject, files);
    ts_rules_properties(subject);
    ts_rules_team(subject);
    if (subject->map) {
        g_autoptr(GHashTable) tiles = g_hash_table_new(NULL, NULL);
        check_tilesets_of_map(subject);
        ts_rules_gids(subject, tiles);
        ts_rules_ids(subject);
        ts_rules_game(subject, tiles);
    }

    GHashTableIter iter;
    g_hash_table_iter_init(&iter, files);
    for (gpointer path, kind; g_hash_table_iter_next(&iter, &path, &kind);)
        check_used_file(subject, path, GPOINTER_TO_UINT(kind));
}

static void repair(TsSubject *subject, TsMap **map, TsFileStamp stamp, GPtrArray *repaired)
{
    g_autoptr(TsElement) root = ts_rules_repair_ids(subject);
    if (!root)
        return;
    g_autoptr(GPtrArray) losses = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GBytes) bytes = ts_write_bytes(root, ts_format_of_path(subject->path), losses);
    g_autoptr(GError) error = NULL;
    if (losses->len > 0)
        return;
    if (!ts_file_write(subject->path, bytes, &stamp, &error)) {
        ts_subject_report_error(subject, error);
        return;
    }
    g_ptr_array_add(repaired, g_strdup(subject->path));
    g_autoptr(TsMap) broken = *map;
    subject->map = *map = ts_map_with_root(broken, root);
    subject->root = subject->map->root;
}

/* `repaired` is NULL to change nothing. */
static void read_and_check(TsSubject subject, GPtrArray *repaired)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
    g_autoptr(GError) error = NULL;
    TsFileStamp stamp = {0};
    const TsReadOptions options = {
        .stamp = &stamp, .cancellable = subject.options->cancellable, .faults = faults};
    g_autoptr(TsElement) root = ts_read_file(subject.path, &options, &error);
    for (guint i = 0; i < faults->len; i++)
        ts_subject_report_error(&subject, faults->pdata[i]);
    if (!root) {
        ts_subject_report_error(&subject, error);
        return;
    }

    subject.root = root;
    g_autoptr(TsMap) map = NULL;
    if (ts_element_tag(root) == TS_TAG_MAP) {
        subject.map = map = ts_map_new(root, subject.folder, subject.library);
        if (repaired && faults->len == 0)
            repair(&subject, &map, stamp, repaired);
    } else if (ts_element_tag(root) == TS_TAG_TILESET) {
        g_autoptr(TsTileset) tileset =
            ts_tileset_new(root, subject.path, subject.folder, subject.library);
        ts_rules_tileset(&subject, tileset);
    }
    check_tree(&subject);
}

/* A sound tileset comes from the library, which has read it for the maps or will hand it to them.
 * Anything else is read here, which finds all its faults rather than the first. */
static void check_file(const TsSubject *user, const char *path, TsTag kind, GPtrArray *repaired)
{
    g_autofree char *folder = ts_path_folder(path);
    TsSubject subject = subject_at(user, path, folder);
    g_autoptr(TsTileset) tileset =
        kind == TS_TAG_TILESET ? ts_library_tileset(user->library, path) : NULL;
    if (tileset && tileset->element) {
        subject.root = tileset->element;
        ts_rules_tileset(&subject, tileset);
        check_tree(&subject);
    } else {
        read_and_check(subject, repaired);
    }
}

static void check_used_file(const TsSubject *user, const char *path, TsTag kind)
{
    if (!ts_path_is_built_in(path) && ts_surroundings_claim(user->surroundings, path))
        check_file(user, path, kind, NULL);
}

GPtrArray *ts_check_map(const TsMap *map, const char *path, const TsCheckOptions *options)
{
    g_autoptr(TsSurroundings) surroundings = ts_surroundings_new(options->project_path);
    const TsSubject check = {options, surroundings, map->library, ts_findings_new()};
    TsSubject subject = subject_at(&check, path, map->folder);
    subject.root = map->root;
    subject.map = map;
    subject.is_open = TRUE;
    check_tree(&subject);
    ts_findings_sort(check.findings);
    return check.findings;
}

typedef struct {
    TsSubject check;
    const GPtrArray *paths;
    TsCheckResult *results; /* one for each path, so that the jobs share nothing */
} Batch;

static TsCheckResult new_result(void)
{
    return (TsCheckResult){ts_findings_new(), g_ptr_array_new_with_free_func(g_free)};
}

static void check_one(guint index, gpointer data)
{
    const Batch *batch = data;
    const char *path = batch->paths->pdata[index];
    const TsCheckResult result = batch->results[index] = new_result();
    TsSubject check = batch->check;
    check.findings = result.findings;
    const gboolean is_tileset = g_str_has_suffix(path, ".tsx") || g_str_has_suffix(path, ".tsj");
    check_file(&check, path, is_tileset ? TS_TAG_TILESET : TS_TAG_OTHER,
               check.options->fix ? result.repaired : NULL);
}

TsCheckResult ts_check_files(const GPtrArray *paths, const TsCheckOptions *options)
{
    g_autoptr(TsSurroundings) surroundings = ts_surroundings_new(options->project_path);
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autofree TsCheckResult *results = g_new(TsCheckResult, paths->len);
    for (guint i = 0; i < paths->len; i++)
        ts_surroundings_claim(surroundings, paths->pdata[i]);
    Batch batch = {{options, surroundings, library}, paths, results};
    ts_parallel_for(paths->len, check_one, &batch);

    const TsCheckResult all = new_result();
    for (guint i = 0; i < paths->len; i++) {
        g_ptr_array_extend_and_steal(all.findings, results[i].findings);
        g_ptr_array_extend_and_steal(all.repaired, results[i].repaired);
    }
    ts_findings_sort(all.findings);
    return all;
}

void ts_check_result_clear(TsCheckResult *result)
{
    g_clear_pointer(&result->findings, g_ptr_array_unref);
    g_clear_pointer(&result->repaired, g_ptr_array_unref);
}
