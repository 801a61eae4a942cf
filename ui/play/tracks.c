#include "ui/play/tracks.h"

#include "editor/document/files.h"
#include "editor/playtest/overlays.h"
#include "game/draw/play/solids.h"
#include "game/draw/play/text.h"
#include "game/map/property.h"

#include <glib/gi18n.h>

enum { OVERLAY_LEVEL = -5, POINTER_REACH = 10 /* logical pixels */ };

struct TsTracks {
    TsDocument *document;
    TsCanvas *canvas;
    GtkEventController *motion;
    guint overlay;
    TsRerun *rerun;
    TsTracksShown shown;
    gboolean has_pointer;
    TsPoint pointer; /* in the widget */
};

static gboolean may_be_platform(const TsMap *map)
{
    const char *mode =
        ts_property_value(ts_property_find_any_case(map->root, ts_trait(TS_PLAY_MODE)->name));
    double choice;
    return mode && ts_trait_parse(ts_trait(TS_PLAY_MODE), mode, &choice) &&
           choice == TS_MODE_PLATFORM;
}

static void follow_document(TsTracks *self)
{
    const TsMap *map = ts_document_map(self->document);
    const gboolean has_run = ts_rerun_replay(self->rerun) != NULL;
    /* Once a map has been played, its level knows a mode that tilestep.ini gave it. */
    const gboolean needed = self->shown.solids || ts_rerun_has_crowd(self->rerun) ||
                            (self->shown.trail && has_run) ||
                            (self->shown.arc && (has_run || may_be_platform(map)));
    ts_rerun_set_map(self->rerun, needed ? map : NULL, ts_document_path(self->document));
}

static void redraw(gpointer data)
{
    const TsTracks *self = data;
    gtk_widget_queue_draw(GTK_WIDGET(self->canvas));
}

gboolean ts_tracks_pointer(const TsTracks *tracks, const TsLevel *level, TsVec *point)
{
    if (tracks->has_pointer)
        *point = ts_level_point_from_picture(level, 0,
                                             ts_canvas_to_picture(tracks->canvas, tracks->pointer));
    return tracks->has_pointer;
}

gboolean ts_tracks_pointed_step(const TsTracks *tracks, guint *step)
{
    const TsLevel *level = ts_rerun_level(tracks->rerun);
    const TsTrail *trail = ts_rerun_trail(tracks->rerun);
    TsVec point;
    if (!level || !trail || !tracks->shown.trail || !ts_tracks_pointer(tracks, level, &point))
        return FALSE;
    const double cell =
        ts_level_map(level, 0)->grid.tile_height * ts_canvas_get_zoom(tracks->canvas);
    return ts_trail_find(trail, point, (gint32)(MIN(POINTER_REACH / cell, 64) * TS_CELL), step);
}

static void paint_trail(const TsTracks *self, TsPainter *painter, const TsLevel *level,
                        const TsTrail *trail)
{
    ts_paint_trail(painter, level, trail);
    guint step;
    if (!ts_tracks_pointed_step(self, &step))
        return;
    g_autofree char *time = ts_steps_to_text(step);
    g_autofree char *label = g_strdup_printf(_("%s · Ctrl+F5 resumes here"), time);
    ts_paint_trail_step(painter, level, trail, step, label);
}

static char *describe(const TsTrail *trail, const TsHeat *heat)
{
    if (heat)
        return g_strdup_printf(_("Runs: %u · won: %u · deaths: %u"), heat->runs, heat->wins,
                               heat->death_count);
    return trail ? g_strdup_printf(_("Last run: %s"), trail->ending) : NULL;
}

static void paint(TsCanvas *canvas, TsPainter *painter, gpointer data)
{
    const TsTracks *self = data;
    const TsLevel *level = ts_rerun_level(self->rerun);
    const TsTrail *trail = self->shown.trail ? ts_rerun_trail(self->rerun) : NULL;
    const TsHeat *heat = ts_rerun_heat(self->rerun);
    if (!level)
        return;
    const guint rules = self->shown.solids ? ts_paint_solids(painter, level, 0) : 0;
    if (heat)
        ts_paint_heat(painter, level, heat);
    if (trail)
        paint_trail(self, painter, level, trail);
    TsVec point;
    if (self->shown.arc && ts_tracks_pointer(self, level, &point))
        ts_paint_jump_arcs(painter, level, point);
    if (self->shown.solids)
        ts_paint_solids_legend(painter, rules);

    g_autofree char *summary = describe(trail, heat);
    const int unit = gtk_widget_get_scale_factor(GTK_WIDGET(canvas));
    if (summary)
        ts_paint_label(painter, summary, 10 * unit,
                       (gtk_widget_get_height(GTK_WIDGET(canvas)) - 36) * unit, 0);
}

static void on_motion(TsTracks *self, double x, double y)
{
    self->has_pointer = TRUE;
    self->pointer = (TsPoint){x, y};
    if (ts_rerun_level(self->rerun))
        redraw(self);
}

static void on_leave(TsTracks *self)
{
    self->has_pointer = FALSE;
    if (ts_rerun_level(self->rerun))
        redraw(self);
}

TsTracks *ts_tracks_new(TsDocument *document, TsCanvas *canvas)
{
    TsTracks *self = g_new0(TsTracks, 1);
    self->document = g_object_ref(document);
    self->canvas = g_object_ref(canvas);
    self->rerun = ts_rerun_new(redraw, self);
    self->overlay = ts_canvas_add_overlay(canvas, OVERLAY_LEVEL, paint, self);
    self->motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(self->motion, "enter", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(self->motion, "motion", G_CALLBACK(on_motion), self);
    g_signal_connect_swapped(self->motion, "leave", G_CALLBACK(on_leave), self);
    gtk_widget_add_controller(GTK_WIDGET(canvas), self->motion);
    g_signal_connect_swapped(document, "changed", G_CALLBACK(follow_document), self);
    return self;
}

void ts_tracks_free(TsTracks *tracks)
{
    g_signal_handlers_disconnect_by_data(tracks->document, tracks);
    gtk_widget_remove_controller(GTK_WIDGET(tracks->canvas), tracks->motion);
    ts_canvas_remove_overlay(tracks->canvas, tracks->overlay);
    ts_rerun_free(tracks->rerun);
    g_object_unref(tracks->canvas);
    g_object_unref(tracks->document);
    g_free(tracks);
}

void ts_tracks_show(TsTracks *tracks, TsTracksShown shown)
{
    tracks->shown = shown;
    follow_document(tracks);
    redraw(tracks);
}

void ts_tracks_set_replay(TsTracks *tracks, const TsReplay *replay)
{
    ts_rerun_set_replay(tracks->rerun, replay);
    ts_tracks_show(tracks, tracks->shown);
}

void ts_tracks_set_crowd(TsTracks *tracks, GPtrArray *replays)
{
    ts_rerun_set_crowd(tracks->rerun, replays);
    ts_tracks_show(tracks, tracks->shown);
}

const TsRerun *ts_tracks_rerun(const TsTracks *tracks)
{
    return tracks->rerun;
}
