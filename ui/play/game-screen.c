#include "ui/play/game-screen.h"

#include "ui/canvas/screen.h"

#include <glib/gi18n.h>

struct _TsGameScreen {
    GtkWidget parent;
    TsGame *game;
    gboolean debugs;
    TsScreen *screen; /* only with a game */
};

G_DEFINE_FINAL_TYPE(TsGameScreen, ts_game_screen, GTK_TYPE_WIDGET)

static void draw(GtkWidget *widget, GtkSnapshot *snapshot)
{
    TsGameScreen *self = TS_GAME_SCREEN(widget);
    if (!self->game)
        return;
    ts_game_draw(self->game, ts_screen_begin(self->screen, widget),
                 gtk_widget_get_scale_factor(widget), self->debugs);
    ts_screen_present(self->screen, snapshot);
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TS_GAME_SCREEN(object)->screen, ts_screen_free);
    G_OBJECT_CLASS(ts_game_screen_parent_class)->finalize(object);
}

static void ts_game_screen_init(TsGameScreen *self)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, _("Game"),
                                   -1);
}

static void ts_game_screen_class_init(TsGameScreenClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    GTK_WIDGET_CLASS(class)->snapshot = draw;
}

TsGameScreen *ts_game_screen_new(void)
{
    return g_object_new(TS_TYPE_GAME_SCREEN, "focusable", TRUE, "hexpand", TRUE, "vexpand", TRUE,
                        NULL);
}

void ts_game_screen_set_game(TsGameScreen *self, TsGame *game)
{
    g_clear_pointer(&self->screen, ts_screen_free);
    self->game = game;
    self->screen = game ? ts_screen_new() : NULL;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

void ts_game_screen_toggle_figures(TsGameScreen *self)
{
    self->debugs = !self->debugs;
    gtk_widget_queue_draw(GTK_WIDGET(self));
}
