/* Merges the order of siblings. One side leads, and what only the other has is fitted in after the
 * sibling that it follows there. */
#include "editor/merge/merger.h"

#include <glib/gi18n.h>

static gboolean is_drawn(const TsMatch *match)
{
    return match->home != NULL;
}

static GHashTable *set_of(const GPtrArray *list)
{
    GHashTable *set = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < list->len; i++)
        g_hash_table_add(set, list->pdata[i]);
    return set;
}

static gboolean is_listed(const TsMatch *match, const TsMatch *owner, TsSide side)
{
    return is_drawn(match) ? match->parent[side] == owner : match->element[side] != NULL;
}

/* Those of the list that all sides have here. Where there are layers or objects, only their
 * order matters. */
static GPtrArray *common_to_all(const GPtrArray *list, const TsMatch *owner)
{
    gboolean has_drawn = FALSE;
    for (guint i = 0; i < list->len && !has_drawn; i++)
        has_drawn = is_drawn(list->pdata[i]);
    GPtrArray *common = g_ptr_array_sized_new(list->len);
    for (guint i = 0; i < list->len; i++) {
        const TsMatch *match = list->pdata[i];
        if (is_drawn(match) == has_drawn && is_listed(match, owner, TS_BASE) &&
            is_listed(match, owner, TS_OURS) && is_listed(match, owner, TS_THEIRS))
            g_ptr_array_add(common, (gpointer)match);
    }
    return common;
}

static void report(TsMerger *merger, TsMatch *owner, const GPtrArray *theirs)
{
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < theirs->len; i++) {
        g_autofree char *line = ts_conflict_order_line(((TsMatch *)theirs->pdata[i])->result);
        g_string_append_printf(lines, "%s%s", i ? "\n" : "", line);
    }
    const TsConflict conflict = {.kind = TS_CONFLICT_ORDER, .version[TS_THEIRS] = lines->str};
    ts_merger_conflict(merger, owner, conflict, "%s",
                       _("both sides changed the order of what it holds"));
}

static TsSide choose_leader(TsMerger *merger, TsMatch *owner, GPtrArray *const lists[TS_SIDES])
{
    g_autoptr(GPtrArray) theirs = common_to_all(lists[TS_THEIRS], owner);
    if (ts_matches_keep_order(theirs, TS_BASE) || ts_matches_keep_order(theirs, TS_OURS))
        return TS_OURS;
    g_autoptr(GPtrArray) ours = common_to_all(lists[TS_OURS], owner);
    if (ts_matches_keep_order(ours, TS_BASE))
        return TS_THEIRS;
    if (is_drawn(theirs->pdata[0]))
        report(merger, owner, theirs);
    return TS_OURS;
}

static TsTag rank_of(const TsMatch *match)
{
    const TsTag tag = ts_element_tag(match->result);
    return ts_tag_is_layer(tag) ? TS_TAG_LAYER : tag;
}

/* Whether the follower's addition goes before the leader's: by kind, and properties by name. */
static gboolean goes_before(const TsMatch *follower, const TsMatch *leader)
{
    if (rank_of(follower) != rank_of(leader))
        return rank_of(follower) < rank_of(leader);
    if (rank_of(leader) == TS_TAG_TILE)
        return ts_element_get_id(follower->result, "id") < ts_element_get_id(leader->result, "id");
    return rank_of(leader) == TS_TAG_PROPERTY &&
           g_strcmp0(ts_element_get(follower->result, "name"),
                     ts_element_get(leader->result, "name")) < 0;
}

GPtrArray *ts_merger_merge_order(TsMerger *merger, TsMatch *owner, GPtrArray *const lists[TS_SIDES])
{
    const TsSide leader = choose_leader(merger, owner, lists);
    const GPtrArray *leading = lists[leader], *following = lists[ts_side_other(leader)];
    g_autoptr(GHashTable) led = set_of(leading);
    g_autoptr(GHashTable) runs = g_hash_table_new(NULL, NULL); /* anchor to the index after it */
    for (guint i = 0; i + 1 < following->len; i++) {
        if (!g_hash_table_contains(led, following->pdata[i + 1]))
            g_hash_table_insert(runs, following->pdata[i], GUINT_TO_POINTER(i + 1));
    }

    GPtrArray *order = g_ptr_array_sized_new(leading->len);
    guint next = 0; /* in the run of the follower's own that waits for its place */
    for (guint i = 0; i <= leading->len; i++) {
        const TsMatch *match = i < leading->len ? leading->pdata[i] : NULL;
        const gboolean is_shared = !match || is_listed(match, owner, ts_side_other(leader));
        while (next < following->len && !g_hash_table_contains(led, following->pdata[next]) &&
               (is_shared || goes_before(following->pdata[next], match)))
            g_ptr_array_add(order, following->pdata[next++]);
        if (match)
            g_ptr_array_add(order, (gpointer)match);
        if (match && is_shared) {
            next = GPOINTER_TO_UINT(g_hash_table_lookup(runs, match));
            next = next ? next : G_MAXUINT;
        }
    }
    return order;
}
