/* Commands on layers. Each is one step of the history; a new layer becomes the current one.
 * Renaming, hiding, locking and opacity are attributes: see properties.h. */
#pragma once

#include "editor/document/document.h"

/* Above the current layer. A NULL name gets a numbered one. */
TsKey ts_layers_add(TsDocument *document, TsLayerKind kind, const char *name);
void ts_layers_remove(TsDocument *document, TsKey layer);
void ts_layers_duplicate(TsDocument *document, TsKey layer);
/* A new layer above it, of what is selected on it. */
void ts_layers_copy_selection(TsDocument *document, TsKey layer);
void ts_layers_cut_selection(TsDocument *document, TsKey layer);

/* Into the group `parent` (0 for the map), just above its layer `below` (0 for the bottom).
 * Moving a group into itself does nothing. */
void ts_layers_move(TsDocument *document, TsKey layer, TsKey parent, TsKey below);
/* Past the next layer of its group, or out of the group at its end. */
void ts_layers_raise(TsDocument *document, TsKey layer);
void ts_layers_lower(TsDocument *document, TsKey layer);

/* Puts the layer in a new group. */
void ts_layers_group(TsDocument *document, TsKey layer);
/* Puts a group's layers in its place. */
void ts_layers_ungroup(TsDocument *document, TsKey group);

gboolean ts_layers_can_merge_down(const TsMap *map, const TsLayer *layer);
void ts_layers_merge_down(TsDocument *document, TsKey layer);

/* Hides or locks all the other layers; if they all are already, undoes that. */
void ts_layers_toggle_others_visible(TsDocument *document, TsKey layer);
void ts_layers_toggle_others_locked(TsDocument *document, TsKey layer);

/* The picture of an image layer, by absolute path. */
void ts_layers_set_image(TsDocument *document, TsKey layer, const char *path);

/* For other commands. */

/* The lowest layer of that kind and name, in any letter case; or NULL. */
const TsLayer *ts_layer_named(const TsMap *map, TsLayerKind kind, const char *name);
/* Takes over `layer`; a NULL `below` is the bottom of the map. */
TsKey ts_layer_insert_above(TsMapEdit *edit, const TsLayer *below, TsElement *layer);
