/* A rectangle of cells as comma-separated gids. */
#pragma once

#include "game/map/element.h"

typedef struct {
    gsize count;      /* of the values before the end or the fault; any past the rectangle count */
    const char *stop; /* where the text stops making sense, or NULL */
} TsCsvResult;

TsCsvResult ts_csv_read(TsSpan text, TsRect rect, TsCells *cells);

/* A line for each row, with no line end after the last. */
void ts_csv_write(GString *out, const TsCells *cells, TsRect rect);

/* Appends `text`, which spells `before`, with only the values that differ in `after` respelled. */
void ts_csv_patch(GString *out, TsSpan text, const TsCells *before, const TsCells *after,
                  TsRect rect);
