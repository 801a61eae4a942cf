#include "game/draw/play/shot.h"
#include "game/draw/play/text.h"

#include <glib/gi18n.h>
#include <math.h>

#define INK 0xffffffffU
#define GOLD 0xfffee761U
#define RED 0xffe43b44U
#define PALE 0xffc0cbdcU
#define NIGHT 0xff181425U

/* Lengths are in the HUD's own pixels, of which the view is about ROWS high. */
enum { ROWS = 280, MARGIN = 4, ICON = 16, MOST_HEARTS = 10, HURRY_SECONDS = 10 };

enum { FEW_LEFT = 3, MOST_SEARCHED = 4096 };

typedef struct {
    const TsStageShot *shot;
    TsPainter *painter;
    const TsState *state;
    int unit;
} Hud;

static TsTextStyle lettering(const Hud *hud, TsColor color, double align)
{
    return (TsTextStyle){.unit = hud->unit, .color = color, .align = align};
}

static TsRect grown(TsRect rect, int across, int down)
{
    return (TsRect){rect.x - across, rect.y - down, rect.width + 2 * across,
                    rect.height + 2 * down};
}

/* A rectangle less a pixel at each corner. */
static void paint_plate(const Hud *hud, TsRect rect, TsColor color)
{
    const int unit = hud->unit;
    ts_paint_pixels(hud->painter, grown(rect, 0, -unit), color);
    ts_paint_pixels(hud->painter, (TsRect){rect.x + unit, rect.y, rect.width - 2 * unit, unit},
                    color);
    ts_paint_pixels(
        hud->painter,
        (TsRect){rect.x + unit, rect.y + rect.height - unit, rect.width - 2 * unit, unit}, color);
}

static void paint_panel(const Hud *hud, TsRect inside)
{
    const int unit = hud->unit;
    paint_plate(hud, grown(inside, 10 * unit, 7 * unit), NIGHT);
    paint_plate(hud, grown(inside, 9 * unit, 6 * unit), PALE);
    paint_plate(hud, grown(inside, 8 * unit, 5 * unit), 0xff262b44U);
}

static void paint_icon(const Hud *hud, const char *name, TsPose pose, int x, int y)
{
    const TsTile *tile =
        ts_sprite_look(ts_sprites_find(hud->shot->sprites, name), pose, TS_FACING_DOWN);
    const TsRect rect = {x, y, ICON * hud->unit, ICON * hud->unit};
    if (tile)
        ts_paint_tile(hud->painter, tile, 0, ts_camera_box(ts_painter_camera(hud->painter), rect),
                      TS_COLOR_WHITE);
}

/* An icon with text to its right; `align` is as for text. Returns its width. */
static int paint_counter(const Hud *hud, const char *icon, const char *text, TsColor color,
                         TsCell at, double align)
{
    const TsTextStyle style = lettering(hud, color, 0);
    const int width = ICON * hud->unit + ts_text_measure(hud->painter, text, 0, 0, style).width;
    at.x -= (int)(width * align);
    paint_icon(hud, icon, TS_POSE_STAND, at.x, at.y);
    ts_text_paint(hud->painter, text, at.x + ICON * hud->unit, at.y + 3 * hud->unit, style);
    return width;
}

static void paint_hearts(const Hud *hud)
{
    const int life = hud->shot->world->life, margin = MARGIN * hud->unit;
    if (life > MOST_HEARTS) {
        g_autofree char *text = g_strdup_printf("%d/%d", hud->state->hearts, life);
        paint_counter(hud, "hud-heart", text, INK, (TsCell){margin, margin}, 0);
        return;
    }
    for (int i = 0; i < life; i++)
        paint_icon(hud, "hud-heart", i < hud->state->hearts ? TS_POSE_STAND : TS_POSE_EMPTY,
                   margin + i * 12 * hud->unit, margin);
}

static void paint_items(const Hud *hud)
{
    TsCell at = {MARGIN * hud->unit, (MARGIN + ICON) * hud->unit};
    if (hud->state->sword && !hud->shot->world->starts_armed)
        at.x += paint_counter(hud, "sword", "", INK, at, 0);
    for (int color = 0; color < TS_KEY_COLORS; color++) {
        const int count = hud->state->keys[color];
        if (!count)
            continue;
        g_autofree char *icon = g_strconcat("key-", ts_trait(TS_TRAIT_COLOR)->choices[color], NULL);
        g_autofree char *text = count > 1 ? g_strdup_printf("%d", count) : g_strdup("");
        at.x += paint_counter(hud, icon, text, INK, at, 0);
    }
    if (hud->state->power) {
        g_autofree char *text =
            g_strdup_printf("%d", (hud->state->power - 1) / TS_STEPS_PER_SECOND + 1);
        paint_counter(hud, "power", text, GOLD, at, 0);
    }
}

static void paint_clock(const Hud *hud)
{
    const gint32 limit = hud->shot->world->time_limit, steps = (gint32)hud->state->steps;
    const int seconds =
        (limit ? MAX(0, limit - steps) + TS_STEPS_PER_SECOND - 1 : steps) / TS_STEPS_PER_SECOND;
    g_autofree char *text = g_strdup_printf("%d:%02d", seconds / 60, seconds % 60);
    paint_counter(hud, "hud-clock", text, limit && seconds <= HURRY_SECONDS ? RED : INK,
                  (TsCell){hud->shot->width / 2, MARGIN * hud->unit}, 0.5);
}

static char *describe_goal(const TsWorld *world, const TsState *state)
{
    const int left = state->goal_left;
    if (world->goal == TS_GOAL_NONE || state->outcome != TS_PLAYING)
        return NULL;
    if (ts_state_goal_met(world, state))
        return world->has_exit ? g_strdup(_("Reach the exit")) : NULL;
    if (world->goal == TS_GOAL_SCORE)
        return g_strdup_printf(ngettext("%d point to go", "%d points to go", left), left);
    if (world->goal == TS_GOAL_COLLECT)
        return g_strdup_printf(ngettext("%d to collect", "%d to collect", left), left);
    return g_strdup_printf(ngettext("%d to defeat", "%d to defeat", left), left);
}

static void paint_score(const Hud *hud)
{
    const int right = hud->shot->width - (MARGIN + 2) * hud->unit;
    g_autofree char *score = g_strdup_printf("%d", hud->state->score);
    paint_counter(hud, "hud-coin", score, INK, (TsCell){right, MARGIN * hud->unit}, 1);
    g_autofree char *goal = describe_goal(hud->shot->world, hud->state);
    if (goal)
        ts_text_paint(hud->painter, goal, right, (MARGIN + ICON) * hud->unit,
                      lettering(hud, GOLD, 1));
}

static void paint_boss_bar(const Hud *hud)
{
    const TsStageShot *shot = hud->shot;
    const gint32 actor = shot->world->things[shot->boss].actor;
    const int unit = hud->unit, length = 120;
    const int left =
        length * ts_state_actors(hud->state)[actor].life / shot->world->roles[actor].life;
    const TsRect bar = {(shot->width - length * unit) / 2, (ICON + 12) * unit, length * unit,
                        4 * unit};
    paint_plate(hud, grown(bar, 2 * unit, 2 * unit), NIGHT);
    ts_paint_pixels(hud->painter, bar, 0xff3a4466U);
    ts_paint_pixels(hud->painter, (TsRect){bar.x, bar.y, MAX(left, 1) * unit, bar.height}, RED);
    ts_paint_pixels(hud->painter, (TsRect){bar.x, bar.y, MAX(left, 1) * unit, unit}, 0xfff6757aU);
    paint_icon(hud, "hud-boss", TS_POSE_STAND, bar.x - (ICON + 2) * unit, bar.y - 6 * unit);
}

/* The nearest critter, or one of the last things that the goal needs; else TS_NONE. */
static gint32 find_quarry(const TsWorld *world, const TsState *state)
{
    const TsRange things = world->rooms[state->room].things;
    const TsVec hero = ts_area_centre(ts_hero_box(world, state));
    const gboolean is_nearly_done = state->goal_left <= FEW_LEFT;
    gint32 quarry = TS_NONE, nearest = G_MAXINT32;
    for (gint32 i = things.first; things.count <= MOST_SEARCHED && i < things.first + things.count;
         i++) {
        const TsThing *thing = &world->things[i];
        const gboolean wanted =
            thing->kind == TS_CLASS_CRITTER || (is_nearly_done && thing->flags & TS_THING_COUNTED);
        if (!wanted || !ts_thing_present(world, state, i))
            continue;
        const gint32 distance =
            ts_vec_length(ts_vec_between(hero, ts_area_centre(ts_thing_box(world, state, i))));
        if (distance < nearest) {
            nearest = distance;
            quarry = i;
        }
    }
    return quarry;
}

/* An arrow at the edge of the view, towards a quarry beyond it. */
static void paint_pointer(const Hud *hud)
{
    const TsStageShot *shot = hud->shot;
    const gint32 quarry = find_quarry(shot->world, hud->state);
    if (quarry == TS_NONE)
        return;
    const TsVec centre = ts_area_centre(ts_thing_box(shot->world, hud->state, quarry));
    const TsPoint at =
        ts_camera_to_device(ts_painter_camera(hud->painter), ts_project(&shot->projection, centre));
    const TsCell way = {(at.x > shot->width) - (at.x < 0), (at.y > shot->height) - (at.y < 0)};
    if (!way.x && !way.y)
        return;
    const int unit = hud->unit, inset = 8 * unit;
    const TsCell tip = {(int)fmax(inset, fmin(at.x, shot->width - inset)),
                        (int)fmax(inset, fmin(at.y, shot->height - inset))};
    for (int border = unit; border >= 0; border -= unit) {
        for (int row = 0; row < 6; row++) {
            const int back = row * unit, side = (2 * row + 1) * unit;
            const TsRect rect = way.x ? (TsRect){tip.x - way.x * back, tip.y - back, unit, side}
                                      : (TsRect){tip.x - back, tip.y - way.y * back, side, unit};
            ts_paint_pixels(hud->painter, grown(rect, border, border), border ? NIGHT : GOLD);
        }
    }
}

static void paint_sign(const Hud *hud, const char *text)
{
    const TsStageShot *shot = hud->shot;
    TsTextStyle style = lettering(hud, INK, 0.5);
    style.wrap = MIN(shot->width - 30 * hud->unit, 260 * hud->unit);
    TsRect rect = ts_text_measure(hud->painter, text, shot->width / 2, 0, style);
    /* On the side of the view where the hero is not. */
    const TsPoint hero =
        ts_camera_to_device(ts_painter_camera(hud->painter), ts_box_centre(shot->hero));
    const int top = (2 * ICON + 12) * hud->unit;
    rect.y =
        hero.y > shot->height * 0.6 ? top : MAX(top, shot->height - rect.height - 20 * hud->unit);
    paint_panel(hud, rect);
    ts_text_paint(hud->painter, text, shot->width / 2, rect.y, style);
}

static void paint_banner(const Hud *hud, const TsMoment *moment)
{
    const int width = hud->shot->width, height = hud->shot->height, gap = 5 * hud->unit;
    struct {
        const char *text;
        TsTextStyle style;
        int y;
    } parts[] = {
        {moment->title, {2 * hud->unit, hud->state->outcome > TS_WON ? RED : GOLD, 0.5}},
        {moment->result, lettering(hud, INK, 0.5)},
        {moment->prompt, lettering(hud, PALE, 0.5)},
    };
    TsRect inside = {width / 2 - 60 * hud->unit, 0, 120 * hud->unit, 1};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
        parts[i].y = inside.height + (i ? gap : 0);
        parts[i].style.wrap = width - 30 * hud->unit;
        if (parts[i].text)
            inside = ts_rect_union(inside, ts_text_measure(hud->painter, parts[i].text, width / 2,
                                                           parts[i].y, parts[i].style));
    }
    inside.y = (height - inside.height) / 2;
    ts_paint_pixels(hud->painter, (TsRect){0, 0, width, height}, ts_color_faded(NIGHT, 0.45));
    paint_panel(hud, inside);
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].text)
            ts_text_paint(hud->painter, parts[i].text, width / 2, inside.y + parts[i].y,
                          parts[i].style);
}

static void paint_status(Hud hud, const char *text)
{
    hud.unit = MAX(2, hud.unit / 2);
    const TsTextStyle style = lettering(&hud, INK, 0);
    TsRect rect = ts_text_measure(hud.painter, text, 8 * hud.unit, 0, style);
    rect.y = hud.shot->height - rect.height - 6 * hud.unit;
    paint_plate(&hud, grown(rect, 4 * hud.unit, 2 * hud.unit), ts_color_faded(NIGHT, 0.7));
    ts_text_paint(hud.painter, text, rect.x, rect.y, style);
}

void ts_shot_paint_hud(const TsStageShot *shot)
{
    const TsMoment *moment = shot->moment;
    const int unit = (int)fmax(1, round(fmin(shot->height, shot->width / 1.2) / ROWS));
    const Hud hud = {shot, shot->painter, moment->now, unit};
    paint_hearts(&hud);
    paint_items(&hud);
    paint_clock(&hud);
    paint_score(&hud);
    paint_pointer(&hud);
    if (shot->boss != TS_NONE)
        paint_boss_bar(&hud);
    const gint32 sign = ts_hero_sign(shot->world, moment->now);
    const char *words = sign == TS_NONE ? NULL : ts_level_sign_text(shot->projection.level, sign);
    if (moment->title)
        paint_banner(&hud, moment);
    else if (words && *words)
        paint_sign(&hud, words);
    if (moment->status)
        paint_status(hud, moment->status);
}
