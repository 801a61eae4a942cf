/* Object templates: those that the map uses and those that lie beside it. */
#pragma once

#include "ui/panel.h"

GtkWidget *ts_templates_panel_new(TsToolbox *toolbox);

gboolean ts_is_template_path(const char *path);
/* Puts the template in the brush, or says why not. */
void ts_take_up_template(TsToolbox *toolbox, const char *path);
/* The same, for a file that it asks for. */
void ts_choose_template(GtkWidget *parent, TsToolbox *toolbox);
