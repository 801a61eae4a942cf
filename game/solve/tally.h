/* Counts how often each of a number of 64-bit hashes has come up. A zeroed tally is empty. */
#pragma once

#include <glib.h>
#include <stdint.h>

typedef struct {
    uint64_t *slots; /* the hash above, and the count in the lowest bits */
    size_t used, capacity;
} TsTally;

/* Returns how often it had come up before, up to a few thousand. */
uint32_t ts_tally_add(TsTally *tally, uint64_t hash);
void ts_tally_clear(TsTally *tally);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsTally, ts_tally_clear)

static inline uint64_t ts_hash_mix(uint64_t hash, int64_t value)
{
    hash = (hash ^ (uint64_t)value) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 31;
}
