#include "tests/game/level/fixture.h"

#define SHAPES(shapes) "<objectgroup>" shapes "</objectgroup>"
#define FULL "<object x='0' y='0' width='16' height='16'/>"

static void test_order(void)
{
    write_file("tilestep.ini", "[classes]\ncoin=heart\n");
    g_autoptr(TsLevel) level =
        ts_sketch_level_of(MAP(TILES("<tile id='0' type='coin'>" WITH(
            SET("Play.As", "None")) "</tile>"
                                    "<tile id='1' type='coin'/>"
                                    "<tile id='2' type='KEY'>" SHAPES(
                                        FULL) "</tile>"
                                              "<tile id='3'>" WITH(SET("solid", "true")) SHAPES(
                                                  FULL) "</tile>"
                                                        "<tile id='4'>" WITH(SET(
                                                            "bodyType", "static")) "</tile>"
                                                                                   "<tile id='5'/>")
                                   LAYER("name='COLLISIONS' visible='0'", "", "1,2,3,4,5,6,0,0")));
    static const TsClass kinds[] = {TS_CLASS_NONE,  TS_CLASS_HEART, TS_CLASS_KEY,
                                    TS_CLASS_BLOCK, TS_CLASS_BLOCK, TS_CLASS_BLOCK};
    for (guint rule = 1; rule <= 6; rule++) {
        const TsPlaysAs plays =
            ts_level_tile_plays_as(level, 0, ts_level_map(level, 0)->layers, rule | TS_GID_FLIP_X);
        g_assert_cmpint(plays.by, ==, rule);
        g_assert_cmpint(plays.kind, ==, kinds[rule - 1]);
    }
    assert_walls(level, "...#\n##..\n");
}

static void test_misspelt(void)
{
#define TYPO WITH(SET("play.as", "blok"))
#define ADVICE " is “blok”, but must be one of Tilestep's classes, or none\n"
    g_autoptr(TsLevel) level = ts_sketch_level_of(
        MAP(TILES("<tile id='0'>" TYPO "</tile>") "<objectgroup name='Rocks'>" TYPO
                                                  "<object id='4' x='8' y='8'>" TYPO
                                                  "</object></objectgroup>"));
    assert_problems(level, "bad-value: the map: play.as of layer “Rocks”" ADVICE
                           "bad-value: the map: play.as of tile 0 in “t”" ADVICE
                           "bad-value: object 4 at (0, 0): play.as" ADVICE);
}

static void test_layers(void)
{
#define WALLS TILES("<tile id='0'/>") LAYER("name='Walls'", "", "1,0,0,0,0,0,0,0")
    static const struct {
        const char *tmx, *walls;
    } cases[] = {
        {MAP(WALLS), "#...\n....\n"},
        {MAP(WALLS LAYER("name='solid things'", "", "0,1,0,0,0,0,0,0")), ".#..\n....\n"},
        {MAP(WALLS LAYER("name='a'", WITH(SET("collides", "true")), "0,1,0,0,0,0,0,0")),
         "##..\n....\n"},
        {MAP(WALLS "<group>" WITH(SET("play.as", "block"))
                 LAYER("offsetx='32' offsety='16'", "", "1,0,0,0,0,0,0,0") "</group>"),
         "#...\n..#.\n"},
        {MAP("<objectgroup name='Collision'><object x='16' y='16' width='32' height='16'/><object "
             "x='8' y='8'/></objectgroup>"),
         "....\n.##.\n"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TsLevel) level = ts_sketch_level_of(cases[i].tmx);
        assert_walls(level, cases[i].walls);
        g_assert_true(ts_level_has_walls(level, 0));
    }
    g_autoptr(TsLevel) open = ts_sketch_level(TS_SKETCH("@=Y\n"));
    g_assert_false(ts_level_has_walls(open, 0));
}

static void assert_block_at(const TsLevel *level, int x, int y, bool expected)
{
    const TsTerrain terrain = {ts_level_world(level), ts_level_world(level)->rooms};
    const TsArea pixel = ts_area_at((TsVec){x * TS_CELL / 16, y * TS_CELL / 16}, (TsVec){1, 1});
    g_assert_cmpint(ts_terrain_touches(&terrain, pixel, TS_CLASS_BLOCK), ==, expected);
}

/* The shape is at the top, left of the middle; then flipped across, diagonally, and down. */
static void test_collision_shapes(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level_of(
        MAP(TILES("<tile id='0'>" SHAPES("<object x='4' y='0' width='4' height='4'/>"
                                         "<object x='0' y='0' width='16' height='16'>" WITH(
                                             SET("sensor", "true")) "</object>") "</tile>")
                LAYER("", "", "1,2147483649,536870913,1073741825,0,0,0,0")
                    LAYER("", "", "1073741825,0,0,0,0,0,0,0")
                        OBJECTS("<object gid='2147483649' x='0' y='32' width='32' height='16'/>")));
    static const TsCell solid[] = {{6, 2},      {6, 14},      {16 + 10, 2},
                                   {32 + 2, 6}, {48 + 6, 14}, {20, 18}};
    static const TsCell open[] = {{10, 2}, {6, 8}, {16 + 6, 2}, {32 + 6, 2}, {48 + 6, 2}, {12, 18}};
    for (size_t i = 0; i < G_N_ELEMENTS(solid); i++) {
        assert_block_at(level, solid[i].x, solid[i].y, true);
        assert_block_at(level, open[i].x, open[i].y, false);
    }
}

static void test_tall_tile(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level_of(
        MAP("<tileset firstgid='1' name='t' tilewidth='32' tileheight='32'><tile id='0'>" SHAPES(
            "<object x='16' y='0' width='16' height='16'/>") "</tile></tileset>" LAYER("", "",
                                                                                       "0,0,0,0,0,"
                                                                                       "1,0,0")));
    assert_walls(level, "..#.\n....\n");
}

static void test_object_shapes(void)
{
    g_autoptr(TsLevel) cup =
        ts_sketch_level_of(MAP(OBJECTS("<object type='block' x='0' y='0'><polygon points='0,0 16,0 "
                                       "16,16 32,16 32,0 48,0 48,32 0,32'/></object>")));
    assert_walls(cup, "#.#.\n###.\n");
    g_autoptr(TsLevel) turned = ts_sketch_level_of(
        MAP(OBJECTS("<object type='block' x='32' y='0' width='32' height='16' rotation='90'/>")));
    assert_walls(turned, ".#..\n.#..\n");
    g_autoptr(TsLevel) round = ts_sketch_level_of(
        MAP(OBJECTS("<object type='block' width='32' height='32'><ellipse/></object>")));
    assert_block_at(round, 16, 16, true);
    assert_block_at(round, 2, 2, false);
}

static void test_named_hero(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level_of(
        MAP(OBJECTS("<object name='Player_Start' x='40' y='24'><point/></object>")));
    g_assert_true(ts_level_has_hero(level));
    g_assert_cmpint(ts_level_world(level)->start.corner.x, ==, 2 * TS_CELL + GAP);
    const TsOrigin *hero = ts_level_hero_origin(level);
    g_assert_true(
        ts_plays_as_sprite(ts_level_object_plays_as(level, 0, hero->layer, hero->object)));

    g_autoptr(TsLevel) outranked =
        ts_sketch_level(TS_SKETCH("..@E\n", NULL, OBJECT(1, "player", 0, 0, "")));
    g_assert_cmpint(ts_level_hero_origin(outranked)->x, ==, 2);
    assert_problems(outranked, "");
}

static void test_no_hero(void)
{
    g_autoptr(TsLevel) level = ts_sketch_level(TS_SKETCH("..#...\n"
                                                         "..#...\n"
                                                         "..#...\n",
                                                         "goal="));
    g_assert_false(ts_level_has_hero(level));
    g_assert_cmpint(ts_level_world(level)->start.corner.x, ==, 4 * TS_CELL + GAP);
    g_assert_cmpint(ts_level_world(level)->start.corner.y, ==, TS_CELL + GAP);
}

static void test_inert(void)
{
    g_autoptr(TsLevel) level =
        ts_sketch_level(TS_SKETCH("@...\n", "goal=",
                                  OBJECT(1, "door", 1, 0, SET("color", "mauve"))
                                      OBJECT(2, "gate", 2, 0, "") OBJECT(3, "warp", 3, 0, "")));
    g_assert_false(ts_level_has_goal(level));
    g_assert_cmpint(ts_level_world(level)->thing_count, ==, 0);
    const TsLayer *layer = &ts_level_map(level, 0)->layers[1];
    g_assert_false(
        ts_plays_as_sprite(ts_level_object_plays_as(level, 0, layer, ts_layer_object(layer, 0))));
}

void add_plays_as_tests(void)
{
    g_test_add_func("/plays-as/the-first-of-the-six-rules-wins", test_order);
    g_test_add_func("/plays-as/a-misspelt-class-is-reported-wherever-it-is", test_misspelt);
    g_test_add_func("/plays-as/layers-decide-by-name-property-and-group", test_layers);
    g_test_add_func("/plays-as/collision-shapes-flip-scale-and-add-up-but-sensors-do-not",
                    test_collision_shapes);
    g_test_add_func("/plays-as/a-large-tiles-shape-reaches-other-cells", test_tall_tile);
    g_test_add_func("/plays-as/blocks-can-be-concave-turned-or-round", test_object_shapes);
    g_test_add_func("/plays-as/a-player-object-is-the-hero-when-there-is-no-other",
                    test_named_hero);
    g_test_add_func("/plays-as/with-no-hero-play-starts-in-the-largest-free-region", test_no_hero);
    g_test_add_func("/plays-as/outside-levels-objects-that-mean-something-else-are-inert",
                    test_inert);
}
