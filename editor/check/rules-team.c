/* A team's own rules: the classes, members and enums of its .tiled-project. */
#include "editor/check/guess.h"
#include "editor/check/subject.h"
#include "game/level/vocabulary.h"

#include <glib/gi18n.h>

static void report_unknown_type(const TsSubject *subject, const TsWhere *where, const char *name,
                                guint use)
{
    const TsProject *project = subject->rules->project;
    TsGuess guess = {name};
    gboolean has_rivals = FALSE;
    for (const TsProjectType *type = project->types; type < project->types + project->type_count;
         type++) {
        if (type->uses & use || (!type->is_class && use == TS_USE_PROPERTY)) {
            ts_guess_offer(&guess, type->name);
            has_rivals = TRUE;
        }
    }
    /* A team that declares no classes for this use is using free names there. */
    if (!has_rivals)
        return;
    g_autofree char *question = ts_guess_question(&guess);
    g_autofree char *owner = ts_subject_name(subject, where);
    ts_subject_report(subject, TS_RULE_UNKNOWN_CLASS, where,
                      _("The project has no type “%s”, which %s uses%s"), name, owner, question);
}

static void check_enum_name(const TsSubject *subject, const TsWhere *where,
                            const TsProjectType *type, const char *value)
{
    if (g_strv_contains(type->values, value))
        return;
    TsGuess guess = {value};
    for (guint i = 0; type->values[i]; i++)
        ts_guess_offer(&guess, type->values[i]);
    g_autofree char *question = ts_guess_question(&guess);
    g_autofree char *owner = ts_subject_name(subject, where);
    ts_subject_report(subject, TS_RULE_ENUM_VALUE, where,
                      _("The property “%s” of %s is “%s”, which is not a value of “%s”%s"),
                      ts_property_name(where->element), owner, value, type->name, question);
}

static void check_enum(const TsSubject *subject, const TsWhere *where, const TsProjectType *type)
{
    const char *value = ts_property_value(where->element);
    const guint count = g_strv_length((GStrv)type->values);
    gint64 number = 0;
    if (ts_property_type(where->element) == TS_PROPERTY_INT && ts_parse_int(value, &number)) {
        const gboolean fits = type->is_flags ? count >= 32 || (number >= 0 && number >> count == 0)
                                             : number >= 0 && number < count;
        if (!fits)
            check_enum_name(subject, where, type, value);
    } else if (type->is_flags) {
        g_auto(GStrv) names = g_strsplit(value, ",", -1);
        for (guint i = 0; names[i]; i++)
            check_enum_name(subject, where, type, names[i]);
    } else {
        check_enum_name(subject, where, type, value);
    }
}

static const char *type_name_of(const TsElement *property)
{
    return ts_element_get_text(property, "propertytype",
                               ts_property_type_name(ts_property_type(property)));
}

static void check_member(const TsSubject *subject, const TsWhere *where, const TsProjectType *class,
                         const TsElement *member)
{
    const TsElement *property = where->element;
    const TsProjectType *declared = ts_project_type_of(subject->rules->project, member);
    if (g_str_equal(type_name_of(property), type_name_of(member)))
        return;
    /* Older editors and JSON leave out the name of an enum, and JSON that of a nested class. */
    if (declared && !ts_element_get(property, "propertytype") &&
        ts_property_type(property) == ts_property_type(member)) {
        if (!declared->is_class)
            check_enum(subject, where, declared);
        return;
    }
    g_autofree char *owner = ts_subject_name(subject, where);
    ts_subject_report(subject, TS_RULE_MEMBER_TYPE, where,
                      _("The property “%s” of %s is of type %s, but “%s” declares it as %s"),
                      ts_property_name(property), owner, type_name_of(property), class->name,
                      type_name_of(member));
}

/* Objects and the like may have properties beyond their class's; a class's value may not. */
static void check_stranger(const TsSubject *subject, const TsWhere *where,
                           const TsProjectType *class, const TsElement *holder)
{
    TsGuess guess = {ts_property_name(where->element)};
    const TsElement *member;
    for (guint i = 0; (member = ts_property_next(class->members, &i));) {
        if (!ts_property_find(holder, ts_property_name(member)))
            ts_guess_offer(&guess, ts_property_name(member));
    }
    if (!guess.best && ts_class_use_of(ts_element_tag(holder)) != TS_USE_PROPERTY)
        return;
    g_autofree char *question = ts_guess_question(&guess);
    g_autofree char *owner = ts_subject_name(subject, where);
    ts_subject_report(subject, TS_RULE_UNKNOWN_MEMBER, where,
                      _("The property “%s” of %s is not a member of “%s”%s"), guess.name, owner,
                      class->name, question);
}

static void check_members(const TsSubject *subject, const TsWhere *holder,
                          const TsProjectType *class)
{
    TsWhere where = *holder;
    for (guint i = 0; (where.element = ts_property_next(holder->element, &i));) {
        const TsElement *member = ts_property_find(class->members, ts_property_name(where.element));
        if (member)
            check_member(subject, &where, class, member);
        else
            check_stranger(subject, &where, class, holder->element);
    }
}

static void visit(const TsSubject *subject, const TsWhere *where, gpointer data)
{
    const guint use = ts_class_use_of(ts_element_tag(where->element));
    const char *name =
        use == TS_USE_PROPERTY ? ts_element_get_text(where->element, "propertytype", "")
        : use & (TS_USE_OBJECT | TS_USE_TILE) ? ts_class_of(where->element)
                                              : ts_element_get_text(where->element, "class", "");
    if (!use || !*name)
        return;
    const TsProjectType *type = ts_project_type(subject->rules->project, name);
    if (!type) {
        if (ts_class_from_name(name) == TS_CLASS_NONE)
            report_unknown_type(subject, where, name, use);
    } else if (!type->is_class && use == TS_USE_PROPERTY) {
        check_enum(subject, where, type);
    } else if (type->uses & use) {
        check_members(subject, where, type);
    } else {
        g_autofree char *owner = ts_subject_name(subject, where);
        ts_subject_report(subject, TS_RULE_CLASS_USE, where,
                          _("The project does not allow “%s” on this <%s> of %s"), name,
                          ts_element_name(where->element), owner);
    }
}

/* Objects that take their class from a template or a tile, and so name none themselves. */
static void check_heirs(const TsSubject *subject, const TsLayer *layer)
{
    for (guint i = 0; i < layer->object_count; i++) {
        const TsObject *object = ts_layer_object(layer, i);
        const TsProjectType *type = ts_project_type(subject->rules->project, object->class_name);
        if (type && type->is_class && !*ts_class_of(object->element))
            check_members(subject, &(TsWhere){object->element, layer->element, object->element},
                          type);
    }
}

void ts_rules_team(const TsSubject *subject)
{
    if (!subject->rules->project)
        return;
    ts_subject_walk(subject, visit, NULL);
    for (guint i = 0; subject->map && i < subject->map->layer_count; i++)
        check_heirs(subject, &subject->map->layers[i]);
}
