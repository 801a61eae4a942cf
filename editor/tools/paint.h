/* Puts the stamp in hand into the map, on the layer that fits it: as tiles, or as objects one to a
 * cell. Painting keeps within the map and the selection. For this folder only. */
#pragma once

#include "editor/document/transfer.h"
#include "editor/tools/tool.h"

gboolean ts_paint_is_objects(TsToolbox *box);
/* Whether each dab covers one cell. */
gboolean ts_paint_is_single(TsToolbox *box);
/* The layer that would be painted; NULL if it would have to be made. */
const TsLayer *ts_paint_layer(TsToolbox *box, const TsMap *map);
/* FALSE, with a notice, if nothing can be painted. Makes the layer the current one. */
gboolean ts_paint_may_begin(TsToolbox *box);
gboolean ts_paint_reaches(TsToolbox *box, TsCell cell);
/* A notice, if a click did nothing because it fell outside the selection. */
void ts_paint_explain_miss(TsToolbox *box);

/* A new array of the TsCell that a stroke covers. A wall or path is unbroken where it slants. */
GArray *ts_paint_line_cells(TsToolbox *box, TsCell from, TsCell to);

/* Each commits an edit of `base`: the present snapshot, or that of the drag's start. */

/* A dab at each of an array of TsCell; with `spaced`, only where it clears the one before. */
void ts_paint_dabs(TsToolbox *box, const TsMap *base, const GArray *cells, gboolean spaced,
                   const char *label);
/* Repeats the stamp over the mask, from its top left corner. */
void ts_paint_area(TsToolbox *box, const TsMap *base, const TsCells *mask, const char *label);

/* What the tools that paint share: the right button picks. */
void ts_paint_release(TsToolbox *box);
void ts_paint_preview(TsToolbox *box);

/* things.c */
/* The layer for new objects; NULL if it would have to be made, which the second then does. */
const TsLayer *ts_things_layer(TsToolbox *box, const TsMap *map);
TsKey ts_things_ensure_layer(TsToolbox *box, TsMapEdit *edit);
/* A new object like the stamp, in a cell. */
TsElement *ts_things_add(TsMapEdit *edit, TsKey layer, const TsStamp *stamp, TsStampCell look,
                         TsCell cell);
/* A new grid that holds, for each cell of `area` with a thing in it, one more than its index. */
TsCells *ts_things_occupants(const TsMap *map, TsKey layer, const TsStamp *stamp, TsRect area);
/* Likewise, in place of the thing or wall that is there; a hero is moved rather than added. */
void ts_things_put(TsMapEdit *edit, TsKey layer, const TsCells *occupants, const TsStamp *stamp,
                   TsStampCell look, TsCell cell);
gboolean ts_things_is_hero(const TsStamp *stamp);

/* For the tools that add shapes. */
gboolean ts_things_may_add(TsToolbox *box);
/* The pointer, snapped, in the picture. */
TsPoint ts_things_snap(TsToolbox *box, TsPoint picture, gboolean halves);
/* A point of the picture in the objects' space of the layer for new objects. */
TsPoint ts_things_position(TsToolbox *box, TsPoint picture);
/* Commits the edit, and selects the new object. */
void ts_things_commit(TsToolbox *box, TsMapEdit *edit, const TsElement *object);
