/* What lies round the files under check: each folder's tilestep.ini and project, and how files are
 * really spelt. Each is looked up once, for all threads, so one of these serves one check. It owns
 * all that it hands out. */
#pragma once

#include "editor/check/project.h"
#include "game/level/ini.h"

typedef struct TsSurroundings TsSurroundings;

typedef struct {
    char *ini_path;
    TsIni *ini;
    TsProject *project;
    GError *ini_error, *project_error;
} TsFolderRules;

/* With a `project_path`, that project holds in every folder. */
TsSurroundings *ts_surroundings_new(const char *project_path);
void ts_surroundings_free(TsSurroundings *surroundings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsSurroundings, ts_surroundings_free)

const TsFolderRules *ts_surroundings_rules(TsSurroundings *surroundings, const char *folder);

/* The absolute `path` as the disk spells it, ignoring letter case below the part that it shares
 * with `folder`; NULL when there is no such file. */
const char *ts_surroundings_spelling(TsSurroundings *surroundings, const char *folder,
                                     const char *path);

/* TRUE the first time that it is called with a path, so that a shared file is checked once. */
gboolean ts_surroundings_claim(TsSurroundings *surroundings, const char *path);
