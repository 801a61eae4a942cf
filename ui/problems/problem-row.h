/* The rows of the Problems panel. A conflict's buttons activate "problems.resolve" with its number
 * and a TsSide; number 0 stands for all. */
#pragma once

#include "editor/check/finding.h"

#include <gtk/gtk.h>

/* An item for the list, which takes over the finding. Safe on any thread. */
GObject *ts_problem_item_new(TsFinding *finding, gboolean is_elsewhere);
const TsFinding *ts_problem_item_finding(gpointer item);

GtkListItemFactory *ts_problem_row_factory_new(void);
/* A hidden bar that settles every conflict at once. */
GtkWidget *ts_problem_choice_for_all_new(void);
