/* Shows and edits the attributes and properties of a map, a layer, objects, a tileset or tiles.
 * It scrolls, and follows the document by itself. */
#pragma once

#include "editor/document/properties.h"

#include <gtk/gtk.h>

GtkWidget *ts_inspector_new(void);
/* Refs the document and copies the owners. */
void ts_inspector_show(GtkWidget *inspector, TsDocument *document, TsOwners owners);
/* Puts the keyboard in the words of the selected text object, once they show. */
void ts_inspector_edit_text(GtkWidget *inspector);
