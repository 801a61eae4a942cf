/* The tables of the manual's vocabulary page. */
#include "game/level/vocabulary.h"

static void add_traits(GString *page, TsClass kind)
{
    const char *heading = "\n| Property | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n";
    for (TsTraitId id = 0; id < TS_TRAITS; id++) {
        const TsTrait *trait = ts_trait(id);
        if (!ts_trait_applies(trait, kind))
            continue;
        g_autofree char *takes = ts_trait_describe(trait);
        const char *quote = *trait->fallback ? "`" : "";
        g_string_append_printf(page, "%s| `%s` | %s | %s%s%s | %s |\n", heading, trait->name, takes,
                               quote, trait->fallback, quote, trait->help);
        heading = "";
    }
}

char *ts_vocabulary_reference(void)
{
    GString *page = g_string_new("## Map properties\n");
    add_traits(page, TS_CLASS_NONE);
    g_string_append(page, "\n## Classes\n");
    for (TsClass kind = TS_CLASS_HERO; kind < TS_CLASS_COUNT; kind++) {
        const TsClassInfo *info = ts_class_info(kind);
        g_string_append_printf(page, "\n### `%s`\n\n%s.%s\n", info->name, info->help,
                               info->object_only ? " Place it as an object." : "");
        add_traits(page, kind);
    }
    return g_string_free(page, FALSE);
}
