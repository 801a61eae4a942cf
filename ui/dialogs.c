#include "ui/dialogs.h"

#include "ui/widgets.h"

#include <glib/gi18n.h>

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

typedef struct {
    GtkWidget *parent;
    GCallback done;
    gpointer data;
    GtkWidget *content; /* forms only */
    gboolean accepted;
} Pending;

static Pending *pending_new(GtkWidget *parent, GCallback done, gpointer data)
{
    Pending *pending = g_new(Pending, 1);
    *pending = (Pending){g_object_ref(parent), done, data};
    return pending;
}

static void pending_free(Pending *pending)
{
    g_object_unref(pending->parent);
    g_free(pending);
}

static GtkWindow *window_of(GtkWidget *widget)
{
    return GTK_WINDOW(gtk_widget_get_root(widget));
}

static void on_answer(AdwMessageDialog *dialog, const char *response, Pending *pending)
{
    g_signal_handlers_disconnect_by_data(dialog, pending);
    if (pending->done)
        ((TsAnswerFunc)pending->done)(pending->parent, response[0] - 'a', pending->data);
    pending_free(pending);
}

void ts_dialog_ask(GtkWidget *parent, const char *heading, const char *body,
                   const TsAnswer *answers, TsAnswerFunc done, gpointer data)
{
    g_autofree char *valid_heading = g_utf8_make_valid(heading, -1);
    g_autofree char *valid_body = g_utf8_make_valid(body, -1);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window_of(parent), valid_heading, valid_body));
    for (int i = 0; answers[i].label; i++) {
        const char id[] = {(char)('a' + i), 0};
        adw_message_dialog_add_response(dialog, id, answers[i].label);
        adw_message_dialog_set_response_appearance(dialog, id, answers[i].look);
        if (i == 0 || answers[i].look == ADW_RESPONSE_SUGGESTED)
            adw_message_dialog_set_default_response(dialog, id);
    }
    adw_message_dialog_set_close_response(dialog, "a");
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer),
                     pending_new(parent, G_CALLBACK(done), data));
    gtk_window_present(GTK_WINDOW(dialog));
}

void ts_dialog_tell(GtkWidget *parent, const char *heading, const char *body)
{
    ts_dialog_ask(parent, heading, body, (TsAnswer[]){{_("_Close")}, {NULL}}, NULL, NULL);
}

static void on_file_response(GtkFileChooser *chooser, int response, Pending *pending)
{
    g_autoptr(GListModel) files = gtk_file_chooser_get_files(chooser);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = 0; response == GTK_RESPONSE_ACCEPT && i < g_list_model_get_n_items(files); i++) {
        g_autoptr(GFile) file = g_list_model_get_item(files, i);
        if (g_file_peek_path(file))
            g_strv_builder_add(builder, g_file_peek_path(file));
    }
    g_auto(GStrv) paths = g_strv_builder_end(builder);
    if (gtk_file_chooser_get_select_multiple(chooser))
        ((TsPathsChosenFunc)pending->done)(
            pending->parent, paths[0] ? (const char *const *)paths : NULL, pending->data);
    else
        ((TsPathChosenFunc)pending->done)(pending->parent, paths[0], pending->data);
    pending_free(pending);
    g_object_unref(chooser);
}

static void add_filters(GtkFileChooser *chooser, const TsFileRequest *request)
{
    g_autoptr(GtkFileFilter) wanted = gtk_file_filter_new();
    gtk_file_filter_set_name(wanted, request->kind);
    g_auto(GStrv) suffixes = g_strsplit(request->suffixes, " ", -1);
    for (char **suffix = suffixes; *suffix; suffix++)
        gtk_file_filter_add_suffix(wanted, *suffix);
    gtk_file_chooser_add_filter(chooser, wanted);

    g_autoptr(GtkFileFilter) any = gtk_file_filter_new();
    gtk_file_filter_set_name(any, _("All Files"));
    gtk_file_filter_add_pattern(any, "*");
    gtk_file_chooser_add_filter(chooser, any);
}

static void choose_files(const TsFileRequest *request, gboolean several, Pending *pending)
{
    static const GtkFileChooserAction actions[] = {
        [TS_CHOOSE_OPEN] = GTK_FILE_CHOOSER_ACTION_OPEN,
        [TS_CHOOSE_SAVE] = GTK_FILE_CHOOSER_ACTION_SAVE,
        [TS_CHOOSE_FOLDER] = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    };
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        request->title, window_of(pending->parent), actions[request->mode], NULL, NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    gtk_file_chooser_set_select_multiple(chooser, several);
    if (request->kind)
        add_filters(chooser, request);
    if (request->folder && g_file_test(request->folder, G_FILE_TEST_IS_DIR)) {
        g_autoptr(GFile) folder = g_file_new_for_path(request->folder);
        gtk_file_chooser_set_current_folder(chooser, folder, NULL);
    }
    if (request->mode == TS_CHOOSE_SAVE && request->name)
        gtk_file_chooser_set_current_name(chooser, request->name);
    g_signal_connect(native, "response", G_CALLBACK(on_file_response), pending);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

void ts_dialog_choose_file(GtkWidget *parent, const TsFileRequest *request, TsPathChosenFunc done,
                           gpointer data)
{
    choose_files(request, FALSE, pending_new(parent, G_CALLBACK(done), data));
}

void ts_dialog_choose_files(GtkWidget *parent, const TsFileRequest *request, TsPathsChosenFunc done,
                            gpointer data)
{
    choose_files(request, TRUE, pending_new(parent, G_CALLBACK(done), data));
}

static void on_color_response(GtkColorChooser *chooser, int response, Pending *pending)
{
    GdkRGBA color;
    gtk_color_chooser_get_rgba(chooser, &color);
    gtk_window_destroy(GTK_WINDOW(chooser));
    ((TsColorChosenFunc)pending->done)(pending->parent, response == GTK_RESPONSE_OK ? &color : NULL,
                                       pending->data);
    pending_free(pending);
}

void ts_dialog_choose_color(GtkWidget *parent, const GdkRGBA *initial, TsColorChosenFunc done,
                            gpointer data)
{
    GtkWidget *dialog = gtk_color_chooser_dialog_new(_("Choose a Colour"), window_of(parent));
    gtk_window_set_modal(GTK_WINDOW(dialog), TRUE);
    gtk_color_chooser_set_rgba(GTK_COLOR_CHOOSER(dialog), initial);
    g_signal_connect(dialog, "response", G_CALLBACK(on_color_response),
                     pending_new(parent, G_CALLBACK(done), data));
    gtk_window_present(GTK_WINDOW(dialog));
}

static GtkWindow *window_with_header(GtkWidget *parent, const char *title, GtkWidget *header,
                                     GtkWidget *content)
{
    GtkWindow *window =
        g_object_new(GTK_TYPE_WINDOW, "title", title, "titlebar", header, "child", content, "modal",
                     TRUE, "transient-for", window_of(parent), "destroy-with-parent", TRUE, NULL);
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    return window;
}

GtkWindow *ts_dialog_window_new(GtkWidget *parent, const char *title, GtkWidget *content)
{
    return window_with_header(parent, title, adw_header_bar_new(), content);
}

static gboolean on_form_closed(GtkWindow *window, Pending *pending)
{
    gtk_widget_set_visible(GTK_WIDGET(window), FALSE);
    ((TsFormFunc)pending->done)(pending->parent, pending->accepted ? pending->content : NULL,
                                pending->data);
    pending_free(pending);
    return FALSE;
}

static void on_form_accepted(GtkWidget *button, Pending *pending)
{
    /* Leaving a field is what makes it take the text typed into it. */
    gtk_widget_grab_focus(button);
    pending->accepted = TRUE;
    gtk_window_close(window_of(button));
}

GtkWidget *ts_dialog_form(GtkWidget *parent, const char *title, const char *accept,
                          GtkWidget *content, TsFormFunc done, gpointer data)
{
    GtkWidget *cancel_button = gtk_button_new_with_mnemonic(_("_Cancel"));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(cancel_button), "window.close");
    GtkWidget *accept_button = gtk_button_new_with_mnemonic(accept);
    gtk_widget_add_css_class(accept_button, "suggested-action");

    GtkWidget *header = g_object_new(ADW_TYPE_HEADER_BAR, "show-start-title-buttons", FALSE,
                                     "show-end-title-buttons", FALSE, NULL);
    adw_header_bar_pack_start(ADW_HEADER_BAR(header), cancel_button);
    adw_header_bar_pack_end(ADW_HEADER_BAR(header), accept_button);

    GtkWindow *window = window_with_header(parent, title, header, content);
    gtk_window_set_default_widget(window, accept_button);
    Pending *pending = pending_new(parent, G_CALLBACK(done), data);
    pending->content = content;
    g_signal_connect(accept_button, "clicked", G_CALLBACK(on_form_accepted), pending);
    g_signal_connect(window, "close-request", G_CALLBACK(on_form_closed), pending);
    gtk_window_present(window);
    return accept_button;
}

void ts_dialog_ask_text(GtkWidget *parent, const char *title, const char *accept, const char *text,
                        TsFormFunc done, gpointer data)
{
    GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "text", text, "activates-default", TRUE,
                                    "width-chars", 32, NULL);
    ts_dialog_form(
        parent, title, accept,
        ts_box_new(GTK_ORIENTATION_VERTICAL, "form", ts_widget_describe(entry, title, NULL), NULL),
        done, data);
    gtk_widget_grab_focus(entry);
}

const char *ts_dialog_text(GtkWidget *content)
{
    return gtk_editable_get_text(GTK_EDITABLE(gtk_widget_get_first_child(content)));
}

void ts_dialog_about(GtkWidget *parent)
{
    adw_show_about_window(window_of(parent), "application-name", "Tilestep", "application-icon",
                          "org.tilestep.Tilestep", "version", TS_VERSION, "license-type",
                          GTK_LICENSE_MIT_X11, "comments",
                          _("A level editor in which the level is always playable. The bundled "
                            "art and sounds are CC0, so your levels can ship them."),
                          NULL);
}

G_GNUC_END_IGNORE_DEPRECATIONS
