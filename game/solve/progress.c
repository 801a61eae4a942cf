#include "game/solve/progress.h"

enum { ENDLESS_KEYS = 1 << 28 };

static bool scores(const TsWorld *world, const TsThing *thing)
{
    return world->goal == TS_GOAL_SCORE && thing->amount > 0 &&
           (thing->kind == TS_CLASS_COIN || thing->kind == TS_CLASS_CRITTER);
}

static bool matters_itself(const TsWorld *world, const TsThing *thing)
{
    static const bool always[TS_CLASS_COUNT] = {
        [TS_CLASS_SWORD] = true, [TS_CLASS_POWER] = true,  [TS_CLASS_KEY] = true,
        [TS_CLASS_DOOR] = true,  [TS_CLASS_SWITCH] = true, [TS_CLASS_CHECKPOINT] = true,
        [TS_CLASS_EXIT] = true,
    };
    return always[thing->kind] || thing->flags & TS_THING_COUNTED || scores(world, thing);
}

static void find_what_matters(TsLogic *logic)
{
    const TsHaunts *haunts = logic->regions->haunts;
    const TsLinks *bars = &logic->regions->bars;
    for (int32_t i = 0; i < bars->starts[bars->count]; i++) {
        logic->matters[bars->targets[i]] = true;
        logic->regions_barred[bars->targets[i]]++;
    }
    for (int32_t thing = 0; thing < logic->world->thing_count; thing++) {
        if (!matters_itself(logic->world, &logic->world->things[thing]))
            continue;
        for (int32_t needed = thing; needed != TS_NONE; needed = haunts->droppers[needed])
            logic->matters[needed] = true;
    }
    for (int32_t thing = 0; thing < logic->world->thing_count; thing++) {
        if (logic->matters[thing] && ts_haunt_of(haunts, thing)->bars.count)
            g_array_append_val(logic->penned, thing);
    }
}

TsLogic *ts_logic_new(const TsRegions *regions, TsBudget *budget)
{
    const TsWorld *world = regions->survey->world;
    const size_t words = (size_t)world->thing_count / 64 + 1;
    TsLogic *logic = g_new(TsLogic, 1);
    *logic = (TsLogic){
        .world = world,
        .regions = regions,
        .budget = budget,
        .size = sizeof(TsProgress) + 2 * words * sizeof(uint64_t),
        .words = words,
        .matters = g_new0(bool, world->thing_count + 1),
        .regions_barred = g_new0(int32_t, world->thing_count + 1),
        .penned = ts_index_list_new(),
        .ahead = ts_index_list_new(),
        .within = ts_index_list_new(),
        .ahead_at = g_new0(uint32_t, regions->count),
        .within_at = g_new0(uint32_t, regions->count),
    };
    find_what_matters(logic);
    return logic;
}

void ts_logic_free(TsLogic *logic)
{
    g_free(logic->matters);
    g_free(logic->regions_barred);
    g_array_unref(logic->penned);
    g_array_unref(logic->ahead);
    g_array_unref(logic->within);
    g_free(logic->ahead_at);
    g_free(logic->within_at);
    g_free(logic);
}

static void set_done(TsProgress *progress, int32_t thing)
{
    progress->bits[thing >> 6] |= (uint64_t)1 << (thing & 63);
}

/* What a respawning thing drops may be lying about whether or not that thing is done. */
static int32_t needed_dropper(const TsLogic *logic, int32_t thing)
{
    const int32_t dropper = logic->regions->haunts->droppers[thing];
    return dropper == TS_NONE || logic->world->things[dropper].flags & TS_THING_RESPAWNS ? TS_NONE
                                                                                         : dropper;
}

static bool is_done_in(const TsLogic *logic, const TsState *state, int32_t index)
{
    const TsThing *thing = &logic->world->things[index];
    if (thing->kind == TS_CLASS_CHECKPOINT)
        return state->checkpoint == index;
    if (ts_haunts_is_endless(logic->regions->haunts, index))
        return thing->flags & TS_THING_COUNTED && !ts_state_actors(state)[thing->actor].counted;
    for (; index != TS_NONE; index = logic->regions->haunts->droppers[index]) {
        if (ts_thing_present(logic->world, state, index))
            return false;
    }
    return true;
}

TsProgress *ts_progress_new(const TsLogic *logic, const TsState *state)
{
    TsProgress *progress = g_malloc0(logic->size);
    progress->goal_left = logic->world->goal > TS_GOAL_EXIT ? state->goal_left : 0;
    progress->armed = state->sword;
    progress->mighty = state->power > 0;
    for (int color = 0; color < TS_KEY_COLORS; color++)
        progress->keys[color] = state->keys[color];
    for (int32_t thing = 0; thing < logic->world->thing_count; thing++) {
        if (logic->matters[thing] && is_done_in(logic, state, thing))
            set_done(progress, thing);
    }
    ts_budget_spend(logic->budget, 1 + logic->world->thing_count / 16);
    return progress;
}

TsProgress *ts_progress_copy(const TsLogic *logic, const TsProgress *progress)
{
    return g_memdup2(progress, logic->size);
}

bool ts_progress_passes(const TsLogic *logic, const TsProgress *progress, int32_t bar)
{
    const TsThing *thing = &logic->world->things[bar];
    if (thing->kind == TS_CLASS_GATE)
        return thing->link != TS_NONE && ts_progress_is_done(progress, thing->link);
    return ts_progress_is_done(progress, bar);
}

bool ts_progress_has_let_out(const TsLogic *logic, const TsProgress *progress, int32_t thing)
{
    const TsHaunts *haunts = logic->regions->haunts;
    const TsRange bars = ts_haunt_of(haunts, thing)->bars;
    for (int32_t i = bars.first; i < bars.first + bars.count; i++) {
        if (ts_progress_passes(logic, progress, ts_index_at(haunts->bars, i)))
            return true;
    }
    return false;
}

bool ts_progress_can_take(const TsLogic *logic, const TsProgress *progress, int32_t index,
                          TsWay way)
{
    if (!logic->matters[index] || ts_progress_is_done(progress, index) ||
        ts_progress_shuns(logic, progress, index))
        return false;
    const int32_t dropper = needed_dropper(logic, index);
    if (dropper != TS_NONE && !ts_progress_is_done(progress, dropper))
        return false;
    if (way != TS_BY_TOUCH)
        return way == TS_BY_STOMP || progress->armed;

    const TsThing *thing = &logic->world->things[index];
    if (thing->kind == TS_CLASS_ENEMY)
        return progress->mighty;
    if (thing->kind == TS_CLASS_DOOR)
        return progress->keys[thing->color] > 0;
    return thing->kind != TS_CLASS_EXIT || progress->goal_left == 0;
}

void ts_progress_take(const TsLogic *logic, TsProgress *progress, int32_t index)
{
    const TsThing *thing = &logic->world->things[index];
    set_done(progress, index);
    progress->armed |= thing->kind == TS_CLASS_SWORD;
    progress->mighty |= thing->kind == TS_CLASS_POWER;
    progress->won |= thing->kind == TS_CLASS_EXIT;
    if (thing->kind == TS_CLASS_KEY) {
        const int32_t keys = progress->keys[thing->color] + 1;
        progress->keys[thing->color] =
            ts_haunts_is_endless(logic->regions->haunts, index) ? ENDLESS_KEYS : keys;
    } else if (thing->kind == TS_CLASS_DOOR) {
        progress->keys[thing->color]--;
    }

    int32_t gain = !!(thing->flags & TS_THING_COUNTED);
    if (scores(logic->world, thing))
        gain = ts_haunts_is_endless(logic->regions->haunts, index) ? progress->goal_left
                                                                   : thing->amount;
    progress->goal_left = ts_max(progress->goal_left - gain, 0);
}

static bool can_enter(const TsLogic *logic, const TsProgress *progress, int32_t region)
{
    TS_EACH_LINK (bar, &logic->regions->bars, region) {
        if (!ts_progress_passes(logic, progress, *bar))
            return false;
    }
    return true;
}

static void visit(GArray *list, uint32_t *stamps, uint32_t now, int32_t region)
{
    stamps[region] = now;
    g_array_append_val(list, region);
}

static void find_ahead(TsLogic *logic, const TsProgress *progress)
{
    logic->now++;
    visit(g_array_set_size(logic->ahead, 0), logic->ahead_at, logic->now, progress->region);
    for (guint i = 0; i < logic->ahead->len; i++) {
        TS_EACH_LINK (next, &logic->regions->onward, ts_index_at(logic->ahead, i)) {
            if (!ts_logic_is_ahead(logic, *next) && can_enter(logic, progress, *next))
                visit(logic->ahead, logic->ahead_at, logic->now, *next);
        }
    }
    ts_budget_spend(logic->budget, 1 + logic->ahead->len / 2);
}

static void find_within(TsLogic *logic, const TsProgress *progress)
{
    visit(g_array_set_size(logic->within, 0), logic->within_at, logic->now, progress->region);
    for (guint i = 0; i < logic->within->len; i++) {
        TS_EACH_LINK (before, &logic->regions->back, ts_index_at(logic->within, i)) {
            if (ts_logic_is_ahead(logic, *before) && !ts_logic_is_within(logic, *before))
                visit(logic->within, logic->within_at, logic->now, *before);
        }
    }
}

void ts_progress_look(TsLogic *logic, const TsProgress *progress)
{
    find_ahead(logic, progress);
    find_within(logic, progress);
}

static bool try_take(const TsLogic *logic, TsProgress *progress, int32_t thing, TsWay way,
                     TsSpread spread)
{
    const TsThing *own = &logic->world->things[thing];
    const bool is_door = own->kind == TS_CLASS_DOOR;
    if ((is_door && spread == TS_SPREAD_SAFELY) ||
        !ts_progress_can_take(logic, progress, thing, way))
        return false;
    ts_progress_take(logic, progress, thing);
    progress->keys[own->color] += is_door;
    return true;
}

static bool take_all_in(TsLogic *logic, TsProgress *progress, const GArray *regions,
                        TsSpread spread)
{
    bool took = false;
    guint64 looked = logic->penned->len;
    for (guint i = 0; i < regions->len; i++) {
        TS_EACH_LINK (chance, &logic->regions->chances, ts_index_at(regions, i)) {
            took |= try_take(logic, progress, *chance / TS_WAYS, *chance % TS_WAYS, spread);
            looked++;
        }
    }
    for (guint i = 0; i < logic->penned->len; i++) {
        const int32_t index = ts_index_at(logic->penned, i);
        const TsThing *thing = &logic->world->things[index];
        if (ts_progress_is_done(progress, index) ||
            !ts_progress_has_let_out(logic, progress, index))
            continue;
        for (TsWay way = TS_BY_TOUCH; way < TS_WAYS; way++) {
            if (ts_has_way(logic->world, thing, way))
                took |= try_take(logic, progress, index, way, spread);
        }
    }
    ts_budget_spend(logic->budget, looked / 8);
    return took;
}

void ts_progress_spread(TsLogic *logic, TsProgress *progress, TsSpread spread)
{
    const bool safely = spread == TS_SPREAD_SAFELY;
    do {
        find_ahead(logic, progress);
        if (safely)
            find_within(logic, progress);
    } while (take_all_in(logic, progress, safely ? logic->within : logic->ahead, spread) &&
             !logic->budget->cancelled);

    const TsWorld *world = logic->world;
    progress->won |= world->goal > TS_GOAL_EXIT && !world->has_exit && progress->goal_left == 0;
    for (guint i = 0; safely && i < logic->within->len; i++)
        progress->region = ts_min(progress->region, ts_index_at(logic->within, i));
}
