/* A piece of a level: the tiles of every shown, unlocked layer in the selected area together with
 * the objects there, or else the selected objects. It can be put into any map, and brings its
 * tilesets, layers and the links among its objects. */
#pragma once

#include "editor/document/document.h"

typedef struct TsClip TsClip;

/* NULL when nothing is selected. */
TsClip *ts_clip_copy(TsDocument *document);
TsClip *ts_clip_ref(const TsClip *clip);
void ts_clip_unref(TsClip *clip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsClip, ts_clip_unref)

/* For the system's clipboard: a small TMX map with absolute paths. */
GBytes *ts_clip_to_tmx(const TsClip *clip);
TsClip *ts_clip_from_tmx(GBytes *tmx, GError **error);

/* Whether a selected area takes in every layer, as at first, or just the current one. */
void ts_selection_set_all_layers(TsDocument *document, gboolean all_layers);

/* Each of these is one step of the history. A piece that was just pasted, moved or flipped still
 * floats: moving it on uncovers what lay beneath. */

/* Centred on a cell, or for NULL where it was copied from. It becomes the selection. */
void ts_clip_paste(TsDocument *document, const TsClip *clip, const TsCell *centre);
void ts_selection_delete(TsDocument *document);
/* As far as from one cell to another. */
void ts_selection_move(TsDocument *document, TsCell from, TsCell to);
void ts_selection_flip(TsDocument *document, gboolean vertically);
