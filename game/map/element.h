/* The one store of a map, tileset or template: a tree of XML elements that keeps all that the file
 * held, known or not. An element that was read remembers its bytes and is saved as those bytes
 * until it is edited.
 *
 * Elements are reference-counted and shared between snapshots and threads, so a shared element
 * never changes, and two at the same address are the same all the way down. To edit, copy the root
 * and walk down with ts_element_edit_child(), which copies only that path. */
#pragma once

#include "game/map/cells.h"
#include "game/map/error.h"
#include "game/map/tag.h"
#include "game/map/value.h"

typedef struct TsElement TsElement;

/* Names an element through all its edited copies, as ids cannot: those can be missing or repeat.
 * Never 0, and never saved. */
typedef guint32 TsKey;

typedef struct {
    const char *name, *value;
} TsAttribute;

typedef struct {
    const char *data;
    gsize length;
} TsSpan;

TsElement *ts_element_new(const char *name);
/* An editable copy with the same key, which shares the children. */
TsElement *ts_element_copy(const TsElement *element);
/* An editable copy with new keys throughout, for pasting beside the original. */
TsElement *ts_element_duplicate(const TsElement *element);
TsElement *ts_element_ref(const TsElement *element);
void ts_element_unref(TsElement *element);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsElement, ts_element_unref)

const char *ts_element_name(const TsElement *element);
TsTag ts_element_tag(const TsElement *element);
TsKey ts_element_key(const TsElement *element);
/* Where it was read. All is zero for one made in memory. */
TsPlace ts_element_place(const TsElement *element);
gboolean ts_element_is_from_json(const TsElement *element);

/* The getters take a NULL element, and give the fallback for an absent or malformed value. */
const char *ts_element_get(const TsElement *element, const char *name);
const char *ts_element_get_text(const TsElement *element, const char *name, const char *fallback);
int ts_element_get_int(const TsElement *element, const char *name, int fallback);
/* Ids and gids; 0 when absent. */
guint32 ts_element_get_id(const TsElement *element, const char *name);
double ts_element_get_number(const TsElement *element, const char *name, double fallback);
gboolean ts_element_get_bool(const TsElement *element, const char *name, gboolean fallback);
TsColor ts_element_get_color(const TsElement *element, const char *name, TsColor fallback);
/* The value's index among the attribute's choices in tag.h. */
int ts_element_get_choice(const TsElement *element, const char *name, int fallback);
/* for (TsAttribute attribute = {0}; ts_element_next_attribute(element, &attribute);) */
gboolean ts_element_next_attribute(const TsElement *element, TsAttribute *attribute);

/* The character data, or an empty span; blanks between child elements do not count. It ends with
 * a NUL except in <data> and <chunk>, where it is the text as read: cells are in tile-data.h. */
TsSpan ts_element_text(const TsElement *element);

/* These take a NULL element too. Comments count as children. */
guint ts_element_child_count(const TsElement *element);
const TsElement *ts_element_child(const TsElement *element, guint index);
/* The first child with the tag, or NULL. */
const TsElement *ts_element_find(const TsElement *element, TsTag tag);
/* for (guint i = 0; (child = ts_element_next(element, tag, &i));) leaves i just past the child. */
const TsElement *ts_element_next(const TsElement *element, TsTag tag, guint *index);
/* The index of the child with that key, or -1. */
int ts_element_index_of(const TsElement *element, TsKey key);

/* Whether names, attributes (in any order), text, cells and children are all the same. */
gboolean ts_element_equal(const TsElement *a, const TsElement *b);

/* All that follows edits, and needs an element that nobody else holds. It ends the life of strings
 * got from that element. Setting the value that is already there keeps its spelling, and a new
 * attribute goes where Tiled would put it. */

/* A NULL value removes the attribute. */
void ts_element_set(TsElement *element, const char *name, const char *value);
void ts_element_set_int(TsElement *element, const char *name, gint64 value);
void ts_element_set_number(TsElement *element, const char *name, double value);
/* As ts_element_set(), but leaves out a value that is the attribute's default, as Tiled does. */
void ts_element_set_or_omit(TsElement *element, const char *name, const char *value);
void ts_element_set_text(TsElement *element, const char *text);

/* The child stays owned by its parent. */
TsElement *ts_element_edit_child(TsElement *element, guint index);
/* The first child with the tag, added if there is none. */
TsElement *ts_element_ensure(TsElement *element, TsTag tag);
/* Adds a new child after those that Tiled writes before it, and its like. */
TsElement *ts_element_add(TsElement *element, TsTag tag);

/* These take over the caller's reference to `child`. */
void ts_element_insert(TsElement *element, guint index, TsElement *child);
void ts_element_append(TsElement *element, TsElement *child);
void ts_element_replace(TsElement *element, guint index, TsElement *child);
void ts_element_remove(TsElement *element, guint index);
