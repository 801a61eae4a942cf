#include "ui/shell/window.h"

#include "editor/document/drafts.h"
#include "editor/document/tileset-document.h"
#include "ui/commands/commands.h"
#include "ui/dialogs.h"
#include "ui/palette/templates.h"
#include "ui/shell/appearance.h"
#include "ui/shell/recent.h"
#include "ui/shell/saving.h"
#include "ui/shell/start-page.h"
#include "ui/shell/tool-input.h"
#include "ui/shell/workspace.h"
#include "ui/tilesets/tilesets.h"
#include "ui/widgets.h"

#include <glib/gi18n.h>

struct _TsWindow {
    AdwApplicationWindow parent;
    AdwHeaderBar *header;
    AdwWindowTitle *title;
    GtkMenuButton *main_menu, *play_menu;
    GtkWidget *play_buttons, *play_button;
    AdwButtonContent *play_label;
    AdwBin *verdict_place;
    AdwToastOverlay *toasts;
    GtkStack *pages;

    AdwTabView *tabs;
    GtkWidget *start_page, *workspace;
    TsToolbox *toolbox;
    TsCommands *commands;
    GtkEventController *tool_keys;
    TsDocument *front; /* the document that the actions and panels were last pointed at */
    AdwToast *toast;
    char *last_closed;
    gboolean is_closing;
};

G_DEFINE_FINAL_TYPE(TsWindow, ts_window, ADW_TYPE_APPLICATION_WINDOW)

static TsTab *tab_at(TsWindow *self, int position)
{
    return TS_TAB(adw_tab_page_get_child(adw_tab_view_get_nth_page(self->tabs, position)));
}

static AdwTabPage *page_of(TsWindow *self, TsTab *tab)
{
    return adw_tab_view_get_page(self->tabs, GTK_WIDGET(tab));
}

static gboolean is_modified(TsTab *tab)
{
    return ts_tab_document(tab) && ts_document_is_modified(ts_tab_document(tab));
}

TsTab *ts_window_tab(TsWindow *self)
{
    AdwTabPage *page = adw_tab_view_get_selected_page(self->tabs);
    return page && gtk_stack_get_visible_child(self->pages) == self->workspace
               ? TS_TAB(adw_tab_page_get_child(page))
               : NULL;
}

static void update_header(TsWindow *self, TsTab *tab)
{
    g_autofree char *name = tab ? ts_tab_title(tab) : NULL;
    g_autofree char *folder = tab && ts_tab_path(tab) ? ts_folder_label(ts_tab_path(tab)) : NULL;
    g_autofree char *title =
        g_strjoin(" — ", name ? name : "Tilestep", name ? "Tilestep" : NULL, NULL);
    if (g_strcmp0(title, gtk_window_get_title(GTK_WINDOW(self))) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, name ? name : "Tilestep");
    adw_window_title_set_subtitle(self->title, folder ? folder : "");

    gboolean is_playing = tab && ts_tab_is_playing(tab);
    gtk_widget_set_visible(self->play_buttons, tab != NULL);
    const char *action = is_playing ? "play.stop" : "play.start";
    if (g_strcmp0(action, gtk_actionable_get_action_name(GTK_ACTIONABLE(self->play_button))) == 0)
        return;
    gtk_actionable_set_action_name(GTK_ACTIONABLE(self->play_button), action);
    g_object_set(self->play_label, "label", is_playing ? _("Stop") : _("Play"), "icon-name",
                 is_playing ? "media-playback-stop-symbolic" : "media-playback-start-symbolic",
                 NULL);
    gtk_widget_set_tooltip_text(self->play_button,
                                is_playing ? _("Back to the Editor (Esc)") : _("Play (F5)"));
}

void ts_window_update(TsWindow *self)
{
    if (!self->commands)
        return;
    TsTab *tab = ts_window_tab(self);
    TsDocument *document = tab ? ts_tab_document(tab) : NULL;
    gboolean is_new = g_set_object(&self->front, document);
    if (is_new) {
        ts_toolbox_set_document(self->toolbox, document);
        gtk_widget_insert_action_group(GTK_WIDGET(self), "play",
                                       document ? ts_play_pane_actions(ts_tab_play_pane(tab))
                                                : NULL);
        ts_recent_add(document ? ts_document_path(document) : NULL);
    }
    ts_workspace_update(TS_WORKSPACE(self->workspace), document ? tab : NULL);
    update_header(self, tab);
    gtk_event_controller_set_propagation_phase(
        self->tool_keys, document && !ts_tab_is_playing(tab) ? GTK_PHASE_BUBBLE : GTK_PHASE_NONE);
    ts_commands_update(self->commands);
    if (is_new && document)
        ts_tab_focus(tab);
}

static void show_tabs(TsWindow *self)
{
    gtk_stack_set_visible_child(self->pages, adw_tab_view_get_selected_page(self->tabs)
                                                 ? self->workspace
                                                 : self->start_page);
    ts_window_update(self);
}

void ts_window_show_start_page(TsWindow *self)
{
    if (ts_window_tab(self))
        gtk_stack_set_visible_child(self->pages, self->start_page);
    else
        show_tabs(self);
    ts_window_update(self);
}

static void on_tab_changed(TsWindow *self, TsTab *tab)
{
    if (!gtk_widget_get_root(GTK_WIDGET(tab)) || !self->commands)
        return;
    g_autofree char *title = ts_tab_title(tab);
    adw_tab_page_set_title(page_of(self, tab), title);
    ts_window_update(self);
}

static void forget_toast(TsWindow *self)
{
    self->toast = NULL;
}

/* A new message replaces the last, so that they never queue up. */
static void show_toast(TsWindow *self, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *markup = g_markup_escape_text(valid, -1);
    if (self->toast)
        adw_toast_dismiss(self->toast);
    AdwToast *toast = adw_toast_new(markup);
    adw_toast_set_timeout(toast, 4);
    adw_toast_set_priority(toast, ADW_TOAST_PRIORITY_HIGH);
    self->toast = toast;
    g_signal_connect_object(toast, "dismissed", G_CALLBACK(forget_toast), self, G_CONNECT_SWAPPED);
    adw_toast_overlay_add_toast(self->toasts, toast);
}

static void close_tab(TsWindow *self, TsTab *tab)
{
    adw_tab_view_close_page(self->tabs, page_of(self, tab));
}

static TsTab *add_tab(TsWindow *self)
{
    TsTab *tab = ts_tab_new(self->toolbox);
    g_signal_connect_object(tab, "changed", G_CALLBACK(on_tab_changed), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(tab, "message", G_CALLBACK(show_toast), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(tab, "dismissed", G_CALLBACK(close_tab), self, G_CONNECT_SWAPPED);
    adw_tab_view_set_selected_page(self->tabs, adw_tab_view_append(self->tabs, GTK_WIDGET(tab)));
    return tab;
}

static gboolean bring_to_front(TsWindow *self, const char *path)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
        if (g_strcmp0(ts_tab_path(tab_at(self, i)), path) == 0) {
            adw_tab_view_set_selected_page(self->tabs, page_of(self, tab_at(self, i)));
            show_tabs(self);
            return TRUE;
        }
    }
    return FALSE;
}

void ts_window_offer_drafts(TsWindow *self)
{
    g_autoptr(GPtrArray) drafts = ts_window_tab(self) ? ts_drafts_list() : NULL;
    if (!drafts || !drafts->len)
        return;
    adw_toast_overlay_add_toast(self->toasts,
                                g_object_new(ADW_TYPE_TOAST, "title",
                                             _("There is unsaved work from last time"),
                                             "button-label", _("_Show"), "action-name",
                                             "win.start-page", "timeout", 15, NULL));
}

void ts_window_add_load(TsWindow *self, TsLoad *load)
{
    if (bring_to_front(self, ts_load_path(load)))
        ts_load_free(load);
    else
        ts_tab_load(add_tab(self), load);
}

void ts_window_open(TsWindow *self, const char *path)
{
    ts_window_add_load(self, ts_load_new(path));
}

void ts_window_open_file(TsWindow *self, GFile *file)
{
    const char *path = g_file_peek_path(file);
    g_autoptr(GError) error = NULL;
    if (!path)
        show_toast(self, _("Only local files can be opened"));
    else if (self->front && ts_is_template_path(path))
        ts_take_up_template(self->toolbox, path);
    else if (!self->front || !(g_str_has_suffix(path, ".tsx") || g_str_has_suffix(path, ".tsj")))
        ts_window_open(self, path);
    else if (!ts_tilesets_add_file(self->front, path, &error))
        ts_dialog_tell(GTK_WIDGET(self), _("Cannot Add the Tileset"), error->message);
}

void ts_window_add_document(TsWindow *self, TsDocument *document)
{
    if (ts_document_is_tileset(document))
        ts_tileset_editor_show(GTK_WIDGET(self), document,
                               ts_document_map(document)->tilesets[0].tileset);
    else
        ts_tab_set_document(add_tab(self), document);
}

void ts_window_add_map(TsWindow *self, TsMap *map)
{
    g_autoptr(TsDocument) document = ts_document_new(map);
    ts_map_unref(map);
    ts_window_add_document(self, document);
}

static void finish_closing_tab(TsTab *tab, gboolean is_safe)
{
    TsWindow *self = TS_WINDOW(gtk_widget_get_root(GTK_WIDGET(tab)));
    if (is_safe && ts_tab_document(tab)) {
        g_free(self->last_closed);
        self->last_closed = g_strdup(ts_tab_path(tab));
        ts_document_close(ts_tab_document(tab));
    }
    adw_tab_view_close_page_finish(self->tabs, page_of(self, tab), is_safe);
    gboolean was_closing = self->is_closing;
    self->is_closing = FALSE;
    if (was_closing && is_safe)
        gtk_window_close(GTK_WINDOW(self));
}

static gboolean on_close_page(TsWindow *self, AdwTabPage *page)
{
    TsTab *tab = TS_TAB(adw_tab_page_get_child(page));
    if (is_modified(tab)) {
        adw_tab_view_set_selected_page(self->tabs, page);
        ts_save_before_closing(tab, finish_closing_tab);
    } else {
        finish_closing_tab(tab, TRUE);
    }
    return GDK_EVENT_STOP;
}

/* Closes the modified tabs one by one, and is asked again after each. */
static gboolean ts_window_close_request(GtkWindow *window)
{
    TsWindow *self = TS_WINDOW(window);
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
        if (is_modified(tab_at(self, i))) {
            self->is_closing = TRUE;
            close_tab(self, tab_at(self, i));
            return GDK_EVENT_STOP;
        }
    }
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++)
        if (ts_tab_document(tab_at(self, i)))
            ts_document_close(ts_tab_document(tab_at(self, i)));
    return GTK_WINDOW_CLASS(ts_window_parent_class)->close_request(window);
}

/* There is one window, so a tab that is dragged out of the bar goes back. */
static AdwTabView *on_tab_dragged_out(AdwTabView *tabs)
{
    return tabs;
}

/* Only when no list, menu or tool had a use for it. */
static gboolean on_escape(TsWindow *self, guint key)
{
    if (key == GDK_KEY_Escape)
        ts_tab_focus(ts_window_tab(self));
    return key == GDK_KEY_Escape;
}

static gboolean on_drop(TsWindow *self, const GValue *value)
{
    for (const GSList *file = g_value_get_boxed(value); file; file = file->next)
        ts_window_open_file(self, file->data);
    return TRUE;
}

static void fill_play_menu(GtkMenuButton *button, gpointer data)
{
    if (!gtk_menu_button_get_menu_model(button))
        ts_menu_button_take(button, G_MENU(ts_play_menu_new()));
}

static void build_header(TsWindow *self)
{
    static const char *const buttons[] = {"start-page", "open", "save", "undo", "redo"};
    for (guint i = 0; i < G_N_ELEMENTS(buttons); i++)
        adw_header_bar_pack_start(self->header, ts_commands_button_new(self->commands, buttons[i]));
    ts_widget_describe(GTK_WIDGET(self->main_menu), _("Main Menu"), NULL);
    ts_widget_describe(GTK_WIDGET(self->play_menu), _("Play Options"), NULL);
    ts_commands_attach_menu(self->commands, self->main_menu, NULL);
    gtk_menu_button_set_create_popup_func(self->play_menu, fill_play_menu, NULL, NULL);
}

static void ts_window_init(TsWindow *self)
{
    ts_appearance_set_up(GTK_WINDOW(self));
    gtk_widget_init_template(GTK_WIDGET(self));
    self->toolbox = ts_toolbox_new();
    self->tabs = adw_tab_view_new();
    /* The others are Tiled's keys for layers, or a text field's. */
    adw_tab_view_set_shortcuts(self->tabs, ADW_TAB_VIEW_SHORTCUT_CONTROL_TAB |
                                               ADW_TAB_VIEW_SHORTCUT_CONTROL_SHIFT_TAB |
                                               ADW_TAB_VIEW_SHORTCUT_ALT_DIGITS);
    self->tool_keys = ts_tool_input_attach_keys(GTK_WIDGET(self), self->toolbox);
    g_signal_connect_swapped(self->tool_keys, "key-pressed", G_CALLBACK(on_escape), self);
    self->commands = ts_commands_new(self);
    self->start_page = ts_start_page_new();
    self->workspace =
        ts_workspace_new(self->tabs, self->toolbox, self->commands, self->verdict_place);
    gtk_stack_add_child(self->pages, self->start_page);
    gtk_stack_add_child(self->pages, self->workspace);
    build_header(self);

    g_signal_connect_swapped(self->tabs, "notify::selected-page", G_CALLBACK(show_tabs), self);
    g_signal_connect_swapped(self->tabs, "close-page", G_CALLBACK(on_close_page), self);
    g_signal_connect(self->tabs, "create-window", G_CALLBACK(on_tab_dragged_out), NULL);
    g_signal_connect_object(self->toolbox, "changed", G_CALLBACK(ts_window_update), self,
                            G_CONNECT_SWAPPED);
    GtkDropTarget *drop = gtk_drop_target_new(GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));
    ts_window_update(self);
}

static void ts_window_dispose(GObject *object)
{
    TsWindow *self = TS_WINDOW(object);
    g_autoptr(TsCommands) commands = g_steal_pointer(&self->commands);
    if (commands) {
        g_signal_handlers_disconnect_by_data(self->tabs, self);
        ts_toolbox_set_document(self->toolbox, NULL);
    }
    G_OBJECT_CLASS(ts_window_parent_class)->dispose(object);
    g_clear_object(&self->front);
    g_clear_object(&self->toolbox);
    g_clear_pointer(&self->last_closed, g_free);
}

static void ts_window_class_init(TsWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = ts_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = ts_window_close_request;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/tilestep/Tilestep/shell/window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsWindow, header);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, title);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, play_menu);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, play_buttons);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, play_button);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, play_label);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, verdict_place);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, pages);
}

TsWindow *ts_window_new(GtkApplication *application)
{
    return g_object_new(TS_TYPE_WINDOW, "application", application, NULL);
}

AdwTabView *ts_window_tabs(TsWindow *self)
{
    return self->tabs;
}

TsToolbox *ts_window_toolbox(TsWindow *self)
{
    return self->toolbox;
}

GtkWidget *ts_window_workspace(TsWindow *self)
{
    return self->workspace;
}

const char *ts_window_last_closed(TsWindow *self)
{
    return self->last_closed;
}
