/* tilestep: reads the command line and starts the editor or the player. */
#include "ui/play/player-window.h"
#include "ui/shell/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>

enum { EXIT_USAGE = 2 };

typedef struct {
    gboolean play, version;
    GStrv paths;
} Options;

static gboolean parse_options(Options *options, char **argv, GError **error)
{
    const GOptionEntry entries[] = {
        {"play", 'p', 0, G_OPTION_ARG_NONE, &options->play,
         N_("Play MAP, or choose a sample, with no editor")},
        {"version", 0, 0, G_OPTION_ARG_NONE, &options->version, N_("Show the version")},
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->paths, NULL,
         N_("[MAP…]")},
        {NULL},
    };
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, _("Paint and play-test levels in Tiled's formats."));
    g_option_context_set_description(
        context, _("To check, convert, render, solve and merge maps with no display, see "
                   "tilestep-cli --help."));
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
    g_auto(GStrv) arguments = g_strdupv(argv);
    if (!g_option_context_parse_strv(context, &arguments, error))
        return FALSE;
    if (options->play && options->paths && options->paths[1]) {
        g_set_error_literal(error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                            _("--play takes one map"));
        return FALSE;
    }
    return TRUE;
}

static void on_activate(GtkApplication *application)
{
    gtk_window_present(gtk_application_get_active_window(application));
}

static void on_open(GtkApplication *application, GFile **files, int count)
{
    for (int i = 0; i < count; i++)
        ts_window_open_file(TS_WINDOW(gtk_application_get_active_window(application)), files[i]);
    on_activate(application);
}

/* Asks nothing: unsaved work stays in its drafts, and the next start offers it. */
static gboolean on_terminated(gpointer application)
{
    for (GList *windows; (windows = gtk_application_get_windows(application));)
        gtk_window_destroy(windows->data);
    return G_SOURCE_CONTINUE;
}

/* Ctrl+Shift+D duplicates a layer. Where it has none to duplicate, as in a dialog, GTK would open
 * its inspector, which can crash the program. Ctrl+Shift+I still opens it. */
static gboolean on_enable_debugging(GtkWindow *window, gboolean toggle)
{
    if (toggle)
        g_signal_stop_emission_by_name(window, "enable-debugging");
    return toggle;
}

static void on_windows_changed(GListModel *windows, guint position, guint removed, guint added)
{
    for (guint i = 0; i < added; i++) {
        g_autoptr(GObject) window = g_list_model_get_item(windows, position + i);
        g_signal_connect(window, "enable-debugging", G_CALLBACK(on_enable_debugging), NULL);
    }
}

static void hand_over(GApplication *application, GStrv paths)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);
    for (char **path = paths; path && *path; path++)
        g_ptr_array_add(files, g_file_new_for_path(*path));
    if (files->len)
        g_application_open(application, (GFile **)files->pdata, (int)files->len, "");
}

static int run(const Options *options, char **argv)
{
    /* The files are read on other threads while GTK starts. */
    g_autoptr(GPtrArray) loads = g_ptr_array_new_with_free_func((GDestroyNotify)ts_load_free);
    for (char **path = options->paths; !options->play && path && *path; path++)
        g_ptr_array_add(loads, ts_load_new(*path));

    g_autoptr(AdwApplication) adwaita =
        adw_application_new("org.tilestep.Tilestep",
                            options->play ? G_APPLICATION_NON_UNIQUE : G_APPLICATION_HANDLES_OPEN);
    GApplication *application = G_APPLICATION(adwaita);
    g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
    g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
    g_autoptr(GError) error = NULL;
    if (!g_application_register(application, NULL, &error)) {
        g_printerr("tilestep: %s\n", error->message);
        return EXIT_FAILURE;
    }
    if (g_application_get_is_remote(application)) {
        hand_over(application, options->paths);
        return g_application_run(application, 1, argv);
    }

    g_signal_connect(gtk_window_get_toplevels(), "items-changed", G_CALLBACK(on_windows_changed),
                     NULL);
    gtk_window_set_default_icon_name(g_application_get_application_id(application));
    if (options->play) {
        ts_player_window_new(GTK_APPLICATION(application), options->paths ? *options->paths : NULL);
    } else {
        TsWindow *window = ts_window_new(GTK_APPLICATION(application));
        while (loads->len)
            ts_window_add_load(window, g_ptr_array_steal_index(loads, 0));
        ts_window_offer_drafts(window);
    }
    g_unix_signal_add(SIGTERM, on_terminated, application);
    return g_application_run(application, 1, argv);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, TS_LOCALE_FOLDER);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_set_application_name("Tilestep");

    Options options = {0};
    g_autoptr(GError) error = NULL;
    int status = EXIT_SUCCESS;
    if (!parse_options(&options, argv, &error)) {
        g_printerr(_("tilestep: %s\nTry tilestep --help.\n"), error->message);
        status = EXIT_USAGE;
    } else if (options.version) {
        g_print("tilestep %s\n", TS_VERSION);
    } else {
        status = run(&options, argv);
    }
    g_strfreev(options.paths);
    return status;
}
