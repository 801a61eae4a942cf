#include "game/format/reading.h"

void ts_reading_stop(TsReading *reading, GError *error)
{
    if (reading->error)
        g_error_free(error);
    else
        reading->error = error;
}

void ts_reading_fault(TsReading *reading, GError *error)
{
    const gboolean can_go_on = g_error_matches(error, TS_ERROR, TS_ERROR_VALUE) ||
                               g_error_matches(error, TS_ERROR, TS_ERROR_TILE_DATA);
    if (reading->options.faults && can_go_on)
        g_ptr_array_add(reading->options.faults, error);
    else
        ts_reading_stop(reading, error);
}

void ts_reading_report(TsReading *reading, TsErrorCode code, TsPlace place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    GError *error = NULL;
    place.path = reading->path;
    ts_error_set(&error, code, place, "%s", cause);
    ts_reading_fault(reading, error);
}

gboolean ts_reading_go_on(TsReading *reading, int progress)
{
    if (reading->options.progress)
        g_atomic_int_set(reading->options.progress, progress);
    return !reading->error &&
           !g_cancellable_set_error_if_cancelled(reading->options.cancellable, &reading->error);
}
