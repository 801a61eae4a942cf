#include "editor/check/guess.h"

#include <glib/gi18n.h>

enum { LONGEST_NAME = 127 };

static gboolean same_letter(char a, char b)
{
    return g_ascii_tolower(a) == g_ascii_tolower(b);
}

/* How many letters must be added, dropped, replaced or swapped with a neighbour. */
static guint distance_between(const char *a, gsize a_length, const char *b, gsize b_length)
{
    guint rows[3][LONGEST_NAME + 1] = {{0}};
    for (guint j = 0; j <= b_length; j++)
        rows[0][j] = j;
    for (guint i = 1; i <= a_length; i++) {
        guint *row = rows[i % 3];
        const guint *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (guint j = 1; j <= b_length; j++) {
            row[j] = MIN(above[j], row[j - 1]) + 1;
            row[j] = MIN(row[j], above[j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                row[j] = MIN(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void ts_guess_offer(TsGuess *guess, const char *candidate)
{
    const gsize length = strlen(guess->name), other = strlen(candidate);
    const gsize shorter = MIN(length, other), longer = MAX(length, other);
    /* Short names are all a letter or two from each other, so they get less room. */
    const guint room = shorter < 3 ? 0 : shorter < 7 ? 1 : 2;
    if (longer > LONGEST_NAME || longer - shorter > room)
        return;
    const guint distance = distance_between(guess->name, length, candidate, other);
    if (distance <= room && (!guess->best || distance < guess->distance)) {
        guess->best = candidate;
        guess->distance = distance;
    }
}

char *ts_guess_question(const TsGuess *guess)
{
    return guess->best ? g_strdup_printf(_("; did you mean “%s”?"), guess->best) : g_strdup("");
}
