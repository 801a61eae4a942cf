/* What writing a conflict's record and resolving it have in common. Private to this folder. */
#pragma once

#include "game/map/property.h"

/* In the order of TsConflictKind, up to NULL. */
extern const char *const ts_record_kinds[];

typedef struct {
    char text[48];
} TsRecordName;

/* merge.NUMBER.PART.DETAIL, without the parts that are NULL. */
TsRecordName ts_record_name(guint number, const char *part, const char *detail);

/* A deep copy that has forgotten how it was written, to stand at another depth. */
TsElement *ts_record_rebuild(const TsElement *element);
/* Gives the owner a copy of a property of any type, under that name. */
void ts_record_put_property(TsElement *owner, const TsElement *property, const char *name);
