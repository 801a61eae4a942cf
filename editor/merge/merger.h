/* The steps of a merge, and what they share. Private to this folder. */
#pragma once

#include "editor/merge/conflict.h"
#include "editor/merge/match.h"

typedef struct {
    TsElement *trees[TS_SIDES]; /* owned; the steps replace them by versions that line up better */
    TsMatches *matches;
    GPtrArray *conflicts;
    guint last_conflict;
    guint32 last_layer_id, last_object_id;
    gboolean infinite;    /* any version is */
    TsElement *map_notes; /* records for the map itself, as properties */
} TsMerger;

/* Numbers and records a conflict, which `format` describes, and returns its number. `owner` is the
 * match of a layer or object, or NULL for the root. */
guint ts_merger_conflict(TsMerger *merger, TsMatch *owner, TsConflict conflict, const char *format,
                         ...) G_GNUC_PRINTF(4, 5);
/* The element that gathers the records for that owner. */
TsElement *ts_merger_notes(TsMerger *merger, TsMatch *owner);

/* Puts all versions in one frame, where a side has resized the map. */
void ts_merger_align_frames(TsMerger *merger);
/* Gives new ids to what theirs added under ids that ours has used, and takes references along. */
void ts_merger_separate_ids(TsMerger *merger);
/* Decides which layers and objects stay, and in which parent: sets each match's `home`. */
void ts_merger_settle_homes(TsMerger *merger);
TsElement *ts_merger_merge_tree(TsMerger *merger);
/* Merges what lies outside the tree: comments round the root, and its namespaces. */
void ts_merger_merge_wrapping(TsMerger *merger, TsElement **root);

/* For ts_merger_merge_tree(). */

/* Paints their edits into `layer`, an editable copy of ours. */
void ts_merger_merge_cells(TsMerger *merger, TsMatch *match,
                           const TsElement *const versions[TS_SIDES], TsElement *layer);
/* `lists` hold each side's children that stay, in its order. Returns the merged order. */
GPtrArray *ts_merger_merge_order(TsMerger *merger, TsMatch *owner,
                                 GPtrArray *const lists[TS_SIDES]);
