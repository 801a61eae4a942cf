#include "game/solve/errand.h"

#include "game/sim/look.h"
#include "game/solve/fixtures.h"
#include "game/solve/plan.h"

enum { GRUDGE_CELLS = 16, BLUR_CELLS = 12, HEART_CELLS = 10, POWER_CELLS = 30 };

static const TsArea everywhere = {INT32_MIN / 2, INT32_MIN / 2, INT32_MAX / 2, INT32_MAX / 2};

typedef struct {
    TsStudy *study;
    const TsWorld *world;
    TsCompass *compass;
    const TsState *state;
    const TsWishes *wishes;
    TsProgress *progress;
    int32_t home;        /* the region that he is sure to be in, or TS_NONE */
    GHashTable *answers; /* for a thing and a region, whether taking it there is safe */
    GHashTable *weighed; /* things that have had their turn */

    int32_t place; /* the one being looked from, and its cost */
    int64_t cost;
    TsErrand best;
    int64_t best_cost;
    int32_t critter, harmful_place; /* the nearest of each */
} Choice;

static bool is_spare(const Choice *choice, const TsThing *thing)
{
    const TsState *state = choice->state;
    switch (thing->kind) {
    case TS_CLASS_SWORD:
        return state->sword;
    case TS_CLASS_POWER:
        return state->sword || state->power;
    case TS_CLASS_KEY:
        return thing->flags & TS_THING_RESPAWNS && state->keys[thing->color];
    case TS_CLASS_COIN:
    case TS_CLASS_CRITTER:
        return state->goal_left == 0;
    case TS_CLASS_CHECKPOINT:
        return !choice->wishes->lean && state->checkpoint != TS_NONE;
    default:
        return false;
    }
}

/* TS_WAYS if he does not want it or cannot get it. */
static TsWay way_to(const Choice *choice, int32_t index)
{
    static const TsWay preferred[] = {TS_BY_BLADE, TS_BY_TOUCH, TS_BY_STOMP};
    const TsThing *thing = &choice->world->things[index];
    if (!ts_thing_present(choice->world, choice->state, index) || is_spare(choice, thing))
        return TS_WAYS;
    if (thing->kind == TS_CLASS_HEART) {
        const bool near = !choice->wishes->lean || choice->cost < HEART_CELLS * TS_CELL_COST;
        return near && choice->state->hearts < choice->world->life ? TS_BY_TOUCH : TS_WAYS;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(preferred); i++) {
        if (ts_has_way(choice->world, thing, preferred[i]) &&
            ts_progress_can_take(choice->study->logic, choice->progress, index, preferred[i]))
            return preferred[i];
    }
    return TS_WAYS;
}

static bool is_safe(const Choice *choice, int32_t thing, int32_t place)
{
    TsStudy *study = choice->study;
    const int32_t region = study->regions->of_place[place];
    const TsClass kind = choice->world->things[thing].kind;
    if (kind == TS_CLASS_EXIT || (region == choice->home && kind != TS_CLASS_DOOR))
        return true;
    const gint64 pair = (gint64)thing << 32 | region;
    gpointer answer;
    if (!g_hash_table_lookup_extended(choice->answers, &pair, NULL, &answer)) {
        g_autofree TsProgress *after = ts_progress_copy(study->logic, choice->progress);
        ts_progress_take(study->logic, after, thing);
        answer = GINT_TO_POINTER(ts_study_prospect_in(study, region, after) != TS_PROSPECT_NONE);
        g_hash_table_insert(choice->answers, g_memdup2(&pair, sizeof pair), answer);
    }
    return answer;
}

static TsErrand errand_for(const TsStudy *study, int32_t index, TsWay way)
{
    return (TsErrand){TS_ERRAND_THING, index, way,
                      ts_class_is_foe(study->world->things[index].kind)};
}

static TsArea reach_now(const TsStudy *study, const TsState *state, int32_t thing, TsWay way)
{
    return ts_reach_for(study->world, &study->world->things[thing],
                        ts_thing_box(study->world, state, thing), way);
}

static void weigh(Choice *choice, int32_t index, TsWay way)
{
    const TsWishes *wishes = choice->wishes;
    int64_t cost = choice->cost + (int64_t)wishes->grudges[index] * GRUDGE_CELLS * TS_CELL_COST;
    if (wishes->luck)
        cost += g_rand_int_range(wishes->luck, 0, BLUR_CELLS * TS_CELL_COST);
    /* Power does not last, so its enemies come first. */
    if (choice->state->power && !choice->state->sword &&
        !ts_class_is_foe(choice->world->things[index].kind))
        cost += POWER_CELLS * TS_CELL_COST;
    if (wishes->urgent != TS_NONE && way_to(choice, wishes->urgent) != TS_WAYS)
        cost = index == wishes->urgent ? choice->cost : cost + TS_NO_WAY;
    if (cost < choice->best_cost) {
        choice->best = errand_for(choice->study, index, way);
        choice->best_cost = cost;
    }
}

static bool reaches(const Choice *choice, int32_t thing, TsWay way)
{
    const TsArea corners = reach_now(choice->study, choice->state, thing, way);
    return !ts_area_is_empty(ts_survey_part(choice->study->survey, choice->place, corners));
}

static void consider(int32_t index, void *data)
{
    Choice *choice = data;
    const TsThing *thing = &choice->world->things[index];
    if (!ts_thing_present(choice->world, choice->state, index))
        return;
    if (choice->critter == TS_NONE && thing->kind == TS_CLASS_CRITTER &&
        reaches(choice, index, TS_BY_TOUCH))
        choice->critter = index;
    if (choice->harmful_place == TS_NONE && ts_thing_harms(thing) &&
        reaches(choice, index, TS_BY_TOUCH))
        choice->harmful_place = choice->place;

    const TsWay way = way_to(choice, index);
    if (way != TS_WAYS && reaches(choice, index, way) &&
        !g_hash_table_contains(choice->weighed, GINT_TO_POINTER(index)) &&
        is_safe(choice, index, choice->place)) {
        g_hash_table_add(choice->weighed, GINT_TO_POINTER(index));
        weigh(choice, index, way);
    }
}

static void scan(Choice *choice)
{
    const TsSurvey *survey = choice->study->survey;
    const TsArea probe = ts_probe(choice->world->hero_size, TS_SWORD_REACH);
    ts_compass_scan(choice->compass, choice->state);
    while (ts_compass_next(choice->compass, &choice->place, &choice->cost) &&
           choice->cost < choice->best_cost) {
        const TsSite *site = ts_survey_site(survey, choice->place);
        const TsZone *zone = ts_survey_zone(survey, choice->place);
        if (site->kind > TS_SITE_AIR)
            continue;
        if (choice->harmful_place == TS_NONE && zone->flags & TS_ZONE_HAZARD)
            choice->harmful_place = choice->place;
        ts_things_visit(choice->world, choice->state, zone->room,
                        ts_probe_swept(site->corners, probe), consider, choice);
        ts_budget_spend(choice->study->budget, choice->world->rooms[zone->room].actors.count / 32);
    }
}

static void aim(TsStudy *study, TsCompass *compass, const TsState *state, TsErrand errand,
                const GArray *places, TsArea corners)
{
    const TsArea box = ts_thing_box(study->world, state, errand.target);
    ts_compass_aim(compass, state, places, corners, ts_heart_of(study->world, box, errand.way));
}

static void aim_safely(const Choice *choice, TsErrand errand)
{
    TsStudy *study = choice->study;
    const TsArea corners = reach_now(study, choice->state, errand.target, errand.way);
    g_autoptr(GArray) places = ts_index_list_new();
    ts_survey_within(study->survey, choice->world->things[errand.target].room, corners, places);
    for (guint i = places->len; i-- > 0;) {
        if (!is_safe(choice, errand.target, ts_index_at(places, i)))
            g_array_remove_index_fast(places, i);
    }
    aim(study, choice->compass, choice->state, errand, places, corners);
}

/* An enemy that is out of reach now may come nearer, so he goes to where he can meet it. */
static bool lie_in_wait(Choice *choice, int32_t index, TsWay way)
{
    TsStudy *study = choice->study;
    const TsHaunt *haunt = ts_haunt_of(study->haunts, index);
    const TsThing *thing = &choice->world->things[index];
    g_autoptr(GArray) places = ts_index_list_new();
    for (int32_t i = 0; i < haunt->boxes.count; i++) {
        const TsArea box = ts_haunt_box(study->haunts, haunt, i);
        ts_survey_within(study->survey, haunt->room, ts_reach_for(choice->world, thing, box, way),
                         places);
    }
    for (guint i = places->len; i-- > 0;) {
        if (!ts_compass_has_scanned(choice->compass, ts_index_at(places, i)) ||
            !is_safe(choice, index, ts_index_at(places, i)))
            g_array_remove_index_fast(places, i);
    }
    if (places->len == 0)
        return false;
    choice->best = errand_for(study, index, way);
    aim(study, choice->compass, choice->state, choice->best, places, everywhere);
    return true;
}

static bool wait_for_an_enemy(Choice *choice)
{
    for (int32_t actor = 0; actor < choice->world->actor_count; actor++) {
        const int32_t index = choice->world->roles[actor].thing;
        const TsWay way = way_to(choice, index);
        if (way != TS_WAYS && ts_class_is_foe(choice->world->things[index].kind) &&
            !ts_haunt_of(choice->study->haunts, index)->fixed && lie_in_wait(choice, index, way))
            return true;
    }
    return false;
}

/* Beyond the end of the survey he can only head straight for something. */
static bool head_off_the_survey(Choice *choice)
{
    for (int32_t index = 0; index < choice->world->thing_count; index++) {
        const TsWay way = way_to(choice, index);
        if (way == TS_WAYS || choice->world->things[index].room != choice->state->room)
            continue;
        choice->cost = ts_cost_to(choice->state->hero.corner,
                                  ts_thing_box(choice->world, choice->state, index));
        weigh(choice, index, way);
    }
    return choice->best.target != TS_NONE;
}

static bool seek_death(Choice *choice)
{
    if (choice->harmful_place == TS_NONE || choice->state->checkpoint == TS_NONE)
        return false;
    g_autoptr(GArray) places = g_array_append_val(ts_index_list_new(), choice->harmful_place);
    const TsArea corners = ts_survey_site(choice->study->survey, choice->harmful_place)->corners;
    ts_compass_aim(choice->compass, choice->state, places, corners, corners);
    choice->best = (TsErrand){TS_ERRAND_DEATH, TS_NONE};
    return true;
}

static bool choose(Choice *choice)
{
    scan(choice);
    if (choice->best.target == TS_NONE && !choice->study->survey->complete)
        head_off_the_survey(choice);
    if (choice->best.target == TS_NONE) {
        if (wait_for_an_enemy(choice))
            return true;
        const GRand *luck = choice->wishes->luck;
        if (choice->critter == TS_NONE || (luck && g_rand_boolean(choice->wishes->luck)))
            return seek_death(choice);
        choice->best = errand_for(choice->study, choice->critter, TS_BY_TOUCH);
    }
    aim_safely(choice, choice->best);
    return true;
}

bool ts_errand_choose(TsStudy *study, TsCompass *compass, const TsState *state,
                      const TsWishes *wishes, TsErrand *errand)
{
    g_autofree TsProgress *progress = ts_progress_under(study, state, wishes->plan);
    g_autoptr(GHashTable) answers =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    g_autoptr(GHashTable) weighed = g_hash_table_new(NULL, NULL);
    Choice choice = {
        study,
        study->world,
        compass,
        state,
        wishes,
        progress,
        ts_study_region_under(study, state),
        answers,
        weighed,
        .best = {.target = TS_NONE},
        .best_cost = INT64_MAX,
        .critter = TS_NONE,
        .harmful_place = TS_NONE,
    };
    const bool found = choose(&choice);
    *errand = choice.best;
    return found;
}

TsErrand ts_errand_to_door(TsStudy *study, TsCompass *compass, const TsState *state, int32_t door)
{
    const TsErrand errand = errand_for(study, door, TS_BY_TOUCH);
    const TsArea corners = reach_now(study, state, door, TS_BY_TOUCH);
    g_autoptr(GArray) places = ts_index_list_new();
    ts_survey_within(study->survey, study->world->things[door].room, corners, places);
    aim(study, compass, state, errand, places, corners);
    return errand;
}

TsErrand ts_errand_to_region(TsStudy *study, TsCompass *compass, const TsState *state,
                             int32_t region)
{
    g_autoptr(GArray) places = ts_index_list_new();
    for (int32_t place = 0; place < ts_survey_count(study->survey); place++) {
        if (study->regions->of_place[place] == region && ts_survey_is_haven(study->survey, place))
            g_array_append_val(places, place);
    }
    ts_budget_spend(study->budget, ts_survey_count(study->survey) / 32);
    ts_compass_aim(compass, state, places, everywhere, everywhere);
    return (TsErrand){TS_ERRAND_REGION, region};
}
