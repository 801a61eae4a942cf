/* tilestep.ini: how a team's maps play and are checked, without changing them. A loaded file is
 * immutable and counted. Every reader takes NULL for "there is no file"; strings are the file's. */
#pragma once

#include "game/sim/world.h"

#include <glib.h>

#define TS_INI_NAME "tilestep.ini"

typedef struct TsIni TsIni;

typedef struct {
    const char *section, *key, *value;
    int line;
    const char *fault; /* why the line has no effect, or NULL; rule names are not judged */
} TsIniEntry;

/* The path of the file in `folder` or the nearest one above, or NULL. The caller frees it. */
char *ts_ini_find(const char *folder);
/* The error's message starts with the path and the line. */
TsIni *ts_ini_load(const char *path, GError **error);
TsIni *ts_ini_ref(TsIni *ini);
void ts_ini_unref(TsIni *ini);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsIni, ts_ini_unref)

const char *ts_ini_path(const TsIni *ini);
const TsIniEntry *ts_ini_entries(const TsIni *ini, guint *count);
/* The value of a key in any letter case, such as ts_ini_value(ini, "rules", id); or NULL. */
const char *ts_ini_value(const TsIni *ini, const char *section, const char *key);
/* The line of [play] that gives a map property, with or without its "play."; or NULL. */
const TsIniEntry *ts_ini_play_entry(const TsIni *ini, const char *property);
/* Whether a pattern of "layers" or "classes" matches the name; the first that does sets `kind`. */
bool ts_ini_match(const TsIni *ini, const char *section, const char *name, TsClass *kind);

/* Sets one line, making the file or the section if need be and keeping every other byte. */
gboolean ts_ini_write_line(const char *path, const char *section, const char *key,
                           const char *value, GError **error);
