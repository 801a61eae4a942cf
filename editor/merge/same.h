/* When two versions mean the same. Editors and formats spell one thing in several ways, and a
 * change of spelling is neither a difference nor an edit to conflict with. */
#pragma once

#include "game/map/element.h"

/* 1 is 1.0, and absent is the default. Either element may be NULL. */
gboolean ts_same_attribute(const TsElement *a, const TsElement *b, const char *name);
/* At any depth, in any encoding and with properties in any order. Either element may be NULL. */
gboolean ts_same_content(const TsElement *a, const TsElement *b);

/* Whether an attribute only says how the file was written, and is nothing that a designer chose. */
gboolean ts_is_bookkeeping(TsTag tag, const char *name, gboolean infinite);
