#include "game/solve/replay.h"
#include "editor/cli/command.h"

#include <glib/gi18n.h>

static TsExit run(const TsCommand *command, int argc, char **argv)
{
    gboolean shows_hash = FALSE;
    const GOptionEntry options[] = {
        {"hash", 0, 0, G_OPTION_ARG_NONE, &shows_hash, N_("Also print the hash of the last state")},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) paths = ts_command_parse(command, options, argc, argv, 2, 2);
    if (!paths)
        return TS_EXIT_USAGE;

    g_autoptr(GError) error = NULL;
    g_autoptr(TsLevel) level = ts_level_load(paths[0], &error);
    g_autoptr(TsReplay) replay = level ? ts_replay_load(paths[1], &error) : NULL;
    if (!replay)
        return ts_command_fail(error);
    g_autofree char *warning = ts_replay_rules_warning(replay);
    if (warning)
        g_printerr(_("%s: warning: %s\n"), paths[1], warning);

    g_autofree TsState *state = ts_replay_run(replay, level);
    g_autofree char *ending = ts_replay_describe_end(level, state);
    g_print(_("%s: %s, with a score of %d\n"), paths[1], ending, state->score);
    if (shows_hash)
        g_print("%016" G_GINT64_MODIFIER "x\n", ts_state_hash(ts_level_world(level), state));
    return state->outcome == TS_WON ? TS_EXIT_OK : TS_EXIT_INPUT;
}

const TsCommand ts_command_replay = {
    "replay",
    "LEVEL REPLAY",
    N_("Run a replay's inputs on the level as it now is, and say whether they win"),
    run,
};
