/* "Did you mean": of the names that it is offered, keeps the nearest to a misspelt one. It borrows
 * the strings. */
#pragma once

#include <glib.h>

typedef struct {
    const char *name;
    const char *best; /* NULL while nothing offered is a near miss */
    guint distance;
} TsGuess;

void ts_guess_offer(TsGuess *guess, const char *candidate);
/* "; did you mean “best”?" to end a message with, or "". The caller frees it. */
char *ts_guess_question(const TsGuess *guess);
