/* Commands on the selected objects, each one step of the history, and ways to find objects.
 * Objects on locked layers are left alone, with a notice. */
#pragma once

#include "editor/document/document.h"

void ts_objects_delete(TsDocument *document);
/* The copies become the selection; links among them lead to the copies. */
void ts_objects_duplicate(TsDocument *document);
/* By a distance in the picture. */
void ts_objects_move(TsDocument *document, TsPoint by);
void ts_objects_move_to_layer(TsDocument *document, TsKey layer);
void ts_objects_flip(TsDocument *document, gboolean vertically);
/* Clockwise about their common centre. */
void ts_objects_rotate(TsDocument *document, double degrees);

typedef enum { TS_STACK_BOTTOM, TS_STACK_LOWER, TS_STACK_RAISE, TS_STACK_TOP } TsStacking;
void ts_objects_restack(TsDocument *document, TsStacking stacking);

/* Gives instances all their template's values as their own. */
void ts_objects_detach(TsDocument *document);
/* Drops what instances override, but for their position. */
void ts_objects_reset(TsDocument *document);
/* Writes the one selected object as a template, and makes it an instance. */
gboolean ts_objects_save_template(TsDocument *document, const char *path, GError **error);

/* A new array of at most `limit` TsObjectRef: those whose name, class, id ("#12") or properties
 * ("color", "red" or "color=red") hold every word of the query, in any letter case. */
GArray *ts_objects_search(const TsMap *map, const char *query, guint limit);
/* The topmost object on a shown, unlocked layer within `reach` of a point of the picture. */
TsObjectRef ts_objects_at(const TsMap *map, TsPoint picture, double reach);

static inline const TsObject *ts_object_of(TsObjectRef ref)
{
    return ts_layer_object(ref.layer, ref.index);
}

static inline TsObjectRef ts_object_ref_at(const GArray *refs, guint index)
{
    return g_array_index(refs, TsObjectRef, index);
}

/* for (TsObjectWalk walk = {map}; ts_object_walk(&walk);) visits every object, bottom to top. */
typedef struct {
    const TsMap *map;
    TsObjectRef ref;
    const TsObject *object;
    guint layer, page, slot; /* of the next */
} TsObjectWalk;

gboolean ts_object_walk(TsObjectWalk *walk);
