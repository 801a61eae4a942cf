#include "ui/commands/command.h"

/* The actions belong to the play pane in front. */
const TsCommand ts_play_commands[] = {
    {"play.start", N_("Play"), "F5", TS_NEEDS_MAP},
    {"play.from-pointer", N_("Play from the Pointer"), "<Shift>F5", TS_NEEDS_EDITOR},
    {"play.resume", N_("Resume the Last Run"), "<Control>F5", TS_NEEDS_EDITOR},
    {"play.open-replays", N_("Open Replays…"), NULL, TS_NEEDS_EDITOR},
    {"play.save-replay", N_("Save the Last Run…"), NULL, TS_NEEDS_MAP},
    {"play.show-trail", N_("Show or Hide the Trail"), NULL, TS_NEEDS_EDITOR},
    {"play.show-arc", N_("Show or Hide the Jump Arc"), NULL, TS_NEEDS_EDITOR},
    {"play.show-solids", N_("Show or Hide What Is Solid"), NULL, TS_NEEDS_EDITOR},
    {"play.controls", N_("Controls and Sound…"), NULL, TS_NEEDS_MAP},
    {NULL},
};
