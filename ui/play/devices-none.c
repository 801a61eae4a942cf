/* devices.h for a build without SDL. */
#include "ui/play/devices.h"

TsDevices *ts_devices_new(void)
{
    return NULL;
}

void ts_devices_free(TsDevices *devices)
{
}

void ts_devices_switch(TsDevices *devices, gboolean on)
{
}

void ts_devices_set_sounds(TsDevices *devices, const char *folder, const char *music)
{
}

void ts_devices_set_volumes(TsDevices *devices, int effects, int music)
{
}

void ts_devices_play(TsDevices *devices, guint32 event_kinds)
{
}

guint ts_devices_take_buttons(TsDevices *devices)
{
    return 0;
}

char *ts_devices_take_complaint(TsDevices *devices)
{
    return NULL;
}
