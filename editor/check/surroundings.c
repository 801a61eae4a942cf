#include "editor/check/surroundings.h"

#include "game/map/file.h"

struct TsSurroundings {
    GMutex lock;
    char *project_path;
    GHashTable *rules;    /* folder to TsFolderRules */
    GHashTable *listings; /* folder to Listing */
    GHashTable *claims;
    GHashTable *projects; /* path to TsProject */
    GStringChunk *strings;
};

typedef struct {
    GHashTable *names;
    GHashTable *folded; /* a name in one letter case, to the first such of `names` */
} Listing;

static void free_rules(gpointer data)
{
    TsFolderRules *rules = data;
    g_free(rules->ini_path);
    g_clear_pointer(&rules->ini, ts_ini_unref);
    g_clear_error(&rules->ini_error);
    g_clear_error(&rules->project_error);
    g_free(rules);
}

static void free_listing(gpointer data)
{
    Listing *listing = data;
    g_hash_table_unref(listing->names);
    g_hash_table_unref(listing->folded);
    g_free(listing);
}

static GHashTable *new_table(GDestroyNotify free_value)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_value);
}

TsSurroundings *ts_surroundings_new(const char *project_path)
{
    TsSurroundings *surroundings = g_new0(TsSurroundings, 1);
    g_mutex_init(&surroundings->lock);
    surroundings->project_path = g_strdup(project_path);
    surroundings->rules = new_table(free_rules);
    surroundings->listings = new_table(free_listing);
    surroundings->claims = new_table(NULL);
    surroundings->projects = new_table((GDestroyNotify)ts_project_unref);
    surroundings->strings = g_string_chunk_new(4096);
    return surroundings;
}

void ts_surroundings_free(TsSurroundings *surroundings)
{
    g_mutex_clear(&surroundings->lock);
    g_free(surroundings->project_path);
    g_hash_table_unref(surroundings->rules);
    g_hash_table_unref(surroundings->listings);
    g_hash_table_unref(surroundings->claims);
    g_hash_table_unref(surroundings->projects);
    g_string_chunk_free(surroundings->strings);
    g_free(surroundings);
}

static TsProject *project_for(TsSurroundings *surroundings, const char *folder, GError **error)
{
    g_autofree char *path =
        surroundings->project_path ? g_strdup(surroundings->project_path) : ts_project_find(folder);
    if (!path)
        return NULL;
    TsProject *project = g_hash_table_lookup(surroundings->projects, path);
    if (!project && (project = ts_project_read(path, error)))
        g_hash_table_insert(surroundings->projects, g_steal_pointer(&path), project);
    return project;
}

const TsFolderRules *ts_surroundings_rules(TsSurroundings *surroundings, const char *folder)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&surroundings->lock);
    TsFolderRules *rules = g_hash_table_lookup(surroundings->rules, folder);
    if (rules)
        return rules;
    rules = g_new0(TsFolderRules, 1);
    rules->ini_path = ts_ini_find(folder);
    if (rules->ini_path)
        rules->ini = ts_ini_load(rules->ini_path, &rules->ini_error);
    rules->project = project_for(surroundings, folder, &rules->project_error);
    g_hash_table_insert(surroundings->rules, g_strdup(folder), rules);
    return rules;
}

static char *fold(const char *name)
{
    return g_utf8_validate(name, -1, NULL) ? g_utf8_casefold(name, -1) : g_strdup(name);
}

static const Listing *listing_of(TsSurroundings *surroundings, const char *folder)
{
    Listing *listing = g_hash_table_lookup(surroundings->listings, folder);
    if (listing)
        return listing;
    listing = g_new(Listing, 1);
    *listing = (Listing){new_table(NULL), new_table(NULL)};
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    for (const char *entry; dir && (entry = g_dir_read_name(dir));) {
        char *name = g_strdup(entry);
        g_hash_table_add(listing->names, name);
        g_autofree char *folded = fold(name);
        const char *rival = g_hash_table_lookup(listing->folded, folded);
        if (!rival || strcmp(name, rival) < 0)
            g_hash_table_insert(listing->folded, g_steal_pointer(&folded), name);
    }
    g_hash_table_insert(surroundings->listings, g_strdup(folder), listing);
    return listing;
}

static gboolean is_at_or_above(const char *path, const char *folder)
{
    const gsize length = strlen(path);
    return length <= 1 ||
           (strncmp(path, folder, length) == 0 && (!folder[length] || folder[length] == '/'));
}

static const char *spell(TsSurroundings *surroundings, const char *folder, const char *path)
{
    if (is_at_or_above(path, folder))
        return g_string_chunk_insert_const(surroundings->strings, path);
    g_autofree char *above = g_path_get_dirname(path);
    const char *parent = spell(surroundings, folder, above);
    if (!parent)
        return NULL;
    const Listing *listing = listing_of(surroundings, parent);
    g_autofree char *written = g_path_get_basename(path);
    const char *name = written;
    if (!g_hash_table_contains(listing->names, written)) {
        g_autofree char *folded = fold(written);
        name = g_hash_table_lookup(listing->folded, folded);
    }
    g_autofree char *spelling = g_build_filename(parent, name ? name : written, NULL);
    /* A folder that may be entered but not listed still has files. */
    return name || ts_file_exists(spelling)
               ? g_string_chunk_insert_const(surroundings->strings, spelling)
               : NULL;
}

const char *ts_surroundings_spelling(TsSurroundings *surroundings, const char *folder,
                                     const char *path)
{
    enum { LONGEST_PATH = 4096 };
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&surroundings->lock);
    return strlen(path) <= LONGEST_PATH ? spell(surroundings, folder, path) : NULL;
}

gboolean ts_surroundings_claim(TsSurroundings *surroundings, const char *path)
{
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&surroundings->lock);
    return g_hash_table_add(surroundings->claims, g_strdup(path));
}
