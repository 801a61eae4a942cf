/* An over-estimate of where each thing can ever be, whatever the hero does and, unless the level
 * fixes it, whatever the seed. Things that move alike share a haunt. */
#pragma once

#include "game/solve/survey.h"

typedef struct {
    int32_t room;
    TsRange boxes;  /* between them they cover every box that the thing can have */
    int32_t penned; /* the first so many do, while all of `bars` are shut */
    TsRange bars;   /* doors and gates */
    int32_t margin; /* by which each box is to be grown */
    bool fixed;     /* there is one box, and it is the thing's own */
} TsHaunt;

typedef struct {
    const TsWorld *world;
    GArray *haunts;    /* of TsHaunt */
    GArray *boxes;     /* of TsArea */
    GArray *bars;      /* of int32_t */
    int32_t *of_thing; /* an index into `haunts` */
    int32_t *droppers; /* for each thing, the one that drops it, or TS_NONE */
} TsHaunts;

TsHaunts *ts_haunts_new(const TsWorld *world, const TsState *beginning, TsBudget *budget);
void ts_haunts_free(TsHaunts *haunts);

static inline const TsHaunt *ts_haunt_of(const TsHaunts *haunts, int32_t thing)
{
    return &g_array_index(haunts->haunts, TsHaunt, haunts->of_thing[thing]);
}

static inline TsArea ts_haunt_box(const TsHaunts *haunts, const TsHaunt *haunt, int32_t index)
{
    return ts_area_grown(g_array_index(haunts->boxes, TsArea, haunt->boxes.first + index),
                         haunt->margin);
}

TsArea ts_haunt_bounds(const TsHaunts *haunts, const TsHaunt *haunt);
/* Whether the hero can meet the two in the same places and ways. */
bool ts_haunts_are_alike(const TsHaunts *haunts, int32_t a, int32_t b);
/* Whether it comes back when taken, or is dropped by one that does. */
bool ts_haunts_is_endless(const TsHaunts *haunts, int32_t thing);
bool ts_world_has(const TsWorld *world, TsClass kind);
