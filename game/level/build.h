/* A level's insides, and the work of building one: what the files of game/level share, and nobody
 * else uses. */
#pragma once

#include "game/level/level.h"
#include "game/sim/terrain.h"

enum { TS_MOST_THINGS = 1 << 22, TS_MOST_PIECES = 1 << 22, TS_MOST_ROOMS = 1024 };

/* Gids beyond this are judged each time that they are met. */
enum { TS_LONGEST_GID_TABLE = 1 << 18 };

/* A tile layer with anything on it that plays. */
typedef struct {
    const TsLayer *layer;
    GBytes *codes; /* a byte for each gid of the room's table, and one for all beyond */
} TsGroundLayer;

/* What the level knows of a room, beside what the game does. */
typedef struct {
    TsMap *map;
    const char *path, *music;
    cairo_matrix_t to_picture, to_world;
    TsPlaysAs *layer_verdicts; /* by the layer's index */
    TsPlaysAs *tile_verdicts;  /* by gid, for the first `gid_count` */
    guint32 gid_count;
    GArray *ground_layers;
    GPtrArray *chunks; /* owns the ground's chunks */
    GHashTable *inert; /* objects and tiles whose properties mean something else */
    TsOrigin hero;     /* with no layer if there is none */
    bool has_walls;
    GHashTable *by_id, *by_name; /* to the TsOrigin of objects; made when first wanted */
} TsRoomSource;

struct TsLevel {
    TsWorld world;
    TsIni *ini;
    bool has_goal;
    const char *next;
    TsOrigin hero;
    TsState *untouched; /* every door and gate is shut in it */
    GPtrArray *sources;
    GArray *rooms, *things, *roles, *shapes, *patches, *patch_shapes, *waypoints;
    GByteArray *moves;
    GArray *thing_origins, *shape_origins, *problems;
    GHashTable *texts; /* by thing */
    GStringChunk *strings;
};

/* The map, an object or a painted cell: whatever has properties. */
typedef struct {
    gint32 room;
    TsOrigin origin; /* with no layer for the map */
    const TsTile *tile;
} TsCandidate;

typedef struct {
    bool given;
    double number;
    const char *text;
    const char *folder;        /* that a file is relative to */
    const TsElement *property; /* NULL unless a map gave it */
} TsSetting;

/* The value of every trait for one subject. */
typedef struct {
    TsClass kind;
    bool flawed;
    TsSetting settings[TS_TRAITS];
} TsRecipe;

/* A warp, until all maps are loaded. */
typedef struct {
    gint32 thing;
    TsCandidate subject;
    TsSetting target, map, entry, to_x, to_y;
} TsWarp;

typedef struct {
    gint32 thing;
    TsCandidate subject;
    TsSetting lever;
} TsGate;

typedef struct {
    TsLevel *level;
    TsLevelOptions options;
    TsRecipe defaults, play; /* `play` is the first map's */
    GError *error;           /* once set, nothing more is added */
    GHashTable *reported;    /* properties that a problem has named */
    GHashTable *opened;      /* from a path to its room plus one */
    GHashTable *unreadable;  /* from a path to why it is no room */
    GArray *warps, *gates;
    GHashTable *switches; /* from an object to its thing plus one */
    GHashTable *paths;    /* from an object to its TsRange of waypoints */
    bool armed;

    /* The room being built. */
    gint32 room_index;
    TsRoom room;
    TsRoomSource *source;
    TsArea content; /* round all that plays */
    bool has_content;
} TsBuild;

static inline TsRoomSource *ts_level_source(const TsLevel *level, gint32 room)
{
    return level->sources->pdata[room];
}

static inline TsThing *ts_build_thing(const TsBuild *build, gint32 index)
{
    return &g_array_index(build->level->things, TsThing, index);
}

static inline int32_t ts_recipe_int(const TsRecipe *recipe, TsTraitId id)
{
    return (int32_t)recipe->settings[id].number;
}

static inline int ts_compare_ints(gconstpointer a, gconstpointer b)
{
    return ts_sign(*(const int32_t *)a - *(const int32_t *)b);
}

/* plays-as.c */
void ts_source_judge(TsRoomSource *source, const TsIni *ini);
TsPlaysAs ts_source_tile_plays_as(const TsRoomSource *source, const TsIni *ini,
                                  const TsLayer *layer, TsGid gid);
TsPlaysAs ts_source_object_plays_as(const TsRoomSource *source, const TsIni *ini,
                                    const TsLayer *layer, const TsObject *object);
bool ts_object_is_named_like_hero(const TsObject *object);
/* Steps through a tile's collision shapes, sensors aside. */
const TsElement *ts_tile_next_shape(const TsTile *tile, guint *index);

/* recipe.c */
void ts_recipe_set_defaults(TsRecipe *recipe);
void ts_recipe_read(TsBuild *build, const TsCandidate *subject, TsClass kind, TsRecipe *recipe);
/* For what the subject drops, which takes only a few traits from it. */
void ts_recipe_read_drop(TsBuild *build, const TsCandidate *subject, TsClass kind,
                         TsRecipe *recipe);
/* Whether, on a map that is no level, it is better left as scenery. */
bool ts_recipe_is_inert(const TsBuild *build, const TsRecipe *recipe);
/* A number of cells, or of cells a second for `per` 60, in units. */
int32_t ts_recipe_units(const TsRecipe *recipe, TsTraitId id, int per);
int32_t ts_recipe_steps(const TsRecipe *recipe, TsTraitId id);
/* The level owns the string. NULL when no file is given. */
const char *ts_setting_path(TsBuild *build, const TsSetting *setting);

/* problems.c */
void ts_build_report(TsBuild *build, const char *rule, const TsCandidate *subject,
                     const TsElement *property, const char *format, ...) G_GNUC_PRINTF(5, 6);
/* Fails the build: the level has more than `limit` of `what`. */
void ts_build_refuse(TsBuild *build, int limit, const char *what);
void ts_build_load_ini(TsBuild *build, const char *folder);
/* These two report a play.as that names no class. */
void ts_build_audit_object(TsBuild *build, const TsLayer *layer, const TsObject *object);
void ts_build_audit_layers_and_tiles(TsBuild *build);
void ts_build_audit(TsBuild *build);

/* outline.c */
void ts_source_measure(TsRoomSource *source);
TsVec ts_source_point(const TsRoomSource *source, TsPoint picture);
TsOrigin ts_origin_of_object(const TsRoomSource *source, const TsLayer *layer,
                             const TsObject *object);
TsOrigin ts_origin_of_cell(const TsRoomSource *source, const TsLayer *layer, TsCell cell,
                           TsGid gid);
bool ts_object_is_point(const TsObject *object);
/* A new array of TsVec. */
GArray *ts_origin_outline(const TsRoomSource *source, const TsOrigin *origin);
/* Appends the TsPiece that terrain is made of, each a copy of `model` but for its shape. */
void ts_candidate_pieces(const TsRoomSource *source, const TsCandidate *subject, TsPiece model,
                         GArray *pieces);

/* pieces.c */
void ts_pieces_of_outline(const GArray *outline, bool closed, TsPiece model, GArray *pieces);

/* ground.c, objects.c */
void ts_build_ground(TsBuild *build, TsRect cells);
void ts_ground_chunk_unref(gpointer chunk);
void ts_build_objects(TsBuild *build);

/* things.c */
/* Adds whatever the subject plays as. Its origin has its rule. */
void ts_build_add(TsBuild *build, const TsCandidate *subject, const TsRecipe *recipe);
TsPiece ts_build_model_piece(TsBuild *build, const TsRecipe *recipe);
void ts_build_finish_actors(TsBuild *build);
/* A body for a frame: a quarter cell smaller, in its middle or, under gravity, on its floor. */
TsArea ts_body_in_frame(TsArea frame, TsVec size, TsMode mode);
TsVec ts_body_size(TsVec frame_size);

/* links.c */
void ts_build_path(TsBuild *build, const TsCandidate *subject, const TsSetting *setting,
                   TsVec start, TsRole *role);
void ts_build_link_gates(TsBuild *build);
/* Loads the maps that warps lead to, as further rooms. */
void ts_build_follow_warps(TsBuild *build);
void ts_build_link_warps(TsBuild *build);

/* room.c. Fails if this map cannot be a room; a limit on the whole level fails the build. */
bool ts_build_room(TsBuild *build, const TsMap *map, const char *path, GError **error);

void ts_source_free(gpointer data);
void ts_room_clear(gpointer data);

/* index.c */
void ts_build_index_room(TsBuild *build);

/* regions.c */
/* The middle of the first room's largest free region. */
TsVec ts_level_roomiest_cell(const TsLevel *level);
/* What scatters and has no area of its own gets the box round the region that it is in. */
void ts_level_assign_areas(TsLevel *level, gint32 index);

/* spots.c */
/* The free place nearest to standing in a frame. With none near: false, and the frame's own. */
bool ts_level_spot_in(const TsLevel *level, gint32 room, TsArea frame, TsSpot *spot);
/* Lifts an enemy that moves out of what it overlaps, which it would otherwise pass through. */
void ts_level_settle_foe(TsLevel *level, gint32 index);
void ts_build_place_hero(TsBuild *build);
