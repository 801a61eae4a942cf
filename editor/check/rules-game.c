/* The game's rules, for maps that have a goal. The level loader finds most faults as it reads. */
#include "editor/check/guess.h"
#include "editor/check/subject.h"
#include "game/level/level.h"

#include <glib/gi18n.h>

static void report_problem(const TsSubject *subject, const TsLevel *level,
                           const TsLevelProblem *problem)
{
    TsRuleId rule = TS_RULE_BAD_VALUE;
    ts_rule_from_id(problem->rule, &rule);
    if (rule == TS_RULE_BAD_INI)
        return;
    TsWhere where = {
        .element = problem->element,
        .object = problem->object ? problem->object->element : NULL,
        .place = {problem->path, problem->line},
        .has_cell = problem->has_cell,
        .cell = {problem->x, problem->y},
    };
    if (!where.place.path && problem->room > 0)
        where.place.path = ts_level_path(level, problem->room);
    TsFinding *finding = ts_subject_report(subject, rule, &where, "%s", problem->message);
    if (finding)
        finding->advice = NULL;
}

static void check_class_name(const TsSubject *subject, const TsWhere *where, const char *name)
{
    TsClass kind;
    if (!*name || ts_class_from_name(name) != TS_CLASS_NONE ||
        ts_project_type(subject->rules->project, name) ||
        ts_ini_match(subject->rules->ini, "classes", name, &kind) ||
        ts_property_find_any_case(where->element, "play.as") ||
        ts_property_find_any_case(where->layer, "play.as"))
        return;
    TsGuess guess = {name};
    for (kind = TS_CLASS_HERO; kind < TS_CLASS_COUNT; kind++)
        ts_guess_offer(&guess, ts_class_info(kind)->name);
    if (!guess.best)
        return;
    g_autofree char *owner = ts_subject_name(subject, where);
    g_autofree char *question = ts_guess_question(&guess);
    ts_subject_report(subject, TS_RULE_MISSPELT_CLASS, where,
                      _("The class “%s” of %s means nothing to the game%s"), name, owner, question);
}

/* TS_CLASS_NONE stands for the map. */
static void check_property_names(const TsSubject *subject, const TsWhere *holder, TsClass kind)
{
    TsWhere where = *holder;
    for (guint i = 0; (where.element = ts_property_next(holder->element, &i));) {
        const char *name = ts_property_name(where.element);
        if (ts_trait_find(kind, name) || ts_ini_value(subject->rules->ini, "properties", name))
            continue;
        TsGuess guess = {name};
        for (TsTraitId id = 0; id < TS_TRAITS; id++) {
            const TsTrait *trait = ts_trait(id);
            if (ts_trait_applies(trait, kind) &&
                !ts_property_find_any_case(holder->element, trait->name))
                ts_guess_offer(&guess, trait->name);
        }
        if (!guess.best)
            continue;
        g_autofree char *owner = ts_subject_name(subject, &where);
        g_autofree char *question = ts_guess_question(&guess);
        ts_subject_report(subject, TS_RULE_MISSPELT_PROPERTY, &where,
                          _("The property “%s” of %s means nothing to the game%s"), name, owner,
                          question);
    }
}

static void check_names(const TsSubject *subject, const TsWhere *where, const char *class_name,
                        TsClass kind)
{
    if (kind != TS_CLASS_NONE)
        check_property_names(subject, where, kind);
    if (kind == TS_CLASS_NONE || kind == TS_CLASS_BLOCK)
        check_class_name(subject, where, class_name);
}

static void check_objects(const TsSubject *subject, const TsLevel *level, gint32 room)
{
    const TsMap *map = ts_level_map(level, room);
    for (const TsLayer *layer = map->layers; layer < map->layers + map->layer_count; layer++) {
        for (guint i = 0; i < layer->object_count; i++) {
            const TsObject *object = ts_layer_object(layer, i);
            const TsWhere where = {object->element, layer->element, object->element,
                                   .place.path = room > 0 ? ts_level_path(level, room) : NULL};
            const gboolean is_from_tile =
                object->tile && g_str_equal(object->class_name, object->tile->class_name);
            check_names(subject, &where, is_from_tile ? "" : object->class_name,
                        ts_level_object_plays_as(level, room, layer, object).kind);
        }
    }
}

static void check_tiles(const TsSubject *subject, GHashTable *used)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, used);
    for (gpointer key; g_hash_table_iter_next(&iter, &key, NULL);) {
        const TsTile *tile = key;
        const TsWhere where = {tile->element, .tile = tile->element,
                               .place.path = tile->tileset->path};
        if (tile->element)
            check_names(subject, &where, tile->class_name, ts_class_from_name(tile->class_name));
    }
}

static gboolean may_be_level(const TsSubject *subject)
{
    const TsIni *ini = subject->rules->ini;
    const TsElement *goal = ts_property_find_any_case(subject->root, ts_trait(TS_PLAY_GOAL)->name);
    if (goal)
        return g_ascii_strcasecmp(ts_property_value(goal), "none") != 0;
    return ts_ini_play_entry(ini, ts_trait(TS_PLAY_GOAL)->name) != NULL;
}

void ts_rules_game(const TsSubject *subject, GHashTable *used)
{
    /* In any map, since a misspelt goal is what keeps it from being a level. */
    check_property_names(subject, &(TsWhere){subject->root}, TS_CLASS_NONE);
    if (!may_be_level(subject) || ts_subject_is_cancelled(subject))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(TsLevel) level =
        ts_level_new(subject->map, &(TsLevelOptions){.path = subject->path}, &error);
    if (!level) {
        ts_subject_report(subject, TS_RULE_UNPLAYABLE, &(TsWhere){subject->root}, "%s",
                          error->message);
        return;
    }
    if (!ts_level_has_goal(level))
        return;

    guint count = 0;
    const TsLevelProblem *problems = ts_level_problems(level, &count);
    for (guint i = 0; i < count; i++)
        report_problem(subject, level, &problems[i]);
    for (gint32 room = 0; room < ts_level_world(level)->room_count; room++)
        check_objects(subject, level, room);
    check_tiles(subject, used);
    ts_rules_runs(subject, level);
}
