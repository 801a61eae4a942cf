/* Writes the schemas in data/schema from the table that the reader uses. */
#pragma once

#include <glib.h>

/* A strict schema refuses elements that Tiled does not define. The caller frees the text. */
char *ts_schema_text(gboolean strict);
