/* What the parts of a stage share while they draw one frame. Private to this folder. */
#pragma once

#include "game/draw/play/projection.h"
#include "game/draw/play/sprites.h"
#include "game/draw/play/stage.h"

/* The kit's cell, against which a sprite with no object is sized. */
enum { TS_KIT_CELL = 16 };

/* One picture among those that are sorted by depth. */
typedef struct {
    const TsTile *tile;
    const TsObject *object; /* set only when it is turned; `box` is then its bounds */
    TsBox box;
    TsGid flips;
    TsColor tint;
    gboolean flashes, repeats;
    double depth;
} TsStageFigure;

typedef struct {
    TsPainter *painter;
    const TsMoment *moment;
    const TsWorld *world;
    TsProjection projection;
    const TsSprites *sprites;      /* the room's */
    const TsSprites *hero_sprites; /* the first room's, where the hero comes from */
    int width, height;
    gboolean platform;
    double cell; /* the side of a one-cell sprite, in the picture */
    guint64 time_ms;
    TsBox hero;      /* the hero's picture */
    GArray *figures; /* of TsStageFigure */
    gint32 boss;     /* one that is in view, or TS_NONE */
} TsStageShot;

/* figures.c */
/* The picture of a sprite at its own size, centred on a point. */
TsBox ts_shot_box_at(const TsStageShot *shot, const TsTile *tile, TsPoint centre);
void ts_shot_add(TsStageShot *shot, TsStageFigure figure);
/* The figure of a tile as the map has it. */
TsStageFigure ts_shot_cell_figure(const TsStageShot *shot, const TsLayer *layer, TsCell cell,
                                  TsGid gid);
TsStageFigure ts_shot_object_figure(const TsStageShot *shot, const TsLayer *layer,
                                    const TsObject *object);
void ts_shot_paint_figure(const TsStageShot *shot, const TsStageFigure *figure);
void ts_shot_paint_figures(TsStageShot *shot);

/* cast.c */
TsBox ts_shot_hero_box(const TsStageShot *shot);
/* Adds the hero, the things and the projectiles. */
void ts_shot_add_cast(TsStageShot *shot);

/* scenery.c */
/* Paints what lies under the sprites, and adds as figures the tall things that can hide them. */
void ts_shot_paint_ground(TsStageShot *shot);
void ts_shot_paint_overhead(TsStageShot *shot);

/* hud.c */
void ts_shot_paint_hud(const TsStageShot *shot);
