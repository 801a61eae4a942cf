/* Builds a level from a snapshot and solves it, on a worker thread. */
#pragma once

#include "game/level/level.h"
#include "game/solve/solver.h"

typedef struct {
    const TsMap *map;
    const char *path;  /* NULL while untitled */
    TsLevel *previous; /* lends what has not changed; or NULL */
    guint64 budget;
    gboolean wants_shade; /* survey it even if it has no goal */
} TsQuestion;

typedef struct {
    TsLevel *level;
    TsSolution *solution; /* NULL for a map with no goal, unless the shade was wanted */
    GArray *shade;        /* of TsRect, for the map itself; or NULL */
} TsSolverAnswer;

void ts_solver_answer_free(TsSolverAnswer *answer);

/* Keeps its own references to what the question names. */
void ts_solve_async(const TsQuestion *question, GCancellable *cancellable,
                    GAsyncReadyCallback callback, gpointer data);
/* Fails when cancelled, and for a map that cannot be played. */
TsSolverAnswer *ts_solve_finish(GAsyncResult *result, GError **error);
