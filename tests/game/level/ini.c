#include "tests/game/level/fixture.h"

#include "game/map/error.h"

static void test_defaults(void)
{
    write_file("tilestep.ini",
               "[play]\nmode=platform\nplay.life = 7\nspeed=1\nhero_height=2\nmusic=tune.wav\n");
    write_sketch("maps/deep/a.tmx", TS_SKETCH(".\n@\n", "speed=15"));
    g_autoptr(TsLevel) level = load_file("maps/deep/a.tmx");
    const TsWorld *world = ts_level_world(level);
    g_assert_cmpint(world->rooms->rules.mode, ==, TS_MODE_PLATFORM);
    g_assert_cmpint(world->life, ==, 7);
    g_assert_cmpint(world->rooms->rules.speed, ==, TS_CELL / 4);
    g_assert_cmpint(world->hero_size.y, ==, TS_CELL + BODY);
    g_autofree char *tune = ts_test_path("tune.wav");
    g_assert_cmpstr(ts_level_music(level, 0), ==, tune);
}

static void test_names(void)
{
    write_file("tilestep.ini", "[classes]\nMon*=enemy\nexit=none\n[layers]\nr?cks=block\n["
                               "properties]\nHP=life\n[rules]\nno-hero=off\n");
    g_autoptr(TsLevel) level =
        ts_sketch_level_of(MAP(TILES("<tile id='0'/>") LAYER("name='Rocks'", "", "1,0,0,0,0,0,0,0")
                                   OBJECTS("<object type='monster' x='16' y='0'>" WITH(
                                       SET("hp", "9")) "</object><object type='exit'/>")));
    assert_walls(level, "#...\n....\n");
    g_assert_cmpint(ts_level_world(level)->thing_count, ==, 1);
    g_assert_cmpint(ts_level_world(level)->roles->life, ==, 9);
    g_assert_cmpstr(ts_ini_value(ts_level_ini(level), "rules", "no-hero"), ==, "off");
}

static void test_faults(void)
{
    write_file("tilestep.ini",
               "# ours\n[play]\nlife=lots\n\n[layers]\nTrees=wall\n[laiers]\na=block\n");
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("@E\n"));
    assert_problems(
        level,
        "bad-ini: life is “lots”, but must be a whole number from 1 to 99\n"
        "bad-ini: “wall” is not one of Tilestep's classes, or none\n"
        "bad-ini: [laiers] is not a section: use play, layers, classes, properties or rules\n");
    g_assert_cmpint(ts_level_problems(level, &(guint){0})[1].line, ==, 6);

    g_autofree char *path = ts_test_write("tilestep.ini", "[play]\nlife=2\njunk\n");
    g_autoptr(GError) error = NULL;
    g_assert_null(ts_ini_load(path, &error));
    g_assert_cmpuint(ts_error_place(error).line, ==, 3);
}

static void test_write(void)
{
    static const struct {
        const char *before, *after;
    } cases[] = {
        {"", "[layers]\nTrees=block\n"},
        {"# a\n[play]\nlife = 2", "# a\n[play]\nlife = 2\n\n[layers]\nTrees=block\n"},
        {"[layers]\n# b\na=none\n\n# c\n[play]\n",
         "[layers]\n# b\na=none\nTrees=block\n\n# c\n[play]\n"},
        {"[layers]\r\ntrees = none\r\n# d\r\nb=none\r\n",
         "[layers]\r\nTrees=block\r\n# d\r\nb=none\r\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path =
            i ? ts_test_write("tilestep.ini", cases[i].before) : ts_test_path("tilestep.ini");
        g_assert_true(ts_ini_write_line(path, "layers", "Trees", "block", NULL));
        g_autofree char *text = ts_test_read(path);
        g_assert_cmpstr(text, ==, cases[i].after);
    }
}

static void test_write_refusal(void)
{
    g_autofree char *path = ts_test_write("tilestep.ini", "[layers]\n");
    g_autoptr(GError) error = NULL;
    g_assert_false(ts_ini_write_line(path, "layers", "a=b\n[play]", "block", &error));
    g_assert_error(error, TS_ERROR, TS_ERROR_VALUE);
    g_autofree char *text = ts_test_read(path);
    g_assert_cmpstr(text, ==, "[layers]\n");
}

void add_ini_tests(void)
{
    g_test_add_func("/ini/the-nearest-file-above-gives-defaults", test_defaults);
    g_test_add_func("/ini/maps-layers-classes-and-properties-to-ours", test_names);
    g_test_add_func("/ini/a-bad-line-is-named-by-its-number", test_faults);
    g_test_add_func("/ini/writing-a-line-keeps-all-others", test_write);
    g_test_add_func("/ini/a-name-that-is-no-key-is-refused", test_write_refusal);
}
