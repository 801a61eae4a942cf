#include "game/solve/traps.h"

#include "game/solve/errand.h"
#include "game/solve/remark.h"
#include "game/solve/replay.h"

#include <glib/gi18n.h>

enum { TRAP_WORK = 2000000, PATIENCE = 20000, MOST_TRAPS = 32 };

typedef struct {
    TsStudy *study;
    TsCompass *compass;
    const TsRoute *route;
    GArray *traps;
    bool *has_haven, *region_tried, *door_tried;
    const TsState *from;
} Hunt;

static bool may_go_on(const Hunt *hunt)
{
    return ts_budget_is_left(hunt->study->budget) && hunt->traps->len < MOST_TRAPS;
}

static bool is_lost(TsStudy *study, const TsState *state)
{
    g_autofree TsProgress *progress = ts_progress_new(study->logic, state);
    return state->outcome == TS_PLAYING &&
           ts_study_prospect(study, state, progress) == TS_PROSPECT_NONE;
}

/* Does the errand for real, and gives the run if the level is then lost. */
static TsReplay *fall_in(const Hunt *hunt, TsErrand errand, TsSpot *end)
{
    TsStudy *study = hunt->study;
    g_autofree TsState *state = g_memdup2(hunt->from, study->state_size);
    g_autoptr(TsReplay) run = ts_replay_new(&study->start);
    g_array_append_vals(run->inputs, hunt->route->inputs->data, state->steps);
    const TsLegOrder order = {errand, {.hurt_cells = 2}, PATIENCE};
    TsLegEnd result;
    do
        result = ts_leg_walk(study, hunt->compass, &order, state, run->inputs);
    while (result == TS_LEG_ON_THE_WAY && !is_lost(study, state));
    *end = (TsSpot){state->room, state->hero.corner};
    return result == TS_LEG_DONE && is_lost(study, state) ? g_steal_pointer(&run) : NULL;
}

static void report(Hunt *hunt, TsRemark remark, TsReplay *run)
{
    remark.run = run;
    g_array_append_val(hunt->traps, remark);
}

static void try_door(Hunt *hunt, const TsProgress *progress, int32_t door, int32_t region)
{
    TsStudy *study = hunt->study;
    g_autofree TsProgress *trial = ts_progress_copy(study->logic, progress);
    if (hunt->door_tried[door] || ts_study_prospect_in(study, region, trial) != TS_PROSPECT_GOOD)
        return;
    ts_progress_take(study->logic, trial, door);
    if (ts_study_prospect_in(study, region, trial) != TS_PROSPECT_NONE)
        return;
    hunt->door_tried[door] = true;
    TsSpot end;
    TsReplay *run = fall_in(hunt, ts_errand_to_door(study, hunt->compass, hunt->from, door), &end);
    if (!run)
        return;
    g_autofree char *name = ts_name_thing(study, door);
    char *text =
        g_strdup_printf(_("a key spent on %s can leave the level impossible to win"), name);
    report(hunt, ts_remark_on_thing(study, door, text), run);
}

/* All that lies beyond a trap is part of it. */
static void pass_over(Hunt *hunt, TsProgress *progress)
{
    TsLogic *logic = hunt->study->logic;
    ts_progress_spread(logic, progress, TS_SPREAD_FREELY);
    for (guint i = 0; i < logic->ahead->len; i++)
        hunt->region_tried[ts_index_at(logic->ahead, i)] = true;
}

static void try_region(Hunt *hunt, const TsProgress *progress, int32_t region)
{
    TsStudy *study = hunt->study;
    g_autofree TsProgress *trial = ts_progress_copy(study->logic, progress);
    if (!hunt->has_haven[region] || hunt->region_tried[region] ||
        ts_study_prospect_in(study, region, trial) != TS_PROSPECT_NONE)
        return;
    hunt->region_tried[region] = true;
    TsSpot end;
    TsReplay *run =
        fall_in(hunt, ts_errand_to_region(study, hunt->compass, hunt->from, region), &end);
    if (!run)
        return;
    pass_over(hunt, trial);
    g_autofree char *cell = ts_name_spot(study, end);
    char *text = g_strdup_printf(
        _("the hero can get to %s with no way back, and then the level cannot be won"), cell);
    report(hunt, ts_remark_on_spot(study, end, text), run);
}

static void look_around(Hunt *hunt, const TsProgress *progress)
{
    TsStudy *study = hunt->study;
    TsLogic *logic = study->logic;
    ts_progress_look(logic, progress);
    g_autoptr(GArray) ahead = g_array_copy(logic->ahead);
    g_autoptr(GArray) one_way = ts_index_list_new();
    for (guint i = 0; i < ahead->len; i++) {
        if (!ts_logic_is_within(logic, ts_index_at(ahead, i)))
            g_array_append_vals(one_way, &g_array_index(ahead, int32_t, i), 1);
    }
    for (guint i = 0; i < one_way->len && may_go_on(hunt); i++)
        try_region(hunt, progress, ts_index_at(one_way, i));
    for (guint i = 0; i < ahead->len && may_go_on(hunt); i++) {
        TS_EACH_LINK (chance, &study->regions->chances, ts_index_at(ahead, i)) {
            const int32_t thing = *chance / TS_WAYS;
            if (study->world->things[thing].kind == TS_CLASS_DOOR &&
                ts_progress_can_take(logic, progress, thing, TS_BY_TOUCH))
                try_door(hunt, progress, thing, ts_index_at(ahead, i));
        }
    }
}

/* Coins open no new ways, so there is no need to look again after each. */
static bool has_new_ways(const TsStudy *study, const TsState *before, const TsState *after)
{
    for (int32_t thing = 0; thing < study->world->thing_count; thing++) {
        if (study->logic->matters[thing] && study->world->things[thing].kind != TS_CLASS_COIN &&
            ts_thing_present(study->world, before, thing) !=
                ts_thing_present(study->world, after, thing))
            return true;
    }
    ts_budget_spend(study->budget, study->world->thing_count / 32);
    return false;
}

void ts_traps_find(TsStudy *study, TsCompass *compass, const TsRoute *route, GArray *traps)
{
    g_autofree bool *has_haven = g_new0(bool, study->regions->count);
    g_autofree bool *region_tried = g_new0(bool, study->regions->count);
    g_autofree bool *door_tried = g_new0(bool, study->world->thing_count + 1);
    for (int32_t place = 0; place < ts_survey_count(study->survey); place++)
        has_haven[study->regions->of_place[place]] |= ts_survey_is_haven(study->survey, place);

    Hunt hunt = {study, compass, route, traps, has_haven, region_tried, door_tried};
    const guint64 limit = ts_budget_narrow(study->budget, TRAP_WORK);
    for (guint i = 0; i < route->waypoints->len && may_go_on(&hunt); i++) {
        const TsState *state = g_array_index(route->waypoints, TsWaypoint, i).state;
        if (state->outcome != TS_PLAYING || (hunt.from && !has_new_ways(study, hunt.from, state)))
            continue;
        g_autofree TsProgress *progress = ts_progress_new(study->logic, state);
        hunt.from = state;
        if (ts_study_prospect(study, state, progress) == TS_PROSPECT_GOOD)
            look_around(&hunt, progress);
    }
    study->budget->limit = limit;
}
