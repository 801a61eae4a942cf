/* Joins the solver's verdict and the Problems panel to the map in front, and takes the designer to
 * what they point at. */
#pragma once

#include "ui/shell/tab.h"

GtkWidget *ts_findings_panel_new(void);
/* `tab` may be NULL. Each tab keeps its own verdict button, which goes in `verdict_place`. */
void ts_findings_follow(GtkWidget *panel, AdwBin *verdict_place, TsTab *tab);
