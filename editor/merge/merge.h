/* A three-way merge of maps, tilesets and templates: by cell, object, attribute and property. Every
 * edit of either side is in the result, or in the record of a conflict (see conflict.h). What
 * theirs did not change keeps the bytes that it has in ours. */
#pragma once

#include "game/map/library.h"

typedef struct {
    TsElement *root;
    GPtrArray *conflicts; /* a sentence for each */
} TsMerged;

/* The roots are of one kind; `base` is NULL when both sides added the file. `folder` is where the
 * file lives, for the sizes of its tilesets. */
TsMerged ts_merge(const TsElement *base, const TsElement *ours, const TsElement *theirs,
                  TsLibrary *library, const char *folder);
void ts_merged_clear(TsMerged *merged);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsMerged, ts_merged_clear)
