/* What the commands of tilestep-cli have in common: their entry points, exit statuses, and the
 * handling of arguments and errors. */
#pragma once

#include <glib.h>

typedef enum {
    TS_EXIT_OK = 0,
    TS_EXIT_INPUT = 1, /* errors found, a broken file, a difference, a conflict, a lost game */
    TS_EXIT_USAGE = 2, /* also a named file that cannot be read or written */
    TS_EXIT_UNDECIDED = 3,
} TsExit;

typedef struct TsCommand TsCommand;

struct TsCommand {
    const char *name;
    const char *arguments; /* as in "IN OUT" */
    const char *summary;   /* one line, marked with N_() */
    /* argv[0] is the command's name. */
    TsExit (*run)(const TsCommand *command, int argc, char **argv);
};

extern const TsCommand ts_command_check, ts_command_convert, ts_command_render, ts_command_solve,
    ts_command_replay, ts_command_diff, ts_command_merge, ts_command_tiled_project;

/* Parses the options, answers --help, and returns the other arguments, of which there must be from
 * `least` to `most`. Otherwise it complains and returns NULL. The caller frees the result. */
GStrv ts_command_parse(const TsCommand *command, const GOptionEntry *options, int argc, char **argv,
                       guint least, guint most);

/* Each prints its complaint on standard error and returns the fitting status. */
TsExit ts_command_misuse(const TsCommand *command, const char *format, ...) G_GNUC_PRINTF(2, 3);
TsExit ts_command_fail(const GError *error);

/* For a map that the command is done with: freeing a large one piece by piece would be a fifth of
 * the command's time. Call it from the main thread. */
void ts_command_keep_until_exit(gpointer large);
