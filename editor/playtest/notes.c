#include "editor/playtest/notes.h"

#include <glib/gi18n.h>

char *ts_level_note(const TsLevel *level)
{
    guint count, shown = 0;
    const TsLevelProblem *problems = ts_level_problems(level, &count);
    const char *first = NULL;
    for (guint i = 0; i < count; i++) {
        /* A map that is no level is not expected to have a hero, an exit and the like. */
        if (!ts_level_has_goal(level) && !g_str_has_prefix(problems[i].rule, "bad-"))
            continue;
        if (shown++ == 0)
            first = problems[i].message;
    }
    if (shown > 1)
        return g_strdup_printf(
            ngettext("%s (and %u more problem)", "%s (and %u more problems)", shown - 1), first,
            shown - 1);
    if (first || ts_level_has_goal(level) || ts_level_has_walls(level, 0))
        return g_strdup(first);
    return g_strdup(_("No walls were found in this map, so only its edges are solid"));
}
