/* Saving a tab's map, with the questions that it can raise. */
#pragma once

#include "ui/shell/tab.h"

/* `is_safe` says that the work was saved, or that the user let it go. */
typedef void (*TsSavedFunc)(TsTab *tab, gboolean is_safe);

/* Asks for a name if the map has none or `as` is set. `done` may be NULL. */
void ts_save_tab(TsTab *tab, gboolean as, TsSavedFunc done);
/* Offers to save a modified map that is about to close. */
void ts_save_before_closing(TsTab *tab, TsSavedFunc done);

/* These ask for a name, and leave the document as it is. */
void ts_export_json(TsTab *tab);
void ts_export_png(TsTab *tab);
