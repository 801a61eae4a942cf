#include "tests/editor/merge/merging.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the edits join pieces of XML on purpose */

#define LIFE "    <property name=\"life\" type=\"int\" value=\"2\"/>\n"
#define SPARE " <objectgroup id=\"3\" name=\"Spare\"/>\n"
#define NEXT_OBJECT(id) "nextobjectid=\"3\"", "nextobjectid=\"" #id "\""
#define GATE(id, lever)                                                                            \
    "<object id=\"" #id "\" type=\"gate\"><properties><property name=\"switch\" type=\"object\" "  \
    "value=\"" #lever "\"/></properties></object>"
#define SET(first, name)                                                                           \
    "<tileset firstgid=\"" #first "\" name=\"" name                                                \
    "\" tilewidth=\"8\" tileheight=\"8\" tilecount=\"4\"/>"

static char *merged_text(const char *base, const char *const *ours, const char *const *theirs,
                         const char *conflict)
{
    g_autofree char *our_text = edited(base, ours);
    g_autofree char *their_text = edited(base, theirs);
    g_auto(TsMerged) merged = merge_texts(base, our_text, their_text);
    g_ptr_array_add(merged.conflicts, NULL);
    g_autofree char *conflicts = g_strjoinv("\n", (char **)merged.conflicts->pdata);
    g_assert_cmpstr(conflicts, ==, conflict);
    return text_of(merged.root, TS_FORMAT_XML);
}

/* To the byte. */
static void assert_merges_to(const char *base, const char *const *ours, const char *const *theirs,
                             const char *const *both)
{
    g_autofree char *merged = merged_text(base, ours, theirs, "");
    g_autofree char *expected = edited(base, both);
    g_assert_cmpstr(merged, ==, expected);
}

/* For edits of separate parts of the text, which must add up whichever side made which. */
static void assert_add_up(const char *base, const char *const *first, const char *const *second)
{
    g_autofree char *half = edited(base, first);
    g_autofree char *expected = edited(half, second);
    g_autofree char *one_way = merged_text(base, first, second, "");
    g_autofree char *other_way = merged_text(base, second, first, "");
    g_assert_cmpstr(one_way, ==, expected);
    g_assert_cmpstr(other_way, ==, expected);
}

/* Choosing a side must give that side's content back. */
static void assert_conflict(const char *base, const char *const *ours, const char *const *theirs,
                            const char *conflict)
{
    g_autofree char *merged = merged_text(base, ours, theirs, conflict);
    for (TsSide side = TS_OURS; side < TS_SIDES; side++) {
        g_autofree char *resolved = resolved_for(merged, side);
        g_autofree char *expected = edited(base, side == TS_OURS ? ours : theirs);
        g_autofree char *difference = diff_texts(expected, resolved);
        g_assert_cmpstr(difference, ==, "");
    }
}

static void separate_edits_add_up_and_keep_every_other_byte(void)
{
    assert_add_up(cave, NO_EDITS, NO_EDITS);
    assert_add_up(cave, EDITS("\n2,0,", "\n2,3,"), EDITS("0,1,\n3", "4,1,\n3"));
    assert_add_up(cave, EDITS("x=\"8\"", "x=\"9\""), EDITS("value=\"2\"", "value=\"3\""));
    assert_add_up(cave, EDITS("0.4", "0.9", "warm", "cold"), EDITS("blue", "red", "note", "word"));
    assert_add_up(cave, EDITS(COIN, ""), EDITS("\"Things\"", "\"Stuff\"", SPARE, ""));
    assert_add_up(cave, EDITS("<map ", "<!-- CC0 -->\n<map "), EDITS("\n2,0,", "\n2,3,"));
    assert_add_up(cave, EDITS(LIFE, "    <property name=\"a\" value=\"1\"/>\n" LIFE),
                  EDITS(LIFE, "    <property name=\"b\" value=\"1\"/>\n" LIFE));
    assert_add_up(cave, EDITS(COIN, "", "\"Spare\"/>", "\"Spare\">\n" COIN " </objectgroup>"),
                  EDITS("x=\"16\"", "x=\"24\""));
    assert_add_up(cave, EDITS(SPARE, "", " <layer ", SPARE " <layer "),
                  EDITS("\"Spare\"", "\"Back\""));
}

static void removing_the_last_property_spares_one_that_the_other_side_added(void)
{
    assert_merges_to(cave, EDITS("   <properties>\n" LIFE "   </properties>\n", ""),
                     EDITS(LIFE, LIFE "    <property name=\"z\" value=\"1\"/>\n"),
                     EDITS(LIFE, "    <property name=\"z\" value=\"1\"/>\n"));
}

static void ids_that_both_sides_used_are_renumbered_and_links_follow(void)
{
    assert_merges_to(cave, EDITS(ADD_OBJECT("<object id=\"3\" type=\"key\"/>"), NEXT_OBJECT(4)),
                     EDITS(ADD_OBJECT("<object id=\"3\" type=\"switch\"/>"), ADD_OBJECT(GATE(4, 3)),
                           NEXT_OBJECT(5)),
                     EDITS(ADD_OBJECT("<object id=\"3\" type=\"key\"/>"),
                           ADD_OBJECT("<object id=\"5\" type=\"switch\"/>"), ADD_OBJECT(GATE(4, 5)),
                           NEXT_OBJECT(6)));
    assert_merges_to(
        cave, EDITS(ADD_LAYER(" <group id=\"4\" name=\"A\"/>\n")),
        EDITS(ADD_LAYER(" <group id=\"4\" name=\"B\"/>\n")),
        EDITS(ADD_LAYER(" <group id=\"4\" name=\"A\"/>\n <group id=\"5\" name=\"B\"/>\n"),
              "nextlayerid=\"4\"", "nextlayerid=\"6\""));
    const char *const *same = EDITS(ADD_OBJECT("<object id=\"3\" type=\"key\"/>"), NEXT_OBJECT(4));
    assert_merges_to(cave, same, same, same);
}

static void tilesets_that_both_sides_added_get_gids_of_their_own(void)
{
    assert_merges_to(cave, EDITS(ADD_TILESET(SET(5, "ice")), "\n2,0,", "\n2,6,"),
                     EDITS(ADD_TILESET(SET(5, "lava")), "0,1,\n3", "2147483654,1,\n3", "x=\"16\"",
                           "gid=\"5\" x=\"16\""),
                     EDITS(ADD_TILESET(SET(5, "ice")), ADD_TILESET(SET(9, "lava")), "2,0,0,1",
                           "2,6,2147483658,1", "x=\"16\"", "gid=\"9\" x=\"16\""));
}

static void tilesets_that_are_not_on_disk_yet_keep_the_room_that_they_had(void)
{
#define USE(first, name) ADD_TILESET("<tileset firstgid=\"" #first "\" source=\"" name ".tsx\"/>")
    assert_merges_to(
        cave, EDITS(ADD_TILESET(SET(5, "ice"))),
        EDITS(USE(5, "a"), USE(25, "b"), "\n2,0,", "\n2,26,"),
        EDITS(ADD_TILESET(SET(5, "ice")), USE(9, "a"), USE(29, "b"), "\n2,0,", "\n2,30,"));
}

static void painting_follows_tilesets_that_the_other_side_renumbered(void)
{
    g_autofree char *base = edited(cave, EDITS(ADD_TILESET(SET(5, "ice")), "\n2,0,", "\n2,5,"));
    const char *const *renumbered = EDITS("firstgid=\"5\"", "firstgid=\"9\"", "\n2,5,", "\n2,9,");
    const char *const *painted = EDITS("0,1,\n3", "6,1,\n3");
    const char *const *both = EDITS("firstgid=\"5\"", "firstgid=\"9\"", "2,5,0,", "2,9,10,");
    assert_merges_to(base, renumbered, painted, both);
    assert_merges_to(base, painted, renumbered, both);
}

static void edits_follow_a_resize_whatever_its_anchor(void)
{
#define MOVE_RIGHT "x=\"16\"", "x=\"24\"", "x=\"8\"", "x=\"16\""
    const char *const *grown =
        EDITS(RESIZE(5, 3, "0,1,2,3,4,\n0,2,0,0,1,\n0,3,4,1,2\n"), MOVE_RIGHT);
    const char *const *painted =
        EDITS("\n2,0,", "\n2,3,", ADD_OBJECT("<object id=\"3\" x=\"1.5\"/>"));
    const char *const *both = EDITS(RESIZE(5, 3, "0,1,2,3,4,\n0,2,3,0,1,\n0,3,4,1,2\n"), MOVE_RIGHT,
                                    ADD_OBJECT("<object id=\"3\" x=\"9.5\"/>"));
    assert_merges_to(cave, grown, painted, both);
    assert_merges_to(cave, painted, grown, both);
    assert_merges_to(cave, grown, EDITS(RESIZE(4, 2, "1,2,3,4,\n2,0,0,1\n")),
                     EDITS(RESIZE(5, 2, "0,1,2,3,4,\n0,2,0,0,1\n"), MOVE_RIGHT));
}

static void objects_with_missing_or_repeated_ids_keep_their_edits(void)
{
    g_autofree char *twins = edited(cave, EDITS("object id=\"2\"", "object id=\"1\""));
    g_autofree char *bare =
        edited(cave, EDITS("object id=\"2\"", "object", "object id=\"1\"", "object"));
    const char *const bases[] = {twins, bare};
    for (guint i = 0; i < G_N_ELEMENTS(bases); i++) {
        assert_add_up(
            bases[i], EDITS("x=\"16\"", "x=\"24\"", "x=\"8\"", "x=\"0\""),
            EDITS("type=\"coin\"", "name=\"a\" type=\"coin\"", "value=\"2\"", "value=\"3\""));
    }
    assert_add_up(bare, EDITS("<object type=\"coin\"", "<object id=\"7\" type=\"coin\""),
                  EDITS("x=\"16\"", "x=\"24\""));
}

static void each_conflict_keeps_both_versions_and_resolves_either_way(void)
{
    assert_conflict(cave, EDITS("2,0,0,1", "0,3,0,1"), EDITS("2,0,0,1", "1,4,0,1"),
                    "Walls: 2 cells changed both ways, at (0, 1), (1, 1)");
    assert_conflict(cave, EDITS("x=\"8\"", "x=\"1\""), EDITS("x=\"8\"", "x=\"2\""),
                    "enemy 1: x is 1 in ours and 2 in theirs");
    assert_conflict(cave, EDITS("value=\"2\"", "value=\"3\""),
                    EDITS("\"int\" value=\"2\"", "\"float\" value=\"0.5\""),
                    "enemy 1: life is 3 in ours and 0.5 in theirs");
    assert_conflict(cave, EDITS("   <properties>\n" LIFE "   </properties>\n", ""),
                    EDITS("value=\"2\"", "value=\"3\""),
                    "enemy 1: life is absent in ours and 3 in theirs");
    assert_conflict(cave, EDITS("value=\"2\"", "value=\"3\""), EDITS(LIFE, ""),
                    "enemy 1: life is 3 in ours and absent in theirs");
    assert_conflict(cave, EDITS("warm", "cold"), EDITS("warm", "a &lt;\nb"),
                    "map: lighting lamp text is cold in ours and “a < b” in theirs");
    assert_conflict(cave, EDITS("<lamp>warm</lamp>", ""), EDITS("warm", "&lt;hot"),
                    "map: lighting lamp is absent in ours and changed in theirs");
    assert_conflict(cave, EDITS("note", "mine"), EDITS("note", "yours"),
                    "map: comment is changed both ways");
    assert_conflict(cave, EDITS("y=\"8\"/>", "y=\"8\"><point/></object>"),
                    EDITS("y=\"8\"/>", "y=\"8\"><ellipse/></object>"),
                    "coin 2: point is changed both ways");
    assert_conflict(cave, EDITS(COIN, ""), EDITS("x=\"16\"", "x=\"24\""),
                    "coin 2: deleted in ours, but changed in theirs");
    assert_conflict(cave, EDITS("\"Spare\"/>", "\"Spare\"><object id=\"3\"/></objectgroup>"),
                    EDITS(SPARE, ""), "Spare: deleted in theirs, but changed in ours");
    assert_conflict(cave, EDITS(SPARE, "", " <layer ", SPARE " <layer "),
                    EDITS(SPARE, "", " <objectgroup id=\"2\"", SPARE " <objectgroup id=\"2\""),
                    "map: both sides changed the order of what it holds");
    assert_conflict(cave, EDITS(RESIZE(4, 2, "1,2,3,4,2,0,0,1")), EDITS("3,4,1,2", "3,4,1,1"),
                    "map: the size is 4 by 2 in ours and 4 by 3 in theirs, and one painted where "
                    "the other cropped");
    assert_conflict(
        cave, EDITS(RESIZE(4, 2, "1,2,3,4,2,0,0,1")), EDITS(RESIZE(4, 4, ALL_CELLS ",0,0,0,0")),
        "map: the size is 4 by 2 in ours and 4 by 4 in theirs, and both moved the same edge");

    g_autofree char *with_ice = edited(cave, EDITS(ADD_TILESET(SET(5, "ice"))));
    assert_conflict(with_ice, EDITS(SET(5, "ice"), ""), EDITS("\n2,0,", "\n2,5,"),
                    "map: the tileset “ice” is removed in ours, but used or changed in theirs");
}

static void groups_put_into_each_other_are_a_conflict(void)
{
#define GROUP(id, content) "<group id=\"" #id "\" name=\"G" #id "\">" content "</group>"
    const char *flat = GROUP(1, "") GROUP(2, "") GROUP(3, "");
    const char *base = MAP(GROUP(1, "") GROUP(2, "") GROUP(3, ""));
    assert_conflict(base, EDITS(flat, GROUP(1, GROUP(3, "")) GROUP(2, "")),
                    EDITS(flat, GROUP(1, "") GROUP(2, GROUP(3, ""))),
                    "G3: is in G1 in ours, and in G2 in theirs");
    assert_conflict(base, EDITS(flat, GROUP(3, "") GROUP(1, GROUP(2, ""))),
                    EDITS(flat, GROUP(3, "") GROUP(2, GROUP(1, ""))),
                    "G1: is in map in ours, and in G2 in theirs");
}

static void tilesets_and_templates_merge_too(void)
{
    const char *tsx = "<tileset name=\"T\">\n <tile id=\"1\" type=\"a\"/>\n <tile id=\"5\" "
                      "type=\"b\"/>\n</tileset>\n";
    assert_add_up(tsx, EDITS(" <tile id=\"5\"", " <tile id=\"2\" type=\"c\"/>\n <tile id=\"5\""),
                  EDITS(" <tile id=\"5\"", " <tile id=\"3\" type=\"d\"/>\n <tile id=\"5\""));
    assert_conflict(tsx, EDITS("\"a\"", "\"x\""), EDITS("\"a\"", "\"y\""),
                    "tileset “T”: tile 1 type is x in ours and y in theirs");
    const char *tx = "<template><object name=\"a\" width=\"1\"/></template>";
    assert_add_up(tx, EDITS("\"a\"", "\"b\""), EDITS("\"1\"", "\"2\""));
    assert_conflict(tx, EDITS("\"1\"", "\"3\""), EDITS("\"1\"", "\"2\""),
                    "template: object “a” width is 3 in ours and 2 in theirs");
}

static void a_conflict_survives_a_save_in_tiled(void)
{
    if (!ts_test_need_program("tiled"))
        return;
    write_image("rock.png", 16, 16, 0x00ff00);
    const char *const *theirs =
        EDITS("2,0,0,1", "1,4,0,1", "value=\"2\"", "value=\"4\"", "x=\"16\"", "x=\"24\"");
    g_autofree char *our_text =
        edited(cave, EDITS("2,0,0,1", "0,3,0,1", "value=\"2\"", "value=\"3\"", COIN, ""));
    g_autofree char *their_text = edited(cave, theirs);
    g_auto(TsMerged) merged = merge_texts(cave, our_text, their_text);
    g_assert_cmpuint(merged.conflicts->len, ==, 3);
    g_autofree char *text = text_of(merged.root, TS_FORMAT_XML);
    g_free(ts_test_write("merged.tmx", text));
    ts_test_run_free(ts_test_run("tiled", "--export-map", "tmx", "merged.tmx", "saved.tmx"));

    g_autofree char *path = ts_test_path("saved.tmx");
    g_autofree char *saved = ts_test_read(path);
    g_autofree char *resolved = resolved_for(saved, TS_THEIRS);
    ts_assert_contains(resolved, "\n1,4,0,1,\n");
    ts_assert_contains(resolved, "name=\"life\" type=\"int\" value=\"4\"");
    ts_assert_contains(resolved, "type=\"coin\" x=\"24\"");
}

void add_merge_tests(void)
{
    ADD_TEST("merge", separate_edits_add_up_and_keep_every_other_byte);
    ADD_TEST("merge", removing_the_last_property_spares_one_that_the_other_side_added);
    ADD_TEST("merge", ids_that_both_sides_used_are_renumbered_and_links_follow);
    ADD_TEST("merge", tilesets_that_both_sides_added_get_gids_of_their_own);
    ADD_TEST("merge", tilesets_that_are_not_on_disk_yet_keep_the_room_that_they_had);
    ADD_TEST("merge", painting_follows_tilesets_that_the_other_side_renumbered);
    ADD_TEST("merge", edits_follow_a_resize_whatever_its_anchor);
    ADD_TEST("merge", objects_with_missing_or_repeated_ids_keep_their_edits);
    ADD_TEST("merge", each_conflict_keeps_both_versions_and_resolves_either_way);
    ADD_TEST("merge", groups_put_into_each_other_are_a_conflict);
    ADD_TEST("merge", tilesets_and_templates_merge_too);
    ADD_TEST("merge", a_conflict_survives_a_save_in_tiled);
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */
