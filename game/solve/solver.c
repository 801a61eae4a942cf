#include "game/solve/solver.h"

#include "game/solve/deadline.h"
#include "game/solve/explain.h"
#include "game/solve/replay.h"
#include "game/solve/shade.h"
#include "game/solve/traps.h"

#include <glib/gi18n.h>

enum { DOOR_ORDER_WORK = 100000, MOST_OUT_OF_REACH = 1000 };

static void solution_clear(gpointer data)
{
    TsSolution *solution = data;
    ts_remark_clear(&solution->reason);
    g_clear_pointer(&solution->witness, ts_replay_free);
    g_array_unref(solution->out_of_reach);
    g_array_unref(solution->traps);
    g_clear_pointer(&solution->shade, ts_shade_free);
}

TsSolution *ts_solution_ref(const TsSolution *solution)
{
    return g_atomic_rc_box_acquire((gpointer)solution);
}

void ts_solution_unref(TsSolution *solution)
{
    g_atomic_rc_box_release_full(solution, solution_clear);
}

const char *ts_verdict_name(TsVerdict verdict)
{
    static const char *const names[] = {
        [TS_VERDICT_UNDECIDED] = "undecided",
        [TS_VERDICT_BEATABLE] = "beatable",
        [TS_VERDICT_IMPOSSIBLE] = "impossible",
        [TS_VERDICT_ENDLESS] = "endless",
    };
    return names[verdict];
}

static bool is_pickup(const TsThing *thing)
{
    return thing->kind >= TS_CLASS_COIN && thing->kind <= TS_CLASS_KEY;
}

static void list_out_of_reach(const TsStudy *study, TsSolution *solution)
{
    const TsWorld *world = study->world;
    g_autofree bool *reached = g_new0(bool, world->thing_count + 1);
    for (guint i = 0; i < study->logic->ahead->len; i++) {
        TS_EACH_LINK (chance, &study->regions->chances, ts_index_at(study->logic->ahead, i))
            reached[*chance / TS_WAYS] = true;
    }
    for (int32_t thing = 0; thing < world->thing_count; thing++) {
        if (reached[thing] || !is_pickup(&world->things[thing]) ||
            !ts_thing_present(world, study->beginning, thing) ||
            solution->out_of_reach->len == MOST_OUT_OF_REACH)
            continue;
        g_autofree char *name = ts_name_thing(study, thing);
        const TsRemark remark =
            ts_remark_on_thing(study, thing, g_strdup_printf(_("the hero cannot get to %s"), name));
        g_array_append_val(solution->out_of_reach, remark);
    }
}

static void map_reach(TsStudy *study, TsSolution *solution)
{
    g_autofree TsProgress *best = ts_progress_copy(study->logic, study->outset);
    if (ts_world_has(study->world, TS_CLASS_DOOR))
        ts_oracle_shun_unopened(study->oracle, best, DOOR_ORDER_WORK);
    ts_progress_spread(study->logic, best, TS_SPREAD_FREELY);
    solution->shade = ts_shade_new(study);
    /* A map with no goal may be a later part of a level, entered elsewhere and with more. */
    if (study->world->goal != TS_GOAL_NONE)
        list_out_of_reach(study, solution);
}

static TsRemark explain_doubt(const TsStudy *study, int32_t obstacle)
{
    if (obstacle == TS_NONE) {
        return (TsRemark){g_strdup(
            study->survey->complete
                ? _("no winning run was found, and none was ruled out")
                : _("no winning run was found, and not all of the level could be surveyed"))};
    }
    g_autofree char *name = ts_name_thing(study, obstacle);
    return ts_remark_on_thing(
        study, obstacle,
        g_strdup_printf(_("no winning run was found, and none was ruled out; the hard part is %s"),
                        name));
}

/* The run is played once more from the start, as anyone else would play it. */
static TsReplay *verified_witness(const TsStudy *study, const TsRoute *route)
{
    g_autoptr(TsReplay) witness = ts_replay_new(&study->start);
    g_array_append_vals(witness->inputs, route->inputs->data, route->inputs->len);
    g_autofree TsState *end = ts_replay_run(witness, study->level);
    return end->outcome == TS_WON ? g_steal_pointer(&witness) : NULL;
}

/* Another seed may do better, so this makes no level impossible. */
static TsRemark find_unlucky_coin(TsStudy *study)
{
    const TsWorld *world = study->world;
    for (int32_t index = 0; index < world->thing_count; index++) {
        const TsThing *thing = &world->things[index];
        if (thing->kind != TS_CLASS_COIN || !(thing->flags & TS_THING_SCATTERED) ||
            !ts_state_actors(study->beginning)[thing->actor].counted)
            continue;
        const TsArea box = ts_thing_box(world, study->beginning, index);
        ts_survey_within(study->survey, thing->room, ts_reach_for(world, thing, box, TS_BY_TOUCH),
                         g_array_set_size(study->places, 0));
        if (study->places->len)
            continue;
        g_autofree char *name = ts_name_thing(study, index);
        return ts_remark_on_thing(
            study, index,
            g_strdup_printf(_("with seed %d a spawner puts %s out of reach; other seeds may not"),
                            study->start.seed, name));
    }
    return (TsRemark){0};
}

/* These are worth their work only once the search has met with trouble. */
static bool is_in_vain(TsStudy *study, void *data)
{
    TsSolution *solution = data;
    if (!study->survey->complete)
        return false;
    if (study->world->time_limit) {
        const guint64 limit = ts_budget_narrow(study->budget, study->budget->limit / 3);
        solution->reason = ts_deadline_refute(study);
        study->budget->limit = limit;
    }
    if (solution->reason.text)
        solution->verdict = TS_VERDICT_IMPOSSIBLE;
    else
        solution->reason = find_unlucky_coin(study);
    return solution->reason.text != NULL;
}

static void play(TsStudy *study, const TsSolveOptions *options, TsSolution *solution)
{
    TsCompass *compass = ts_compass_new(study);
    g_autoptr(TsRoute) route = ts_route_find(study, compass, is_in_vain, solution);
    solution->witness = route->won ? verified_witness(study, route) : NULL;
    if (solution->witness) {
        g_autofree char *time = ts_steps_to_text(ts_replay_length(solution->witness));
        solution->verdict = TS_VERDICT_BEATABLE;
        solution->reason.text = g_strdup_printf(_("a run wins in %s"), time);
        if (!options->skip_traps && study->survey->complete)
            ts_traps_find(study, compass, route, solution->traps);
    } else if (!solution->reason.text) {
        solution->reason = explain_doubt(study, route->obstacle);
    }
    ts_compass_free(compass);
}

static void judge(TsStudy *study, const TsSolveOptions *options, TsSolution *solution)
{
    if (ts_oracle_ask(study->oracle, study->outset, study->budget->limit / 4, NULL) ==
        TS_PROSPECT_NONE) {
        solution->verdict = TS_VERDICT_IMPOSSIBLE;
        solution->reason = ts_explain_defeat(study);
    } else {
        play(study, options, solution);
    }
}

TsSolution *ts_solve(const TsLevel *level, const TsSolveOptions *options, GCancellable *cancellable)
{
    static const TsSolveOptions defaults = {0};
    options = options ? options : &defaults;
    TsBudget budget = {.limit = options->budget ? options->budget : TS_SOLVE_DEFAULT_BUDGET,
                       .cancellable = cancellable};
    g_autoptr(TsSolution) solution = g_atomic_rc_box_new0(TsSolution);
    solution->out_of_reach = ts_remarks_new();
    solution->traps = ts_remarks_new();

    g_autoptr(TsStudy) study = ts_study_new(level, &budget);
    if (study && study->survey->complete)
        map_reach(study, solution);
    if (ts_level_world(level)->goal == TS_GOAL_NONE) {
        solution->verdict = TS_VERDICT_ENDLESS;
        solution->reason.text =
            g_strdup(_("the map has no play.goal, so there is nothing to prove"));
    } else if (study) {
        judge(study, options, solution);
    } else {
        solution->reason.text = g_strdup(_("the budget ended before the level was surveyed"));
    }
    solution->work = budget.spent;
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&solution);
}
