/* A tileset's terrains: its Wang sets, and the terrain types of older files read as one more set.
 * Sets keep their tileset alive, and are immutable and counted. */
#pragma once

#include "game/map/map.h"

/* A byte for the colour (from 1) of each edge and corner, clockwise from the top edge, which is the
 * lowest byte. 0 is no colour. */
typedef guint64 TsWangId;

enum { TS_WANG_PLACES = 8, TS_WANG_MAX_COLORS = 254 };

typedef enum { TS_TERRAIN_CORNER, TS_TERRAIN_EDGE, TS_TERRAIN_MIXED } TsTerrainKind;

typedef struct {
    const char *name;
    TsColor color;
    const TsTile *tile; /* one that shows it, or NULL */
    double probability;
    const TsElement *element;
} TsTerrainColor;

typedef struct {
    const TsTile *tile;
    TsGid flags;
    TsWangId id;
    double weight;
} TsTerrainTile;

typedef struct {
    const TsTileset *tileset;
    const TsElement *element; /* the <wangset> or <terraintypes> */
    const char *name;
    TsTerrainKind kind;
    guint color_count, tile_count;
    const TsTerrainColor *colors; /* colour n is colors[n - 1] */
    const TsTerrainTile *tiles;   /* with the flips and turns that the tileset allows */
} TsTerrainSet;

/* A new array that holds a reference to each of the tileset's sets. */
GPtrArray *ts_terrain_sets(const TsTileset *tileset);
TsTerrainSet *ts_terrain_set_ref(const TsTerrainSet *set);
void ts_terrain_set_unref(TsTerrainSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTerrainSet, ts_terrain_set_unref)

/* The colours of a tile as it lies under those flags; 0 if it is not in the set. */
TsWangId ts_terrain_id_of(const TsTerrainSet *set, guint32 tile_id, TsGid flags);

const char *ts_terrain_kind_name(TsTerrainKind kind);
/* What a set's nth colour looks like unless it says. */
TsColor ts_terrain_usual_color(guint number);
gboolean ts_terrain_uses_place(const TsTerrainSet *set, guint place);

/* The colours that a tile is marked with in a <wangtile>, or in the old way in its <tile>. */
TsWangId ts_wang_id_read(const TsElement *element);
/* The cell across an edge or corner. */
TsCell ts_wang_neighbour(const TsGrid *grid, TsCell cell, guint index);

static inline guint ts_wang_color(TsWangId id, guint index)
{
    return (guint)(id >> (index * 8)) & 0xff;
}

static inline TsWangId ts_wang_with(TsWangId id, guint index, guint color)
{
    return (id & ~((TsWangId)0xff << (index * 8))) | (TsWangId)color << (index * 8);
}
