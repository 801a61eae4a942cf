/* Rules for the files that set the rules: a fault in those would silently turn checks off. */
#include "editor/check/guess.h"
#include "editor/check/subject.h"

#include <glib/gi18n.h>

static void check_rule_line(const TsSubject *subject, const TsIniEntry *entry, const TsWhere *where)
{
    TsRuleId rule;
    TsSeverity severity;
    if (!ts_rule_from_id(entry->key, &rule)) {
        TsGuess guess = {entry->key};
        for (TsRuleId each = 0; each < TS_RULE_COUNT; each++)
            ts_guess_offer(&guess, ts_rule(each)->id);
        g_autofree char *question = ts_guess_question(&guess);
        ts_subject_report(subject, TS_RULE_BAD_INI, where, _("There is no rule “%s”%s"), entry->key,
                          question);
    } else if (!ts_severity_from_name(entry->value, &severity)) {
        ts_subject_report(subject, TS_RULE_BAD_INI, where,
                          _("The rule “%s” must be off, warning or error, not “%s”"), entry->key,
                          entry->value);
    }
}

static void check_ini(const TsSubject *subject)
{
    const TsFolderRules *rules = subject->rules;
    TsWhere where = {.place = {rules->ini_path}};
    if (rules->ini_error) {
        const gboolean is_placed = rules->ini_error->domain == TS_ERROR;
        where.place.line = is_placed ? ts_error_place(rules->ini_error).line : 0;
        ts_subject_report(subject, TS_RULE_BAD_INI, &where, "%s",
                          is_placed ? ts_error_cause(rules->ini_error) : rules->ini_error->message);
        return;
    }
    guint count = 0;
    const TsIniEntry *entries = ts_ini_entries(rules->ini, &count);
    for (guint i = 0; i < count; i++) {
        where.place.line = entries[i].line;
        if (entries[i].fault)
            ts_subject_report(subject, TS_RULE_BAD_INI, &where, "%s", entries[i].fault);
        else if (g_ascii_strcasecmp(entries[i].section, "rules") == 0)
            check_rule_line(subject, &entries[i], &where);
    }
}

void ts_rules_settings(const TsSubject *subject)
{
    const TsFolderRules *rules = subject->rules;
    if (rules->ini_path && ts_surroundings_claim(subject->surroundings, rules->ini_path))
        check_ini(subject);
    if (rules->project_error) {
        const TsWhere where = {.place = ts_error_place(rules->project_error)};
        ts_subject_report(subject, TS_RULE_BAD_PROJECT, &where, "%s",
                          ts_error_cause(rules->project_error));
    }
}
