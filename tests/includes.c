/* Includes point one way: from ui to editor to game, and within those to earlier folders. */
#include "tests/support/support.h"

static const char *const folders[] = {
    "game/map/",     "game/format/",    "game/sim/",        "game/level/",   "game/solve/",
    "game/draw/",    "game/draw/play/", "editor/document/", "editor/tools/", "editor/playtest/",
    "editor/merge/", "editor/check/",   "editor/cli/",      "ui/",
};

static int rank_of(const char *path)
{
    int rank = G_N_ELEMENTS(folders) - 1;
    while (rank >= 0 && !g_str_has_prefix(path, folders[rank]))
        rank--;
    return rank;
}

static gboolean may_include(const char *file, const char *header)
{
    if (g_str_has_prefix(file, "game/sim/"))
        return g_str_has_prefix(header, "game/sim/") ||
               g_regex_match_simple("^(assert|limits|std[a-z]+|string)\\.h$", header, 0, 0);
    if (g_regex_match_simple("^(gtk/|gdk/|gsk/|adwaita|SDL)", header, 0, 0))
        return g_str_has_prefix(file, "ui/");
    return !g_str_has_prefix(header, "tests/") && !strstr(header, "..") &&
           rank_of(header) <= rank_of(file);
}

static void test_the_rule_tells_right_from_wrong(void)
{
    g_assert_true(may_include("ui/window.c", "editor/tools/tool.h"));
    g_assert_true(may_include("game/sim/step.c", "stdint.h"));
    g_assert_false(may_include("game/sim/step.c", "glib.h"));
    g_assert_false(may_include("game/map/map.c", "game/format/read.h"));
    g_assert_false(may_include("game/draw/map.c", "editor/document/document.h"));
    g_assert_false(may_include("editor/tools/brush.c", "gtk/gtk.h"));
}

static void check_file(const char *path, const char *name, const GRegex *include)
{
    g_autofree char *text = ts_test_read(path);
    g_autoptr(GMatchInfo) match = NULL;
    g_assert_cmpint(rank_of(name), >=, 0);
    for (g_regex_match(include, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *header = g_match_info_fetch(match, 1);
        if (!may_include(name, header))
            g_test_fail_printf("%s includes %s", name, header);
    }
}

static void test_includes_point_one_way(void)
{
    static const char *const tops[] = {"game", "editor", "ui"};
    g_autoptr(GRegex) include = g_regex_new("^#include [<\"](.*)[>\"]", G_REGEX_MULTILINE, 0, NULL);
    for (guint i = 0; i < G_N_ELEMENTS(tops) * 2; i++) {
        const char *folder = g_test_get_filename(G_TEST_DIST, tops[i / 2], NULL);
        g_autoptr(GPtrArray) files = ts_test_find_files(folder, i % 2 ? ".h" : ".c");
        g_assert_cmpuint(files->len, >, 0);
        for (guint f = 0; f < files->len; f++) {
            const char *path = files->pdata[f];
            check_file(path, path + strlen(folder) - strlen(tops[i / 2]), include);
        }
    }
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    g_test_add_func("/includes/the-rule-tells-right-from-wrong",
                    test_the_rule_tells_right_from_wrong);
    g_test_add_func("/includes/point-one-way", test_includes_point_one_way);
    return g_test_run();
}
