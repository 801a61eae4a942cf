/* What the benchmark's cases share. A case is a function that measures and prints rows, and one row
 * in the table in main.c. Each runs in a process of its own, in the folder of generated maps, so it
 * may leave memory and files behind. Times are in milliseconds of wall time. */
#pragma once

#include "game/draw/view.h"

typedef struct {
    int size; /* width and height in cells */
    int objects;
    int layers;              /* 0 counts as 3 */
    int tiles;               /* in the tileset; 0 counts as 256 */
    const char *orientation; /* NULL is orthogonal */
    gboolean is_zlib, is_infinite, has_shapes;
    guint seed;
} TsBenchMap;

/* 4096 by 4096, with three layers and 100,000 objects. */
#define TS_BENCH_HUGE ((TsBenchMap){.size = 4096, .objects = 100000})

/* The file's name; it is written on first use. The first half of the tiles are ground, which fills
 * the lowest layer, and the others are props, which thin out upwards and serve as the objects. */
const char *ts_bench_map(TsBenchMap spec);
TsMap *ts_bench_load(TsBenchMap spec);

typedef struct {
    double ms, peak_mb;
} TsBenchCost;

/* The median of a few runs of a program, which must exit with 0 or 1. "tilestep-cli" is ours. */
TsBenchCost ts_bench_run_argv(const char *const *argv);
#define ts_bench_run(...) ts_bench_run_argv((const char *const[]){__VA_ARGS__, NULL})
/* The path of a program in the build folder. */
char *ts_bench_program(const char *name);

double ts_bench_now(void);
/* Sorts the values. */
double ts_bench_percentile(double *values, guint count, double percent);
typedef void (*TsBenchStep)(guint index, gpointer data);
/* The 99th percentile of the times that `count` steps take. */
double ts_bench_steps(TsBenchStep step, gpointer data, guint count);
/* A 1080p canvas on the middle of a map. */
TsViewState ts_bench_canvas(const TsMap *map, double zoom);

/* Rows, one kind for each table. A target of 0 is none. */
void ts_bench_compare(const char *work, const char *unit, double ours, double tiled, double target);
void ts_bench_budget(const char *work, double ms, double most_ms);
/* The cost of ten times the content against that of the smaller. */
void ts_bench_scaling(const char *work, TsBenchCost small, TsBenchCost large);
/* Ends the case with a complaint. */
G_NORETURN void ts_bench_fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
