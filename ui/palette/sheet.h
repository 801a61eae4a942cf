/* One tileset as a sheet, from which a rectangle of tiles is picked with the pointer or the arrow
 * keys. It draws only what is in view, so its cost does not follow the number of tiles. Put it in
 * a GtkScrolledWindow. It emits "picked" when the user has chosen tiles. */
#pragma once

#include "editor/tools/stamp.h"

#include <gtk/gtk.h>

#define TS_TYPE_SHEET (ts_sheet_get_type())
G_DECLARE_FINAL_TYPE(TsSheet, ts_sheet, TS, SHEET, GtkWidget)

GtkWidget *ts_sheet_new(void);
/* Refs the tileset, which may be NULL. */
void ts_sheet_set_tileset(TsSheet *self, const TsTileset *tileset);
const TsTileset *ts_sheet_tileset(TsSheet *self);
/* Negative steps zoom out. */
void ts_sheet_zoom_by(TsSheet *self, int steps);

/* A new stamp of the picked tiles, or NULL. */
TsStamp *ts_sheet_stamp(TsSheet *self);
/* Marks and scrolls to as much of the stamp as lies on this sheet. */
void ts_sheet_show_stamp(TsSheet *self, const TsStamp *stamp);
