/* The one table of rules. Reports, tilestep.ini and the manual all name a rule by its id. Rows are
 * static; their texts are marked for translation, so show them through _(). */
#pragma once

#include <glib.h>

typedef enum { TS_SEVERITY_OFF, TS_SEVERITY_WARNING, TS_SEVERITY_ERROR } TsSeverity;

typedef enum {
    TS_RULE_UNREADABLE,
    TS_RULE_SYNTAX,
    TS_RULE_CONFLICT_MARKERS,
    TS_RULE_MERGE_CONFLICT,
    TS_RULE_WRONG_KIND,
    TS_RULE_LIMIT,
    TS_RULE_BAD_ATTRIBUTE,
    TS_RULE_BAD_PROPERTY,
    TS_RULE_TILE_DATA,
    TS_RULE_UNKNOWN_TILE,
    TS_RULE_SAME_FIRST_GID,
    TS_RULE_MISSING_TILESET,
    TS_RULE_MISSING_TEMPLATE,
    TS_RULE_MISSING_IMAGE,
    TS_RULE_OVERLAPPING_GIDS,
    TS_RULE_BUILT_IN_FILE,
    TS_RULE_STALE_SIZE,
    TS_RULE_STALE_COUNTER,
    TS_RULE_DUPLICATE_ID,
    TS_RULE_DUPLICATE_PROPERTY,
    TS_RULE_UNKNOWN_TYPE,
    TS_RULE_DANGLING_OBJECT,
    TS_RULE_DANGLING_FILE,
    TS_RULE_DANGLING_TILE,
    TS_RULE_ABSOLUTE_PATH,
    TS_RULE_BACKSLASH_PATH,
    TS_RULE_PATH_CASE,
    TS_RULE_BAD_INI,
    TS_RULE_BAD_PROJECT,
    TS_RULE_UNKNOWN_CLASS,
    TS_RULE_CLASS_USE,
    TS_RULE_UNKNOWN_MEMBER,
    TS_RULE_MEMBER_TYPE,
    TS_RULE_ENUM_VALUE,
    TS_RULE_UNPLAYABLE,
    TS_RULE_BAD_VALUE,
    TS_RULE_NO_HERO,
    TS_RULE_SEVERAL_HEROES,
    TS_RULE_START_IN_WALL,
    TS_RULE_DOOR_WITHOUT_KEY,
    TS_RULE_GATE_WITHOUT_SWITCH,
    TS_RULE_BROKEN_WARP,
    TS_RULE_NO_EXIT,
    TS_RULE_EMPTY_GOAL,
    TS_RULE_MISSPELT_CLASS,
    TS_RULE_MISSPELT_PROPERTY,
    TS_RULE_IMPOSSIBLE,
    TS_RULE_UNDECIDED,
    TS_RULE_UNREACHABLE_PICKUP,
    TS_RULE_TRAP,
    TS_RULE_REPLAY,
    TS_RULE_COUNT,
} TsRuleId;

typedef struct {
    const char *id;
    TsSeverity severity; /* unless tilestep.ini says otherwise */
    const char *summary; /* what it finds */
    const char *advice;  /* what to do about it */
} TsRule;

const TsRule *ts_rule(TsRuleId rule);
/* In any letter case. */
gboolean ts_rule_from_id(const char *id, TsRuleId *rule);

/* "off", "warning" or "error"; not translated. */
const char *ts_severity_name(TsSeverity severity);
gboolean ts_severity_from_name(const char *name, TsSeverity *severity);
