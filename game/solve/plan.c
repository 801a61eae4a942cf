#include "game/solve/plan.h"

#include "game/solve/compass.h"
#include "game/solve/heap.h"

enum { FIRST_QUESTION_WORK = 500000, TRIMMING_WORK = 300000 };

TsProgress *ts_progress_under(const TsStudy *study, const TsState *state, const TsProgress *plan)
{
    const size_t words = study->logic->words;
    TsProgress *progress = ts_progress_new(study->logic, state);
    memcpy(progress->bits + words, plan->bits + words, words * sizeof *plan->bits);
    return progress;
}

/* The sword is kept because the regions know nothing of enemies that merely get in the way. */
static bool is_optional(const TsStudy *study, const TsProgress *plan, int32_t index)
{
    const TsThing *thing = &study->world->things[index];
    const bool scores = thing->kind == TS_CLASS_COIN || thing->kind == TS_CLASS_CRITTER;
    return study->logic->matters[index] && !ts_progress_is_done(plan, index) &&
           !ts_progress_shuns(study->logic, plan, index) && !(thing->flags & TS_THING_COUNTED) &&
           thing->kind != TS_CLASS_EXIT && !(scores && plan->goal_left > 0) &&
           (thing->kind != TS_CLASS_SWORD || study->world->time_limit);
}

static void shun_in_turn(TsStudy *study, TsProgress *plan, TsHeap *things)
{
    const guint64 limit = ts_budget_narrow(study->budget, TRIMMING_WORK);
    g_autofree TsProgress *trial = ts_progress_copy(study->logic, plan);
    TsHeapEntry entry;
    while (ts_heap_pop(things, &entry) && ts_budget_is_left(study->budget)) {
        ts_progress_shun(study->logic, memcpy(trial, plan, study->logic->size), entry.item);
        if (ts_study_prospect_in(study, plan->region, trial) == TS_PROSPECT_GOOD)
            ts_progress_shun(study->logic, plan, entry.item);
    }
    study->budget->limit = limit;
}

static void shun_grudged(TsStudy *study, TsProgress *plan, const uint8_t *grudges)
{
    g_auto(TsHeap) things = {0};
    for (int32_t thing = 0; thing < study->world->thing_count; thing++) {
        if (grudges[thing] && is_optional(study, plan, thing))
            ts_heap_push(&things, -grudges[thing], thing);
    }
    shun_in_turn(study, plan, &things);
}

static void shun_needless(TsStudy *study, TsProgress *plan, const TsState *state)
{
    const TsProgress *win;
    if (ts_oracle_ask(study->oracle, plan, FIRST_QUESTION_WORK, &win) != TS_PROSPECT_GOOD)
        return;
    g_auto(TsHeap) things = {0};
    for (int32_t index = 0; index < study->world->thing_count; index++) {
        const TsThing *thing = &study->world->things[index];
        if (!is_optional(study, plan, index))
            continue;
        const int64_t cost =
            thing->room == state->room ? ts_cost_to(state->hero.corner, thing->box) : TS_NO_WAY;
        if (ts_progress_is_done(win, index))
            ts_heap_push(&things, -cost, index);
        else
            ts_progress_shun(study->logic, plan, index);
    }
    shun_in_turn(study, plan, &things);
}

TsProgress *ts_plan_make(TsStudy *study, const TsState *state, TsPlanKind kind,
                         const uint8_t *grudges)
{
    g_autofree TsProgress *plan = ts_progress_new(study->logic, state);
    if (ts_study_prospect(study, state, plan) == TS_PROSPECT_NONE)
        return NULL;
    if (kind != TS_PLAN_GREEDY && study->survey->complete) {
        shun_grudged(study, plan, grudges);
        if (kind == TS_PLAN_LEAN)
            shun_needless(study, plan, state);
    }
    return g_steal_pointer(&plan);
}
