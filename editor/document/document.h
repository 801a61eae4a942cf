/* An open map: its snapshot, history and current layer. Files are in files.h, the selection in
 * selection.h, and the other headers of this folder hold the commands. Main thread only.
 *
 * Signals, with no arguments unless given:
 *   changed            ts_document_map() is another snapshot, or the history moved
 *   state-changed      the title, path, modified flag or saving flag changed
 *   layer-changed      another layer is current
 *   selection-changed  other cells or objects are selected
 *   changed-on-disk    the file changed under unsaved edits: ask, then ts_document_reload()
 *   notice (text)      a sentence for the designer, such as why nothing was painted */
#pragma once

#include "game/map/map-edit.h"

#include <gio/gio.h>

#define TS_TYPE_DOCUMENT (ts_document_get_type())
G_DECLARE_FINAL_TYPE(TsDocument, ts_document, TS, DOCUMENT, GObject)

/* An untitled document. */
TsDocument *ts_document_new(const TsMap *map);

/* Lives until the next change; ts_map_ref() keeps it. */
const TsMap *ts_document_map(TsDocument *self);

/* Finishes the edit and makes it a step of the history, or returns FALSE if it changed nothing. */
gboolean ts_document_commit(TsDocument *self, TsMapEdit *edit, const char *label);
/* The next commit joins the last step if that had the same nonzero `topic` and came just before,
 * as when a slider is dragged or a name typed. */
void ts_document_join_next(TsDocument *self, guint topic);

/* All commits between begin and end make one step. Cancelling takes them back. */
void ts_document_begin_gesture(TsDocument *self);
void ts_document_end_gesture(TsDocument *self);
void ts_document_cancel_gesture(TsDocument *self);
/* The snapshot that the gesture began from, or NULL. A drag edits it afresh at each move. */
const TsMap *ts_document_gesture_base(TsDocument *self);

/* NULL when there is no such step. Edits to the map's tilesets are among the steps. */
const char *ts_document_undo_label(TsDocument *self);
const char *ts_document_redo_label(TsDocument *self);
void ts_document_undo(TsDocument *self);
void ts_document_redo(TsDocument *self);

/* NULL only when the map has no layers. */
const TsLayer *ts_document_layer(TsDocument *self);
/* The designer's choice of layer. */
void ts_document_set_layer(TsDocument *self, TsKey layer);
/* A tool's choice of layer, after which the eraser is free to pick its own again. */
void ts_document_follow_layer(TsDocument *self, TsKey layer);
gboolean ts_document_layer_is_chosen(TsDocument *self);

static inline gboolean ts_layer_is_open(const TsLayer *layer)
{
    return layer->style.visible && !layer->style.locked;
}

/* FALSE, with a notice that says why, for a locked or hidden layer. */
gboolean ts_document_may_change(TsDocument *self, const TsLayer *layer);
/* FALSE, with a notice, for an area of an infinite map that is past the limits. */
gboolean ts_document_may_cover(TsDocument *self, TsRect area);
void ts_document_notice(TsDocument *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
