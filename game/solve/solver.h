/* Says whether a level can be beaten. A verdict is never wrong: "beatable" comes with a replay that
 * has won in the real step, and "impossible" from an argument that covers every run. The solver
 * only reads the level, so it may run on any thread. A solution owns all that it points to and
 * does not refer to the level. */
#pragma once

#include "game/map/geometry.h"

#include <gio/gio.h>

typedef struct TsLevel TsLevel;
typedef struct TsReplay TsReplay;

/* Work is counted in units of about one game step, so a verdict is the same on every machine. */
#define TS_SOLVE_DEFAULT_BUDGET G_GUINT64_CONSTANT(40000000)

typedef enum {
    TS_VERDICT_UNDECIDED,
    TS_VERDICT_BEATABLE,
    TS_VERDICT_IMPOSSIBLE,
    TS_VERDICT_ENDLESS, /* the map has no goal; only its shade is worked out */
} TsVerdict;

/* A sentence for the designer, and the place that it is about. */
typedef struct {
    char *text;        /* plain text with no full stop; names the cell, and the map if another */
    gboolean placed;   /* FALSE when it is about no place; the rest is then zero */
    guint room;        /* 0 is the level's own map; the others are those its warps reach */
    char *path;        /* that map's file; NULL for room 0 */
    TsCell cell;       /* as the editor numbers it */
    guint32 object_id; /* 0 for a painted tile or a bare cell */
    TsReplay *run;     /* of a trap: a run that falls into it */
} TsRemark;

typedef struct TsShade TsShade;

typedef struct {
    TsVerdict verdict;
    TsRemark reason;      /* always has a text: the cause, the winning time, or where it gave up */
    TsReplay *witness;    /* the winning run; only when beatable */
    GArray *out_of_reach; /* of TsRemark: pickups that no run can take */
    GArray *traps;        /* of TsRemark: moves after which a beatable level cannot be won */
    TsShade *shade;       /* NULL when the level is too large to survey */
    guint64 work;         /* how much of the budget was spent */
} TsSolution;

typedef struct {
    guint64 budget;      /* 0 for the default */
    gboolean skip_traps; /* for callers that want only the verdict */
} TsSolveOptions;

/* `options` and `cancellable` may be NULL. Returns NULL only when cancelled, which it looks for
 * all along. A level whose seed is 0 is solved with seed 1. */
TsSolution *ts_solve(const TsLevel *level, const TsSolveOptions *options,
                     GCancellable *cancellable);
TsSolution *ts_solution_ref(const TsSolution *solution);
void ts_solution_unref(TsSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsSolution, ts_solution_unref)

/* "beatable", "impossible", "undecided" or "endless"; not translated. */
const char *ts_verdict_name(TsVerdict verdict);

/* Where the hero can go: no run puts the centre of his body in a cell that is not shaded. */
gboolean ts_shade_contains(const TsShade *shade, guint room, TsCell cell);
/* The shaded cells of a room, as a new array of TsRect that do not overlap. */
GArray *ts_shade_rects(const TsShade *shade, guint room);
