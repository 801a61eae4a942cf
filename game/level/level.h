/* Turns a map, and every map that its warps reach, into the world that the game plays, and
 * remembers where each part came from. A level is immutable and counted, holds its maps, and can
 * be built and used on any thread. All that it hands out lives as long as it does. */
#pragma once

#include "game/level/ini.h"
#include "game/level/vocabulary.h"
#include "game/map/map.h"
#include "game/sim/state.h"

#define TS_LEVEL_ERROR (ts_level_error_quark())
GQuark ts_level_error_quark(void);
typedef enum { TS_LEVEL_ERROR_GRID, TS_LEVEL_ERROR_LIMIT } TsLevelError;

/* Which rule decided what a cell or an object plays as, in the order they are tried. */
typedef enum {
    TS_BY_NOTHING,
    TS_BY_PLAY_AS,
    TS_BY_INI,
    TS_BY_CLASS,
    TS_BY_COLLISION_SHAPES,
    TS_BY_SOLID_PROPERTY,
    TS_BY_LAYER_NAME,
    TS_BY_COUNT,
} TsPlaysBy;

typedef struct {
    TsClass kind;
    TsPlaysBy by;
} TsPlaysAs;

/* Where a thing, a shape or the hero came from. */
typedef struct {
    const TsLayer *layer;   /* NULL for a hero that the map lacks */
    const TsObject *object; /* NULL when painted */
    gint32 x, y;            /* its cell */
    guint32 gid;            /* with its flip bits; 0 if it has no tile, is dropped or is spawned */
    TsPlaysBy by;
    TsArea frame; /* its picture's place at the start; the picture moves as the body does */
} TsOrigin;

typedef struct {
    const char *rule;    /* bad-value, no-hero, several-heroes, start-in-wall, door-without-key,
                            gate-without-switch, broken-warp, no-exit, empty-goal or bad-ini */
    const char *message; /* names the object, and says what to do */
    gint32 room;
    const char *path;         /* the file at fault; NULL for an unsaved map */
    const TsElement *element; /* the property, object, layer or map; NULL in tilestep.ini */
    int line;                 /* in tilestep.ini only */
    const TsObject *object;   /* or NULL */
    bool has_cell;
    gint32 x, y;
} TsLevelProblem;

typedef struct TsLevel TsLevel;

typedef struct {
    /* The map's file, for warps that lead back to it. NULL: the one it was read from, if any. */
    const char *path;
    /* Lends what it derived from chunks that have not changed. */
    const TsLevel *previous;
    /* Gives a new reference to the map that a warp names, such as an unsaved one that is open.
     * When this is NULL, or returns NULL with no error, the file is read. */
    TsMap *(*open_map)(const char *path, gpointer data, GError **error);
    gpointer data;
} TsLevelOptions;

/* Fails only for a grid that cannot be played and past a limit. Every other fault becomes a
 * problem, and the level plays with the default. `options` may be NULL. */
TsLevel *ts_level_new(const TsMap *map, const TsLevelOptions *options, GError **error);
/* Reads the map first. */
TsLevel *ts_level_load(const char *path, GError **error);
TsLevel *ts_level_ref(TsLevel *level);
void ts_level_unref(TsLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsLevel, ts_level_unref)

const TsWorld *ts_level_world(const TsLevel *level);
/* A state at the start of a run; free it with g_free(). */
TsState *ts_level_new_state(const TsLevel *level, const TsStart *start);
/* The free place nearest to having the hero's centre at `point`. False if there is none nearby. */
bool ts_level_place_hero(const TsLevel *level, gint32 room, TsVec point, TsSpot *place);

/* Whether the first map has a play.goal, its own or from tilestep.ini. If not, `check` reports no
 * problem but bad-ini. */
bool ts_level_has_goal(const TsLevel *level);
/* If not, the start is in the largest free region, and the editor should offer the pointer. */
bool ts_level_has_hero(const TsLevel *level);
bool ts_level_has_walls(const TsLevel *level, gint32 room);
const TsLevelProblem *ts_level_problems(const TsLevel *level, guint *count);

/* Room 0 is the map that the level was made from. */
const TsMap *ts_level_map(const TsLevel *level, gint32 room);
/* The absolute path of its file; NULL for an unsaved map. */
const char *ts_level_path(const TsLevel *level, gint32 room);
const TsIni *ts_level_ini(const TsLevel *level);
/* The resolved paths of play.next and play.music, or NULL. */
const char *ts_level_next(const TsLevel *level);
const char *ts_level_music(const TsLevel *level, gint32 room);

const TsOrigin *ts_level_hero_origin(const TsLevel *level);
const TsOrigin *ts_level_thing_origin(const TsLevel *level, gint32 thing);
/* For an index into the world's `shapes`. */
const TsOrigin *ts_level_shape_origin(const TsLevel *level, gint32 shape);
const char *ts_level_sign_text(const TsLevel *level, gint32 thing);

/* For the overlay. A gid may carry flip bits. */
TsPlaysAs ts_level_tile_plays_as(const TsLevel *level, gint32 room, const TsLayer *layer,
                                 guint32 gid);
TsPlaysAs ts_level_object_plays_as(const TsLevel *level, gint32 room, const TsLayer *layer,
                                   const TsObject *object);
/* Such as "its layer's name", translated. */
const char *ts_plays_by_describe(TsPlaysBy by);

/* Whether what plays so is left out of the map's still picture: the hero, things and spawners. */
static inline bool ts_plays_as_sprite(TsPlaysAs plays)
{
    return plays.kind == TS_CLASS_HERO || plays.kind > TS_CLASS_HAZARD;
}

/* From the world's units to the map's picture. */
cairo_matrix_t ts_level_matrix(const TsLevel *level, gint32 room);
TsVec ts_level_point_from_picture(const TsLevel *level, gint32 room, TsPoint picture);
