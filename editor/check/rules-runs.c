/* Rules that play the level: the replays stored beside it, and the solver. */
#include "editor/check/subject.h"
#include "game/solve/replay.h"

#include <glib/gi18n.h>

static gboolean is_ordinary_start(const TsStart *start, const TsWorld *world)
{
    gboolean is_equipped = start->items.sword || start->items.score > 0;
    for (int color = 0; color < TS_KEY_COLORS; color++)
        is_equipped |= start->items.keys[color] > 0;
    return !start->placed && !is_equipped && (!world->seed || start->seed == world->seed);
}

/* Returns whether it shows that the level can be beaten. */
static gboolean check_replay(const TsSubject *subject, const TsLevel *level, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(TsReplay) replay = ts_replay_load(path, &error);
    if (!replay) {
        ts_subject_report(subject, TS_RULE_REPLAY, &(TsWhere){.place = ts_error_place(error)},
                          _("The replay cannot be read: %s"), ts_error_cause(error));
        return FALSE;
    }
    g_autofree TsState *state = ts_replay_run(replay, level);
    if (state->outcome == TS_WON)
        return is_ordinary_start(&replay->start, ts_level_world(level));
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *end = ts_replay_describe_end(level, state);
    g_autofree char *warning = ts_replay_rules_warning(replay);
    ts_subject_report(subject, TS_RULE_REPLAY, &(TsWhere){subject->root},
                      _("The replay “%s” does not win: %s%s%s"), name, end, warning ? ". " : "",
                      warning ? warning : "");
    return FALSE;
}

static gboolean check_replays(const TsSubject *subject, const TsLevel *level)
{
    if (!subject->path || ts_subject_severity(subject, TS_RULE_REPLAY) == TS_SEVERITY_OFF)
        return FALSE;
    g_autoptr(GPtrArray) paths = ts_replay_find_beside(subject->path);
    gboolean has_won = FALSE;
    for (guint i = 0; i < paths->len && !ts_subject_is_cancelled(subject); i++)
        has_won |= check_replay(subject, level, paths->pdata[i]);
    return has_won;
}

static void report_remark(const TsSubject *subject, TsRuleId rule, const char *lead,
                          const TsRemark *remark)
{
    TsWhere where = {.place.path = remark->path, .has_cell = remark->placed, .cell = remark->cell};
    if (!remark->path) {
        const TsObjectRef ref = remark->object_id
                                    ? ts_map_find_object_by_id(subject->map, remark->object_id)
                                    : (TsObjectRef){0};
        where.layer = ref.layer ? ref.layer->element : NULL;
        where.object = ref.layer ? ts_layer_object(ref.layer, ref.index)->element : NULL;
        where.element = ref.layer ? where.object : subject->root;
    }
    TsFinding *finding = ts_subject_report(subject, rule, &where, "%s%s", lead, remark->text);
    if (finding)
        finding->object_id = remark->object_id;
}

static void report_solution(const TsSubject *subject, const TsSolution *solution, gboolean has_won)
{
    if (solution->verdict == TS_VERDICT_ENDLESS)
        return;
    if (solution->verdict == TS_VERDICT_IMPOSSIBLE)
        report_remark(subject, TS_RULE_IMPOSSIBLE, _("The level cannot be beaten: "),
                      &solution->reason);
    if (solution->verdict == TS_VERDICT_UNDECIDED && !has_won)
        report_remark(subject, TS_RULE_UNDECIDED, _("It is not known if the level can be beaten: "),
                      &solution->reason);
    for (guint i = 0; i < solution->out_of_reach->len; i++)
        report_remark(subject, TS_RULE_UNREACHABLE_PICKUP, "",
                      &g_array_index(solution->out_of_reach, TsRemark, i));
    for (guint i = 0; i < solution->traps->len; i++)
        report_remark(subject, TS_RULE_TRAP, "", &g_array_index(solution->traps, TsRemark, i));
}

static gboolean wants_solver(const TsSubject *subject)
{
    gboolean is_wanted = FALSE;
    for (TsRuleId rule = TS_RULE_IMPOSSIBLE; rule <= TS_RULE_TRAP; rule++)
        is_wanted |= ts_subject_severity(subject, rule) != TS_SEVERITY_OFF;
    /* A verdict on a level with parts missing would be about another level. */
    for (guint i = 0; i < subject->findings->len; i++) {
        const TsFinding *finding = subject->findings->pdata[i];
        if (finding->rule == TS_RULE_NO_HERO || finding->rule == TS_RULE_TILE_DATA ||
            finding->rule == TS_RULE_MISSING_TILESET || finding->rule == TS_RULE_MISSING_TEMPLATE)
            return FALSE;
    }
    return is_wanted;
}

void ts_rules_runs(const TsSubject *subject, const TsLevel *level)
{
    const gboolean has_won = check_replays(subject, level);
    if (!wants_solver(subject))
        return;
    if (subject->options->skip_solver) {
        if (subject->options->solution)
            report_solution(subject, subject->options->solution, has_won);
        return;
    }
    const TsSolveOptions options = {
        .budget = subject->options->budget,
        .skip_traps = ts_subject_severity(subject, TS_RULE_TRAP) == TS_SEVERITY_OFF,
    };
    g_autoptr(TsSolution) solution = ts_solve(level, &options, subject->options->cancellable);
    if (solution)
        report_solution(subject, solution, has_won);
}
