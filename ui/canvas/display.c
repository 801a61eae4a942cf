#include "ui/canvas/display.h"

#include "game/draw/pixels.h"

#include <adwaita.h>

/* Frames closer together than this are not worth waking for. */
enum { SHORTEST_WAIT_MS = 8 };

struct TsDisplay {
    GtkWidget *widget;
    gint64 budget_us;
    TsView *view;
    TsScreen *screen;
    TsPainter *painter;
    guint64 time_ms;
    gboolean is_whole;
    guint timer;
};

TsDisplay *ts_display_new(GtkWidget *widget, gint64 budget_us)
{
    TsDisplay *display = g_new0(TsDisplay, 1);
    display->widget = widget;
    display->budget_us = budget_us;
    display->view = ts_view_new();
    display->screen = ts_screen_new();
    display->painter = ts_painter_new();
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
    return display;
}

void ts_display_free(TsDisplay *display)
{
    g_clear_handle_id(&display->timer, g_source_remove);
    ts_view_free(display->view);
    ts_screen_free(display->screen);
    ts_painter_free(display->painter);
    g_free(display);
}

static gboolean is_dark(TsColor color)
{
    return (color >> 16 & 255) * 2 + (color >> 8 & 255) * 5 + (color & 255) < 8 * 80;
}

static void choose_colors(TsViewState *state)
{
    gboolean dark = adw_style_manager_get_dark(adw_style_manager_get_default());
    state->backdrop = dark ? 0xff1b1b1e : 0xffd6d6da;
    state->paper = dark ? 0xff303034 : 0xfff4f4f6;
    TsColor under = state->scene.map->background ? state->scene.map->background : state->paper;
    if (state->grid)
        state->grid = is_dark(under) ? 0x38c0c0c0 : 0x30000000;
}

TsPainter *ts_display_begin(TsDisplay *display, TsViewState state)
{
    cairo_surface_t *surface = ts_screen_begin(display->screen, display->widget);
    TsPixels frame = ts_pixels_of(surface);
    state.width = frame.clip.width;
    state.height = frame.clip.height;
    state.density = gtk_widget_get_scale_factor(display->widget);
    choose_colors(&state);
    display->time_ms = state.time_ms;
    display->is_whole = ts_view_update(display->view, &state, display->budget_us);

    TsPixels picture = ts_pixels_of(ts_view_surface(display->view));
    ts_pixels_copy(&frame, &picture, 0, 0);
    ts_painter_set_time(display->painter, state.time_ms);
    ts_painter_set_density(display->painter, state.density);
    ts_painter_begin(display->painter, surface, state.camera);
    return display->painter;
}

static void on_due(gpointer data)
{
    TsDisplay *display = data;
    display->timer = 0;
    gtk_widget_queue_draw(display->widget);
}

void ts_display_present(TsDisplay *display, GtkSnapshot *snapshot)
{
    guint64 due = MIN(ts_view_next_change(display->view), ts_painter_next_change(display->painter));
    ts_painter_end(display->painter);
    ts_screen_present(display->screen, snapshot);

    g_clear_handle_id(&display->timer, g_source_remove);
    if (!display->is_whole)
        display->timer = g_timeout_add_once(0, on_due, display);
    else if (due != TS_TIME_STILL)
        display->timer = g_timeout_add_once(
            (guint)CLAMP(due - display->time_ms, SHORTEST_WAIT_MS, G_MAXINT), on_due, display);
}
