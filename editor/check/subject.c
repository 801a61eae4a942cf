#include "editor/check/subject.h"

#include <glib/gi18n.h>

TsSeverity ts_subject_severity(const TsSubject *subject, TsRuleId rule)
{
    TsSeverity severity = ts_rule(rule)->severity;
    const char *chosen = ts_ini_value(subject->rules->ini, "rules", ts_rule(rule)->id);
    if (chosen)
        ts_severity_from_name(chosen, &severity);
    return severity;
}

gboolean ts_subject_is_cancelled(const TsSubject *subject)
{
    return g_cancellable_is_cancelled(subject->options->cancellable);
}

static TsCell cell_of(const TsGrid *grid, const TsElement *object)
{
    const TsPoint place = {ts_element_get_number(object, "x", 0),
                           ts_element_get_number(object, "y", 0)};
    const TsPoint picture = ts_grid_to_picture(grid, place);
    /* A tile object hangs from its bottom edge. */
    return ts_grid_cell_at(grid, (TsPoint){picture.x, picture.y - !!ts_element_get(object, "gid")});
}

TsFinding *ts_subject_report(const TsSubject *subject, TsRuleId rule, const TsWhere *where,
                             const char *format, ...)
{
    const TsSeverity severity = ts_subject_severity(subject, rule);
    if (severity == TS_SEVERITY_OFF)
        return NULL;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);

    const TsPlace place =
        where->place.line || !where->element ? where->place : ts_element_place(where->element);
    TsFinding *finding = g_new(TsFinding, 1);
    *finding = (TsFinding){
        .rule = rule,
        .severity = severity,
        .message = g_utf8_make_valid(message, -1),
        .advice = _(ts_rule(rule)->advice),
        .path = g_strdup(where->place.path ? where->place.path : subject->path),
        .line = MAX(place.line, 1),
        .column = MAX(place.column, 1),
        .layer_name = where->layer ? g_strdup(ts_element_get_text(where->layer, "name", "")) : NULL,
        .layer = where->layer ? ts_element_key(where->layer) : 0,
        .object = where->object ? ts_element_key(where->object) : 0,
        .object_id = ts_element_get_id(where->object, "id"),
        .has_cell = where->has_cell,
        .cell = where->cell,
    };
    if (!where->has_cell && where->object && subject->map &&
        g_strcmp0(finding->path, subject->path) == 0) {
        finding->has_cell = TRUE;
        finding->cell = cell_of(&subject->map->grid, where->object);
    }
    g_ptr_array_add(subject->findings, finding);
    return finding;
}

void ts_subject_report_error(const TsSubject *subject, const GError *error)
{
    static const TsRuleId rules[] = {
        [TS_ERROR_IO] = TS_RULE_UNREADABLE,
        [TS_ERROR_MISSING] = TS_RULE_UNREADABLE,
        [TS_ERROR_CHANGED] = TS_RULE_UNREADABLE,
        [TS_ERROR_SYNTAX] = TS_RULE_SYNTAX,
        [TS_ERROR_CONFLICT] = TS_RULE_CONFLICT_MARKERS,
        [TS_ERROR_KIND] = TS_RULE_WRONG_KIND,
        [TS_ERROR_VALUE] = TS_RULE_BAD_ATTRIBUTE,
        [TS_ERROR_TILE_DATA] = TS_RULE_TILE_DATA,
        [TS_ERROR_IMAGE] = TS_RULE_MISSING_IMAGE,
        [TS_ERROR_LIMIT] = TS_RULE_LIMIT,
    };
    if (error->domain != TS_ERROR)
        return;
    const TsWhere where = {.place = ts_error_place(error)};
    ts_subject_report(subject, rules[error->code], &where, "%s", ts_error_cause(error));
}

static char *name_object(const TsElement *object)
{
    const char *name = ts_element_get_text(object, "name", "");
    const guint32 id = ts_element_get_id(object, "id");
    if (id && *name)
        return g_strdup_printf(_("object %u “%s”"), id, name);
    if (id)
        return g_strdup_printf(_("object %u"), id);
    return *name ? g_strdup_printf(_("object “%s”"), name) : g_strdup(_("an object"));
}

char *ts_subject_name(const TsSubject *subject, const TsWhere *where)
{
    if (where->tile)
        return g_strdup_printf(_("tile %u"), ts_element_get_id(where->tile, "id"));
    if (where->object)
        return name_object(where->object);
    if (where->layer)
        return g_strdup_printf(_("layer “%s”"), ts_element_get_text(where->layer, "name", ""));
    return g_strdup(subject->map ? _("the map") : _("the tileset"));
}

static void walk(const TsSubject *subject, TsWhere where, TsVisitFunc visit, gpointer data)
{
    const TsElement *element = where.element;
    const TsTag tag = ts_element_tag(element);
    if (tag == TS_TAG_TILE)
        where.tile = element;
    else if (tag == TS_TAG_OBJECT && !where.tile)
        where.object = element;
    else if (ts_tag_is_layer(tag) && !where.tile)
        where.layer = element;
    visit(subject, &where, data);

    const guint count = tag == TS_TAG_DATA ? 0 : ts_element_child_count(element);
    for (guint i = 0; i < count; i++) {
        where.element = ts_element_child(element, i);
        if (ts_tag_holds(tag, ts_element_tag(where.element)))
            walk(subject, where, visit, data);
    }
}

void ts_subject_walk(const TsSubject *subject, TsVisitFunc visit, gpointer data)
{
    if (!ts_subject_is_cancelled(subject))
        walk(subject, (TsWhere){.element = subject->root}, visit, data);
}
