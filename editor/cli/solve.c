/* tilestep-cli solve: says whether a level can be beaten, and saves the proof. */
#include "editor/cli/command.h"
#include "game/solve/replay.h"
#include "game/solve/solver.h"

#include <glib/gi18n.h>

static void print_remarks(const char *path, const char *kind, const GArray *remarks)
{
    for (guint i = 0; i < remarks->len; i++)
        g_print("%s: %s: %s\n", path, kind, g_array_index(remarks, TsRemark, i).text);
}

static TsExit run_solve(const TsCommand *command, int argc, char **argv)
{
    static const TsExit statuses[] = {
        [TS_VERDICT_UNDECIDED] = TS_EXIT_UNDECIDED,
        [TS_VERDICT_BEATABLE] = TS_EXIT_OK,
        [TS_VERDICT_IMPOSSIBLE] = TS_EXIT_INPUT,
        [TS_VERDICT_ENDLESS] = TS_EXIT_INPUT,
    };
    g_autofree char *out = NULL;
    gint64 budget = TS_SOLVE_DEFAULT_BUDGET;
    const GOptionEntry options[] = {
        {"out", 0, 0, G_OPTION_ARG_FILENAME, &out, N_("Save the winning run"), N_("REPLAY")},
        {"budget", 0, 0, G_OPTION_ARG_INT64, &budget,
         N_("Give up after about this many game steps of work (40000000)"), "N"},
        {NULL},
    };
    g_auto(GStrv) files = ts_command_parse(command, options, argc, argv, 1, 1);
    if (!files)
        return TS_EXIT_USAGE;
    if (budget < 1)
        return ts_command_misuse(command, _("the budget must be at least 1"));

    g_autoptr(GError) error = NULL;
    g_autoptr(TsLevel) level = ts_level_load(files[0], &error);
    if (!level)
        return ts_command_fail(error);

    g_autoptr(TsSolution) solution = ts_solve(level, &(TsSolveOptions){budget}, NULL);
    g_autofree char *path = g_filename_display_name(files[0]);
    g_print("%s: %s: %s\n", path, ts_verdict_name(solution->verdict), solution->reason.text);
    print_remarks(path, "out of reach", solution->out_of_reach);
    print_remarks(path, "trap", solution->traps);
    if (out && solution->witness && !ts_replay_save(solution->witness, out, &error))
        return ts_command_fail(error);
    return statuses[solution->verdict];
}

const TsCommand ts_command_solve = {
    "solve", "LEVEL", N_("Prove that a level can be beaten, or say why it cannot"), run_solve};
