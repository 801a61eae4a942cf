/* Lays out JSON text. json-glib's generator would turn 0.2 into 0.20000000000000001, and would need
 * a node and a line for every cell. */
#pragma once

#include <glib.h>

typedef struct {
    GString *text;
    guint depth;
    gboolean is_first; /* nothing stands in the open object or array yet */
} TsJsonOut;

/* Each writes one value. `name` is the member's, or NULL inside an array and for the root. */
void ts_json_out_open(TsJsonOut *out, const char *name, char bracket);
void ts_json_out_close(TsJsonOut *out, char bracket);
void ts_json_out_string(TsJsonOut *out, const char *name, const char *value);
/* `json` is already JSON: a number, a truth value or anything else. */
void ts_json_out_raw(TsJsonOut *out, const char *name, const char *json);
