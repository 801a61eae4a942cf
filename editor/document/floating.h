/* The selection as something that can be picked up: the part of clip.h that moves tiles over those
 * beneath them. For clip.c and floating.c only. */
#pragma once

#include "editor/document/document-private.h"

/* New arrays of the tile layers (const TsLayer *) and the objects (TsObjectRef) that the selection
 * takes in. */
GPtrArray *ts_selection_layers(TsDocument *document);
GArray *ts_selection_contents(TsDocument *document);

/* Takes over `mask`, which is NULL when there are only objects. */
TsFloating *ts_floating_new(TsCells *mask);
/* Takes over both grids. */
void ts_floating_add_layer(TsFloating *floating, TsKey layer, TsCells *beneath, TsCells *lifted);
void ts_floating_add_object(TsFloating *floating, TsKey object);
/* Writes the tiles, commits the edit and selects the piece. The document takes it over. */
void ts_floating_put_down(TsFloating *floating, TsDocument *document, TsMapEdit *edit,
                          const char *label);
