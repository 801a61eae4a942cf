/* A typed, immutable view of a <tileset> element, with its images. One whose file or image is
 * missing is still a tileset, so that the map opens and saves. It owns all that it points to. */
#pragma once

#include "game/map/element.h"
#include "game/map/image.h"

typedef struct TsLibrary TsLibrary;
typedef struct TsTileset TsTileset;

typedef enum {
    TS_ALIGN_UNSPECIFIED,
    TS_ALIGN_TOP_LEFT,
    TS_ALIGN_TOP,
    TS_ALIGN_TOP_RIGHT,
    TS_ALIGN_LEFT,
    TS_ALIGN_CENTER,
    TS_ALIGN_RIGHT,
    TS_ALIGN_BOTTOM_LEFT,
    TS_ALIGN_BOTTOM,
    TS_ALIGN_BOTTOM_RIGHT,
} TsAlignment;

typedef struct {
    guint32 tile_id;
    guint32 duration_ms;
} TsFrame;

typedef struct {
    const TsTileset *tileset;
    const TsElement *element; /* the <tile> with its properties and collision shapes, or NULL */
    const char *class_name;   /* "" for none */
    const TsImage *image;     /* NULL when it has no pixels: draw a placeholder */
    TsRect source;            /* its pixels in the image; the size is always positive */
    guint32 id;
    guint frame_count;
    const TsFrame *frames;
} TsTile;

struct TsTileset {
    const TsElement *element; /* NULL when the file could not be read */
    const char *path;         /* absolute; NULL when embedded in a map */
    const char *folder;       /* what its paths are relative to */
    const GError *error;      /* why it could not be read or cut, or NULL */
    const char *name;
    int tile_width, tile_height;
    int columns; /* in the image as it is; for a collection, as declared */
    int offset_x, offset_y;
    TsAlignment alignment;
    gboolean draws_at_grid_size, keeps_aspect;
    const TsImage *image; /* NULL for a collection of images */
    const TsTile *tiles;  /* by rising id */
    guint tile_count;
    guint32 id_span; /* how many gids it takes: one more than the highest id */
    gboolean is_animated;
};

/* `path` is NULL for an embedded tileset. */
TsTileset *ts_tileset_new(const TsElement *element, const char *path, const char *folder,
                          TsLibrary *library);
/* Takes over `error`. */
TsTileset *ts_tileset_new_unreadable(const char *path, GError *error);
TsTileset *ts_tileset_ref(const TsTileset *tileset);
void ts_tileset_unref(TsTileset *tileset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTileset, ts_tileset_unref)

/* Every TsImage that it names, readable or not. */
const GPtrArray *ts_tileset_images(const TsTileset *tileset);
const TsTile *ts_tileset_tile(const TsTileset *tileset, guint32 id);
/* The frame that an animated tile shows at a time; any other tile shows itself. */
const TsTile *ts_tile_frame_at(const TsTile *tile, guint64 time_ms);
