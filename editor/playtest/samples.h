/* The sample games that are built into the programs. */
#pragma once

#include <glib.h>

/* The paths of their first maps, in the order to offer them. The caller frees the list. */
GStrv ts_sample_paths(void);
