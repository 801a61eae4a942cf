/* Everything about a level that never changes in play. game/level fills and owns it; the step only
 * reads it, so any number of threads may share one. Each map of the level is a room. */
#pragma once

#include "game/sim/rules.h"

enum { TS_NONE = -1 };

typedef enum {
    TS_CLASS_NONE,
    TS_CLASS_HERO,
    TS_CLASS_BLOCK,
    TS_CLASS_LEDGE,
    TS_CLASS_LADDER,
    TS_CLASS_HAZARD,
    TS_CLASS_BUSH,
    TS_CLASS_ENEMY,
    TS_CLASS_BOSS,
    TS_CLASS_COIN,
    TS_CLASS_CRITTER,
    TS_CLASS_HEART,
    TS_CLASS_SWORD,
    TS_CLASS_POWER,
    TS_CLASS_KEY,
    TS_CLASS_DOOR,
    TS_CLASS_SWITCH,
    TS_CLASS_GATE,
    TS_CLASS_WARP,
    TS_CLASS_SPAWNER,
    TS_CLASS_CHECKPOINT,
    TS_CLASS_SIGN,
    TS_CLASS_EXIT,
    TS_CLASS_COUNT,
} TsClass;

static inline bool ts_class_is_foe(TsClass kind)
{
    return kind == TS_CLASS_ENEMY || kind == TS_CLASS_BOSS;
}

typedef enum { TS_GOAL_NONE, TS_GOAL_EXIT, TS_GOAL_COLLECT, TS_GOAL_DEFEAT, TS_GOAL_SCORE } TsGoal;
typedef enum { TS_KEY_GOLD, TS_KEY_RED, TS_KEY_GREEN, TS_KEY_BLUE, TS_KEY_COLORS } TsKeyColor;
typedef enum { TS_MOVE_CHASE, TS_MOVE_VOLLEY, TS_MOVE_CHARGE, TS_MOVE_REST } TsBossMove;

typedef enum {
    TS_BEHAVIOR_STAND,
    TS_BEHAVIOR_PATROL,
    TS_BEHAVIOR_WANDER,
    TS_BEHAVIOR_CHASE,
    TS_BEHAVIOR_SHOOT,
} TsBehavior;

/* A run of items in one of the arrays below. */
typedef struct {
    int32_t first, count;
} TsRange;

/* A convex piece of terrain. */
typedef struct {
    TsArea bounds;
    TsVec corners[4];
    uint8_t corner_count; /* 0: all of `bounds`; 2: a thin wall; 4: a trapezoid */
    uint8_t kind;         /* a TsClass: block, ledge, ladder or hazard */
    int16_t damage;
    int32_t barrier; /* the door or gate that this is, solid while present; or TS_NONE */
} TsPiece;

/* A painted cell holds one of these two, or the index of a patch: shapes within the cell. */
enum { TS_GROUND_EMPTY, TS_GROUND_SOLID };
enum { TS_GROUND_SHIFT = 5, TS_GROUND_SIDE = 1 << TS_GROUND_SHIFT };

typedef struct {
    uint32_t solid[TS_GROUND_SIDE]; /* a row in each, a bit for each cell */
    uint16_t *patches; /* by rows, for the cells that are not solid; NULL if all are empty */
} TsGroundChunk;

/* Finds the items near a box: a grid of buckets, each a run of `items`. */
typedef struct {
    TsVec origin;
    int32_t shift, columns, rows;
    int32_t *starts; /* NULL when there are no items */
    int32_t *items;
} TsBuckets;

typedef struct {
    TsRules rules;
    TsArea bounds; /* solid all round, but open above in platform mode */

    TsArea chunk_bounds;          /* counted in chunks */
    const TsGroundChunk **chunks; /* by rows; NULL where all is empty */
    TsRange shapes;               /* terrain that is not painted, and doors and gates */
    TsBuckets shape_buckets;
    bool has_hazards; /* may be set when there are none */

    TsRange things;
    TsBuckets thing_buckets; /* things that are not actors */
    TsRange actors;          /* those that can be solid come first */
    int32_t solid_actors;
    TsRange shots;
} TsRoom;

typedef struct {
    int32_t room;
    TsVec corner; /* of the hero's body */
} TsSpot;

enum {
    TS_THING_COUNTED = 1 << 0,   /* the goal needs it taken or beaten */
    TS_THING_DROPPED = 1 << 1,   /* absent until the thing that drops it is gone */
    TS_THING_SCATTERED = 1 << 2, /* starts on a random free cell of its role's area */
    TS_THING_RESPAWNS = 1 << 3,  /* moves to another such cell instead of going */
    TS_THING_SOLID = 1 << 4,     /* an enemy that blocks the way */
    TS_THING_HIDDEN = 1 << 5,    /* not drawn */
};

/* Whatever can be touched, taken, cut, opened or beaten. One that stays where it is costs the
 * state one bit. One that can move or be moved is also an actor. */
typedef struct {
    TsArea box;   /* where it starts; of an enemy, its body */
    uint8_t kind; /* a TsClass; never the hero, a spawner, a block, a ledge or a ladder */
    uint8_t color;
    uint8_t flags;
    int32_t room;
    int32_t actor;  /* or TS_NONE */
    int32_t amount; /* a coin's or critter's value, a power's steps, the damage of what hurts */
    int32_t link;   /* a gate's switch; what a bush or an enemy drops; or TS_NONE */
    TsSpot to;      /* where a warp or a checkpoint puts the hero; room TS_NONE if broken */
} TsThing;

/* The fixed part of an actor. */
typedef struct {
    int32_t thing;
    TsVec size;
    uint8_t behavior;
    bool closed_path;
    int16_t life;
    uint16_t first_waypoint;
    int32_t speed, sight;
    TsRange path;    /* in `waypoints`, for the body's centre */
    TsRange pattern; /* in `moves` */
    TsRange shots;   /* the state's shots that are this actor's */
    TsArea area;     /* where it is scattered */
} TsRole;

typedef struct {
    bool sword;
    int32_t hearts; /* 0 stands for all */
    int32_t score;
    int32_t keys[TS_KEY_COLORS];
} TsItems;

typedef struct {
    TsGoal goal;
    int32_t goal_score;
    int32_t goal_count; /* how many things are TS_THING_COUNTED */
    bool has_exit;
    int32_t time_limit; /* in steps; 0 for none */
    int32_t seed;       /* play.seed: with 0, the caller picks one */
    int32_t life;

    TsVec hero_size;
    TsSpot start;
    bool starts_armed;

    TsRoom *rooms;
    TsThing *things;
    TsRole *roles;
    TsPiece *shapes;
    TsRange *patches; /* runs of `patch_shapes`, measured from the cell's corner */
    TsPiece *patch_shapes;
    TsVec *waypoints;
    uint8_t *moves;
    int32_t room_count, thing_count, actor_count, shot_count;
} TsWorld;

static inline uint16_t ts_room_ground(const TsRoom *room, int32_t x, int32_t y)
{
    const TsArea *bounds = &room->chunk_bounds;
    const int32_t column = x >> TS_GROUND_SHIFT, row = y >> TS_GROUND_SHIFT;
    if (column < bounds->left || column >= bounds->right || row < bounds->top ||
        row >= bounds->bottom)
        return TS_GROUND_EMPTY;
    const TsGroundChunk *chunk =
        room->chunks[(row - bounds->top) * (bounds->right - bounds->left) + column - bounds->left];
    const int32_t mask = TS_GROUND_SIDE - 1;
    if (!chunk)
        return TS_GROUND_EMPTY;
    if (chunk->solid[y & mask] >> (x & mask) & 1)
        return TS_GROUND_SOLID;
    return chunk->patches ? chunk->patches[(y & mask) * TS_GROUND_SIDE + (x & mask)]
                          : TS_GROUND_EMPTY;
}
