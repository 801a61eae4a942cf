#include "tests/game/solve/hearing.h"

#include "game/solve/replay.h"
#include "game/solve/study.h"
#include "game/solve/tally.h"

enum { BURST_STEPS = 40, SEEDS = 3, TRAP_STEPS = 1000 };

typedef struct {
    const TsLevel *level;
    const TsWorld *world;
    const TsSolution *solution;
    TsStudy *study;
    GRand *luck;
    TsHearing result;
} Court;

static bool is_called_out_of_reach(const Court *court, const TsEvent *event)
{
    if (event->kind < TS_EVENT_COIN || event->kind > TS_EVENT_KEY ||
        court->world->things[event->thing].flags & (TS_THING_DROPPED | TS_THING_SCATTERED))
        return false;
    const TsOrigin *origin = ts_level_thing_origin(court->level, event->thing);
    for (guint i = 0; i < court->solution->out_of_reach->len; i++) {
        const TsRemark *remark = &g_array_index(court->solution->out_of_reach, TsRemark, i);
        if (remark->cell.x == origin->x && remark->cell.y == origin->y &&
            remark->object_id == (origin->object ? origin->object->id : 0))
            return true;
    }
    return false;
}

/* This is exact to the unit, where the shade is only exact to the cell. */
static bool is_surveyed(TsStudy *study, const TsState *state)
{
    g_array_set_size(study->places, 0);
    ts_survey_within(study->survey, state->room, ts_area_of_point(state->hero.corner),
                     study->places);
    for (guint i = 0; i < study->places->len; i++) {
        if (ts_logic_is_ahead(study->logic,
                              study->regions->of_place[ts_index_at(study->places, i)]))
            return true;
    }
    return !study->survey->complete;
}

static void step(Court *court, TsState *state, TsInput input)
{
    TsEvents events;
    const TsHero before = state->hero;
    ts_step(court->world, state, input, &events);
    const TsVec centre = ts_area_centre(ts_hero_box(court->world, state));
    const TsShade *shade = court->solution->shade;
    if (!court->result.fault && !is_surveyed(court->study, state)) {
        g_test_message("step %u goes from (%d, %d), falling at %d, to (%d, %d), with events %#x",
                       state->steps, before.corner.x, before.corner.y, before.fall,
                       state->hero.corner.x, state->hero.corner.y, events.kinds);
        court->result.fault = "the hero left the survey";
    }
    if (shade && !ts_shade_contains(shade, state->room,
                                    (TsCell){ts_cell_of(centre.x), ts_cell_of(centre.y)}))
        court->result.fault = "the hero left the shaded area";
    for (int32_t i = 0; i < events.count; i++) {
        if (is_called_out_of_reach(court, &events.list[i]))
            court->result.fault = "the hero took a pickup that is out of reach";
    }
}

static bool is_novel(const Court *court, TsTally *seen, const TsState *state)
{
    const TsVec corner = state->hero.corner;
    uint64_t hash = ts_hash_mix(ts_hash_mix(state->room + 1, ts_cell_of(2 * corner.x)),
                                ts_cell_of(2 * corner.y));
    hash = ts_hash_mix(hash, state->goal_left << 16 | state->hearts << 8 | state->hero.footing);
    for (int32_t i = 0; i < (court->world->thing_count + 7) / 8; i++)
        hash = ts_hash_mix(hash, ts_state_presence(court->world, state)[i]);
    return state->outcome == TS_PLAYING && ts_tally_add(seen, hash) == 0;
}

static TsInput waver(GRand *luck, TsInput input, guint patience)
{
    const guint32 dice = g_rand_int(luck);
    if (dice % patience == 0)
        input.buttons = (uint8_t)((dice >> 16) & 0x3f);
    else if ((dice >> 8) % 16 == 0)
        input.buttons ^= TS_BUTTON_JUMP;
    return input;
}

/* Returns the steps of the shortest win, or 0. */
static guint explore(Court *court, TsState *state, guint steps)
{
    const size_t size = ts_state_size(court->world);
    g_autoptr(GArray) found = g_array_append_vals(g_array_new(FALSE, FALSE, (guint)size), state, 1);
    g_auto(TsTally) seen = {0};
    guint won_in = 0;
    for (guint burst = 0; burst < steps / BURST_STEPS && !court->result.fault; burst++) {
        /* The newest are the likeliest to lead on. */
        const int among = (int)(burst % 2 ? found->len : MIN(found->len, 16));
        memcpy(state,
               found->data + (found->len - 1 - g_rand_int_range(court->luck, 0, among)) * size,
               size);
        const guint patience = g_rand_int_range(court->luck, 2, BURST_STEPS);
        TsInput input = waver(court->luck, (TsInput){0}, 1);
        for (int i = 0; i < BURST_STEPS && state->outcome == TS_PLAYING; i++) {
            input = waver(court->luck, input, patience);
            step(court, state, input);
            if (is_novel(court, &seen, state))
                g_array_append_vals(found, state, 1);
        }
        if (state->outcome == TS_WON && (!won_in || state->steps < won_in))
            won_in = state->steps;
    }
    return won_in;
}

static TsState *follow(Court *court, const TsReplay *run)
{
    TsState *state = ts_replay_begin(run, court->level);
    for (guint i = 0; i < ts_replay_length(run); i++)
        step(court, state, ts_replay_input(run, i));
    return state;
}

static void try_claims(Court *court)
{
    const TsSolution *solution = court->solution;
    for (guint i = 0; i < solution->traps->len; i++) {
        g_autofree TsState *state = follow(court, g_array_index(solution->traps, TsRemark, i).run);
        if (state->outcome != TS_PLAYING || explore(court, state, TRAP_STEPS))
            court->result.fault = "a trap is not one";
    }
    if (solution->verdict == TS_VERDICT_BEATABLE) {
        g_autofree TsState *state = follow(court, solution->witness);
        if (state->outcome != TS_WON)
            court->result.fault = "the witness does not win";
    }
    if (solution->verdict == TS_VERDICT_IMPOSSIBLE && court->result.won_in)
        court->result.fault = "random play won an impossible level";
}

TsHearing ts_hearing_hold(const TsLevel *level, const TsSolution *solution, GRand *luck,
                          guint steps)
{
    TsBudget budget = {.limit = TS_SOLVE_DEFAULT_BUDGET};
    g_autoptr(TsStudy) study = ts_study_new(level, &budget);
    ts_progress_spread(study->logic, study->outset, TS_SPREAD_FREELY);
    Court court = {level, study->world, solution, study, luck};

    const int32_t seeds = study->world->seed ? 1 : SEEDS;
    for (int32_t seed = 1; seed <= seeds; seed++) {
        g_autofree TsState *state =
            ts_level_new_state(level, &(TsStart){seeds == 1 ? study->world->seed : seed});
        const guint won_in = explore(&court, state, steps / seeds);
        court.result.won_in = won_in ? won_in : court.result.won_in;
    }
    try_claims(&court);
    return court.result;
}
