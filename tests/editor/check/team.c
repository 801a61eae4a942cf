/* A team's own settings: its .tiled-project, and the rules in its tilestep.ini. */
#include "editor/check/project.h"
#include "tests/editor/check/checking.h"

#define THING(class, list)                                                                         \
    MAP(OBJECTS("<object id=\"1\" type=\"" class "\">" PROPERTIES(list) "</object>\n"))
#define CUSTOM(name, type, custom, value)                                                          \
    "<property name=\"" name "\" type=\"" type "\" propertytype=\"" custom "\" value=\"" value     \
    "\"/>"

static void write_project(const char *name)
{
    g_autofree char *json = g_strdup(
        "{'propertyTypes': ["
        " {'name': 'Chest', 'type': 'class', 'useAs': ['object', 'tile'], 'color': '#ff102030', "
        "'members': ["
        "  {'name': 'weight', 'type': 'float', 'value': 0.5},"
        "  {'name': 'facing', 'type': 'string', 'propertyType': 'Direction', 'value': 'Down'},"
        "  {'name': 'lock', 'type': 'class', 'propertyType': 'Lock', 'value': {'pins': 5}}]},"
        " {'name': 'Lock', 'type': 'class', 'useAs': ['property'], 'members': ["
        "  {'name': 'pins', 'type': 'int', 'value': 3}]},"
        " {'name': 'Direction', 'type': 'enum', 'values': ['Down', 'North']},"
        " {'name': 'Mask', 'type': 'enum', 'storageType': 'int', 'valuesAsFlags': true, 'values': "
        "['a', 'b']},"
        " 7, {'name': [], 'type': 'class', 'members': 3}]}");
    put_file(name, g_strdelimit(json, "'", '"'));
}

static void a_project_gives_members_with_their_types_and_defaults(void)
{
    write_project("game.tiled-project");
    g_autofree char *folder = ts_test_path("maps/caves");
    g_autofree char *path = ts_project_find(folder);
    g_autoptr(TsProject) project = ts_project_read(path, NULL);
    const TsProjectType *chest = ts_project_type(project, "Chest");
    g_assert_cmpuint(chest->uses, ==, TS_USE_OBJECT | TS_USE_TILE);
    g_assert_cmphex(chest->color, ==, 0xff102030);
    g_assert_cmpstr(ts_property_value(ts_property_find(chest->members, "weight")), ==, "0.5");
    const TsElement *pins = ts_property_find(ts_property_find(chest->members, "lock"), "pins");
    g_assert_cmpint(ts_property_type(pins), ==, TS_PROPERTY_INT);
    g_assert_cmpstr(ts_property_value(pins), ==, "5");
    const TsProjectType *facing =
        ts_project_type_of(project, ts_property_find(chest->members, "facing"));
    g_assert_cmpstrv(facing->values, ((const char *[]){"Down", "North", NULL}));
}

static void maps_are_held_to_the_project(void)
{
    static const char *const cases[][3] = {
        {THING("Chest", PROPERTY("weight", "float", "2") PROPERTY("note", "int", "1")), ""},
        {THING("coin", CUSTOM("m", "int", "Mask", "3")), ""},
        {THING("Chets", ""), "unknown-class:4", "did you mean “Chest”?"},
        {THING("Lock", ""), "class-use:4"},
        {THING("Chest", PROPERTY("wieght", "float", "2")), "unknown-member:4",
         "did you mean “weight”?"},
        {THING("Chest", PROPERTY("weight", "string", "2")), "member-type:4",
         "declares it as float"},
        {THING("Chest", CUSTOM("facing", "string", "Direction", "north")), "enum-value:4",
         "did you mean “North”?"},
        {THING("Chest", PROPERTY("facing", "string", "Up")), "enum-value:4"},
        {THING("", CUSTOM("m", "int", "Mask", "4")), "enum-value:4"},
        {THING("", "<property name='l' type='class' propertytype='Lock'>" PROPERTIES(
                       PROPERTY("colour", "int", "1")) "</property>"),
         "unknown-member:4"},
        {MAP(TILESET(1, "<tile id='0' type='Chest'/>") OBJECTS(
             "<object gid='1'>" PROPERTIES(PROPERTY("weight", "bool", "true")) "</object>")),
         "member-type:5"},
    };
    write_tiles();
    write_project("game.tiled-project");
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        assert_rules(cases[i][0], cases[i][1]);
        if (cases[i][2])
            assert_says(cases[i][2]);
    }
    put_file("game.tiled-project", "{\n\"a\": 1,\n\"b\" 2}");
    assert_rules(MAP(""), "game.tiled-project:bad-project:3");
}

static void a_project_elsewhere_can_be_named(void)
{
    write_project("projects/game.tiled-project");
    assert_rules(THING("Chets", ""), "");
    g_autoptr(TsTestRun) run =
        ts_test_cli("check", "--project", "projects/game.tiled-project", "m.tmx");
    ts_assert_contains(run->out, "[unknown-class]");
}

static int status_with(const char *ini, const char *option)
{
    put_file("tilestep.ini", ini);
    g_autoptr(TsTestRun) run = ts_test_cli("check", option, "maps");
    return run->status;
}

static void rules_can_be_raised_and_turned_off(void)
{
    put_file("maps/m.tmx", MAP(OBJECTS("") OBJECTS("")));
    g_assert_cmpint(status_with("", "--"), ==, 0);
    g_assert_cmpint(status_with("", "--strict"), ==, 1);
    g_assert_cmpint(status_with("[rules]\nduplicate-id = error\n", "--"), ==, 1);
    g_assert_cmpint(status_with("[rules]\nduplicate-id = off\n", "--strict"), ==, 0);
}

static void a_line_of_the_ini_that_does_nothing_is_reported(void)
{
    put_file("tilestep.ini", "[rules]\nduplicate-ids=off\ntrap=never\n");
    assert_rules(MAP(""), "tilestep.ini:bad-ini:2 tilestep.ini:bad-ini:3");
    assert_says("did you mean “duplicate-id”?");
    put_file("tilestep.ini", "[rules]\nnonsense\n");
    assert_rules(MAP(""), "tilestep.ini:bad-ini:2");
}

void add_team_tests(void)
{
    ADD_TEST("team", a_project_gives_members_with_their_types_and_defaults);
    ADD_TEST("team", maps_are_held_to_the_project);
    ADD_TEST("team", a_project_elsewhere_can_be_named);
    ADD_TEST("team", rules_can_be_raised_and_turned_off);
    ADD_TEST("team", a_line_of_the_ini_that_does_nothing_is_reported);
}
