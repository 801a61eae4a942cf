/* A private X server with a window manager, and its pixels. */
#pragma once

#include "game/map/geometry.h"

#include <gio/gio.h>

enum { TS_SCREEN_WIDTH = 1280, TS_SCREEN_HEIGHT = 720 };

typedef struct TsScreen TsScreen;

TsScreen *ts_screen_new(void);
void ts_screen_free(TsScreen *screen);

/* A folder with a short path, for sockets. It goes with the screen, and must be empty by then. */
const char *ts_screen_folder(const TsScreen *screen);
/* Starts programs on this screen, in the test's own folders, with no session bus.
 * They die with the test. */
GSubprocessLauncher *ts_screen_launcher(const TsScreen *screen, GSubprocessFlags flags);

/* 0xRRGGBB */
guint32 ts_screen_pixel(const TsScreen *screen, int x, int y);
guint32 ts_screen_hash(const TsScreen *screen, TsRect area);
void ts_screen_save(const TsScreen *screen, const char *png_path);
