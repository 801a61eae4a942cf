/* One thing that a rule found, and where. A finding owns its strings and refers to no map. */
#pragma once

#include "editor/check/rule.h"
#include "game/map/element.h"

typedef struct {
    TsRuleId rule;
    TsSeverity severity;
    char *message;      /* a sentence with no full stop, which names the cell or object */
    const char *advice; /* what to do, translated; NULL when the message says it */

    char *path;         /* absolute; NULL for a map that has never been saved */
    guint line, column; /* from 1; 1 and 1 stand for the whole file */

    char *layer_name;    /* NULL when it is in no layer */
    TsKey layer, object; /* 0 for none */
    guint32 object_id;
    gboolean has_cell;
    TsCell cell;
    guint conflict; /* the number of a merge's conflict, or 0 */
} TsFinding;

TsFinding *ts_finding_copy(const TsFinding *finding);
void ts_finding_free(TsFinding *finding);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsFinding, ts_finding_free)

/* The message and then the advice. The caller frees it. */
char *ts_finding_text(const TsFinding *finding);

/* An array that owns the findings in it. */
GPtrArray *ts_findings_new(void);
/* Orders them by file and place, and drops repeats: two levels can reach the same fault. */
void ts_findings_sort(GPtrArray *findings);
guint ts_findings_count(const GPtrArray *findings, TsSeverity severity);
