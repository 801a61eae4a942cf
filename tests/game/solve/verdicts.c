/* Small levels, each with one point to make, and what the solver must say of them. */
#include "game/solve/replay.h"
#include "game/solve/solver.h"
#include "tests/game/level/sketch.h"
#include "tests/support/support.h"

#define OBJECT TS_SKETCH_OBJECT
#define SET TS_SKETCH_SET
#define WARP(id, x, y, to_x, to_y) OBJECT(id, "warp", x, y, SET("to_x", #to_x) SET("to_y", #to_y))
#define UNARMED(x, y) OBJECT(99, "hero", x, y, SET("armed", "false"))
#define PLATFORM "mode=platform "

typedef struct {
    const char *name;
    TsSketch sketch;
    const char *reason;              /* NULL if it is beatable */
    const char *trap, *out_of_reach; /* a part of the only one of each, or NULL for none */
} Case;

/* clang-format off */
static const Case cases[] = {
    {"a-goal-that-is-met-at-once-wins", {"@.\n", "goal=collect"}},
    {"a-level-needs-an-exit", {"@.\n"}, "the level has no exit"},
    {"walls-that-meet-at-a-corner-close-the-way",
     {"@#\n"
      "#E\n"}, "the exit at (1, 1) is walled off from the hero"},
    {"a-thin-slanted-wall-closes-the-way",
     {"@.....\n"
      "......\n"
      ".....E\n", "", "<object id='1' type='block' x='64' y='-1'><polyline points='0,0 -40,50'/></object>"},
     "the exit at (5, 2) is walled off from the hero"},
    {"a-large-hero-needs-a-large-gap",
     {"...#..\n"
      "......\n"
      "...#.E\n", "", "<object id='1' type='hero' x='0' y='0' width='32' height='32'/>"},
     "every gap on the way to the exit at (5, 2) is too narrow for the hero"},
    {"a-gap-a-pixel-wider-than-his-body-lets-him-through",
     {"@.....\n"
      "......\n"
      ".....E\n", "", "<object id='1' type='block' x='40' y='0' width='16' height='19'/>"
                      "<object id='2' type='block' x='40' y='32' width='16' height='16'/>"}},

    {"a-key-behind-its-own-door", {"@R.rE\n"}, "the red key at (3, 0) is behind the only red door",
     .out_of_reach = "red key at (3, 0)"},
    {"a-door-with-no-key", {"@BE\n"},
     "the exit at (2, 0) is behind the blue door at (1, 0), and the level has no blue key"},
    {"a-key-is-used-up", {"@yY.Y$E\n"},
     "the hero is 1 gold key short: none is left for the gold door at (4, 0)",
     .out_of_reach = "coin at (5, 0)"},
    {"a-key-on-the-wrong-door-is-a-trap", {"$Y.y.@.YE\n"}, .trap = "gold door at (1, 0)"},
    {"a-door-that-repays-its-key-is-no-trap", {"yY.y.@.YE\n"}},
    {"a-key-that-can-be-had-for-nothing-repays-no-door",
     {"Y.y.@..YYE\n"
      ".#.#######\n"
      "y#r#######\n"
      ".R.#######\n"}, .trap = "gold door at (0, 0)"},
    {"a-switch-behind-its-own-gate",
     {"@...E\n", "", OBJECT(1, "switch", 3, 0, "") OBJECT(2, "gate", 1, 0, SET("switch", "1"))},
     "the switch at (3, 0) is behind the gate at (1, 0), and is needed to get past it"},

    {"a-warp-in-a-corridor-cannot-be-passed", {"@...E\n", "", WARP(1, 2, 0, 0, 0)},
     "every way to the exit at (4, 0) runs into a warp"},
    {"a-warp-that-he-arrives-on-can",
     {".@...E\n", "", WARP(1, 3, 0, 1, 0) WARP(2, 0, 0, 3, 0)}},
    {"a-coin-on-a-warp-can-be-taken", {"@..$\n", "goal=collect", WARP(1, 3, 0, 1, 0)}},
    {"a-key-past-a-one-way-warp", {"EY@..#.y\n", "", WARP(1, 4, 0, 6, 0)},
     "the gold key at (7, 0) is needed, but there is no way from it to the exit at (0, 0)"},
    {"a-one-way-warp-is-a-trap", {"E.@..#..\n", "", WARP(1, 4, 0, 6, 0)}, .trap = "(6, 0)"},
    {"a-critter-is-a-way-back",
     {"EY@..#.y..\n", "", WARP(1, 4, 0, 6, 0) OBJECT(2, "critter", 9, 0, "")}},
    {"dying-is-a-way-back", {"EY@C.#.y.^\n", "", WARP(1, 4, 0, 6, 0)}},

    {"a-solid-enemy-needs-the-sword", {"@.S.tE\n"},
     "the sword at (4, 0) is behind the enemy at (2, 0), and is needed to get past it",
     .out_of_reach = "sword at (4, 0)"},
    {"a-boss-needs-the-sword", {"...*..\n" "....K.\n", "goal=defeat", UNARMED(0, 0)},
     "the boss at (4, 1) takes a sword, and the hero has no sword"},
    {"power-beats-enemies", {"..*...c..S.w\n", "goal=defeat", UNARMED(0, 0)}},
    {"the-blade-passes-a-thin-wall",
     {"@.e\n", "goal=defeat", "<object id='1' type='block' x='30' y='0' width='2' height='16'/>"}},
    {"an-enemy-that-is-walled-in-cannot-be-beaten", {"@..#.w.\n", "goal=defeat"},
     "the enemy at (5, 0) is walled off from the hero"},
    {"a-patrol-through-walls-comes-to-him",
     {"@.###...\n", "goal=defeat", OBJECT(1, "enemy", 7, 0, SET("path", "2"))
      "<object id='2' x='120' y='8'><polyline points='0,0 -90,0'/></object>"}},
    {"what-a-bush-drops-counts",
     {"@..YE\n", "", OBJECT(1, "bush", 1, 0, SET("drops", "key"))}},
    {"a-score-needs-enough-coins", {"@$$\n", "goal=score score=3"},
     "the goal is a score of 3, and the level holds only 2"},
    {"coins-that-respawn-make-any-score",
     {"@....\n", "goal=score score=30", "<object id='1' type='spawner' x='0' y='0' width='80' height='16'>"
      "<properties>" SET("count", "1") SET("respawn", "true") "</properties></object>"}},

    {"a-hit-buys-a-second", {"@.^^^.E\n", "life=2"}},
    {"a-lake-of-hazard-outlasts-his-hearts", {"@.^^^^^^^^^^^^^^.E\n"},
     "the hazards on every way to the exit at (17, 0) take more hearts than the hero has"},
    {"an-enemy's-hit-carries-him-over-a-deadly-hazard",
     {"...e..E\n", "life=2", UNARMED(0, 0) OBJECT(1, "hazard", 5, 0, SET("damage", "9"))}},
    {"he-can-jump-out-of-a-hazard-that-he-starts-in",
     {"....\n"
      "@..E\n", PLATFORM "life=1", "<object id='1' type='hazard' x='0' y='28' width='5' height='4'/>"}},
    {"dying-at-a-checkpoint-heals", {"@.^......^......C......^......^..E\n"}},
    {"power-is-saved-for-the-guard",
     {"y...................................\n"
      "###################################.\n"
      "#########################EYS..*.....\n", "", UNARMED(32, 2)}},
    {"a-time-limit-across-open-ground",
     {"@..........\n"
      "...........\n"
      "....#......\n"
      "......#....\n"
      "...........\n"
      "..........E\n", "time=2"}},
    {"a-time-limit-that-is-too-short", {"@...........E\n", "time=1.5"},
     "the time limit is 0:01.50, and getting to the exit at (12, 0) takes at least 0:01.93"},
    {"a-time-limit-with-no-step-to-spare", {"@...........E\n", "time=1.9834"}},
    {"a-short-cut-through-a-door-makes-the-time",
     {"@y.Y.E\n"
      ".####.\n"
      ".####.\n"
      ".####.\n"
      "......\n", "time=1.2"}},

    {"a-jump-rises-as-far-as-it-says",
     {"...E\n"
      "...#\n"
      "...#\n"
      "@..#\n", PLATFORM "jump=3"}},
    {"and-no-further",
     {"....E\n"
      "...##\n"
      "...##\n"
      "...##\n"
      "@..##\n", PLATFORM},
     "the way to the exit at (4, 0) climbs 4 cells from the ground at (2, 4), and a jump rises 3.25"},
    {"the-cause-is-not-looked-for-at-a-checkpoint-that-he-never-gets-to",
     {"....C.E\n"
      "...####\n"
      "...####\n"
      "...####\n"
      "^@.####\n", PLATFORM},
     "the way to the exit at (6, 0) climbs 4 cells from the ground at (2, 4), and a jump rises 3.25"},
    {"a-stomp-lifts-him-higher",
     {"....E\n"
      "...##\n"
      "...##\n"
      "..e##\n"
      "...##\n"
      "@..##\n", PLATFORM}},
    {"a-boss-that-flies-can-be-bounced-on",
     {".......E\n"
      "......##\n"
      "......##\n"
      "......##\n"
      "......##\n"
      "@.....##\n", PLATFORM, OBJECT(1, "boss", 3, 1, SET("path", "2"))
      "<object id='2' x='56' y='24'><polyline points='0,0 16,0'/></object>"}},
    {"a-late-jump-clears-the-widest-gap",
     {"@........E\n"
      "##.....###\n"
      "##.....###\n"
      "##.....###\n"
      "##.....###\n", PLATFORM}, .trap = "with no way back"},
    {"a-wider-gap-is-too-far",
     {"@........E\n"
      "##......##\n"
      "##......##\n"
      "##......##\n"
      "##......##\n", PLATFORM},
     "the way to the exit at (9, 0) crosses a gap of 6 cells from the ground at (*, 0), which is too far to jump"},
    {"the-sky-is-open",
     {"..#..\n"
      "@.#.E\n", PLATFORM}},
    {"a-pit-with-a-ladder-is-no-trap",
     {"@.....E\n"
      "##.H###\n"
      "##.H###\n"
      "##.H###\n"
      "##.H###\n", PLATFORM}},
    {"he-drops-through-a-ledge",
     {".@.\n"
      "===\n"
      "..E\n", PLATFORM}},
    {"coins-in-two-pits",
     {"..@..\n"
      ".###.\n"
      ".###.\n"
      ".###.\n"
      "$###$\n", PLATFORM "goal=collect"},
     "the coin at (0, 4) and the coin at (4, 4) are both needed, but there is no way from either to the other"},
    {"the-nearest-coin-may-have-to-be-last",
     {"$.......@.\n"
      "#########.\n"
      "#########.\n"
      "#########.\n"
      "#########$\n", PLATFORM "goal=collect"}, .trap = "(9, 4)"},
    {"a-gate-can-be-the-floor-that-he-needs-first",
     {".......E\n"
      "......##\n"
      "......##\n"
      "....#.##\n"
      ".@..#.##\n"
      "######.#\n", PLATFORM "jump=2", OBJECT(1, "switch", 0, 4, "") OBJECT(2, "gate", 3, 4, SET("switch", "1"))}},
};
/* clang-format on */

static void assert_only(const GArray *remarks, const char *part)
{
    g_assert_cmpstr(remarks->len > !!part ? g_array_index(remarks, TsRemark, remarks->len - 1).text
                                          : NULL,
                    ==, NULL);
    if (part)
        ts_assert_contains(remarks->len ? g_array_index(remarks, TsRemark, 0).text : "", part);
}

static void test_case(gconstpointer data)
{
    const Case *own = data;
    g_autoptr(TsLevel) level = ts_sketch_level(&own->sketch);
    g_autoptr(TsSolution) solution = ts_solve(level, NULL, NULL);
    if (!g_pattern_match_simple(own->reason ? own->reason : "a run wins in *",
                                solution->reason.text))
        g_assert_cmpstr(solution->reason.text, ==, own->reason);
    g_assert_cmpint(solution->verdict, ==,
                    own->reason ? TS_VERDICT_IMPOSSIBLE : TS_VERDICT_BEATABLE);
    assert_only(solution->traps, own->trap);
    assert_only(solution->out_of_reach, own->out_of_reach);
    if (!own->reason) {
        g_autofree TsState *end = ts_replay_run(solution->witness, level);
        g_assert_cmpint(end->outcome, ==, TS_WON);
    }
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *name = g_strconcat("/verdicts/", cases[i].name, NULL);
        g_test_add_data_func(name, &cases[i], test_case);
    }
    return g_test_run();
}
