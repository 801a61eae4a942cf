#include "tests/bench/bench.h"

#include "game/format/read.h"

#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { RUNS = 3, MOST_MS_TO_REPEAT = 5000 };
static const double MOST_SCALING = 12;

void ts_bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_printerr("tilestep-bench: %s\n", g_strdup_vprintf(format, arguments));
    va_end(arguments);
    exit(EXIT_FAILURE);
}

TsMap *ts_bench_load(TsBenchMap spec)
{
    g_autoptr(GError) error = NULL;
    TsMap *map = ts_read_map(ts_bench_map(spec), NULL, NULL, &error);
    if (!map)
        ts_bench_fail("%s", error->message);
    return map;
}

double ts_bench_now(void)
{
    return (double)g_get_monotonic_time() / 1000;
}

static int rising(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

double ts_bench_percentile(double *values, guint count, double percent)
{
    qsort(values, count, sizeof *values, rising);
    return values[(guint)ceil(count * percent / 100) - 1];
}

double ts_bench_steps(TsBenchStep step, gpointer data, guint count)
{
    g_autofree double *times = g_new(double, count);
    for (guint i = 0; i < count; i++) {
        double start = ts_bench_now();
        step(i, data);
        times[i] = ts_bench_now() - start;
    }
    return ts_bench_percentile(times, count, 99);
}

TsViewState ts_bench_canvas(const TsMap *map, double zoom)
{
    return (TsViewState){
        .scene = {.map = map},
        .camera = ts_camera_new(zoom, ts_box_centre(ts_map_cells_box(map)), (TsPoint){960, 540}),
        .width = 1920,
        .height = 1080,
        .backdrop = 0xff202020,
        .paper = 0xff303030,
        .grid = 0x30000000,
    };
}

char *ts_bench_program(const char *name)
{
    return g_build_filename(TS_BUILD_FOLDER, name, NULL);
}

static TsBenchCost run_once(char **argv)
{
    g_autoptr(GError) error = NULL;
    GPid child;
    double start = ts_bench_now();
    if (!g_spawn_async(NULL, argv, NULL,
                       G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                           G_SPAWN_STDOUT_TO_DEV_NULL | G_SPAWN_STDERR_TO_DEV_NULL,
                       NULL, NULL, &child, &error))
        ts_bench_fail("%s", error->message);
    int status;
    struct rusage usage;
    if (wait4(child, &status, 0, &usage) < 0 || !WIFEXITED(status) || WEXITSTATUS(status) > 1)
        ts_bench_fail("this failed: %s", g_strjoinv(" ", argv));
    return (TsBenchCost){ts_bench_now() - start, (double)usage.ru_maxrss / 1024};
}

TsBenchCost ts_bench_run_argv(const char *const *argv)
{
    g_auto(GStrv) command = g_strdupv((char **)argv);
    if (g_str_equal(command[0], "tilestep-cli")) {
        g_free(command[0]);
        command[0] = ts_bench_program("editor/cli/tilestep-cli");
    }
    double times[RUNS], peaks[RUNS], total = 0;
    guint count = 0;
    for (; count < RUNS && total < MOST_MS_TO_REPEAT; count++) {
        TsBenchCost cost = run_once(command);
        total += times[count] = cost.ms;
        peaks[count] = cost.peak_mb;
    }
    return (TsBenchCost){ts_bench_percentile(times, count, 50),
                         ts_bench_percentile(peaks, count, 50)};
}

static int decimals(double value)
{
    return value < 0.1 ? 3 : value < 1 ? 2 : value < 20 ? 1 : 0;
}

static void end_row(const char *unit, double target, gboolean is_met)
{
    if (target > 0)
        printf(" %g%s | %s |\n", target, unit, is_met ? "met" : "**missed**");
    else
        printf(" | |\n");
    fflush(stdout);
}

void ts_bench_compare(const char *work, const char *unit, double ours, double tiled, double target)
{
    printf("| %s | %.*f %s | %.*f %s | %.2f× |", work, decimals(ours), ours, unit, decimals(tiled),
           tiled, unit, tiled / ours);
    end_row("×", target, tiled / ours >= target);
}

void ts_bench_budget(const char *work, double ms, double most_ms)
{
    printf("| %s | %.*f ms |", work, decimals(ms), ms);
    end_row(" ms", most_ms, ms <= most_ms);
}

void ts_bench_scaling(const char *work, TsBenchCost small, TsBenchCost large)
{
    double time = large.ms / small.ms, memory = large.peak_mb / small.peak_mb;
    printf("| %s | %.0f to %.0f ms | %.1f× | %.0f to %.0f MB | %.1f× |", work, small.ms, large.ms,
           time, small.peak_mb, large.peak_mb, memory);
    end_row("×", MOST_SCALING, time <= MOST_SCALING && memory <= MOST_SCALING);
}
