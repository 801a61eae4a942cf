/* JSON text as json-glib's tree, with the place of each object in it. */
#pragma once

#include "game/format/reading.h"

#include <json-glib/json-glib.h>

typedef struct {
    TsSource *source;
    JsonNode *root;
    GHashTable *offsets; /* by JsonObject */
} TsJsonDocument;

/* Returns FALSE when it has stopped the read. Clear the document either way. */
gboolean ts_json_parse(TsJsonDocument *document, TsReading *reading, GBytes *bytes);
void ts_json_document_clear(TsJsonDocument *document);
