#include "game/solve/flight.h"

#include <math.h>

/* A step moves sideways and then vertically, so one may be a step ahead of the other. */
enum { SLACK_STEPS = 1, FAR = 1 << 29 };

int64_t ts_steps_to_drop(const TsRules *rules, int64_t depth)
{
    const int64_t gaining = rules->fall_speed / rules->gravity + 1;
    const int64_t gained = rules->gravity * gaining * (gaining - 1) / 2;
    if (depth >= gained)
        return gaining + (depth - gained) / rules->fall_speed;
    const int64_t square = 1 + 8 * depth / rules->gravity;
    return (1 + (int64_t)sqrt((double)square)) / 2;
}

static int32_t head_start(const TsRules *rules, int64_t steps)
{
    return -(int32_t)MIN((steps + SLACK_STEPS) * rules->speed, FAR);
}

static int32_t distance_to(const TsFlight *flight, int32_t column)
{
    return ts_max(0, ts_max(flight->left - column, column - flight->right));
}

TsFlight ts_flight_launch(const TsRules *rules, TsLaunch launch, TsArea from, TsArea zone)
{
    const int64_t grace = launch == TS_LAUNCH_JUMP ? TS_GRACE_STEPS : 0;
    const int64_t sag = MIN(grace * rules->fall_speed, grace * (grace + 1) / 2 * rules->gravity);
    const int64_t rising = (rules->jump_speed + rules->gravity - 1) / rules->gravity;
    /* A bounce is a jump without its first step. */
    const int32_t lift = launch == TS_LAUNCH_BOUNCE
                             ? ts_max(rules->jump_height + rules->jump_trim - rules->jump_speed, 0)
                             : ts_max(rules->jump_height, TS_STEP_UP);
    return (TsFlight){
        .top = from.top - lift,
        .sag = from.bottom - 1 + (int32_t)sag,
        .peak = ts_max(zone.top, from.top - lift),
        .left = from.left,
        .right = from.right - 1,
        .run = head_start(rules, grace + ts_max((int32_t)rising, 1)),
    };
}

TsFlight ts_flight_drop(const TsRules *rules, TsVec from)
{
    return (TsFlight){from.y, from.y, from.y, from.x, from.x, head_start(rules, 0), true};
}

TsArea ts_flight_within(const TsRules *rules, const TsFlight *flight, TsArea area)
{
    const int64_t depth = (int64_t)area.bottom - 1 - flight->peak;
    const int64_t run =
        depth < 0 ? -1 : ts_steps_to_drop(rules, depth) * rules->speed - flight->run;
    if (run < 0)
        return (TsArea){0};
    const int32_t reach = (int32_t)MIN(run, FAR);
    return ts_area_shared(
        area, (TsArea){flight->left - reach, flight->peak, flight->right + 1 + reach, area.bottom});
}

/* Moves the flight's span to the part of the columns `left` to `right` that it reaches first. */
static void advance(TsFlight *flight, int32_t left, int32_t right)
{
    const int32_t new_left = ts_clamp(flight->left, left, right);
    flight->run += distance_to(flight, new_left);
    flight->right = ts_clamp(flight->right, left, right);
    flight->left = new_left;
}

bool ts_flight_cross(const TsRules *rules, TsFlight *flight, TsArea from, TsBoxSide side, TsArea to)
{
    static const TsVec towards[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    const TsArea gate = ts_area_shared(ts_area_moved(from, towards[side].x, towards[side].y), to);
    advance(flight, gate.left, gate.right - 1);
    if (flight->run > 0 || gate.top > flight->sag)
        flight->falling = true;
    if (side == TS_SIDE_ABOVE) {
        if (flight->falling)
            return false;
        flight->sag = gate.top;
    }
    if (!flight->falling)
        flight->peak = ts_min(flight->peak, ts_max(to.top, flight->top));
    return !ts_area_is_empty(ts_flight_within(rules, flight, gate));
}

bool ts_flight_covers(const TsFlight *a, const TsFlight *b)
{
    const int32_t detour = ts_max(distance_to(a, b->left), distance_to(a, b->right));
    return a->peak <= b->peak && a->run + detour <= b->run &&
           (b->falling || (!a->falling && a->top <= b->top && a->sag >= b->sag));
}

int64_t ts_flight_rank(const TsFlight *flight)
{
    const int64_t height = flight->falling ? (int64_t)flight->peak + INT32_MAX : flight->top;
    return height * ((int64_t)1 << 30) + flight->run;
}
