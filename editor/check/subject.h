/* One file under check, as the families of rules see it. Private to this folder. A subject borrows
 * all that it points to. */
#pragma once

#include "editor/check/check.h"
#include "editor/check/surroundings.h"
#include "game/level/level.h"

typedef struct {
    const TsCheckOptions *options;
    TsSurroundings *surroundings;
    TsLibrary *library;
    GPtrArray *findings;

    const char *path; /* NULL for a map that has never been saved */
    const char *folder;
    const TsFolderRules *rules;
    const TsElement *root;
    const TsMap *map; /* NULL for a tileset or a template */
    gboolean is_open; /* in the editor, which copies its built-in files beside the map on saving */
} TsSubject;

/* What a finding is about. Every field may be left zero. */
typedef struct {
    const TsElement *element;        /* gives the line and column */
    const TsElement *layer, *object; /* those of the map that it is in, or is */
    const TsElement *tile;           /* likewise in a tileset */
    TsPlace place;                   /* what is set here overrides the subject and the element */
    gboolean has_cell;
    TsCell cell;
} TsWhere;

TsSeverity ts_subject_severity(const TsSubject *subject, TsRuleId rule);
gboolean ts_subject_is_cancelled(const TsSubject *subject);

/* Returns the finding, which the subject's array owns, or NULL when the rule is off. */
TsFinding *ts_subject_report(const TsSubject *subject, TsRuleId rule, const TsWhere *where,
                             const char *format, ...) G_GNUC_PRINTF(4, 5);
/* Reports an error of TS_ERROR under the rule for its code. */
void ts_subject_report_error(const TsSubject *subject, const GError *error);

/* Such as "object 12 “Gate”", "layer “Walls”" or "the map". The caller frees it. */
char *ts_subject_name(const TsSubject *subject, const TsWhere *where);

/* Visits every element that Tiled gives a meaning to, each before its children. */
typedef void (*TsVisitFunc)(const TsSubject *subject, const TsWhere *where, gpointer data);
void ts_subject_walk(const TsSubject *subject, TsVisitFunc visit, gpointer data);

/* The families of rules. `used` is a set: the paths of tilesets and templates, or the TsTile that
 * the map shows. */
void ts_rules_settings(const TsSubject *subject);
void ts_rules_files(const TsSubject *subject, GHashTable *used);
void ts_rules_tileset(const TsSubject *subject, const TsTileset *tileset);
void ts_rules_gids(const TsSubject *subject, GHashTable *used);
void ts_rules_ids(const TsSubject *subject);
void ts_rules_properties(const TsSubject *subject);
void ts_rules_team(const TsSubject *subject);
void ts_rules_game(const TsSubject *subject, GHashTable *used);
/* Runs the stored replays and the solver. */
void ts_rules_runs(const TsSubject *subject, const TsLevel *level);

/* The map's tree with stale counters and unreferenced duplicate ids repaired, or NULL when there is
 * nothing to repair. */
TsElement *ts_rules_repair_ids(const TsSubject *subject);

/* Whether its file and its image could be read, so that it is known which tiles it has. */
static inline gboolean ts_tileset_is_whole(const TsTileset *tileset)
{
    return !tileset->error && !(tileset->image && ts_image_error(tileset->image));
}
