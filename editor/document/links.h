/* Links between objects: properties of type object, such as a gate's switch. */
#pragma once

#include "editor/document/document.h"

typedef struct {
    TsPoint from, to; /* the objects' centres in the picture */
} TsObjectLink;

/* Remembers where the last snapshot had no links, so as to look only at what changed. */
typedef struct TsLinkFinder TsLinkFinder;

TsLinkFinder *ts_link_finder_new(void);
void ts_link_finder_free(TsLinkFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsLinkFinder, ts_link_finder_free)

/* A new array of the TsObjectLink among objects on shown layers. */
GArray *ts_links_find(TsLinkFinder *finder, const TsMap *map);

/* Links two objects as their classes suggest, as one step of the history: a gate and its switch in
 * either order, a warp to its target, an enemy to its path, and anything else by `target`. */
void ts_links_connect(TsDocument *document, TsObjectRef from, TsObjectRef to);
