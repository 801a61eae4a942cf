/* The solver's verdict on one map, for the header. It solves a snapshot on a worker thread after
 * each edit, and shades the canvas where the hero can go. A click plays the solution or shows the
 * cause; its menu has the whole reason and the traps. It holds references to the document and the
 * canvas.
 *
 * Signals, whose arguments last only for the emission:
 *   solved (const TsSolution *)   there is a new result; NULL if the map has nothing to solve
 *   watch (const TsReplay *)      play this run
 *   jump (const TsRemark *)       show this cell of another map, the one at its `path` */
#pragma once

#include "editor/document/document.h"
#include "game/solve/solver.h"
#include "ui/canvas/canvas.h"

#include <adwaita.h>

#define TS_TYPE_VERDICT_BUTTON (ts_verdict_button_get_type())
G_DECLARE_FINAL_TYPE(TsVerdictButton, ts_verdict_button, TS, VERDICT_BUTTON, AdwBin)

GtkWidget *ts_verdict_button_new(TsDocument *document, TsCanvas *canvas);
/* The last result, which may be from before the last edit; or NULL. */
const TsSolution *ts_verdict_button_solution(TsVerdictButton *self);
