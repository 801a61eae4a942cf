#include "ui/play/play-view.h"

#include "game/map/file.h"
#include "ui/play/controls-dialog.h"
#include "ui/play/devices.h"
#include "ui/play/game-screen.h"
#include "ui/play/play-bar.h"
#include "ui/play/preferences.h"
#include "ui/play/replay-files.h"
#include "ui/play/screen-pad.h"

struct _TsPlayView {
    AdwBin parent;
    TsGameScreen *screen;
    TsPlayBar *bar;
    GtkWidget *pad;
    TsDevices *devices;
    gboolean immersive;

    TsGame *game;
    guint tick;
    guint gamepad;   /* what it held at the last frame */
    TsMap *sounding; /* the map whose sounds are loaded */
};

G_DEFINE_FINAL_TYPE(TsPlayView, ts_play_view, ADW_TYPE_BIN)

static TsRun *current_run(TsPlayView *self)
{
    return ts_game_run(self->game);
}

static void redraw(TsPlayView *self)
{
    gtk_widget_queue_draw(GTK_WIDGET(self->screen));
}

static void tell(const char *message, gpointer self)
{
    g_signal_emit_by_name(self, "message", message);
}

static void hear(guint32 event_kinds, gpointer self)
{
    ts_devices_play(TS_PLAY_VIEW(self)->devices, event_kinds);
}

static void hold(TsPlayView *self, TsInputSource source, guint buttons)
{
    ts_game_press(self->game, ts_controls_hold(&current_run(self)->controls, source, buttons));
}

static void read_gamepad(TsPlayView *self)
{
    /* SDL reads the pads whichever window is in front. */
    const gboolean listens =
        gtk_window_is_active(GTK_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))));
    const guint held = ts_devices_take_buttons(self->devices) & (listens ? G_MAXUINT : 0);
    const guint changed = held ^ self->gamepad;
    self->gamepad = held;
    if (!changed)
        return;
    hold(self, TS_SOURCE_GAMEPAD, held & G_MAXUINT8);
    if (changed & held & TS_PAD_CONFIRM)
        ts_game_confirm(self->game);
    if (changed & held & TS_PAD_RETRY)
        ts_game_retry(self->game);
    if (changed & TS_PAD_REWIND)
        ts_run_set_rewinding(current_run(self), (held & TS_PAD_REWIND) != 0);
    redraw(self);
}

/* A map's copy of the kit has the sounds beside its tileset. */
static char *find_sounds(const TsMap *map)
{
    for (guint i = 0; i < map->tileset_count; i++) {
        g_autofree char *folder =
            g_build_filename(map->tilesets[i].tileset->folder, "sounds", NULL);
        if (ts_file_exists(folder))
            return g_steal_pointer(&folder);
    }
    return NULL;
}

static void update_sound(TsPlayView *self)
{
    const TsRun *run = current_run(self);
    const TsLevel *level = ts_timeline_level(run->timeline);
    const TsState *state = ts_timeline_state(run->timeline);
    const TsMap *map = ts_level_map(level, state->room);
    if (map != self->sounding) {
        g_clear_pointer(&self->sounding, ts_map_unref);
        self->sounding = ts_map_ref(map);
        g_autofree char *folder = find_sounds(ts_level_map(level, 0));
        ts_devices_set_sounds(self->devices, folder, ts_level_music(level, state->room));
    }
    const gboolean muted = ts_preference_get(TS_PREFER_MUTE);
    const gboolean rests = run->paused || state->outcome != TS_PLAYING;
    ts_devices_set_volumes(self->devices, muted ? 0 : ts_preference_get(TS_PREFER_EFFECTS),
                           muted || rests ? 0 : ts_preference_get(TS_PREFER_MUSIC));
    g_autofree char *complaint = ts_devices_take_complaint(self->devices);
    if (complaint)
        tell(complaint, self);
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    TsPlayView *self = TS_PLAY_VIEW(widget);
    read_gamepad(self);
    if (ts_game_tick(self->game, gdk_frame_clock_get_frame_time(clock)))
        redraw(self);
    update_sound(self);
    const TsRun *run = current_run(self);
    ts_play_bar_show(self->bar, run);
    gtk_widget_set_visible(GTK_WIDGET(self->bar),
                           !self->immersive || run->paused || ts_run_is_over(run));
    gtk_widget_set_visible(self->pad, ts_preference_get(TS_PREFER_PAD));
    return G_SOURCE_CONTINUE;
}

static void pause_game(TsPlayView *self)
{
    if (!self->game)
        return;
    /* No release will come for the keys that are down. */
    TsRun *run = current_run(self);
    run->controls = (TsControls){0};
    ts_run_set_rewinding(run, FALSE);
    ts_run_set_paused(run, TRUE);
    redraw(self);
}

/* Frames and devices are used only while a game is on screen. */
static void set_running(TsPlayView *self, gboolean running)
{
    if (running == (self->tick != 0))
        return;
    if (running) {
        self->devices = self->devices ? self->devices : ts_devices_new();
        self->tick = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
        update_sound(self);
    } else {
        gtk_widget_remove_tick_callback(GTK_WIDGET(self), self->tick);
        self->tick = 0;
    }
    ts_devices_switch(self->devices, running);
}

static gboolean handle_key(TsPlayView *self, guint keyval, guint key, gboolean down)
{
    if (!self->game)
        return GDK_EVENT_PROPAGATE;
    const TsBindings bindings = ts_bindings_load();
    guint pressed;
    if (ts_controls_key(&current_run(self)->controls, &bindings, key, down, &pressed))
        ts_game_press(self->game, pressed);
    else if (keyval == GDK_KEY_BackSpace)
        ts_run_set_rewinding(current_run(self), down);
    else
        return GDK_EVENT_PROPAGATE;
    return GDK_EVENT_STOP;
}

static gboolean on_key_pressed(TsPlayView *self, guint keyval, guint key, GdkModifierType modifiers)
{
    return !(modifiers & (GDK_ALT_MASK | GDK_SUPER_MASK)) && handle_key(self, keyval, key, TRUE);
}

static void on_key_released(TsPlayView *self, guint keyval, guint key)
{
    handle_key(self, keyval, key, FALSE);
}

static void on_pad(guint buttons, gpointer data)
{
    TsPlayView *self = data;
    if (self->game)
        hold(self, TS_SOURCE_SCREEN, buttons);
}

static void on_click(TsPlayView *self, int count, double x, double y, GtkGesture *gesture)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
    if (gdk_device_get_source(gtk_gesture_get_device(gesture)) == GDK_SOURCE_TOUCHSCREEN)
        ts_preference_set(TS_PREFER_PAD, TRUE);
    if (self->game && (current_run(self)->paused || ts_run_is_over(current_run(self))))
        ts_game_confirm(self->game);
}

static void on_seek(TsPlayView *self, guint step)
{
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
    ts_run_seek(current_run(self), step);
    redraw(self);
}

static void confirm(TsPlayView *self)
{
    ts_game_confirm(self->game);
}

static void retry(TsPlayView *self)
{
    ts_game_retry(self->game);
}

static void step_back(TsPlayView *self)
{
    const guint position = ts_timeline_position(current_run(self)->timeline);
    ts_run_seek(current_run(self), position - MIN(position, 1));
}

static void step_on(TsPlayView *self)
{
    ts_run_step(current_run(self));
}

static void slow_down(TsPlayView *self)
{
    const int speed = current_run(self)->speed;
    ts_run_set_speed(current_run(self), speed > 25 ? speed / 2 : speed > 10 ? 10 : 100);
}

static void save_replay(TsPlayView *self)
{
    const TsTimeline *timeline = current_run(self)->timeline;
    ts_replay_save_dialog_show(GTK_WIDGET(self), ts_timeline_replay(timeline),
                               ts_level_path(ts_timeline_level(timeline), 0));
}

static void show_controls(TsPlayView *self)
{
    ts_controls_dialog_show(GTK_WIDGET(self));
}

static void toggle_figures(TsPlayView *self)
{
    ts_game_screen_toggle_figures(self->screen);
}

static void escape(TsPlayView *self)
{
    g_signal_emit_by_name(self, "escape");
}

/* One with no function toggles its preference. */
static const struct {
    const char *name;
    guint keys[3];
    void (*run)(TsPlayView *self);
    TsPreference toggles;
} ACTIONS[] = {
    {"game.confirm", {GDK_KEY_Return, GDK_KEY_KP_Enter, GDK_KEY_p}, confirm},
    {"game.retry", {GDK_KEY_r}, retry},
    {"game.step-back", {GDK_KEY_comma}, step_back},
    {"game.step", {GDK_KEY_period}, step_on},
    {"game.slow", {GDK_KEY_t}, slow_down},
    {"game.controls", {GDK_KEY_F2}, show_controls},
    {"game.save-replay", {GDK_KEY_F4}, save_replay},
    {"game.escape", {GDK_KEY_Escape}, escape},
    {"game.mute", {GDK_KEY_m}, NULL, TS_PREFER_MUTE},
    {"game.figures", {GDK_KEY_F3}, toggle_figures},
    {"game.pad", {0}, NULL, TS_PREFER_PAD},
};

static void activate(GtkWidget *widget, const char *name, GVariant *parameter)
{
    TsPlayView *self = TS_PLAY_VIEW(widget);
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
    redraw(self);
    for (guint i = 0; self->game && i < G_N_ELEMENTS(ACTIONS); i++) {
        if (!g_str_equal(ACTIONS[i].name, name))
            continue;
        if (ACTIONS[i].run)
            ACTIONS[i].run(self);
        else
            ts_preference_set(ACTIONS[i].toggles, !ts_preference_get(ACTIONS[i].toggles));
    }
}

static void map(GtkWidget *widget)
{
    TsPlayView *self = TS_PLAY_VIEW(widget);
    GTK_WIDGET_CLASS(ts_play_view_parent_class)->map(widget);
    set_running(self, self->game != NULL);
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
}

static void unmap(GtkWidget *widget)
{
    pause_game(TS_PLAY_VIEW(widget));
    set_running(TS_PLAY_VIEW(widget), FALSE);
    GTK_WIDGET_CLASS(ts_play_view_parent_class)->unmap(widget);
}

static void dispose(GObject *object)
{
    TsPlayView *self = TS_PLAY_VIEW(object);
    ts_play_view_stop(self);
    g_clear_pointer(&self->devices, ts_devices_free);
    G_OBJECT_CLASS(ts_play_view_parent_class)->dispose(object);
}

static void add_controllers(TsPlayView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(pause_game), self);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_click), self);
    gtk_widget_add_controller(GTK_WIDGET(self->screen), keys);
    gtk_widget_add_controller(GTK_WIDGET(self->screen), focus);
    gtk_widget_add_controller(GTK_WIDGET(self->screen), GTK_EVENT_CONTROLLER(click));
}

static void ts_play_view_init(TsPlayView *self)
{
    self->screen = ts_game_screen_new();
    self->pad = ts_screen_pad_new(on_pad, self);
    gtk_widget_set_visible(self->pad, FALSE);
    self->bar = ts_play_bar_new();
    g_signal_connect_swapped(self->bar, "seek", G_CALLBACK(on_seek), self);

    GtkWidget *overlay = gtk_overlay_new();
    gtk_overlay_set_child(GTK_OVERLAY(overlay), GTK_WIDGET(self->screen));
    gtk_overlay_add_overlay(GTK_OVERLAY(overlay), self->pad);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), overlay);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->bar));
    adw_bin_set_child(ADW_BIN(self), box);
    add_controllers(self);
}

static void ts_play_view_class_init(TsPlayViewClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    widget_class->map = map;
    widget_class->unmap = unmap;
    g_signal_new("message", TS_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
    g_signal_new("escape", TS_TYPE_PLAY_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
        gtk_widget_class_install_action(widget_class, ACTIONS[i].name, NULL, activate);
        for (guint key = 0; key < G_N_ELEMENTS(ACTIONS[i].keys) && ACTIONS[i].keys[key]; key++)
            gtk_widget_class_add_binding_action(widget_class, ACTIONS[i].keys[key], 0,
                                                ACTIONS[i].name, NULL);
    }
}

TsPlayView *ts_play_view_new(void)
{
    return g_object_new(TS_TYPE_PLAY_VIEW, NULL);
}

TsGame *ts_play_view_start(TsPlayView *self, const TsLevel *level, const TsReplay *replay,
                           gboolean keeps_records)
{
    ts_play_view_stop(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->screen));
    self->game = ts_game_new(level, replay, &(TsGameOptions){keeps_records, hear, tell, self});
    ts_game_screen_set_game(self->screen, self->game);
    set_running(self, gtk_widget_get_mapped(GTK_WIDGET(self)));
    return self->game;
}

void ts_play_view_stop(TsPlayView *self)
{
    if (!self->game)
        return;
    set_running(self, FALSE);
    ts_game_screen_set_game(self->screen, NULL);
    g_clear_pointer(&self->game, ts_game_free);
    g_clear_pointer(&self->sounding, ts_map_unref);
}

TsGame *ts_play_view_game(TsPlayView *self)
{
    return self->game;
}

void ts_play_view_set_immersive(TsPlayView *self, gboolean immersive)
{
    self->immersive = immersive;
}
