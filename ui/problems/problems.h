/* The Problems panel: what `tilestep-cli check` would say of the open map, kept current as it is
 * edited. The check runs on a snapshot, off the main thread, and the next edit cancels it.
 *
 * Properties, read-only:  errors, warnings   how many there are of each
 * Signal:                 jump (const TsFinding *)   the designer chose a finding. Its path is NULL
 *                         or the document's unless it is about another file. */
#pragma once

#include "editor/check/check.h"
#include "editor/document/document.h"

#include <adwaita.h>

#define TS_TYPE_PROBLEMS (ts_problems_get_type())
G_DECLARE_FINAL_TYPE(TsProblems, ts_problems, TS, PROBLEMS, AdwBin)

GtkWidget *ts_problems_new(void);
/* Takes a reference; NULL empties the panel. */
void ts_problems_set_document(TsProblems *self, TsDocument *document);
/* The panel does not solve: it shows this solution of the document's level, or NULL for none. */
void ts_problems_set_solution(TsProblems *self, const TsSolution *solution);
