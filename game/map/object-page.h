/* Builds the typed pages of an object layer, for map.c. */
#pragma once

#include "game/map/element-private.h"
#include "game/map/map.h"

/* The page borrows `elements` and the map's tilesets from the snapshots that hold it. */
TsObjectPage *ts_object_page_new(const TsPage *elements, const TsMap *map);
TsObjectPage *ts_object_page_ref(const TsObjectPage *page);
void ts_object_page_unref(TsObjectPage *page);

const TsPage *ts_object_page_elements(const TsObjectPage *page);
