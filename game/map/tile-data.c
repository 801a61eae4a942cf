#include "game/map/element-private.h"

static const struct {
    const char *name;
    const char *encoding, *compression; /* as <data> spells it */
} encodings[] = {
    [TS_ENCODING_XML] = {"xml", NULL, NULL},
    [TS_ENCODING_CSV] = {"csv", "csv", NULL},
    [TS_ENCODING_BASE64] = {"base64", "base64", NULL},
    [TS_ENCODING_ZLIB] = {"zlib", "base64", "zlib"},
    [TS_ENCODING_GZIP] = {"gzip", "base64", "gzip"},
    [TS_ENCODING_ZSTD] = {"zstd", "base64", "zstd"},
};

const char *ts_encoding_name(TsEncoding encoding)
{
    return encodings[encoding].name;
}

gboolean ts_encoding_from_name(const char *name, TsEncoding *encoding)
{
    for (guint i = 0; i < G_N_ELEMENTS(encodings); i++) {
        if (g_str_equal(name, encodings[i].name)) {
            *encoding = i;
            return TRUE;
        }
    }
    return FALSE;
}

const TsCells *ts_tile_data_cells(const TsElement *layer)
{
    const TsElement *data = ts_element_find(layer, TS_TAG_DATA);
    return data && data->content && data->content->cells ? data->content->cells : ts_cells_none();
}

static TsContent *edit_content(TsElement *layer)
{
    if (!ts_element_find(layer, TS_TAG_DATA))
        ts_element_set(ts_element_add(layer, TS_TAG_DATA), "encoding", "csv");
    TsElement *data = ts_element_ensure(layer, TS_TAG_DATA);
    ts_element_touch(data, 0);
    TsContent *content = ts_element_content(data);
    if (!content->cells)
        content->cells = ts_cells_new();
    return content;
}

TsCells *ts_tile_data_edit(TsElement *layer)
{
    return edit_content(layer)->cells;
}

void ts_tile_data_set(TsElement *layer, TsCells *cells)
{
    TsContent *content = edit_content(layer);
    ts_cells_free(content->cells);
    content->cells = cells;
}

TsRect ts_tile_data_rect(const TsElement *layer)
{
    return (TsRect){ts_element_get_int(layer, "x", 0), ts_element_get_int(layer, "y", 0),
                    ts_element_get_int(layer, "width", 0), ts_element_get_int(layer, "height", 0)};
}

TsEncoding ts_tile_data_encoding(const TsElement *layer)
{
    const TsElement *data = ts_element_find(layer, TS_TAG_DATA);
    TsEncoding encoding = data ? TS_ENCODING_XML : TS_ENCODING_CSV;
    ts_encoding_from_name(ts_element_get_text(data, "encoding", ""), &encoding);
    if (encoding == TS_ENCODING_BASE64)
        ts_encoding_from_name(ts_element_get_text(data, "compression", ""), &encoding);
    return encoding;
}

void ts_tile_data_set_encoding(TsElement *layer, TsEncoding encoding)
{
    edit_content(layer)->wants_encoding_anew = TRUE;
    TsElement *data = ts_element_ensure(layer, TS_TAG_DATA);
    ts_element_set(data, "encoding", encodings[encoding].encoding);
    ts_element_set(data, "compression", encodings[encoding].compression);
}

gboolean ts_tile_data_holds_whole_rect(const TsElement *data)
{
    return !ts_span_is_blank(ts_element_text(data)) || ts_element_find(data, TS_TAG_TILE);
}
