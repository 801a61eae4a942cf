/* What the files that list fields share. */
#pragma once

#include "ui/inspector/field.h"

#define TS_PLAYS_AS "play.as"

enum { TS_MOST_SOURCES = 8 };

/* Where one owner's values are looked for: its own element first, then what it inherits from. Any
 * may be NULL. */
typedef struct {
    const TsElement *sources[TS_MOST_SOURCES];
    guint count;
    const TsObject *object; /* or NULL */
} TsChain;

typedef struct {
    const TsInspected *subject;
    const TsMap *map;
    GArray *chains; /* one for each owner; never empty */
    GPtrArray *fields;
} TsListing;

/* Appends a field, which the listing owns. */
TsField *ts_listing_add(TsListing *listing, TsFieldRole role, const char *name, const char *label);
void ts_field_add_choice(TsField *field, const char *value, const char *label);
/* Takes in one more owner's value; call it for each in turn, from 0. */
void ts_field_merge(TsField *field, guint owner, const char *value, gboolean is_own);

const char *ts_chain_class(const TsChain *chain);
/* "Plays as" and the properties that the game reads. */
void ts_list_traits(TsListing *listing);
/* All the properties that are not listed yet. */
void ts_list_properties(TsListing *listing);
