/* Drives the real program on a private desktop, with real key and pointer events. A GTK warning, a
 * crash or a leak under ASan fails the test, and a failure leaves window-failure.png in the build
 * folder. Every wait polls, with a long time-out.
 *
 * Widgets are named as a user would name them: by the text or tooltip that they show, or else by
 * widget name or type. Names are patterns, with * and ?. Of several, the last on screen is meant,
 * which puts dialogs first. */
#pragma once

#include "tests/support/support.h"
#include "tests/window/desktop.h"

typedef struct TsDrive TsDrive;

typedef struct {
    const char *type, *name, *text,
        *tooltip;              /* a window's text is its title; a canvas's, its camera */
    TsRect box;                /* on the screen */
    int view_top, view_height; /* of the scrolling area that it is in */
    gboolean sensitive, checked, focused;
} TsSeen;

/* The one in the build folder, unless TILESTEP_PROGRAM names another. */
const char *ts_drive_program(void);
/* Starts `tilestep` with these arguments in the scratch folder, and waits for its window. */
TsDrive *ts_drive_start_argv(const char *const *arguments);
#define ts_drive_start(...) ts_drive_start_argv((const char *const[]){__VA_ARGS__, NULL})
/* Ends the program with SIGTERM unless it has ended, and requires exit status 0. */
void ts_drive_free(TsDrive *drive);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsDrive, ts_drive_free)
/* Kills the program with SIGKILL, and starts it again with no arguments. */
void ts_drive_kill_and_restart(TsDrive *drive);
void ts_drive_wait_exit(TsDrive *drive);

const TsDesktop *ts_drive_desktop(const TsDrive *drive);

/* xdotool's words, separated by spaces: "keydown d", "mousemove 10 20 click 3". */
void ts_drive_send(TsDrive *drive, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Keys separated by spaces: "ctrl+s", "Down Down Return". */
void ts_drive_keys(TsDrive *drive, const char *keys);
void ts_drive_type(TsDrive *drive, const char *text);
/* Waits for the widget, scrolls to it and clicks its middle. */
void ts_drive_click(TsDrive *drive, const char *name);
void ts_drive_click_at(TsDrive *drive, int button, TsCell at);
/* Clicks a field, replaces its text and presses Return. */
void ts_drive_fill(TsDrive *drive, const char *name, const char *text);
void ts_drive_drag(TsDrive *drive, int button, TsCell from, TsCell to);
/* Answers the file chooser that is opening. */
void ts_drive_choose_file(TsDrive *drive, const char *path);

/* What is on screen now, as an array of TsSeen. It and its strings last until the next look. */
const GArray *ts_drive_look(TsDrive *drive);
/* Looks once; NULL if there is no such widget. */
const TsSeen *ts_drive_find(TsDrive *drive, const char *name);
const TsSeen *ts_drive_wait(TsDrive *drive, const char *name);
void ts_drive_wait_gone(TsDrive *drive, const char *name);
/* The middle of a widget, once it is in view and has stopped moving. */
TsCell ts_drive_locate(TsDrive *drive, const char *name);
/* The canvas's zoom, and where it shows the middle of a cell of a square grid of 16 px. */
double ts_drive_zoom(TsDrive *drive);
TsCell ts_drive_cell(TsDrive *drive, int x, int y);
void ts_drive_click_cell(TsDrive *drive, int button, int x, int y);
/* Runs a command by its label, from the command list. */
void ts_drive_command(TsDrive *drive, const char *label);
/* Waits until the file exists and holds `part`. */
void ts_drive_wait_file(TsDrive *drive, const char *path, const char *part);

/* Polls until the condition holds. */
#define ts_drive_until(drive, condition)                                                           \
    for (gint64 since_ = g_get_monotonic_time(); !(condition);)                                    \
    ts_drive_pause(drive, since_, G_STRLOC ": " #condition)

/* One pause of a wait that began at `since`. Fails if that was too long ago or the program died. */
void ts_drive_pause(TsDrive *drive, gint64 since, const char *awaited);
