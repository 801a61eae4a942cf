/* How far a run has come, in the coarse terms of regions and items. It errs in the hero's favour:
 * power never runs out, he wins every fight that he has the means for, and he is never made to
 * spend a key. So if no progress that follows from one is a win, no run is. */
#pragma once

#include "game/solve/regions.h"

/* One flat block with no padding, of TsLogic.size bytes. Free it with g_free(). */
typedef struct {
    int32_t region;
    int32_t goal_left;
    int32_t keys[TS_KEY_COLORS];
    int16_t armed, mighty, won, unused;
    uint64_t bits[]; /* for each thing whether it is done, then whether a plan does without it */
} TsProgress;

/* It borrows the regions and the budget. */
typedef struct {
    const TsWorld *world;
    const TsRegions *regions;
    TsBudget *budget;
    size_t size, words;
    bool *matters;           /* for each thing: whether it can bear on winning */
    int32_t *regions_barred; /* for each thing: of how many regions it is a bar */
    GArray *penned;          /* the things that matter and can be let out by a door or a gate */

    /* The outcome of the last spreading. */
    GArray *ahead, *within; /* regions that he can get to, and those he can also come back from */
    uint32_t *ahead_at, *within_at, now;
} TsLogic;

TsLogic *ts_logic_new(const TsRegions *regions, TsBudget *budget);
void ts_logic_free(TsLogic *logic);

/* Set its `region` before using it. */
TsProgress *ts_progress_new(const TsLogic *logic, const TsState *state);
TsProgress *ts_progress_copy(const TsLogic *logic, const TsProgress *progress);

static inline bool ts_progress_is_done(const TsProgress *progress, int32_t thing)
{
    return progress->bits[thing >> 6] >> (thing & 63) & 1;
}

static inline bool ts_progress_shuns(const TsLogic *logic, const TsProgress *progress,
                                     int32_t thing)
{
    return progress->bits[logic->words + (thing >> 6)] >> (thing & 63) & 1;
}

static inline void ts_progress_shun(const TsLogic *logic, TsProgress *progress, int32_t thing)
{
    progress->bits[logic->words + (thing >> 6)] |= (uint64_t)1 << (thing & 63);
}

/* Whether one of a region's bars is out of the way. */
bool ts_progress_passes(const TsLogic *logic, const TsProgress *progress, int32_t bar);
/* Whether a door or gate of the thing's pen is open, so that it could be met anywhere. */
bool ts_progress_has_let_out(const TsLogic *logic, const TsProgress *progress, int32_t thing);
/* Whether he could take, open or beat the thing in that way, were he there. */
bool ts_progress_can_take(const TsLogic *logic, const TsProgress *progress, int32_t index,
                          TsWay way);
void ts_progress_take(const TsLogic *logic, TsProgress *progress, int32_t index);

typedef enum {
    TS_SPREAD_SAFELY, /* takes what costs nothing: no door, and nothing with no way back */
    TS_SPREAD_FREELY, /* takes all, as if keys lasted and he could be everywhere at once */
} TsSpread;

/* Finds `ahead` and `within` for things as they are. */
void ts_progress_look(TsLogic *logic, const TsProgress *progress);
/* Takes things until there are no more, and leaves `ahead` and `within` for the result. */
void ts_progress_spread(TsLogic *logic, TsProgress *progress, TsSpread spread);

static inline bool ts_logic_is_ahead(const TsLogic *logic, int32_t region)
{
    return logic->ahead_at[region] == logic->now;
}

static inline bool ts_logic_is_within(const TsLogic *logic, int32_t region)
{
    return logic->within_at[region] == logic->now;
}
