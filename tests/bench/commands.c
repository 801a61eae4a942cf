/* tilestep-cli beside Tiled's own command line. */
#include "game/map/file.h"
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

#include <glib/gstdio.h>

/* How many times better than Tiled; 0 leaves the row out. */
typedef struct {
    double time, memory, file;
} Targets;

static double take_size_kb(const char *name)
{
    gint64 size = ts_file_stamp(name).size;
    if (size == 0 || g_remove(name) != 0)
        ts_bench_fail("%s was not written", name);
    return (double)size / 1000;
}

static void report(const char *work, TsBenchCost ours, TsBenchCost tiled, const char *our_file,
                   const char *their_file, Targets targets)
{
    double our_size = take_size_kb(our_file), their_size = take_size_kb(their_file);
    ts_bench_compare(work, "ms", ours.ms, tiled.ms, targets.time);
    if (targets.memory > 0)
        ts_bench_compare("… peak memory", "MB", ours.peak_mb, tiled.peak_mb, targets.memory);
    if (targets.file > 0)
        ts_bench_compare("… file size", "kB", our_size, their_size, targets.file);
}

static void convert_file(const char *work, const char *map, const char *encoding, Targets targets)
{
    TsBenchCost ours =
        ts_bench_run("tilestep-cli", "convert", map, "ours.tmx", "--encoding", encoding);
    TsBenchCost tiled = ts_bench_run("tiled", "--export-map", "tmx", map, "theirs.tmx");
    report(work, ours, tiled, "ours.tmx", "theirs.tmx", targets);
}

static void convert(const char *work, TsBenchMap spec, Targets targets)
{
    convert_file(work, ts_bench_map(spec), spec.is_zlib ? "zlib" : "csv", targets);
}

static void render(const char *work, const char *map, const char *option, Targets targets)
{
    TsBenchCost ours = ts_bench_run("tilestep-cli", "render", option, map, "ours.png");
    TsBenchCost tiled = ts_bench_run("tmxrasterizer", option, map, "theirs.png");
    report(work, ours, tiled, "ours.png", "theirs.png", targets);
}

void ts_bench_convert(void)
{
    convert("Load, encode anew and save: CSV, 2048²", (TsBenchMap){2048}, (Targets){8, 2});
    convert("The same: zlib, 2048²", (TsBenchMap){2048, .is_zlib = TRUE}, (Targets){5, 1, 0.97});
    convert("The same: 512², 100,000 objects", (TsBenchMap){512, 100000}, (Targets){5, 1});
    convert("The same: infinite, 1024²", (TsBenchMap){1024, .is_infinite = TRUE}, (Targets){6, 1});
}

void ts_bench_render(void)
{
    render("`render`: 256², 500 objects", ts_bench_map((TsBenchMap){256, 500}), "--scale=1",
           (Targets){5, 2, 1});
    render("`render --size 2048`: 2048²", ts_bench_map((TsBenchMap){2048}), "--size=2048",
           (Targets){10, 1});
}

void ts_bench_other_maps(void)
{
    const Targets no_slower = {1};
    const struct {
        const char *name;
        TsBenchMap spec;
    } maps[] = {
        {"small, 30²", {30, 10, .seed = 7}},
        {"isometric, 160²", {160, 500, .orientation = "isometric", .seed = 2}},
        {"hexagonal, 160²", {160, 500, .orientation = "hexagonal", .seed = 3}},
        {"200 layers, 128²", {128, .layers = 200, .seed = 4}},
        {"10,000 tiles, 128²", {128, .tiles = 10000, .seed = 5}},
        {"5,000 shapes, 128²", {128, 5000, .has_shapes = TRUE, .seed = 6}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *converting = g_strconcat("`convert`: ", maps[i].name, NULL);
        g_autofree char *rendering = g_strconcat("`render`: ", maps[i].name, NULL);
        convert(converting, maps[i].spec, no_slower);
        render(rendering, ts_bench_map(maps[i].spec), "--scale=1", no_slower);
    }
}

void ts_bench_real_maps(void)
{
    static const char *const maps[][2] = {
        {"The Mana World, 140²", "themanaworld/maps/002-1.tmx"},
        {"The Mana World, 200²", "themanaworld/maps/003-1.tmx"},
        {"Tuxemon, 64 by 60", "tuxemon/mods/tuxemon/maps/taba_town.tmx"},
    };
    const char *corpus = g_getenv("TILESTEP_CORPUS");
    for (guint i = 0; corpus && i < G_N_ELEMENTS(maps); i++) {
        g_autofree char *map = g_build_filename(corpus, maps[i][1], NULL);
        g_autofree char *converting = g_strconcat("`convert`: ", maps[i][0], NULL);
        g_autofree char *rendering = g_strconcat("`render`: ", maps[i][0], NULL);
        convert_file(converting, map, "csv", (Targets){1});
        render(rendering, map, "--scale=1", (Targets){1});
    }
}

/* In `argv`, MAP stands for the map, and OTHER for another of its kind. */
static TsBenchCost cost_on(const char *const *argv, TsBenchMap spec)
{
    TsBenchMap other = spec;
    other.seed++;
    g_autoptr(GPtrArray) command = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    g_ptr_array_add(command, (gpointer) "tilestep-cli");
    for (const char *const *word = argv; *word; word++)
        g_ptr_array_add(command, (gpointer)(g_str_equal(*word, "MAP")     ? ts_bench_map(spec)
                                            : g_str_equal(*word, "OTHER") ? ts_bench_map(other)
                                                                          : *word));
    return ts_bench_run_argv((const char *const *)command->pdata);
}

void ts_bench_growth(void)
{
    static const char *const commands[][8] = {
        {"convert", "MAP", "out.tmx", "--encoding=zlib"},
        {"render", "MAP", "out.png", "--size=1024"},
    };
    static const struct {
        const char *name;
        TsBenchMap small, large;
    } contents[] = {{"cells", {648}, {2048}}, {"objects", {64, 10000}, {64, 100000}}};
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        for (guint k = 0; k < G_N_ELEMENTS(contents); k++) {
            g_autofree char *work = g_strdup_printf("`%s`: %s", commands[i][0], contents[k].name);
            TsBenchCost small = cost_on(commands[i], contents[k].small);
            ts_bench_scaling(work, small, cost_on(commands[i], contents[k].large));
        }
    }
}
