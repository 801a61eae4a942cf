/* Decides, for each layer and object, whether it stays and which group or layer it is in. */
#include "editor/merge/merger.h"

#include <glib/gi18n.h>

static gboolean is_deleted_in(const TsMatch *match, TsSide side)
{
    return match->element[TS_BASE] && !match->element[side];
}

static gboolean is_changed_in(const TsMatch *match, TsSide side)
{
    return match->parent[side] != match->parent[TS_BASE] ||
           !ts_same_content(match->element[TS_BASE], match->element[side]);
}

/* What was deleted along with its layer or group shares the fate of that. */
static gboolean outlives_deletion(const TsMatch *match, TsSide keeper)
{
    const TsMatch *parent = match->parent[keeper];
    return is_deleted_in(parent, ts_side_other(keeper)) ? parent->home != NULL
                                                        : is_changed_in(match, keeper);
}

static void report_deletion(TsMerger *merger, TsMatch *match, TsSide keeper)
{
    TsConflict conflict = {.kind = TS_CONFLICT_DELETED};
    conflict.version[ts_side_other(keeper)] = "deleted";
    ts_merger_conflict(merger, match, conflict, _("deleted in %s, but changed in %s"),
                       ts_side_name(ts_side_other(keeper)), ts_side_name(keeper));
}

static void report_move(TsMerger *merger, TsMatch *match)
{
    g_autofree char *ours = ts_title_of(ts_match_any(match->parent[TS_OURS]), NULL);
    g_autofree char *theirs = ts_title_of(ts_match_any(match->parent[TS_THEIRS]), NULL);
    const guint number =
        ts_merger_conflict(merger, match, (TsConflict){.kind = TS_CONFLICT_MOVED},
                           _("is in %s in ours, and in %s in theirs"), ours, theirs);
    ts_conflict_mark_layer(ts_merger_notes(merger, match->parent[TS_THEIRS]), number, TS_THEIRS);
}

static void settle(TsMerger *merger, TsMatch *match)
{
    TsMatch *const *parent = match->parent;
    if (parent[TS_OURS] && parent[TS_THEIRS]) {
        match->home = parent[parent[TS_OURS] == parent[TS_BASE] ? TS_THEIRS : TS_OURS];
        if (parent[TS_THEIRS] != parent[TS_BASE] && parent[TS_THEIRS] != match->home)
            report_move(merger, match);
        return;
    }
    const TsSide keeper = parent[TS_OURS] ? TS_OURS : TS_THEIRS;
    if (!parent[keeper] || (parent[TS_BASE] && !outlives_deletion(match, keeper)))
        return;
    match->home = parent[keeper];
    if (parent[TS_BASE] && !is_deleted_in(match->home, ts_side_other(keeper)))
        report_deletion(merger, match, keeper);
}

/* Settles parents before what they hold: first all that ours has, then what only theirs has. */
static void settle_within(TsMerger *merger, const TsElement *parent, TsSide side)
{
    for (guint i = 0; i < ts_element_child_count(parent); i++) {
        const TsElement *child = ts_element_child(parent, i);
        TsMatch *match = ts_matches_find(merger->matches, side, child);
        if (match && (side == TS_OURS || !match->element[TS_OURS]))
            settle(merger, match);
        if (match && ts_element_tag(child) != TS_TAG_OBJECT)
            settle_within(merger, child, side);
    }
}

static gboolean holds_itself(const TsMatch *layer, guint layer_count)
{
    const TsMatch *above = layer->home;
    for (guint steps = 0; above && above != layer && steps < layer_count; steps++)
        above = above->home;
    return above == layer;
}

/* Ours put group A in B, and theirs B in A. Returns whether it undid such a move of theirs. */
static gboolean break_cycle(TsMerger *merger)
{
    const GPtrArray *layers = merger->matches->layers;
    for (guint i = 0; i < layers->len; i++) {
        TsMatch *layer = layers->pdata[i];
        if (!layer->parent[TS_OURS] || layer->home == layer->parent[TS_OURS] ||
            !holds_itself(layer, layers->len))
            continue;
        layer->home = layer->parent[TS_OURS];
        report_move(merger, layer);
        for (TsMatch *above = layer->home; above->parent[TS_OURS] && !above->home;
             above = above->home) {
            above->home = above->parent[TS_OURS];
            report_deletion(merger, above, TS_OURS);
        }
        return TRUE;
    }
    return FALSE;
}

void ts_merger_settle_homes(TsMerger *merger)
{
    settle_within(merger, merger->trees[TS_OURS], TS_OURS);
    settle_within(merger, merger->trees[TS_THEIRS], TS_THEIRS);
    while (break_cycle(merger))
        continue;
}
