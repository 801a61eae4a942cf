/* A private X server with a window manager, and its pixels. */
#pragma once

#include "game/map/geometry.h"

#include <gio/gio.h>

enum { TS_DESKTOP_WIDTH = 1280, TS_DESKTOP_HEIGHT = 720 };

typedef struct TsDesktop TsDesktop;

TsDesktop *ts_desktop_new(void);
void ts_desktop_free(TsDesktop *desktop);

/* A folder with a short path, for sockets. It goes with the desktop, and must be empty by then. */
const char *ts_desktop_folder(const TsDesktop *desktop);
/* Starts programs on this desktop, in the test's own folders, with no session bus.
 * They die with the test. */
GSubprocessLauncher *ts_desktop_launcher(const TsDesktop *desktop, GSubprocessFlags flags);

/* 0xRRGGBB */
guint32 ts_desktop_pixel(const TsDesktop *desktop, int x, int y);
guint32 ts_desktop_hash(const TsDesktop *desktop, TsRect area);
void ts_desktop_save(const TsDesktop *desktop, const char *png_path);
