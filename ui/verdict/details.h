/* The content of the verdict's popover. Its buttons use the actions of the prefix "verdict". */
#pragma once

#include "game/solve/solver.h"

#include <gtk/gtk.h>

/* `solution` may be NULL. */
GtkWidget *ts_verdict_details_new(const char *sentence, const TsSolution *solution);
/* A remark's text with a capital and a full stop. The caller frees it. */
char *ts_sentence_from(const char *text);
