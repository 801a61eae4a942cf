/* A file being put together. Most of a save is text that is in memory already, so long runs of it
 * are pointed to and not copied. */
#pragma once

#include "game/map/element.h"

typedef struct TsOutput TsOutput;

/* Holds `root`, so that its text can be borrowed. */
TsOutput *ts_output_new(const TsElement *root);
void ts_output_free(TsOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsOutput, ts_output_free)

/* The end of the file, to append to until the next call. */
GString *ts_output_text(TsOutput *output);
/* Appends text that outlives the output. */
void ts_output_borrow(TsOutput *output, TsSpan span);

/* All of it so far, as an array of GBytes that the output owns. */
const GPtrArray *ts_output_pieces(TsOutput *output);
/* All of it so far, as new bytes. The output starts again, empty. */
GBytes *ts_output_join(TsOutput *output);
