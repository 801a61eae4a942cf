/* Gathers the traits of a map, an object or a cell from all that it inherits from. */
#include "game/level/build.h"
#include "game/map/path.h"
#include "game/map/property.h"

#include <glib/gi18n.h>
#include <math.h>

#define BIT(id) ((guint64)1 << (id))
G_STATIC_ASSERT(TS_TRAITS <= 64);

typedef struct {
    TsBuild *build;
    const TsCandidate *subject;
    TsRecipe *recipe;
    guint64 open; /* the traits that nothing nearer has set */
} Reader;

void ts_recipe_set_defaults(TsRecipe *recipe)
{
    for (TsTraitId id = 0; id < TS_TRAITS; id++) {
        recipe->settings[id] = (TsSetting){.text = ts_trait(id)->fallback};
        ts_trait_parse(ts_trait(id), ts_trait(id)->fallback, &recipe->settings[id].number);
    }
}

static void set(Reader *reader, const TsTrait *trait, TsSetting setting)
{
    const TsTraitId id = ts_trait_id(trait);
    if (!(reader->open & BIT(id)))
        return;
    reader->open &= ~BIT(id);
    /* Tiled writes a property that was added and never filled in as empty, or as object 0. */
    if (!*setting.text || (trait->type == TS_TRAIT_IS_OBJECT && g_str_equal(setting.text, "0")))
        return;
    if (ts_trait_parse(trait, setting.text, &setting.number)) {
        reader->recipe->settings[id] = setting;
        return;
    }
    reader->recipe->flawed = true;
    reader->recipe->settings[id].property = setting.property;
    g_autofree char *wanted = ts_trait_describe(trait);
    ts_build_report(reader->build, "bad-value", reader->subject, setting.property,
                    _("%s is “%s”, but must be %s"), ts_property_name(setting.property),
                    setting.text, wanted);
}

static void read_owner(Reader *reader, const TsElement *owner, const char *folder)
{
    const TsElement *list = ts_element_find(owner, TS_TAG_PROPERTIES);
    /* Backwards, because where a name repeats the last one counts. */
    for (guint i = ts_element_child_count(list); i-- > 0;) {
        const TsElement *property = ts_element_child(list, i);
        if (ts_element_tag(property) != TS_TAG_PROPERTY)
            continue;
        const char *name = ts_property_name(property);
        const char *ours = ts_ini_value(reader->build->level->ini, "properties", name);
        const TsTrait *trait = ts_trait_find(reader->recipe->kind, ours ? ours : name);
        if (trait)
            set(reader, trait, (TsSetting){true, 0, ts_property_value(property), folder, property});
    }
}

static void read_ini(Reader *reader)
{
    const TsLevel *level = reader->build->level;
    if (!level->ini)
        return;
    g_autofree char *folder = ts_path_folder(ts_ini_path(level->ini));
    for (TsTraitId id = 0; id < TS_TRAITS; id++) {
        const TsIniEntry *entry = ts_ini_play_entry(level->ini, ts_trait(id)->name);
        if (entry)
            set(reader, ts_trait(id),
                (TsSetting){true, 0, entry->value,
                            g_string_chunk_insert_const(level->strings, folder)});
    }
}

static void gather(Reader *reader, TsClass kind)
{
    const TsCandidate *subject = reader->subject;
    const TsMap *map = ts_level_source(reader->build->level, subject->room)->map;
    const TsObject *object = subject->origin.object;
    *reader->recipe = reader->build->defaults;
    reader->recipe->kind = kind;

    if (!subject->origin.layer) {
        read_owner(reader, map->root, map->folder);
        read_ini(reader);
    }
    if (object)
        read_owner(reader, object->element, map->folder);
    if (object && object->template)
        read_owner(reader, object->template->object, object->template->folder);
    if (subject->tile)
        read_owner(reader, subject->tile->element, subject->tile->tileset->folder);
    /* A layer that says what its contents are can also say what they are like. */
    const bool by_layer = subject->origin.by == TS_BY_PLAY_AS || subject->origin.by == TS_BY_INI;
    for (const TsLayer *layer = subject->origin.layer; layer && by_layer; layer = layer->parent)
        read_owner(reader, layer->element, map->folder);
}

void ts_recipe_read(TsBuild *build, const TsCandidate *subject, TsClass kind, TsRecipe *recipe)
{
    gather(&(Reader){build, subject, recipe, G_MAXUINT64}, kind);
}

void ts_recipe_read_drop(TsBuild *build, const TsCandidate *subject, TsClass kind, TsRecipe *recipe)
{
    const guint64 passed_on = BIT(TS_TRAIT_COLOR) | BIT(TS_TRAIT_VALUE) | BIT(TS_TRAIT_DURATION);
    gather(&(Reader){build, subject, recipe, passed_on}, kind);
}

bool ts_recipe_is_inert(const TsBuild *build, const TsRecipe *recipe)
{
    const TsSetting *settings = recipe->settings;
    if (build->level->has_goal || recipe->kind == TS_CLASS_HERO)
        return false;
    if (recipe->kind == TS_CLASS_WARP && !settings[TS_TRAIT_TARGET].given &&
        !settings[TS_TRAIT_MAP].given && !settings[TS_TRAIT_ENTRY].given &&
        !settings[TS_TRAIT_TO_X].given)
        return true;
    return recipe->flawed || (recipe->kind == TS_CLASS_GATE && !settings[TS_TRAIT_SWITCH].given);
}

int32_t ts_recipe_units(const TsRecipe *recipe, TsTraitId id, int per)
{
    return (int32_t)lround(recipe->settings[id].number * TS_CELL / per);
}

int32_t ts_recipe_steps(const TsRecipe *recipe, TsTraitId id)
{
    const double seconds = recipe->settings[id].number;
    return seconds > 0 ? ts_max((int32_t)lround(seconds * TS_STEPS_PER_SECOND), 1) : 0;
}

const char *ts_setting_path(TsBuild *build, const TsSetting *setting)
{
    if (!setting->given)
        return NULL;
    g_autofree char *path = ts_path_resolve(setting->folder, setting->text);
    return g_string_chunk_insert_const(build->level->strings, path);
}
