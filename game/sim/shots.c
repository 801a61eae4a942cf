/* Projectiles. Each flies straight until a wall, the blade, the hero or the end of its range. It is
 * wider than its step, so it passes through nothing. */
#include "game/sim/behavior.h"

#include <string.h>

static TsArea box_of(const TsShot *shot)
{
    return ts_area_around(shot->centre, (TsVec){TS_SHOT_SIZE, TS_SHOT_SIZE});
}

void ts_shots_fire(const TsFoe *foe, TsVec direction)
{
    if (!direction.x && !direction.y)
        direction.x = 1;
    const TsVec velocity = ts_vec_with_length(direction, TS_SHOT_SPEED);
    const TsRange slots = foe->role->shots;
    for (int32_t i = slots.first; i < slots.first + slots.count; i++) {
        TsShot *shot = ts_turn_shot(foe->turn, i);
        if (shot->steps_left)
            continue;
        *shot = (TsShot){
            .centre = ts_area_centre(ts_foe_box(foe)),
            .vx = (int16_t)velocity.x,
            .vy = (int16_t)velocity.y,
            .steps_left = TS_SHOT_RANGE / TS_SHOT_SPEED,
            .damage = (int16_t)foe->turn->world->things[foe->role->thing].amount,
        };
        ts_turn_emit(foe->turn, TS_EVENT_SHOOT, foe->role->thing);
        return;
    }
}

void ts_shots_fly(TsTurn *turn)
{
    const TsRange slots = turn->terrain.room->shots;
    const TsArea core = ts_turn_hero_core(turn);
    TsShot strongest = {0};
    for (int32_t i = slots.first; i < slots.first + slots.count; i++) {
        TsShot *shot = ts_turn_shot(turn, i);
        if (!shot->steps_left)
            continue;
        const TsShot before = *shot;
        shot->centre = (TsVec){shot->centre.x + shot->vx, shot->centre.y + shot->vy};
        const bool stopped = !ts_terrain_is_free(&turn->terrain, box_of(shot));
        const bool hit = !stopped && ts_area_overlaps(box_of(shot), core);
        if (hit && shot->damage > strongest.damage)
            strongest = before;
        if (stopped || hit || --shot->steps_left == 0)
            *shot = (TsShot){0};
    }
    ts_hurt_hero(turn, strongest.damage, strongest.centre);
}

void ts_shots_parry(TsTurn *turn, TsArea blade)
{
    const TsRange slots = turn->terrain.room->shots;
    for (int32_t i = slots.first; i < slots.first + slots.count; i++) {
        TsShot *shot = ts_turn_shot(turn, i);
        if (shot->steps_left && ts_area_overlaps(box_of(shot), blade)) {
            *shot = (TsShot){0};
            ts_turn_emit(turn, TS_EVENT_CLANG, TS_NONE);
        }
    }
}

void ts_shots_clear(TsTurn *turn)
{
    const TsRange slots = turn->terrain.room->shots;
    memset(ts_turn_shot(turn, slots.first), 0, (size_t)slots.count * sizeof(TsShot));
}
