#include "game/map/error.h"

typedef struct {
    char *path, *cause;
    guint line, column;
} TsErrorPrivate;

static void ts_error_private_init(TsErrorPrivate *details)
{
    *details = (TsErrorPrivate){0};
}

static void ts_error_private_copy(const TsErrorPrivate *from, TsErrorPrivate *to)
{
    *to = (TsErrorPrivate){g_strdup(from->path), g_strdup(from->cause), from->line, from->column};
}

static void ts_error_private_clear(TsErrorPrivate *details)
{
    g_free(details->path);
    g_free(details->cause);
}

G_DEFINE_EXTENDED_ERROR(TsError, ts_error)

void ts_error_set(GError **error, TsErrorCode code, TsPlace place, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *raw_cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* A cause can quote a damaged file, and labels take only UTF-8. */
    char *cause = g_utf8_make_valid(raw_cause, -1);

    g_autofree char *name = place.path ? g_filename_display_name(place.path) : NULL;
    if (name && place.line)
        g_set_error(error, TS_ERROR, code, "%s:%u:%u: %s", name, place.line, place.column, cause);
    else if (name)
        g_set_error(error, TS_ERROR, code, "%s: %s", name, cause);
    else
        g_set_error_literal(error, TS_ERROR, code, cause);
    *ts_error_get_private(*error) =
        (TsErrorPrivate){g_strdup(place.path), cause, place.line, place.column};
}

TsPlace ts_error_place(const GError *error)
{
    if (error->domain != TS_ERROR)
        return (TsPlace){0};
    const TsErrorPrivate *details = ts_error_get_private(error);
    return (TsPlace){details->path, details->line, details->column};
}

const char *ts_error_cause(const GError *error)
{
    const char *cause = error->domain == TS_ERROR ? ts_error_get_private(error)->cause : NULL;
    return cause ? cause : error->message;
}

gboolean ts_error_is_io(const GError *error)
{
    return error->domain == G_FILE_ERROR ||
           (error->domain == TS_ERROR && error->code <= TS_ERROR_CHANGED);
}
