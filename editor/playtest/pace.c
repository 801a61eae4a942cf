#include "editor/playtest/pace.h"

#include "game/sim/geometry.h"

enum { LONGEST_FRAME_US = 250000, WHOLE_STEP = 1000000 };

guint ts_pace_advance(TsPace *pace, gint64 now_us, int speed)
{
    const gint64 passed = pace->last_frame_us ? now_us - pace->last_frame_us : 0;
    pace->last_frame_us = now_us;
    pace->owed += CLAMP(passed, 0, LONGEST_FRAME_US) * TS_STEPS_PER_SECOND * speed / 100;
    const guint steps = (guint)(pace->owed / WHOLE_STEP);
    pace->owed %= WHOLE_STEP;
    return steps;
}

void ts_pace_rest(TsPace *pace)
{
    pace->last_frame_us = 0;
}

double ts_pace_blend(const TsPace *pace)
{
    return (double)pace->owed / WHOLE_STEP;
}
