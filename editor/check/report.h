/* Writes the outcome of a check for people and for CI services. A report borrows all its parts. */
#pragma once

#include "editor/check/finding.h"

typedef struct {
    const GPtrArray *files;    /* the sorted absolute paths that were asked for */
    const GPtrArray *findings; /* sorted */
    const char *folder;        /* the working folder; CI services want paths from here */
    gboolean absolute;         /* text and JSON show absolute paths, as the user gave some */
    gboolean strict;           /* warnings fail too */
} TsReport;

typedef void (*TsReportFormat)(const TsReport *report, GString *out);

/* text, json, sarif, github or junit; NULL for any other name. */
TsReportFormat ts_report_format(const char *name);
gboolean ts_report_fails(const TsReport *report, const TsFinding *finding);
/* A file's name as text and JSON show it. The caller frees it. */
char *ts_report_name(const TsReport *report, const char *path);

/* The rest is for the formats' own files. */

void ts_report_json(const TsReport *report, GString *out);
void ts_report_sarif(const TsReport *report, GString *out);
