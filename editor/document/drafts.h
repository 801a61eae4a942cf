/* Copies of unsaved work, kept in the user's state folder. Every modified document writes one by
 * itself, a few seconds after an edit. Those that a killed editor left can be listed and recovered;
 * those of an editor that still runs are not listed. */
#pragma once

#include "editor/document/document.h"

typedef struct {
    char *file; /* the draft itself */
    char *title;
    char *path; /* where the work belongs; NULL if it was untitled */
    GDateTime *time;
} TsDraft;

/* A new array that owns its TsDraft, newest first. */
GPtrArray *ts_drafts_list(void);
/* A modified document that takes the draft over. It may be a tileset: see tileset-document.h. */
TsDocument *ts_draft_recover(const TsDraft *draft, GError **error);
void ts_draft_discard(const TsDraft *draft);
