/* Sound and gamepads. A thread opens them, loads the sounds and reads the pads, so no call here
 * waits for hardware; while they are off, the thread sleeps and the devices are closed. Without a
 * device, or in a build without SDL, nothing is heard and no button is held. */
#pragma once

#include <glib.h>

typedef struct TsDevices TsDevices;

/* What a gamepad holds, besides the TS_BUTTON bits. */
enum { TS_PAD_CONFIRM = 1 << 8, TS_PAD_RETRY = 1 << 9, TS_PAD_REWIND = 1 << 10 };

/* They start off. */
TsDevices *ts_devices_new(void);
void ts_devices_free(TsDevices *devices);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsDevices, ts_devices_free)

void ts_devices_switch(TsDevices *devices, gboolean on);
/* The folder of the effects and the file of the music; each may be NULL. */
void ts_devices_set_sounds(TsDevices *devices, const char *folder, const char *music);
/* In percent. */
void ts_devices_set_volumes(TsDevices *devices, int effects, int music);
void ts_devices_play(TsDevices *devices, guint32 event_kinds);

/* What is held, with what was tapped since the last call. */
guint ts_devices_take_buttons(TsDevices *devices);
/* Why the music cannot be played, once; else NULL. The caller frees it. */
char *ts_devices_take_complaint(TsDevices *devices);
