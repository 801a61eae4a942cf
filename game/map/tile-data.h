/* The cells of a <layer> element, in the map's coordinates. They hang on its <data> child, whose
 * text and <chunk> children stay as they were read; the writer brings those up to date. */
#pragma once

#include "game/map/element.h"

typedef enum {
    TS_ENCODING_XML,
    TS_ENCODING_CSV,
    TS_ENCODING_BASE64,
    TS_ENCODING_ZLIB,
    TS_ENCODING_GZIP,
    TS_ENCODING_ZSTD,
} TsEncoding;

/* "xml", "csv", "base64", "zlib", "gzip" or "zstd". */
const char *ts_encoding_name(TsEncoding encoding);
gboolean ts_encoding_from_name(const char *name, TsEncoding *encoding);

/* Never NULL; owned by the element. */
const TsCells *ts_tile_data_cells(const TsElement *layer);
TsCells *ts_tile_data_edit(TsElement *layer);
/* Takes over `cells`. */
void ts_tile_data_set(TsElement *layer, TsCells *cells);

/* The cells that the layer's x, y, width and height declare. */
TsRect ts_tile_data_rect(const TsElement *layer);

TsEncoding ts_tile_data_encoding(const TsElement *layer);
/* The next save encodes the layer anew, even if the encoding is the one that it had. */
void ts_tile_data_set_encoding(TsElement *layer, TsEncoding encoding);
