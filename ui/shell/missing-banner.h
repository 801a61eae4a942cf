/* A strip above the canvas that names a tileset, template or image that cannot be read, and offers
 * to locate one that is missing. It takes no room while all is well. */
#pragma once

#include "ui/panel.h"

GtkWidget *ts_missing_banner_new(TsDocument *document);
