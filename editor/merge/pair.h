/* Works out which element of one version is which of another. Ids are trusted where they are
 * unique; where they are missing or repeat, content, names and places decide. What stays unpaired
 * counts as deleted and added, which can raise a conflict but never loses an edit. */
#pragma once

#include "game/map/element.h"

typedef struct {
    const TsElement *element, *parent;
    int partner; /* an index in the other list, or -1 */
} TsNode;

typedef enum {
    TS_PAIR_LAYERS,
    TS_PAIR_OBJECTS,
    TS_PAIR_CHILDREN,       /* any other siblings */
    TS_PAIR_ADDED,          /* layers or objects that two sides added: only exact twins pair */
    TS_PAIR_ADDED_CHILDREN, /* other siblings that two sides added */
} TsPairing;

/* An empty array of TsNode. */
GArray *ts_nodes_new(void);
void ts_nodes_add(GArray *nodes, const TsElement *element, const TsElement *parent);
static inline TsNode *ts_node(const GArray *nodes, guint index)
{
    return &g_array_index(nodes, TsNode, index);
}

/* Sets the partners in both lists, whatever they were. `counter` is the next id as of `before`, or
 * 0. */
void ts_pair(GArray *before, GArray *after, TsPairing pairing, guint32 counter);

/* What tells an element from its siblings of the same name, such as a property's name; or "". */
const char *ts_label_of(const TsElement *element);
