/* A piece of a level: the tiles of every shown, unlocked layer in the selected area together with
 * the objects there, or else the selected objects. It can be put into any map, and brings its
 * tilesets, layers and the links among its objects. Pieces are immutable and counted. */
#pragma once

#include "editor/document/document.h"

typedef struct TsPiece TsPiece;

/* NULL when nothing is selected. */
TsPiece *ts_piece_copy(TsDocument *document);
TsPiece *ts_piece_ref(TsPiece *piece);
void ts_piece_unref(TsPiece *piece);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsPiece, ts_piece_unref)

/* Each of these is one step of the history. A piece that was just pasted, moved or flipped still
 * floats: moving it on uncovers what lay beneath. */

/* Centred on a cell, or for NULL where it was copied from. It becomes the selection. */
void ts_piece_paste(TsDocument *document, TsPiece *piece, const TsCell *centre);
void ts_selection_delete(TsDocument *document);
void ts_selection_move(TsDocument *document, TsCell by);
void ts_selection_flip(TsDocument *document, gboolean vertically);
