/* Times Tilestep, beside Tiled where Tiled does the same work, and prints tables in Markdown. */
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

#include <ftw.h>
#include <stdio.h>
#include <sys/wait.h>

typedef enum { BESIDE_TILED, BUDGETS, SCALING } Table;

static const char *const HEADINGS[] = {
    [BESIDE_TILED] = "### Beside Tiled\n\n| Work | Tilestep | Tiled | Ratio | Target | |\n"
                     "| --- | ---: | ---: | ---: | ---: | --- |",
    [BUDGETS] = "### Budgets\n\n| Work | Time | Budget | |\n| --- | ---: | ---: | --- |",
    [SCALING] = "### Ten times the content\n\n| Work | Time | Ratio | Memory | Ratio | Limit | |\n"
                "| --- | ---: | ---: | ---: | ---: | ---: | --- |",
};

typedef struct {
    const char *name;
    Table table;
    void (*run)(void);
} Case;

static const Case CASES[] = {
    {"convert", BESIDE_TILED, ts_bench_convert},
    {"render", BESIDE_TILED, ts_bench_render},
    {"window", BESIDE_TILED, ts_bench_window},
    {"other-maps", BESIDE_TILED, ts_bench_other_maps},
    {"real-maps", BESIDE_TILED, ts_bench_real_maps},
    {"teamwork", BESIDE_TILED, ts_bench_teamwork},
    {"many-maps", BUDGETS, ts_bench_many_maps},
    {"camera", BUDGETS, ts_bench_camera},
    {"other-cameras", BUDGETS, ts_bench_other_cameras},
    {"game-step", BUDGETS, ts_bench_game_step},
    {"game-start", BUDGETS, ts_bench_game_start},
    {"idle", BUDGETS, ts_bench_idle},
    {"play", BUDGETS, ts_bench_play},
    {"play-huge", BUDGETS, ts_bench_play_huge},
    {"solve", BUDGETS, ts_bench_solve},
    {"editing", BUDGETS, ts_bench_editing},
    {"growth", SCALING, ts_bench_growth},
    {"teamwork-growth", SCALING, ts_bench_teamwork_growth},
};

static gboolean are_cases(const char *const *names)
{
    for (; *names; names++) {
        gboolean is_known = FALSE;
        for (guint i = 0; i < G_N_ELEMENTS(CASES); i++)
            is_known |= g_str_equal(CASES[i].name, *names);
        if (!is_known)
            return FALSE;
    }
    return TRUE;
}

static gboolean run_apart(const Case *c)
{
    fflush(stdout);
    pid_t child = fork();
    if (child == 0) {
        c->run();
        exit(EXIT_SUCCESS);
    }
    int status;
    if (waitpid(child, &status, 0) == child && status == 0)
        return TRUE;
    printf("| **The case “%s” failed** |\n", c->name);
    return FALSE;
}

static gboolean run_table(Table table, const char *const *names)
{
    gboolean has_heading = FALSE, all_ran = TRUE;
    for (guint i = 0; i < G_N_ELEMENTS(CASES); i++) {
        if (CASES[i].table != table || (*names && !g_strv_contains(names, CASES[i].name)))
            continue;
        if (!has_heading)
            printf("\n%s\n", HEADINGS[table]);
        has_heading = TRUE;
        all_ran &= run_apart(&CASES[i]);
    }
    return all_ran;
}

static void print_machine(void)
{
    g_autofree char *about = NULL;
    g_file_get_contents("/proc/cpuinfo", &about, NULL, NULL);
    g_auto(GStrv) parts = g_regex_split_simple("model name\\s*: (.*)", about ? about : "", 0, 0);
    g_autofree char *system = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
    double load = 0;
    getloadavg(&load, 1);
    printf("Measured on %u cores of %s, under %s, from a load of %.1f.\n", g_get_num_processors(),
           g_strv_length(parts) > 1 ? parts[1] : "an unknown processor", system, load);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    return remove(path);
}

int main(int argc, char **argv)
{
    const char *const *names = (const char *const *)argv + 1;
    if (!are_cases(names)) {
        g_printerr("Usage: tilestep-bench [CASE...]\nCases:");
        for (guint i = 0; i < G_N_ELEMENTS(CASES); i++)
            g_printerr(" %s", CASES[i].name);
        g_printerr("\n");
        return 2;
    }
    /* Beside the build, since a temporary folder may be in memory, where saving costs nothing. */
    g_autofree char *folder = ts_bench_program("bench-XXXXXX");
    if (!g_mkdtemp(folder) || chdir(folder) != 0)
        ts_bench_fail("cannot make %s: %s", folder, g_strerror(errno));
    static const char *const homes[] = {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"};
    for (guint i = 0; i < G_N_ELEMENTS(homes); i++)
        g_setenv(homes[i], folder, TRUE);
    g_setenv("QT_QPA_PLATFORM", "offscreen", TRUE);

    print_machine();
    gboolean all_ran = TRUE;
    for (Table table = 0; table < G_N_ELEMENTS(HEADINGS); table++)
        all_ran &= run_table(table, names);
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    return all_ran ? EXIT_SUCCESS : EXIT_FAILURE;
}
