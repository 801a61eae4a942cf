/* Both drivers under real git, on maps in a subfolder. */
#include "tests/editor/merge/merging.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): the edits join pieces of XML on purpose */

#define CAVE "my maps/cave.tmx"

static TsTestRun *shell(const char *script)
{
    g_autofree char *folder = g_path_get_dirname(ts_test_cli_path());
    g_autofree char *full = g_strdup_printf("PATH=$1:$PATH; %s", script);
    return ts_test_run("sh", "-ec", full, "sh", folder);
}

static void must(const char *script)
{
    g_autoptr(TsTestRun) run = shell(script);
    g_assert_cmpstr(run->status ? run->err : "", ==, "");
    g_assert_cmpint(run->status, ==, 0);
}

static void save(const char *const *edits)
{
    g_autofree char *text = edited(cave, edits);
    g_free(ts_test_write(CAVE, text));
}

static gboolean start(void)
{
    if (!ts_test_need_program("git"))
        return FALSE;
    write_image("my maps/rock.png", 16, 16, 0x00ff00);
    save(NO_EDITS);
    must("git init -q -b main; git config user.name A; git config user.email a@example.invalid\n"
         "git config diff.tilestep.command 'tilestep-cli diff --git --'\n"
         "git config merge.tilestep.driver 'tilestep-cli merge %O %A %B --path %P'\n"
         "echo '*.tmx diff=tilestep merge=tilestep' > .gitattributes\n"
         "git add .; git commit -qm base; git checkout -qb other");
    return TRUE;
}

static void git_diff_goes_on_past_added_renamed_and_broken_maps(void)
{
    if (!start())
        return;
    save(EDITS("value=\"2\"", "value=\"3\""));
    g_free(ts_test_write("a-broken.tmx", "<map"));
    g_free(ts_test_write("b-new.tmx", MAP("")));
    must("git mv 'my maps/cave.tmx' 'my maps/den.tmx'; git add .");
    g_autoptr(TsTestRun) run = shell("cd 'my maps'; git diff HEAD");
    g_assert_cmpint(run->status, ==, 0);
    ts_assert_contains(run->err, "b/a-broken.tmx:1:");
    ts_assert_contains(run->out, "b/b-new.tmx\nmap: added\n");
    ts_assert_contains(run->out, "a/my maps/cave.tmx b/my maps/den.tmx\nenemy 1: life 2 to 3\n");
}

static void git_merges_a_compressed_layer_and_two_new_tilesets(void)
{
#define TSX                                                                                        \
    "<tileset name=\"T\" tilewidth=\"4\" tileheight=\"4\"><image source=\"rock.png\"/></tileset>"
#define COMMIT_PACKED                                                                              \
    "tilestep-cli convert '" CAVE "' '" CAVE "' --encoding zlib; git add .; git commit -qm edit; "
    if (!start())
        return;
    g_free(ts_test_write("my maps/lava.tsx", TSX));
    save(EDITS(ADD_TILESET("<tileset firstgid=\"5\" source=\"lava.tsx\"/>"), "2,0,0,1", "2,0,6,1"));
    must(COMMIT_PACKED "git checkout -q main");
    g_free(ts_test_write("my maps/ice.tsx", TSX));
    save(EDITS(ADD_TILESET("<tileset firstgid=\"5\" source=\"ice.tsx\"/>"), "2,0,0,1", "2,6,0,1"));
    must(COMMIT_PACKED "git merge -q --no-edit other; tilestep-cli check --strict .");

    g_autofree char *path = ts_test_path(CAVE);
    g_autoptr(TsMap) map = ts_read_map(path, NULL, NULL, NULL);
    g_assert_cmpint(ts_tile_data_encoding(map->layers[0].element), ==, TS_ENCODING_ZLIB);
    g_assert_cmpuint(ts_cells_get(map->layers[0].cells, 1, 1), ==, 6);
    /* The 16 tiles of ice, which only --path lets the driver find, come before lava. */
    g_assert_cmpuint(ts_cells_get(map->layers[0].cells, 2, 1), ==, 5 + 16 + 1);
}

static void a_conflict_stops_git_and_fails_check(void)
{
    if (!start())
        return;
    save(EDITS("2,0,0,1", "2,3,0,1"));
    must("git commit -qam theirs; git checkout -q main");
    save(EDITS("2,0,0,1", "2,4,0,1"));
    g_autoptr(TsTestRun) merge = shell("git commit -qam ours; git merge other");
    g_assert_cmpint(merge->status, ==, 1);
    ts_assert_contains(merge->out, CAVE ": conflict: Walls: 1 cell changed both ways, at (1, 1)");
    g_autoptr(TsTestRun) check = ts_test_cli("check", "--format", "json", ".");
    g_assert_cmpint(check->status, ==, 1);
    ts_assert_contains(check->out, "\"merge-conflict\"");
    ts_assert_contains(check->out, "\"cell\"");

    g_autofree char *path = ts_test_path(CAVE);
    g_autofree char *merged = ts_test_read(path);
    g_autofree char *resolved = resolved_for(merged, TS_THEIRS);
    g_free(ts_test_write(CAVE, resolved));
    must("git diff --cached; tilestep-cli check --strict .; git commit -qam merged");
}

static void a_map_that_both_branches_added_keeps_both(void)
{
    g_autofree char *other = edited(cave, EDITS("2,0,0,1", "2,3,0,1"));
    g_free(ts_test_write("base", ""));
    g_free(ts_test_write("theirs", other));
    g_autofree char *path = ts_test_write("ours", cave);
    ts_test_run_free(ts_test_cli("merge", "base", "ours", "theirs"));
    g_autofree char *merged = ts_test_read(path);
    ts_assert_contains(merged, "2,0,0,1");
    ts_assert_contains(merged, "2,3,0,1");
}

static void a_broken_side_leaves_ours_alone(void)
{
    g_free(ts_test_write("base", cave));
    g_free(ts_test_write("theirs", "<map"));
    g_autofree char *path = ts_test_write("ours", cave);
    g_autoptr(TsTestRun) run = ts_test_cli("merge", "base", "ours", "theirs", "--path", CAVE);
    g_assert_cmpint(run->status, ==, 1);
    ts_assert_contains(run->err, CAVE " (theirs):1:");
    g_autofree char *left = ts_test_read(path);
    g_assert_cmpstr(left, ==, cave);
}

static void json_stays_json(void)
{
    const char *const *edits[] = {NO_EDITS, EDITS("2,0,0,1", "2,3,0,1"),
                                  EDITS("value=\"2\"", "value=\"3\"")};
    for (TsSide side = 0; side < TS_SIDES; side++) {
        g_autofree char *xml = edited(cave, edits[side]);
        g_autoptr(TsElement) root = root_of(xml);
        g_autofree char *json = text_of(root, TS_FORMAT_JSON);
        g_free(ts_test_write(ts_side_name(side), json));
    }
    must("tilestep-cli merge base ours theirs; test \"$(head -c 1 ours)\" = '{'");
    g_autoptr(TsTestRun) run = ts_test_cli("diff", "base", "ours");
    g_assert_cmpstr(run->out, ==, "Walls: 1 cell changed at (1, 1)\nenemy 1: life 2 to 3\n");
}

void add_git_tests(void)
{
    ADD_TEST("git", git_diff_goes_on_past_added_renamed_and_broken_maps);
    ADD_TEST("git", git_merges_a_compressed_layer_and_two_new_tilesets);
    ADD_TEST("git", a_conflict_stops_git_and_fails_check);
    ADD_TEST("git", a_map_that_both_branches_added_keeps_both);
    ADD_TEST("git", a_broken_side_leaves_ours_alone);
    ADD_TEST("git", json_stays_json);
}
/* NOLINTEND(bugprone-suspicious-missing-comma) */
