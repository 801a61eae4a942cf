#include "tests/game/level/fixture.h"

void write_file(const char *name, const char *text)
{
    g_free(ts_test_write(name, text));
}

void write_sketch(const char *name, const TsSketch *sketch)
{
    g_autofree char *tmx = ts_sketch_tmx(sketch);
    write_file(name, tmx);
}

TsLevel *load_file(const char *name)
{
    g_autofree char *path = ts_test_path(name);
    g_autoptr(GError) error = NULL;
    TsLevel *level = ts_level_load(path, &error);
    g_assert_no_error(error);
    return level;
}

void assert_problems(const TsLevel *level, const char *expected)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    guint count;
    const TsLevelProblem *problems = ts_level_problems(level, &count);
    for (guint i = 0; i < count; i++)
        g_string_append_printf(lines, "%s: %s\n", problems[i].rule, problems[i].message);
    g_assert_cmpstr(lines->str, ==, expected);
}

void assert_walls(const TsLevel *level, const char *expected)
{
    const TsWorld *world = ts_level_world(level);
    const TsTerrain terrain = {world, world->rooms};
    const TsArea bounds = world->rooms->bounds;
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = ts_cell_of(bounds.top); y < ts_cell_of(bounds.bottom); y++) {
        for (int x = ts_cell_of(bounds.left); x < ts_cell_of(bounds.right); x++) {
            const TsArea middle = ts_area_grown(ts_area_of_cell(x, y), -TS_CELL * 3 / 8);
            g_string_append_c(rows, ts_terrain_is_free(&terrain, middle) ? '.' : '#');
        }
        g_string_append_c(rows, '\n');
    }
    g_assert_cmpstr(rows->str, ==, expected);
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    add_vocabulary_tests();
    add_ini_tests();
    add_plays_as_tests();
    add_loading_tests();
    add_real_map_tests();
    return g_test_run();
}
