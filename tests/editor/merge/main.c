#include "editor/merge/diff.h"
#include "tests/editor/merge/merging.h"

const char cave[] = PROLOG
    "<map orientation=\"orthogonal\" width=\"4\" height=\"3\" tilewidth=\"8\" tileheight=\"8\" "
    "nextlayerid=\"4\" nextobjectid=\"3\">\n"
    " <tileset firstgid=\"1\" name=\"rock\" tilewidth=\"8\" tileheight=\"8\" tilecount=\"4\">\n"
    "  <image source=\"rock.png\"/>\n"
    " </tileset>\n"
    " <layer id=\"1\" name='Walls' width=\"4\" height=\"3\">\n"
    "  <data encoding=\"csv\">\n" ALL_CELLS "</data>\n"
    " </layer>\n"
    " <objectgroup id=\"2\" name=\"Things\">\n"
    "  <object id=\"1\" type=\"enemy\" x=\"8\" y=\"8.50\">\n"
    "   <properties>\n"
    "    <property name=\"life\" type=\"int\" value=\"2\"/>\n"
    "   </properties>\n"
    "  </object>\n" COIN " </objectgroup>\n"
    " <!-- note -->\n"
    " <objectgroup id=\"3\" name=\"Spare\"/>\n"
    " <lighting ambient=\"0.4\" sky=\"blue\">\n"
    "  <lamp>warm</lamp>\n"
    " </lighting>\n"
    "</map>\n";

char *edited(const char *text, const char *const *edits)
{
    char *result = g_strdup(text);
    for (; *edits; edits += 2) {
        g_autofree char *before = result;
        result = replaced(before, edits[0], edits[1]);
    }
    return result;
}

TsMerged merge_texts(const char *base, const char *ours, const char *theirs)
{
    g_autoptr(TsElement) old = base ? root_of(base) : NULL;
    g_autoptr(TsElement) our_root = root_of(ours);
    g_autoptr(TsElement) their_root = root_of(theirs);
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autofree char *folder = ts_test_path(".");
    return ts_merge(old, our_root, their_root, library, folder);
}

char *diff_texts(const char *before, const char *after)
{
    g_autoptr(TsElement) old = root_of(before);
    g_autoptr(TsElement) new = root_of(after);
    g_autoptr(TsLibrary) library = ts_read_library_new();
    g_autofree char *folder = ts_test_path(".");
    g_auto(TsDiff) diff = ts_diff(old, new, library, folder);
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < diff.lines->len; i++)
        g_string_append_printf(lines, "%s\n", (char *)diff.lines->pdata[i]);
    return g_string_free(lines, FALSE);
}

char *resolved_for(const char *merged, TsSide side)
{
    g_autoptr(TsElement) unresolved = root_of(merged);
    g_autoptr(TsElement) root = ts_conflict_resolve_all(unresolved, side);
    g_assert_nonnull(root);
    char *text = text_of(root, TS_FORMAT_XML);
    g_assert_null(strstr(text, "\"merge."));
    return text;
}

int main(int argc, char **argv)
{
    ts_test_init(&argc, &argv);
    add_diff_tests();
    add_merge_tests();
    add_git_tests();
    add_random_tests();
    return g_test_run();
}
