#include "game/draw/play/follow.h"

#include <math.h>

enum {
    ROWS_IN_VIEW = 15,
    HEROES_IN_VIEW = 7, /* one above the other: this decides for a hero of many cells */
    /* A room is shown whole as long as a cell keeps this many logical pixels. */
    SMALLEST_WHOLE_ROOM_CELL = 30,
    ARENA_CELLS = 34,
};

/* How far the hero strays from the middle before the view moves, as parts of its height. */
static const double LEEWAY = 0.04, JUMP_LEEWAY = 0.24;
/* Of a small room with a hunt in it, at least this much of each side is in view. */
static const double MOST_OF_A_ROOM = 0.72;
static const double SETTLING = 0.08; /* the part of the way that the view goes in a step */

static double crisp_below(double scale)
{
    return scale >= 1 ? floor(scale) : 1 / ceil(1 / scale);
}

static gboolean is_arena(const TsFollowView *view)
{
    const double side =
        fmax(view->room.right - view->room.left, view->room.bottom - view->room.top);
    return view->hunts && !view->jumps && side <= ARENA_CELLS * view->cell;
}

double ts_follow_scale(const TsFollowView *view)
{
    const double span = fmax(ROWS_IN_VIEW * view->cell, HEROES_IN_VIEW * view->hero_height);
    const double wanted = fmin(view->height, view->width / 1.2) / span;
    const double following = wanted >= 0.7 ? round(wanted) : 1 / round(1 / wanted);

    const double fit = fmin(view->width / fmax(view->room.right - view->room.left, 1),
                            view->height / fmax(view->room.bottom - view->room.top, 1));
    const double whole = crisp_below(fmin(fit, following * 1.7));
    if (whole >= following ||
        whole * span / ROWS_IN_VIEW >= SMALLEST_WHOLE_ROOM_CELL * view->density)
        return whole;
    const double most = floor(fit / MOST_OF_A_ROOM);
    return is_arena(view) && most >= 1 ? fmin(most, following) : following;
}

/* The view's first pixel along an axis: inside the room, or with a small room in its middle. */
static double confine(double eye, int size, double low, double high)
{
    if (high - low <= size)
        return round((low + high - size) / 2);
    return fmin(fmax(round(eye) - floor(size / 2.0), round(low)), round(high) - size);
}

TsCamera ts_follow_update(TsFollow *follow, const TsFollowView *view)
{
    const double scale = ts_follow_scale(view);
    /* Whole pixels throughout, or the hero would tremble against the view that he drags. */
    const TsPoint hero = {round(view->hero.x * scale), round(view->hero.y * scale)};
    const double across = round(view->height * LEEWAY);
    const double along = view->jumps ? round(view->height * JUMP_LEEWAY) : across;

    if (scale != follow->scale ||
        hypot(hero.x - follow->eye.x, hero.y - follow->eye.y) > view->height / 2.0)
        follow->eye = hero;
    if (view->jumps && view->settled)
        follow->eye.y +=
            (hero.y - follow->eye.y) * (1 - pow(1 - SETTLING, fabs(view->time - follow->time)));
    follow->eye.x = CLAMP(follow->eye.x, hero.x - across, hero.x + across);
    follow->eye.y = CLAMP(follow->eye.y, hero.y - along, hero.y + along);
    follow->scale = scale;
    follow->time = view->time;

    const TsBox *room = &view->room;
    return (TsCamera){
        {scale, scale},
        {confine(follow->eye.x, view->width, room->left * scale, room->right * scale),
         confine(follow->eye.y, view->height, room->top * scale, room->bottom * scale)},
    };
}
