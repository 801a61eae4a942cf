/* The versions of a file that a merge or a diff compares, and small helpers on their trees. A diff
 * has the old version as its base, the new one as ours, and no theirs. */
#pragma once

#include "game/map/element.h"

typedef enum { TS_BASE, TS_OURS, TS_THEIRS, TS_SIDES } TsSide;

/* "base", "ours" or "theirs"; not translated, as git's words are not. */
const char *ts_side_name(TsSide side);

static inline TsSide ts_side_other(TsSide side)
{
    return side == TS_OURS ? TS_THEIRS : TS_OURS;
}

/* Calls `func` for the map, its layers and objects and all their properties, each before its
 * children. It returns an edited copy of the element, or NULL to leave it. Takes over `*tree` and
 * puts the result there. Tilesets are not entered. */
typedef TsElement *(*TsRewriteFunc)(const TsElement *element, gpointer data);
void ts_rewrite(TsElement **tree, TsRewriteFunc func, gpointer data);

/* Gives an editable element the attributes and children of another, in place of its own. */
void ts_copy_content(TsElement *to, const TsElement *from);

/* The id of the object that a property or list item refers to, or 0. The game follows a link such
 * as `switch` whatever the type of its property, so those count too. */
guint32 ts_reference_of(const TsElement *element);

/* Whether an element means something only as a whole, such as an animation or a number. */
gboolean ts_is_indivisible(const TsElement *element);
/* Whether an element with nothing in it means the same as no element. */
gboolean ts_is_mere_holder(TsTag tag);
TsElement *ts_empty_holder_like(const TsElement *holder);
/* The text of an element, which may be NULL. The caller frees it. */
char *ts_text_of(const TsElement *element);

/* A layer's name, or such as "enemy 12". The caller frees it. `class_name` may be NULL for the
 * element's own. */
char *ts_title_of(const TsElement *element, const char *class_name);
/* A value cut to fit in a sentence, in quotes unless it is one plain word. The caller frees it. */
char *ts_quote(const char *value);
