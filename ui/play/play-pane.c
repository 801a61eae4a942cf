#include "ui/play/play-pane.h"

#include "editor/document/files.h"
#include "game/draw/play/projection.h"
#include "ui/dialogs.h"
#include "ui/play/controls-dialog.h"
#include "ui/play/play-view.h"
#include "ui/play/replay-files.h"
#include "ui/play/tracks.h"

#include <glib/gi18n.h>

/* A run that has ended resumes this long before its end. */
enum { RUN_UP_STEPS = 2 * TS_STEPS_PER_SECOND };

struct _TsPlayPane {
    AdwBin parent;
    TsDocument *document;
    TsCanvas *canvas;
    GtkStack *stack;
    GtkWidget *editor;
    TsPlayView *view; /* made at the first game */
    TsTracks *tracks;
    GActionGroup *actions;
};

G_DEFINE_FINAL_TYPE(TsPlayPane, ts_play_pane, ADW_TYPE_BIN)

static void tell(TsPlayPane *self, const char *message)
{
    g_signal_emit_by_name(self, "message", message);
}

static gboolean is_on(TsPlayPane *self, const char *toggle)
{
    g_autoptr(GVariant) state = g_action_group_get_action_state(self->actions, toggle);
    return g_variant_get_boolean(state);
}

gboolean ts_play_pane_is_playing(TsPlayPane *self)
{
    return self->view && ts_play_view_game(self->view);
}

static const TsReplay *last_run(TsPlayPane *self)
{
    const TsReplay *live =
        ts_play_pane_is_playing(self) ? ts_game_last_run(ts_play_view_game(self->view)) : NULL;
    return live ? live : ts_rerun_replay(ts_tracks_rerun(self->tracks));
}

/* So that the designer comes back to the place where play ended. */
static void reveal_hero(TsPlayPane *self, const TsTimeline *timeline)
{
    const TsLevel *level = ts_timeline_level(timeline);
    const TsState *state = ts_timeline_state(timeline);
    const TsProjection projection = ts_projection_new(level, state->room);
    if (projection.map == ts_document_map(self->document))
        ts_canvas_reveal(self->canvas,
                         ts_project_area(&projection, ts_hero_box(ts_level_world(level), state)));
}

static void stop(TsPlayPane *self)
{
    if (!ts_play_pane_is_playing(self))
        return;
    const TsReplay *replay = ts_game_last_run(ts_play_view_game(self->view));
    if (replay)
        ts_tracks_set_replay(self->tracks, replay);
    reveal_hero(self, ts_game_run(ts_play_view_game(self->view))->timeline);
    ts_play_view_stop(self->view);
    gtk_stack_set_visible_child(self->stack, self->editor);
    g_object_notify(G_OBJECT(self), "playing");
    gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static TsLevel *make_level(TsPlayPane *self)
{
    const TsLevelOptions options = {
        .previous = ts_rerun_level(ts_tracks_rerun(self->tracks)),
        .path = ts_document_path(self->document),
    };
    g_autoptr(GError) error = NULL;
    TsLevel *level = ts_level_new(ts_document_map(self->document), &options, &error);
    if (!level)
        ts_dialog_tell(GTK_WIDGET(self), _("This Map Cannot Be Played"), error->message);
    return level;
}

static TsGame *play(TsPlayPane *self, const TsLevel *level, const TsReplay *replay)
{
    if (!self->view) {
        self->view = ts_play_view_new();
        g_signal_connect_swapped(self->view, "message", G_CALLBACK(tell), self);
        g_signal_connect_swapped(self->view, "escape", G_CALLBACK(stop), self);
        gtk_stack_add_child(self->stack, GTK_WIDGET(self->view));
    }
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->view));
    /* Records are of the level in the file. */
    TsGame *game =
        ts_play_view_start(self->view, level, replay, !ts_document_is_modified(self->document));
    g_object_notify(G_OBJECT(self), "playing");
    return game;
}

static void play_from(TsPlayPane *self, const TsLevel *level, TsSpot place, TsItems items)
{
    const TsStart start = {ts_run_fresh_start(level).seed, true, place, items};
    g_autoptr(TsReplay) replay = ts_replay_new(&start);
    play(self, level, replay);
}

static void start(TsPlayPane *self)
{
    g_autoptr(TsLevel) level = make_level(self);
    TsVec point;
    TsSpot place;
    if (!level)
        return;
    if (!ts_level_has_hero(level) && ts_tracks_pointer(self->tracks, level, &point) &&
        ts_level_place_hero(level, 0, point, &place))
        play_from(self, level, place, (TsItems){0});
    else
        play(self, level, NULL);
}

static void start_at_pointer(TsPlayPane *self)
{
    g_autoptr(TsLevel) level = make_level(self);
    TsVec point;
    TsSpot place;
    if (!level)
        return;
    /* From the menu the pointer is elsewhere, and the middle of the view stands in for it. */
    if (!ts_tracks_pointer(self->tracks, level, &point))
        point = ts_level_point_from_picture(level, 0, ts_canvas_get_centre(self->canvas));
    if (!ts_level_place_hero(level, 0, point, &place)) {
        tell(self, _("There is no room for the hero here"));
        return;
    }
    TsItems items = {.sword = is_on(self, "item-sword")};
    for (int color = 0; color < TS_KEY_COLORS; color++) {
        g_autofree char *toggle =
            g_strconcat("item-", ts_trait(TS_TRAIT_COLOR)->choices[color], NULL);
        items.keys[color] = is_on(self, toggle);
    }
    play_from(self, level, place, items);
}

static const TsReplay *require_last_run(TsPlayPane *self)
{
    const TsReplay *replay = last_run(self);
    if (!replay)
        tell(self, _("There is no run yet: press F5 and play"));
    return replay;
}

static void resume(TsPlayPane *self)
{
    const TsReplay *replay = ts_play_pane_is_playing(self) ? NULL : require_last_run(self);
    g_autoptr(TsLevel) level = replay ? make_level(self) : NULL;
    if (!level)
        return;
    const TsTrail *trail = ts_rerun_trail(ts_tracks_rerun(self->tracks));
    guint step = trail ? trail->points->len - 1 : ts_replay_length(replay);
    if (!ts_tracks_pointed_step(self->tracks, &step) && trail && trail->outcome != TS_PLAYING)
        step -= MIN(step, RUN_UP_STEPS);
    ts_run_seek(ts_game_run(play(self, level, replay)), step);
}

void ts_play_pane_watch(TsPlayPane *self, const TsReplay *replay)
{
    g_autoptr(TsLevel) level = make_level(self);
    if (level)
        play(self, level, replay);
}

static void on_replays_chosen(GtkWidget *widget, const char *const *paths, gpointer data)
{
    TsPlayPane *self = TS_PLAY_PANE(widget);
    g_autoptr(GPtrArray) replays = g_ptr_array_new_with_free_func((GDestroyNotify)ts_replay_free);
    g_autoptr(GString) faults = g_string_new(NULL);
    g_autofree char *warning = NULL;
    for (; self->tracks && paths && *paths; paths++) {
        g_autoptr(GError) error = NULL;
        TsReplay *replay = ts_replay_load(*paths, &error);
        if (!replay) {
            g_string_append_printf(faults, "%s\n", error->message);
            continue;
        }
        g_ptr_array_add(replays, replay);
        warning = warning ? warning : ts_replay_rules_warning(replay);
    }
    if (replays->len == 1) {
        ts_play_pane_watch(self, replays->pdata[0]);
    } else if (replays->len) {
        stop(self);
        ts_tracks_set_crowd(self->tracks, replays);
        if (warning)
            tell(self, warning);
    }
    if (faults->len)
        ts_dialog_tell(widget, _("Not Every Replay Could Be Read"), g_strchomp(faults->str));
}

static void open_replays(TsPlayPane *self)
{
    g_autofree char *folder = ts_replay_folder(ts_document_path(self->document));
    const TsFileRequest request = {TS_CHOOSE_OPEN, _("Watch One Replay, or Map Several"),
                                   _("Replays"), "replay", folder};
    ts_dialog_choose_files(GTK_WIDGET(self), &request, on_replays_chosen, NULL);
}

static void save_replay(TsPlayPane *self)
{
    const TsReplay *replay = require_last_run(self);
    if (replay)
        ts_replay_save_dialog_show(GTK_WIDGET(self), replay, ts_document_path(self->document));
}

static void clear(TsPlayPane *self)
{
    ts_tracks_set_replay(self->tracks, NULL);
    ts_tracks_set_crowd(self->tracks, NULL);
}

static void show_controls(TsPlayPane *self)
{
    ts_controls_dialog_show(GTK_WIDGET(self));
}

static void show_tracks(TsPlayPane *self)
{
    ts_tracks_show(self->tracks, (TsTracksShown){is_on(self, "show-trail"), is_on(self, "show-arc"),
                                                 is_on(self, "show-solids")});
}

typedef enum { NO_MENU, STARTS, ITEMS, REPLAYS, OVERLAYS, SETTINGS, SECTIONS } Section;

/* One with no function is a toggle. */
static const struct {
    const char *name, *label;
    Section section;
    void (*run)(TsPlayPane *self);
    gboolean starts_on;
    const char *keys; /* only to be shown: the window binds them */
} ACTIONS[] = {
    {"stop", NULL, NO_MENU, stop},
    {"start", N_("_Play"), STARTS, start, .keys = "F5"},
    {"from-pointer", N_("Play from the P_ointer"), STARTS, start_at_pointer, .keys = "<Shift>F5"},
    {"resume", N_("_Resume the Last Run"), STARTS, resume, .keys = "<Control>F5"},
    {"item-sword", N_("_Sword"), ITEMS},
    {"item-gold", N_("G_old Key"), ITEMS},
    {"item-red", N_("_Red Key"), ITEMS},
    {"item-green", N_("_Green Key"), ITEMS},
    {"item-blue", N_("_Blue Key"), ITEMS},
    {"open-replays", N_("Op_en Replays…"), REPLAYS, open_replays},
    {"save-replay", N_("_Save the Last Run…"), REPLAYS, save_replay},
    {"clear", N_("C_lear Trail and Heat Map"), REPLAYS, clear},
    {"show-trail", N_("Show _Trail"), OVERLAYS, NULL, TRUE},
    {"show-arc", N_("Show _Jump Arc"), OVERLAYS, NULL, TRUE},
    {"show-solids", N_("Show _What Is Solid"), OVERLAYS},
    {"controls", N_("_Controls and Sound…"), SETTINGS, show_controls},
};

GMenuModel *ts_play_menu_new(void)
{
    GMenu *menu = g_menu_new();
    for (Section section = STARTS; section < SECTIONS; section++) {
        g_autoptr(GMenu) items = g_menu_new();
        for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
            if (ACTIONS[i].section != section)
                continue;
            g_autofree char *action = g_strconcat("play.", ACTIONS[i].name, NULL);
            g_autoptr(GMenuItem) item = g_menu_item_new(_(ACTIONS[i].label), action);
            if (ACTIONS[i].keys)
                g_menu_item_set_attribute(item, "accel", "s", ACTIONS[i].keys);
            g_menu_append_item(items, item);
        }
        if (section == ITEMS)
            g_menu_append_submenu(menu, _("_Items When Playing from the Pointer"),
                                  G_MENU_MODEL(items));
        else
            g_menu_append_section(menu, NULL, G_MENU_MODEL(items));
    }
    return G_MENU_MODEL(menu);
}

static void add_actions(TsPlayPane *self)
{
    self->actions = G_ACTION_GROUP(g_simple_action_group_new());
    for (guint i = 0; i < G_N_ELEMENTS(ACTIONS); i++) {
        GVariant *state = ACTIONS[i].run ? NULL : g_variant_new_boolean(ACTIONS[i].starts_on);
        g_autoptr(GSimpleAction) action =
            g_object_new(G_TYPE_SIMPLE_ACTION, "name", ACTIONS[i].name, "state", state, NULL);
        g_signal_connect_object(action, state ? "notify::state" : "activate",
                                G_CALLBACK(state ? show_tracks : ACTIONS[i].run), self,
                                G_CONNECT_SWAPPED);
        g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(action));
    }
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec)
{
    g_value_set_boolean(value, ts_play_pane_is_playing(TS_PLAY_PANE(object)));
}

static void dispose(GObject *object)
{
    TsPlayPane *self = TS_PLAY_PANE(object);
    if (self->view)
        ts_play_view_stop(g_steal_pointer(&self->view));
    g_clear_pointer(&self->tracks, ts_tracks_free);
    g_clear_object(&self->actions);
    G_OBJECT_CLASS(ts_play_pane_parent_class)->dispose(object);
}

static void ts_play_pane_init(TsPlayPane *self)
{
    self->stack = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->stack));
    add_actions(self);
}

static void ts_play_pane_class_init(TsPlayPaneClass *class)
{
    G_OBJECT_CLASS(class)->dispose = dispose;
    G_OBJECT_CLASS(class)->get_property = get_property;
    g_object_class_install_property(
        G_OBJECT_CLASS(class), 1,
        g_param_spec_boolean("playing", NULL, NULL, FALSE, G_PARAM_READABLE));
    g_signal_new("message", TS_TYPE_PLAY_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 1, G_TYPE_STRING);
}

TsPlayPane *ts_play_pane_new(TsDocument *document, TsCanvas *canvas, GtkWidget *editor)
{
    TsPlayPane *self = g_object_new(TS_TYPE_PLAY_PANE, NULL);
    self->document = document;
    self->canvas = canvas;
    self->editor = editor;
    self->tracks = ts_tracks_new(document, canvas);
    gtk_stack_add_child(self->stack, editor);
    show_tracks(self);
    return self;
}

GActionGroup *ts_play_pane_actions(TsPlayPane *self)
{
    return self->actions;
}
