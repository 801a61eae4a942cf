/* What can be wrong with a file, and where. An error's message reads "path:line:column: cause"
 * and is fit to show as it is; ts_error_place() gives the parts. */
#pragma once

#include <glib.h>

#define TS_ERROR (ts_error_quark())
GQuark ts_error_quark(void);

typedef enum {
    TS_ERROR_IO,        /* the file cannot be read or written at all */
    TS_ERROR_MISSING,   /* there is no such file */
    TS_ERROR_CHANGED,   /* a save would overwrite someone else's change */
    TS_ERROR_SYNTAX,    /* not well-formed XML or JSON, or an entity declaration */
    TS_ERROR_CONFLICT,  /* holds the markers of an unresolved merge */
    TS_ERROR_KIND,      /* well-formed, but not the kind of Tiled file that was wanted */
    TS_ERROR_VALUE,     /* an attribute is missing, of the wrong type or out of range */
    TS_ERROR_TILE_DATA, /* a layer's cells are damaged, too few or too many */
    TS_ERROR_IMAGE,     /* an image cannot be decoded */
    TS_ERROR_LIMIT,     /* past one of the limits in size-limits.h */
} TsErrorCode;

typedef struct {
    const char *path;
    guint line, column; /* from 1; 0 when the fault has no place in the file */
} TsPlace;

void ts_error_set(GError **error, TsErrorCode code, TsPlace place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* The strings belong to the error. One of another domain has no place. */
TsPlace ts_error_place(const GError *error);
const char *ts_error_cause(const GError *error);

/* Whether the file could not be opened, as against holding something wrong. */
gboolean ts_error_is_io(const GError *error);
