/* The camera of play: how large the map is drawn, and how the view follows the hero. */
#pragma once

#include "game/draw/camera.h"

typedef struct {
    int width, height; /* of the view, in device pixels */
    double density;
    TsBox room;   /* in the picture, as are the next three */
    TsPoint hero; /* its centre */
    double hero_height;
    double cell;      /* a cell's height */
    gboolean jumps;   /* platform mode: the view holds still through a jump */
    gboolean settled; /* the hero is not in the air */
    gboolean hunts;   /* the goal is things all over the room, so seeing it whole matters */
    double time;      /* in steps */
} TsFollowView;

/* Zero it to begin, or to cut straight to the hero. */
typedef struct {
    TsPoint eye; /* the middle of the view in the scaled picture, before the room confines it */
    double scale, time;
} TsFollow;

/* A whole number, or for large tiles one over a whole number. */
double ts_follow_scale(const TsFollowView *view);
TsCamera ts_follow_update(TsFollow *follow, const TsFollowView *view);
