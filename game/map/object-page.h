/* Builds the typed pages of an object layer, for map.c. */
#pragma once

#include "game/map/element-private.h"
#include "game/map/map.h"

/* The page borrows `elements` and the map's tilesets from the snapshots that hold it. Objects that
 * `like`, which may be NULL, has already read are taken from it. */
TsObjectPage *ts_object_page_new(const TsPage *elements, const TsMap *map,
                                 const TsObjectPage *like);
TsObjectPage *ts_object_page_ref(const TsObjectPage *page);
void ts_object_page_unref(TsObjectPage *page);

const TsPage *ts_object_page_elements(const TsObjectPage *page);
