#include "ui/play/player-window.h"

#include "game/map/property.h"
#include "ui/dialogs.h"
#include "ui/play/chooser.h"
#include "ui/play/play-view.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _TsPlayerWindow {
    AdwApplicationWindow parent;
    GtkWidget *header, *back;
    AdwToastOverlay *toasts;
    GtkStack *stack;
    AdwBin *chooser_page; /* filled when it is shown, so that it has the latest records */
    TsPlayView *view;
};

G_DEFINE_FINAL_TYPE(TsPlayerWindow, ts_player_window, ADW_TYPE_APPLICATION_WINDOW)

static AdwToast *toast_new(const char *text)
{
    g_autofree char *markup = g_markup_escape_text(text, -1);
    return adw_toast_new(markup);
}

static void tell(TsPlayerWindow *self, const char *message)
{
    adw_toast_overlay_add_toast(self->toasts, toast_new(message));
}

static void arrange(TsPlayerWindow *self)
{
    const gboolean is_full = gtk_window_is_fullscreen(GTK_WINDOW(self));
    const gboolean plays = gtk_stack_get_visible_child(self->stack) == GTK_WIDGET(self->view);
    gtk_widget_set_visible(self->header, !is_full || !plays);
    gtk_widget_set_visible(self->back, plays);
    ts_play_view_set_immersive(self->view, is_full);
}

static void show_chooser(TsPlayerWindow *self)
{
    ts_play_view_stop(self->view);
    /* Or the stack would move the focus on from the card that takes it. */
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    adw_bin_set_child(self->chooser_page, ts_chooser_new());
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->chooser_page));
    arrange(self);
    gtk_window_set_title(GTK_WINDOW(self), _("Choose a Game"));
}

static void play(TsPlayerWindow *self, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsLevel) level = ts_level_load(path, &error);
    if (!level) {
        if (!ts_play_view_game(self->view))
            show_chooser(self);
        /* First, or a new window would cover its own alert. */
        gtk_window_present(GTK_WINDOW(self));
        ts_dialog_tell(GTK_WIDGET(self), _("This Map Cannot Be Played"), error->message);
        return;
    }
    const char *title = ts_property_value(ts_property_find(ts_level_map(level, 0)->root, "title"));
    g_autofree char *name = g_filename_display_basename(path);
    gtk_window_set_title(GTK_WINDOW(self), title && *title ? title : name);
    gtk_stack_set_visible_child(self->stack, GTK_WIDGET(self->view));
    arrange(self);
    if (ts_game_continue(ts_play_view_start(self->view, level, NULL, TRUE))) {
        AdwToast *toast = toast_new(_("Going on from the level that you reached"));
        adw_toast_set_button_label(toast, _("Start Over"));
        adw_toast_set_action_name(toast, "player.start-over");
        adw_toast_overlay_add_toast(self->toasts, toast);
    }
}

static void on_play(GtkWidget *widget, const char *action, GVariant *path)
{
    play(TS_PLAYER_WINDOW(widget), g_variant_get_string(path, NULL));
}

static void on_choose(GtkWidget *widget, const char *action, GVariant *parameter)
{
    show_chooser(TS_PLAYER_WINDOW(widget));
}

static void on_start_over(GtkWidget *widget, const char *action, GVariant *parameter)
{
    TsPlayView *view = TS_PLAYER_WINDOW(widget)->view;
    if (ts_play_view_game(view))
        ts_game_start_over(ts_play_view_game(view));
    gtk_widget_child_focus(GTK_WIDGET(view), GTK_DIR_TAB_FORWARD);
}

static void on_map_chosen(GtkWidget *widget, const char *path, gpointer data)
{
    if (path && gtk_widget_get_mapped(widget))
        play(TS_PLAYER_WINDOW(widget), path);
}

static void on_open(GtkWidget *widget, const char *action, GVariant *parameter)
{
    const TsFileRequest request = {TS_CHOOSE_OPEN, _("Play a Map"), _("Maps"), "tmx tmj"};
    ts_dialog_choose_file(widget, &request, on_map_chosen, NULL);
}

static void on_full_screen(GtkWidget *widget, const char *action, GVariant *parameter)
{
    g_object_set(widget, "fullscreened", !gtk_window_is_fullscreen(GTK_WINDOW(widget)), NULL);
}

/* Each Esc goes one stage further out. */
static void on_escape(TsPlayerWindow *self)
{
    TsRun *run = ts_game_run(ts_play_view_game(self->view));
    if (!run->paused && !ts_run_is_over(run))
        ts_run_set_paused(run, TRUE);
    else if (gtk_window_is_fullscreen(GTK_WINDOW(self)))
        gtk_window_unfullscreen(GTK_WINDOW(self));
    else
        show_chooser(self);
}

static void ts_player_window_init(TsPlayerWindow *self)
{
    self->header = adw_header_bar_new();
    self->back =
        ts_icon_button_new("go-previous-symbolic", _("Choose Another Game"), "player.choose");
    AdwHeaderBar *header = ADW_HEADER_BAR(self->header);
    adw_header_bar_pack_start(header, self->back);
    adw_header_bar_pack_start(header, ts_icon_button_new("document-open-symbolic",
                                                         _("Play a Map (Ctrl+O)"), "player.open"));
    adw_header_bar_pack_end(header,
                            ts_icon_button_new("view-fullscreen-symbolic", _("Full Screen (F11)"),
                                               "player.full-screen"));

    self->view = ts_play_view_new();
    g_signal_connect_object(self->view, "message", G_CALLBACK(tell), self, G_CONNECT_SWAPPED);
    g_signal_connect_swapped(self->view, "escape", G_CALLBACK(on_escape), self);
    self->chooser_page = ADW_BIN(adw_bin_new());
    self->stack = GTK_STACK(gtk_stack_new());
    gtk_stack_add_child(self->stack, GTK_WIDGET(self->chooser_page));
    gtk_stack_add_child(self->stack, GTK_WIDGET(self->view));
    self->toasts =
        g_object_new(ADW_TYPE_TOAST_OVERLAY, "child", self->stack, "vexpand", TRUE, NULL);

    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(box), self->header);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(self->toasts));
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), box);
    gtk_window_set_default_size(GTK_WINDOW(self), 1200, 820);
    g_signal_connect(self, "notify::fullscreened", G_CALLBACK(arrange), NULL);
}

static void ts_player_window_class_init(TsPlayerWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    gtk_widget_class_install_action(widget_class, "player.play", "s", on_play);
    gtk_widget_class_install_action(widget_class, "player.choose", NULL, on_choose);
    gtk_widget_class_install_action(widget_class, "player.start-over", NULL, on_start_over);
    gtk_widget_class_install_action(widget_class, "player.open", NULL, on_open);
    gtk_widget_class_install_action(widget_class, "player.full-screen", NULL, on_full_screen);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F11, 0, "player.full-screen", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "player.open",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_q, GDK_CONTROL_MASK, "window.close",
                                        NULL);
}

GtkWindow *ts_player_window_new(GtkApplication *application, const char *path)
{
    TsPlayerWindow *self = g_object_new(TS_TYPE_PLAYER_WINDOW, "application", application, NULL);
    if (path)
        play(self, path);
    else
        show_chooser(self);
    return GTK_WINDOW(self);
}
