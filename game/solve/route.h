/* Strings legs into a winning run. When a leg fails it goes back, a little at first and further
 * when that does not help, and tries again in another style. The caller owns the route. */
#pragma once

#include "game/solve/compass.h"

/* A state on the route at which one leg ended and the next began. */
typedef struct {
    TsState *state; /* its `steps` is how many of the inputs lead to it */
    guint legs;     /* how many came before it */
} TsWaypoint;

typedef struct {
    bool won;
    GArray *inputs;    /* of TsInput */
    GArray *waypoints; /* of TsWaypoint, from the beginning; a long route keeps only some */
    int32_t obstacle;  /* if it has not won, the thing that was hardest to get, or TS_NONE */
} TsRoute;

/* Goes on until it wins or the budget ends. At its first failure it calls `is_in_vain`, and
 * stops if that says so. */
TsRoute *ts_route_find(TsStudy *study, TsCompass *compass, bool (*is_in_vain)(TsStudy *, void *),
                       void *data);
void ts_route_free(TsRoute *route);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsRoute, ts_route_free)
