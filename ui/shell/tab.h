/* One map in the window: its canvas with the tools on it, the game in the canvas's place, and the
 * banner for missing files. Until its file is read it shows the progress.
 *
 * Signals:
 *   changed          it got its document, or that was edited or saved, or play began or ended
 *   message (text)   a sentence for a toast
 *   dismissed        it got no map, and should be closed */
#pragma once

#include "editor/tools/toolbox.h"
#include "ui/canvas/canvas.h"
#include "ui/play/play-pane.h"
#include "ui/shell/load.h"

#define TS_TYPE_TAB (ts_tab_get_type())
G_DECLARE_FINAL_TYPE(TsTab, ts_tab, TS, TAB, AdwBin)

TsTab *ts_tab_new(TsToolbox *toolbox);
/* Takes over `load`. */
void ts_tab_load(TsTab *self, TsLoad *load);
void ts_tab_set_document(TsTab *self, TsDocument *document);

/* These three are NULL while it loads. */
TsDocument *ts_tab_document(TsTab *self);
TsCanvas *ts_tab_canvas(TsTab *self);
TsPlayPane *ts_tab_play_pane(TsTab *self);

/* NULL while untitled. */
const char *ts_tab_path(TsTab *self);
/* The caller frees it. */
char *ts_tab_title(TsTab *self);
gboolean ts_tab_is_playing(TsTab *self);
void ts_tab_focus(TsTab *self);
/* Scrolls to the cell, now or once the map is read, and rings it for a moment. */
void ts_tab_point_at(TsTab *self, TsCell cell);
void ts_tab_say(TsTab *self, const char *text);
