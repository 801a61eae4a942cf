#include "ui/shell/view-options.h"

#include "ui/settings.h"

static const struct {
    const char *key;
    gboolean fallback;
} options[] = {
    [TS_SHOW_GRID] = {"grid", TRUE},
    [TS_SHOW_DIMMED] = {"dim-other-layers", FALSE},
    [TS_SHOW_ANIMATIONS] = {"animations", TRUE},
    [TS_SHOW_PARALLAX] = {"parallax", FALSE},
    [TS_SHOW_PANELS] = {"panels", TRUE},
    [TS_SHOW_PROBLEMS] = {"problems", FALSE},
};

gboolean ts_view_option(TsViewOption option)
{
    return ts_settings_get("view", options[option].key, options[option].fallback) != 0;
}

void ts_view_option_set(TsViewOption option, gboolean on)
{
    ts_settings_set("view", options[option].key, on);
}

void ts_view_options_apply(TsCanvas *canvas, const TsLayer *current)
{
    TsCanvasOptions wanted = {
        .grid = ts_view_option(TS_SHOW_GRID),
        .animations = ts_view_option(TS_SHOW_ANIMATIONS),
        .parallax = ts_view_option(TS_SHOW_PARALLAX),
        .dims_others = ts_view_option(TS_SHOW_DIMMED),
        .current_layer = current ? current->key : 0,
    };
    ts_canvas_set_options(canvas, wanted);
}
