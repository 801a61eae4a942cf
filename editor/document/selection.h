/* What is selected in a document: an area of cells, and objects. Both are the document's own, and
 * last until it next changes. */
#pragma once

#include "editor/document/document.h"

typedef enum {
    TS_SELECT_REPLACE,
    TS_SELECT_ADD,
    TS_SELECT_SUBTRACT,
    TS_SELECT_INTERSECT,
} TsSelectMode;

/* Selected cells are nonzero. NULL when there are none. */
const TsCells *ts_selection_cells(TsDocument *document);
TsRect ts_selection_bounds(TsDocument *document);
void ts_select_cells(TsDocument *document, const TsCells *cells, TsSelectMode mode);
void ts_select_rect(TsDocument *document, TsRect rect, TsSelectMode mode);

/* An array of TsObjectRef into the present snapshot, bottom to top. Never NULL. */
const GArray *ts_selection_objects(TsDocument *document);
gboolean ts_selection_has_object(TsDocument *document, TsKey object);
void ts_select_objects(TsDocument *document, const TsObjectRef *objects, guint count,
                       TsSelectMode mode);
void ts_select_keys(TsDocument *document, const TsKey *objects, guint count, TsSelectMode mode);
/* Cells, which may be NULL, together with the objects in an array of TsKey. All the other ways to
 * select cells drop the objects, and the other way round. */
void ts_select_piece(TsDocument *document, const TsCells *cells, const GArray *keys);

gboolean ts_selection_is_empty(TsDocument *document);
/* The current layer's objects if it holds objects, else all cells. */
void ts_select_all(TsDocument *document);
void ts_select_none(TsDocument *document);
