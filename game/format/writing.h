/* The steps of writing a file. `losses` is as in write.h, and may be NULL. */
#pragma once

#include "game/format/output.h"
#include "game/map/element-private.h"

/* A reference to a tree in which the text and children of every <data> spell its cells. */
TsElement *ts_tiles_write(const TsElement *root);

/* The output borrows from the tree. */
void ts_xml_write(TsOutput *output, const TsElement *root, GPtrArray *losses);
void ts_json_write(TsOutput *output, const TsElement *root, GPtrArray *losses);

/* Adds a sentence that starts with the element's line, if it has one. */
void ts_losses_add(GPtrArray *losses, const TsElement *element, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
