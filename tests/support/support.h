/* What every test needs: scratch files, other programs, and the outside maps.
 * Returned strings and arrays belong to the caller. */
#pragma once

#include <gio/gio.h>

/* g_test_init(), with home, XDG and scratch folders that are new for each test. */
void ts_test_init(int *argc, char ***argv);

/* Every test is added through this, which mends two faults of GTest's own isolation. */
void ts_test_add(const char *path, gconstpointer data, GCallback test);
#define g_test_add_func(path, test) ts_test_add(path, NULL, test)
#define g_test_add_data_func(path, data, test) ts_test_add(path, data, G_CALLBACK(test))

/* The path of `name` in this test's scratch folder; the folders above it are made. */
char *ts_test_path(const char *name);
/* Writes `text` to ts_test_path(name) and returns that path. */
char *ts_test_write(const char *name, const char *text);
char *ts_test_read(const char *path);

typedef struct {
    int status; /* the exit status, or 128 plus the signal */
    char *out;
    char *err;
} TsTestRun;

void ts_test_run_free(TsTestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTestRun, ts_test_run_free)

/* Runs a program in the scratch folder, with no display. */
TsTestRun *ts_test_run_argv(const char *const *argv);
#define ts_test_run(...) ts_test_run_argv((const char *const[]){__VA_ARGS__, NULL})
#define ts_test_cli(...) ts_test_run(ts_test_cli_path(), __VA_ARGS__)
const char *ts_test_cli_path(void);

/* Each of these marks the test as skipped and returns FALSE or NULL when what it names is absent.
 */
gboolean ts_test_need_program(const char *name);
/* The folder of real maps, from TILESTEP_CORPUS. */
const char *ts_test_need_corpus(void);
/* The folder of awkward and broken maps, from TILESTEP_CASES. */
const char *ts_test_need_cases(void);

/* The sorted paths of all files below `folder` whose names end with `suffix`. */
GPtrArray *ts_test_find_files(const char *folder, const char *suffix);

/* The two texts must have the same number of lines. */
guint ts_test_count_changed_lines(const char *before, const char *after);

#define ts_assert_contains(text, part)                                                             \
    G_STMT_START                                                                                   \
    {                                                                                              \
        const char *whole_ = (text);                                                               \
        if (!strstr(whole_, part))                                                                 \
            g_assert_cmpstr(whole_, ==, part);                                                     \
    }                                                                                              \
    G_STMT_END
