/* tilestep-cli: picks the command and hands it the arguments. */
#include "editor/cli/command.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <malloc.h>
#include <stdio.h>

static const TsCommand *const commands[] = {
    &ts_command_check,  &ts_command_convert, &ts_command_render, &ts_command_solve,
    &ts_command_replay, &ts_command_diff,    &ts_command_merge,  &ts_command_tiled_project,
};

static char *usage(void)
{
    GString *text = g_string_new(_("Usage: tilestep-cli COMMAND [OPTION…] [ARGUMENT…]\n\n"
                                   "Checks, converts and compares Tiled maps, with no display.\n\n"
                                   "Commands:\n"));
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
        g_string_append_printf(text, "  %-15s%s\n", commands[i]->name, _(commands[i]->summary));
    g_string_append(text,
                    _("\n“tilestep-cli COMMAND --help” lists a command’s options.\n\n"
                      "Exit status: 0 fine; 1 the input is at fault; 2 wrong usage, or a file\n"
                      "that cannot be read or written; 3 the solver could not decide.\n"));
    return g_string_free(text, FALSE);
}

static TsExit run(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : "";
    for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
        if (g_str_equal(word, commands[i]->name)) {
            g_autofree char *program = g_strconcat("tilestep-cli ", word, NULL);
            g_set_prgname(program);
            return commands[i]->run(commands[i], argc - 1, argv + 1);
        }
    }
    if (g_str_equal(word, "--version")) {
        g_print("tilestep-cli %s\n", TS_VERSION);
        return TS_EXIT_OK;
    }
    g_autofree char *text = usage();
    if (g_str_equal(word, "--help") || g_str_equal(word, "-h") || g_str_equal(word, "help")) {
        g_print("%s", text);
        return TS_EXIT_OK;
    }
    if (*word) {
        g_autofree char *shown = g_filename_display_name(word);
        g_printerr(_("tilestep-cli: there is no command “%s”\n\n"), shown);
    }
    g_printerr("%s", text);
    return TS_EXIT_USAGE;
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    /* CI machines often have no locale, and GLib would then print names as question marks. */
    setlocale(LC_CTYPE, "C.UTF-8");
    bindtextdomain(GETTEXT_PACKAGE, TS_LOCALE_FOLDER);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
#ifdef M_TOP_PAD
    /* A large map is many small blocks; by default each few of them cost a system call. */
    mallopt(M_TOP_PAD, 32 << 20);
#endif

    const TsExit status = run(argc, argv);
    /* A report that was cut short must not pass for a clean one. */
    if (fflush(stdout) != 0 || ferror(stdout)) {
        g_printerr(_("tilestep-cli: cannot write the output: %s\n"), g_strerror(errno));
        return TS_EXIT_USAGE;
    }
    return status;
}
