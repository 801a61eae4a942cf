#include "editor/cli/command.h"

#include "game/map/error.h"

#include <glib/gi18n.h>

GStrv ts_command_parse(const TsCommand *command, const GOptionEntry *options, int argc, char **argv,
                       guint least, guint most)
{
    g_auto(GStrv) arguments = NULL;
    const GOptionEntry remaining[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_autoptr(GOptionContext) context = g_option_context_new(command->arguments);
    g_option_context_set_summary(context, _(command->summary));
    if (options)
        g_option_context_add_main_entries(context, options, GETTEXT_PACKAGE);
    g_option_context_add_main_entries(context, remaining, NULL);

    g_autoptr(GError) error = NULL;
    if (!g_option_context_parse(context, &argc, &argv, &error)) {
        ts_command_misuse(command, "%s", error->message);
        return NULL;
    }
    const guint count = arguments ? g_strv_length(arguments) : 0;
    if (count < least || count > most) {
        ts_command_misuse(command, _("Expected %s"), command->arguments);
        return NULL;
    }
    return arguments ? g_steal_pointer(&arguments) : g_new0(char *, 1);
}

TsExit ts_command_misuse(const TsCommand *command, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_printerr(_("tilestep-cli %s: %s\nTry “tilestep-cli %s --help”.\n"), command->name, message,
               command->name);
    return TS_EXIT_USAGE;
}

TsExit ts_command_fail(const GError *error)
{
    g_printerr("%s\n", error->message);
    return ts_error_is_io(error) ? TS_EXIT_USAGE : TS_EXIT_INPUT;
}

void ts_command_keep_until_exit(gpointer large)
{
    /* On a list, so that leak checkers can tell it from a leak. */
    static GSList *kept;
    kept = g_slist_prepend(kept, large);
}
