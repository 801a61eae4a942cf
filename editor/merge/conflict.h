/* The record of a conflict that a merge leaves in the map, and its resolution. Records are ordinary
 * properties and layers, so that they survive any editor. Conflict 3 is these properties on the
 * map, layer or object concerned:
 *
 *     merge.3                         what is in conflict, in words
 *     merge.3.kind                    one of the kinds below
 *     merge.3.at                      where, if not the whole of its owner
 *     merge.3.ours, merge.3.theirs    a side's version, where the map does not hold it
 *
 * and, on another layer, merge.3.ours.layer or merge.3.theirs.layer. */
#pragma once

#include "editor/merge/sides.h"

typedef enum {
    TS_CONFLICT_CELLS,   /* two marked layers hold each side's cells */
    TS_CONFLICT_VALUE,   /* the address ends with an attribute's name, or #text */
    TS_CONFLICT_ELEMENT, /* theirs is a property, or XML, or absent if they deleted it */
    TS_CONFLICT_DELETED, /* the side with a version deleted the owner */
    TS_CONFLICT_MOVED,   /* theirs put the owner in the marked layer */
    TS_CONFLICT_ORDER,   /* theirs lists the owner's layers or objects, a line each */
    TS_CONFLICT_SIZE,    /* each version is "x y width height" to crop the map to */
    TS_CONFLICT_TILESET, /* the side with a version removed the tileset with the label `at` */
} TsConflictKind;

typedef struct {
    guint number;
    TsConflictKind kind;
    const char *description;
    const char *at;                /* or NULL */
    const char *version[TS_SIDES]; /* or NULL */
    const TsElement *element;      /* their version, for TS_CONFLICT_ELEMENT; or NULL */
} TsConflict;

void ts_conflict_record(TsElement *owner, const TsConflict *conflict);
void ts_conflict_mark_layer(TsElement *layer, guint number, TsSide side);
gboolean ts_conflict_marks_layer(const TsElement *layer, guint number);

/* A step of an address, which are joined by slashes. `parent` is NULL, or tells it from siblings
 * that look alike. The caller frees it. */
char *ts_conflict_step(const TsElement *parent, const TsElement *child);
/* How a layer or object is listed in a conflict of order. The caller frees it. */
char *ts_conflict_order_line(const TsElement *element);

/* The number of the conflict that this element describes, or 0. */
guint ts_conflict_number(const TsElement *element);
/* The highest number anywhere in a tree, which may be NULL; or 0. */
guint ts_conflict_highest(const TsElement *root);

/* A new tree in which that side has its way and the record is gone. NULL when there is no such
 * conflict, or when what it is about has since been removed. */
TsElement *ts_conflict_resolve(const TsElement *root, guint number, TsSide side);
TsElement *ts_conflict_resolve_all(const TsElement *root, TsSide side);
