#include "game/sim/body.h"

#include <stdlib.h>

enum {
    NUDGE_PROBE = TS_BODY_SLACK / 2, /* close enough that no gap that fits is missed */
    RUN_STRIDE = TS_STEP_UP / 2,
    RUN_LIP = TS_CELL / 32,
};

static int32_t stop_at(TsArea box, TsArea obstacle, TsAxis axis, int32_t distance)
{
    const bool across = axis == TS_AXIS_X;
    const TsArea end = ts_area_moved(box, across ? distance : 0, across ? 0 : distance);
    if (!ts_area_overlaps(ts_area_union(box, end), obstacle) || ts_area_overlaps(box, obstacle))
        return distance;
    if (distance > 0)
        return across ? obstacle.left - box.right : obstacle.top - box.bottom;
    return across ? obstacle.right - box.left : obstacle.bottom - box.top;
}

static int32_t stop_at_bodies(const TsBody *body, TsAxis axis, int32_t distance)
{
    const TsTurn *turn = body->turn;
    if (body->kind == TS_BODY_SOLID) {
        /* An enemy that could rest on the hero could be carried where the solver rules it out. */
        const bool falls = ts_turn_is_platform(turn) && axis == TS_AXIS_Y && distance > 0;
        return falls ? distance : stop_at(body->box, ts_turn_hero(turn), axis, distance);
    }

    const TsRoom *room = turn->terrain.room;
    for (int32_t i = room->actors.first; i < room->actors.first + room->solid_actors; i++) {
        const TsRole *role = &turn->world->roles[i];
        const TsArea obstacle = ts_area_at(ts_turn_actor(turn, i)->corner, role->size);
        const int32_t shorter = stop_at(body->box, obstacle, axis, distance);
        if (shorter != distance && ts_turn_has(turn, role->thing))
            distance = shorter;
    }
    return distance;
}

TsSweep ts_body_sweep(TsBody *body, TsAxis axis, int32_t distance, bool ledges)
{
    if (distance == 0)
        return (TsSweep){0};
    TsSweep sweep = ts_terrain_sweep(&body->turn->terrain, body->box, axis, distance, ledges);
    if (body->kind != TS_BODY_PLAIN)
        sweep.distance = stop_at_bodies(body, axis, sweep.distance);
    body->box = axis == TS_AXIS_X ? ts_area_moved(body->box, sweep.distance, 0)
                                  : ts_area_moved(body->box, 0, sweep.distance);
    return sweep;
}

static bool goes(TsBody *body, TsAxis axis, int32_t distance)
{
    return ts_body_sweep(body, axis, distance, false).distance == distance;
}

bool ts_body_slide(TsBody *body, TsVec motion)
{
    const bool across = goes(body, TS_AXIS_X, motion.x);
    return goes(body, TS_AXIS_Y, motion.y) && across;
}

/* Makes the whole move, by either corner, or none of it. */
static bool try_move(TsBody *body, TsVec motion)
{
    TsBody trial = *body;
    if (!goes(&trial, TS_AXIS_X, motion.x) || !goes(&trial, TS_AXIS_Y, motion.y)) {
        trial = *body;
        if (!goes(&trial, TS_AXIS_Y, motion.y) || !goes(&trial, TS_AXIS_X, motion.x))
            return false;
    }
    *body = trial;
    return true;
}

/* Takes the part of the motion that lies along the nearest open direction. */
static bool follow_slant(TsBody *body, TsVec motion)
{
    /* For each angle, cosine times cosine and cosine times sine: a turn and a projection at once.
     * They are 14, 27, 45, 63 and 76 degrees, the slopes of 1 in 4, 1 in 2 and so on. */
    static const TsVec turns[] = {{3850, 970}, {3270, 1642}, {2044, 2050}, {812, 1640}, {236, 964}};
    for (size_t i = 0; i < sizeof turns / sizeof *turns; i++) {
        const TsVec mirrored = {turns[i].x, -turns[i].y};
        if (try_move(body, ts_vec_turned(motion, turns[i])) ||
            try_move(body, ts_vec_turned(motion, mirrored)))
            return true;
    }
    return false;
}

bool ts_body_nudge(TsBody *body, TsAxis axis, int32_t direction, int32_t pace)
{
    const TsAxis aside = ts_other_axis(axis);
    TsBody probes[2] = {*body, *body};
    for (int32_t offset = NUDGE_PROBE; offset <= TS_NUDGE_REACH; offset += NUDGE_PROBE) {
        for (int side = 0; side < 2; side++) {
            const int32_t sign = side ? 1 : -1;
            if (ts_body_sweep(&probes[side], aside, sign * NUDGE_PROBE, false).distance == 0)
                continue;
            TsBody ahead = probes[side];
            if (goes(&ahead, axis, direction * NUDGE_PROBE)) {
                ts_body_sweep(body, aside, sign * ts_min(pace, offset), false);
                return true;
            }
        }
    }
    return false;
}

bool ts_body_walk(TsBody *body, TsVec motion)
{
    TsBody start = *body;
    const TsSweep across = ts_body_sweep(body, TS_AXIS_X, motion.x, false);
    const TsSweep down = ts_body_sweep(body, TS_AXIS_Y, motion.y, false);
    const int32_t unspent = abs(motion.x - across.distance) + abs(motion.y - down.distance);
    if (unspent == 0)
        return true;

    if ((across.slanted || down.slanted) &&
        (try_move(&start, motion) || follow_slant(&start, motion))) {
        *body = start;
        return true;
    }
    if (motion.x && motion.y)
        return false;
    return ts_body_nudge(body, motion.x ? TS_AXIS_X : TS_AXIS_Y, ts_sign(motion.x + motion.y),
                         unspent);
}

bool ts_body_is_supported(const TsBody *body)
{
    TsBody probe = *body;
    return ts_body_sweep(&probe, TS_AXIS_Y, 1, true).distance == 0;
}

/* Up, across and down again, which follows slopes either way. If no ground is near, it ends at the
 * height where it began. */
static bool stride(TsBody *body, int32_t distance)
{
    const int32_t reach = ts_min(TS_STEP_UP, 2 * abs(distance) + RUN_LIP);
    TsBody high = *body;
    const int32_t lift = -ts_body_sweep(&high, TS_AXIS_Y, -reach, false).distance;
    const TsSweep across = ts_body_sweep(&high, TS_AXIS_X, distance, false);
    ts_body_sweep(&high, TS_AXIS_Y, lift, true);

    int32_t gone = across.distance;
    if (gone == distance) {
        *body = high;
    } else {
        /* A low ceiling may let it pass unlifted; a slant that stops it even lifted is a wall. */
        const int32_t flat = ts_body_sweep(body, TS_AXIS_X, distance, false).distance;
        if (abs(gone) > abs(flat) && !across.slanted)
            *body = high;
        else
            gone = flat;
    }

    TsBody low = *body;
    if (ts_body_sweep(&low, TS_AXIS_Y, reach + 1, true).distance <= reach)
        *body = low;
    return gone == distance;
}

bool ts_body_run(TsBody *body, int32_t distance)
{
    while (distance != 0) {
        const int32_t part = ts_clamp(distance, -RUN_STRIDE, RUN_STRIDE);
        if (!stride(body, part))
            return false;
        distance -= part;
        if (distance != 0 && !ts_body_is_supported(body))
            return goes(body, TS_AXIS_X, distance);
    }
    return true;
}
