/* Chooses the tiles that show the terrain colours wanted at some corners and edges, and changes
 * the cells round those as far as a set's transitions need. */
#pragma once

#include "editor/document/terrain.h"

typedef struct TsTerrainFit TsTerrainFit;

/* `cells` and `random` must outlive it. */
TsTerrainFit *ts_terrain_fit_new(const TsTerrainSet *set, guint32 first_gid, const TsGrid *grid,
                                 TsCells *cells, GRand *random);
void ts_terrain_fit_free(TsTerrainFit *fit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTerrainFit, ts_terrain_fit_free)

/* A place is a corner or edge, numbered as in a TsWangId. The cells that share it get it too. */
void ts_terrain_fit_want(TsTerrainFit *fit, TsCell cell, guint place, guint color);
/* Only cells in `mask` change, unless that is NULL. */
void ts_terrain_fit_apply(TsTerrainFit *fit, const TsCells *mask);
