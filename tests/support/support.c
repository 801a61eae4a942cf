#include "tests/support/support.h"

#include <ftw.h>
#include <sys/wait.h>

/* GLib drops each test's folder names without freeing them; kept, they are not reported as leaks.
 */
static void keep_folder_names(gpointer fixture, gconstpointer data)
{
    static GSList *kept;
    const void *const names[] = {
        g_get_home_dir(),         g_get_user_cache_dir(),     g_get_user_config_dir(),
        g_get_user_data_dir(),    g_get_user_state_dir(),     g_get_user_runtime_dir(),
        g_get_system_data_dirs(), g_get_system_config_dirs(),
    };
    kept = g_slist_prepend(kept, g_memdup2(names, sizeof names));
}

void ts_test_init(int *argc, char ***argv)
{
    /* Find the MIME database, which gdk-pixbuf needs, before isolation hides it. */
    g_content_type_get_mime_dirs();
    keep_folder_names(NULL, NULL);
    g_test_init(argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
}

static int remove_link(const char *path, const struct stat *info, int kind, struct FTW *walk)
{
    return kind == FTW_SL ? unlink(path) : 0;
}

/* GTest's clean-up would follow a link to an outside folder, and empty that folder. */
static void remove_links(gpointer fixture, gconstpointer data)
{
    g_autofree char *scratch = g_path_get_dirname(g_get_home_dir());
    nftw(scratch, remove_link, 16, FTW_PHYS);
}

void ts_test_add(const char *path, gconstpointer data, GCallback test)
{
    g_test_add_vtable(path, 0, data, keep_folder_names, (GTestFixtureFunc)test, remove_links);
}

char *ts_test_path(const char *name)
{
    /* A test with a fixture is not added through ts_test_add(). */
    keep_folder_names(NULL, NULL);
    char *path = g_build_filename(g_get_home_dir(), "work", name, NULL);
    g_autofree char *folder = g_path_get_dirname(path);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0755));
    return path;
}

char *ts_test_write(const char *name, const char *text)
{
    char *path = ts_test_path(name);
    g_autoptr(GError) error = NULL;
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0644, &error);
    g_assert_no_error(error);
    return path;
}

char *ts_test_read(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

void ts_test_run_free(TsTestRun *run)
{
    g_free(run->out);
    g_free(run->err);
    g_free(run);
}

TsTestRun *ts_test_run_argv(const char *const *argv)
{
    g_autofree char *folder = ts_test_path(".");
    g_auto(GStrv) env = g_get_environ();
    env = g_environ_unsetenv(env, "DISPLAY");
    env = g_environ_unsetenv(env, "WAYLAND_DISPLAY");
    env = g_environ_setenv(env, "QT_QPA_PLATFORM", "offscreen", TRUE);
    env = g_environ_setenv(env, "HOME", g_get_home_dir(), TRUE);
    env = g_environ_setenv(env, "XDG_CONFIG_HOME", g_get_user_config_dir(), TRUE);
    env = g_environ_setenv(env, "XDG_DATA_HOME", g_get_user_data_dir(), TRUE);
    /* Isolation hides the system's data, and gdk-pixbuf needs the MIME database in it. */
    env = g_environ_unsetenv(env, "XDG_DATA_DIRS");
    env = g_environ_unsetenv(env, "XDG_CACHE_HOME");

    TsTestRun *run = g_new0(TsTestRun, 1);
    g_autoptr(GError) error = NULL;
    int status = 0;
    g_spawn_sync(folder, (char **)argv, env, G_SPAWN_SEARCH_PATH, NULL, NULL, &run->out, &run->err,
                 &status, &error);
    g_assert_no_error(error);
    run->status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return run;
}

const char *ts_test_cli_path(void)
{
    return g_test_get_filename(G_TEST_BUILT, "editor", "cli", "tilestep-cli", NULL);
}

gboolean ts_test_need_program(const char *name)
{
    g_autofree char *path = g_find_program_in_path(name);
    if (!path)
        g_test_skip_printf("%s is not installed", name);
    return path != NULL;
}

static const char *need_folder(const char *variable)
{
    const char *folder = g_getenv(variable);
    if (!folder)
        g_test_skip_printf("%s is not set", variable);
    return folder;
}

const char *ts_test_need_corpus(void)
{
    return need_folder("TILESTEP_CORPUS");
}

const char *ts_test_need_cases(void)
{
    return need_folder("TILESTEP_CASES");
}

static int compare_paths(gconstpointer a, gconstpointer b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *ts_test_find_files(const char *folder, const char *suffix)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    g_assert_nonnull(dir);
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (g_file_test(path, G_FILE_TEST_IS_DIR))
            g_ptr_array_extend_and_steal(paths, ts_test_find_files(path, suffix));
        else if (g_str_has_suffix(name, suffix))
            g_ptr_array_add(paths, g_steal_pointer(&path));
    }
    g_ptr_array_sort(paths, compare_paths);
    return paths;
}

guint ts_test_count_changed_lines(const char *before, const char *after)
{
    g_auto(GStrv) old = g_strsplit(before, "\n", -1);
    g_auto(GStrv) new = g_strsplit(after, "\n", -1);
    g_assert_cmpuint(g_strv_length(old), ==, g_strv_length(new));
    guint count = 0;
    for (guint i = 0; old[i]; i++)
        count += !g_str_equal(old[i], new[i]);
    return count;
}
