/* The windows in which tilesets are made and edited. Each owns itself. */
#pragma once

#include "editor/document/document.h"

#include <gtk/gtk.h>

/* Adds a tileset to the document's map: from an image, a folder or an atlas. */
void ts_new_tileset_dialog_show(GtkWidget *parent, TsDocument *document);
/* For one of the map's tilesets, or the only one of a document that is a tileset's file. */
void ts_tileset_editor_show(GtkWidget *parent, TsDocument *document, const TsTileset *tileset);
