/* One line of the layers panel. It names its layer by key, and is reused for others. */
#pragma once

#include "ui/panel.h"

typedef enum { TS_TOGGLE_VISIBLE, TS_TOGGLE_LOCKED } TsLayerToggle;

void ts_layer_toggle(TsDocument *document, TsKey key, TsLayerToggle toggle);

/* `folded` is the panel's set of the keys of closed groups. */
GtkListBoxRow *ts_layer_row_new(const TsPanelState *panel, GHashTable *folded);
void ts_layer_row_show(GtkListBoxRow *row, const TsLayer *layer);
TsKey ts_layer_row_key(GtkListBoxRow *row);
