/* One file being read: what the parsers and the checks that follow them share. */
#pragma once

#include "game/format/read.h"
#include "game/map/element-private.h"

typedef struct {
    const char *path;
    TsReadOptions options;
    GError *error; /* the first one that stops the read */
} TsReading;

/* Takes over `error`, and stops the read. */
void ts_reading_stop(TsReading *reading, GError *error);
/* Takes over `error`. Stops the read unless faults are being collected and no limit was passed. */
void ts_reading_fault(TsReading *reading, GError *error);
void ts_reading_report(TsReading *reading, TsErrorCode code, TsPlace place, const char *format, ...)
    G_GNUC_PRINTF(4, 5);

/* Publishes the progress, in thousandths. Returns FALSE once the read has stopped. */
gboolean ts_reading_go_on(TsReading *reading, int progress);

/* The parsers return NULL when they have stopped the read. */
TsElement *ts_xml_read(TsReading *reading, GBytes *bytes);
TsElement *ts_json_read(TsReading *reading, GBytes *bytes);

/* Checks the known attributes of an element, and of all within it. */
void ts_validate(TsReading *reading, const TsElement *root);
/* Refuses a <map> that is larger than the limit, which a parser can do before it reads on. */
void ts_validate_map_size(TsReading *reading, const TsElement *map);
void ts_validate_object_count(TsReading *reading, guint count, const TsElement *object);

/* Decodes the cells of every layer of a map that has just been parsed. */
void ts_tiles_read(TsReading *reading, TsElement *map);
