/* Seeded maps that mix the features which Tiled 1.8 also draws. */
#pragma once

#include "game/map/map.h"

typedef enum {
    TS_RANDOM_TILE_OBJECTS = 1 << 0,
    /* Turned and stretched tiles, whose edge pixels each renderer rounds in its own way. */
    TS_RANDOM_SLANTS = 1 << 1,
    TS_RANDOM_SHAPES = 1 << 2,
} TsRandomFeatures;

/* Writes map.tmx and its images in the scratch folder. The caller owns the map. */
TsMap *ts_random_map(GRand *rand, TsRandomFeatures features);
/* A gid of such a map, with flips. */
TsGid ts_random_gid(GRand *rand, TsRandomFeatures features, gboolean is_hexagonal);
