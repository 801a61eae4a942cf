#include "tests/game/level/fixture.h"

#include "game/map/map-edit.h"

static void test_bad_value(void)
{
    g_autoptr(TsLevel) level =
        ts_sketch_level(TS_SKETCH("@.E\n", "jump=high",
                                  "<object id='7' name='Gus' type='enemy' cell='1,0'>\n" WITH(
                                      "\n" SET("life", "-2")) "</object>"));
    assert_problems(level,
                    "bad-value: the map: play.jump is “high”, but must be a number from 0 to 64\n"
                    "bad-value: enemy 7 “Gus” at (1, 0): life is “-2”, but must be a whole number "
                    "from 1 to 9999\n");
    const TsLevelProblem *problem = ts_level_problems(level, &(guint){0}) + 1;
    g_assert_cmpuint(ts_element_place(problem->element).line, ==,
                     ts_element_place(problem->object->element).line + 2);
    g_assert_cmpint(ts_level_world(level)->roles->life, ==, 1);
}

static void test_problems(void)
{
    static const struct {
        TsSketch sketch;
        const char *problem;
    } cases[] = {
        {{".E\n"}, "no-hero: the map: there is no hero; place one where the level starts\n"},
        {{"@@E\n"},
         "several-heroes: hero at (1, 0): there is already a hero at (0, 0); remove one of them\n"},
        {{"#.E\n", NULL, OBJECT(1, "hero", 0, 0, "")},
         "start-in-wall: hero 1 at (0, 0): it is inside a wall or outside the map; move it to a "
         "free place\n"},
        {{"..\n/E\n", "mode=platform", OBJECT(1, "hero", 0, 1, "")}, ""},
        {{"@yRE\n"},
         "door-without-key: door at (2, 0): the level has no red key; add one, or change the "
         "door's color\n"},
        {{"@.E\n", NULL, OBJECT(1, "gate", 1, 0, SET("switch", "0"))},
         "gate-without-switch: gate 1 at (1, 0): nothing opens it; set its switch to a switch "
         "object\n"},
        {{"@.E\n", NULL, OBJECT(1, "gate", 1, 0, SET("switch", "1"))},
         "gate-without-switch: gate 1 at (1, 0): its switch is object 1, which is no switch; "
         "choose one that is\n"},
        {{"@.E\n", NULL, OBJECT(1, "warp", 1, 0, SET("target", "9"))},
         "broken-warp: warp 1 at (1, 0): its target is object 9, which does not exist; choose "
         "another\n"},
        {{"@.E\n", NULL, OBJECT(1, "warp", 1, 0, SET("to_x", "3") SET("to_y", "0"))},
         "broken-warp: warp 1 at (1, 0): it leads to (3, 0), which is outside the map\n"},
        {{"@.E\n", NULL, OBJECT(1, "enemy", 1, 0, SET("path", "1"))},
         "bad-value: enemy 1 at (1, 0): path is object 1, but must be a polyline or polygon of up "
         "to 32767 points\n"},
        {{"@\n"}, "no-exit: the map: the goal is to reach an exit, but there is none; place one\n"},
        {{"@$\n", "goal=score"},
         "empty-goal: the map: the goal is a score, but none is named; set play.score\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsLevel) level = ts_sketch_level(&cases[i].sketch);
        assert_problems(level, cases[i].problem);
    }
}

static void test_inheritance(void)
{
    write_file("foe.tx", "<template><object type='enemy' width='16' height='16'>" WITH(
                             SET("life", "5") SET("damage", "2")) "</object></template>");
    g_autoptr(TsLevel) level =
        ts_sketch_level_of(MAP(OBJECTS("<object template='foe.tx'/><object template='foe.tx'>" WITH(
            SET("life", "6")) "</object><object template='foe.tx'/>")));
    const TsWorld *world = ts_level_world(level);
    for (int i = 0; i < 3; i++) {
        g_assert_cmpint(world->roles[i].life, ==, i == 1 ? 6 : 5);
        g_assert_cmpint(world->things[i].amount, ==, 2);
    }
}

static void test_rooms(void)
{
    write_sketch("a.tmx",
                 TS_SKETCH("@$..\n", "goal=collect next=c.tmx",
                           OBJECT(1, "warp", 3, 0, SET("map", "in/b.tmx") SET("entry", "mat"))));
    write_sketch("in/b.tmx", TS_SKETCH("...$p#$\n", "goal=exit speed=15",
                                       "<object name='mat' cell='1,0'/>" OBJECT(
                                           1, "warp", 0, 0,
                                           SET("map", "../a") SET("to_x", "2") SET("to_y", "0"))));
    g_autoptr(Run) run = run_level(load_file("a.tmx"));
    assert_problems(run->level, "");
    g_assert_cmpint(run->world->room_count, ==, 2);
    g_assert_cmpint(run->state->goal_left, ==, 3);
    g_assert_true(g_str_has_suffix(ts_level_next(run->level), "/c.tmx"));

    hold_until(run, RIGHT, TS_EVENT_WARP);
    hold(run, RIGHT, 1);
    g_assert_cmpint(run->state->room, ==, 1);
    assert_corner(hero_box(run), TS_CELL + GAP + TS_CELL / 4, GAP);
    hold_until(run, RIGHT, TS_EVENT_COIN);
    hold_until(run, LEFT, TS_EVENT_WARP);
    const TsArea left_at = thing_box(run, find_thing(run, TS_CLASS_ENEMY));
    hold(run, LEFT, 60);
    assert_corner(thing_box(run, find_thing(run, TS_CLASS_ENEMY)), left_at.left, left_at.top);
    g_assert_cmpint(run->state->score, ==, 2);
}

static void test_missing_map(void)
{
    g_autoptr(Run) run = run_sketch("@.E\n", NULL, OBJECT(1, "warp", 1, 0, SET("map", "gone.tmx")));
    const TsLevelProblem *problem = ts_level_problems(run->level, &(guint){0});
    g_assert_cmpstr(problem->rule, ==, "broken-warp");
    ts_assert_contains(problem->message, "gone.tmx");
    hold_until(run, RIGHT, TS_EVENT_WIN);
}

static void test_other_grids(void)
{
    g_autoptr(TsMap) map = ts_sketch_read(MAP_OF("orientation='hexagonal'", ""));
    g_autoptr(GError) error = NULL;
    g_assert_null(ts_level_new(map, NULL, &error));
    g_assert_error(error, TS_LEVEL_ERROR, TS_LEVEL_ERROR_GRID);
    ts_assert_contains(error->message, "hexagonal");
}

#define ENDLESS(chunks, objects)                                                                   \
    MAP_OF("orientation='orthogonal' infinite='1'",                                                \
           TILES("<tile id='0' type='block'/>") "<layer width='4' height='2'><data "               \
                                                "encoding='csv'>" chunks                           \
                                                "</data></layer>" OBJECTS(objects))
#define CHUNK(x, y) "<chunk x='" #x "' y='" #y "' width='2' height='1'>1,0</chunk>"

static void test_infinite(void)
{
    g_autoptr(TsLevel) level =
        ts_sketch_level_of(ENDLESS(CHUNK(-33, -1) CHUNK(-31, 0),
                                   "<object type='hero' x='-480' y='0' width='16' height='16'/>"));
    assert_walls(level, "#...\n..#.\n");

    g_autoptr(Run) wide = run_level(ts_sketch_level_of(
        ENDLESS(CHUNK(0, 0) CHUNK(65535, 65535),
                "<object type='hero' x='1048528' y='1048560' width='16' height='16'/>")));
    hold(wide, RIGHT, 60);
    g_assert_cmpint(hero_box(wide).right, ==, 65535 * TS_CELL);

    g_autoptr(TsMap) vast = ts_sketch_read(ENDLESS(CHUNK(0, 0) CHUNK(65536, 0), ""));
    g_autoptr(GError) error = NULL;
    g_assert_null(ts_level_new(vast, NULL, &error));
    g_assert_error(error, TS_LEVEL_ERROR, TS_LEVEL_ERROR_LIMIT);
}

static void test_wild_numbers(void)
{
    static const char *const boxes[] = {
        "x='1e300' y='-1e300'",         "x='-1e9' y='-1e9' width='1e30' height='1e30'",
        "width='-40' height='-40'",     "width='1e12' height='0' rotation='33'",
        "width='0.001' height='0.001'",
    };
    for (TsClass kind = TS_CLASS_HERO; kind < TS_CLASS_COUNT; kind++) {
        for (size_t i = 0; i < G_N_ELEMENTS(boxes); i++) {
            g_autofree char *object =
                g_strdup_printf("<object type='%s' %s>" WITH(SET("behavior", "chase")) "</object>",
                                ts_class_info(kind)->name, boxes[i]);
            g_autoptr(Run) run = run_sketch(kind == TS_CLASS_HERO ? "..\n" : "@.\n",
                                            i % 2 ? "mode=platform" : NULL, object);
            hold(run, RIGHT | JUMP | ATTACK, 40);
            g_assert_cmpuint(run->state->steps, >, 0);
        }
    }
}

static void test_sunk(void)
{
    static const char *const floors[] = {"....\n##.#\n....\n", "....\n==.=\n....\n"};
    for (size_t i = 0; i < G_N_ELEMENTS(floors); i++) {
        g_autoptr(Run) run =
            run_sketch(floors[i], "mode=platform goal=none",
                       "<object type='hero' x='48' y='1.5' width='16' height='16'/>"
                       "<object type='enemy' x='0' y='1.5' width='16' height='16'>" WITH(
                           SET("behavior", "patrol")) "</object>");
        assert_problems(run->level, "");
        hold(run, 0, 120);
        g_assert_cmpint(hero_box(run).bottom, ==, TS_CELL);
        g_assert_cmpint(thing_box(run, 0).bottom, ==, TS_CELL);
    }
}

static void test_saved_by_tiled(void)
{
    if (!ts_test_need_program("tiled"))
        return;
    g_autofree char *ours =
        g_test_build_filename(G_TEST_DIST, "data", "samples", "sword-room.tmx", NULL);
    g_autoptr(TsTestRun) tiled = ts_test_run("tiled", "--export-map", "tmx", ours, "saved.tmx");
    g_assert_cmpint(tiled->status, ==, 0);
    g_autoptr(Run) before = run_level(ts_level_load(ours, NULL));
    g_autoptr(Run) after = run_level(load_file("saved.tmx"));
    for (int leg = 0; leg < 100; leg++) {
        hold(before, leg * 37 % 16 | ATTACK, 25);
        hold(after, leg * 37 % 16 | ATTACK, 25);
    }
    g_assert_cmpint(after->counts[TS_EVENT_DEFEAT], >, 0);
    g_assert_cmphex(ts_state_hash(after->world, after->state), ==,
                    ts_state_hash(before->world, before->state));
}

static void test_isometric(void)
{
    for (int as_objects = 0; as_objects < 2; as_objects++) {
        g_autoptr(Run) run = run_sketch("@.#\n.$.\n", .as_objects = as_objects, .isometric = true);
        assert_walls(run->level, "..#\n...\n");
        assert_corner(thing_box(run, 0), TS_CELL, TS_CELL);
        const TsPoint centre =
            ts_grid_cell_centre(&ts_level_map(run->level, 0)->grid, (TsCell){1, 1});
        g_assert_cmpint(ts_level_point_from_picture(run->level, 0, centre).x, ==, TS_CELL * 3 / 2);
    }
}

static void test_lending(void)
{
    g_autoptr(TsMap) before = ts_sketch_read(ENDLESS(CHUNK(30, 0) CHUNK(34, 0), ""));
    TsMapEdit *edit = ts_map_edit_begin(before);
    ts_cells_set(ts_map_edit_cells(edit, before->layers[0].key), 33, 0, 1);
    g_autoptr(TsMap) after = ts_map_edit_finish(edit);

    TsLevel *old = ts_level_new(before, NULL, NULL);
    g_autoptr(TsLevel) level = ts_level_new(after, &(TsLevelOptions){.previous = old}, NULL);
    g_assert_true(ts_level_world(level)->rooms->chunks[0] == ts_level_world(old)->rooms->chunks[0]);
    assert_walls(old, "#...#\n");
    ts_level_unref(old);
    assert_walls(level, "#..##\n");
}

void add_loading_tests(void)
{
    g_test_add_func("/loading/a-bad-value-names-its-object-and-line-and-takes-the-default",
                    test_bad_value);
    g_test_add_func("/loading/each-fault-of-a-level-has-its-message", test_problems);
    g_test_add_func("/loading/objects-inherit-from-templates-and-override-them", test_inheritance);
    g_test_add_func("/loading/warps-join-maps-that-stay-as-they-were-left", test_rooms);
    g_test_add_func("/loading/a-warp-to-a-missing-map-is-named-and-does-nothing", test_missing_map);
    g_test_add_func("/loading/other-grids-are-refused-by-name", test_other_grids);
    g_test_add_func("/loading/an-infinite-map-ends-with-its-content", test_infinite);
    g_test_add_func("/loading/objects-of-any-size-and-place-can-be-played", test_wild_numbers);
    g_test_add_func("/loading/what-is-placed-just-into-a-floor-stands-on-it", test_sunk);
    g_test_add_func("/loading/a-level-that-tiled-saved-plays-the-same", test_saved_by_tiled);
    g_test_add_func("/loading/isometric-tiles-and-objects-stand-on-their-cell", test_isometric);
    g_test_add_func("/loading/unchanged-chunks-are-shared-with-the-previous-level", test_lending);
}
