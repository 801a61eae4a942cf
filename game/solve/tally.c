#include "game/solve/tally.h"

enum { COUNT_BITS = 12, MOST_COUNT = (1 << COUNT_BITS) - 1 };

static uint64_t *slot_of(const TsTally *tally, uint64_t hash)
{
    size_t at = (size_t)(hash >> COUNT_BITS) & (tally->capacity - 1);
    while (tally->slots[at] && (tally->slots[at] ^ hash) >> COUNT_BITS)
        at = (at + 1) & (tally->capacity - 1);
    return &tally->slots[at];
}

static void grow(TsTally *tally)
{
    g_autofree uint64_t *old = tally->slots;
    const size_t old_capacity = tally->capacity;
    tally->capacity = MAX(512, 4 * old_capacity);
    tally->slots = g_new0(uint64_t, tally->capacity);
    for (size_t i = 0; i < old_capacity; i++) {
        if (old[i])
            *slot_of(tally, old[i]) = old[i];
    }
}

uint32_t ts_tally_add(TsTally *tally, uint64_t hash)
{
    if (2 * tally->used >= tally->capacity)
        grow(tally);
    uint64_t *slot = slot_of(tally, hash);
    const uint32_t count = *slot & MOST_COUNT;
    tally->used += count == 0;
    *slot = (hash & ~(uint64_t)MOST_COUNT) | MIN(count + 1, MOST_COUNT);
    return count;
}

void ts_tally_clear(TsTally *tally)
{
    g_free(tally->slots);
    *tally = (TsTally){0};
}
