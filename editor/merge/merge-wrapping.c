/* Comments before and after the root, a DOCTYPE and the root's namespaces are not in the tree: they
 * go with the root that was read. So the result takes the root of the side that changed them. */
#include "editor/merge/merger.h"
#include "game/format/write.h"

#include <glib/gi18n.h>

/* Without what editors and systems write in their own ways: the declaration, and blanks. */
static char *wrapping_of(const TsElement *root)
{
    g_autoptr(TsElement) shell = ts_element_copy(root);
    g_autoptr(TsElement) nothing = ts_element_new(ts_element_name(root));
    ts_copy_content(shell, nothing);
    g_autoptr(GBytes) bytes = ts_write_bytes(shell, TS_FORMAT_XML, NULL);
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    g_autofree char *text = g_utf8_make_valid(data, (gssize)size);
    const char *declaration = strstr(text, "<?xml ");
    const char *start = declaration ? strstr(declaration, "?>") + 2 : strchr(text, '<');
    g_auto(GStrv) words = g_strsplit_set(start ? start : text, " \t\r\n", -1);
    GString *wrapping = g_string_new(NULL);
    for (guint i = 0; words[i]; i++)
        g_string_append_printf(wrapping, "%s%s", *words[i] && wrapping->len ? " " : "", words[i]);
    return g_string_free(wrapping, FALSE);
}

void ts_merger_merge_wrapping(TsMerger *merger, TsElement **root)
{
    TsElement *const *trees = merger->trees;
    g_autoptr(TsElement) bare = ts_element_new(ts_element_name(*root));
    g_autofree char *base = wrapping_of(trees[TS_BASE] ? trees[TS_BASE] : bare);
    g_autofree char *ours = wrapping_of(trees[TS_OURS]);
    g_autofree char *theirs = wrapping_of(trees[TS_THEIRS]);
    if (g_str_equal(base, theirs) || g_str_equal(ours, theirs))
        return;
    if (!g_str_equal(base, ours)) {
        const TsConflict conflict = {
            .kind = TS_CONFLICT_VALUE, .at = "#wrapping", .version[TS_THEIRS] = theirs};
        ts_merger_conflict(merger, NULL, conflict, "%s",
                           _("both sides changed the comments or namespaces round it"));
        return;
    }
    g_autoptr(TsElement) merged = *root;
    *root = ts_element_copy(trees[TS_THEIRS]);
    ts_copy_content(*root, merged);
}
