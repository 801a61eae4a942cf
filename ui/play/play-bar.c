#include "ui/play/play-bar.h"

#include "ui/play/preferences.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

/* While the game runs, the clock and the slider move only this often, to spare a layout a frame. */
enum { STEPS_BETWEEN_UPDATES = 15 };

struct _TsPlayBar {
    GtkBox parent;
    GtkButton *pause, *speed, *mute;
    GtkRange *timeline;
    GtkLabel *clock;
    guint shown_position;
};

G_DEFINE_FINAL_TYPE(TsPlayBar, ts_play_bar, GTK_TYPE_BOX)

static GtkButton *add_button(TsPlayBar *self, const char *icon, const char *action,
                             const char *tooltip)
{
    GtkWidget *button = ts_icon_button_new(icon, tooltip, action);
    gtk_box_append(GTK_BOX(self), button);
    return GTK_BUTTON(button);
}

static gboolean on_slide(GtkRange *range, GtkScrollType scroll, double value, TsPlayBar *self)
{
    g_signal_emit_by_name(self, "seek", (guint)MAX(value + 0.5, 0));
    return TRUE;
}

static void ts_play_bar_init(TsPlayBar *self)
{
    gtk_widget_add_css_class(GTK_WIDGET(self), "toolbar");
    /* The keys stay with the game; each button has one of its own. */
    gtk_widget_set_can_focus(GTK_WIDGET(self), FALSE);
    add_button(self, "view-refresh-symbolic", "game.retry", _("Start Again (R)"));
    add_button(self, "media-skip-backward-symbolic", "game.step-back", _("One Step Back (,)"));
    self->pause =
        add_button(self, "media-playback-pause-symbolic", "game.confirm", _("Pause or Go On (P)"));
    add_button(self, "media-skip-forward-symbolic", "game.step", _("One Step On (.)"));

    self->timeline = GTK_RANGE(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, 1, 1));
    gtk_widget_set_hexpand(GTK_WIDGET(self->timeline), TRUE);
    gtk_widget_set_tooltip_text(GTK_WIDGET(self->timeline),
                                _("Timeline (hold Backspace to rewind)"));
    g_signal_connect(self->timeline, "change-value", G_CALLBACK(on_slide), self);
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->timeline));
    self->clock = g_object_new(GTK_TYPE_LABEL, "width-chars", 8, "name", "play-clock", NULL);
    gtk_widget_add_css_class(GTK_WIDGET(self->clock), "numeric");
    gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->clock));

    self->speed = add_button(self, "alarm-symbolic", "game.slow", _("Slow Motion (T)"));
    gtk_button_set_label(self->speed, "");
    self->mute = add_button(self, "audio-volume-high-symbolic", "game.mute", _("Mute (M)"));
    add_button(self, "input-gaming-symbolic", "game.pad", _("On-Screen Pad"));
    add_button(self, "input-keyboard-symbolic", "game.controls", _("Controls and Sound (F2)"));
    add_button(self, "document-save-symbolic", "game.save-replay",
               _("Save the Run as a Replay (F4)"));
}

static void ts_play_bar_class_init(TsPlayBarClass *class)
{
    g_signal_new("seek", TS_TYPE_PLAY_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                 G_TYPE_UINT);
}

TsPlayBar *ts_play_bar_new(void)
{
    return g_object_new(TS_TYPE_PLAY_BAR, NULL);
}

static void show_icon(GtkButton *button, const char *icon)
{
    if (!g_str_equal(gtk_button_get_icon_name(button), icon))
        gtk_button_set_icon_name(button, icon);
}

static void show_text(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

void ts_play_bar_show(TsPlayBar *self, const TsRun *run)
{
    const gboolean rests = run->paused || ts_run_is_over(run);
    show_icon(self->pause,
              rests ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
    show_icon(self->mute, ts_preference_get(TS_PREFER_MUTE) ? "audio-volume-muted-symbolic"
                                                            : "audio-volume-high-symbolic");
    g_autofree char *speed = g_strdup_printf(_("%d%%"), run->speed);
    show_text(GTK_LABEL(gtk_button_get_child(self->speed)), speed);

    const guint position = ts_timeline_position(run->timeline);
    if (!rests && position &&
        position / STEPS_BETWEEN_UPDATES == self->shown_position / STEPS_BETWEEN_UPDATES)
        return;
    self->shown_position = position;
    gtk_adjustment_set_upper(gtk_range_get_adjustment(self->timeline),
                             MAX(ts_timeline_length(run->timeline), 1));
    gtk_range_set_value(self->timeline, position);
    g_autofree char *time = ts_steps_to_text(position);
    /* The banner is only a picture, so the end is also said here, where a screen reader finds it.
     */
    static const char *const endings[] = {N_("Won"), N_("Lost"), N_("Lost on time")};
    const TsOutcome outcome = ts_timeline_state(run->timeline)->outcome;
    g_autofree char *text = outcome == TS_PLAYING
                                ? NULL
                                : g_strdup_printf("%s · %s", _(endings[outcome - TS_WON]), time);
    show_text(self->clock, text ? text : time);
}
