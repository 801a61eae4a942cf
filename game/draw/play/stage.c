#include "game/draw/play/follow.h"
#include "game/draw/play/shot.h"
#include "game/draw/play/solids.h"
#include "game/draw/play/text.h"

#include <math.h>

#define BACKDROP 0xff181425U
#define PAPER 0xff3a4466U /* under a map that has no background colour */

enum { MOST_EFFECTS = 64, FADE_STEPS = 14, SHAKE_STEPS = 10, SHORTEST_EFFECT_MS = 150 };

static const char *const EFFECT_SPRITES[TS_EVENT_KINDS] = {
    [TS_EVENT_HIT] = "hit",
    [TS_EVENT_CLANG] = "hit",
    [TS_EVENT_STOMP] = "hit",
    [TS_EVENT_HURT] = "hit",
    [TS_EVENT_DEATH] = "puff",
    [TS_EVENT_DEFEAT] = "puff",
    [TS_EVENT_BOSS_DEFEAT] = "puff",
    [TS_EVENT_DOOR] = "puff",
    [TS_EVENT_CUT] = "leaves",
    [TS_EVENT_COIN] = "sparkle",
    [TS_EVENT_CRITTER] = "sparkle",
    [TS_EVENT_HEART] = "sparkle",
    [TS_EVENT_SWORD] = "sparkle",
    [TS_EVENT_POWER] = "sparkle",
    [TS_EVENT_KEY] = "sparkle",
    [TS_EVENT_SWITCH] = "sparkle",
    [TS_EVENT_CHECKPOINT] = "sparkle",
    [TS_EVENT_WIN] = "sparkle",
};

typedef struct {
    const char *sprite; /* NULL for a free slot */
    gint32 room;
    TsVec at;
    double began;
} Effect;

struct TsStage {
    TsLevel *level;
    TsPainter *painter;
    TsSprites **sprites; /* for each room, made on first use */
    GArray *figures;
    TsFollow follow;
    Effect effects[MOST_EFFECTS];
    guint next_effect;
    double fades_until, shakes_until;
};

TsStage *ts_stage_new(const TsLevel *level)
{
    TsStage *stage = g_new0(TsStage, 1);
    stage->level = ts_level_ref((TsLevel *)level);
    stage->painter = ts_painter_new();
    stage->sprites = g_new0(TsSprites *, ts_level_world(level)->room_count);
    stage->figures = g_array_new(FALSE, FALSE, sizeof(TsStageFigure));
    return stage;
}

void ts_stage_free(TsStage *stage)
{
    for (gint32 room = 0; room < ts_level_world(stage->level)->room_count; room++)
        g_clear_pointer(&stage->sprites[room], ts_sprites_free);
    g_free(stage->sprites);
    g_array_unref(stage->figures);
    ts_painter_free(stage->painter);
    ts_level_unref(stage->level);
    g_free(stage);
}

static void start_effect(TsStage *stage, const TsEvent *event, TsVec offset, double began)
{
    const TsVec at = {event->at.x + offset.x, event->at.y + offset.y};
    stage->effects[stage->next_effect++ % MOST_EFFECTS] =
        (Effect){EFFECT_SPRITES[event->kind], event->room, at, began};
}

void ts_stage_observe(TsStage *stage, const TsState *state, const TsEvents *events)
{
    static const TsVec burst[] = {{-3, -2}, {3, 1}, {-1, 3}, {2, -3}, {-3, 2}, {1, -1}, {3, 3}};
    const double now = state->steps - 1.0;
    for (const TsEvent *event = events->list; event < events->list + events->count; event++) {
        if (EFFECT_SPRITES[event->kind])
            start_effect(stage, event, (TsVec){0}, now);
        for (guint i = 0; event->kind == TS_EVENT_BOSS_DEFEAT && i < G_N_ELEMENTS(burst); i++)
            start_effect(stage, event, (TsVec){burst[i].x * TS_CELL / 4, burst[i].y * TS_CELL / 4},
                         now + 3 * i);
    }
    if (ts_events_have(events, TS_EVENT_WARP) || ts_events_have(events, TS_EVENT_RESPAWN))
        stage->fades_until = now + FADE_STEPS;
    if (ts_events_have(events, TS_EVENT_HURT) || ts_events_have(events, TS_EVENT_BOSS_DEFEAT))
        stage->shakes_until = now + SHAKE_STEPS;
}

void ts_stage_cut(TsStage *stage)
{
    memset(stage->effects, 0, sizeof stage->effects);
    stage->fades_until = stage->shakes_until = 0;
}

static const TsSprites *sprites_of(TsStage *stage, gint32 room)
{
    if (!stage->sprites[room])
        stage->sprites[room] = ts_sprites_new(ts_level_map(stage->level, room));
    return stage->sprites[room];
}

static guint64 to_ms(double steps)
{
    return (guint64)(fmax(steps, 0) * 1000 / TS_STEPS_PER_SECOND);
}

static void paint_effects(const TsStage *stage, const TsStageShot *shot)
{
    for (const Effect *effect = stage->effects; effect < stage->effects + MOST_EFFECTS; effect++) {
        const double age = shot->moment->time - effect->began;
        if (!effect->sprite || effect->room != shot->projection.room || age < 0)
            continue;
        const TsTile *tile = ts_sprite_look(ts_sprites_find(shot->sprites, effect->sprite),
                                            TS_POSE_STAND, TS_FACING_DOWN);
        if (!tile ||
            to_ms(age) >= (tile->frame_count ? ts_tile_duration_ms(tile) : SHORTEST_EFFECT_MS))
            continue;
        ts_paint_tile(shot->painter, ts_tile_frame_at(tile, to_ms(age)), 0,
                      ts_shot_box_at(shot, tile, ts_project(&shot->projection, effect->at)),
                      TS_COLOR_WHITE);
    }
}

static TsCamera aim(TsStage *stage, const TsStageShot *shot, TsBox room)
{
    const TsMoment *moment = shot->moment;
    const TsFollowView view = {
        .width = shot->width,
        .height = shot->height,
        .density = moment->density,
        .room = room,
        .hero = ts_box_centre(shot->hero),
        .hero_height = shot->hero.bottom - shot->hero.top,
        .cell = shot->cell,
        .jumps = shot->platform,
        .settled = moment->now->hero.footing != TS_IN_AIR,
        .hunts = shot->world->goal > TS_GOAL_EXIT,
        .time = moment->time,
    };
    TsCamera camera = ts_follow_update(&stage->follow, &view);
    const double shake = stage->shakes_until - moment->time;
    if (shake > 0)
        camera.corner.x += round(sin(shake * 2) * shake / SHAKE_STEPS * shot->height / 200);
    return camera;
}

/* Fills round the room and clips to it. An isometric room has no such edge. */
static void paint_backdrop(const TsStageShot *shot, TsBox room)
{
    TsPainter *painter = shot->painter;
    const TsColor background = shot->projection.map->background;
    const TsRect all = {0, 0, shot->width, shot->height};
    const TsRect in =
        shot->projection.isometric
            ? all
            : ts_rect_intersection(all, ts_camera_rect(ts_painter_camera(painter), room));
    const TsRect margins[] = {
        {0, 0, all.width, in.y},
        {0, in.y + in.height, all.width, all.height - in.y - in.height},
        {0, in.y, in.x, in.height},
        {in.x + in.width, in.y, all.width - in.x - in.width, in.height},
    };
    for (guint i = 0; i < G_N_ELEMENTS(margins); i++)
        ts_paint_pixels(painter, margins[i], BACKDROP);
    ts_painter_clip(painter, in);
    ts_paint_clear(painter, background ? background | 0xff000000U : PAPER);
}

void ts_stage_draw(TsStage *stage, cairo_surface_t *surface, const TsMoment *moment)
{
    const TsWorld *world = ts_level_world(stage->level);
    const gint32 room = moment->now->room;
    TsStageShot shot = {
        .painter = stage->painter,
        .moment = moment,
        .world = world,
        .projection = ts_projection_new(stage->level, room),
        .sprites = sprites_of(stage, room),
        .hero_sprites = sprites_of(stage, 0),
        .width = cairo_image_surface_get_width(surface),
        .height = cairo_image_surface_get_height(surface),
        .platform = world->rooms[room].rules.mode == TS_MODE_PLATFORM,
        .cell = ts_level_map(stage->level, room)->grid.tile_height,
        .time_ms = to_ms(moment->time),
        .figures = g_array_set_size(stage->figures, 0),
        .boss = TS_NONE,
    };
    shot.hero = ts_shot_hero_box(&shot);
    TsBox bounds = ts_project_area(&shot.projection, world->rooms[room].bounds);
    if (shot.projection.isometric)
        bounds = ts_box_grown(bounds, shot.cell);
    const TsRect all = {0, 0, shot.width, shot.height};

    ts_painter_set_density(stage->painter, moment->density);
    ts_painter_begin(stage->painter, surface, aim(stage, &shot, bounds));
    paint_backdrop(&shot, bounds);
    ts_shot_paint_ground(&shot);
    ts_shot_add_cast(&shot);
    ts_shot_paint_figures(&shot);
    paint_effects(stage, &shot);
    ts_shot_paint_overhead(&shot);
    ts_painter_clip(stage->painter, all);
    if (moment->time < stage->fades_until)
        ts_paint_pixels(
            stage->painter, all,
            ts_color_faded(BACKDROP, fmin(1, (stage->fades_until - moment->time) / FADE_STEPS)));
    if (moment->shows_boxes)
        ts_paint_bodies(stage->painter, stage->level, moment->now);
    if (!moment->hides_hud)
        ts_shot_paint_hud(&shot);
    ts_painter_end(stage->painter);
}
