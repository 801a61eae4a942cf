/* A bound on every jump and fall that starts from one place and passes through a given chain of
 * zones. Sideways distance stands in for time, as nothing moves faster than its top speed: having
 * come far, the body must be past the top of its arc, and so must have dropped. */
#pragma once

#include "game/solve/space.h"

typedef struct {
    int32_t top;         /* the highest row to which it can rise */
    int32_t sag;         /* below this row it can only be falling */
    int32_t peak;        /* the highest row that it can have been on so far */
    int32_t left, right; /* at these columns and between them, it has covered `run` */
    int32_t run;         /* the distance since the latest moment at which it can begin to fall */
    bool falling;
} TsFlight;

typedef enum { TS_LAUNCH_JUMP, TS_LAUNCH_BOUNCE, TS_LAUNCH_WALK } TsLaunch;

/* All that leaves from `from`, as it is within `zone`. Walking off an edge is a kind of jump. */
TsFlight ts_flight_launch(const TsRules *rules, TsLaunch launch, TsArea from, TsArea zone);
TsFlight ts_flight_drop(const TsRules *rules, TsVec from);
/* Carries it over a side of one zone into the next. False if it cannot get there. */
bool ts_flight_cross(const TsRules *rules, TsFlight *flight, TsArea from, TsBoxSide side,
                     TsArea to);
/* The bounds of where it can be within `area`, a part of its zone. Empty if nowhere. */
TsArea ts_flight_within(const TsRules *rules, const TsFlight *flight, TsArea area);
/* Whether `a` can do all that `b` can, both being in one zone. */
bool ts_flight_covers(const TsFlight *a, const TsFlight *b);
/* Sorts flights so that one tends to come before those that it covers. */
int64_t ts_flight_rank(const TsFlight *flight);

/* The most steps in which a body that starts from rest drops no more than `depth`. */
int64_t ts_steps_to_drop(const TsRules *rules, int64_t depth);
