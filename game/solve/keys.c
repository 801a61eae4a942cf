#include "game/solve/keys.h"

#include "game/solve/heap.h"

/* With fewer shut doors of a colour it is quicker to try them. */
enum { FEWEST_DOORS = 4 };

typedef struct {
    const TsLogic *logic;
    const TsProgress *progress, *best;
    int color;
    bool *reached; /* by thing */
} Count;

static bool is_new(const Count *count, int32_t index, TsClass kind)
{
    const TsThing *thing = &count->logic->world->things[index];
    return thing->kind == kind && thing->color == count->color &&
           ts_progress_is_done(count->best, index) && !ts_progress_is_done(count->progress, index);
}

/* -1 if he can never enter. A door that spans several regions might be counted twice, so it is not
 * counted at all. */
static int32_t doors_of(const Count *count, int32_t region)
{
    int32_t doors = 0;
    TS_EACH_LINK (bar, &count->logic->regions->bars, region) {
        if (!ts_progress_passes(count->logic, count->best, *bar))
            return -1;
        doors += is_new(count, *bar, TS_CLASS_DOOR) && count->logic->regions_barred[*bar] == 1;
    }
    return doors;
}

/* Goes outwards for as long as the keys that he has passed could pay for the doors. */
static void spend_keys(const Count *count)
{
    const TsLogic *logic = count->logic;
    int64_t keys = count->progress->keys[count->color];
    for (guint i = 0; i < logic->penned->len; i++) {
        count->reached[ts_index_at(logic->penned, i)] = true;
        keys += is_new(count, ts_index_at(logic->penned, i), TS_CLASS_KEY);
    }
    g_autofree bool *seen = g_new0(bool, logic->regions->count);
    g_auto(TsHeap) heap = {0};
    TsHeapEntry entry = {0, count->progress->region};
    seen[entry.item] = true;
    do {
        TS_EACH_LINK (chance, &logic->regions->chances, entry.item) {
            const int32_t thing = *chance / TS_WAYS;
            keys += !count->reached[thing] && is_new(count, thing, TS_CLASS_KEY);
            count->reached[thing] = true;
        }
        TS_EACH_LINK (next, &logic->regions->onward, entry.item) {
            const int32_t doors = seen[*next] ? -1 : doors_of(count, *next);
            seen[*next] = true;
            if (doors >= 0)
                ts_heap_push(&heap, entry.key + doors, *next);
        }
        ts_budget_spend(logic->budget, 1);
    } while (ts_heap_pop(&heap, &entry) && entry.key <= keys);
}

static bool gets_all_that_is_needed(const Count *count)
{
    const TsWorld *world = count->logic->world;
    bool exits = !world->has_exit;
    for (int32_t thing = 0; thing < world->thing_count; thing++) {
        if (count->reached[thing])
            exits |= world->things[thing].kind == TS_CLASS_EXIT;
        else if (world->things[thing].flags & TS_THING_COUNTED &&
                 !ts_progress_is_done(count->progress, thing))
            return false;
    }
    return exits;
}

static bool is_worth_counting(const Count *count)
{
    int32_t doors = 0;
    for (int32_t thing = 0; thing < count->logic->world->thing_count; thing++)
        doors += is_new(count, thing, TS_CLASS_DOOR);
    /* A key that respawns makes `best` far richer than that. */
    return doors >= FEWEST_DOORS &&
           count->best->keys[count->color] <= count->logic->world->thing_count;
}

bool ts_keys_may_suffice(const TsLogic *logic, const TsProgress *progress, const TsProgress *best)
{
    for (int color = 0; color < TS_KEY_COLORS; color++) {
        Count count = {logic, progress, best, color};
        if (best->keys[color] == 0 || !is_worth_counting(&count))
            continue;
        g_autofree bool *reached = g_new0(bool, logic->world->thing_count);
        count.reached = reached;
        ts_budget_spend(logic->budget, logic->world->thing_count / 16);
        spend_keys(&count);
        if (!gets_all_that_is_needed(&count))
            return false;
    }
    return true;
}
