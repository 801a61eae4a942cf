#include "game/solve/study.h"

#include "game/solve/endurance.h"
#include "game/solve/fixtures.h"

enum { MOST_PLACES = 1200000, QUESTION_WORK = 50000, ENDURANCE_WORK = 1000000 };

static TsSurvey *survey_hero(const TsStudy *study, TsMover figure, bool weightless)
{
    figure.beginning = study->beginning;
    figure.size = study->world->hero_size;
    figure.is_hero = true;
    const TsTraveller hero = {figure, study->world->start, .weightless = weightless,
                              .most_places = MOST_PLACES};
    /* The rest of the solver needs its share. */
    TsBudget *budget = study->budget;
    const guint64 limit =
        ts_budget_narrow(budget, (budget->limit - MIN(budget->limit, budget->spent)) / 2);
    TsSurvey *survey =
        ts_survey_new(study->world, &hero, ts_fixtures_gather(study->haunts, &hero.body), budget);
    budget->limit = limit;
    return survey;
}

TsSurvey *ts_study_survey_weightless(const TsStudy *study)
{
    return survey_hero(
        study, (TsMover){.stays_low = true, .shielded = study->survey->traveller.body.shielded},
        true);
}

/* A hero who has survived one hazard is safe for a while, even from what would kill him. */
static bool trusts_a_deadly_hazard_too_far(const TsSurvey *survey)
{
    bool mild = false;
    for (guint zone = 0; zone < survey->space->zones->len; zone++)
        mild |= ts_space_zone(survey->space, (int32_t)zone)->damage < survey->world->life;
    if (!mild)
        return false;
    for (int32_t thing = 0; thing < survey->world->thing_count; thing++) {
        const TsThing *own = &survey->world->things[thing];
        if (ts_thing_harms(own) && own->amount >= survey->world->life)
            return true;
    }
    return ts_space_has(survey->space, TS_ZONE_KILLS);
}

static TsSurvey *survey_soundly(const TsStudy *study, bool weightless)
{
    TsSurvey *survey = survey_hero(study, (TsMover){0}, weightless);
    if (!trusts_a_deadly_hazard_too_far(survey))
        return survey;
    ts_survey_free(survey);
    return survey_hero(study, (TsMover){.shielded = true}, weightless);
}

static TsSurvey *survey_best(const TsStudy *study)
{
    g_autoptr(TsSurvey) survey = survey_soundly(study, false);
    if (survey->complete || survey->flights->len < survey->space->zones->len)
        return g_steal_pointer(&survey);
    /* Jumps so long that each ledge sees the whole map are cheaper to treat as flying. */
    g_clear_pointer(&survey, ts_survey_free);
    return survey_soundly(study, true);
}

/* Each warp and each enemy is held against each place where the hero can be put. */
static guint64 work_of_listing(const TsWorld *world)
{
    guint64 fixtures = world->actor_count;
    for (int32_t thing = 0; thing < world->thing_count; thing++)
        fixtures += world->things[thing].to.room != TS_NONE;
    return 8 * (guint64)world->thing_count + fixtures * fixtures / 64;
}

TsStudy *ts_study_new(const TsLevel *level, TsBudget *budget)
{
    const TsWorld *world = ts_level_world(level);
    g_autoptr(TsStudy) study = g_new(TsStudy, 1);
    *study = (TsStudy){level, world, budget, {.seed = world->seed ? world->seed : 1}};
    study->places = ts_index_list_new();
    study->state_size = ts_state_size(world);
    if (!ts_budget_spend(budget, work_of_listing(world)))
        return NULL;
    study->beginning = ts_level_new_state(level, &study->start);

    const guint64 limit = ts_budget_narrow(budget, budget->limit / 8);
    study->haunts = ts_haunts_new(world, study->beginning, budget);
    budget->limit = limit;
    study->survey = survey_best(study);
    if (study->survey->complete && ts_space_has(study->survey->space, TS_ZONE_PIERCED)) {
        ts_budget_narrow(budget, MIN(limit / 16, ENDURANCE_WORK));
        ts_endurance_trim(study->survey, study->haunts, budget);
        budget->limit = limit;
    }
    if (!ts_budget_is_left(budget))
        return NULL;
    study->regions = ts_regions_new(study->survey, study->haunts, budget);
    if (!ts_budget_is_left(budget))
        return NULL;
    study->logic = ts_logic_new(study->regions, budget);
    study->oracle = ts_oracle_new(study->logic);
    study->outset = ts_progress_new(study->logic, study->beginning);
    study->outset->region = study->regions->of_place[0];
    return g_steal_pointer(&study);
}

void ts_study_free(TsStudy *study)
{
    g_free(study->outset);
    g_clear_pointer(&study->oracle, ts_oracle_free);
    g_clear_pointer(&study->logic, ts_logic_free);
    g_clear_pointer(&study->regions, ts_regions_free);
    g_clear_pointer(&study->survey, ts_survey_free);
    g_clear_pointer(&study->haunts, ts_haunts_free);
    g_array_unref(study->places);
    g_free(study->beginning);
    g_free(study);
}

TsProspect ts_study_prospect_in(TsStudy *study, int32_t region, TsProgress *progress)
{
    progress->region = region;
    return ts_oracle_ask(study->oracle, progress, QUESTION_WORK, NULL);
}

TsProspect ts_study_prospect(TsStudy *study, const TsState *state, TsProgress *progress)
{
    ts_survey_locate(study->survey, state, study->places);
    TsProspect best = study->places->len ? TS_PROSPECT_NONE : TS_PROSPECT_UNKNOWN;
    for (guint i = 0; i < study->places->len && best != TS_PROSPECT_GOOD; i++) {
        const int32_t region = study->regions->of_place[ts_index_at(study->places, i)];
        const TsProspect prospect = ts_study_prospect_in(study, region, progress);
        best = MAX(best, prospect);
    }
    return best;
}

bool ts_study_is_open(const TsStudy *study, const TsState *state, int32_t place)
{
    const TsZone *zone = ts_survey_zone(study->survey, place);
    for (int32_t i = 0; i < zone->marks.count; i++) {
        const int32_t thing = ts_space_mark(study->survey->space, zone, i);
        if (study->world->things[thing].kind != TS_CLASS_WARP &&
            ts_thing_present(study->world, state, thing))
            return false;
    }
    return true;
}

int32_t ts_study_region_under(TsStudy *study, const TsState *state)
{
    if (state->hero.footing == TS_IN_AIR)
        return TS_NONE;
    ts_survey_locate(study->survey, state, study->places);
    return study->places->len ? study->regions->of_place[ts_index_at(study->places, 0)] : TS_NONE;
}
