/* Lines up the versions of a tree. A match is one thing as each side has it. Layers and objects are
 * matched across the whole map, since they can move; all else among its siblings. Matches borrow
 * the elements. */
#pragma once

#include "editor/merge/same.h"
#include "editor/merge/sides.h"

typedef struct TsMatch TsMatch;

struct TsMatch {
    const TsElement *element[TS_SIDES]; /* NULL where a side lacks it */
    TsMatch *parent[TS_SIDES];          /* layers and objects only */
    guint position[TS_SIDES];           /* among its siblings */

    /* The rest is the merge's. */
    TsMatch *home;         /* its parent in the result; NULL when it is not in the result */
    TsElement *notes;      /* owns the records of its conflicts, as properties; or NULL */
    TsElement *result;     /* a reference that its parent takes over */
    GPtrArray *companions; /* the layers that hold both versions of its cells in conflict */
};

typedef struct {
    TsMatch *root;
    GPtrArray *layers, *objects; /* of TsMatch: the base's in order, then those added */
    GHashTable *by_key[TS_SIDES];
} TsMatches;

/* A tree may be NULL. */
TsMatches *ts_matches_new(TsElement *const trees[TS_SIDES]);
void ts_matches_free(TsMatches *matches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsMatches, ts_matches_free)

/* Points the matches at an edited copy of one side's tree, which has the same layers and objects.
 */
void ts_matches_follow(TsMatches *matches, TsSide side, const TsElement *tree);

/* The match of a layer or object of the map; NULL for any other element. */
TsMatch *ts_matches_find(const TsMatches *matches, TsSide side, const TsElement *element);

/* A new array that owns the matches of the elements' children, other than the map's layers and
 * objects. The elements may be NULL. */
GPtrArray *ts_match_children(const TsElement *const parents[TS_SIDES], gboolean is_layer_or_map);

/* Ours, or else theirs, or else the base. */
const TsElement *ts_match_any(const TsMatch *match);
/* The names of the attributes that any side has, as a new array of borrowed strings. */
GPtrArray *ts_match_attribute_names(const TsElement *const elements[TS_SIDES]);
/* Whether the matches, which both sides have, stand in the same order on both. */
gboolean ts_matches_keep_order(const GPtrArray *in_order_of_one, TsSide other);
