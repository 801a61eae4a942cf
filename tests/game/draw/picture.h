/* Pictures to assert on. Results belong to the caller. */
#pragma once

#include "game/draw/painter.h"
#include "game/draw/pixels.h"
#include "tests/support/support.h"

typedef cairo_surface_t TsPicture;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsPicture, cairo_surface_destroy)

TsPicture *ts_picture_load(const char *path);
/* One pixel for each letter of `rows`, which are parted by slashes; see ts_picture_letters(). */
TsPicture *ts_picture_from_letters(const char *rows);
/* r, g, b, y, w and k for those pure colours, a dot for a clear pixel, and ? for any other. */
char *ts_picture_letters(TsPicture *picture);
/* Saves ts_picture_from_letters() in the scratch folder. */
void ts_picture_save_letters(const char *name, const char *rows);

TsRect ts_picture_area(TsPicture *picture);
TsPixel ts_picture_at(TsPicture *picture, int x, int y);
/* How many pixels differ by more than `tolerance` in some channel. The sizes must be the same. */
guint64 ts_picture_differences(TsPicture *a, TsPicture *b, int tolerance);

/* Reads a map from XML, as a file in the scratch folder. It is orthogonal unless it says. */
TsMap *ts_picture_map(const char *format, ...) G_GNUC_PRINTF(1, 2);
TsPicture *ts_picture_draw(const TsScene *scene, TsCamera camera, int width, int height,
                           TsFilter filter);
/* The whole map at 100%, in letters. */
char *ts_picture_of_scene(const TsScene *scene);

#define ts_assert_looks(scene, rows)                                                               \
    G_STMT_START                                                                                   \
    {                                                                                              \
        g_autofree char *letters_ = ts_picture_of_scene(scene);                                    \
        g_assert_cmpstr(letters_, ==, rows);                                                       \
    }                                                                                              \
    G_STMT_END
