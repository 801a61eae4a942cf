#include "game/draw/play/shot.h"
#include "game/sim/terrain.h"

#include <math.h>

#define DIMMED 0xff808080U

/* Under and over everything that is sorted. */
static const double FLOOR = -G_MAXDOUBLE, AIR = G_MAXDOUBLE;

enum {
    /* A move of more than this in one step is a jump to another place, not a glide. */
    LONGEST_GLIDE = 2 * TS_CELL,
    /* How far a picture may stick out of its body and still be found. */
    OVERHANG = 6 * TS_CELL,
};

static const struct {
    gboolean flat;    /* it is stood on, so it hides nobody */
    gboolean repeats; /* with no tile, it is repeated over its object */
} MANNERS[TS_CLASS_COUNT] = {
    [TS_CLASS_HAZARD] = {TRUE, TRUE}, [TS_CLASS_BUSH] = {FALSE, TRUE},
    [TS_CLASS_DOOR] = {FALSE, TRUE},  [TS_CLASS_GATE] = {FALSE, TRUE},
    [TS_CLASS_SWITCH] = {TRUE},       [TS_CLASS_WARP] = {TRUE, TRUE},
    [TS_CLASS_EXIT] = {TRUE},         [TS_CLASS_SIGN] = {TRUE},
    [TS_CLASS_CHECKPOINT] = {TRUE},
};

static TsVec glide(const TsMoment *moment, TsVec from, TsVec to)
{
    const TsVec move = ts_vec_between(from, to);
    if (moment->before->room != moment->now->room || ABS(move.x) > LONGEST_GLIDE ||
        ABS(move.y) > LONGEST_GLIDE)
        return to;
    return (TsVec){from.x + (gint32)lround(move.x * moment->blend),
                   from.y + (gint32)lround(move.y * moment->blend)};
}

/* A body on a slope rests on one corner, so its picture is let down until its middle stands. */
static TsVec settled_corner(const TsStageShot *shot, TsArea body)
{
    const TsTerrain terrain = {shot->world, &shot->world->rooms[shot->projection.room],
                               shot->moment->now};
    if (!shot->platform ||
        ts_terrain_sweep(&terrain, body, TS_AXIS_Y, TS_CELL / 64, true).distance == TS_CELL / 64)
        return ts_area_corner(body);
    const gint32 middle = ts_area_centre(body).x, deepest = (body.right - body.left) * 5 / 8;
    const TsArea spine = {middle, body.top, middle + 1, body.bottom};
    const gint32 gap = ts_terrain_sweep(&terrain, spine, TS_AXIS_Y, deepest, true).distance;
    return (TsVec){body.left, body.top + (gap < deepest ? gap : 0)};
}

static TsArea glide_area(const TsStageShot *shot, TsArea from, TsArea to)
{
    return ts_area_at(glide(shot->moment, settled_corner(shot, from), settled_corner(shot, to)),
                      ts_area_size(to));
}

static TsArea hero_body(const TsStageShot *shot)
{
    const TsMoment *moment = shot->moment;
    return glide_area(shot, ts_hero_box(shot->world, moment->before),
                      ts_hero_box(shot->world, moment->now));
}

/* In platform mode nothing is behind anything, and the order of adding decides. */
static double depth_of(const TsStageShot *shot, TsArea body)
{
    if (shot->platform)
        return 0;
    const TsBox box = ts_project_area(&shot->projection, body);
    return shot->projection.isometric ? ts_box_centre(box).y : box.bottom - shot->cell * 3 / 8;
}

/* A picture of a size in cells, upright on a body. */
static TsBox stand_on(const TsStageShot *shot, TsArea body, TsPoint cells)
{
    const TsBox box = ts_project_area(&shot->projection, body);
    const TsPoint centre = ts_box_centre(box), size = {cells.x * shot->cell, cells.y * shot->cell};
    double bottom = fmax(box.bottom, fmin(centre.y + size.y / 2, box.bottom + shot->cell / 8));
    if (shot->projection.isometric)
        bottom = centre.y + shot->cell / 4;
    else if (shot->platform)
        bottom = box.bottom;
    return (TsBox){centre.x - size.x / 2, bottom - size.y, centre.x + size.x / 2, bottom};
}

static const TsTile *origin_tile(const TsMap *map, const TsOrigin *origin)
{
    if (!origin->gid)
        return NULL;
    return origin->object ? origin->object->tile : ts_map_tile(map, origin->gid);
}

static TsPoint hero_cells(const TsStageShot *shot)
{
    const TsOrigin *origin = ts_level_hero_origin(shot->projection.level);
    const TsMap *home = ts_level_map(shot->projection.level, 0);
    const TsTile *tile = origin_tile(home, origin);
    const double cell = home->grid.tile_height;
    if (tile && origin->object)
        return (TsPoint){origin->object->width / cell, origin->object->height / cell};
    if (tile)
        return (TsPoint){tile->source.width / cell, tile->source.height / cell};
    const double side = (double)(shot->world->hero_size.y + TS_BODY_SLACK) / TS_CELL;
    return (TsPoint){side, side};
}

TsBox ts_shot_hero_box(const TsStageShot *shot)
{
    return stand_on(shot, hero_body(shot), hero_cells(shot));
}

/* The frame of an animation that plays once while the blade shows. */
static const TsTile *frame_of_swing(const TsTile *tile, int step)
{
    return tile ? ts_tile_frame_at(tile,
                                   (guint64)(step - 1) * ts_tile_duration_ms(tile) / TS_BLADE_STEPS)
                : NULL;
}

static void add_blade(TsStageShot *shot, TsFacing facing, double depth)
{
    static const TsPoint ways[] = {[TS_FACING_DOWN] = {0, 1},
                                   [TS_FACING_UP] = {0, -1},
                                   [TS_FACING_LEFT] = {-1, 0},
                                   [TS_FACING_RIGHT] = {1, 0}};
    const TsState *state = shot->moment->now;
    TsArea reach;
    const TsTile *look =
        ts_sprite_look(ts_sprites_find(shot->hero_sprites, "blade"), TS_POSE_STAND, facing);
    if (!look || !ts_hero_blade(shot->world, state, &reach))
        return;
    const TsBox hero = shot->hero;
    TsPoint centre = ts_box_centre(hero);
    centre.x += ways[facing].x * (hero.right - hero.left + shot->cell) / 2;
    centre.y += ways[facing].y * (hero.bottom - hero.top + shot->cell) / 2;
    ts_shot_add(shot, (TsStageFigure){.tile = frame_of_swing(look, state->hero.swing),
                                      .box = ts_shot_box_at(shot, look, centre),
                                      .tint = TS_COLOR_WHITE,
                                      .depth = facing == TS_FACING_UP ? depth : AIR});
}

static void add_hero(TsStageShot *shot)
{
    const TsState *state = shot->moment->now;
    const TsLook look = ts_hero_look(shot->world, state);
    if (state->outcome == TS_LOST)
        return;
    const TsLevel *level = shot->projection.level;
    const TsTile *placed = origin_tile(ts_level_map(level, 0), ts_level_hero_origin(level));
    const TsSprite *sprite = placed ? ts_sprites_of_tile(shot->hero_sprites, placed)
                                    : ts_sprites_find(shot->hero_sprites, "hero");
    const TsTile *tile = sprite ? ts_sprite_look(sprite, look.pose, look.facing) : placed;
    if (!tile)
        return;

    TsStageFigure figure = {
        .box = shot->hero, .tint = TS_COLOR_WHITE, .depth = depth_of(shot, hero_body(shot))};
    const gboolean hangs_still =
        look.pose == TS_POSE_CLIMB && shot->moment->before->hero.corner.y == state->hero.corner.y;
    figure.tile = look.pose == TS_POSE_ATTACK
                      ? frame_of_swing(tile, state->hero.swing)
                      : ts_tile_frame_at(tile, hangs_still ? 0 : shot->time_ms);
    if (!ts_sprite_has_facings(sprite) && look.facing == TS_FACING_LEFT)
        figure.flips = TS_GID_FLIP_X;
    figure.flashes = look.flashing && state->hero.safe > TS_SAFE_STEPS - TS_FLASH_STEPS;
    if (look.flashing && !figure.flashes && state->hero.safe / 4 % 2)
        figure.tint = ts_color_faded(figure.tint, 0.4);
    add_blade(shot, look.facing, figure.depth);
    ts_shot_add(shot, figure);
}

static gboolean fights(const TsThing *thing)
{
    return thing->kind == TS_CLASS_ENEMY || thing->kind == TS_CLASS_BOSS;
}

static const TsSprite *sprite_of_class(const TsStageShot *shot, const TsThing *thing)
{
    const char *variant = NULL;
    if (thing->kind == TS_CLASS_KEY || thing->kind == TS_CLASS_DOOR)
        variant = ts_trait(TS_TRAIT_COLOR)->choices[thing->color];
    else if (thing->kind == TS_CLASS_ENEMY)
        variant = ts_trait(TS_TRAIT_BEHAVIOR)->choices[shot->world->roles[thing->actor].behavior];
    char name[32];
    g_snprintf(name, sizeof name, "%s%s%s", ts_class_info(thing->kind)->name, variant ? "-" : "",
               variant ? variant : "");
    return ts_sprites_find(shot->sprites, name);
}

static const TsSprite *sprite_of_thing(const TsStageShot *shot, const TsThing *thing,
                                       const TsTile *placed)
{
    const TsSprite *own = ts_sprites_of_tile(shot->sprites, placed);
    /* A key or door must show the colour that it has, whichever tile it was placed as. */
    const gboolean coloured =
        own && ((thing->kind == TS_CLASS_KEY && g_str_has_prefix(own->name, "key-")) ||
                (thing->kind == TS_CLASS_DOOR && g_str_has_prefix(own->name, "door-")));
    return placed && !coloured ? own : sprite_of_class(shot, thing);
}

/* Where a thing that was placed as a tile is drawn: as in the editor, moved as its body has. */
static TsStageFigure placed_figure(const TsStageShot *shot, const TsThing *thing,
                                   const TsOrigin *origin, TsArea body)
{
    TsStageFigure figure =
        origin->object
            ? ts_shot_object_figure(shot, origin->layer, origin->object)
            : ts_shot_cell_figure(shot, origin->layer, (TsCell){origin->x, origin->y}, origin->gid);
    const TsPoint from = ts_project(&shot->projection, ts_area_corner(thing->box));
    const TsPoint to = ts_project(&shot->projection, ts_area_corner(body));
    figure.box = ts_box_moved(figure.box, (TsPoint){to.x - from.x, to.y - from.y});
    return figure;
}

static TsStageFigure bare_figure(const TsStageShot *shot, const TsThing *thing,
                                 const TsOrigin *origin, TsArea body)
{
    TsStageFigure figure = {.tint = TS_COLOR_WHITE};
    const TsVec frame = ts_area_size(origin->frame);
    const double side = fights(thing) ? (double)MAX(frame.x, frame.y) / TS_CELL : 1;
    figure.repeats = MANNERS[thing->kind].repeats && !shot->projection.isometric;
    figure.box = figure.repeats ? ts_project_area(&shot->projection, body)
                                : stand_on(shot, body, (TsPoint){side, side});
    return figure;
}

static void add_thing(gint32 index, void *data)
{
    TsStageShot *shot = data;
    const TsMoment *moment = shot->moment;
    const TsThing *thing = &shot->world->things[index];
    const TsLook look = ts_thing_look(shot->world, moment->now, index);
    if (!look.visible)
        return;
    const TsOrigin *origin = ts_level_thing_origin(shot->projection.level, index);
    const TsTile *placed = origin_tile(shot->projection.map, origin);
    const TsSprite *sprite = sprite_of_thing(shot, thing, placed);
    /* A spawner that was placed as a tile of what it spawns lends them its look. */
    const TsTile *model = !placed && origin->object ? origin->object->tile : NULL;
    if (model && ts_class_from_name(model->class_name) == thing->kind &&
        ts_sprites_of_tile(shot->sprites, model))
        sprite = sprite_of_thing(shot, thing, model);
    const gboolean posed = ts_sprite_has_pose(sprite, look.pose);
    const gboolean opened = look.pose == TS_POSE_OPEN && thing->kind != TS_CLASS_EXIT;
    const TsTile *tile = sprite ? ts_sprite_look(sprite, look.pose, look.facing) : placed;
    if (!tile || (opened && !posed))
        return;

    const TsArea body =
        fights(thing) ? glide_area(shot, ts_thing_box(shot->world, moment->before, index), look.box)
                      : look.box;
    TsStageFigure figure =
        placed ? placed_figure(shot, thing, origin, body) : bare_figure(shot, thing, origin, body);
    figure.tile = ts_tile_frame_at(tile, shot->time_ms);
    figure.flashes = look.flashing;
    figure.depth = opened || MANNERS[thing->kind].flat ? FLOOR : depth_of(shot, body);
    if (ts_sprite_has_facings(sprite))
        figure.flips &= ~TS_GID_FLIP_X;
    if (!posed && (look.pose == TS_POSE_ON || look.pose == TS_POSE_FLEE))
        figure.tint = DIMMED;
    if (thing->kind == TS_CLASS_BOSS &&
        ts_box_touches(figure.box, ts_painter_visible(shot->painter)))
        shot->boss = index;
    ts_shot_add(shot, figure);
}

static void add_projectiles(TsStageShot *shot)
{
    const TsWorld *world = shot->world;
    const TsShot *before = ts_state_shots(world, shot->moment->before);
    const TsShot *now = ts_state_shots(world, shot->moment->now);
    const TsSprite *plain = ts_sprites_find(shot->sprites, "shot");
    const TsSprite *heavy = ts_sprites_find(shot->sprites, "boss-shot");
    const TsRange actors = world->rooms[shot->projection.room].actors;
    for (const TsRole *role = world->roles + actors.first;
         role < world->roles + actors.first + actors.count; role++) {
        for (gint32 i = role->shots.first; i < role->shots.first + role->shots.count; i++) {
            if (!now[i].steps_left)
                continue;
            const gboolean boss = world->things[role->thing].kind == TS_CLASS_BOSS;
            const TsTile *tile =
                ts_sprite_look(boss ? heavy : plain, TS_POSE_STAND, TS_FACING_DOWN);
            if (!tile)
                continue;
            const TsVec at = before[i].steps_left
                                 ? glide(shot->moment, before[i].centre, now[i].centre)
                                 : now[i].centre;
            ts_shot_add(shot, (TsStageFigure){.tile = ts_tile_frame_at(tile, shot->time_ms),
                                              .box = ts_shot_box_at(
                                                  shot, tile, ts_project(&shot->projection, at)),
                                              .tint = TS_COLOR_WHITE,
                                              .depth = AIR});
        }
    }
}

void ts_shot_add_cast(TsStageShot *shot)
{
    const TsArea view = ts_unproject_box(&shot->projection, ts_painter_visible(shot->painter));
    ts_things_visit(shot->world, shot->moment->now, shot->projection.room,
                    ts_area_grown(view, OVERHANG), add_thing, shot);
    add_hero(shot);
    add_projectiles(shot);
}
