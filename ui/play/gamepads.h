/* All the gamepads that are plugged in, read as one. SDL's game controller part must be running. */
#pragma once

#include <glib.h>

typedef struct TsGamepads TsGamepads;

TsGamepads *ts_gamepads_new(void);
void ts_gamepads_free(TsGamepads *pads);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsGamepads, ts_gamepads_free)

/* Notices pads that have come or gone, and returns the TS_BUTTON and TS_PAD bits that are held. */
guint ts_gamepads_poll(TsGamepads *pads);
guint ts_gamepads_count(const TsGamepads *pads);
