/* A whole map as a PNG, framed and scaled as tmxrasterizer does it. Safe on any thread. */
#pragma once

#include "game/draw/painter.h"

/* The longest side that cairo, and many viewers, can handle. */
enum { TS_MAX_RENDER_SIDE = 32767 };

/* Every field may be left zero. Of the three sizes, the first that is set counts. */
typedef struct {
    int size;      /* shrinks the picture to fit a square of this side */
    int tile_size; /* the width and height of a cell */
    double scale;
    TsFilter filter;
    guint64 time_ms;
    TsSceneHooks hooks;
} TsRenderOptions;

/* `options` may be NULL. Fails with TS_ERROR_LIMIT, which names no file, if the picture would be
 * empty or too large. The caller owns the result. */
GBytes *ts_render_png(const TsMap *map, const TsRenderOptions *options, GError **error);
