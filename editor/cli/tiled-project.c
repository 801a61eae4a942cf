/* tilestep-cli tiled-project: prints a project file that teaches Tiled the level vocabulary. */
#include "editor/cli/command.h"
#include "game/level/vocabulary.h"

#include <glib/gi18n.h>

static TsExit run(const TsCommand *command, int argc, char **argv)
{
    g_auto(GStrv) arguments = ts_command_parse(command, NULL, argc, argv, 0, 0);
    if (!arguments)
        return TS_EXIT_USAGE;
    g_autofree char *project = ts_vocabulary_tiled_project();
    g_print("%s", project);
    return TS_EXIT_OK;
}

const TsCommand ts_command_tiled_project = {
    "tiled-project",
    "",
    N_("Print a project file that gives Tiled the game's classes and properties"),
    run,
};
