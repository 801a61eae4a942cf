/* Gathers a display's frames, at whatever rate, into the game's fixed steps. */
#pragma once

#include <glib.h>

/* Zero it to begin. */
typedef struct {
    gint64 last_frame_us;
    gint64 owed; /* the part of a step that is due, in millionths */
} TsPace;

/* How many steps a frame at `now_us` must make. `speed` is in percent. The game does not catch up
 * after a stall of more than a quarter of a second. */
guint ts_pace_advance(TsPace *pace, gint64 now_us, int speed);
/* Makes the next frame start the clock afresh, as after a pause. */
void ts_pace_rest(TsPace *pace);
/* How far the frame lies between the last two steps, from 0 to 1. */
double ts_pace_blend(const TsPace *pace);
