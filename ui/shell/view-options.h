/* What the editor shows. The choices hold for every map, and are kept in the settings. */
#pragma once

#include "ui/canvas/canvas.h"

typedef enum {
    TS_SHOW_GRID,
    TS_SHOW_DIMMED,
    TS_SHOW_ANIMATIONS,
    TS_SHOW_PARALLAX,
    TS_SHOW_PANELS,
    TS_SHOW_PROBLEMS,
} TsViewOption;

gboolean ts_view_option(TsViewOption option);
void ts_view_option_set(TsViewOption option, gboolean on);
void ts_view_options_apply(TsCanvas *canvas, const TsLayer *current);
