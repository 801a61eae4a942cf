/* What a team waits for in CI and in git: check, diff and merge. Tiled has none of these, so they
 * are held to the time that it takes only to load and save the same map. */
#include "game/format/write.h"
#include "game/map/map-edit.h"
#include "tests/bench/bench.h"
#include "tests/bench/cases.h"

#include <glib/gstdio.h>

static void save(const TsMap *map, const char *path)
{
    g_autoptr(GError) error = NULL;
    if (!ts_write_file(map->root, map->folder, path, NULL, NULL, &error))
        ts_bench_fail("%s", error->message);
}

/* Paints across the map, moves every hundredth object and adds one; the two sides never clash. */
static void save_edited(const TsMap *map, int side, const char *path)
{
    TsMapEdit *edit = ts_map_edit_begin(map);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (int y = 0; layer->cells && y < map->grid.height; y += 3)
            ts_cells_set(ts_map_edit_cells(edit, layer->key), (2 * y + side) % map->grid.width, y,
                         1);
        for (guint i = side; i < layer->object_count; i += 100)
            ts_element_set_int(ts_map_edit_object(edit, (TsObjectRef){layer, i}), "x", side);
        if (layer->kind == TS_LAYER_OBJECTS)
            ts_element_set_int(ts_map_edit_add_object(edit, layer->key), "x", side);
    }
    g_autoptr(TsMap) edited = ts_map_edit_finish(edit);
    save(edited, path);
}

enum { CHECK, DIFF, MERGE, COMMANDS };
static const char *const commands[] = {"check", "diff", "merge"};
static const struct {
    const char *name;
    TsBenchMap small, large;
} contents[] = {{"2048²", {648}, {2048}}, {"100,000 objects", {64, 10000}, {64, 100000}}};

static void measure(TsBenchMap spec, TsBenchCost costs[COMMANDS])
{
    const char *base = ts_bench_map(spec);
    g_autoptr(TsMap) map = ts_bench_load(spec);
    save_edited(map, 0, "ours.tmx");
    save_edited(map, 1, "theirs.tmx");
    costs[CHECK] = ts_bench_run("tilestep-cli", "check", base);
    costs[DIFF] = ts_bench_run("tilestep-cli", "diff", base, "ours.tmx");
    costs[MERGE] = ts_bench_run("tilestep-cli", "merge", base, "ours.tmx", "theirs.tmx", "--out",
                                "merged.tmx");
}

static TsBenchCost check_folder(int count)
{
    g_autoptr(TsMap) map = ts_bench_load((TsBenchMap){30, 10});
    g_autofree char *folder = g_strdup_printf("%d-maps", count);
    g_mkdir(folder, 0755);
    for (int i = 0; i < count; i++) {
        g_autofree char *path = g_strdup_printf("%s/%d.tmx", folder, i);
        if (!ts_file_exists(path))
            save(map, path);
    }
    return ts_bench_run("tilestep-cli", "check", folder);
}

void ts_bench_teamwork(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(contents); i++) {
        TsBenchCost costs[COMMANDS];
        measure(contents[i].large, costs);
        const TsBenchCost tiled = ts_bench_run("tiled", "--export-map", "tmx",
                                               ts_bench_map(contents[i].large), "merged.tmx");
        for (guint k = 0; k < COMMANDS; k++) {
            g_autofree char *work =
                g_strdup_printf("`%s`: %s (Tiled: load and save)", commands[k], contents[i].name);
            ts_bench_compare(work, "ms", costs[k].ms, tiled.ms, 1);
        }
    }
}

void ts_bench_many_maps(void)
{
    ts_bench_budget("`check`: 1,000 small maps", check_folder(1000).ms, 1000);
}

void ts_bench_teamwork_growth(void)
{
    for (guint i = 0; i < G_N_ELEMENTS(contents); i++) {
        TsBenchCost small[COMMANDS], large[COMMANDS];
        measure(contents[i].small, small);
        measure(contents[i].large, large);
        for (guint k = 0; k < COMMANDS; k++) {
            g_autofree char *work = g_strdup_printf("`%s`: %s", commands[k], contents[i].name);
            ts_bench_scaling(work, small[k], large[k]);
        }
    }
    const TsBenchCost hundred = check_folder(100);
    ts_bench_scaling("`check`: 1,000 small maps", hundred, check_folder(1000));
}
