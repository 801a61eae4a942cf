/* Says whether a progress can still become a win, by trying every order of the choices that cannot
 * be undone: which door to spend a key on, and which one-way passage to take. It remembers its
 * answers, and borrows the logic. */
#pragma once

#include "game/solve/progress.h"

typedef enum { TS_PROSPECT_NONE, TS_PROSPECT_UNKNOWN, TS_PROSPECT_GOOD } TsProspect;

typedef struct TsOracle TsOracle;

TsOracle *ts_oracle_new(TsLogic *logic);
void ts_oracle_free(TsOracle *oracle);

/* Gives up after `work`. With a good prospect `*win`, if asked for, is one way that it ends; that
 * lasts until the next question. */
TsProspect ts_oracle_ask(TsOracle *oracle, const TsProgress *progress, guint64 work,
                         const TsProgress **win);
/* Makes `progress` shun each door that no order of choices opens, if `work` is enough to tell. */
void ts_oracle_shun_unopened(TsOracle *oracle, TsProgress *progress, guint64 work);
